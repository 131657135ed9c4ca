// What golf.hpp costs, in Godot's frame. It prints a line for each case: its time / that of the same calls of golf.h.
//
//   1. a shot on flat ground
//   2. a shot in a batch
//   3. a shot frame by frame, with its ball and its events
//   4. a shot with a host's bounce model
#include <golf.hpp>

#include "bag.h"
#include "must.h"

using Golf = golf::For<golf::Godot>;

static volatile float sink;

// In turn, so that a slow spell of the machine falls on both alike.
template <class Cpp, class C> static void compare(Cpp cpp, C c) {
    double with = INFINITY, without = INFINITY;
    for (int round = 0; round < 150; round++)
        with = std::min(with, best_seconds(cpp, 1)), without = std::min(without, best_seconds(c, 1));
    printf("%.3f\n", with / without);
}

static GolfStatus bounce(void *, const GolfBounceState *state, const GolfGroundSurface *surface,
                         GolfBounceResult *out) {
    return golf_resolve_bounce(GOLF_BOUNCE_TURF, state, surface, out);
}

int main() {
    Golf::World world;
    const auto shots = bag<GolfLaunchData>(4096);
    std::vector<Golf::Launch> launches;
    for (const auto &shot : shots) launches.push_back(Golf::Launch::fromC(shot, std::nullopt));
    std::vector<GolfSummary> summaries(shots.size());
    std::vector<Golf::Summary> results(shots.size());

    const auto singles = [&](const Golf::World &cpp, const GolfWorld *c) {
        compare(
            [&] {
                for (size_t i = 0; i < 512; i++) results[i] = cpp.simulate(launches[i]);
            },
            [&] {
                for (size_t i = 0; i < 512; i++) must(golf_simulate(c, &shots[i], &summaries[i]));
            });
    };
    singles(world, world.handle());

    compare([&] { world.simulateBatch(launches, results); },
            [&] { must(golf_simulate_batch(world.handle(), shots.data(), shots.size(), summaries.data(), 1)); });

    compare(
        [&] {
            for (size_t i = 0; i < 16; i++) {
                for (Golf::Shot shot(world, launches[i]); shot.isMoving();) {
                    shot.advance(1 / 60.0);
                    for (const auto &event : shot.events()) sink = event.position.y;
                    const auto at = shot.state().position;
                    sink = at.x + at.y + at.z;
                }
            }
        },
        [&] {
            for (size_t i = 0; i < 16; i++) {
                GolfShot *shot;
                must(golf_shot_new(world.handle(), &shots[i], &shot));
                for (GolfSummary summary; must(golf_shot_summary(shot, &summary)), summary.end == GOLF_END_NONE;) {
                    must(golf_shot_advance(shot, 1 / 60.0));
                    for (GolfEvent event; golf_shot_next_event(shot, &event) == GOLF_OK;) sink = event.position.z;
                    GolfBallState ball;
                    must(golf_shot_state(shot, &ball));
                    sink = ball.position.x + ball.position.y + ball.position.z;
                }
                must(golf_shot_free(shot));
            }
        });

    Golf::World hosted;
    const GolfBounceModel table{nullptr, bounce, nullptr};
    hosted.setBounceModel([](const Golf::Impact &impact) { return impact.bounce(); });
    must(golf_world_set_bounce_model(world.handle(), &table));
    singles(hosted, world.handle());
}
