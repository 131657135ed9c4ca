// In each engine's frame, a course and its results are what golf.h's own conversions give.
#include "engines.hpp"
// After golf.hpp, whose names must not hide libgolf's.
#include "../check.hpp"

static GolfVec3 plain(const Vector3 &v) { return {v.x, v.y, v.z}; }
static GolfVec3 plain(const FVector &v) { return {float(v.X), float(v.Y), float(v.Z)}; }
static GolfVec3 plain(const std::array<float, 3> &v) { return {v[0], v[1], v[2]}; }
static GolfQuat plain(const Quaternion &q) { return {q.x, q.y, q.z, q.w}; }
static GolfQuat plain(const FQuat &q) { return {float(q.X), float(q.Y), float(q.Z), float(q.W)}; }
static GolfQuat plain(const Quaternionf &q) { return {q.x(), q.y(), q.z(), q.w()}; }
static void assign(Quaternion &to, GolfQuat q) { to = {q.w, q.x, q.y, q.z}; }
static void assign(FQuat &to, GolfQuat q) { to = {q.x, q.y, q.z, q.w}; }
static void assign(Quaternionf &to, GolfQuat q) { to.x() = q.x, to.y() = q.y, to.z() = q.z, to.w() = q.w; }

static float slope(GolfVec3 at) { return 0.03f * at.x - 0.02f * at.y + 0.01f * at.x * at.y; }

template <class Golf, uint32_t FRAME> struct Tests {
    using Vec = decltype(Golf::Pose::position);
    using Quat = decltype(Golf::Pose::rotation);
    static constexpr float FOOT = FRAME == GOLF_FRAME_UNREAL ? 30.48f : 0.3048f, RADIUS = 0.069988385f;

    static Vec host(GolfVec3 ours, uint32_t kind = GOLF_VECTOR_LENGTH) {
        golf_frame_to_host(FRAME, kind, &ours, &ours);
        return {ours.x, ours.y, ours.z};
    }

    static GolfVec3 ours(const Vec &v, uint32_t kind = GOLF_VECTOR_LENGTH) {
        GolfVec3 out = plain(v);
        golf_frame_from_host(FRAME, kind, &out, &out);
        return out;
    }

    static Quat turn(GolfQuat q) {
        Quat out;
        golf_frame_rotation_to_host(FRAME, &q, &q);
        return assign(out, q), out;
    }

    static bool is(const Vec &got, GolfVec3 wanted, float within, uint32_t kind = GOLF_VECTOR_LENGTH) {
        const GolfVec3 v = ours(got, kind);
        return std::hypot(v.x - wanted.x, v.y - wanted.y, v.z - wanted.z) <= within;
    }

    static bool is(const Quat &got, GolfQuat wanted) {
        const GolfQuat a = plain(got), b = plain(turn(wanted));
        return std::abs(a.x - b.x) + std::abs(a.y - b.y) + std::abs(a.z - b.z) + std::abs(a.w - b.w) < 1e-4f;
    }

    static GolfVec3 centre(GolfVec3 lowest) { return {lowest.x, lowest.y, lowest.z + RADIUS}; }

    static void aShot() {
        const typename Golf::World world;
        NEAR(world.ballRadius(), RADIUS * FOOT, 1e-6 * FOOT);
        const GolfLaunchData launch{120, 16, 4, 7000, 900, 0, 0, 0};
        typename Golf::Shot shot(world, {120, 16, 4, 7000, 900});
        GolfShot *c;
        golf_shot_new(world.handle(), &launch, &c);
        int events = 0;
        while (shot.isMoving()) {
            shot.advance(1), golf_shot_advance(c, 1);
            GolfBallState state;
            GolfQuat turned;
            golf_shot_state(c, &state), golf_shot_orientation(c, &turned);
            const auto ball = shot.state();
            CHECK(is(ball.position, centre(state.position), 1e-4f) && is(ball.velocity, state.velocity, 1e-4f));
            CHECK(is(ball.spin, state.spinVector, 0, GOLF_VECTOR_SPIN) &&
                  is(ball.acceleration, state.acceleration, 1e-4f));
            CHECK(ball.time == state.currentTime && is(shot.orientation(), turned));
            for (const auto &event : shot.events()) {
                GolfEvent e;
                CHECK(golf_shot_next_event(c, &e) == GOLF_OK && uint32_t(event.kind) == e.kind && event.time == e.time);
                CHECK(is(event.position, centre(e.position), 1e-4f) &&
                      is(event.normal, e.normal, 0, GOLF_VECTOR_DIRECTION));
                CHECK(is(event.velocityBefore, e.velocityBefore, 1e-4f) &&
                      is(event.velocityAfter, e.velocityAfter, 1e-4f));
                CHECK(is(event.spinBefore, e.spinBefore, 0, GOLF_VECTOR_SPIN) &&
                      is(event.spinAfter, e.spinAfter, 0, GOLF_VECTOR_SPIN));
                CHECK(event.sequence == uint32_t(events++));
            }
        }
        GolfSummary s;
        golf_shot_summary(c, &s), golf_shot_free(c);
        const auto summary = shot.summary();
        CHECK(events > 4 && summary.end == golf::End::Rest &&
              !std::memcmp(&summary, &s, offsetof(GolfSummary, landPosition)));
        typename Golf::Summary row[1];
        world.simulateBatch({{120, 16, 4, 7000, 900}}, row);
        CHECK(!std::memcmp(row, &s, offsetof(GolfSummary, landPosition)));
        for (const auto vector : {&Golf::Summary::landPosition, &Golf::Summary::landVelocity, &Golf::Summary::landSpin,
                                  &Golf::Summary::endPosition}) {
            CHECK(is(row[0].*vector, ours(summary.*vector), 0));
        }
        CHECK(is(summary.endPosition, centre(s.endPosition), 1e-4f) &&
              is(summary.landPosition, centre(s.landPosition), 1e-4f));
        CHECK(is(summary.landVelocity, s.landVelocity, 1e-4f) && is(summary.landSpin, s.landSpin, 0, GOLF_VECTOR_SPIN));
    }

    static void objects() {
        const GolfVec3 half{1, 2, 3}, at{4, 5, 6}, axis{0.6f, 0, 0.8f}, travel{1, -2, 0.5f};
        const GolfQuat tilt{0.1f, 0.5f, -0.5f, 0.7f};
        typename Golf::World world, plainWorld;
        const GolfVec3 size = plain(host(half));
        world.addObject(
            {.shape = Golf::Shape::box({std::abs(size.x), std::abs(size.y), std::abs(size.z)}),
             .id = 7,
             .position = host(at),
             .rotation = turn(tilt),
             .motion = {.axis = host(axis, GOLF_VECTOR_SPIN), .turnRate = 1, .travel = host(travel), .period = 5}});
        world.setPath(7, {{.time = 0}, {.time = 2, .pose = {host(travel), turn(tilt)}, .smooth = true}});
        world.addCup({.centre = host({9, 8, 0}),
                      .radius = 0.5f * FOOT,
                      .depth = FOOT,
                      .stickRadius = 0.1f * FOOT,
                      .stickHeight = 3 * FOOT},
                     8);

        GolfShape *box;
        golf_shape_new_box(&half, &box);
        const GolfObject object{box, 7, GOLF_ROLE_GROUND, 0, at, tilt, 1, 0, {axis, 1, 0, travel, 5, 0}};
        const GolfKey keys[] = {{}, {2, {travel, tilt}, 1}};
        const GolfCup cup{{9, 8, 0}, 0.5f, 1, 0.1f, 3};
        GolfWorld *c = plainWorld.handle();
        golf_world_set_objects(c, &object, 1), golf_world_set_path(c, 7, keys, 2, 0), golf_world_add_cup(c, &cup, 8);
        golf_shape_free(box);

        GolfPose pose;
        golf_world_pose_at(c, 7, 0.7, &pose);
        CHECK(is(world.poseAt(7, 0.7).position, pose.position, 1e-4f) &&
              is(world.poseAt(7, 0.7).rotation, pose.rotation));
        const auto triangles = world.triangles(0.7);
        std::vector<GolfTriangle> wanted(triangles.size());
        size_t count, alike = 0;
        golf_world_triangles(c, 0.7, wanted.data(), wanted.size(), &count);
        for (size_t i = 0; i < 3 * wanted.size(); ++i)
            alike += is(triangles[i / 3].corners[i % 3], wanted[i / 3].corners[i % 3], 1e-4f);
        CHECK(count > 12 && alike == 3 * count);
    }

    // Sample (i, j) of a map whose first is at the host's (-5, -7) ft, and which has 2 ft and 3 ft between them.
    static Vec sample(float i, float j, float height = 0) {
        const float first = (2 * i - 5) * FOOT, second = (3 * j - 7) * FOOT;
        return FRAME == GOLF_FRAME_UNREAL ? Vec{first, second, height * FOOT} : Vec{first, height * FOOT, second};
    }

    static void maps() {
        std::vector<float> heights;
        std::vector<uint8_t> materials;
        for (int k = 0; k < 20; ++k)
            heights.push_back(slope(ours(sample(k % 5, k / 5))) * FOOT), materials.push_back(k);
        typename Golf::World world, painted;
        world.setHeightMap(
            {heights, materials, 5, 4, sample(0, 0, 1), 2 * FOOT, 3 * FOOT, golf::Interpolation::Triangles});
        painted.paintMap({materials, 5, 4, sample(0, 0), 2 * FOOT, 3 * FOOT});
        for (int k : {0, 3, 7, 13}) {
            // On the diagonal from (i, j) to (i + 1, j + 1).
            const Vec above = sample(k % 5 + 0.25f, k / 5 + 0.25f, 9);
            const auto lie = world.probe(above);
            CHECK(lie->material == uint32_t(k) && painted.probe(above)->material == uint32_t(k));
            NEAR(ours(lie->position).z, 1 + (0.75f * heights[k] + 0.25f * heights[k + 6]) / FOOT + RADIUS, 1e-4);
        }
        CHECK(!world.probe(sample(-0.1f, 1, 9)) && !world.probe(sample(1, 3.1f, 9)));
        painted.paintPolygon({host({20, 30, 0}), host({22, 30, 5}), host({20, 32, 0})}, 99);
        CHECK(painted.probe(host({20.9f, 30.9f, 9}))->material == 99 &&
              painted.probe(host({21.1f, 31.1f, 9}))->material == 0);
    }

    // Each only passes on to what the library would do by itself.
    static void models() {
        const typename Golf::Launch launch{90, 25, -3, 6000, -1500, host({3, 4, 0})};
        typename Golf::World own, hosted;
        own.setAtmosphere({.vWind = 9, .phiWind = 60}), hosted = own;
        own.setTerrain([](const Vec &at) { return 0.02f * ours(at).x * FOOT; },
                       [](const Vec &) {
                           return host({-0.02f, 0, 1}, GOLF_VECTOR_DIRECTION);
                       },
                       [](const Vec &) {
                           return golf::Cover{golf::SurfaceKind::Green, 5};
                       });
        const float heights[] = {-10, 10, -10, 10};
        const GolfHeightMap map{heights, nullptr, 2, 2, GOLF_MAP_TRIANGLES, -500, -500, 1000, 1000};
        golf_world_set_height_map(hosted.handle(), &map);
        hosted.setMaterial(0, golf::SurfaceKind::Green);
        hosted.setBounceModel([](const typename Golf::Impact &impact) { return impact.bounce(); });
        hosted.setAeroModel([](const typename Golf::Flight &ball) { return ball.acceleration(); },
                            [](const typename Golf::Flight &ball) { return ball.spinDecayTime(); });
        const auto wanted = own.simulate(launch), got = hosted.simulate(launch);
        CHECK(wanted.endMaterial == 5 && is(got.landPosition, ours(wanted.landPosition), 0.1f));
        const auto rebound = [&](const auto &world) {
            typename Golf::Shot shot(world, launch);
            shot.advance(20);
            for (const auto &event : shot.events())
                if (event.kind == golf::EventKind::Bounce) return event.velocityAfter;
            return host({0, 0, 0});
        };
        CHECK(ours(rebound(own)).z > 1 && is(rebound(hosted), ours(rebound(own)), 0.1f));

        typename Golf::World walled;
        walled.setCollider([](const Vec &from, const Vec &to, float radius) -> std::optional<typename Golf::Hit> {
            const float first = ours(from).y, last = ours(to).y, face = 30 - radius / FOOT;
            if (last <= first || last <= face) return std::nullopt;
            return {{std::max(0.0f, (face - first) / (last - first)), host({0, -1, 0}, GOLF_VECTOR_DIRECTION), 42, 3}};
        });
        typename Golf::Shot shot(walled, launch);
        shot.advance(1);
        const auto impact = *shot.events().begin();
        CHECK(impact.kind == golf::EventKind::Obstacle && impact.object == 42 && impact.material == 3);
        NEAR(ours(impact.position).y, 30 - RADIUS, 0.01);
    }

    static void run() { aShot(), objects(), maps(), models(); }
};

int main() {
    Tests<Godot, GOLF_FRAME_GODOT>::run();
    Tests<Unity, GOLF_FRAME_UNITY>::run();
    Tests<Unreal, GOLF_FRAME_UNREAL>::run();
    return finish();
}
