// The course that the recipes are tried on: hills, two kinds of water, trees, and a gusty wind.
//
//   y < 30       a level green, at z = 0, where balls start
//   350 to 550   water. Left of x = 0 it is a hazard material; to the right, a hazard trigger over a bed of dry sand
//   340          a row of trees on the right bank, and more down both sides
//   x > 200      out of bounds
#undef NDEBUG
#include <assert.h>
#include <string.h>

#define OK(call) assert((call) == GOLF_OK)

enum { FAIRWAY, GREEN, SAND, POND, BEYOND_STAKES = 20 };
enum { TREE = 50, LAKE, FIRST_ROW = -4, SIDE = 101, SPACING = 10 };
static const float WATER_LEVEL = -2;

static float height_at(float x, float y) {
    if (y >= 350 && y <= 550) return x < 0 ? WATER_LEVEL : WATER_LEVEL - 4;
    return y <= 30 ? 0 : (1 - cosf((y - 30) / 50)) * (1.5f + sinf(x / 60));
}

static uint8_t material_at(float x, float y) {
    if (x > 200) return BEYOND_STAKES;
    if (y >= 350 && y <= 550) return x < 0 ? POND : SAND;
    return y < 30 ? GREEN : FAIRWAY;
}

static void set_surface(GolfWorld *course, uint32_t material, uint32_t preset, uint32_t flags) {
    GolfGroundSurface surface;
    OK(golf_surface_preset(preset, &surface));
    OK(golf_world_set_material(course, material, &surface, flags));
}

// It blows toward `toDeg` from downrange.
static void set_wind(GolfWorld *course, float mph, float toDeg) {
    GolfAtmosphericData air = golf_atmosphere_default();
    air.vWind = mph, air.phiWind = toDeg;
    OK(golf_world_set_atmosphere(course, &air));
}

// The trunk has a flat top, on which a ball could lie.
static void plant_tree(GolfWorld *course, float x, float y) {
    GolfShape *trunk, *crown;
    OK(golf_shape_new_box(&(GolfVec3){2, 2, 20}, &trunk));
    OK(golf_shape_new_capsule(&(GolfVec3){0, 0, 22}, &(GolfVec3){0, 0, 26}, 8, &crown));
    GolfObject tree[] = {{.shape = trunk, .id = TREE, .role = GOLF_ROLE_OBSTACLE, .position = {x, y, 0}},
                         {.shape = crown, .id = TREE, .role = GOLF_ROLE_FOLIAGE, .position = {x, y, 0}}};
    OK(golf_world_add_objects(course, tree, 2));
    golf_shape_free(trunk), golf_shape_free(crown);
}

static GolfWorld *new_course(void) {
    static float heights[SIDE * SIDE];
    static uint8_t materials[SIDE * SIDE];
    const float left = -SIDE / 2 * SPACING, near = FIRST_ROW * SPACING;
    for (int k = 0; k < SIDE * SIDE; k++) {
        float x = left + k % SIDE * SPACING, y = near + k / SIDE * SPACING;
        heights[k] = height_at(x, y), materials[k] = material_at(x, y);
    }
    GolfWorld *course;
    GolfHeightMap map = {heights, materials, SIDE, SIDE, GOLF_MAP_TRIANGLES, left, near, SPACING, SPACING};
    OK(golf_world_new(GOLF_PHYSICS_REALISTIC, &course));
    OK(golf_world_set_height_map(course, &map));
    set_surface(course, GREEN, GOLF_SURFACE_GREEN, 0);
    set_surface(course, SAND, GOLF_SURFACE_SAND, 0);
    set_surface(course, POND, GOLF_SURFACE_SAND, GOLF_MATERIAL_HAZARD);

    GolfShape *water;
    OK(golf_shape_new_box(&(GolfVec3){110, 110, 5}, &water));
    GolfObject lake = {.shape = water, .id = LAKE, .role = GOLF_ROLE_TRIGGER, .material = POND};
    lake.position = (GolfVec3){100, 450, WATER_LEVEL - 5};
    OK(golf_world_add_objects(course, &lake, 1));
    golf_shape_free(water);

    for (float x = 40; x < 200; x += 8) plant_tree(course, x, 340);
    for (float y = 100; y < 900; y += 70) plant_tree(course, -170, y), plant_tree(course, 190, y);
    set_wind(course, 6, 70);
    OK(golf_world_set_wind_profile(course, &(GolfWindProfile){.shear = 0.14f, .gustMph = 2}));
    return course;
}
