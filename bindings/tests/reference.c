// Prints what C gets in the cases that each binding's tests repeat: a line of exact numbers for each, after its name.
// Only ids are rounded, to a double, so the tests check those by themselves.
#include <golf.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ROWS 64
#define CHECK(call) ((call) < 0 ? fprintf(stderr, "%s: %s\n", #call, golf_last_error()), exit(1) : (void)0)

static GolfLaunchData launches[ROWS];

// The first `whole` words are integers, and the rest floats.
static void print_words(const void *value, size_t size, size_t whole) {
    for (size_t word = 0; word < size / 4; word++) {
        int32_t integer;
        float real;
        memcpy(&integer, (const char *)value + 4 * word, 4);
        memcpy(&real, (const char *)value + 4 * word, 4);
        printf(" %.17g", word < whole ? (double)integer : (double)real);
    }
}

static void print_line(const char *name, const void *floats, size_t size) {
    printf("%s", name);
    print_words(floats, size, 0);
    puts("");
}

static GolfWorld *new_world(uint32_t physics) {
    GolfWorld *world;
    CHECK(golf_world_new(physics, &world));
    return world;
}

static void play(const char *name, GolfWorld *world, size_t rows) {
    printf("%s", name);
    for (size_t row = 0; row < rows; row++) {
        GolfSummary summary;
        CHECK(golf_simulate(world, &launches[row], &summary));
        print_words(&summary, sizeof summary, 5);
    }
    puts("");
    golf_world_free(world);
}

static GolfWorld *windy(void) {
    GolfWorld *world = new_world(GOLF_PHYSICS_REALISTIC);
    CHECK(golf_world_set_atmosphere(world, &(GolfAtmosphericData){70, 500, 12, 135, 0, 40, 29.5f}));
    CHECK(golf_world_set_wind_profile(world, &(GolfWindProfile){.shear = 0.14f, .gustMph = 3, .seed = 7}));
    CHECK(golf_world_set_clock(world, 100.5));
    return world;
}

static GolfWorld *course(void) {
    GolfWorld *world = new_world(GOLF_PHYSICS_REALISTIC);
    const float heights[] = {0, 2, 9, 4, -6, 12};
    const uint8_t materials[] = {0, 0, 1, 0, 1, 1};
    CHECK(golf_world_set_height_map(
        world, &(GolfHeightMap){heights, materials, 2, 3, GOLF_MAP_TRIANGLES, -300, -50, 600, 500}));
    GolfGroundSurface sand;
    CHECK(golf_surface_preset(GOLF_SURFACE_SAND, &sand));
    CHECK(golf_world_set_material(world, 1, &sand, 0));

    GolfShape *wall, *box, *crown;
    const GolfVec3 corners[] = {{-200, 600, -9}, {0, 600, -9}, {0, 600, 90}};
    CHECK(golf_shape_new_mesh(&(GolfMesh){corners, (uint32_t[]){0, 1, 2}, (uint8_t[]){1}, 3, 1, 10}, &wall));
    CHECK(golf_shape_new_box(&(GolfVec3){15, 1, 40}, &box));
    CHECK(golf_shape_new_capsule(&(GolfVec3){0, 0, 0}, &(GolfVec3){0, 0, 40}, 12, &crown));
    const GolfObject objects[] = {
        {.shape = wall, .role = GOLF_ROLE_OBSTACLE},
        {.shape = box, .position = {20, 300, 30}, .rotation = {0, 0, 1, 4}, .motion = {.axis = {0, 0, 1}, .turnRate = 0.5f}},
        {.shape = crown, .id = (1ull << 60) + 1, .role = GOLF_ROLE_FOLIAGE, .position = {-15, 150, 10}, .twigSpacing = 30},
    };
    CHECK(golf_world_set_objects(world, objects, 3));
    golf_shape_free(wall);
    golf_shape_free(box);
    golf_shape_free(crown);
    return world;
}

static GolfStatus wet_bounce(void *user, const GolfBounceState *state, const GolfGroundSurface *surface,
                             GolfBounceResult *out) {
    (void)user;
    GolfGroundSurface wet = *surface;
    wet.restitution /= 2;
    return golf_resolve_bounce(GOLF_BOUNCE_TURF, state, &wet, out);
}

static void swing_and_aim(void) {
    GolfClub club;
    GolfSwing swing;
    GolfLaunchData launch = {0};
    CHECK(golf_club_preset(GOLF_CLUB_7_IRON, &club, &swing));
    swing.toeIn = 0.25f;
    swing.leftHanded = 1;
    CHECK(golf_strike(&club, &swing, &launch));
    print_line("strike", &launch, sizeof launch);

    GolfWorld *world = windy();
    float miss;
    CHECK(golf_aim_with(world, &launch, &(GolfAimOptions){.goal = GOLF_AIM_REST, .x = 20, .y = 450}, &launch, &miss));
    print_line("aim", &launch, sizeof launch);

    static GolfBallState states[256];
    size_t count;
    GolfSummary summary;
    CHECK(golf_trace(world, &launch, 0.5f, states, 256, &count, &summary));
    print_line("trace", states, count * sizeof *states);
    golf_world_free(world);
}

// A map of wet fringe and deep rough, under a triangle of sand.
static GolfWorld *painted(void) {
    GolfWorld *world = new_world(GOLF_PHYSICS_REALISTIC);
    const uint32_t presets[] = {GOLF_SURFACE_FRINGE, GOLF_SURFACE_DEEP_ROUGH, GOLF_SURFACE_SAND};
    for (uint32_t index = 0; index < 3; index++) {
        GolfGroundSurface surface;
        CHECK(golf_surface_preset(presets[index], &surface));
        CHECK(golf_surface_set_moisture(&surface, 0.5f));
        CHECK(golf_world_set_material(world, index + 1, &surface, 0));
    }
    CHECK(golf_world_paint_map(world, &(GolfMaterialMap){(uint8_t[]){1, 2, 2, 1, 0, 2}, 2, 3, -50, 100, 100, 300}));
    CHECK(golf_world_paint_polygon(world, (GolfVec3[]){{-90, 300, 0}, {90, 350, 0}, {0, 500, 0}}, 3, 3));
    return world;
}

static void lies_and_advice(void) {
    const GolfConditions conditions = {.sitting = -0.5f, .wetness = 0.25f, .behindIn = 0.125f};
    GolfClub clubs[3];
    GolfSwing swings[3];
    const uint32_t bag[] = {GOLF_CLUB_9_IRON, GOLF_CLUB_DRIVER, GOLF_CLUB_7_IRON};
    for (size_t index = 0; index < 3; index++) CHECK(golf_club_preset(bag[index], &clubs[index], &swings[index]));
    GolfLaunchData launch = {0};
    CHECK(golf_strike_with(&clubs[0], &swings[0], &conditions, &launch));
    print_line("conditions", &launch, sizeof launch);
    CHECK(golf_launch_apply_lie(&launch, GOLF_SURFACE_PINE_STRAW, &conditions));
    print_line("lie", &launch, sizeof launch);

    GolfWorld *world = windy();
    GolfLie from;
    GolfAdvice advice;
    CHECK(golf_world_probe(world, &(GolfVec3){5, 10, 50}, &from));
    const GolfAimOptions target = {.goal = GOLF_AIM_REST, .x = 20, .y = 450};
    CHECK(golf_advise(world, clubs, swings, 3, &from, GOLF_SURFACE_FIRST_CUT, &conditions, &target, &advice));
    printf("advice %u", advice.club);
    print_words(&advice.swing, offsetof(GolfSwing, lie), 0);
    printf(" %u %u", advice.swing.lie, advice.swing.leftHanded);
    print_line("", &advice.launch, sizeof advice - offsetof(GolfAdvice, launch));
    golf_world_free(world);
}

// Neither a double nor a signed integer holds these.
static const uint64_t DOOR = (1ull << 63) + 1, PORTAL = DOOR + 1, EXIT = DOOR + 2, CUP = DOOR + 3;

// A bumper that slides and turns at x = -10, and a teleporter from x = 0 to a wide cup at x = 10.
static GolfWorld *party_hole(void) {
    GolfWorld *world = new_world(GOLF_PHYSICS_REALISTIC);
    GolfGroundSurface green;
    CHECK(golf_surface_preset(GOLF_SURFACE_GREEN, &green));
    CHECK(golf_world_set_ground(world, &green));
    CHECK(golf_world_set_clock(world, 0.1));

    GolfShape *wedge, *box;
    CHECK(golf_shape_new_hull((GolfVec3[]){{-4, 0, -1}, {4, 0, -1}, {0, 2, -1}, {0, 0, 3}}, 4, &wedge));
    CHECK(golf_shape_new_box(&(GolfVec3){1, 0.5f, 1}, &box));
    const GolfObject objects[] = {
        {.shape = wedge, .id = DOOR, .role = GOLF_ROLE_OBSTACLE, .material = 2},
        {.shape = box, .id = PORTAL, .role = GOLF_ROLE_TRIGGER, .position = {0, 4, 0}},
        {.shape = box, .id = EXIT, .role = GOLF_ROLE_TRIGGER, .position = {10, 0, 0}},
    };
    CHECK(golf_world_add_objects(world, objects, 1));
    CHECK(golf_world_add_objects(world, objects + 1, 2));
    golf_shape_free(wedge);
    golf_shape_free(box);

    const GolfPose shut = {.position = {-10, 3, 0}}, ajar = {{-9, 3, 0}, {0, 0, 1, 20}};
    CHECK(golf_world_set_path(world, DOOR, (GolfKey[]){{0.1, shut, 1}, {1.3, ajar, 0}, {2.7, shut, 0}}, 3, 1));
    CHECK(golf_world_set_effect(world, DOOR, &(GolfEffect){.kick = 2}));
    CHECK(golf_world_set_effect(world, PORTAL, &(GolfEffect){.exit = EXIT}));
    CHECK(golf_world_add_cup(world, &(GolfCup){.centre = {10, 2, 0}, .radius = 1, .depth = 2}, CUP));
    return world;
}

static void poses_and_triangles(void) {
    GolfWorld *world = party_hole();
    GolfPose pose;
    CHECK(golf_world_pose_at(world, DOOR, 3.1, &pose));
    print_line("pose", &pose, sizeof pose);

    size_t count;
    CHECK(golf_world_triangles(world, 3.1, NULL, 0, &count));
    GolfTriangle *triangles = calloc(count, sizeof *triangles);
    CHECK(golf_world_triangles(world, 3.1, triangles, count, &count));
    printf("triangles");
    for (const GolfTriangle *triangle = triangles; triangle < triangles + count; triangle++) {
        printf(" %.17g", (double)triangle->object);
        print_words(triangle->corners, sizeof triangle->corners, 0);
        printf(" %u %u %u", triangle->role, triangle->material, triangle->moves);
    }
    puts("");
    free(triangles);
    golf_world_free(world);
}

// Ball 0 knocks ball 7 through the teleporter. Ball 255 meets the bumper, and is chipped once that has gone.
static void party(void) {
    GolfWorld *world = party_hole();
    GolfPlay *play;
    CHECK(golf_play_new(world, &play));
    CHECK(golf_play_place(play, 7, &(GolfBallState){.position = {0.005f, 2, 0}}));
    CHECK(golf_play_strike(play, 0, &(GolfLaunchData){.ballSpeedMph = 7}));
    CHECK(golf_play_strike(play, 255, &(GolfLaunchData){.ballSpeedMph = 5, .startX = -10}));
    CHECK(golf_play_advance(play, 2));
    CHECK(golf_world_remove_objects(world, DOOR));
    CHECK(golf_world_set_bounce_model(world, &(GolfBounceModel){.resolveBounce = wet_bounce}));
    CHECK(golf_play_set_world(play, world));
    golf_world_free(world);
    CHECK(golf_play_strike(play, 255, &(GolfLaunchData){.ballSpeedMph = 20, .launchAngleDeg = 40}));
    CHECK(golf_play_advance(play, 30));

    printf("events");
    uint32_t ball;
    for (GolfEvent event; golf_play_next_event(play, &ball, &event) == GOLF_OK;) {
        printf(" %u %.17g", ball, (double)event.object);
        print_words((const char *)&event + sizeof event.object, sizeof event - sizeof event.object, 3);
    }
    printf("\nballs");
    const uint32_t balls[] = {0, 7, 255};
    for (size_t index = 0; index < 3; index++) {
        GolfBallState state;
        GolfQuat orientation;
        GolfSummary summary;
        CHECK(golf_play_state(play, balls[index], &state));
        CHECK(golf_play_orientation(play, balls[index], &orientation));
        CHECK(golf_play_summary(play, balls[index], &summary));
        print_words(&state, sizeof state, 0);
        print_words(&orientation, sizeof orientation, 0);
        print_words(&summary, sizeof summary, 5);
    }
    puts("");
    golf_play_free(play);
}

int main(void) {
    for (int i = 0; i < ROWS; i++) {
        launches[i] = (GolfLaunchData){60 + i * 7 % 120, 8 + i % 20, i % 9 - 4, 2000 + 90 * i, (i % 11 - 5) * 150, 0, 0, 0};
    }
    print_line("launches", launches, sizeof launches);
    play("libgolf", new_world(GOLF_PHYSICS_LIBGOLF_4_6), ROWS);
    play("windy", windy(), ROWS);
    play("course", course(), ROWS);
    GolfWorld *wet = new_world(GOLF_PHYSICS_REALISTIC);
    CHECK(golf_world_set_bounce_model(wet, &(GolfBounceModel){.resolveBounce = wet_bounce}));
    play("wet", wet, ROWS);
    play("painted", painted(), ROWS);
    swing_and_aim();
    lies_and_advice();
    poses_and_triangles();
    party();
}
