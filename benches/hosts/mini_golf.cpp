// `mini_golf HOLE.obj...` putts from each hole's tee. It prints microseconds per putt, then the mean seconds that one lasts.
#include "hole.h"

int main(int argc, char **argv) {
    if (argc < 2) return fputs("usage: mini_golf HOLE.obj...\n", stderr), 2;
    double seconds = 0, played = 0, count = 0;
    for (int i = 1; i < argc; i++) {
        const Hole hole(argv[i]);
        GolfWorld *world = hole.new_world();
        const auto putts = hole.putts(256);
        std::vector<GolfSummary> results(putts.size());
        seconds += best_seconds([&] { must(golf_simulate_batch(world, putts.data(), putts.size(), results.data(), 1)); });
        for (const auto &result : results) played += result.totalTime, count++;
        must(golf_world_free(world));
    }
    printf("%.3f %.4f\n", seconds * 1e6 / count, played / count);
}
