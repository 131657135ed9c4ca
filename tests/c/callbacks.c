// A callback that fails, or answers with what is not finite, stops the call. And what callbacks are given.

#include "plane.h"
#include "spy.h"

static void fails_everywhere(uint32_t physics, Spy fault, const char *text) {
    Spy spy = fault;
    GolfWorld *world = spied_world(physics, CALLBACK[spy.faulty].table, &spy);
    GolfSummary summary = {.bounces = 777}, rows[5];
    FAILS(golf_simulate(world, &CHIP, &summary), GOLF_ERROR_CALLBACK, text);
    CHECK(summary.bounces == 777);
    if (spy.status != GOLF_OK) CHECK(spy.calls[spy.faulty] == 1);

    GolfLaunchData launches[] = {CHIP, CHIP, CHIP, CHIP, CHIP}, found = {.startZ = 777};
    FAILS(golf_simulate_batch(world, launches, COUNT(rows), rows, 1), GOLF_ERROR_CALLBACK, text);
    for (size_t i = 0; i < COUNT(rows); i++) SAME_BITS(rows[i], (GolfSummary){.status = GOLF_ERROR_CALLBACK});

    float miss = 777;
    FAILS(golf_aim(world, &CHIP, GOLF_AIM_REST, 0, 40, &found, &miss), GOLF_ERROR_CALLBACK, text);
    CHECK(found.startZ == 777 && miss == 777);

    GolfShot *shot = NULL;
    GolfStatus status = golf_shot_new(world, &CHIP, &shot);
    CHECK(status == GOLF_OK || (status == GOLF_ERROR_CALLBACK && shot == NULL));
    if (shot) FAILS(golf_shot_advance(shot, 100), GOLF_ERROR_CALLBACK, text);
    golf_shot_free(shot);
    golf_world_free(world);
    CHECK(spy.releases == 1);
}

static void every_fault(uint32_t physics, Callback callback) {
    const char *name = CALLBACK[callback].name;
    const GolfStatus statuses[] = {GOLF_ERROR_INVALID, GOLF_ERROR_INTERNAL, GOLF_NO_EVENT, GOLF_NO_GROUND, 99,
                                   INT32_MIN};
    for (size_t i = 0; i < COUNT(statuses); i++) {
        describe("physics %u, %s returns %d", physics, name, statuses[i]);
        if (callback == HEIGHT && statuses[i] == GOLF_NO_GROUND) continue;
        fails_everywhere(physics, (Spy){.firstFault = 1, .faulty = callback, .status = statuses[i]}, name);
    }
    const char *fields[] = {"height",   "restitution",   "frictionStatic", "frictionDynamic",
                            "firmness", "spinRetention", "criticalAngle"};
    const float values[] = {NAN, INFINITY, -INFINITY};
    for (int slot = 0; slot < CALLBACK[callback].floats; slot++) {
        for (size_t i = 0; i < COUNT(values); i++) {
            describe("physics %u, %s answers %g in slot %d", physics, name, values[i], slot);
            fails_everywhere(physics, (Spy){.firstFault = 1, .faulty = callback, .slot = slot, .value = values[i]},
                             callback == SURFACE ? fields[slot] : name);
        }
    }
}

static int drain(GolfShot *shot, GolfEvent *events) {
    int count = 0;
    while (golf_shot_next_event(shot, &events[count]) == GOLF_OK) count++;
    return count;
}

// Whichever call fails, the shot keeps its completed steps, and goes on to the same end and events.
static void a_shot_resumes(uint32_t physics, Callback callback) {
    static GolfEvent expected[257], events[257];
    Spy spy = {.faulty = callback, .status = -1};
    GolfWorld *world = spied_world(physics, CALLBACK[callback].table, &spy);
    GolfShot *start = new_shot(world, CHIP), *shot;
    require(golf_shot_clone(start, &shot));
    spy.calls[callback] = 0;
    OK(golf_shot_advance(shot, 100));
    int calls = spy.calls[callback], count = drain(shot, expected);
    GolfSummary whole = play_out(shot);

    float reached = 0;
    for (int failing = 1; failing <= calls; failing += calls - failing < 20 ? 1 : 1 + calls / 40) {
        describe("physics %u, %s fails at call %d of %d", physics, CALLBACK[callback].name, failing, calls);
        require(golf_shot_clone(start, &shot));
        spy.calls[callback] = 0;
        spy.firstFault = failing;
        FAILS(golf_shot_advance(shot, 100), GOLF_ERROR_CALLBACK, CALLBACK[callback].name);
        CHECK(state_of(shot).currentTime >= reached && summary_of(shot).end == GOLF_END_NONE);
        reached = state_of(shot).currentTime;
        int kept = drain(shot, events), due = 0;
        while (due < count && expected[due].time < reached) due++;
        CHECK(kept >= due);

        spy.firstFault = 0;
        OK(golf_shot_advance(shot, 100));
        CHECK(kept + drain(shot, events + kept) == count && memcmp(events, expected, count * sizeof *events) == 0);
        GolfSummary resumed = play_out(shot);
        SAME_BITS(resumed, whole);
    }
    CHECK(reached > 0);
    golf_shot_free(start);
    golf_world_free(world);
}

static GolfStatus silent_bounce(void *user, const GolfBounceState *state, const GolfGroundSurface *surface,
                                GolfBounceResult *out) {
    (void)user, (void)state, (void)surface, (void)out;
    return GOLF_OK;
}

static GolfStatus material_256(void *user, float x, float y, GolfGroundSurface *out, uint32_t *material) {
    CHECK(*material == 0);
    *material = 256;
    return plane_surface(user, x, y, out, material);
}

static void unusable_answers(uint32_t physics) {
    GolfWorld *world = new_world(physics);
    GolfSummary summary;
    OK(golf_world_set_bounce_model(world, &(GolfBounceModel){NULL, silent_bounce, NULL}));
    FAILS(golf_simulate(world, &CHIP, &summary), GOLF_ERROR_CALLBACK, "newVelocity");
    Plane plane = {golf_surface_default(), 0, 0};
    OK(golf_world_set_terrain(world, &(GolfTerrain){&plane, plane_height, plane_normal, material_256, NULL}));
    FAILS(golf_simulate(world, &CHIP, &summary), GOLF_ERROR_CALLBACK, "material is 256");
    golf_world_free(world);
    if (physics != GOLF_PHYSICS_REALISTIC) return;
    fails_everywhere(physics, (Spy){.firstFault = 1, .faulty = SURFACE, .slot = 1, .value = 1.5f},
                     "restitution is 1.5");
    fails_everywhere(physics, (Spy){.firstFault = 1, .faulty = SWEEP, .slot = 0, .value = -0.5f}, "fraction");
    fails_everywhere(physics, (Spy){.firstFault = 1, .faulty = SWEEP, .slot = 2, .value = 0}, "normal");
}

static GolfStatus look_at_terrain(void *user, const GolfRollState *state, const GolfGroundSurface *surface,
                                  GolfRollResult *out) {
    const Plane *plane = user;
    const GolfTerrain *terrain = state->terrain;
    GolfGroundSurface found;
    GolfVec3 normal;
    uint32_t material = 7;
    float height;
    OK(terrain->getHeight(terrain->user, 10, 20, &height));
    OK(terrain->getNormal(terrain->user, 10, 20, &normal));
    OK(terrain->getSurface(terrain->user, 10, 20, &found, &material));
    NEAR(height, -2 + 20 * plane->slopeY, 1e-5);
    NEAR(normal.y / normal.z, -plane->slopeY, 1e-6);
    NEAR(distance(normal, state->surfaceNormal), 0, 1e-6);
    NEAR(state->position.z, -2 + state->position.y * plane->slopeY, 0.11);
    NEAR(state->ballRadius, RADIUS, 1e-7);
    CHECK(material == 0 && found.restitution == 0.25f && surface->restitution == 0.25f && state->dt == 0.02f);
    FAILS(terrain->getHeight(terrain->user, 0, 0, NULL), GOLF_ERROR_NULL, "out is null");
    *out = (GolfRollResult){state->position, {0, 0, 0}, {0, 0, 0}, 5};
    return GOLF_OK;
}

static void a_roll_model_sees_any_terrain(uint32_t physics) {
    for (int kind = 0; kind < 3; kind++) {
        Plane plane = {{-2, 0.25f, 0.5f, 0.2f, 0.8f, 0.75f, 0.2f}, 0, kind == 0 ? 0 : 0.01f};
        const float heights[] = {-3, -3, -1, -1};
        GolfWorld *world = new_world(physics);
        OK(golf_world_set_time_step(world, 0.02f));
        OK(golf_world_set_ground(world, &plane.surface));
        OK(golf_world_set_material(world, 0, &plane.surface, 0));
        if (kind == 1) set_plane(world, &plane);
        if (kind == 2)
            OK(golf_world_set_height_map(
                world, &(GolfHeightMap){heights, NULL, 2, 2, GOLF_MAP_TRIANGLES, -100, -100, 200, 200}));
        OK(golf_world_set_roll_model(world, &(GolfRollModel){&plane, look_at_terrain, NULL}));
        int before = checks;
        CHECK(simulate(world, CHIP).end == GOLF_END_REST);
        CHECK(checks > before + 10);
        golf_world_free(world);
    }
}

static GolfStatus note_air(void *last, const GolfAerodynamicState *state, GolfVec3 *out) {
    *(GolfAerodynamicState *)last = *state;
    *out = (GolfVec3){0, 0, 0};
    return GOLF_OK;
}

static GolfStatus lasting_spin(void *user, const GolfAerodynamicState *state, float *out) {
    (void)user, (void)state;
    *out = FLT_MAX;
    return GOLF_OK;
}

static void an_aerodynamic_model_sees_the_air(uint32_t physics) {
    GolfWorld *world = new_world(physics);
    GolfAtmosphericData weather = {68, 3000, 15, 90, 0, 40, 30};
    GolfAerodynamicState seen;
    GolfAir air;
    GolfShot *shot;
    OK(golf_compute_air(&weather, &(GolfBallProperties){1.62f, 5.277f}, &air));
    OK(golf_world_set_atmosphere(world, &weather));
    OK(golf_world_set_aero_model(world, &(GolfAerodynamicModel){&seen, note_air, lasting_spin, NULL}));
    require(golf_shot_from_state(world, &(GolfBallState){{500, 600, 700}, {10, 0, 0}, UP, 50, {1, 2, 3}}, &shot));
    OK(golf_shot_advance(shot, 1));

    double time = seen.currentTime - 50;
    CHECK(time > 0.9 && time < 120);
    NEAR_VECTOR(seen.position, 500 + 10 * time, 600, 700 - GRAVITY * time * time / 2, 0.02);
    NEAR_VECTOR(seen.velocity, 10, 0, -GRAVITY * time, 0.01);
    NEAR_VECTOR(seen.spinVector, 1, 2, 3, 1e-5);
    NEAR_VECTOR(seen.windVelocity, 22, 0, 0, 1e-5);
    NEAR(seen.tempKelvin, 293.15, 1e-3);
    NEAR(seen.pressureMmHg, 762, 1e-3);
    CHECK(seen.relHumidity == 40 && seen.ballRadius == air.ballRadius && seen.c0 == air.c0 && seen.re100 == air.re100);
    CHECK(seen.airDensityKgPerM3 == air.densityKgPerM3 && seen.airViscosity == air.viscosity);
    golf_shot_free(shot);
    golf_world_free(world);
}

static GolfStatus ignore_the_field(void *spy, GolfBallState *state, float dt, const GolfField *field) {
    GolfVec3 acceleration;
    ((Spy *)spy)->firstFault = 1;
    CHECK(field->sample(field->context, &(GolfIntegratorState){UP, UP, 0}, &acceleration) < 0);
    ((Spy *)spy)->firstFault = 0;
    return golf_libgolf_integrate(state, dt);
}

static void an_integrator_cannot_hide_a_failure(uint32_t physics) {
    Spy spy = {.faulty = ACCELERATION, .status = -1};
    GolfWorld *world = spied_world(physics, AERO, &spy);
    GolfSummary summary;
    OK(golf_world_set_integrator(world, &(GolfIntegrator){&spy, ignore_the_field, NULL}));
    FAILS(golf_simulate(world, &CHIP, &summary), GOLF_ERROR_CALLBACK, "computeAcceleration");
    golf_world_free(world);
}

static void phases_keep_their_completed_steps(uint32_t physics) {
    Spy spy = {.firstFault = 8, .faulty = INTEGRATOR_STEP, .status = -1};
    GolfPhaseSetup setup = phase_setup(physics);
    setup.integrator = &(GolfIntegrator){&spy, spy_integrate, spy_release};
    GolfPhase phase = {.kind = GOLF_PHASE_AERIAL};
    GolfBallState state;
    OK(golf_launch_state(&CHIP, &state));
    OK(golf_phase_initialize(&setup, &phase, &state));
    FAILS(golf_phase_run(&setup, &phase, &state, 0.01f, 100), GOLF_ERROR_CALLBACK, "integrator");
    CHECK(phase.steps == 7);
    NEAR(state.currentTime, 0.07, 1e-6);

    GolfBallState before = state;
    FAILS(golf_phase_step(&setup, &phase, &state, 0.01f), GOLF_ERROR_CALLBACK, "integrator");
    SAME_BITS(state, before);
    spy = (Spy){.firstFault = 1, .faulty = HEIGHT, .status = GOLF_NO_GROUND};
    setup.terrain = &(GolfTerrain){&spy, spy_height, spy_normal, spy_surface, spy_release};
    CHECK(golf_phase_run(&setup, &phase, &state, 0.01f, 100) == GOLF_NO_GROUND);
    SAME_BITS(state, before);
    CHECK(spy.releases == 0);
}

int main(void) {
    EACH_PHYSICS(physics) {
        unusable_answers(physics);
        a_roll_model_sees_any_terrain(physics);
        an_aerodynamic_model_sees_the_air(physics);
        if (physics != GOLF_PHYSICS_REALISTIC) {
            an_integrator_cannot_hide_a_failure(physics);
            phases_keep_their_completed_steps(physics);
        }
        for (Callback callback = 0; callback < CALLBACKS; callback++) {
            if (!supports(physics, CALLBACK[callback].table)) continue;
            every_fault(physics, callback);
            a_shot_resumes(physics, callback);
        }
    }
    return finish();
}
