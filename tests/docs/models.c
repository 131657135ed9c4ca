// Runs the model of docs/custom-models.md, which the test includes ahead of this file.
#include "course.h"

static const GolfLaunchData SEVEN_IRON = {.ballSpeedMph = 120, .launchAngleDeg = 16, .backspinRpm = 7000};

static float run_yd(const GolfWorld *course, float startX) {
    GolfLaunchData struck = SEVEN_IRON;
    GolfSummary summary;
    struck.startX = startX, struck.startY = 130;
    OK(golf_simulate(course, &struck, &summary));
    assert(summary.end == GOLF_END_REST);
    return summary.totalYd - summary.carryYd;
}

// The page's snippet sets the model in `world`.
static void wet_runs_less_far(GolfWorld *dry) {
    OK(golf_world_clone(dry, &world));
    run_snippets();
    for (float x = -120; x < 0; x += 20) assert(run_yd(world, x) < run_yd(dry, x));
    golf_world_free(world), golf_world_free(dry);
}

int main(void) {
    const uint32_t turfs[] = {GOLF_SURFACE_FIRM_GREEN, GOLF_SURFACE_FAIRWAY, GOLF_SURFACE_FIRM_FAIRWAY};
    for (int turf = 0; turf < 3; turf++) {
        GolfWorld *course = new_course(), *range;
        set_surface(course, FAIRWAY, turfs[turf], 0);
        wet_runs_less_far(course);

        GolfGroundSurface surface;
        OK(golf_surface_preset(turfs[turf], &surface));
        OK(golf_world_new(GOLF_PHYSICS_REALISTIC, &range));
        OK(golf_world_set_ground(range, &surface));
        wet_runs_less_far(range);
    }
    return 0;
}
