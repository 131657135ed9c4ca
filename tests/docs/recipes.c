// Runs the recipes of docs/gameplay.md, which the test includes ahead of this file.
#include "course.h"

static const GolfLaunchData IRON = {.ballSpeedMph = 112, .launchAngleDeg = 20, .backspinRpm = 7000};
static const GolfVec3 TEE = {0, 0, 0};
static const float RADIUS = 0.07f;

static GolfSummary simulate(const GolfWorld *course, GolfLaunchData struck) {
    GolfSummary summary;
    OK(golf_simulate(course, &struck, &summary));
    return summary;
}

static GolfSummary iron_toward(const GolfWorld *course, float directionDeg) {
    GolfLaunchData struck = IRON;
    struck.directionDeg = directionDeg;
    return simulate(course, struck);
}

static GolfLie lie_at(const GolfWorld *course, GolfVec3 ball) {
    GolfLie lie;
    OK(golf_world_probe(course, &(GolfVec3){ball.x, ball.y, ball.z + 0.01f}, &lie));
    return lie;
}

// They keep no results, but any call that failed would leave its error.
static void the_snippets_run(void) {
    world = new_course(), launch = IRON;
    OK(golf_world_set_cup(world, 4, 15));
    OK(golf_play_new(world, &play));
    run_snippets();
    assert(shot && golf_last_error()[0] == 0);
    golf_shot_free(shot), golf_play_free(play), golf_world_free(world);
}

static void a_shot_resumes_in_gusts(void) {
    GolfWorld *here = new_course(), *there = new_course();
    GolfShot *original = resume(here, &IRON, 500, 0);
    for (int frame = 0; frame < 256; frame++) OK(golf_shot_advance(original, 1.0 / 64));
    GolfShot *resumed = resume(there, &IRON, 500, 4);
    GolfBallState states[2];
    OK(golf_shot_state(original, &states[0]));
    OK(golf_shot_state(resumed, &states[1]));
    assert(memcmp(&states[0], &states[1], sizeof *states) == 0);
    assert(golf_shot_next_event(resumed, &(GolfEvent){0}) == GOLF_NO_EVENT);
    golf_shot_free(original), golf_shot_free(resumed), golf_world_free(here), golf_world_free(there);
}

static void out_of_bounds_and_offline(const GolfWorld *course) {
    GolfSummary wet = iron_toward(course, -10), pushed = iron_toward(course, 45), gone = iron_toward(course, 180);
    assert((int)OUT_OF_BOUNDS == BEYOND_STAKES && pushed.end == GOLF_END_REST);
    assert(wet.end == GOLF_END_HAZARD && !is_out_of_bounds(&wet) && is_out_of_bounds(&pushed) && is_out_of_bounds(&gone));

    GolfVec3 ball = pushed.endPosition;
    float bearing = atan2f(ball.x, ball.y), feet = hypotf(ball.x, ball.y);
    assert(fabsf(offline_ft(&IRON, ball, 30) - feet * sinf(bearing - 3.14159265f / 6)) < 0.01f);
    assert(fabsf(offline_ft(&IRON, ball, 0) - 3 * pushed.totalOfflineYd) < 0.01f);
}

static void a_drop_is_on_dry_ground_near_the_bank(const GolfWorld *course) {
    int in_pond = 0, in_lake = 0;
    for (float directionDeg = -18; directionDeg < 20; directionDeg += 0.25f) {
        GolfSummary lost = iron_toward(course, directionDeg);
        if (lost.end != GOLF_END_HAZARD) continue;
        in_pond += lost.endPosition.x < -10, in_lake += lost.endPosition.x > 10;
        GolfLie drop;
        assert(find_drop(course, lost.endPosition, TEE, &drop));
        GolfVec3 at = drop.position;
        assert(drop.object == 0 && drop.material != POND && at.z > WATER_LEVEL - RADIUS && at.y > 325 && at.y < 350);
        GolfSummary left = simulate(course, (GolfLaunchData){.startX = at.x, .startY = at.y, .startZ = drop.startZ});
        assert(left.end == GOLF_END_REST);
    }
    assert(in_pond > 30 && in_lake > 30);
}

static void the_advice_gets_the_ball_round(void) {
    GolfWorld *course = new_course();
    Bag bag;
    GolfAdvice advice;
    fill_bag(&bag);
    OK(golf_world_set_cup(course, -20, 0));
    GolfLie from = lie_at(course, (GolfVec3){-480, 940, 20});
    // A drive over the pond falls short of the green, and leaves a pitch and a putt.
    for (int strokes = 1;; strokes++) {
        uint32_t lie = from.material == GREEN ? GOLF_SURFACE_GREEN : GOLF_SURFACE_FAIRWAY;
        GolfStatus status = advise(course, &bag, &from, lie, -10, 10, &advice);
        assert(strokes <= 3 && status == (strokes == 1 ? GOLF_ERROR_UNREACHABLE : GOLF_OK));
        assert((advice.club == GOLF_CLUB_PUTTER) == (strokes == 3));
        GolfSummary summary = simulate(course, advice.launch);
        if (summary.end == GOLF_END_HOLED) break;
        assert(summary.end == GOLF_END_REST);
        from = lie_at(course, summary.endPosition);
    }
    golf_world_free(course);
}

static void a_shot_plays_longer_into_the_wind(void) {
    GolfWorld *course = new_course();
    Bag bag;
    fill_bag(&bag);
    // Across the pond, between two places at one height.
    GolfLie from = lie_at(course, (GolfVec3){-60, 118, 20});
    OK(golf_world_set_wind_profile(course, &(GolfWindProfile){0}));
    set_wind(course, 0, 0);
    assert(fabsf(plays_like_yd(course, &bag, &from, -60, 568) - 150) < 1);
    set_wind(course, 20, 180);
    assert(fabsf(plays_like_yd(course, &bag, &from, -60, 568) - 190) < 10);
    set_wind(course, 20, 0);
    assert(plays_like_yd(course, &bag, &from, -60, 568) < 140);
    assert(isnan(plays_like_yd(course, &bag, &from, 0, 5000)));
    golf_world_free(course);
}

static void either_form_of_a_monitors_spin_gives_the_same_slice(const GolfWorld *course) {
    GolfLaunchData by_axis = {.ballSpeedMph = 150, .launchAngleDeg = 12, .directionDeg = -10}, by_parts = by_axis;
    GolfLaunchData straight = by_axis;
    OK(set_monitor_spin(&by_axis, 2600, 22.61986f, 0, 0));
    OK(set_monitor_spin(&by_parts, 0, 0, 2400, 1000));
    OK(set_monitor_spin(&straight, 2600, 0, 2600, 0));
    GolfSummary one = simulate(course, by_axis), other = simulate(course, by_parts);
    assert(one.carryYd > 210 && fabsf(one.carryYd - other.carryYd) < 0.01f);
    assert(fabsf(one.carryOfflineYd - other.carryOfflineYd) < 0.01f);
    assert(other.carryOfflineYd > simulate(course, straight).carryOfflineYd + 20);
}

static void jobs_give_the_bits_of_single_shots(const GolfWorld *course) {
    enum { ROWS = 40 };
    GolfLaunchData launches[ROWS];
    GolfSummary results[ROWS];
    for (int row = 0; row < ROWS; row++) launches[row] = IRON, launches[row].directionDeg = 2 * row - 30;
    Work work = {course, launches, results};
    job(&work, 13, ROWS - 13), job(&work, 0, 13);
    for (int row = 0; row < ROWS; row++) {
        GolfSummary single = simulate(course, launches[row]);
        assert(memcmp(&single, &results[row], sizeof single) == 0);
    }
}

int main(void) {
    the_snippets_run();
    a_shot_resumes_in_gusts();
    the_advice_gets_the_ball_round();
    a_shot_plays_longer_into_the_wind();
    GolfWorld *course = new_course();
    out_of_bounds_and_offline(course);
    a_drop_is_on_dry_ground_near_the_bank(course);
    either_form_of_a_monitors_spin_gives_the_same_slice(course);
    jobs_give_the_bits_of_single_shots(course);
    golf_world_free(course);
    return 0;
}
