// Edits, hulls, cups, paths, effects and triangles: that each field arrives. The physics has its own tests, in Rust.

#include "party.h"

// An id that needs all 64 bits.
#define ID 0x1122334455667788u

// With rigid ground, of restitution 0.5 and no rolling resistance, as material 0.
static GolfWorld *new_vacuum(void) {
    GolfWorld *world = new_world(GOLF_PHYSICS_REALISTIC);
    require(golf_world_set_no_terrain(world, -500));
    require(golf_world_set_aero_law(world, GOLF_AERO_NONE));
    require(golf_world_set_material(world, 0, &(GolfGroundSurface){0, 0.5f, 0.5f, 0, 1, 1, 0.26f}, 0));
    return world;
}

// The id of what is under a point, or 0.
static uint64_t object_at(const GolfWorld *world, float x, float y) {
    GolfLie lie = {0};
    CHECK(golf_world_probe(world, &(GolfVec3){x, y, 40}, &lie) >= 0);
    return lie.object;
}

static GolfPose pose_at(const GolfWorld *world, double clock) {
    GolfPose pose;
    require(golf_world_pose_at(world, ID, clock, &pose));
    return pose;
}

static GolfPlay *thrown(const GolfWorld *world, GolfVec3 position, GolfVec3 velocity, double seconds) {
    GolfPlay *play = new_play(world);
    require(golf_play_place(play, 0, &(GolfBallState){.position = position, .velocity = velocity}));
    require(golf_play_advance(play, seconds));
    return play;
}

static GolfVec3 velocity_after(const GolfWorld *world, GolfVec3 position, GolfVec3 velocity, double seconds) {
    GolfPlay *play = thrown(world, position, velocity, seconds);
    GolfBallState state = ball_state(play, 0);
    golf_play_free(play);
    return state.velocity;
}

static void an_id_names_all_of_its_objects(void) {
    describe("ids");
    GolfWorld *world = new_vacuum(), *clone;
    add_object(world, (GolfObject){new_box(1, 1, 1), ID, .position = {0, 0, 0}});
    add_object(world, (GolfObject){new_box(1, 1, 1), 2, .position = {0, 5, 0}});
    OK(golf_world_set_path(world, ID, &(GolfKey){.pose.position = {20, 0, 0}}, 1, 0));
    add_object(world, (GolfObject){new_box(1, 1, 1), ID, .position = {0, 10, 0}});
    OK(golf_world_add_objects(world, NULL, 0));
    CHECK(object_at(world, 20, 0) == ID && object_at(world, 20, 10) == ID && object_at(world, 0, 10) == 0);

    require(golf_world_clone(world, &clone));
    OK(golf_world_remove_objects(world, ID));
    CHECK(object_at(world, 20, 0) == 0 && object_at(world, 20, 10) == 0 && object_at(world, 0, 5) == 2);
    CHECK(object_at(clone, 20, 0) == ID && object_at(clone, 20, 10) == ID);

    // Removing the objects takes their path, and so does replacing them all.
    GolfObject again = {.shape = new_box(1, 1, 1), .id = ID};
    OK(golf_world_set_objects(clone, &again, 1));
    add_object(world, again);
    CHECK(object_at(world, 0, 0) == ID && object_at(clone, 0, 0) == ID);
    golf_world_free(world), golf_world_free(clone);
}

static void a_hull_wraps_a_copy_of_its_points(void) {
    describe("a hull");
    GolfVec3 points[COUNT(PYRAMID)];
    GolfShape *hull;
    GolfLie lie;
    require(golf_shape_new_hull(memcpy(points, PYRAMID, sizeof points), COUNT(points), &hull));
    memset(points, 0xff, sizeof points);
    GolfWorld *world = new_vacuum();
    add_object(world, (GolfObject){.shape = hull});
    OK(golf_world_probe(world, &(GolfVec3){0.5f, 0, 9}, &lie));
    NEAR(lie.position.z, 0.5 + RADIUS * (sqrt(2) - 1), 1e-3);
    NEAR_VECTOR(lie.normal, sqrt(0.5), 0, sqrt(0.5), 1e-3);
    golf_world_free(world);
}

static void each_cup_has_its_id(void) {
    describe("cups");
    GolfWorld *world = new_green();
    GolfLaunchData putt = {.ballSpeedMph = 4};
    float miss;
    OK(golf_world_add_cup(world, &(GolfCup){.centre = {-3, 6, 0}}, 7));
    OK(golf_world_add_cup(world, &(GolfCup){.centre = {3, 6, 0}}, ID));
    for (int side = -1; side <= 1; side += 2) {
        OK(golf_aim(world, &putt, GOLF_AIM_HOLE, side, 20, &putt, &miss));
        GolfPlay *play = play_of(world, putt);
        OK(golf_play_advance(play, 20));
        CHECK(next_of_kind(play, GOLF_EVENT_END, &(uint32_t){0}).object == (side < 0 ? 7 : ID));
        CHECK(finish_play(play).end == GOLF_END_HOLED);
    }
    OK(golf_world_set_cup(world, 0, -9));
    CHECK(simulate(world, putt).end == GOLF_END_REST);
    golf_world_free(world);
}

static void a_path_moves_a_parent_frame(void) {
    describe("a path");
    GolfWorld *world = new_vacuum();
    add_object(world, (GolfObject){new_box(1, 1, 1), ID, .position = {1, 0, 0}});
    // A float could not hold these times. The last pose has a quarter turn about z, not of length 1.
    const double start = 8e6 + 0.1;
    GolfKey keys[] = {{.time = start}, {start + 1, {.position = {0, 8, 0}}, 2}, {start + 2, {{0, 8, 4}, {0, 0, 3, 3}}, 0},
                      {.time = start + 3}};
    OK(golf_world_set_path(world, ID, keys, 3, 0));
    NEAR_VECTOR(pose_at(world, 0).position, 1, 0, 0, 1e-5);
    NEAR_VECTOR(pose_at(world, start + 0.25).position, 1, 2, 0, 1e-5);
    const double eased = 3 * 0.25 * 0.25 - 2 * 0.25 * 0.25 * 0.25;
    NEAR_VECTOR(pose_at(world, start + 1.25).position, cos(eased * PI / 2), 8 + sin(eased * PI / 2), 4 * eased, 1e-4);
    GolfPose last = pose_at(world, start + 30.25);
    NEAR_VECTOR(last.position, 0, 9, 4, 1e-5);
    NEAR(last.rotation.z * last.rotation.w, 0.5, 1e-5);

    OK(golf_world_set_path(world, ID, keys, 4, 2));
    memset(keys, 0xff, sizeof keys);
    NEAR_VECTOR(pose_at(world, start + 30.25).position, 1, 2, 0, 1e-5);
    OK(golf_world_set_path(world, ID, NULL, 0, 0));
    NEAR_VECTOR(pose_at(world, start + 30.25).position, 1, 0, 0, 0);
    golf_world_free(world);
}

static void a_solid_carries_or_kicks(void) {
    describe("a solid's effects");
    GolfWorld *world = new_vacuum();
    add_object(world, (GolfObject){new_box(50, 50, 1), ID, .position = {0, 0, -1}});
    OK(golf_world_set_effect(world, ID, &(GolfEffect){.surfaceVelocity = {7, 0, 0}}));
    NEAR(velocity_after(world, (GolfVec3){0, 0, 0}, (GolfVec3){0, 0, 0}, 2).x, 2, 0.04);

    OK(golf_world_set_effect(world, ID, &(GolfEffect){.kick = 3}));
    GolfPlay *play = thrown(world, UP, (GolfVec3){0, 0, 0}, 0.5);
    GolfVec3 rebound = next_of_kind(play, GOLF_EVENT_BOUNCE, &(uint32_t){0}).velocityAfter;
    NEAR_VECTOR(rebound, 0, 0, 0.5 * sqrt(2 * GRAVITY) + 3, 0.07);
    golf_play_free(play), golf_world_free(world);
}

static void a_trigger_pushes_pulls_drags_and_boosts(void) {
    describe("a trigger's effects");
    GolfWorld *world = new_vacuum();
    const GolfVec3 inside = {0, 10, 0}, outside = {0, -1, 0}, ahead = {0, 10, 0};
    // Its own x is the world's y.
    add_object(world, (GolfObject){new_box(400, 400, 400), ID, GOLF_ROLE_TRIGGER, .position = {0, 400, 0},
                                   .rotation = {0, 0, 1, 1}});
    OK(golf_world_set_effect(world, ID, &(GolfEffect){.acceleration = {6, 0, 0}}));
    NEAR(velocity_after(world, inside, ahead, 0.5).y, 13, 0.01);
    OK(golf_world_set_effect(world, ID, &(GolfEffect){.pull = 4}));
    NEAR(velocity_after(world, inside, ahead, 0.5).y, 12, 0.01);
    OK(golf_world_set_effect(world, ID, &(GolfEffect){.drag = 2}));
    NEAR(velocity_after(world, inside, ahead, 0.5).y, 10 * exp(-1), 0.01);
    OK(golf_world_set_effect(world, ID, &(GolfEffect){.boost = 3}));
    NEAR(velocity_after(world, outside, ahead, 0.5).y, 30, 0.01);
    NEAR(velocity_after(world, inside, ahead, 0.5).y, 10, 0.01);
    golf_world_free(world);
}

static void teleporters_may_form_a_loop(void) {
    describe("teleporters");
    GolfWorld *world = new_vacuum();
    uint32_t ball;
    add_object(world, (GolfObject){new_box(1, 1, 1), 1, GOLF_ROLE_TRIGGER, .position = {0, 0, 0}});
    add_object(world, (GolfObject){new_box(1, 1, 1), ID, GOLF_ROLE_TRIGGER, .position = {30, 0, 0}});
    OK(golf_world_set_effect(world, 1, &(GolfEffect){.exit = ID}));
    OK(golf_world_set_effect(world, ID, &(GolfEffect){.exit = 1}));
    GolfPlay *play = thrown(world, (GolfVec3){0.5f, 0, 2}, (GolfVec3){0, 0, 0}, 100);
    GolfEvent arrival = next_of_kind(play, GOLF_EVENT_TELEPORT, &ball);
    CHECK(arrival.object == ID && next_of_kind(play, GOLF_EVENT_TELEPORT, &ball).kind == UINT32_MAX);
    NEAR_VECTOR(arrival.position, 30.5, 0, 1 - RADIUS, 1e-2);
    CHECK(finish_play(play).end == GOLF_END_OFF_MAP);

    // With the exit straight above the way in, the ball falls for ever.
    OK(golf_world_set_path(world, ID, &(GolfKey){.pose.position = {-30, 0, 5}}, 1, 0));
    CHECK(simulate(world, (GolfLaunchData){.startZ = 2}).end == GOLF_END_TIME_LIMIT);
    CHECK(finish_play(play_of(world, (GolfLaunchData){.startZ = 2})).end == GOLF_END_TIME_LIMIT);

    // One that is its own exit changes nothing.
    OK(golf_world_set_effect(world, 1, &(GolfEffect){.exit = 1}));
    CHECK(simulate(world, (GolfLaunchData){.startZ = 2}).end == GOLF_END_OFF_MAP);
    golf_world_free(world);
}

static double area_of(const GolfVec3 corners[3]) {
    GolfVec3 a = add_scaled(corners[1], corners[0], -1), b = add_scaled(corners[2], corners[0], -1);
    return sqrt(dot(a, a) * dot(b, b) - dot(a, b) * dot(a, b)) / 2;
}

static void triangles_show_the_course_at_a_time(void) {
    describe("triangles");
    static GolfTriangle all[4000], few[6], unwritten;
    size_t count = 99, again;
    GolfWorld *world = new_green();
    OK(golf_world_triangles(world, 0, NULL, 0, &count));
    CHECK(count == 0);
    add_object(world, (GolfObject){new_box(1, 2, 3), ID, GOLF_ROLE_OBSTACLE, 200, .scale = 2});
    add_object(world, (GolfObject){new_pyramid(), 2, GOLF_ROLE_TRIGGER, 9, .position = {0, 50, 0}});
    OK(golf_world_set_path(world, ID, (GolfKey[]){{.time = 0}, {10, {.position = {100, 0, 0}}, 0}}, 2, 0));
    OK(golf_world_add_cup(world, &(GolfCup){.centre = {0, -50, 0}, .stickRadius = 0.02f}, 3));
    OK(golf_world_triangles(world, 2.5, all, COUNT(all), &count));
    if (!CHECK(count > COUNT(few) && count <= COUNT(all))) exit(1);

    double box = 0, pyramid = 0, cup = 0, stick = 0;
    for (const GolfTriangle *it = all; it < all + count; it++) {
        double area = area_of(it->corners);
        CHECK(it->moves == (it->object == ID));
        if (it->object == ID) {
            box += area, CHECK(it->role == GOLF_ROLE_OBSTACLE && it->material == 200);
            for (int corner = 0; corner < 3; corner++) NEAR(fabs(it->corners[corner].x - 25), 2, 1e-4);
        } else if (it->object == 2) {
            pyramid += area, CHECK(it->role == GOLF_ROLE_TRIGGER && it->material == 9);
        } else {
            *(it->object == 3 ? &cup : &stick) += area, CHECK(it->object == 3 || it->object == UINT64_MAX);
        }
    }
    NEAR(box, 2 * (4 * 8 + 8 * 12 + 12 * 4), 1e-2);
    NEAR(pyramid, 4 + 4 * sqrt(2), 1e-4);
    // A wall and a floor, and a stick from that floor to 7 ft up. Facets fall a little short of a circle.
    const double radius = 2.125 / 12, depth = 4.0 / 12;
    NEAR(cup / (2 * PI * radius * depth + PI * radius * radius), 1, 0.05);
    NEAR(stick / (2 * PI * 0.02 * (7 + depth)), 1, 0.05);

    OK(golf_world_triangles(world, 2.5, few, COUNT(few) - 1, &again));
    CHECK(again == count && memcmp(few, all, (COUNT(few) - 1) * sizeof *few) == 0);
    SAME_BITS(few[COUNT(few) - 1], unwritten);
    golf_world_free(world);
}

int main(void) {
    an_id_names_all_of_its_objects();
    a_hull_wraps_a_copy_of_its_points();
    each_cup_has_its_id();
    a_path_moves_a_parent_frame();
    a_solid_carries_or_kicks();
    a_trigger_pushes_pulls_drags_and_boosts();
    teleporters_may_form_a_loop();
    triangles_show_the_course_at_a_time();
    return finish();
}
