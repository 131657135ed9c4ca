// What the header adds to golf.h: owners, starts, ranges, batches and errors.
#include "../check.hpp"
#include "engines.hpp"

using Golf = Godot;
using enum golf::SurfaceKind;

static const Golf::Launch CHIP{.ballSpeedMph = 30, .launchAngleDeg = 30, .backspinRpm = 3000};
static const float FOOT = 0.3048f;

static void defaults() {
    const GolfAtmosphericData standard = golf_atmosphere_default(), air = golf::Atmosphere{};
    CHECK(!std::memcmp(&standard, &air, sizeof air) && golf::isLibraryRecentEnough());
    Golf::World world, told;
    told.setBall(1.62f, 5.277f), told.setGravity(32.174f * FOOT), told.setGround({}), told.setAtmosphere({});
    NEAR(told.simulate(CHIP).totalYd, world.simulate(CHIP).totalYd, 1e-4);
    told.setBall(1.62f, 10);
    NEAR(told.simulate(CHIP).endPosition.y, 10 / 6.2831853 * 0.0254, 1e-6);
    CHECK(golf::Surface::libgolf().restitution == golf_surface_default().restitution);
}

static void owners() {
    const auto captured = std::make_shared<int>();
    Golf::Shot shot;
    CHECK(!shot && !shot.isMoving());
    {
        Golf::World world;
        world.setBounceModel([captured](const Golf::Impact &) { return ++*captured, Golf::Rebound{}; });
        Golf::World copy = world, moved = std::move(world);
        copy.setGravity(1.6f);
        CHECK(!world && copy.simulate(CHIP).hangTime > 2 * moved.simulate(CHIP).hangTime);
        THROWS(golf::Error, "world is null", (void)world.simulate(CHIP));
        shot = Golf::Shot(moved, CHIP);
    }
    *captured = 0;
    Golf::Shot replay = shot;
    shot.advance(60), replay.advanceFrame(60);
    CHECK(*captured > 0 && !shot.isMoving() && replay.state().time == 0.25f && captured.use_count() == 2);
    shot = replay = {};
    CHECK(captured.use_count() == 1);

    // A table that is refused is not kept.
    Golf::World old(golf::Physics::Libgolf46);
    THROWS(golf::Error, "realistic", old.setCollider([captured](Vector3, Vector3, float) { return std::nullopt; }));
    CHECK(captured.use_count() == 1);
}

// A ball starts at the centre that it is given, on every kind of ground.
static void starts() {
    const std::vector<float> heights{200, 203, 201, 204};
    for (const auto physics : {golf::Physics::Realistic, golf::Physics::Libgolf46, golf::Physics::Libgolf47}) {
        Golf::World flat(physics), hilly(physics);
        flat.setGround(Green, 202);
        hilly.setHeightMap({.heights = heights,
                            .columns = 2,
                            .rows = 2,
                            .origin = {-99, 0, -99},
                            .columnSpacing = 200,
                            .rowSpacing = 200});
        for (const Golf::World &world : {flat, hilly}) {
            Golf::Launch launch = CHIP;
            for (const Vector3 start : {Vector3{3, 205, -4}, world.probe({3, 300, -4})->position}) {
                launch.start = start;
                const Vector3 at = Golf::Shot(world, launch).state().position;
                NEAR(Vector3D({at.x, at.y, at.z}), Vector3D({start.x, start.y, start.z}), 1e-4);
            }
            if (physics != golf::Physics::Realistic) continue;
            // From the ground, or from in it, a putt does not begin with a drop.
            for (const float sunk : {0.0f, 0.01f, 50.0f}) {
                Golf::Play play(world);
                play.strike(0, {.ballSpeedMph = 3, .start = Vector3{3, launch.start->y - sunk, -4}});
                NEAR(play.state(0).position.y, launch.start->y, 1e-4);
                play.advance(1);
                for (const auto &event : play.events()) CHECK(event.kind != golf::EventKind::Bounce);
            }
        }
    }

    Golf::World deck;
    deck.setNoTerrain(-20);
    const std::vector<short> indices{0, 1, 2};
    deck.addObject({.shape = Golf::Shape::mesh({{-50, -5, 9}, {50, -5, 9}, {0, -5, -99}}, indices, {4})});
    const auto end = deck.simulate({.ballSpeedMph = 3, .start = deck.probe({0, 0, 0})->position});
    CHECK(end.end == golf::End::Rest && end.endMaterial == 4);
    NEAR(end.endPosition.y, deck.ballRadius() - 5, 1e-4);
}

static void plays() {
    Golf::World world;
    world.setGround(Green);
    Golf::Play play(world);
    play.strike(3, {.ballSpeedMph = 5});
    play.place(9, {.position = {0, world.ballRadius(), -1}});
    world.addObject({.shape = Golf::Shape::hull({{-1, -1, -1.2f}, {1, -1, -1.2f}, {0, 1, -1.2f}, {0, 0, -1.6f}}),
                     .id = 5,
                     .role = golf::Role::Trigger});
    world.setEffect(5, {.acceleration = {9, 0, 0}});
    play.setWorld(world);
    play.advance(20);
    CHECK(play.clock() == 20 && !play.isMoving(9) && play.state(9).position.x > 0.1f);

    static_assert(std::input_iterator<decltype(play.events().begin())>);
    uint32_t next = 0, meetings = 0;
    for (const auto &event : play.events()) {
        if (next++ == 1) break;
        CHECK(event.sequence == 0);
    }
    for (const auto &event : play.events()) {
        CHECK(event.sequence == next++);
        meetings += event.kind == golf::EventKind::Ball && event.ball + event.object == 12;
    }
    CHECK(meetings >= 2);
    play.remove(9);
    THROWS(golf::Error, "ball", (void)play.state(9));
}

static void batches() {
    Golf::World world;
    std::vector<Golf::Launch> launches(1100, CHIP);
    for (size_t i = 0; i < launches.size(); ++i) launches[i].start = Vector3{float(i / 2), float(i / 3 % 2), 0};
    for (const uint32_t threads : {1, 2}) {
        std::vector<Golf::Summary> results(launches.size());
        launches[1030].ballSpeedMph = -1;
        THROWS(golf::Error, "ballSpeedMph is -1; expected 0 to 500 (row 1030)",
               world.simulateBatch(launches, results, threads));
        CHECK(results[1030].error == golf::ErrorCode::Invalid);
        for (const size_t row : {0, 1, 2, 3, 1023, 1024, 1099}) {
            const Golf::Summary single = world.simulate(launches[row]);
            CHECK(!std::memcmp(&results[row], &single, sizeof single));
        }
    }
    THROWS(golf::Error, "out has a wrong length", world.simulateBatch(launches, {}));
    world.simulateBatch({}, {});

    for (const float interval : {0.5f, 0.0005f}) {
        const auto path = world.trace(CHIP, interval);
        const auto whole = world.simulate(CHIP);
        NEAR(double(path.size()), whole.totalTime / interval + 1.5, 0.6);
        CHECK(path.back().position.z == whole.endPosition.z);
    }
    THROWS(golf::Error, "interval", (void)world.trace(CHIP, NAN));
}

static void models() {
    Golf::World world;
    world.setRollModel([](Golf::Rolling &ball) {
        ball.position.z += ball.velocity.z * ball.dt;
        ball.atRest = ball.position.z < -2;
    });
    NEAR(world.simulate({.ballSpeedMph = 2}).endPosition.z, -2.005, 0.006);
    world.clearRollModel();

    world.setBounceModel([](const Golf::Impact &) -> Golf::Rebound { throw std::range_error("mine"); });
    THROWS(std::range_error, "mine", (void)world.simulate(CHIP));
    THROWS(std::range_error, "mine", Golf::Shot(world, CHIP).advance(9));
    std::vector<Golf::Summary> results(3000);
    THROWS(std::range_error, "mine", world.simulateBatch(std::vector(3000, CHIP), results, 2));
    world.setBounceModel([](const Golf::Impact &) { return Golf::Rebound{.velocity = {NAN, 0, 0}}; });
    THROWS(golf::Error, "nan", (void)world.simulate(CHIP));
}

static void clubs() {
    Golf::World world;
    Golf::Club wedge(golf::ClubKind::SandWedge);
    const Golf::Launch clean = wedge.strike();
    CHECK(wedge.strike({.behindIn = 2}).ballSpeedMph < clean.ballSpeedMph);
    CHECK(clean.fromLie(Rough).backspinRpm < clean.backspinRpm && clean.withSpin(3000, 90).sidespinRpm == -3000);
    // Uphill, which is toward -z.
    wedge.swing.groundNormal = {0, 1, 0.1f};
    NEAR(wedge.strike().launchAngleDeg, clean.launchAngleDeg + 5.71, 0.01);
    CHECK(golf::Surface(Green).withMoisture(1).frictionDynamic > golf::Surface(Green).frictionDynamic);

    const Golf::Target target{.goal = golf::Goal::Land, .position = {15, 0, -140}, .tolerance = 0.1f};
    const auto advice = world.advise({golf::ClubKind::Driver, golf::ClubKind::Iron7, wedge}, *world.probe({5, 1, -10}),
                                     Fairway, target);
    const auto aim = world.aim({100, 20, 0, 6000, 0, Vector3{5, 0, -10}}, target);
    CHECK(advice.reaches && advice.club == 1 && advice.swing.aimDeg > 0 && aim.reaches && aim.miss <= 0.1f);
    for (const Golf::Launch &launch : {advice.launch, aim.launch}) {
        const Vector3 landing = world.simulate(launch).landPosition;
        NEAR(std::hypot(landing.x - 15, landing.z + 140), 0, 0.101);
    }
    const auto tooFar = world.aim(CHIP, {.position = {0, 0, -900}, .maxSpeedMph = 50});
    CHECK(!tooFar.reaches && tooFar.miss > 800 && tooFar.miss < 900);
}

static void refusals() {
    Golf::World world;
    const float three[3] = {};
    const uint8_t one[1] = {};
    THROWS(golf::Error, "heights has a wrong length", world.setHeightMap({three, {}, 2, 2, {}, 1, 1}));
    THROWS(golf::Error, "materials has a wrong length", world.setHeightMap({three, one, 3, 1, {}, 1, 1}));
    THROWS(golf::Error, "materials has a wrong length", world.paintMap({one, 65536, 65536, {}, 1, 1}));
    THROWS(golf::Error, "columns is 0", world.setHeightMap({}));
    THROWS(golf::Error, "indices has a wrong length", Golf::Shape::mesh({{}, {}, {}}, {0, 1}));
    THROWS(golf::Error, "materials has a wrong length", Golf::Shape::mesh({{}, {}, {}}, {0, 1, 2}, {1, 1}));
    THROWS(golf::Error, "indices", Golf::Shape::mesh({{}, {}, {}}, std::vector<int64_t>{0, 1, 1LL << 32}));
    THROWS(golf::Error, "halfSize", Golf::Shape::box({1, 1, -1}));
    THROWS(golf::Error, "shape", world.addObject({}));
    THROWS(golf::Error, "startZ", (void)world.simulate({.start = Vector3{0, NAN, 0}}));
}

int main() {
    defaults(), owners(), starts(), plays(), batches(), models(), clubs(), refusals();
    return finish();
}
