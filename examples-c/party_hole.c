// A party hole: four balls putt at once and knock each other about. The first over the switch opens the door to the cup.

#include <golf.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { WALLS = 1, DOOR, SWITCH };
enum { BALLS = 4, MOST_STROKES = 12, FRAMES_A_SECOND = 60, MOST_FRAMES = 120 * FRAMES_A_SECOND };

static const GolfVec3 SWITCH_AT = {0, 4, 0}, CUP_AT = {0, 11, 0};

static void check(GolfStatus status) {
    if (status < 0) {
        fprintf(stderr, "%s\n", golf_last_error());
        exit(1);
    }
}

static void add_box(GolfWorld *world, uint64_t id, uint32_t role, GolfVec3 position, GolfVec3 half_size) {
    GolfShape *box;
    check(golf_shape_new_box(&half_size, &box));
    check(golf_world_add_objects(world, &(GolfObject){.shape = box, .id = id, .role = role, .position = position}, 1));
    check(golf_shape_free(box));
}

// A green 4 ft wide and 14 long, with a door across it. An obstacle whose material is not set is wood.
static GolfWorld *build_hole(void) {
    GolfWorld *world;
    GolfGroundSurface green;
    check(golf_world_new(GOLF_PHYSICS_REALISTIC, &world));
    check(golf_surface_preset(GOLF_SURFACE_GREEN, &green));
    check(golf_world_set_ground(world, &green));
    for (int side = -1; side <= 1; side += 2) {
        add_box(world, WALLS, GOLF_ROLE_OBSTACLE, (GolfVec3){2.1f * side, 6, 0}, (GolfVec3){0.1f, 7.2f, 0.5f});
        add_box(world, WALLS, GOLF_ROLE_OBSTACLE, (GolfVec3){0, 6 + 7.1f * side, 0}, (GolfVec3){2.2f, 0.1f, 0.5f});
    }
    add_box(world, DOOR, GOLF_ROLE_OBSTACLE, (GolfVec3){0, 7, 0}, (GolfVec3){2, 0.1f, 0.5f});
    add_box(world, SWITCH, GOLF_ROLE_TRIGGER, SWITCH_AT, (GolfVec3){0.4f, 0.4f, 0.4f});
    check(golf_world_set_cup(world, CUP_AT.x, CUP_AT.y));
    return world;
}

// The door rises by 2 ft in the next three seconds. The play sees the change once it is given the world again.
static void open_door(GolfWorld *world, GolfPlay *play, double now) {
    GolfKey keys[] = {{.time = now, .smooth = 1}, {.time = now + 3, .pose.position = {0, 0, 2}}};
    check(golf_world_set_path(world, DOOR, keys, 2, 0));
    check(golf_world_remove_objects(world, SWITCH));
    check(golf_play_set_world(play, world));
}

// A player who putts straight at the target, hard enough to run a foot past it.
static void putt(GolfPlay *play, uint32_t ball, GolfVec3 from, GolfVec3 target) {
    float dx = target.x - from.x, dy = target.y - from.y;
    GolfLaunchData launch = {.startX = from.x, .startY = from.y, .directionDeg = atan2f(dx, dy) * 57.29578f};
    launch.ballSpeedMph = 1.7f * sqrtf(hypotf(dx, dy) + 1);
    check(golf_play_strike(play, ball, &launch));
}

int main(void) {
    GolfWorld *world = build_hole();
    GolfPlay *play;
    check(golf_play_new(world, &play));
    int strokes[BALLS], holed = 0, is_open = 0;
    for (uint32_t ball = 0; ball < BALLS; ball++) {
        putt(play, ball, (GolfVec3){ball - 1.5f, 0.1f * ball, 0}, SWITCH_AT);
        strokes[ball] = 1;
    }

    for (int frame = 0; frame < MOST_FRAMES && holed < BALLS; frame++) {
        double now;
        check(golf_play_advance(play, 1.0 / FRAMES_A_SECOND));
        check(golf_play_clock(play, &now));

        uint32_t ball;
        GolfEvent event;
        while (golf_play_next_event(play, &ball, &event) == GOLF_OK) {
            // Both balls hear of a meeting, so tell it once.
            if (event.kind == GOLF_EVENT_BALL && ball < event.object) {
                printf("%5.2f s  balls %u and %u meet\n", now, (unsigned)ball, (unsigned)event.object);
            } else if (event.kind == GOLF_EVENT_ENTER && event.object == SWITCH && !is_open) {
                printf("%5.2f s  ball %u opens the door\n", now, (unsigned)ball);
                open_door(world, play, now);
                is_open = 1;
            } else if (event.kind == GOLF_EVENT_END) {
                GolfSummary summary;
                check(golf_play_summary(play, ball, &summary));
                if (summary.end == GOLF_END_HOLED) {
                    printf("%5.2f s  ball %u is holed in %d\n", now, (unsigned)ball, strokes[ball]);
                    holed++;
                } else if (summary.end == GOLF_END_REST && strokes[ball] < MOST_STROKES) {
                    putt(play, ball, summary.endPosition, is_open ? CUP_AT : SWITCH_AT);
                    strokes[ball]++;
                }
            }
        }
        // An engine would draw here: each ball by golf_play_state, and the door by golf_world_pose_at.
    }
    check(golf_play_free(play));
    check(golf_world_free(world));
    return holed < BALLS;
}
