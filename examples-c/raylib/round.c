#include "round.h"

#include <string.h>

static const double PAUSE_SECONDS = 1;

// A club sets the launch angle and the spin; the speed is only where the caddie starts to search.
static const GolfLaunchData IRON = {.ballSpeedMph = 110, .launchAngleDeg = 12, .backspinRpm = 4500};
static const GolfLaunchData WEDGE = {.ballSpeedMph = 35, .launchAngleDeg = 42, .backspinRpm = 4000};
static const GolfLaunchData PUTTER = {.ballSpeedMph = 5};

static GolfLaunchData aim(const Round *round, GolfLaunchData club, uint32_t goal, Vector2 target) {
    club.startX = round->ball.x;
    club.startY = round->ball.y;
    GolfLaunchData launch;
    float miss;
    GolfAimOptions options = {goal, target.x, target.y, .maxSpeedMph = 130, .pastCupFt = 1.5f};
    GolfStatus status = golf_aim_with(round->world, &club, &options, &launch, &miss);
    // Out of reach, `launch` is still the best attempt.
    if (status != GOLF_ERROR_UNREACHABLE) must(status);
    return launch;
}

void round_begin(Round *round) {
    memset(round, 0, sizeof *round);
    round->world = course_new_world();
    round->ball.z = course_height(0, 0);
    round->lie = FAIRWAY;
    round->wait = PAUSE_SECONDS;
    // Aimed before the trees are planted, the tee shot goes straight for the flag and finds one in its way.
    round->tee_shot = aim(round, IRON, GOLF_AIM_LAND, CUP);
    trees_plant(round->trees, round->world);
}

static void record_pose(Round *round, Stroke *stroke) {
    GolfBallState state;
    GolfQuat orientation;
    must(golf_shot_state(round->shot, &state));
    must(golf_shot_orientation(round->shot, &orientation));
    round->ball = state.position;
    if (stroke->point_count < MOST_POINTS) stroke->path[stroke->point_count++] = (Pose){state.position, orientation};
}

static void strike(Round *round) {
    Stroke *stroke = &round->strokes[round->stroke_count++];
    if (round->stroke_count == 1) {
        stroke->club = "Iron";
        stroke->launch = round->tee_shot;
    } else if (round->lie == PUTTING_GREEN) {
        stroke->club = "Putt";
        stroke->launch = aim(round, PUTTER, GOLF_AIM_HOLE, CUP);
    } else {
        stroke->club = "Wedge";
        stroke->launch = aim(round, WEDGE, GOLF_AIM_REST, GREEN_MIDDLE);
    }
    must(golf_shot_new(round->world, &stroke->launch, &round->shot));
    record_pose(round, stroke);
}

static void finish(Round *round, const Stroke *stroke) {
    printf("%d  %s\n", round->stroke_count, stroke_describe(stroke));
    must(golf_shot_free(round->shot));
    round->shot = NULL;
    round->wait = PAUSE_SECONDS;
    round->holed = stroke->summary.end == GOLF_END_HOLED;
    if (round->holed || stroke->summary.end == GOLF_END_REST) {
        round->lie = stroke->summary.endMaterial;
    } else {
        // In the water or off the map: play again from the same spot.
        round->penalties++;
        round->ball = stroke->path[0].position;
    }
}

void round_update(Round *round, double seconds) {
    if (!round->shot) {
        round->wait -= seconds;
        if (round->wait <= 0 && !round_is_over(round)) strike(round);
        return;
    }
    Stroke *stroke = &round->strokes[round->stroke_count - 1];
    must(golf_shot_advance_frame(round->shot, seconds));

    GolfEvent event;
    while (golf_shot_next_event(round->shot, &event) == GOLF_OK) {
        round->tree_hits += event.kind == GOLF_EVENT_TWIG;
        if (stroke->event_count < MOST_EVENTS) stroke->events[stroke->event_count++] = event;
    }
    record_pose(round, stroke);
    must(golf_shot_summary(round->shot, &stroke->summary));
    if (stroke->summary.end != GOLF_END_NONE) finish(round, stroke);
}

bool round_is_over(const Round *round) { return !round->shot && (round->holed || round->stroke_count == MOST_STROKES); }

void round_free(Round *round) {
    must(golf_shot_free(round->shot));
    must(golf_world_free(round->world));
}

const char *stroke_describe(const Stroke *stroke) {
    const GolfSummary *summary = &stroke->summary;
    const char *outcome = TextFormat(" to the %s", MATERIAL_NAMES[summary->endMaterial]);
    if (summary->end == GOLF_END_NONE) outcome = "";
    if (summary->end == GOLF_END_HOLED) outcome = ", holed";
    if (summary->end == GOLF_END_OFF_MAP) outcome = ", out of bounds";
    bool putt = stroke->launch.launchAngleDeg == 0;
    return TextFormat("%s at %.0f mph: %.0f %s%s", stroke->club, stroke->launch.ballSpeedMph,
                      summary->totalYd * (putt ? 3 : 1), putt ? "ft" : "yd", outcome);
}
