// Plays 10,000 drives in one call, on every core, and prints their dispersion.

#include <golf.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { COUNT = 10000 };

static GolfLaunchData launches[COUNT];
static GolfSummary shots[COUNT];

static float around(float middle, float spread) {
    return middle + spread * (2.0f * (float)rand() / (float)RAND_MAX - 1);
}

int main(void) {
    for (int i = 0; i < COUNT; i++) {
        launches[i].ballSpeedMph = around(160, 5);
        launches[i].launchAngleDeg = around(11, 2);
        launches[i].directionDeg = around(0, 3);
        launches[i].backspinRpm = around(2700, 400);
        launches[i].sidespinRpm = around(0, 500);
    }

    GolfWorld *world = NULL;
    int failed =
        golf_world_new(GOLF_PHYSICS_REALISTIC, &world) || golf_simulate_batch(world, launches, COUNT, shots, 0);
    golf_world_free(world);
    if (failed) {
        fprintf(stderr, "%s\n", golf_last_error());
        return 1;
    }

    double total = 0;
    int onFairway = 0;
    for (int i = 0; i < COUNT; i++) {
        total += shots[i].totalYd;
        onFairway += fabsf(shots[i].totalOfflineYd) < 15;
    }
    printf("%d drives: %.1f yd on average, %.0f %% on a 30 yd fairway\n", COUNT, total / COUNT,
           100.0 * onFairway / COUNT);
    return 0;
}
