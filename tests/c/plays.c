// A play's balls, clock and events, and that it can be sliced, cloned and retried. The physics has its own tests, in Rust.

#include "party.h"
#include "scenes.h"

static void place(GolfPlay *play, uint32_t ball, GolfVec3 position, GolfVec3 velocity) {
    require(golf_play_place(play, ball, &(GolfBallState){.position = position, .velocity = velocity}));
}

static void one_ball_is_a_shot(const GolfWorld *world, GolfLaunchData launch) {
    GolfShot *shot = new_shot(world, launch);
    GolfPlay *play = new_play(world);
    GolfEvent expected, event;
    uint32_t ball;
    require(golf_play_strike(play, 255, &launch));
    while (summary_of(shot).end == GOLF_END_NONE) {
        require(golf_shot_advance(shot, 0.25)), require(golf_play_advance(play, 0.25));
        while (golf_shot_next_event(shot, &expected) == GOLF_OK)
            if (OK(golf_play_next_event(play, &ball, &event))) CHECK(ball == 255), SAME_BITS(event, expected);
    }
    GolfSummary whole = simulate(world, launch), played = ball_summary(play, 255);
    SAME_BITS(played, whole);
    golf_shot_free(shot), golf_play_free(play);
}

static void both_balls_hear_of_a_meeting(void) {
    describe("a meeting");
    GolfWorld *world = new_world(GOLF_PHYSICS_REALISTIC);
    OK(golf_world_set_aero_law(world, GOLF_AERO_NONE));
    OK(golf_world_set_clock(world, 86400.25));
    GolfPlay *play = new_play(world);
    CHECK(clock_of(play) == 86400.25);

    // They fall side by side, and ball 9 has had its stroke for a second longer.
    place(play, 9, (GolfVec3){0, 1, 100}, (GolfVec3){0, 0, 0});
    OK(golf_play_advance(play, 1));
    GolfBallState target = ball_state(play, 9);
    place(play, 4, (GolfVec3){0, 0, target.position.z}, (GolfVec3){0, 10, target.velocity.z});
    OK(golf_play_advance(play, 0.5));
    CHECK(clock_of(play) == 86401.75);

    uint32_t first, second;
    GolfEvent striker = next_of_kind(play, GOLF_EVENT_BALL, &first), struck = next_of_kind(play, GOLF_EVENT_BALL, &second);
    CHECK(first == 4 && striker.object == 9 && second == 9 && struck.object == 4);
    CHECK(struck.sequence == striker.sequence + 1);
    NEAR(striker.time, (1 - 2 * RADIUS) / 10, 1e-3);
    NEAR(struck.time, 1 + striker.time, 1e-5);
    NEAR(striker.velocityAfter.y, 1, 0.01);
    NEAR(struck.velocityAfter.y, 9, 0.09);
    NEAR(ball_state(play, 4).currentTime, 0.5, 1e-6);
    NEAR(ball_summary(play, 9).totalTime, 1.5, 1e-6);

    // The world's own clock is for new plays only.
    OK(golf_world_set_clock(world, 3));
    OK(golf_play_set_world(play, world));
    CHECK(clock_of(play) == 86401.75);
    golf_play_free(play), golf_world_free(world);
}

static void a_ball_rests_wakes_and_leaves(void) {
    describe("a ball's life");
    GolfWorld *world = new_green();
    GolfPlay *play = play_of(world, (GolfLaunchData){.ballSpeedMph = 3, .startX = 2});
    uint32_t ball;
    OK(golf_play_advance(play, 10));
    GolfVec3 lie = ball_state(play, 0).position;
    CHECK(ball_summary(play, 0).end == GOLF_END_REST && next_of_kind(play, GOLF_EVENT_END, &ball).kind == GOLF_EVENT_END);

    // Another ball wakes it.
    OK(golf_play_strike(play, 1, &(GolfLaunchData){.ballSpeedMph = 5, .startX = 2, .startY = lie.y - 0.5f}));
    OK(golf_play_advance(play, 0.25));
    CHECK(ball_summary(play, 0).end == GOLF_END_NONE && ball_state(play, 0).position.y > lie.y);
    OK(golf_play_remove(play, 1));
    OK(golf_play_advance(play, 10));
    CHECK(next_of_kind(play, GOLF_EVENT_END, &ball).kind == GOLF_EVENT_END && ball == 0);

    // A push keeps its stroke and its orientation.
    GolfQuat before, after;
    OK(golf_play_orientation(play, 0, &before));
    place(play, 0, (GolfVec3){2, 30, 0}, (GolfVec3){0, 0.5f, 0});
    OK(golf_play_orientation(play, 0, &after));
    NEAR_VECTOR(after, before.x, before.y, before.z, 1e-6);
    NEAR(ball_summary(play, 0).totalYd, 10, 1e-3);
    OK(golf_play_advance(play, 10));

    // In play, it is struck where it lies.
    const GolfLaunchData tap = {.startX = -7, .startY = 1};
    lie = ball_state(play, 0).position;
    OK(golf_play_strike(play, 0, &tap));
    NEAR(distance(ball_state(play, 0).position, lie), 0, 1e-4);
    CHECK(ball_summary(play, 0).totalYd == 0 && ball_state(play, 0).currentTime == 0);

    // A cup opens under it. Holed, it can still be read, and starts anew.
    OK(golf_play_advance(play, 1));
    OK(golf_world_set_cup(world, lie.x, lie.y));
    OK(golf_play_advance(play, 1));
    CHECK(ball_summary(play, 0).end == GOLF_END_REST);
    OK(golf_play_set_world(play, world));
    OK(golf_play_advance(play, 10));
    CHECK(ball_summary(play, 0).end == GOLF_END_HOLED);
    NEAR(ball_state(play, 0).position.z, -4.0 / 12, 4e-3);
    OK(golf_play_strike(play, 0, &tap));
    NEAR_VECTOR(ball_state(play, 0).position, -7, 1, 0, 1e-4);
    golf_play_free(play), golf_world_free(world);
}

// Two seconds in `frames` equal parts, then an edit and a stroke, then the same for six seconds.
static void go_on(GolfPlay *play, const GolfWorld *edited, int frames) {
    for (int frame = 0; frame < frames; frame++) require(golf_play_advance(play, 2.0 / frames));
    OK(golf_play_set_world(play, edited));
    OK(golf_play_strike(play, 1, &PARTY_PUTTS[0]));
    for (int frame = 0; frame < frames; frame++) require(golf_play_advance(play, 6.0 / frames));
}

static void slices_and_clones_change_nothing(void) {
    GolfWorld *world = new_party();
    GolfPlay *saved = start_party(world);
    OK(golf_play_advance(saved, 0.25));
    OK(golf_world_remove_objects(world, DOOR_ID));
    for (int frames = 1; frames <= 512 && describe("%d frames", frames); frames *= 8) {
        GolfWorld *fresh = new_party();
        GolfPlay *straight = start_party(fresh), *rolled_back = clone_play(saved);
        OK(golf_play_advance(straight, 0.25));
        go_on(straight, world, 1), go_on(rolled_back, world, frames);
        check_same_plays(straight, rolled_back, PARTY_BALLS);
        golf_play_free(straight), golf_play_free(rolled_back), golf_world_free(fresh);
    }
    CHECK(next_of_kind(saved, GOLF_EVENT_BALL, &(uint32_t){0}).kind == GOLF_EVENT_BALL);
    golf_play_free(saved), golf_world_free(world);
}

static void a_failed_advance_can_be_tried_again(Callback callback) {
    describe("%s fails", CALLBACK[callback].name);
    Spy spy = {0};
    GolfWorld *world = spied_world(GOLF_PHYSICS_REALISTIC, CALLBACK[callback].table, &spy);
    GolfPlay *play = play_of(world, CHIP);
    OK(golf_play_strike(play, 1, &(GolfLaunchData){20, 35, .startX = 1}));
    GolfPlay *untroubled = clone_play(play);
    spy.faulty = callback, spy.status = -99, spy.firstFault = spy.calls[callback] + 2;
    FAILS(golf_play_advance(play, 16), GOLF_ERROR_CALLBACK, CALLBACK[callback].name);
    CHECK(clock_of(play) < 16);
    spy.firstFault = 0;
    OK(golf_play_advance(play, 16 - clock_of(play)));
    OK(golf_play_advance(untroubled, clock_of(play)));
    check_same_plays(play, untroubled, 2);
    golf_play_free(play), golf_play_free(untroubled), golf_world_free(world);
}

static void the_newest_1024_events_are_kept(void) {
    describe("the queue");
    GolfWorld *world = new_world(GOLF_PHYSICS_REALISTIC);
    OK(golf_world_set_ground(world, &(GolfGroundSurface){0, 1, 0.5f, 0.2f, 1, 1, 0.26f}));
    OK(golf_world_set_aero_law(world, GOLF_AERO_NONE));
    GolfPlay *attended = new_play(world);
    for (uint32_t ball = 8; ball--;) place(attended, ball, (GolfVec3){ball, 0, 0.5f + ball / 2}, (GolfVec3){0, 0, 0});
    GolfPlay *neglected = clone_play(attended);
    static GolfEvent all[4000];
    static uint32_t whose[4000];
    uint32_t count = 0;
    for (int second = 0; second < 60; second++) {
        OK(golf_play_advance(attended, 1));
        while (count < COUNT(all) && golf_play_next_event(attended, &whose[count], &all[count]) == GOLF_OK) count++;
    }
    if (!CHECK(count > 1024 && count < COUNT(all))) exit(1);
    // The balls fall in pairs, so each moment has two events.
    for (uint32_t i = 1; i < count; i++) CHECK(all[i].sequence == i && all[i - 1].time <= all[i].time);
    for (uint32_t i = 0; i < 8; i++) CHECK(i % 2 == 0 || (all[i - 1].time == all[i].time && whose[i - 1] + 1 == whose[i]));

    GolfEvent event;
    uint32_t ball;
    OK(golf_play_advance(neglected, 60));
    for (uint32_t i = count - 1024; i < count && OK(golf_play_next_event(neglected, &ball, &event)); i++)
        CHECK(ball == whose[i]), SAME_BITS(event, all[i]);
    CHECK(golf_play_next_event(neglected, &ball, &event) == GOLF_NO_EVENT);
    golf_play_free(attended), golf_play_free(neglected), golf_world_free(world);
}

int main(void) {
    GolfLaunchData launches[4];
    fill_launches(launches, COUNT(launches));
    for (int scene = 0; scene < SCENES; scene++) {
        Spy spy = {0};
        GolfWorld *world = new_scene(GOLF_PHYSICS_REALISTIC, scene, &spy);
        for (size_t row = 0; world && row < COUNT(launches); row++) one_ball_is_a_shot(world, launches[row]);
        golf_world_free(world);
    }
    GolfWorld *party = new_party();
    for (int row = 0; row < PARTY_BALLS && describe("putt %d", row); row++) one_ball_is_a_shot(party, PARTY_PUTTS[row]);
    golf_world_free(party);
    both_balls_hear_of_a_meeting();
    a_ball_rests_wakes_and_leaves();
    slices_and_clones_change_nothing();
    for (Callback callback = 0; callback < CALLBACKS; callback++)
        if (callback != INTEGRATOR_STEP) a_failed_advance_can_be_tried_again(callback);
    the_newest_1024_events_are_kept();
    return finish();
}
