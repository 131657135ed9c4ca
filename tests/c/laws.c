// What libgolf's recorded tables leave out, against values worked out by hand.

#include "plane.h"

static void simple_bounce(void) {
    // f = 1 - 0.5 * (1 - 0.8) = 0.9, and a spin of 500 rad/s costs 2/7 * 0.07 * 500 = 10 ft/s.
    GolfGroundSurface ground = golf_surface_default();
    GolfBounceState state = {{30, 40, -20}, UP, {300, 0, -400}, 0.07f};
    GolfBounceResult result;
    OK(golf_resolve_bounce(GOLF_BOUNCE_SIMPLE, &state, &ground, &result));
    NEAR_VECTOR(result.newVelocity, 0.6 * 35, 0.8 * 35, 8, 1e-4);
    NEAR_VECTOR(result.newSpinVector, 225, 0, -300, 1e-4);

    state.velocity = (GolfVec3){3, 4, -20};
    OK(golf_resolve_bounce(GOLF_BOUNCE_SIMPLE, &state, &ground, &result));
    NEAR_VECTOR(result.newVelocity, 0, 0, 8, 1e-5);

    GolfBounceState wall = {{0, 20, 50}, {0, -1, 0}, {0, 0, 0}, 0.07f};
    OK(golf_resolve_bounce(GOLF_BOUNCE_SIMPLE, &wall, &ground, &result));
    NEAR_VECTOR(result.newVelocity, 0, -8, 45, 1e-4);
    ground.frictionStatic = 9;
    OK(golf_resolve_bounce(GOLF_BOUNCE_SIMPLE, &wall, &ground, &result));
    NEAR_VECTOR(result.newVelocity, 0, -8, 0, 1e-5);
}

static void a_world_bounces_by_its_law(uint32_t physics, uint32_t law) {
    GolfWorld *world = new_world(physics);
    GolfGroundSurface ground = golf_surface_default();
    OK(golf_world_set_ground(world, &ground));
    OK(golf_world_set_bounce_law(world, law));
    GolfShot *shot = new_shot(world, DRIVE);
    GolfEvent event = {0};
    OK(golf_shot_advance(shot, 10));
    while (event.kind != GOLF_EVENT_BOUNCE) require(golf_shot_next_event(shot, &event));

    GolfBounceResult result;
    OK(golf_resolve_bounce(law, &(GolfBounceState){event.velocityBefore, UP, event.spinBefore, RADIUS}, &ground,
                           &result));
    NEAR(distance(event.velocityAfter, result.newVelocity), 0, 1e-3);
    NEAR(distance(event.spinAfter, result.newSpinVector), 0, 1e-2);
    golf_shot_free(shot);
    golf_world_free(world);
}

static void time_limit(uint32_t physics) {
    // In a vacuum, from a million feet, a ball falls for 249 s.
    GolfWorld *world = new_world(physics);
    GolfLaunchData drop = {.startZ = 1e6f};
    OK(golf_world_set_aero_law(world, GOLF_AERO_NONE));
    const float steps[] = {0.125f, 7};
    for (size_t i = 0; i < COUNT(steps); i++) {
        OK(golf_world_set_time_step(world, steps[i]));
        double time = physics == GOLF_PHYSICS_REALISTIC ? 120 : floor(120 / steps[i]) * steps[i];
        GolfSummary summary = simulate(world, drop), stepped = play_out(new_shot(world, drop));
        CHECK(summary.status == GOLF_OK && summary.end == GOLF_END_TIME_LIMIT);
        CHECK(summary.carryYd == 0 && summary.hangTime == 0 && summary.bounces == 0);
        NEAR(summary.totalTime, time, 1e-4);
        NEAR(summary.endPosition.z, 1e6 - GRAVITY * time * time / 2, 10);
        SAME_BITS(summary, stepped);
    }
    golf_world_free(world);
}

static void scales_of_a_direct_call(void) {
    // At 100 mph R = 1.2, and S = 0.2. So Cd = 0.2 + 0.18 S, and Cl = 0.268 * 16 S / (1 + 16 S).
    double speed = 100 * MPH, force = 0.005 * speed * speed, drag = 0.236, lift = 0.268 * 3.2 / 4.2;
    GolfAerodynamicState state = {.velocity = {0, speed, 0},
                                  .spinVector = {0.2 * speed / 0.07, 0, 0},
                                  .ballRadius = 0.07f,
                                  .airDensityKgPerM3 = 1.2f,
                                  .c0 = 0.005f,
                                  .re100 = 1.2e5f};
    GolfVec3 scaled, plain;
    float tau;
    NEAR(golf_libgolf_drag_coefficient(1.2, 0.2), drag, 1e-7);
    NEAR(golf_libgolf_lift_coefficient(1.2, 0.2), lift, 1e-7);
    // Three times this Cl is above the cap, so the scale comes after the clamp.
    OK(golf_compute_acceleration(GOLF_AERO_LIBGOLF, &state, 2, 3, &scaled));
    NEAR_VECTOR(scaled, 0, -2 * drag * force, 3 * lift * force, 1e-3);
    OK(golf_compute_spin_decay_tau(GOLF_AERO_LIBGOLF, &state, 4, &tau));
    NEAR(tau, 4 * 0.07 / (2e-5 * speed), 1e-3);

    OK(golf_compute_acceleration(GOLF_AERO_FITTED, &state, 1, 1, &plain));
    OK(golf_compute_acceleration(GOLF_AERO_FITTED, &state, 2, 3, &scaled));
    CHECK(plain.y < -1 && plain.z > 1);
    NEAR_VECTOR(scaled, 0, 2 * plain.y, 3 * plain.z, 1e-3);

    OK(golf_compute_acceleration(GOLF_AERO_NONE, &state, 2, 3, &scaled));
    OK(golf_compute_spin_decay_tau(GOLF_AERO_NONE, &state, 4, &tau));
    CHECK(length(scaled) == 0 && tau == FLT_MAX);
}

static GolfStatus scaled_acceleration(void *law, const GolfAerodynamicState *state, GolfVec3 *out) {
    return golf_compute_acceleration(*(uint32_t *)law, state, 1.25f, 0.75f, out);
}

static GolfStatus scaled_tau(void *law, const GolfAerodynamicState *state, float *out) {
    return golf_compute_spin_decay_tau(*(uint32_t *)law, state, 0.25f, out);
}

static void scales_of_a_world(uint32_t physics, uint32_t law) {
    GolfWorld *world = new_world(physics);
    OK(golf_world_set_aero_law(world, law));
    OK(golf_world_set_aero_scales(world, 0, 0, 1));
    double speed = 160 * MPH, angle = 11 * PI / 180, rise = speed * sin(angle);
    GolfSummary vacuum = simulate(world, DRIVE);
    NEAR(vacuum.carryYd, speed * speed * sin(2 * angle) / GRAVITY / 3, 0.01);
    NEAR(vacuum.carryOfflineYd, vacuum.carryYd * sin(2 * PI / 180), 0.01);
    GolfShot *shot = new_shot(world, DRIVE);
    OK(golf_shot_advance(shot, 2));
    NEAR(summary_of(shot).apexFt, rise * rise / (2 * GRAVITY), 0.01);
    golf_shot_free(shot);
    NEAR(vacuum.hangTime, 2 * rise / GRAVITY, 1e-3);
    NEAR(vacuum.landAngleDeg, 11, 1e-2);

    // A host's model that scales the law agrees, and is not scaled again.
    OK(golf_world_set_aero_scales(world, 1.25f, 0.75f, 0.25f));
    GolfSummary built_in = simulate(world, DRIVE);
    OK(golf_world_set_aero_model(world, &(GolfAerodynamicModel){&law, scaled_acceleration, scaled_tau, NULL}));
    GolfSummary wrapped = simulate(world, DRIVE);
    NEAR(wrapped.carryYd, built_in.carryYd, 0.05);
    NEAR(length(wrapped.landSpin), length(built_in.landSpin), 0.1);
    golf_world_free(world);
}

static void start_and_end_heights(uint32_t physics) {
    GolfWorld *world = new_world(physics);
    Plane plane = {golf_surface_default(), 0, 0.02f};
    plane.surface.height = 5;
    set_plane(world, &plane);
    GolfLaunchData launch = {25, 30, 0, 2000, 0, 0, 100, 9};
    GolfShot *shot = new_shot(world, launch);
    NEAR_VECTOR(state_of(shot).position, 0, 100, physics == GOLF_PHYSICS_LIBGOLF_4_6 ? 9 : 16, 1e-5);

    // The height above the ground, which 4.7.0 reports, is 0 at rest. A summary's positions are always absolute.
    GolfVec3 end = play_out(shot).endPosition;
    NEAR(end.z - (5 + 0.02 * end.y), 0, 1e-4);
    golf_world_free(world);
}

// A step of 0.01 s from (1, 2, 3), on default ground that falls toward +y with this sine.
static GolfRollResult roll(uint32_t physics, double sine, float speed, float frictionStatic) {
    GolfRollState state = {{1, 2, 3}, {0, speed, 0}, {10, 0, 0}, {0, sine, sqrt(1 - sine * sine)}, RADIUS, 0.01f, NULL};
    GolfGroundSurface ground = golf_surface_default();
    GolfRollResult result;
    ground.frictionStatic = frictionStatic;
    require(golf_libgolf_roll(physics, &state, &ground, &result));
    return result;
}

static void rolling_in_4_7(void) {
    const uint32_t old = GOLF_PHYSICS_LIBGOLF_4_6, new = GOLF_PHYSICS_LIBGOLF_4_7;
    // On a 3-4-5 slope, gravity's part along y is 0.48 g and friction takes 0.16 g. A hold needs a friction of 0.75.
    double gain = 0.32 * GRAVITY * 0.01;
    GolfRollResult held = roll(new, 0.6, 0.09f, 0.76f);
    CHECK(held.atRest);
    NEAR_VECTOR(held.newPosition, 1, 2, 3, 0);
    NEAR_VECTOR(held.newVelocity, 0, 0, 0, 0);
    NEAR_VECTOR(held.newSpinVector, 10, 0, 0, 0);
    NEAR(roll(new, 0.6, 0.09f, 0.74f).newVelocity.y, 0.09 + gain, 1e-6);
    NEAR(roll(new, 0.6, 0.11f, 0.76f).newVelocity.y, 0.11 + gain, 1e-6);
    NEAR(roll(old, 0.6, 0.09f, 0.76f).newVelocity.y, 0.09 + gain, 1e-6);

    // A still ball that is not held starts downhill, unless the ground counts as flat.
    NEAR(roll(new, 0.6, 0, 0.5f).newVelocity.y, gain, 1e-6);
    NEAR(roll(old, 0.6, 0, 0.5f).newVelocity.y, 0, 0);
    NEAR_VECTOR(roll(new, 0.03, 0, 0).newVelocity, 0, 0, 0, 0);

    // A slow ball is not at rest while it gains speed: 0.024 ft/s here.
    GolfRollResult gaining = roll(new, 0.28, 0.05f, 0.1f);
    NEAR(gaining.newVelocity.y, 0.05 + (0.28 - 0.2) * 0.96 * GRAVITY * 0.01, 1e-6);
    CHECK(!gaining.atRest && roll(old, 0.28, 0.05f, 0.1f).atRest);
    CHECK(roll(new, 0.1, 0.09f, 0.01f).atRest);
}

static GolfStatus note_time(void *first, GolfBallState *state, float dt, const GolfField *field) {
    (void)field;
    if (*(float *)first < 0) *(float *)first = state->currentTime;
    return golf_libgolf_integrate(state, dt);
}

static void stepping_in(uint32_t physics) {
    int is_new = physics == GOLF_PHYSICS_LIBGOLF_4_7;
    GolfWorld *world = new_world(physics);
    GolfSummary plain = simulate(world, CHIP);
    float first = -1;
    OK(golf_world_set_integrator(world, &(GolfIntegrator){&first, note_time, NULL}));
    NEAR(simulate(world, CHIP).totalTime, plain.totalTime, 1e-5);
    NEAR(first, is_new ? 0 : 0.01f, 0);

    // On this slope only 4.7.0 lets a still ball go.
    Plane steep = {golf_surface_default(), 0, -0.75f};
    GolfPhaseSetup setup = phase_setup(physics);
    GolfTerrain terrain = plane_terrain(&steep);
    GolfPhase phase = {.kind = GOLF_PHASE_ROLL};
    GolfBallState still = {.currentTime = 0};
    uint32_t ended;
    setup.terrain = &terrain;
    OK(golf_phase_step(&setup, &phase, &still, 0.01f));
    OK(golf_phase_has_ended(&setup, &phase, &still, &ended));
    CHECK(ended == !is_new);

    // A world rolls by its own version's law. A ball that barely moves is held by 4.7.0, and creeps in 4.6.1.
    GolfShot *shot;
    require(golf_shot_from_state(world, &(GolfBallState){.velocity = {0, 0.05f, 0}}, &shot));
    OK(golf_shot_advance(shot, 1));
    CHECK((length(state_of(shot).velocity) == 0) == is_new);
    CHECK(play_out(shot).end == GOLF_END_REST);
    golf_world_free(world);
}

static void small_pieces(void) {
    GolfBallState state = {{1, 2, 3}, {4, 5, 6}, {8, 0, -8}, 7, {9, 9, 9}};
    OK(golf_libgolf_integrate(&state, 0.5f));
    SAME_BITS(state, ((GolfBallState){{4, 4.5f, 5}, {8, 5, 2}, {8, 0, -8}, 7, {9, 9, 9}}));

    uint32_t rolls[3];
    OK(golf_libgolf_starts_rolling(&(GolfVec3){0, 50, -0.99f}, &UP, 0.1f, &rolls[0]));
    OK(golf_libgolf_starts_rolling(&(GolfVec3){0, 50, -1}, &UP, 0, &rolls[1]));
    OK(golf_libgolf_starts_rolling(&(GolfVec3){0, 50, 0}, &UP, 0.11f, &rolls[2]));
    CHECK(rolls[0] == 1 && rolls[1] == 0 && rolls[2] == 0);

    GolfGroundSurface ground = golf_surface_default();
    GolfAtmosphericData weather = golf_atmosphere_default();
    NEAR(ground.criticalAngle, 15 * PI / 180, 1e-7);
    SAME_BITS(ground, ((GolfGroundSurface){0, 0.4f, 0.5f, 0.2f, 0.8f, 0.75f, ground.criticalAngle}));
    SAME_BITS(weather, ((GolfAtmosphericData){59, 0, 0, 0, 0, 0, 29.92f}));
    CHECK(golf_version() == GOLF_API_VERSION);
}

int main(void) {
    simple_bounce();
    scales_of_a_direct_call();
    rolling_in_4_7();
    small_pieces();
    EACH_PHYSICS(physics) {
        for (uint32_t law = GOLF_BOUNCE_LIBGOLF; law <= GOLF_BOUNCE_TURF; law++)
            a_world_bounces_by_its_law(physics, law);
        time_limit(physics);
        scales_of_a_world(physics, GOLF_AERO_LIBGOLF);
        scales_of_a_world(physics, GOLF_AERO_FITTED);
        start_and_end_heights(physics);
        if (physics != GOLF_PHYSICS_REALISTIC) stepping_in(physics);
    }
    return finish();
}
