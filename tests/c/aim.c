// The caddie's statuses and outputs, and the surfaces that it plays on.

#include "check.h"

static const GolfLaunchData GUESS = {100, 18, 0, 6000, 300, 10, 20, 0.1f};

static double miss_of(const GolfWorld *world, GolfLaunchData launch, uint32_t goal, float x, float y) {
    GolfSummary summary = simulate(world, launch);
    GolfVec3 place = goal == GOLF_AIM_LAND ? summary.landPosition : summary.endPosition;
    launch.ballSpeedMph = GUESS.ballSpeedMph;
    launch.directionDeg = GUESS.directionDeg;
    SAME_BITS(launch, GUESS);
    return hypot(place.x - x, place.y - y);
}

static void targets(uint32_t physics, uint32_t goal) {
    GolfWorld *world = new_world(physics);
    GolfLaunchData found = GUESS;
    float miss;
    // The answer may overwrite the guess.
    OK(golf_aim(world, &found, goal, -60, 400, &found, &miss));
    CHECK(miss <= 0.5f);
    NEAR(miss_of(world, found, goal, -60, 400), miss, 1e-3);

    FAILS(golf_aim(world, &GUESS, goal, 0, 50000, &found, &miss), GOLF_ERROR_UNREACHABLE, "unreachable");
    NEAR(miss_of(world, found, goal, 0, 50000), miss, 0.02);
    CHECK(miss < miss_of(world, GUESS, goal, 0, 50000));
    golf_world_free(world);
}

static void the_cup(uint32_t physics) {
    GolfWorld *world = new_world(physics);
    GolfLaunchData putt = {.ballSpeedMph = 5}, found = GUESS;
    float miss = 777;
    GolfStatus without_cup = physics == GOLF_PHYSICS_REALISTIC ? GOLF_ERROR_INVALID : GOLF_ERROR_UNSUPPORTED;
    FAILS(golf_aim(world, &putt, GOLF_AIM_HOLE, 0, 0, &found, &miss), without_cup, "cup");
    SAME_BITS(found, GUESS);
    CHECK(miss == 777);

    if (physics == GOLF_PHYSICS_REALISTIC) {
        OK(golf_world_set_cup(world, 0, 50000));
        FAILS(golf_aim(world, &putt, GOLF_AIM_HOLE, 0, 0, &found, &miss), GOLF_ERROR_UNREACHABLE, "unreachable");
        NEAR(miss, 50000 - simulate(world, found).endPosition.y, 1);

        // With one cup, x and y are ignored.
        OK(golf_world_set_cup(world, 3, 12));
        OK(golf_aim(world, &putt, GOLF_AIM_HOLE, NAN, NAN, &found, &miss));
        CHECK(miss == 0 && simulate(world, found).end == GOLF_END_HOLED);
    }
    golf_world_free(world);
}

// A Stimpmeter releases a rolling ball at 6 ft/s.
static double stimpmeter(const GolfGroundSurface *surface) {
    GolfWorld *world = new_world(GOLF_PHYSICS_REALISTIC);
    GolfShot *shot;
    OK(golf_world_set_ground(world, surface));
    require(
        golf_shot_from_state(world, &(GolfBallState){.velocity = {0, 6, 0}, .spinVector = {-6 / RADIUS, 0, 0}}, &shot));
    golf_world_free(world);
    return play_out(shot).endPosition.y;
}

static void surfaces(void) {
    GolfGroundSurface surface, before;
    for (uint32_t preset = GOLF_SURFACE_FAIRWAY; preset <= GOLF_SURFACE_PATH; preset++) {
        describe("preset %u", preset);
        OK(golf_surface_preset(preset, &surface));
        CHECK(surface.height == 0 && stimpmeter(&surface) > 0);
    }
    OK(golf_surface_preset(GOLF_SURFACE_GREEN, &surface));
    NEAR(stimpmeter(&surface), 10, 0.02);
    before = surface;
    OK(golf_surface_set_stimp(&surface, 13));
    NEAR(stimpmeter(&surface), 13, 0.02);
    before.frictionDynamic = surface.frictionDynamic;
    SAME_BITS(surface, before);

    surface.restitution = NAN;
    before = surface;
    FAILS(golf_surface_set_stimp(&surface, 9), GOLF_ERROR_INVALID, "restitution is nan");
    SAME_BITS(surface, before);
}

static void the_options_limit_the_search(uint32_t physics) {
    GolfWorld *world = new_world(physics);
    GolfAimOptions options = {GOLF_AIM_LAND, 30, 600, .toleranceFt = 0.02f};
    GolfLaunchData found;
    float miss;
    OK(golf_aim_with(world, &DRIVE, &options, &found, &miss));
    NEAR(distance(simulate(world, found).landPosition, (GolfVec3){30, 600, 0}), 0, 0.02);
    options.maxSpeedMph = 90;
    FAILS(golf_aim_with(world, &DRIVE, &options, &found, &miss), GOLF_ERROR_UNREACHABLE, "unreachable");
    CHECK(found.ballSpeedMph <= 90);
    NEAR(distance(simulate(world, found).landPosition, (GolfVec3){30, 600, 0}), miss, 0.01);
    options.maxSpeedMph = 0, options.maxTrials = 1;
    FAILS(golf_aim_with(world, &DRIVE, &options, &found, &miss), GOLF_ERROR_UNREACHABLE, "unreachable");
    golf_world_free(world);
}

static void a_putt_has_the_pace_asked_for(void) {
    GolfWorld *world = new_world(GOLF_PHYSICS_REALISTIC);
    GolfGroundSurface green;
    GolfLaunchData putt = {.ballSpeedMph = 3};
    float miss;
    OK(golf_surface_preset(GOLF_SURFACE_GREEN, &green));
    OK(golf_world_set_ground(world, &green));
    OK(golf_world_cut_cup(world, &(GolfCup){.centre = {0, 10, 0}}));
    OK(golf_aim_with(world, &putt, &(GolfAimOptions){GOLF_AIM_HOLE, .pastCupFt = 2}, &putt, &miss));
    CHECK(simulate(world, putt).end == GOLF_END_HOLED);
    OK(golf_world_clear_cup(world));
    NEAR(simulate(world, putt).endPosition.y, 12, 0.5);
    golf_world_free(world);
}

enum { CLUBS = GOLF_CLUB_PUTTER };

typedef struct {
    GolfClub clubs[CLUBS];
    GolfSwing swings[CLUBS];
    size_t count;
    GolfLie from;
    uint32_t lie;
    GolfConditions conditions;
    GolfAimOptions options;
} Question;

static Question question(void) {
    Question it = {.count = CLUBS, .from = {.startZ = 0.1f, .position = {10, 20, 0}, .normal = {0.05f, -0.1f, 1}}};
    for (uint32_t club = 0; club < CLUBS; club++) OK(golf_club_preset(club, &it.clubs[club], &it.swings[club]));
    it.lie = GOLF_SURFACE_FIRST_CUT, it.conditions.wetness = 0.3f;
    it.options = (GolfAimOptions){.goal = GOLF_AIM_LAND, .x = -60, .y = 400};
    return it;
}

static GolfStatus ask(const GolfWorld *world, const Question *it, GolfAdvice *out) {
    return golf_advise(world, it->clubs, it->swings, it->count, &it->from, it->lie, &it->conditions, &it->options, out);
}

static void advice_is_a_swing_and_its_launch(uint32_t physics) {
    GolfWorld *world = new_world(physics);
    Question it = question();
    GolfAdvice advice;
    // These are ignored.
    for (int club = 0; club < CLUBS; club++) it.swings[club].lie = 999, it.swings[club].aimDeg = NAN;
    OK(ask(world, &it, &advice));
    GolfLaunchData struck = {.startX = 10, .startY = 20, .startZ = 0.1f};
    OK(golf_strike_with(&it.clubs[advice.club], &advice.swing, &it.conditions, &struck));
    SAME_BITS(struck, advice.launch);
    SAME_BITS(advice.swing.groundNormal, it.from.normal);
    CHECK(advice.swing.lie == it.lie && advice.swing.clubSpeedMph <= it.swings[advice.club].clubSpeedMph);
    NEAR(distance(simulate(world, struck).landPosition, (GolfVec3){-60, 400, 0}), advice.missFt, 1e-3);
    NEAR(advice.playsLikeYd, hypot(70, 380) / 3, 0.3);

    it.options.y = 4000;
    FAILS(ask(world, &it, &advice), GOLF_ERROR_UNREACHABLE, "unreachable");
    NEAR(distance(simulate(world, advice.launch).landPosition, (GolfVec3){-60, 4000, 0}), advice.missFt, 0.01);
    golf_world_free(world);
}

static void senseless_questions_are_refused_by_name(void) {
    GolfWorld *world = new_world(GOLF_PHYSICS_REALISTIC);
    GolfAdvice out = {.club = 777};
    Question it;
#define REFUSED(change, text) (it = question(), change, FAILS(ask(world, &it, &out), GOLF_ERROR_INVALID, text))
    REFUSED(it.count = 0, "count is 0");
    REFUSED(it.count = 257, "count is 257");
    REFUSED(it.clubs[3].headMassG = NAN, "clubs[3].headMassG is nan");
    REFUSED(it.swings[0].clubSpeedMph = -1, "fullSwings[0].clubSpeedMph is -1");
    REFUSED(it.from.position.x = INFINITY, "from.position.x is inf");
    REFUSED(it.from.startZ = NAN, "startZ is nan");
    REFUSED(it.from.normal.z = -1, "from.normal.z is -1");
    REFUSED(it.from.normal.y = NAN, "from.normal.y is nan");
    REFUSED(it.lie = 99, "lie is 99");
    REFUSED(it.conditions.sitting = 2, "sitting is 2");
    REFUSED(it.options.goal = 3, "goal is 3");
    REFUSED(it.options.goal = GOLF_AIM_HOLE, "the cup is not set");
    REFUSED(it.options.x = NAN, "x is nan");
    REFUSED(it.options.toleranceFt = -1, "toleranceFt is -1");

    it = question();
    const char *names[] = {"world", "clubs", "fullSwings", "from", "conditions", "options", "out"};
    for (int null = 0; null < 7; null++) {
#define UNLESS(place, pointer) (null == place ? NULL : pointer)
        FAILS(golf_advise(UNLESS(0, world), UNLESS(1, it.clubs), UNLESS(2, it.swings), CLUBS, UNLESS(3, &it.from), it.lie,
                          UNLESS(4, &it.conditions), UNLESS(5, &it.options), UNLESS(6, &out)),
              GOLF_ERROR_NULL, names[null]);
    }
    CHECK(out.club == 777);
    golf_world_free(world);
}

int main(void) {
    EACH_PHYSICS(physics) advice_is_a_swing_and_its_launch(physics);
    senseless_questions_are_refused_by_name();
    EACH_PHYSICS(physics) the_options_limit_the_search(physics);
    a_putt_has_the_pace_asked_for();
    surfaces();
    EACH_PHYSICS(physics) {
        targets(physics, GOLF_AIM_LAND);
        targets(physics, GOLF_AIM_REST);
        the_cup(physics);
    }
    return finish();
}
