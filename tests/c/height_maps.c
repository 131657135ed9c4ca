// Height maps, materials, paint, hazards and the edge of the ground, in every physics.

#include "plane.h"
#include "spy.h"

static void bad_maps(uint32_t physics) {
    Spy spy = {0};
    GolfWorld *world = spied_world(physics, TERRAIN, &spy);
    GolfSummary before = simulate(world, CHIP);
    float heights[12] = {0};
    const GolfHeightMap good = {heights, NULL, 4, 3, GOLF_MAP_SMOOTH, -100, -100, 100, 100};
    GolfHeightMap map;
#define REFUSED(member, value, text) \
    (map = good, map.member = value, FAILS(golf_world_set_height_map(world, &map), GOLF_ERROR_INVALID, #member text))

    // The array is too short for these, so they are refused before it is read.
    REFUSED(columns, 0, " is 0; expected 2 to 16385");
    REFUSED(columns, 1, " is 1;");
    REFUSED(columns, 16386, " is 16386;");
    REFUSED(rows, 1, " is 1;");
    REFUSED(rows, 16386, " is 16386;");
    REFUSED(rows, UINT32_MAX, " is 4294967295;");
    REFUSED(spacingX, 0, " is 0;");
    REFUSED(spacingX, -1, " is -1;");
    REFUSED(spacingY, 0, " is 0;");
    REFUSED(spacingY, -1, " is -1;");
    const float values[] = {NAN, INFINITY, -INFINITY};
    for (size_t i = 0; i < COUNT(values); i++) {
        REFUSED(originX, values[i], " is");
        REFUSED(originY, values[i], " is");
        REFUSED(spacingX, values[i], " is");
        REFUSED(spacingY, values[i], " is");
        heights[11] = values[i];
        REFUSED(heights, heights, "[11] is");
        heights[7] = NAN;
        REFUSED(heights, heights, "[7] is nan;");
        heights[7] = heights[11] = 0;
    }
    heights[0] = 2e6f;
    if (physics == GOLF_PHYSICS_REALISTIC) REFUSED(heights, heights, "[0] is 2000000;");

    GolfSummary after = simulate(world, CHIP);
    SAME_BITS(before, after);
    CHECK(spy.releases == 0);

    static float longest[2 * 16385];
    OK(golf_world_set_height_map(world, &(GolfHeightMap){longest, NULL, 2, 16385, GOLF_MAP_SMOOTH, -50, -1, 100, 1}));
    CHECK(simulate(world, CHIP).end == GOLF_END_REST);
    golf_world_free(world);
}

// Where a ball that is dropped in a vacuum lands.
static GolfSummary drop(GolfWorld *world, float x, float y) {
    GolfShot *shot;
    OK(golf_world_set_aero_law(world, GOLF_AERO_NONE));
    require(golf_shot_from_state(world, &(GolfBallState){.position = {x, y, 20}}, &shot));
    return play_out(shot);
}

// A ball that is dropped on ground of this height. In the realistic physics it touches a steep slope beside its lowest
// point, which then stands up to radius * (sec - 1) higher. No slope here is over 0.7.
static void lands_on(uint32_t physics, GolfWorld *world, float x, float y, float height) {
    const float most = physics == GOLF_PHYSICS_REALISTIC ? 0.07f * (hypotf(1, 0.7f) - 1) : 0;
    const GolfVec3 at = drop(world, x, y).landPosition;
    NEAR(hypotf(at.x - x, at.y - y), 0, 1e-3);
    NEAR(at.z, height + most / 2, 1e-3 + most / 2);
}

static void layout_and_interpolation(uint32_t physics, uint32_t interpolation) {
    const float kept[] = {0, 1, 2, 3, 8, 5};
    float heights[6];
    uint8_t materials[] = {10, 11, 12, 13, 14, 255};
    memcpy(heights, kept, sizeof kept);
    GolfWorld *world = new_world(physics);
    OK(golf_world_set_height_map(world, &(GolfHeightMap){heights, materials, 3, 2, interpolation, 100, -40, 10, 20}));
    // The world has its own copies.
    memset(heights, 0xff, sizeof heights);
    memset(materials, 0, sizeof materials);

    for (int sample = 0; sample < 6; sample++) {
        float x = 100 + 10 * (sample % 3), y = -40 + 20 * (sample / 3);
        lands_on(physics, world, x, y, kept[sample]);
    }
    CHECK(drop(world, 104.9f, -30.1f).landMaterial == 10 && drop(world, 105.1f, -30.1f).landMaterial == 11);
    CHECK(drop(world, 104.9f, -29.9f).landMaterial == 13 && drop(world, 115.1f, -29.9f).landMaterial == 255);
    // The first cell's centre is on its cut, which joins heights 0 and 8, or 1 and 3.
    if (interpolation != GOLF_MAP_SMOOTH)
        lands_on(physics, world, 105, -30, interpolation == GOLF_MAP_TRIANGLES ? 4 : 2);
    golf_world_free(world);
}

// Level ground, 60 ft square about the origin. From y = 15 on it is material 7.
static GolfStatus island_height(void *plane, float x, float y, float *out) {
    return fabsf(x) > 30 || fabsf(y) > 30 ? GOLF_NO_GROUND : plane_height(plane, x, y, out);
}

static GolfStatus island_surface(void *plane, float x, float y, GolfGroundSurface *out, uint32_t *material) {
    if (y >= 15) *material = 7;
    return plane_surface(plane, x, y, out, material);
}

static GolfWorld *new_island(uint32_t physics, int as_map) {
    static Plane plane = {{0, 0.4f, 0.5f, 0.1f, 1, 0.75f, 0.26f}, 0, 0};
    const float heights[6] = {0};
    const uint8_t materials[6] = {0, 0, 0, 0, 7, 7};
    GolfWorld *world = new_world(physics);
    OK(golf_world_set_aero_law(world, GOLF_AERO_NONE));
    OK(golf_world_set_material(world, 0, &plane.surface, 0));
    OK(golf_world_set_material(world, 7, &plane.surface, 0));
    OK(as_map
           ? golf_world_set_height_map(world,
                                       &(GolfHeightMap){heights, materials, 2, 3, GOLF_MAP_SMOOTH, -30, -30, 60, 30})
           : golf_world_set_terrain(world, &(GolfTerrain){&plane, island_height, plane_normal, island_surface, NULL}));
    describe("physics %u, map %d", physics, as_map);
    return world;
}

// 29 ft/s at 45° carries 26.1 ft in a vacuum.
static const GolfLaunchData LOB = {29 / MPH, 45, 0, 0, 0, 0, 0, 0}, PUTT = {15, 0, 0, 0, 0, 0, 0, 0};

// The same by one call, by a batch and by frames.
static GolfSummary play(const GolfWorld *world, GolfLaunchData launch) {
    GolfLaunchData launches[] = {launch, launch, launch, launch};
    GolfSummary alone = simulate(world, launch), framed = play_out(new_shot(world, launch)), rows[4];
    OK(golf_simulate_batch(world, launches, 4, rows, 1));
    SAME_BITS(alone, framed);
    SAME_BITS(alone, rows[3]);
    return alone;
}

static void materials_and_edges(uint32_t physics, int as_map) {
    // libgolf's solver looks once a step, and these balls move up to 0.3 ft in one.
    double slack = physics == GOLF_PHYSICS_REALISTIC ? 0.01 : 0.3;
    GolfWorld *world = new_island(physics, as_map);
    GolfShot *shot = new_shot(world, PUTT);
    GolfEvent event = {0};
    OK(golf_shot_advance(shot, 100));
    while (event.kind != GOLF_EVENT_MATERIAL) require(golf_shot_next_event(shot, &event));
    CHECK(event.material == 7);
    NEAR(event.position.y, 15, slack);
    golf_shot_free(shot);

    GolfSummary summary = play(world, PUTT);
    CHECK(summary.end == GOLF_END_OFF_MAP && summary.landMaterial == 0 && summary.endMaterial == 7);
    NEAR_VECTOR(summary.endPosition, 0, 30, 0, slack);
    summary =
        play(world, (GolfLaunchData){.ballSpeedMph = 28 / MPH, .launchAngleDeg = 45, .directionDeg = 90, .startX = 20});
    CHECK(summary.end == GOLF_END_OFF_MAP && summary.carryYd == 0 && summary.bounces == 0);
    NEAR_VECTOR(summary.endPosition, 30, 0, 10 - GRAVITY * 100 / (28 * 28), slack);
    summary = play(world, (GolfLaunchData){.ballSpeedMph = 30, .launchAngleDeg = 45, .startY = -31});
    CHECK(summary.end == GOLF_END_OFF_MAP && summary.totalYd == 0);

    GolfGroundSurface water = golf_surface_default();
    OK(golf_world_set_material(world, 7, &water, GOLF_MATERIAL_HAZARD));
    summary = play(world, LOB);
    CHECK(summary.end == GOLF_END_HAZARD && summary.landMaterial == 7 && summary.endMaterial == 7 &&
          summary.bounces == 0);
    NEAR_VECTOR(summary.endPosition, 0, 29 * 29 / GRAVITY, 0, 0.01);
    CHECK(summary.totalYd == summary.carryYd && summary.totalTime == summary.hangTime);

    summary = play(world, PUTT);
    CHECK(summary.end == GOLF_END_HAZARD && summary.landMaterial == 0 && summary.endMaterial == 7);
    NEAR(summary.endPosition.y, 15, slack);

    // Flying over it is not touching it; and flat ground has no materials.
    summary = play(world, (GolfLaunchData){.ballSpeedMph = 40, .launchAngleDeg = 45});
    CHECK(summary.end == GOLF_END_OFF_MAP);
    OK(golf_world_set_material(world, 0, &water, GOLF_MATERIAL_HAZARD));
    OK(golf_world_set_ground(world, &water));
    CHECK(play(world, LOB).end == GOLF_END_REST);
    golf_world_free(world);
}

// On a map a material is its surface; a host's terrain gives its own.
static void whose_surface(uint32_t physics, int as_map) {
    GolfWorld *world = new_island(physics, as_map);
    OK(golf_world_set_material(world, 7, &(GolfGroundSurface){0, 0.4f, 0.5f, 3, 1, 0.75f, 0.26f}, 0));
    CHECK(play(world, PUTT).end == (as_map ? GOLF_END_REST : GOLF_END_OFF_MAP));
    golf_world_free(world);
}

static void materials_start_as_the_physics_ground(uint32_t physics) {
    GolfWorld *world = new_world(physics);
    GolfSummary flat = simulate(world, DRIVE);
    const float heights[4] = {0};
    const uint8_t materials[4] = {200, 200, 200, 200};
    OK(golf_world_set_height_map(
        world, &(GolfHeightMap){heights, materials, 2, 2, GOLF_MAP_TRIANGLES, -500, -500, 2000, 2000}));
    NEAR(simulate(world, DRIVE).totalYd, flat.totalYd, 0.02);
    golf_world_free(world);
}

static uint32_t material_at(const GolfWorld *world, float x, float y) {
    GolfLie lie;
    require(golf_world_probe(world, &(GolfVec3){x, y, 10}, &lie));
    return lie.material;
}

static void paint(uint32_t physics) {
    GolfWorld *world;
    require(golf_world_new(physics, &world));
    const uint8_t materials[] = {1, 2, 3, 4, 5, 6};
    const GolfMaterialMap map = {materials, 3, 2, 10, 20, 2, 4};
    const GolfVec3 corners[] = {{11, 19, 0}, {13, 19, 0}, {12, 21, 0}};
    OK(golf_world_paint_map(world, &map));
    OK(golf_world_paint_polygon(world, corners, 3, 255));

    FAILS(golf_world_paint_map(NULL, &map), GOLF_ERROR_NULL, "world");
    FAILS(golf_world_paint_map(world, NULL), GOLF_ERROR_NULL, "map");
    FAILS(golf_world_paint_map(world, &(GolfMaterialMap){NULL, 3, 2, 0, 0, 1, 1}), GOLF_ERROR_NULL, "materials");
    FAILS(golf_world_paint_polygon(world, NULL, 3, 1), GOLF_ERROR_NULL, "points");
    FAILS(golf_world_paint_polygon(world, corners, 3, 256), GOLF_ERROR_INVALID, "material is 256");
    FAILS(golf_world_clear_paint(NULL), GOLF_ERROR_NULL, "world");
    // The arrays are too short for these, so they are refused before they are read.
    FAILS(golf_world_paint_polygon(world, corners, (1 << 22) + 1, 1), GOLF_ERROR_INVALID, "count is 4194305");
    FAILS(golf_world_paint_map(world, &(GolfMaterialMap){materials, 3, 16386, 0, 0, 1, 1}), GOLF_ERROR_INVALID, "rows");

    CHECK(material_at(world, 10.9f, 21.9f) == 1 && material_at(world, 11.1f, 22.1f) == 5);
    CHECK(material_at(world, 14, 24) == 6 && material_at(world, 14.1f, 24) == 0);
    CHECK(material_at(world, 12, 20.99f) == 255 && material_at(world, 12, 21.01f) == 2);
    OK(golf_world_clear_paint(world));
    CHECK(material_at(world, 12, 20.5f) == 0);
    golf_world_free(world);
}

int main(void) {
    EACH_PHYSICS(physics) {
        bad_maps(physics);
        paint(physics);
        materials_start_as_the_physics_ground(physics);
        for (uint32_t way = GOLF_MAP_SMOOTH; way <= GOLF_MAP_TRIANGLES_FLIPPED; way++)
            layout_and_interpolation(physics, way);
        for (int as_map = 0; as_map < 2; as_map++) {
            materials_and_edges(physics, as_map);
            whose_surface(physics, as_map);
        }
    }
    return finish();
}
