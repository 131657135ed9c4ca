// Runs the recipes of docs/gameplay.md, which the test includes ahead of this file.
#undef NDEBUG
#include <assert.h>
#include <string.h>

enum { POND = 3 };
static const GolfLaunchData IRON = {.ballSpeedMph = 120, .launchAngleDeg = 16, .backspinRpm = 7000};

// Level, with samples 100 ft apart. A pond lies from y = 350 to 550, and out of bounds beyond x = 150.
static GolfWorld *new_course(void) {
    enum { SIDE = 9 };
    float level[SIDE * SIDE] = {0};
    uint8_t painted[SIDE * SIDE];
    for (int k = 0; k < SIDE * SIDE; k++) {
        painted[k] = k % SIDE >= 6 ? OUT_OF_BOUNDS : k / SIDE == 4 || k / SIDE == 5 ? POND : 0;
    }
    GolfWorld *course;
    GolfGroundSurface surface = golf_surface_default();
    GolfHeightMap map = {level, painted, SIDE, SIDE, GOLF_MAP_TRIANGLES, -400, 0, 100, 100};
    assert(golf_world_new(GOLF_PHYSICS_REALISTIC, &course) == GOLF_OK);
    assert(golf_world_set_height_map(course, &map) == GOLF_OK);
    assert(golf_world_set_material(course, POND, &surface, GOLF_MATERIAL_HAZARD) == GOLF_OK);
    return course;
}

static GolfSummary iron_toward(const GolfWorld *course, float directionDeg) {
    GolfLaunchData struck = IRON;
    GolfSummary summary;
    struck.directionDeg = directionDeg;
    assert(golf_simulate(course, &struck, &summary) == GOLF_OK);
    return summary;
}

static void a_shot_resumes_in_gusts(void) {
    GolfWorld *here = new_course(), *there = new_course();
    assert(golf_world_set_wind_profile(here, &(GolfWindProfile){.gustMph = 8}) == GOLF_OK);
    assert(golf_world_set_wind_profile(there, &(GolfWindProfile){.gustMph = 8}) == GOLF_OK);
    GolfShot *original = resume(here, &IRON, 500, 0);
    for (int frame = 0; frame < 256; frame++) assert(golf_shot_advance(original, 1.0 / 64) == GOLF_OK);
    GolfShot *resumed = resume(there, &IRON, 500, 4);
    GolfBallState states[2];
    assert(golf_shot_state(original, &states[0]) == GOLF_OK && golf_shot_state(resumed, &states[1]) == GOLF_OK);
    assert(memcmp(&states[0], &states[1], sizeof *states) == 0);
    assert(golf_shot_next_event(resumed, &(GolfEvent){0}) == GOLF_NO_EVENT);
    golf_shot_free(original), golf_shot_free(resumed), golf_world_free(here), golf_world_free(there);
}

int main(void) {
    a_shot_resumes_in_gusts();
    GolfWorld *course = new_course(), *range;
    GolfSummary wet = iron_toward(course, 0), pushed = iron_toward(course, 30), gone = iron_toward(course, 180);
    assert(wet.end == GOLF_END_HAZARD && !is_out_of_bounds(&wet) && is_out_of_bounds(&pushed) && is_out_of_bounds(&gone));

    GolfLie drop;
    assert(find_drop(course, wet.endPosition, (GolfVec3){0, 0, 0}, POND, &drop));
    assert(drop.position.y <= 350 && drop.position.y >= 347);

    assert(fabsf(offline_ft(&IRON, pushed.endPosition, 30)) < 0.1f);
    assert(fabsf(offline_ft(&IRON, pushed.endPosition, 0) - 3 * pushed.totalOfflineYd) < 0.1f);

    assert(golf_world_new(GOLF_PHYSICS_REALISTIC, &range) == GOLF_OK);
    assert(fabsf(plays_like_yd(course, range, IRON, 0, 300) - 100) < 0.2f);
    GolfLaunchData downhill = IRON;
    downhill.startZ = 30;
    assert(plays_like_yd(course, range, downhill, 0, 300) < 95);
    golf_world_free(course), golf_world_free(range);
    return 0;
}
