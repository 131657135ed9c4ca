// A null pointer or an unknown constant, in any place, gets an error that names it and changes nothing.

#include "refusals.h"
#include "spy.h"

static struct {
    GolfWorld *world;
    GolfShot *shot;
    GolfSummary summary;
    GolfLaunchData launch;
    GolfBallState state;
    GolfEvent event;
    GolfGroundSurface surface;
    GolfBounceResult bounce;
    GolfRollResult roll;
    GolfAir air;
    GolfPhase phase;
    GolfVec3 vector;
    float number;
    uint32_t flag;
} out, untouched;

static const float HEIGHTS[4] = {0};
static const GolfHeightMap MAP = {HEIGHTS, NULL, 2, 2, GOLF_MAP_SMOOTH, 0, 0, 1, 1};
static const GolfBallProperties BALL = {1.62f, 5.277f};
static const GolfBallState STATE = {.position = {0, 0, 3}};
static const GolfBounceState BOUNCING = {.ballRadius = 0.07f};
static const GolfAerodynamicState FLYING = {.ballRadius = 0.07f};
static const GolfRollState ROLLING = {.dt = 0.01f};
static GolfGroundSurface ground;
static GolfAtmosphericData weather;

static void null_world(uint32_t physics) {
    NULL_IS("world", golf_world_set_atmosphere(NULL, &weather));
    NULL_IS("world", golf_world_set_ball(NULL, &BALL));
    NULL_IS("world", golf_world_set_gravity(NULL, 32));
    NULL_IS("world", golf_world_set_time_step(NULL, 0.01f));
    NULL_IS("world", golf_world_set_ground(NULL, &ground));
    NULL_IS("world", golf_world_set_terrain_bounds(NULL, 1, 1));
    NULL_IS("world", golf_world_set_bounce_law(NULL, 0));
    NULL_IS("world", golf_world_set_aero_law(NULL, 0));
    NULL_IS("world", golf_world_set_aero_scales(NULL, 1, 1, 1));
    NULL_IS("world", golf_world_set_height_map(NULL, &MAP));
    NULL_IS("world", golf_world_set_material(NULL, 0, &ground, 0));
    NULL_IS("world", golf_world_set_cup(NULL, 0, 0));
    NULL_IS("world", golf_simulate(NULL, &DRIVE, &out.summary));
    NULL_IS("world", golf_simulate_batch(NULL, &DRIVE, 1, &out.summary, 1));
    NULL_IS("world", golf_shot_new(NULL, &DRIVE, &out.shot));
    NULL_IS("world", golf_shot_from_state(NULL, &STATE, &out.shot));
    NULL_IS("world", golf_aim(NULL, &DRIVE, GOLF_AIM_LAND, 0, 300, &out.launch, &out.number));
    NULL_IS("out", golf_world_new(physics, NULL));
    Spy spy = {0};
    for (Table table = 0; table < TABLES; table++) NULL_IS("world", set_spy(NULL, table, &spy));
    CHECK(spy.releases == 0);
    OK(golf_world_free(NULL));
}

static void null_beside_a_world(uint32_t physics, GolfWorld *world) {
    GolfHeightMap empty = MAP;
    empty.heights = NULL;
    NULL_IS("atmosphere", golf_world_set_atmosphere(world, NULL));
    NULL_IS("ball", golf_world_set_ball(world, NULL));
    NULL_IS("surface", golf_world_set_ground(world, NULL));
    NULL_IS("terrain", golf_world_set_terrain(world, NULL));
    NULL_IS("model", golf_world_set_bounce_model(world, NULL));
    NULL_IS("model", golf_world_set_aero_model(world, NULL));
    NULL_IS("model", golf_world_set_roll_model(world, NULL));
    NULL_IS("integrator", golf_world_set_integrator(world, NULL));
    NULL_IS("collider", golf_world_set_collider(world, NULL));
    NULL_IS("map", golf_world_set_height_map(world, NULL));
    NULL_IS("heights", golf_world_set_height_map(world, &empty));
    NULL_IS("surface", golf_world_set_material(world, 0, NULL, 0));
    NULL_IS("launch", golf_simulate(world, NULL, &out.summary));
    NULL_IS("out", golf_simulate(world, &DRIVE, NULL));
    NULL_IS("launches", golf_simulate_batch(world, NULL, 1, &out.summary, 1));
    NULL_IS("out", golf_simulate_batch(world, &DRIVE, 1, NULL, 1));
    NULL_IS("launch", golf_shot_new(world, NULL, &out.shot));
    NULL_IS("out", golf_shot_new(world, &DRIVE, NULL));
    NULL_IS("state", golf_shot_from_state(world, NULL, &out.shot));
    NULL_IS("out", golf_shot_from_state(world, &STATE, NULL));
    NULL_IS("guess", golf_aim(world, NULL, GOLF_AIM_LAND, 0, 300, &out.launch, &out.number));
    NULL_IS("out", golf_aim(world, &DRIVE, GOLF_AIM_LAND, 0, 300, NULL, &out.number));
    NULL_IS("missFt", golf_aim(world, &DRIVE, GOLF_AIM_LAND, 0, 300, &out.launch, NULL));
    OK(golf_simulate_batch(world, NULL, 0, NULL, 0));
    REFUSED(golf_simulate_batch(world, &DRIVE, SIZE_MAX, &out.summary, 1), GOLF_ERROR_INVALID, "count is");

    Spy spy = {0};
    for (Callback missing = 0; missing < CALLBACKS; missing++) {
        Table table = CALLBACK[missing].table;
        const char *name = table == ROLL || table == INTEGRATOR ? "step" : CALLBACK[missing].name;
        if (supports(physics, table)) REFUSED(set_spy_without(world, table, &spy, missing), GOLF_ERROR_NULL, name);
    }
    if (physics == GOLF_PHYSICS_REALISTIC) {
        REFUSED(set_spy(world, INTEGRATOR, &spy), GOLF_ERROR_UNSUPPORTED, "integrator");
    } else {
        REFUSED(set_spy(world, COLLIDER, &spy), GOLF_ERROR_UNSUPPORTED, "collider");
        REFUSED(golf_world_set_cup(world, 0, 10), GOLF_ERROR_UNSUPPORTED, "cup");
    }
    CHECK(spy.releases == 0);
}

static void null_with_shots(const GolfWorld *world) {
    NULL_IS("shot", golf_shot_clone(NULL, &out.shot));
    NULL_IS("shot", golf_shot_advance(NULL, 1));
    NULL_IS("shot", golf_shot_advance_frame(NULL, 1));
    NULL_IS("shot", golf_shot_state(NULL, &out.state));
    NULL_IS("shot", golf_shot_summary(NULL, &out.summary));
    NULL_IS("shot", golf_shot_next_event(NULL, &out.event));
    OK(golf_shot_free(NULL));

    GolfShot *shot = new_shot(world, DRIVE);
    GolfEvent first;
    OK(golf_shot_advance(shot, 5));
    NULL_IS("out", golf_shot_clone(shot, NULL));
    NULL_IS("out", golf_shot_state(shot, NULL));
    NULL_IS("out", golf_shot_summary(shot, NULL));
    NULL_IS("out", golf_shot_next_event(shot, NULL));
    if (OK(golf_shot_next_event(shot, &first))) CHECK(first.sequence == 0);
    golf_shot_free(shot);
}

static void null_with_laws(void) {
    NULL_IS("out", golf_surface_preset(GOLF_SURFACE_GREEN, NULL));
    NULL_IS("surface", golf_surface_set_stimp(NULL, 10));
    NULL_IS("vector", golf_frame_to_host(0, 0, NULL, &out.vector));
    NULL_IS("out", golf_frame_to_host(0, 0, &UP, NULL));
    NULL_IS("vector", golf_frame_from_host(0, 0, NULL, &out.vector));
    NULL_IS("out", golf_frame_from_host(0, 0, &UP, NULL));
    NULL_IS("state", golf_resolve_bounce(0, NULL, &ground, &out.bounce));
    NULL_IS("surface", golf_resolve_bounce(0, &BOUNCING, NULL, &out.bounce));
    NULL_IS("out", golf_resolve_bounce(0, &BOUNCING, &ground, NULL));
    NULL_IS("state", golf_compute_acceleration(0, NULL, 1, 1, &out.vector));
    NULL_IS("out", golf_compute_acceleration(0, &FLYING, 1, 1, NULL));
    NULL_IS("state", golf_compute_spin_decay_tau(0, NULL, 1, &out.number));
    NULL_IS("out", golf_compute_spin_decay_tau(0, &FLYING, 1, NULL));
    NULL_IS("state", golf_libgolf_roll(0, NULL, &ground, &out.roll));
    NULL_IS("surface", golf_libgolf_roll(0, &ROLLING, NULL, &out.roll));
    NULL_IS("out", golf_libgolf_roll(0, &ROLLING, &ground, NULL));
    NULL_IS("state", golf_libgolf_integrate(NULL, 0.01f));
    NULL_IS("velocity", golf_libgolf_starts_rolling(NULL, &UP, 0, &out.flag));
    NULL_IS("normal", golf_libgolf_starts_rolling(&UP, NULL, 0, &out.flag));
    NULL_IS("out", golf_libgolf_starts_rolling(&UP, &UP, 0, NULL));
    NULL_IS("atmosphere", golf_compute_air(NULL, &BALL, &out.air));
    NULL_IS("ball", golf_compute_air(&weather, NULL, &out.air));
    NULL_IS("out", golf_compute_air(&weather, &BALL, NULL));
    NULL_IS("launch", golf_launch_state(NULL, &out.state));
    NULL_IS("out", golf_launch_state(&DRIVE, NULL));
}

static void phases_refuse(const GolfPhaseSetup *setup, GolfPhase *phase, GolfBallState *state, GolfStatus status,
                          const char *text) {
    REFUSED(golf_phase_initialize(setup, phase, state), status, text);
    REFUSED(golf_phase_step(setup, phase, state, 0.01f), status, text);
    REFUSED(golf_phase_has_ended(setup, phase, state, &out.flag), status, text);
    REFUSED(golf_phase_run(setup, phase, state, 0.01f, 1), status, text);
    GolfBallState before;
    REFUSED(golf_phase_record(setup, phase, state, 0.01f, 1, &before), status, text);
    REFUSED(golf_phase_record(setup, phase, state, 0.01f, 1, NULL), GOLF_ERROR_NULL, "trajectory");
}

static void with_phases(void) {
    GolfPhaseSetup setup = phase_setup(GOLF_PHYSICS_LIBGOLF_4_6);
    GolfPhase phase = {.kind = GOLF_PHASE_AERIAL};
    phases_refuse(NULL, &phase, &out.state, GOLF_ERROR_NULL, "setup is null");
    phases_refuse(&setup, NULL, &out.state, GOLF_ERROR_NULL, "phase is null");
    phases_refuse(&setup, &phase, NULL, GOLF_ERROR_NULL, "state is null");
    NULL_IS("out", golf_phase_has_ended(&setup, &phase, &STATE, NULL));
    phases_refuse(&setup, &(GolfPhase){.kind = 4}, &out.state, GOLF_ERROR_INVALID, "kind is 4;");
    setup.physics = GOLF_PHYSICS_REALISTIC;
    phases_refuse(&setup, &phase, &out.state, GOLF_ERROR_INVALID, "physics is 2;");
    setup.physics = GOLF_PHYSICS_LIBGOLF_4_7;
    setup.bounce = &(GolfBounceModel){0};
    phases_refuse(&setup, &phase, &out.state, GOLF_ERROR_NULL, "resolveBounce is null");
}

// `call` uses `bad`, which is the first value past the constants, and then two far ones.
#define UNKNOWN(name, first, call) \
    for (int attempt = 0; attempt < 3; attempt++) { \
        uint32_t bad = (uint32_t[]){first, 0x10000, UINT32_MAX}[attempt]; \
        char text[64]; \
        snprintf(text, sizeof text, "%s is %lu; expected", name, (unsigned long)bad); \
        REFUSED(call, GOLF_ERROR_INVALID, text); \
    }

static void unknown_constants(GolfWorld *world) {
    UNKNOWN("physics", 3, golf_world_new(bad, &out.world));
    UNKNOWN("law", 3, golf_world_set_bounce_law(world, bad));
    UNKNOWN("law", 4, golf_world_set_aero_law(world, bad));
    UNKNOWN("interpolation", 3,
            golf_world_set_height_map(world, &(GolfHeightMap){HEIGHTS, NULL, 2, 2, bad, 0, 0, 1, 1}));
    UNKNOWN("material", 256, golf_world_set_material(world, bad, &ground, GOLF_MATERIAL_HAZARD));
    UNKNOWN("flags", 2, golf_world_set_material(world, 0, &ground, bad));
    UNKNOWN("goal", 3, golf_aim(world, &DRIVE, bad, 0, 300, &out.launch, &out.number));
    UNKNOWN("frame", 3, golf_frame_to_host(bad, 0, &UP, &out.vector));
    UNKNOWN("kind", 3, golf_frame_to_host(0, bad, &UP, &out.vector));
    UNKNOWN("frame", 3, golf_frame_from_host(bad, 0, &UP, &out.vector));
    UNKNOWN("kind", 3, golf_frame_from_host(0, bad, &UP, &out.vector));
    UNKNOWN("preset", 15, golf_surface_preset(bad, &out.surface));
    UNKNOWN("law", 3, golf_resolve_bounce(bad, &BOUNCING, &ground, &out.bounce));
    UNKNOWN("law", 4, golf_compute_acceleration(bad, &FLYING, 1, 1, &out.vector));
    UNKNOWN("law", 4, golf_compute_spin_decay_tau(bad, &FLYING, 1, &out.number));
    UNKNOWN("physics", 2, golf_libgolf_roll(bad, &ROLLING, &ground, &out.roll));
}

int main(void) {
    memset(&out, 0x3c, sizeof out);
    memset(&untouched, 0x3c, sizeof untouched);
    ground = golf_surface_default();
    weather = golf_atmosphere_default();
    null_with_laws();
    with_phases();
    EACH_PHYSICS(physics) {
        GolfWorld *world = new_world(physics);
        GolfSummary before = simulate(world, DRIVE);
        null_world(physics);
        null_beside_a_world(physics, world);
        null_with_shots(world);
        unknown_constants(world);
        GolfSummary after = simulate(world, DRIVE);
        SAME_BITS(before, after);
        golf_world_free(world);
    }
    return finish();
}
