// Calls that are suspended in their callbacks, on fibers of one thread, may end in any order.

#define _XOPEN_SOURCE 700
#include "check.h"
#include <stdbool.h>
#include <ucontext.h>

enum { FIBERS = 3, STACK_BYTES = 1 << 20 };

static const GolfLaunchData IRON = {.ballSpeedMph = 120, .launchAngleDeg = 16, .backspinRpm = 4000};

static ucontext_t scheduler;
static struct Fiber {
    ucontext_t context;
    GolfWorld *world;
    GolfSummary summary;
    bool has_ended;
} fibers[FIBERS], *running;

static GolfStatus yield_and_bounce(void *user, const GolfBounceState *state, const GolfGroundSurface *surface,
                                   GolfBounceResult *out) {
    (void)user, (void)surface;
    if (running) swapcontext(&running->context, &scheduler);
    *out = (GolfBounceResult){.newVelocity = {0, 0.5f * state->velocity.y, -0.25f * state->velocity.z}};
    return GOLF_OK;
}

static void play(void) {
    OK(golf_simulate(running->world, &IRON, &running->summary));
    running->has_ended = true;
}

static void resume(struct Fiber *fiber) {
    running = fiber;
    swapcontext(&scheduler, &fiber->context);
    running = NULL;
}

// Leaves it suspended in its first bounce.
static void start(struct Fiber *fiber, GolfWorld *world) {
    *fiber = (struct Fiber){.world = world};
    getcontext(&fiber->context);
    fiber->context.uc_stack = (stack_t){.ss_sp = malloc(STACK_BYTES), .ss_size = STACK_BYTES};
    fiber->context.uc_link = &scheduler;
    makecontext(&fiber->context, play, 0);
    resume(fiber);
    CHECK(!fiber->has_ended);
}

// Its stack is spoilt afterwards, so that anything that still points into it goes wrong.
static void run_to_end(struct Fiber *fiber) {
    while (!fiber->has_ended) resume(fiber);
    memset(fiber->context.uc_stack.ss_sp, 0xa5, STACK_BYTES);
}

int main(void) {
    for (int first = 0; first < FIBERS && describe("fiber %d ends first", first); first++) {
        GolfWorld *shared = new_world(GOLF_PHYSICS_REALISTIC), *own;
        require(golf_world_set_bounce_model(shared, &(GolfBounceModel){.resolveBounce = yield_and_bounce}));
        require(golf_world_clone(shared, &own));
        GolfSummary expected = simulate(shared, IRON);
        for (int i = 0; i < FIBERS; i++) start(&fibers[i], i == 1 ? own : shared);

        for (int i = 0; i < FIBERS; i++) {
            run_to_end(&fibers[(first + i) % FIBERS]);
            // A world is busy for exactly as long as a call is using it.
            CHECK(golf_world_set_clock(own, 0) == (fibers[1].has_ended ? GOLF_OK : GOLF_ERROR_BUSY));
            CHECK(golf_world_set_clock(shared, 0) == (fibers[0].has_ended && fibers[2].has_ended ? GOLF_OK : GOLF_ERROR_BUSY));
        }
        for (int i = 0; i < FIBERS; i++) {
            SAME_BITS(fibers[i].summary, expected);
            free(fibers[i].context.uc_stack.ss_sp);
        }
        OK(golf_world_free(shared)), OK(golf_world_free(own));
    }
    return finish();
}
