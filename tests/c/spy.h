// Every kind of host table, behaving well until it is told to fail, and counting its calls and releases.

#ifndef SPY_H
#define SPY_H

#include "check.h"

typedef enum { BOUNCE, AERO, TERRAIN, ROLL, INTEGRATOR, COLLIDER, TABLES } Table;

typedef enum {
    RESOLVE_BOUNCE,
    ACCELERATION,
    TAU,
    HEIGHT,
    NORMAL,
    SURFACE,
    ROLL_STEP,
    INTEGRATOR_STEP,
    SWEEP,
    CALLBACKS
} Callback;

// `name` is how errors call it, and `floats` how many its answer has.
static const struct {
    Table table;
    const char *name;
    int floats;
} CALLBACK[CALLBACKS] = {
    {BOUNCE, "resolveBounce", 6}, {AERO, "computeAcceleration", 3}, {AERO, "computeSpinDecayTau", 1},
    {TERRAIN, "getHeight", 1},    {TERRAIN, "getNormal", 3},        {TERRAIN, "getSurface", 7},
    {ROLL, "roll model", 9},      {INTEGRATOR, "integrator", 13},   {COLLIDER, "sweep", 4},
};

typedef struct Spy {
    int calls[CALLBACKS], releases;
    // From this call on, counting from 1, `faulty` returns `status`. If that is GOLF_OK it answers with `value` as
    // float number `slot`. 0 is never.
    int firstFault;
    Callback faulty;
    GolfStatus status;
    int slot;
    float value;
    // Each may be null.
    void (*onCall)(struct Spy *), (*onRelease)(struct Spy *);
    GolfWorld *world;
    GolfShot *shot;
    GolfPlay *play;
} Spy;

static inline GolfStatus spy_reply(Spy *spy, Callback callback, void *floats) {
    int call = __atomic_add_fetch(&spy->calls[callback], 1, __ATOMIC_RELAXED);
    if (spy->releases > 0) CHECK(!"a call after release");
    if (spy->onCall) spy->onCall(spy);
    if (spy->firstFault == 0 || callback != spy->faulty || call < spy->firstFault) return GOLF_OK;
    if (spy->status == GOLF_OK) memcpy((char *)floats + spy->slot * sizeof(float), &spy->value, sizeof(float));
    return spy->status;
}

static inline void spy_release(void *user) {
    Spy *spy = user;
    spy->releases++;
    if (spy->onRelease) spy->onRelease(spy);
}

static inline GolfStatus spy_bounce(void *spy, const GolfBounceState *state, const GolfGroundSurface *surface,
                                    GolfBounceResult *out) {
    golf_resolve_bounce(GOLF_BOUNCE_SIMPLE, state, surface, out);
    return spy_reply(spy, RESOLVE_BOUNCE, out);
}

static inline GolfStatus spy_acceleration(void *spy, const GolfAerodynamicState *state, GolfVec3 *out) {
    golf_compute_acceleration(GOLF_AERO_FITTED, state, 1.1f, 1, out);
    return spy_reply(spy, ACCELERATION, out);
}

static inline GolfStatus spy_tau(void *spy, const GolfAerodynamicState *state, float *out) {
    (void)state;
    *out = 20;
    return spy_reply(spy, TAU, out);
}

static inline GolfStatus spy_height(void *spy, float x, float y, float *out) {
    (void)x, (void)y;
    *out = -1;
    return spy_reply(spy, HEIGHT, out);
}

static inline GolfStatus spy_normal(void *spy, float x, float y, GolfVec3 *out) {
    (void)x, (void)y;
    *out = UP;
    return spy_reply(spy, NORMAL, out);
}

static inline GolfStatus spy_surface(void *spy, float x, float y, GolfGroundSurface *out, uint32_t *material) {
    (void)x, (void)y;
    *out = golf_surface_default();
    out->frictionDynamic = 0.3f;
    *material = 3;
    return spy_reply(spy, SURFACE, out);
}

static inline GolfStatus spy_roll(void *spy, const GolfRollState *state, const GolfGroundSurface *surface,
                                  GolfRollResult *out) {
    GolfGroundSurface slower = *surface;
    slower.frictionDynamic = 0.25f;
    golf_libgolf_roll(GOLF_PHYSICS_LIBGOLF_4_6, state, &slower, out);
    return spy_reply(spy, ROLL_STEP, out);
}

static inline GolfStatus spy_integrate(void *spy, GolfBallState *state, float dt, const GolfField *field) {
    (void)field;
    state->velocity = add_scaled(state->velocity, state->acceleration, dt);
    state->position = add_scaled(state->position, state->velocity, dt);
    return spy_reply(spy, INTEGRATOR_STEP, state);
}

// A wall across the course, 20 ft downrange.
static inline GolfStatus spy_sweep(void *spy, const GolfVec3 *from, const GolfVec3 *to, float radius, GolfHit *out) {
    float before = 20 - radius - from->y, after = 20 - radius - to->y;
    if (before < 0 || after >= 0) return spy_reply(spy, SWEEP, &(float[4]){0});
    *out = (GolfHit){0x1122334455667788u, before / (before - after), {0, -1, 0}, 9};
    return spy_reply(spy, SWEEP, &out->fraction);
}

static inline int supports(uint32_t physics, Table table) {
    return table != (physics == GOLF_PHYSICS_REALISTIC ? INTEGRATOR : COLLIDER);
}

// Each table is a temporary, which the library must copy. The function `missing` is left null.
static inline GolfStatus set_spy_without(GolfWorld *world, Table table, Spy *spy, Callback missing) {
#define GIVE(callback, function) (missing == callback ? NULL : function)
    switch (table) {
    case BOUNCE:
        return golf_world_set_bounce_model(world,
                                           &(GolfBounceModel){spy, GIVE(RESOLVE_BOUNCE, spy_bounce), spy_release});
    case AERO:
        return golf_world_set_aero_model(
            world, &(GolfAerodynamicModel){spy, GIVE(ACCELERATION, spy_acceleration), GIVE(TAU, spy_tau), spy_release});
    case TERRAIN:
        return golf_world_set_terrain(world, &(GolfTerrain){spy, GIVE(HEIGHT, spy_height), GIVE(NORMAL, spy_normal),
                                                            GIVE(SURFACE, spy_surface), spy_release});
    case ROLL: return golf_world_set_roll_model(world, &(GolfRollModel){spy, GIVE(ROLL_STEP, spy_roll), spy_release});
    case INTEGRATOR:
        return golf_world_set_integrator(world,
                                         &(GolfIntegrator){spy, GIVE(INTEGRATOR_STEP, spy_integrate), spy_release});
    default: return golf_world_set_collider(world, &(GolfCollider){spy, GIVE(SWEEP, spy_sweep), spy_release});
    }
#undef GIVE
}

static inline GolfStatus set_spy(GolfWorld *world, Table table, Spy *spy) {
    return set_spy_without(world, table, spy, CALLBACKS);
}

static inline GolfWorld *spied_world(uint32_t physics, Table table, Spy *spy) {
    spy->world = new_world(physics);
    require(set_spy(spy->world, table, spy));
    return spy->world;
}

#endif
