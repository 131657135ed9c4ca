// Drops a ball from 2 m onto rigid ground in a vacuum. Peak n should be e^2n times the first height.

#include <golf.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { PEAKS = 8 };
static const float RESTITUTION = 0.8f, DROP_METRES = 2, FEET_PER_METRE = 3.28084f;

static void check(GolfStatus status) {
    if (status < 0) {
        fprintf(stderr, "%s\n", golf_last_error());
        exit(1);
    }
}

// Fills `peaks`, in metres, for as long as the ball bounces.
static void drop(uint32_t physics, float peaks[PEAKS]) {
    GolfGroundSurface rigid = golf_surface_default();
    rigid.restitution = RESTITUTION;
    rigid.firmness = 1;
    GolfLaunchData release = {.startZ = DROP_METRES * FEET_PER_METRE};

    GolfWorld *world;
    GolfShot *shot;
    check(golf_world_new(physics, &world));
    check(golf_world_set_ground(world, &rigid));
    check(golf_world_set_aero_law(world, GOLF_AERO_NONE));
    check(golf_shot_new(world, &release, &shot));

    for (int count = 0, ended = 0; count < PEAKS && !ended;) {
        GolfEvent event;
        check(golf_shot_advance_frame(shot, 1.0 / 60));
        while (count < PEAKS && golf_shot_next_event(shot, &event) == GOLF_OK) {
            if (event.kind == GOLF_EVENT_APEX) peaks[count++] = event.position.z / FEET_PER_METRE;
            ended = event.kind == GOLF_EVENT_END;
        }
    }
    golf_shot_free(shot);
    golf_world_free(world);
}

int main(void) {
    float realistic[PEAKS] = {0}, libgolf[PEAKS] = {0};
    drop(GOLF_PHYSICS_REALISTIC, realistic);
    drop(GOLF_PHYSICS_LIBGOLF_4_6, libgolf);

    printf("peak  e^2n*h0  realistic  libgolf  (metres)\n");
    for (int n = 1; n <= PEAKS; n++) {
        printf("%4d  %7.5f  %9.5f  %7.5f\n", n, DROP_METRES * pow(RESTITUTION, 2 * n), realistic[n - 1],
               libgolf[n - 1]);
    }
    return 0;
}
