// A walled green with a hull, a path, each kind of effect and two cups; and helpers for plays.

#ifndef PARTY_H
#define PARTY_H

#include "course.h"

enum { WALLS_ID = 1, BUMPER_ID, BELT_ID, DOOR_ID, FAN_ID, PORTAL_ID, EXIT_ID, PARTY_BALLS = 6, SECOND_CUP_ID = 40 };

// A square pyramid of height 1, with a point inside it.
static const GolfVec3 PYRAMID[6] = {{-1, -1, 0}, {1, -1, 0}, {0, 0, 0.5f}, {1, 1, 0}, {-1, 1, 0}, {0, 0, 1}};
// It slides 2 ft to the right and back, every 3 s.
static const GolfKey DOOR_KEYS[3] = {{.time = 0}, {1.5, {.position = {2, 0, 0}}, 1}, {.time = 3}};
static const GolfEffect FAN = {.acceleration = {1, 0, 0}, .pull = 0.5f, .drag = 0.25f, .boost = 1.25f};

static inline GolfShape *new_pyramid(void) {
    GolfShape *shape;
    require(golf_shape_new_hull(PYRAMID, COUNT(PYRAMID), &shape));
    return shape;
}

// Takes the object's shape.
static inline void add_object(GolfWorld *world, GolfObject object) {
    require(golf_world_add_objects(world, &object, 1));
    OK(golf_shape_free((GolfShape *)object.shape));
}

static inline GolfWorld *new_green(void) {
    GolfWorld *world = new_world(GOLF_PHYSICS_REALISTIC);
    GolfGroundSurface green;
    require(golf_surface_preset(GOLF_SURFACE_GREEN, &green));
    require(golf_world_set_ground(world, &green));
    require(golf_world_set_material(world, 0, &green, 0));
    return world;
}

static inline GolfWorld *new_party(void) {
    GolfWorld *world = new_green();
    for (int side = -1; side <= 1; side += 2) {
        add_object(world, (GolfObject){new_box(0.25f, 7, 2), WALLS_ID, GOLF_ROLE_OBSTACLE, 1, .position = {3 * side, 5, 0}});
        add_object(world, (GolfObject){new_box(4, 0.25f, 2), WALLS_ID, GOLF_ROLE_OBSTACLE, 1, .position = {0, 5 + 6 * side, 0}});
    }
    add_object(world, (GolfObject){new_pyramid(), BUMPER_ID, GOLF_ROLE_OBSTACLE, 1, .position = {-1.5f, 7, 0}, .scale = 0.5f});
    add_object(world, (GolfObject){new_box(0.5f, 0.5f, 0.25f), BELT_ID, .position = {1.5f, 7, -0.2421875f}});
    add_object(world, (GolfObject){new_box(0.5f, 0.125f, 0.5f), DOOR_ID, GOLF_ROLE_OBSTACLE, 1, .position = {-1, 5, 0}});
    add_object(world, (GolfObject){new_box(2, 0.25f, 1), FAN_ID, GOLF_ROLE_TRIGGER, .position = {0, 2, 0}});
    add_object(world, (GolfObject){new_pyramid(), PORTAL_ID, GOLF_ROLE_TRIGGER, .position = {-1.5f, 3.5f, 0}, .scale = 0.5f});
    add_object(world, (GolfObject){new_pyramid(), EXIT_ID, GOLF_ROLE_TRIGGER, .position = {0, 8, 0}, .scale = 0.5f});
    require(golf_world_set_path(world, DOOR_ID, DOOR_KEYS, COUNT(DOOR_KEYS), 1));
    require(golf_world_set_effect(world, BUMPER_ID, &(GolfEffect){.kick = 1}));
    require(golf_world_set_effect(world, BELT_ID, &(GolfEffect){.surfaceVelocity = {0, 1, 0}}));
    require(golf_world_set_effect(world, FAN_ID, &FAN));
    require(golf_world_set_effect(world, PORTAL_ID, &(GolfEffect){.exit = EXIT_ID}));
    require(golf_world_set_cup(world, 0, 10));
    require(golf_world_add_cup(world, &(GolfCup){.centre = {2, 9.5f, 0}, .stickRadius = 0.02f}, SECOND_CUP_ID));
    return world;
}

// Six balls in a row. The middle two are aimed to meet.
static const GolfLaunchData PARTY_PUTTS[PARTY_BALLS] = {
    {7, 0, 0, .startX = -1.5f},  {9, 0, -5, .startX = -1}, {6, 0, 20, .startX = -0.25f},
    {6, 0, -20, .startX = 0.25f}, {8, 0, 3, .startX = 1},   {11, 10, 0, .startX = 1.5f},
};

static inline GolfPlay *new_play(const GolfWorld *world) {
    GolfPlay *play;
    require(golf_play_new(world, &play));
    return play;
}

static inline GolfPlay *clone_play(const GolfPlay *play) {
    GolfPlay *clone;
    require(golf_play_clone(play, &clone));
    return clone;
}

// With ball 0 struck.
static inline GolfPlay *play_of(const GolfWorld *world, GolfLaunchData launch) {
    GolfPlay *play = new_play(world);
    require(golf_play_strike(play, 0, &launch));
    return play;
}

static inline GolfPlay *start_party(const GolfWorld *world) {
    GolfPlay *play = new_play(world);
    for (uint32_t ball = 0; ball < PARTY_BALLS; ball++) require(golf_play_strike(play, ball, &PARTY_PUTTS[ball]));
    return play;
}

static inline GolfBallState ball_state(const GolfPlay *play, uint32_t ball) {
    GolfBallState state;
    require(golf_play_state(play, ball, &state));
    return state;
}

static inline GolfSummary ball_summary(const GolfPlay *play, uint32_t ball) {
    GolfSummary summary;
    require(golf_play_summary(play, ball, &summary));
    return summary;
}

static inline double clock_of(const GolfPlay *play) {
    double clock;
    require(golf_play_clock(play, &clock));
    return clock;
}

// Reads up to the next event of this kind. If there is none, the kind is UINT32_MAX.
static inline GolfEvent next_of_kind(GolfPlay *play, uint32_t kind, uint32_t *ball) {
    GolfEvent event;
    while (golf_play_next_event(play, ball, &event) == GOLF_OK)
        if (event.kind == kind) return event;
    return (GolfEvent){.kind = UINT32_MAX};
}

// Gives ball 0's summary at its end, and frees the play.
static inline GolfSummary finish_play(GolfPlay *play) {
    OK(golf_play_advance(play, 200));
    GolfSummary summary = ball_summary(play, 0);
    OK(golf_play_free(play));
    return summary;
}

// Both have the same clock, the same first `balls` balls and the same unread events, bit for bit. It reads the events.
static inline void check_same_plays(GolfPlay *one, GolfPlay *other, uint32_t balls) {
    CHECK(clock_of(one) == clock_of(other));
    for (uint32_t ball = 0; ball < balls; ball++) {
        GolfBallState states[] = {ball_state(one, ball), ball_state(other, ball)};
        GolfSummary summaries[] = {ball_summary(one, ball), ball_summary(other, ball)};
        GolfQuat turns[2];
        OK(golf_play_orientation(one, ball, &turns[0])), OK(golf_play_orientation(other, ball, &turns[1]));
        SAME_BITS(states[0], states[1]), SAME_BITS(summaries[0], summaries[1]), SAME_BITS(turns[0], turns[1]);
    }
    GolfEvent events[2];
    uint32_t whose[2];
    while (golf_play_next_event(one, &whose[0], &events[0]) == GOLF_OK)
        if (!OK(golf_play_next_event(other, &whose[1], &events[1])) || !CHECK(whose[0] == whose[1]) ||
            !SAME_BITS(events[0], events[1]))
            return;
    CHECK(golf_play_next_event(other, &whose[1], &events[1]) == GOLF_NO_EVENT);
}

#endif
