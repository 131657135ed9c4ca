// A call of every function in the header, in each physics and kind of world, with good and bad input.
//
// The program that includes this says what happens around each call, and to each result. Arguments need no rounding,
// so they are the same in any floating-point mode.

#ifndef TOUR_H
#define TOUR_H

#include "party.h"
#include "scenes.h"

static void before_call(void);
static void after_call(const char *call);
static void keep(const void *result, size_t bytes);

#define KEEP(result) keep(&(result), sizeof(result))
// `call` may fail: its status and its message are results too.
#define TRY(call) \
    (before_call(), status = (call), after_call(#call), KEEP(status), \
     keep(golf_last_error(), status < 0 ? strlen(golf_last_error()) : 0))
#define DO(call) (TRY(call), check_status(__FILE__, __LINE__, #call, status, GOLF_OK, ""))
#define VALUE(result, call) (before_call(), result = (call), after_call(#call), KEEP(result))

// Flush-to-zero would lose it.
#define DENORMAL 1e-40f

static GolfStatus status;

static const GolfLaunchData LAUNCHES[] = {
    {167, 10.9f, -2, 2686, 0, 0, 0, 0}, {5, 0, 0, 0, 0, 0, 0, 0},
    {25, 30, 1, 2000, 300, 0, 0, 0},    {0, 0, 0, 0, 0, 0, 0, 0},
    {9, 0, 3, 0, 0, 0, 0, 0},           {60, 20, DENORMAL, 4000, DENORMAL, DENORMAL, 0, 0},
    {NAN, 0, 0, 0, 0, 0, 0, 0},         {3e38f, 45, 0, 3e38f, 0, 0, 0, 0},
};

static void tour_whole_shots(const GolfWorld *world) {
    // Enough for two threads.
    enum { ROWS = 260 };
    static GolfLaunchData launches[ROWS];
    static GolfSummary rows[ROWS];
    static GolfBallState states[16];
    GolfSummary summary = {0};
    size_t count = 0;
    memset(states, 0, sizeof states);
    for (size_t i = 0; i < COUNT(LAUNCHES); i++) {
        TRY(golf_simulate(world, &LAUNCHES[i], &summary)), KEEP(summary);
        TRY(golf_trace(world, &LAUNCHES[i], 0.3f, states, COUNT(states), &count, &summary));
        KEEP(states), KEEP(count), KEEP(summary);
    }
    for (size_t i = 0; i < ROWS; i++) launches[i] = LAUNCHES[i < 32 || i >= 256 ? i % COUNT(LAUNCHES) : 6];
    TRY(golf_simulate_batch(world, launches, ROWS, rows, 1)), KEEP(rows);
    TRY(golf_simulate_batch(world, launches, ROWS, rows, 2)), KEEP(rows);

    GolfLaunchData found = {0};
    float miss = 0;
    TRY(golf_aim(world, &CHIP, GOLF_AIM_LAND, 1, 12, &found, &miss)), KEEP(found), KEEP(miss);
    GolfAimOptions options = {.goal = GOLF_AIM_HOLE, .pastCupFt = 1.5f, .maxTrials = 60};
    TRY(golf_aim_with(world, &LAUNCHES[1], &options, &found, &miss)), KEEP(found), KEEP(miss);

    GolfLie lie = {0};
    GolfVec3 wind = {0};
    TRY(golf_world_probe(world, &(GolfVec3){0.3f, 4.1f, 30}, &lie)), KEEP(lie);
    TRY(golf_world_wind_at(world, 17, 1.7, &wind)), KEEP(wind);

    GolfClub club;
    GolfSwing swing;
    GolfAdvice advice = {0};
    DO(golf_club_preset(GOLF_CLUB_SAND_WEDGE, &club, &swing));
    TRY(golf_advise(world, &club, &swing, 1, &lie, GOLF_SURFACE_ROUGH, &(GolfConditions){0}, &options, &advice)), KEEP(advice);
}

static void tour_shot(GolfShot *shot) {
    GolfShot *clone;
    GolfBallState state;
    GolfSummary summary;
    GolfQuat orientation;
    GolfEvent event = {0};
    DO(golf_shot_advance_frame(shot, 0.017));
    TRY(golf_shot_advance(shot, NAN));
    DO(golf_shot_state(shot, &state)), KEEP(state);
    DO(golf_shot_clone(shot, &clone));
    DO(golf_shot_free(shot));
    DO(golf_shot_advance(clone, 1000));
    DO(golf_shot_orientation(clone, &orientation)), KEEP(orientation);
    DO(golf_shot_summary(clone, &summary)), KEEP(summary);
    do TRY(golf_shot_next_event(clone, &event)), KEEP(event);
    while (status == GOLF_OK);
    DO(golf_shot_free(clone));
}

// A libgolf physics refuses it, which is a result too.
static void tour_play(const GolfWorld *world) {
    GolfPlay *play, *clone;
    GolfBallState state = {.position = {0.1f, 1, 3}, .velocity = {DENORMAL, 7, 0}};
    GolfSummary summary;
    GolfQuat orientation;
    GolfEvent event = {0};
    double clock;
    uint32_t ball = 0;
    TRY(golf_play_new(world, &play));
    if (status != GOLF_OK) return;
    for (uint32_t i = 0; i < PARTY_BALLS; i++) DO(golf_play_strike(play, i, &PARTY_PUTTS[i]));
    TRY(golf_play_strike(play, 256, &CHIP));
    DO(golf_play_advance(play, 0.37));
    DO(golf_play_place(play, 0, &state));
    DO(golf_play_set_world(play, world));
    DO(golf_play_clone(play, &clone));
    DO(golf_play_free(play));
    DO(golf_play_remove(clone, 1));
    DO(golf_play_advance(clone, 4.1));
    DO(golf_play_clock(clone, &clock)), KEEP(clock);
    DO(golf_play_state(clone, 2, &state)), KEEP(state);
    DO(golf_play_orientation(clone, 2, &orientation)), KEEP(orientation);
    DO(golf_play_summary(clone, 2, &summary)), KEEP(summary);
    do TRY(golf_play_next_event(clone, &ball, &event)), KEEP(ball), KEEP(event);
    while (status == GOLF_OK);
    DO(golf_play_free(clone));
}

// Frees the world.
static void tour_world(GolfWorld *world) {
    GolfShot *shot;
    tour_whole_shots(world);
    tour_play(world);
    for (int i = 0; i < 3; i++)
        if (DO(golf_shot_new(world, &LAUNCHES[i], &shot))) tour_shot(shot);
    GolfBallState dropped = {.position = {0.1f, 1, 3}, .velocity = {DENORMAL, 7, 0}};
    if (DO(golf_shot_from_state(world, &dropped, &shot))) tour_shot(shot);
    DO(golf_world_free(world));
}

// What a physics lacks is refused, which is a result too.
static void tour_settings(uint32_t physics) {
    GolfWorld *world, *clone;
    GolfGroundSurface ground;
    Spy spy = {0};
    DO(golf_world_new(physics, &world));
    DO(golf_surface_preset(GOLF_SURFACE_GREEN, &ground));
    DO(golf_surface_set_stimp(&ground, 11.3f)), KEEP(ground);
    DO(golf_surface_set_moisture(&ground, 0.3f)), KEEP(ground);
    TRY(golf_world_set_terrain(world, &(GolfTerrain){&spy, spy_height, spy_normal, spy_surface, NULL}));
    TRY(golf_world_set_bounce_model(world, &(GolfBounceModel){&spy, spy_bounce, NULL}));
    TRY(golf_world_set_aero_model(world, &(GolfAerodynamicModel){&spy, spy_acceleration, spy_tau, NULL}));
    TRY(golf_world_set_roll_model(world, &(GolfRollModel){&spy, spy_roll, NULL}));
    TRY(golf_world_set_integrator(world, &(GolfIntegrator){&spy, spy_integrate, NULL}));
    TRY(golf_world_set_collider(world, &(GolfCollider){&spy, spy_sweep, NULL}));
    TRY(golf_world_set_cup(world, 0.1f, 7));
    DO(golf_world_clear_roll_model(world));
    DO(golf_world_clear_integrator(world));
    DO(golf_world_clear_collider(world));
    DO(golf_world_clear_cup(world));
    DO(golf_world_set_bounce_law(world, GOLF_BOUNCE_TURF));
    DO(golf_world_set_aero_law(world, GOLF_AERO_FITTED));
    DO(golf_world_set_atmosphere(world, &(GolfAtmosphericData){71, 333, 9, 200, 0, 41, 30.1f}));
    DO(golf_world_set_ball(world, &(GolfBallProperties){1.6f, 5.3f}));
    TRY(golf_world_set_gravity(world, NAN));
    DO(golf_world_set_gravity(world, 32.1f));
    DO(golf_world_set_time_step(world, 0.013f));
    DO(golf_world_set_aero_scales(world, 1.1f, 0.9f, 1.3f));
    TRY(golf_world_set_curve_scale(world, 1.3f));
    DO(golf_world_set_terrain_bounds(world, 9, 0.7f));
    DO(golf_world_set_ground(world, &ground));
    DO(golf_world_set_material(world, 0, &ground, 0));
    const float heights[9] = {-0.3f, -0.1f, -0.7f, -0.2f, -0.9f, -1.3f, DENORMAL, -0.1f, -0.6f};
    DO(golf_world_set_height_map(world, &(GolfHeightMap){heights, NULL, 3, 3, GOLF_MAP_SMOOTH, -99, -9, 97, 511}));
    DO(golf_world_clear_paint(world));
    DO(golf_world_paint_map(world, &(GolfMaterialMap){(const uint8_t[]){0, 1, 1, 0}, 2, 2, -99, DENORMAL, 197, 911}));
    DO(golf_world_paint_polygon(world, (const GolfVec3[]){{-50, DENORMAL, 0}, {50, 9.1f, 0}, {1, 700, 0}}, 3, 2));
    DO(golf_world_clone(world, &clone));
    DO(golf_world_free(world));
    tour_world(clone);
}

static void tour_course(int with_terrain) {
    GolfWorld *world = new_world(GOLF_PHYSICS_REALISTIC);
    GolfShape *deck, *post, *block;
    GolfObject objects[COURSE_OBJECTS];
    DO(golf_shape_new_mesh(&DECK, &deck));
    DO(golf_shape_new_capsule(&(GolfVec3){0, 0, 0}, &(GolfVec3){0.1f, 0, 3}, 0.3f, &post));
    DO(golf_shape_new_box(&(GolfVec3){0.7f, 0.1f, 0.3f}, &block));
    place_course(objects, deck, post, block);
    DO(golf_world_set_objects(world, objects, COURSE_OBJECTS));
    DO(golf_shape_free(deck)), DO(golf_shape_free(post)), DO(golf_shape_free(block));
    if (with_terrain) set_hills(world, GOLF_MAP_TRIANGLES);
    if (!with_terrain) DO(golf_world_set_no_terrain(world, -9));
    DO(golf_world_cut_cup(world, &CUP));
    DO(golf_world_set_wind_profile(world, &GUSTS));
    DO(golf_world_set_clock(world, 86400.3));
    tour_world(world);
}

static void tour_edits(void) {
    static GolfTriangle triangles[2000];
    GolfWorld *world = new_party();
    GolfShape *hull;
    GolfPose pose;
    size_t count;
    const GolfKey keys[] = {{0.1, {{DENORMAL, 0, 0}, {0, 0, 0.1f, 0.7f}}, 1}, {2.3, {.position = {0.3f, 0.1f, 0}}, 0}};
    DO(golf_shape_new_hull(PYRAMID, COUNT(PYRAMID), &hull));
    DO(golf_world_remove_objects(world, BUMPER_ID));
    DO(golf_world_add_objects(world, &(GolfObject){hull, BUMPER_ID, .position = {1.1f, 3.3f, 0}, .scale = 0.3f}, 1));
    DO(golf_shape_free(hull));
    DO(golf_world_set_path(world, BUMPER_ID, keys, COUNT(keys), 0));
    DO(golf_world_set_effect(world, BUMPER_ID, &(GolfEffect){.kick = 0.7f}));
    TRY(golf_world_set_effect(world, FAN_ID, &(GolfEffect){.drag = NAN}));
    DO(golf_world_add_cup(world, &(GolfCup){.centre = {-0.3f, 2.9f, 0.1f}}, 41));
    DO(golf_world_pose_at(world, BUMPER_ID, 0.7, &pose)), KEEP(pose);
    DO(golf_world_triangles(world, 0.7, triangles, COUNT(triangles), &count)), KEEP(triangles), KEEP(count);
    tour_world(world);
}

static void tour_swing(void) {
    GolfClub club;
    GolfSwing swing;
    GolfMeasuredShot shots[12];
    GolfCalibration fit = {0};
    for (uint32_t i = 0; i < COUNT(shots); i++) {
        GolfLaunchData launch = {0};
        DO(golf_club_preset(i, &club, &swing)), KEEP(club), KEEP(swing);
        swing.faceDeg = 1.3f;
        DO(golf_strike(&club, &swing, &launch)), KEEP(launch);
        GolfLaunchData hindered = launch;
        DO(golf_launch_apply_lie(&hindered, i, &(GolfConditions){0.3f, 0.7f, 0.1f})), KEEP(hindered);
        DO(golf_strike_with(&club, &swing, &(GolfConditions){0.3f, 0.7f, 0.1f}, &hindered)), KEEP(hindered);
        DO(golf_launch_set_spin(&launch, launch.backspinRpm, 3.3f)), KEEP(launch);
        shots[i] = (GolfMeasuredShot){launch, golf_atmosphere_default(), {270.0f - 12 * i, NAN, 95, NAN, NAN, NAN}};
    }
    GolfWorld *world = new_world(GOLF_PHYSICS_REALISTIC);
    DO(golf_calibrate(world, shots, COUNT(shots), &fit)), KEEP(fit);
    golf_world_free(world);
}

static void tour_laws(void) {
    uint32_t number;
    float tau;
    double coefficient;
    GolfGroundSurface ground;
    GolfAtmosphericData weather;
    GolfAir air;
    GolfBallState state;
    GolfBounceResult bounce;
    GolfRollResult roll;
    GolfVec3 vector = {0}, slant = {1.1f, 70.3f, -31.7f}, tiny = {DENORMAL, 0.1f, 3e37f};
    GolfQuat rotation = {0.1f, 0.2f, DENORMAL, 0.7f};
    VALUE(number, golf_version());
    VALUE(ground, golf_surface_default());
    VALUE(weather, golf_atmosphere_default());
    const double numbers[] = {0, 0.13, 0.61, 1.7, 1e-310, 1e300, NAN};
    for (size_t i = 0; i < COUNT(numbers) * COUNT(numbers); i++) {
        double reynolds = numbers[i / COUNT(numbers)], spin = numbers[i % COUNT(numbers)];
        VALUE(coefficient, golf_libgolf_drag_coefficient(reynolds, spin));
        VALUE(coefficient, golf_libgolf_lift_coefficient(reynolds, spin));
    }
    DO(golf_compute_air(&weather, &(GolfBallProperties){0, 5.3f}, &air)), KEEP(air);
    DO(golf_launch_state(&LAUNCHES[0], &state)), KEEP(state);
    DO(golf_libgolf_integrate(&state, 0.013f)), KEEP(state);
    DO(golf_libgolf_starts_rolling(&slant, &UP, NAN, &number)), KEEP(number);
    DO(golf_libgolf_roll(0, &(GolfRollState){slant, slant, slant, UP, 0.07f, 0.01f, NULL}, &ground, &roll)), KEEP(roll);
    GolfAerodynamicState flying = {slant, {0, 0, 0}, slant, UP, 0, 0.07f, 1.2f, 1.8e-5f, 288, 760, 0, 0.005f, 123600};
    for (uint32_t choice = 0; choice < 3; choice++) {
        DO(golf_resolve_bounce(choice, &(GolfBounceState){slant, UP, slant, 0.07f}, &ground, &bounce)), KEEP(bounce);
        DO(golf_compute_acceleration(choice, &flying, 1.1f, 0.9f, &vector)), KEEP(vector);
        DO(golf_compute_spin_decay_tau(choice, &flying, 1.1f, &tau)), KEEP(tau);
        TRY(golf_frame_to_host(choice, GOLF_VECTOR_LENGTH, &tiny, &vector)), KEEP(vector);
        TRY(golf_frame_from_host(choice, GOLF_VECTOR_LENGTH, &tiny, &vector)), KEEP(vector);
        GolfQuat turned;
        DO(golf_frame_rotation_to_host(choice, &rotation, &turned)), KEEP(turned);
        DO(golf_frame_rotation_from_host(choice, &rotation, &turned)), KEEP(turned);
    }
}

static void tour_phases(uint32_t physics) {
    static GolfBallState trajectory[20];
    GolfPhaseSetup setup = phase_setup(physics);
    for (size_t i = 0; i < COUNT(LAUNCHES); i++) {
        GolfPhase phase = {.kind = GOLF_PHASE_AERIAL};
        GolfBallState state;
        uint32_t ended = 0;
        memset(trajectory, 0, sizeof trajectory);
        DO(golf_launch_state(&LAUNCHES[i], &state));
        TRY(golf_phase_initialize(&setup, &phase, &state)), KEEP(state);
        TRY(golf_phase_step(&setup, &phase, &state, 0.01f)), KEEP(state);
        TRY(golf_phase_has_ended(&setup, &phase, &state, &ended)), KEEP(ended);
        TRY(golf_phase_record(&setup, &phase, &state, 0.01f, COUNT(trajectory), trajectory)), KEEP(trajectory);
        TRY(golf_phase_run(&setup, &phase, &state, 0.01f, 5000)), KEEP(state), KEEP(phase);
    }
}

static void tour(void) {
    describe("laws");
    tour_laws();
    tour_swing();
    EACH_PHYSICS(physics) {
        tour_settings(physics);
        if (physics != GOLF_PHYSICS_REALISTIC) tour_phases(physics);
        for (int scene = 0; scene < SCENES; scene++) {
            Spy spy = {0};
            GolfWorld *world = new_scene(physics, scene, &spy);
            if (world) tour_world(world);
        }
    }
    for (int with_terrain = 0; with_terrain < 2 && describe("objects, terrain %d", with_terrain); with_terrain++)
        tour_course(with_terrain);
    describe("edits");
    tour_edits();
}

#endif
