// Plays a shot at 60 frames a second, and reads its events as they happen.

#include <golf.h>
#include <stdio.h>
#include <stdlib.h>

static const char *const EVENT_NAMES[] = {
    [GOLF_EVENT_APEX] = "apex",       [GOLF_EVENT_BOUNCE] = "bounce",     [GOLF_EVENT_ROLL] = "roll",
    [GOLF_EVENT_TAKEOFF] = "takeoff", [GOLF_EVENT_MATERIAL] = "material", [GOLF_EVENT_OBSTACLE] = "obstacle",
    [GOLF_EVENT_LIP_OUT] = "lip out", [GOLF_EVENT_END] = "end",           [GOLF_EVENT_ENTER] = "enter",
    [GOLF_EVENT_LEAVE] = "leave",     [GOLF_EVENT_TWIG] = "twig",         [GOLF_EVENT_TELEPORT] = "teleport",
};

static void check(GolfStatus status) {
    if (status < 0) {
        fprintf(stderr, "%s\n", golf_last_error());
        exit(1);
    }
}

static void show(const char *what, float time, GolfVec3 at) {
    printf("%6.2f s  %-8s %7.1f %7.1f %7.1f ft\n", time, what, at.x, at.y, at.z);
}

int main(void) {
    GolfLaunchData iron = {.ballSpeedMph = 120, .launchAngleDeg = 16, .backspinRpm = 7000, .sidespinRpm = 500};
    GolfWorld *world;
    GolfShot *shot;
    check(golf_world_new(GOLF_PHYSICS_REALISTIC, &world));
    check(golf_shot_new(world, &iron, &shot));
    golf_world_free(world); // The shot keeps what it needs.

    GolfSummary summary = {.end = GOLF_END_NONE};
    for (int frame = 1; summary.end == GOLF_END_NONE; frame++) {
        check(golf_shot_advance_frame(shot, 1.0 / 60));

        GolfEvent event;
        while (golf_shot_next_event(shot, &event) == GOLF_OK) show(EVENT_NAMES[event.kind], event.time, event.position);

        // An engine would draw the ball here.
        GolfBallState ball;
        check(golf_shot_state(shot, &ball));
        check(golf_shot_summary(shot, &summary));
        if (frame % 60 == 0 && summary.end == GOLF_END_NONE) show("ball", ball.currentTime, ball.position);
    }
    printf("Carry %.1f yd, total %.1f yd\n", summary.carryYd, summary.totalYd);
    golf_shot_free(shot);
    return 0;
}
