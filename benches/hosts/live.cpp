// A live course. It prints a line for each case: microseconds, then a figure that shows that the work was done.
//
//   1. a frame of 16 balls that roll and meet in a pen, with two paddles
//   2. a frame in which the host moves 10 of 100,000 objects, with one ball in play
//   3. a frame of 256 balls at rest
//   4. a caddie that cannot reach a cup behind three moving objects
#include "bag.h"
#include "must.h"

static GolfObject block(uint64_t id, GolfVec3 half, GolfVec3 position, GolfMotion motion = {}) {
    GolfShape *shape;
    must(golf_shape_new_box(&half, &shape));
    GolfObject object{};
    object.shape = shape, object.id = id, object.role = GOLF_ROLE_OBSTACLE, object.material = 1;
    object.position = position, object.motion = motion;
    return object;
}

static GolfWorld *green(const std::vector<GolfObject> &objects) {
    GolfWorld *world;
    GolfGroundSurface surface;
    must(golf_world_new(GOLF_PHYSICS_REALISTIC, &world));
    must(golf_surface_preset(GOLF_SURFACE_GREEN, &surface));
    must(golf_world_set_ground(world, &surface));
    must(golf_surface_preset(GOLF_SURFACE_PATH, &surface));
    must(golf_world_set_material(world, 1, &surface, 0));
    must(golf_world_set_objects(world, objects.data(), objects.size()));
    return world;
}

static void caddie() {
    std::vector<GolfObject> objects{block(1, {2, 0.05f, 0.25f}, {0, 10, 2.1f}, {{0, 1, 0}, 1.5f, 0, {}, 0, 0}),
                                    block(2, {2, 0.05f, 0.25f}, {0, 15, 0.3f}, {{0, 0, 1}, 0, 0.8f, {}, 3, 0}),
                                    block(3, {2, 0.05f, 0.25f}, {0, 20, 1}, {{}, 0, 0, {0, 0, 1}, 6, 0}),
                                    block(4, {1, 1, 1}, {0, 25, 1.05f})};
    // Dead to the touch, so that balls stop among them.
    for (auto &object : objects) object.role = GOLF_ROLE_GROUND, object.material = 0;
    GolfWorld *world = green(objects);
    const GolfCup cup{{0, 25, 0}, 0, 0, 0, 0};
    must(golf_world_cut_cup(world, &cup));
    const GolfLaunchData guess{8, 0, 0, 0, 0, 0, 0, 0};
    GolfLaunchData best;
    float miss = 0;
    const double seconds = best_seconds([&] {
        for (int clock = 0; clock < 8; clock++) {
            must(golf_world_set_clock(world, clock * 0.7));
            if (golf_aim(world, &guess, GOLF_AIM_HOLE, 0, 0, &best, &miss) != GOLF_ERROR_UNREACHABLE) exit(1);
        }
    }, 3);
    printf("%.3f %.4f\n", seconds * 1e6 / 8, miss);
}

// Times frames of 1/60 s from `start`, and counts the events of one kind.
template <class Edit> static void frames(const GolfPlay *start, int count, uint32_t kind, Edit edit) {
    int events = 0;
    const double seconds = best_seconds([&] {
        GolfPlay *play;
        must(golf_play_clone(start, &play));
        events = 0;
        for (int frame = 0; frame < count; frame++) {
            edit(play, frame / 60.0);
            must(golf_play_advance(play, 1 / 60.0));
            uint32_t ball;
            for (GolfEvent event; golf_play_next_event(play, &ball, &event) == GOLF_OK;) events += event.kind == kind;
        }
        must(golf_play_free(play));
    });
    printf("%.3f %d\n", seconds * 1e6 / count, events);
}

static void party() {
    GolfWorld *world = green({block(1, {0.1f, 5, 0.5f}, {-4, 0, 0}), block(1, {0.1f, 5, 0.5f}, {4, 0, 0}),
                              block(1, {5, 0.1f, 0.5f}, {0, -4, 0}), block(1, {5, 0.1f, 0.5f}, {0, 4, 0}),
                              block(2, {0.8f, 0.05f, 0.2f}, {-2.5f, 2.5f, 0.1f}, {{0, 0, 1}, 2, 0, {}, 0, 0}),
                              block(3, {0.8f, 0.05f, 0.2f}, {2.5f, -2.5f, 0.1f}, {{0, 0, 1}, -2, 0, {}, 0, 0})});
    GolfPlay *play;
    must(golf_play_new(world, &play));
    Rng g{3};
    for (uint32_t ball = 0; ball < 16; ball++) {
        const float x = ball % 4 * 0.6f - 0.9f, y = ball / 4 * 0.6f - 0.9f;
        const GolfLaunchData putt{g.range(5, 10), 0, g.range(-180, 180), 0, 0, x, y, 0};
        must(golf_play_strike(play, ball, &putt));
    }
    frames(play, 180, GOLF_EVENT_BALL, [](GolfPlay *, double) {});
}

static void animated() {
    std::vector<GolfObject> objects(100000, block(0, {1, 1, 5}, {}));
    Rng g{5};
    for (size_t i = 0; i < objects.size(); i++)
        objects[i].id = i + 1, objects[i].position = {g.range(10, 5000), g.range(-5000, 5000), 0};
    GolfWorld *world = green(objects);
    GolfPlay *play;
    must(golf_play_new(world, &play));
    const GolfLaunchData putt{12, 0, 0, 0, 0, 0, 0, 0};
    must(golf_play_strike(play, 0, &putt));
    frames(play, 240, GOLF_EVENT_ROLL, [&](GolfPlay *play, double now) {
        const auto key = [](double time) { return GolfKey{time, {{0, float(time), 0}, {}}, 0}; };
        const GolfKey keys[] = {key(now), key(now + 1 / 60.0)};
        for (uint64_t id = 1; id <= 10; id++) must(golf_world_set_path(world, id, keys, 2, 0));
        must(golf_play_set_world(play, world));
    });
}

static void asleep() {
    GolfPlay *play;
    must(golf_play_new(green({}), &play));
    for (uint32_t ball = 0; ball < 256; ball++) {
        const GolfBallState state{{float(ball % 16), float(ball / 16), 0}, {}, {}, 0, {}};
        must(golf_play_place(play, ball, &state));
    }
    must(golf_play_advance(play, 1));
    uint32_t ball;
    for (GolfEvent event; golf_play_next_event(play, &ball, &event) == GOLF_OK;) {}
    frames(play, 20000, GOLF_EVENT_END, [](GolfPlay *, double) {});
}

int main() {
    party(), animated(), asleep(), caddie();
}
