#include "course.h"

const Vector2 CUP = {-16, 470}, GREEN_MIDDLE = {2, 452};
const float CUP_RADIUS = 2.125f / 12, CUP_DEPTH = 4.0f / 12, STICK_RADIUS = 0.25f / 12;
const char *const MATERIAL_NAMES[] = {"rough", "fairway", "green", "sand", "water", "leaves", "trunk"};

// An oval with a wavy edge.
typedef struct {
    float x, y, half_width, half_length;
} Patch;

static const Patch TEE_PATCH = {0, 0, 20, 30}, POND_PATCH = {-15, 185, 95, 72}, FAIRWAY_PATCH = {8, 395, 72, 116};
static const Patch GREEN_PATCH = {-6, 457, 40, 38}, BUNKER_PATCH = {53, 440, 12, 22};
static const float WATER_LEVEL = -4;

// 0 at the patch's middle, and 1 on its edge.
static float reach(Patch patch, float x, float y) {
    float u = (x - patch.x) / patch.half_width, v = (y - patch.y) / patch.half_length;
    float distance = sqrtf(u * u + v * v);
    return distance > 3 ? distance : distance * (1 + 0.12f * sinf(2.6f * u + 1) * sinf(3.1f * v + 0.5f));
}

// 1 up to `inner`, easing to 0 at `outer`.
static float within(float value, float inner, float outer) {
    float t = Clamp((outer - value) / (outer - inner), 0, 1);
    return t * t * (3 - 2 * t);
}

float course_height(float x, float y) {
    float swell = sinf(0.031f * x + 1) * cosf(0.023f * y) + 0.5f * sinf(0.052f * y - 0.04f * x);
    float hills = 1 - within(hypotf(x, 0.5f * (y - 300)), 90, 420);
    float height = 1.6f * swell + hills * (22 + 7 * swell);
    float green = 2.5f + 0.015f * (y - GREEN_PATCH.y) - 0.018f * x;
    height = Lerp(height, green, within(reach(GREEN_PATCH, x, y), 1, 1.9f));
    height = Lerp(height, 8, within(reach(TEE_PATCH, x, y), 1, 3));
    height = Lerp(height, WATER_LEVEL, within(reach(POND_PATCH, x, y), 1, 1.5f));
    return height - 1.8f * within(reach(BUNKER_PATCH, x, y), 0.4f, 1.2f);
}

Lie course_material(float x, float y) {
    if (reach(POND_PATCH, x, y) < 1) return WATER;
    if (reach(BUNKER_PATCH, x, y) < 1) return SAND;
    if (reach(GREEN_PATCH, x, y) < 1) return PUTTING_GREEN;
    return reach(FAIRWAY_PATCH, x, y) < 1 || reach(TEE_PATCH, x, y) < 1 ? FAIRWAY : ROUGH;
}

static void set_preset(GolfWorld *world, Lie material, uint32_t preset, uint32_t flags) {
    GolfGroundSurface surface;
    must(golf_surface_preset(preset, &surface));
    must(golf_world_set_material(world, material, &surface, flags));
}

GolfWorld *course_new_world(void) {
    enum { SAMPLES = MAP_SIDE + 1 };
    static float heights[SAMPLES * SAMPLES];
    static uint8_t materials[SAMPLES * SAMPLES];
    for (int j = 0; j < SAMPLES; j++) {
        for (int i = 0; i < SAMPLES; i++) {
            heights[j * SAMPLES + i] = course_height(MAP_LEFT + i, MAP_NEAR + j);
            materials[j * SAMPLES + i] = course_material(MAP_LEFT + i, MAP_NEAR + j);
        }
    }
    GolfHeightMap map = {
        .heights = heights,
        .materials = materials,
        .columns = SAMPLES,
        .rows = SAMPLES,
        .interpolation = GOLF_MAP_SMOOTH,
        .originX = MAP_LEFT,
        .originY = MAP_NEAR,
        .spacingX = 1,
        .spacingY = 1,
    };
    GolfAtmosphericData weather = golf_atmosphere_default();
    weather.vWind = 6;
    weather.phiWind = 90;
    GolfCup cup = {{CUP.x, CUP.y, course_height(CUP.x, CUP.y)}, CUP_RADIUS, CUP_DEPTH, .stickRadius = STICK_RADIUS};

    GolfWorld *world;
    must(golf_world_new(GOLF_PHYSICS_REALISTIC, &world));
    must(golf_world_set_atmosphere(world, &weather));
    must(golf_world_set_height_map(world, &map));
    must(golf_world_cut_cup(world, &cup));
    set_preset(world, ROUGH, GOLF_SURFACE_ROUGH, 0);
    set_preset(world, FAIRWAY, GOLF_SURFACE_FAIRWAY, 0);
    set_preset(world, PUTTING_GREEN, GOLF_SURFACE_GREEN, 0);
    set_preset(world, SAND, GOLF_SURFACE_SAND, 0);
    set_preset(world, WATER, GOLF_SURFACE_SAND, GOLF_MATERIAL_HAZARD);
    return world;
}
