// A batch's bad rows, and the last error of each thread.

#include "spy.h"
#include <pthread.h>

enum { ROWS = 700 };

static GolfStatus refuse_hooks(void *user, const GolfBounceState *state, const GolfGroundSurface *surface,
                               GolfBounceResult *out) {
    (void)user;
    return state->velocity.x < -3 ? 55 : golf_resolve_bounce(GOLF_BOUNCE_SIMPLE, state, surface, out);
}

static void bad_rows(uint32_t physics, uint32_t threads) {
    static GolfLaunchData launches[ROWS];
    static GolfSummary rows[ROWS];
    static GolfStatus expected[ROWS];
    for (int i = 0; i < ROWS; i++) {
        launches[i] = CHIP;
        launches[i].ballSpeedMph += i * 0.01f;
        expected[i] = i < 333 || i % 3 ? GOLF_OK : i % 9 ? GOLF_ERROR_INVALID : GOLF_ERROR_CALLBACK;
        if (expected[i] == GOLF_ERROR_CALLBACK) launches[i].directionDeg = -40;
        if (expected[i] == GOLF_ERROR_INVALID) launches[i].ballSpeedMph = i % 2 ? NAN : 1e30f;
    }
    GolfWorld *world = new_world(physics);
    OK(golf_world_set_bounce_model(world, &(GolfBounceModel){NULL, refuse_hooks, NULL}));
    memset(rows, 0xff, sizeof rows);
    FAILS(golf_simulate_batch(world, launches, ROWS, rows, threads), GOLF_ERROR_CALLBACK,
          "is 55; expected success from the callback (row 333)");
    for (int i = 0; i < ROWS; i++) {
        GolfSummary alone =
            expected[i] == GOLF_OK ? simulate(world, launches[i]) : (GolfSummary){.status = expected[i]};
        SAME_BITS(rows[i], alone);
    }
    FAILS(golf_simulate_batch(world, launches + 337, ROWS - 337, rows, threads), GOLF_ERROR_INVALID,
          "ballSpeedMph is nan");
    CHECK(strstr(golf_last_error(), "(row 2)") != NULL);
    golf_world_free(world);
}

static void *fail_elsewhere(void *unused) {
    CHECK(strcmp(golf_last_error(), "") == 0);
    FAILS(golf_shot_advance(NULL, 1), GOLF_ERROR_NULL, "shot is null");
    return unused;
}

static void each_thread_has_its_own_line(void) {
    pthread_t thread;
    CHECK(strcmp(golf_last_error(), "") == 0);
    FAILS(golf_world_set_gravity(NULL, 1), GOLF_ERROR_NULL, "world");
    const char *line = golf_last_error();
    CHECK(pthread_create(&thread, NULL, fail_elsewhere, NULL) == 0 && pthread_join(thread, NULL) == 0);

    // Neither a success nor an answer above 0 is a failure.
    GolfWorld *world = new_world(GOLF_PHYSICS_REALISTIC);
    GolfShot *shot = new_shot(world, DRIVE);
    GolfEvent event;
    CHECK(golf_shot_next_event(shot, &event) == GOLF_NO_EVENT);
    golf_shot_free(shot);
    golf_world_free(world);
    CHECK(strcmp(line, "world is null") == 0 && strcmp(golf_last_error(), line) == 0);
}

int main(void) {
    each_thread_has_its_own_line();
    EACH_PHYSICS(physics) {
        for (uint32_t threads = 0; threads < 4; threads++) bad_rows(physics, threads);
    }
    return finish();
}
