#include <golf.h>

static int plays_a_drive(void) {
    GolfLaunchData drive = {.ballSpeedMph = 160, .launchAngleDeg = 11, .backspinRpm = 3000};
    GolfSummary shot;
    GolfWorld *world = NULL;
    int failed = golf_world_new(GOLF_PHYSICS_LIBGOLF_4_6, &world) || golf_simulate(world, &drive, &shot);
    golf_world_free(world);
    return !failed && shot.carryYd > 230 && shot.carryYd < 290;
}
