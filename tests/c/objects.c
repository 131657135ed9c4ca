// Shapes and objects: that each field arrives, and who keeps what. The physics has its own tests, in Rust.

#include "course.h"
#include "spy.h"

static GolfWorld *world_of(GolfObject object) {
    GolfWorld *world = new_world(GOLF_PHYSICS_REALISTIC);
    require(golf_world_set_no_terrain(world, -50));
    require(golf_world_set_objects(world, &object, 1));
    return world;
}

static GolfLie lie_at(const GolfWorld *world, float x, float y) {
    GolfLie lie = {0};
    OK(golf_world_probe(world, &(GolfVec3){x, y, 40}, &lie));
    return lie;
}

static int nothing_at(const GolfWorld *world, float x, float y) {
    GolfLie lie = {.object = 99};
    return golf_world_probe(world, &(GolfVec3){x, y, 40}, &lie) == GOLF_NO_GROUND && lie.object == 99;
}

// The first event of this kind, or one whose kind is UINT32_MAX.
static GolfEvent first_event(const GolfWorld *world, GolfLaunchData launch, uint32_t kind) {
    GolfShot *shot = new_shot(world, launch);
    GolfEvent event, found = {.kind = UINT32_MAX};
    OK(golf_shot_advance(shot, 1000));
    while (found.kind != kind && golf_shot_next_event(shot, &event) == GOLF_OK)
        if (event.kind == kind) found = event;
    golf_shot_free(shot);
    return found;
}

static void an_object_is_scaled_turned_and_moved(void) {
    GolfShape *box = new_box(4, 1, 0.5f);
    // A quarter turn about z, not of length 1.
    GolfWorld *world = world_of((GolfObject){box, 0x1122334455667788u, .material = 200, .position = {10, 20, 3},
                                             .rotation = {0, 0, 5, 5}, .scale = 2});
    GolfLie lie = lie_at(world, 11, 27);
    CHECK(lie.object == 0x1122334455667788u && lie.material == 200);
    NEAR_VECTOR(lie.position, 11, 27, 4, 1e-3);
    NEAR_VECTOR(lie.normal, 0, 0, 1, 1e-5);
    NEAR(lie.startZ, 4, 1e-3);
    CHECK(nothing_at(world, 13, 20) && nothing_at(world, 10, 29));

    // Over a terrain, a launch's height counts from that.
    GolfGroundSurface ground = golf_surface_default();
    ground.height = 1.5f;
    OK(golf_world_set_ground(world, &ground));
    NEAR(lie_at(world, 11, 27).startZ, 2.5, 1e-3);
    OK(golf_world_set_objects(world, NULL, 0));
    lie = lie_at(world, 11, 27);
    CHECK(lie.object == 0 && lie.startZ == 0 && lie.position.z == 1.5f);
    golf_world_free(world), golf_shape_free(box);
}

static void a_capsule_runs_from_a_to_b(void) {
    GolfShape *capsule;
    require(golf_shape_new_capsule(&(GolfVec3){0, 0, 1}, &(GolfVec3){0, 10, 1}, 2, &capsule));
    GolfWorld *world = world_of((GolfObject){.shape = capsule});
    double reach = 2 + RADIUS, above = sqrt(reach * reach - 1);
    GolfLie side = lie_at(world, 1, 5), end = lie_at(world, 0, 11);
    NEAR(side.position.z, 1 + above - RADIUS, 1e-3);
    NEAR_VECTOR(side.normal, 1 / reach, 0, above / reach, 1e-3);
    NEAR_VECTOR(end.normal, 0, 1 / reach, above / reach, 1e-3);
    golf_world_free(world), golf_shape_free(capsule);
}

static void a_mesh_is_copied_with_its_materials(void) {
    GolfVec3 vertices[4];
    uint32_t indices[6];
    uint8_t materials[2] = {4, 5};
    GolfMesh mesh = {memcpy(vertices, DECK_VERTICES, sizeof vertices), memcpy(indices, DECK_INDICES, sizeof indices),
                     materials, 4, 2, 0};
    GolfShape *painted = new_mesh(&mesh);
    mesh.materials = NULL;
    GolfShape *plain = new_mesh(&mesh);
    memset(vertices, 0xff, sizeof vertices), memset(indices, 0xff, sizeof indices), memset(materials, 0xff, 2);

    GolfWorld *world = world_of((GolfObject){painted, .material = 9});
    CHECK(lie_at(world, 5, 1).material == 4 && lie_at(world, -5, 60).material == 5);
    OK(golf_world_set_objects(world, &(GolfObject){plain, .material = 9}, 1));
    CHECK(lie_at(world, 5, 1).material == 9);
    CHECK(simulate(world, (GolfLaunchData){30, 0, 90, 0, 0, 0, 0, 0}).end == GOLF_END_OFF_MAP);
    golf_world_free(world), golf_shape_free(painted), golf_shape_free(plain);
}

static void motion_follows_the_clock(void) {
    GolfShape *box = new_box(4, 1, 0.5f);
    GolfWorld *world = world_of((GolfObject){box, .motion = {.travel = {0, 0, 2}, .period = 8, .phase = 0.5f}});
    // A float could not hold this time.
    OK(golf_world_set_clock(world, 8e6 + 1.1));
    NEAR(lie_at(world, 0, 0).position.z, 0.5 + 2 * sin(2 * PI * 1.1 / 8 + 0.5), 1e-3);

    // At 2 s, each turns it by an eighth of a turn.
    GolfMotion turning = {.axis = {0, 0, 3}, .turnRate = PI / 8, .swing = PI / 4, .period = 8};
    OK(golf_world_set_objects(world, &(GolfObject){box, .motion = turning}, 1));
    OK(golf_world_set_clock(world, 2));
    CHECK(!nothing_at(world, 0, 3.9f) && nothing_at(world, 1.2f, 0) && nothing_at(world, 2, 2));
    golf_world_free(world), golf_shape_free(box);
}

static void each_role_has_its_events(void) {
    GolfShape *box = new_box(5, 5, 1);
    const GolfLaunchData drop = {.startZ = 6};
    const uint32_t kinds[] = {[GOLF_ROLE_GROUND] = GOLF_EVENT_BOUNCE, [GOLF_ROLE_OBSTACLE] = GOLF_EVENT_OBSTACLE,
                              [GOLF_ROLE_FOLIAGE] = GOLF_EVENT_TWIG, [GOLF_ROLE_TRIGGER] = GOLF_EVENT_LEAVE};
    for (uint32_t role = 0; role < COUNT(kinds) && describe("role %u", role); role++) {
        GolfWorld *world = world_of((GolfObject){box, 77, role, 3, .twigSpacing = 0.1f});
        for (size_t other = 0; other < COUNT(kinds); other++) {
            GolfEvent event = first_event(world, drop, kinds[other]);
            int expected = other == role || (role == GOLF_ROLE_FOLIAGE && other == GOLF_ROLE_TRIGGER);
            CHECK(expected ? event.kind == kinds[other] && event.object == 77 : event.kind == UINT32_MAX);
        }
        if (role == GOLF_ROLE_TRIGGER) {
            NEAR(first_event(world, drop, GOLF_EVENT_ENTER).position.z, 1 - RADIUS, 1e-2);
            GolfGroundSurface water = golf_surface_default();
            OK(golf_world_set_material(world, 3, &water, GOLF_MATERIAL_HAZARD));
            CHECK(simulate(world, drop).end == GOLF_END_HAZARD);
        }
        golf_world_free(world);
    }
    golf_shape_free(box);
}

static void the_cup_is_a_hole(void) {
    describe("the cup");
    GolfShape *deck = new_mesh(&DECK);
    GolfWorld *world = world_of((GolfObject){.shape = deck});
    const GolfLaunchData drop = {.startX = 1.3f, .startY = 5, .startZ = 0.1f};
    const GolfLaunchData at_the_stick = {.ballSpeedMph = 20, .startX = 1, .startY = 3, .startZ = 2};
    GolfCup cup = {{1, 5, 0.4f}, .radius = 0.5f, .depth = 0.75f, .stickRadius = 0.05f, .stickHeight = 3};
    OK(golf_world_cut_cup(world, &cup));
    GolfSummary holed = simulate(world, drop);
    CHECK(holed.end == GOLF_END_HOLED);
    NEAR(holed.endPosition.z, -0.75, 4e-3);
    GolfEvent knock = first_event(world, at_the_stick, GOLF_EVENT_OBSTACLE);
    CHECK(knock.kind == GOLF_EVENT_OBSTACLE && knock.object == UINT64_MAX);
    NEAR(knock.position.y, 5 - 0.05 - RADIUS, 4e-3);
    cup.stickHeight = 1;
    OK(golf_world_cut_cup(world, &cup));
    CHECK(first_event(world, at_the_stick, GOLF_EVENT_OBSTACLE).kind == UINT32_MAX);

    // A standard cup replaces it.
    OK(golf_world_set_cup(world, 0, 50));
    CHECK(simulate(world, drop).end == GOLF_END_REST);
    holed = simulate(world, (GolfLaunchData){.startY = 50, .startZ = 0.1f});
    CHECK(holed.end == GOLF_END_HOLED);
    NEAR(holed.endPosition.z, -4.0 / 12, 4e-3);
    OK(golf_world_cut_cup(world, &cup));
    OK(golf_world_clear_cup(world));
    CHECK(simulate(world, drop).end == GOLF_END_REST);
    golf_world_free(world), golf_shape_free(deck);
}

static void the_wind_has_shear_and_gusts(void) {
    describe("the wind");
    GolfWorld *world = new_world(GOLF_PHYSICS_REALISTIC);
    GolfVec3 wind, later, other;
    OK(golf_world_set_atmosphere(world, &(GolfAtmosphericData){59, 0, 10, 90, 0, 0, 29.92f}));
    OK(golf_world_set_wind_profile(world, &(GolfWindProfile){.shear = 0.5f, .referenceHeight = 20}));
    OK(golf_world_wind_at(world, 80, 3, &wind));
    NEAR_VECTOR(wind, 20 * MPH, 0, 0, 1e-3);

    OK(golf_world_set_wind_profile(world, &GUSTS));
    OK(golf_world_wind_at(world, 33, 86400.25, &wind));
    OK(golf_world_set_clock(world, 86400));
    OK(golf_world_wind_at(world, 33, 0.25, &later));
    SAME_BITS(wind, later);
    GolfWindProfile reseeded = GUSTS;
    reseeded.seed++;
    OK(golf_world_set_wind_profile(world, &reseeded));
    OK(golf_world_wind_at(world, 33, 0.25, &other));
    CHECK(distance(wind, other) > 0.01);
    golf_world_free(world);
}

static void shots_and_clones_keep_the_course(void) {
    describe("ownership");
    GolfWorld *world = new_course(), *clone;
    GolfSummary expected = simulate(world, CHIP);
    GolfShot *shot = new_shot(world, CHIP);
    require(golf_world_clone(world, &clone));
    OK(golf_world_set_objects(world, NULL, 0)), OK(golf_world_clear_cup(world));
    CHECK(simulate(world, CHIP).end == GOLF_END_OFF_MAP && expected.end == GOLF_END_REST);
    OK(golf_world_free(world));
    GolfSummary cloned = simulate(clone, CHIP);
    OK(golf_world_free(clone));
    GolfSummary kept = play_out(shot);
    SAME_BITS(cloned, expected);
    SAME_BITS(kept, expected);

    Spy terrain = {0};
    OK(golf_world_set_no_terrain(spied_world(GOLF_PHYSICS_REALISTIC, TERRAIN, &terrain), 0));
    CHECK(terrain.releases == 1);
    golf_world_free(terrain.world);
}

int main(void) {
    an_object_is_scaled_turned_and_moved();
    a_capsule_runs_from_a_to_b();
    a_mesh_is_copied_with_its_materials();
    motion_follows_the_clock();
    each_role_has_its_events();
    the_cup_is_a_hole();
    the_wind_has_shear_and_gusts();
    shots_and_clones_keep_the_course();
    return finish();
}
