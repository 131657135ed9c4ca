// What c_host.cpp does not measure. `extras MODE PHYSICS` prints one figure, in microseconds unless the mode says.
#include <golf.h>
#include <sys/resource.h>

#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>

#include "bag.h"

namespace {

void must(GolfStatus status) {
    if (status == GOLF_OK) return;
    fprintf(stderr, "%s\n", golf_last_error());
    exit(1);
}

GolfStatus damped(void *, const GolfBounceState *state, const GolfGroundSurface *, GolfBounceResult *out) {
    const GolfVec3 v = state->velocity, n = state->surfaceNormal;
    const float push = -0.95f * (v.x * n.x + v.y * n.y + v.z * n.z);
    *out = {{0.6f * v.x + push * n.x, 0.6f * v.y + push * n.y, 0.6f * v.z + push * n.z}, state->spinVector};
    return GOLF_OK;
}

// The hills of c_host.cpp, on a map of any size.
void lay_hills(GolfWorld *world, uint32_t side) {
    std::vector<float> heights(side * side);
    const float middle = float(side / 2), behind = float(side / 32);
    for (uint32_t j = 0; j < side; j++)
        for (uint32_t i = 0; i < side; i++)
            heights[j * side + i] = 2 * std::sin((i - middle) * 0.07f) + 3 * std::sin((j - behind) * 0.05f);
    const GolfHeightMap map{heights.data(), nullptr, side, side, GOLF_MAP_SMOOTH, -3 * middle, -3 * behind, 3, 3};
    must(golf_world_set_height_map(world, &map));
}

double batch(GolfWorld *world, size_t count, int runs = 7) {
    const auto shots = bag<GolfLaunchData>(count);
    std::vector<GolfSummary> results(count);
    const auto work = [&] { must(golf_simulate_batch(world, shots.data(), count, results.data(), 1)); };
    return best_seconds(work, runs) * 1e6 / count;
}

double host_bounce(GolfWorld *world) {
    const GolfBounceModel model{nullptr, damped, nullptr};
    must(golf_world_set_bounce_model(world, &model));
    return batch(world, 32768);
}

// The growth of peak memory over a batch on two threads, in KB.
double memory(GolfWorld *world) {
    const auto peak = [] {
        rusage usage;
        getrusage(RUSAGE_SELF, &usage);
        return double(usage.ru_maxrss);
    };
    const auto shots = bag<GolfLaunchData>(1000000);
    std::vector<GolfSummary> results(shots.size());
    const double before = peak();
    must(golf_simulate_batch(world, shots.data(), shots.size(), results.data(), 2));
    return peak() - before;
}

// Each shot's time for `work`, sorted.
template <class Work> std::vector<double> times(size_t count, Work work) {
    std::vector<double> sorted;
    for (const auto &launch : bag<GolfLaunchData>(count)) sorted.push_back(work(launch) * 1e6);
    std::sort(sorted.begin(), sorted.end());
    return sorted;
}

double aim(GolfWorld *world) {
    return times(1001, [&](GolfLaunchData guess) {
        GolfSummary target;
        must(golf_simulate(world, &guess, &target));
        guess.ballSpeedMph = 100, guess.directionDeg = 0;
        const auto [x, y, z] = target.endPosition;
        GolfLaunchData found;
        float miss;
        return best_seconds([&, x = x, y = y] { must(golf_aim(world, &guess, GOLF_AIM_REST, x, y, &found, &miss)); }, 3);
    })[500];
}

// At 60 frames a second, over the frames in which the ball moves, with the making of the shot.
double frame(GolfWorld *world) {
    return times(1001, [&](const GolfLaunchData &launch) {
        GolfSummary whole;
        must(golf_simulate(world, &launch, &whole));
        const int frames = int(whole.totalTime * 60);
        const auto play = [&] {
            GolfShot *shot;
            must(golf_shot_new(world, &launch, &shot));
            for (int i = 0; i < frames; i++) must(golf_shot_advance(shot, 1.0 / 60));
            must(golf_shot_free(shot));
        };
        return best_seconds(play, 3) / frames;
    })[500];
}

// The slowest of 100,000 shots on hills, in medians.
double slowest(GolfWorld *world) {
    lay_hills(world, 512);
    GolfSummary summary;
    const auto sorted = times(100000, [&](const GolfLaunchData &launch) {
        return best_seconds([&] { must(golf_simulate(world, &launch, &summary)); }, 3);
    });
    return sorted.back() / sorted[sorted.size() / 2];
}

}  // namespace

int main(int argc, char **argv) {
    const std::map<std::string, double (*)(GolfWorld *)> modes{
        {"host-bounce", host_bounce},
        {"100000", [](GolfWorld *world) { return batch(world, 100000, 3); }},
        {"1000000", [](GolfWorld *world) { return batch(world, 1000000, 1); }},
        {"small-map", [](GolfWorld *world) { return lay_hills(world, 512), batch(world, 32768); }},
        {"large-map", [](GolfWorld *world) { return lay_hills(world, 1620), batch(world, 32768); }},
        {"memory", memory},
        {"aim", aim},
        {"frame", frame},
        {"slowest", slowest},
    };
    if (argc != 3 || !modes.contains(argv[1])) return fputs("usage: extras MODE libgolf|realistic\n", stderr), 2;
    GolfWorld *world;
    must(golf_world_new(argv[2] == std::string("libgolf") ? GOLF_PHYSICS_LIBGOLF_4_6 : GOLF_PHYSICS_REALISTIC, &world));
    printf("%.4f\n", modes.at(argv[1])(world));
    must(golf_world_free(world));
}
