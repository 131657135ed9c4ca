// Nonsense in any argument of an edit or a play gets an error that names it, and changes nothing.

#include "party.h"
#include "refusals.h"

static struct {
    GolfShape *shape;
    GolfPlay *play;
    GolfPose pose;
    GolfTriangle triangle;
    size_t count;
    double clock;
    GolfBallState state;
    GolfQuat rotation;
    GolfSummary summary;
    GolfEvent event;
    uint32_t ball;
} out, untouched;

static const GolfBallState STATE = {.position = {0, 1, 1}};

static void null_with_edits(GolfWorld *world) {
    NULL_IS("points", golf_shape_new_hull(NULL, 4, &out.shape));
    NULL_IS("out", golf_shape_new_hull(PYRAMID, COUNT(PYRAMID), NULL));
    NULL_IS("world", golf_world_add_objects(NULL, NULL, 0));
    NULL_IS("world", golf_world_remove_objects(NULL, DOOR_ID));
    NULL_IS("world", golf_world_add_cup(NULL, &CUP, 1));
    NULL_IS("world", golf_world_set_path(NULL, DOOR_ID, DOOR_KEYS, 1, 0));
    NULL_IS("world", golf_world_pose_at(NULL, DOOR_ID, 0, &out.pose));
    NULL_IS("world", golf_world_set_effect(NULL, FAN_ID, &FAN));
    NULL_IS("world", golf_world_triangles(NULL, 0, &out.triangle, 1, &out.count));
    NULL_IS("objects", golf_world_add_objects(world, NULL, 1));
    NULL_IS("cup", golf_world_add_cup(world, NULL, 1));
    NULL_IS("keys", golf_world_set_path(world, DOOR_ID, NULL, 1, 0));
    NULL_IS("out", golf_world_pose_at(world, DOOR_ID, 0, NULL));
    NULL_IS("effect", golf_world_set_effect(world, FAN_ID, NULL));
    NULL_IS("out", golf_world_triangles(world, 0, NULL, 1, &out.count));
    NULL_IS("count", golf_world_triangles(world, 0, &out.triangle, 1, NULL));
}

static void null_with_plays(const GolfWorld *world, GolfPlay *play) {
    NULL_IS("play", golf_play_clone(NULL, &out.play));
    NULL_IS("play", golf_play_set_world(NULL, world));
    NULL_IS("play", golf_play_advance(NULL, 1));
    NULL_IS("play", golf_play_clock(NULL, &out.clock));
    NULL_IS("play", golf_play_strike(NULL, 0, &CHIP));
    NULL_IS("play", golf_play_place(NULL, 0, &STATE));
    NULL_IS("play", golf_play_remove(NULL, 0));
    NULL_IS("play", golf_play_state(NULL, 0, &out.state));
    NULL_IS("play", golf_play_orientation(NULL, 0, &out.rotation));
    NULL_IS("play", golf_play_summary(NULL, 0, &out.summary));
    NULL_IS("play", golf_play_next_event(NULL, &out.ball, &out.event));
    OK(golf_play_free(NULL));
    NULL_IS("world", golf_play_new(NULL, &out.play));
    NULL_IS("world", golf_play_set_world(play, NULL));
    NULL_IS("out", golf_play_new(world, NULL));
    NULL_IS("out", golf_play_clone(play, NULL));
    NULL_IS("out", golf_play_clock(play, NULL));
    NULL_IS("launch", golf_play_strike(play, 0, NULL));
    NULL_IS("state", golf_play_place(play, 0, NULL));
    NULL_IS("out", golf_play_state(play, 0, NULL));
    NULL_IS("out", golf_play_orientation(play, 0, NULL));
    NULL_IS("out", golf_play_summary(play, 0, NULL));
    NULL_IS("ball", golf_play_next_event(play, NULL, &out.event));
    NULL_IS("out", golf_play_next_event(play, &out.ball, NULL));
}

static void hulls(void) {
    GolfVec3 points[COUNT(PYRAMID)];
    memcpy(points, PYRAMID, sizeof points);
#define HULL(count) golf_shape_new_hull(points, count, &out.shape)
    BAD_VECTOR("points[2]", points[2], HULL(6), TOO_FAR);
    INVALID("count is 3; expected 4 to 4096", HULL(3));
    // The array is far shorter than these counts, so it must not be read.
    INVALID("count is 4097;", HULL(4097));
    INVALID("count is", HULL(SIZE_MAX));
    // In a slanting plane, on a line, and all at one place.
    for (int i = 0; i < 6; i++) points[i].z = points[i].x / 2 + points[i].y / 4;
    INVALID("points are flat", HULL(6));
    for (int i = 0; i < 6; i++) points[i] = (GolfVec3){i, 2 * i, 3};
    INVALID("points are flat", HULL(6));
    for (int i = 0; i < 6; i++) points[i] = UP;
    INVALID("points are flat", HULL(6));
}

static void ids_and_objects(GolfWorld *world) {
    const char *unknown = "id is 99; expected the id of an object";
    INVALID(unknown, golf_world_remove_objects(world, 99));
    INVALID(unknown, golf_world_set_path(world, 99, DOOR_KEYS, 2, 0));
    INVALID(unknown, golf_world_set_path(world, 99, NULL, 0, 0));
    INVALID(unknown, golf_world_pose_at(world, 99, 0, &out.pose));
    INVALID(unknown, golf_world_set_effect(world, 99, &FAN));
    INVALID("id is 40;", golf_world_remove_objects(world, SECOND_CUP_ID));

    // The first would be in every ball's way, if it were kept.
    GolfShape *box = new_box(3, 0.5f, 1);
    GolfObject two[2] = {{box, 99, .position = {0, 1, 0}}, {.id = 99}};
#define ADD(count) golf_world_add_objects(world, two, count)
    NULL_IS("objects[1].shape", ADD(2));
    two[1].shape = box;
    BAD_VECTOR("objects[1].position", two[1].position, ADD(2), TOO_FAR);
    two[1].role = 4;
    INVALID("objects[1].role is 4;", ADD(2));
    INVALID("count is 1048577;", ADD((1 << 20) + 1));
    INVALID("count is", ADD(SIZE_MAX));
    INVALID(unknown, golf_world_remove_objects(world, 99));
    golf_shape_free(box);
}

static void paths(GolfWorld *world) {
    GolfKey keys[3] = {{.time = 1}, {.time = 2}, {3, {.position = {1, 0, 0}}, 0}};
    float clock = 0;
#define PATH(count, loops) golf_world_set_path(world, DOOR_ID, keys, count, loops)
    BAD("keys[0].time", keys[0].time, PATH(3, 0), -2e10f, 2e10f);
    // Out of order, at the same time, and too soon after.
    BAD("keys[2].time", keys[2].time, PATH(3, 0), 1.5f, 2, 2.0000003f);
    BAD_VECTOR("keys[1].pose.position", keys[1].pose.position, PATH(3, 0), TOO_FAR);
    BAD_VECTOR("keys[1].pose.rotation", keys[1].pose.rotation, PATH(3, 0), NAN);
    BAD("keys[1].pose.rotation.w", keys[1].pose.rotation.w, PATH(3, 0), NAN);
    INVALID("keys[2].pose", PATH(3, 1));
    INVALID("count is 65537;", PATH(65537, 0));
    INVALID("count is", PATH(SIZE_MAX, 0));
    BAD("clock", clock, golf_world_pose_at(world, DOOR_ID, clock, &out.pose), 2e10f);
    BAD("clock", clock, golf_world_triangles(world, clock, &out.triangle, 1, &out.count), 2e10f);
    INVALID("capacity is", golf_world_triangles(world, 0, &out.triangle, SIZE_MAX, &out.count));
}

static void effects(GolfWorld *world) {
    GolfEffect effect = {.boost = 3};
#define EFFECT golf_world_set_effect(world, FAN_ID, &effect)
    BAD_VECTOR("surfaceVelocity", effect.surfaceVelocity, EFFECT, -1001, 1001);
    BAD("kick", effect.kick, EFFECT, -1, 1001);
    BAD_VECTOR("acceleration", effect.acceleration, EFFECT, -10001, 10001);
    BAD("pull", effect.pull, EFFECT, -10001, 10001);
    BAD("drag", effect.drag, EFFECT, -1, 1001);
    BAD("boost", effect.boost, EFFECT, -1, 101);
    effect.exit = 99;
    INVALID("exit is 99; expected the id of a trigger", EFFECT);
    effect.exit = DOOR_ID;
    INVALID("exit is 4; expected the id of a trigger", EFFECT);
}

static void cups(GolfWorld *world, GolfPlay *play) {
    GolfCup cup = CUP;
    BAD_VECTOR("centre", cup.centre, golf_world_add_cup(world, &cup, 1), TOO_FAR);
    BAD("radius", cup.radius, golf_world_add_cup(world, &cup, 1), -1, 101);

    GolfWorld *other = new_green();
    for (int i = 0; i < 1024; i++) OK(golf_world_add_cup(other, &(GolfCup){.centre = {i % 32, 9 + i / 32, 0}}, i));
    INVALID("cups is 1025;", golf_world_add_cup(other, &cup, 1));

    const char *adrift = "the cup has no surface above or below it";
    OK(golf_world_cut_cup(other, &cup));
    OK(golf_world_set_no_terrain(other, -9));
    INVALID(adrift, golf_simulate(other, &CHIP, &out.summary));
    INVALID(adrift, golf_world_triangles(other, 0, NULL, 0, &out.count));
    INVALID(adrift, golf_play_set_world(play, other));
    GolfPlay *empty = new_play(other);
    INVALID(adrift, golf_play_strike(empty, 0, &CHIP));
    INVALID(adrift, golf_play_place(empty, 0, &STATE));
    INVALID("ball is 0;", golf_play_state(empty, 0, &out.state));
    golf_play_free(empty), golf_world_free(other);
}

static void unreadable(GolfPlay *play, uint32_t ball, const char *text) {
    INVALID(text, golf_play_remove(play, ball));
    INVALID(text, golf_play_state(play, ball, &out.state));
    INVALID(text, golf_play_orientation(play, ball, &out.rotation));
    INVALID(text, golf_play_summary(play, ball, &out.summary));
}

static void balls(GolfPlay *play) {
    GolfLaunchData launch = CHIP;
    GolfBallState state = STATE;
    float seconds = 0;
    BAD("seconds", seconds, golf_play_advance(play, seconds), -1e-30f);
    // One that is in play, and a new one.
    for (uint32_t ball = 0; ball <= 77; ball += 77) {
        BAD("ballSpeedMph", launch.ballSpeedMph, golf_play_strike(play, ball, &launch), -1, 501);
        BAD_VECTOR("position", state.position, golf_play_place(play, ball, &state), TOO_FAR);
        BAD_VECTOR("velocity", state.velocity, golf_play_place(play, ball, &state), -1001, 1001);
        BAD_VECTOR("spinVector", state.spinVector, golf_play_place(play, ball, &state), -20001, 20001);
    }
    BAD("startX", launch.startX, golf_play_strike(play, 77, &launch), TOO_FAR);
    unreadable(play, 77, "ball is 77; expected one that has been struck or placed");
    unreadable(play, 256, "ball is 256; expected 0 to 255");
    unreadable(play, UINT32_MAX, "ball is 4294967295; expected 0 to 255");
    INVALID("ball is 256; expected 0 to 255", golf_play_strike(play, 256, &CHIP));
    INVALID("ball is 256; expected 0 to 255", golf_play_place(play, 256, &STATE));

    GolfPlay *clone = clone_play(play);
    OK(golf_play_remove(clone, 3));
    unreadable(clone, 3, "ball is 3; expected one that has been struck or placed");
    golf_play_free(clone);
}

static void only_realistic(uint32_t physics, GolfPlay *play) {
    GolfWorld *world = new_world(physics);
    GolfShape *box = new_box(1, 1, 1);
    UNSUPPORTED(golf_world_add_objects(world, &(GolfObject){.shape = box}, 1));
    UNSUPPORTED(golf_world_remove_objects(world, 1));
    UNSUPPORTED(golf_world_add_cup(world, &CUP, 1));
    UNSUPPORTED(golf_world_set_path(world, 1, DOOR_KEYS, 2, 0));
    UNSUPPORTED(golf_world_pose_at(world, 1, 0, &out.pose));
    UNSUPPORTED(golf_world_set_effect(world, 1, &FAN));
    UNSUPPORTED(golf_world_triangles(world, 0, &out.triangle, 1, &out.count));
    UNSUPPORTED(golf_play_new(world, &out.play));
    UNSUPPORTED(golf_play_set_world(play, world));
    golf_shape_free(box), golf_world_free(world);
}

int main(void) {
    memset(&out, 0x3c, sizeof out);
    memset(&untouched, 0x3c, sizeof untouched);
    GolfWorld *world = new_party(), *spared_world = new_party();
    GolfPlay *play = start_party(world), *spared = start_party(spared_world);
    OK(golf_play_advance(play, 0.25)), OK(golf_play_advance(spared, 0.25));

    hulls();
    null_with_edits(world), ids_and_objects(world), paths(world), effects(world), cups(world, play);
    null_with_plays(world, play), balls(play);
    only_realistic(GOLF_PHYSICS_LIBGOLF_4_6, play), only_realistic(GOLF_PHYSICS_LIBGOLF_4_7, play);

    describe("the play afterwards");
    OK(golf_play_advance(play, 4)), OK(golf_play_advance(spared, 4));
    check_same_plays(play, spared, PARTY_BALLS);
    golf_play_free(play), golf_play_free(spared);
    describe("the world afterwards");
    play = start_party(world), spared = start_party(spared_world);
    OK(golf_play_advance(play, 4)), OK(golf_play_advance(spared, 4));
    check_same_plays(play, spared, PARTY_BALLS);
    golf_play_free(play), golf_play_free(spared), golf_world_free(world), golf_world_free(spared_world);
    return finish();
}
