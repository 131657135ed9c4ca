// Runs the recipes for plays of docs/gameplay.md, which the test includes ahead of this file.
#include "course.h"

// On the tee, balls 0 and 1 putt side by side over the switch to the door. Balls 2 and 3 each have a crate ahead.
static const GolfLaunchData PUTTS[PLAYERS] = {
    {.ballSpeedMph = 6, .startX = -0.2f},
    {.ballSpeedMph = 6, .startX = 0.2f},
    {.ballSpeedMph = 12, .startX = 3},
    {.ballSpeedMph = 5, .startX = 6},
};

static void add_box(GolfWorld *course, uint64_t id, uint32_t role, float x, float y) {
    GolfShape *box;
    OK(golf_shape_new_box(&(GolfVec3){0.5f, 0.25f, 0.5f}, &box));
    OK(golf_world_add_objects(course, &(GolfObject){.shape = box, .id = id, .role = role, .position = {x, y, 0}}, 1));
    OK(golf_shape_free(box));
}

static Match *new_match(void) {
    Match *match = calloc(1, sizeof *match);
    Game *game = &match->game;
    game->world = new_course();
    add_box(game->world, SWITCH, GOLF_ROLE_TRIGGER, 0, 1);
    add_box(game->world, DOOR, GOLF_ROLE_OBSTACLE, 0, 6);
    add_box(game->world, FIRST_CRATE, GOLF_ROLE_OBSTACLE, 3, 3);
    add_box(game->world, FIRST_CRATE + 1, GOLF_ROLE_OBSTACLE, 6, 3);
    OK(golf_play_new(game->world, &game->play));
    return match;
}

static void free_match(Match *match) {
    for (int i = 0; i <= HISTORY; i++) {
        Game *game = i < HISTORY ? &match->history[i].before : &match->game;
        OK(golf_world_free(game->world));
        OK(golf_play_free(game->play));
    }
    free(match);
}

static GolfSummary summary_of(const Match *match, uint32_t ball) {
    GolfSummary summary;
    OK(golf_play_summary(match->game.play, ball, &summary));
    return summary;
}

static int exists(const Match *match, uint64_t id) {
    return golf_world_pose_at(match->game.world, id, 0, &(GolfPose){0}) == GOLF_OK;
}

// Ten seconds, in which each stroke is made in its tick, and heard of `delay` ticks later.
static Match *play_match(const long ticks[PLAYERS], const long delays[PLAYERS]) {
    Match *match = new_match();
    while (match->next_tick < 10 * TICKS_A_SECOND) {
        for (uint32_t ball = 0; ball < PLAYERS; ball++) {
            if (match->next_tick == ticks[ball] + delays[ball]) assert(take_stroke(match, ticks[ball], ball, &PUTTS[ball]));
        }
        step_match(match);
    }
    return match;
}

static void the_door_opens_and_only_a_hard_hit_breaks_a_crate(const Match *match) {
    GolfPose door;
    OK(golf_world_pose_at(match->game.world, DOOR, 10, &door));
    assert(!exists(match, SWITCH) && door.position.z == 2);
    assert(summary_of(match, 0).endPosition.y > 7 && summary_of(match, 1).endPosition.y > 7);
    assert(!exists(match, FIRST_CRATE) && summary_of(match, 2).endPosition.y > 4);
    assert(exists(match, FIRST_CRATE + 1) && summary_of(match, 3).endPosition.y < 3);
}

static void the_caddie_putts_from_where_the_ball_lies(Match *match) {
    GolfVec3 lie = summary_of(match, 0).endPosition;
    OK(golf_world_set_cup(match->game.world, lie.x - 4, lie.y + 3));
    OK(golf_play_set_world(match->game.play, match->game.world));
    OK(putt_for(match->game.world, match->game.play, 0));
    OK(golf_play_advance(match->game.play, 20));
    assert(summary_of(match, 0).end == GOLF_END_HOLED);
}

int main(void) {
    // The late strokes undo the door's opening and the crate's breaking, and the last is as late as can be.
    const long ticks[PLAYERS] = {3, 3, 10, 5};
    Match *prompt = play_match(ticks, (long[]){0, 0, 0, 0}), *lagging = play_match(ticks, (long[]){90, 2, 40, HISTORY - 1});
    the_door_opens_and_only_a_hard_hit_breaks_a_crate(prompt);
    the_door_opens_and_only_a_hard_hit_breaks_a_crate(lagging);
    for (uint32_t ball = 0; ball < PLAYERS; ball++) {
        GolfSummary one = summary_of(prompt, ball), other = summary_of(lagging, ball);
        assert(memcmp(&one, &other, sizeof one) == 0);
    }
    assert(!take_stroke(lagging, lagging->next_tick - HISTORY, 0, PUTTS));
    assert(!take_stroke(lagging, lagging->next_tick + 1, 0, PUTTS));
    the_caddie_putts_from_where_the_ball_lies(prompt);
    free_match(prompt), free_match(lagging);
    return 0;
}
