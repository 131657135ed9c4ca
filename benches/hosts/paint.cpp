// A painted course: 2,000 round patches on hills. It prints a line for each case.
//
//   1. the seconds to paint them, with 200,000 points
//   2. a shot on them / one on the same map with those materials at its samples
//   3. the same in a batch
//   4. a shot with ten times the points / one with the usual
//   5. the same in a batch
//
// The map is of triangles; `paint smooth` makes it smooth.
#include "course.h"

static const uint32_t SIDE = 512;

static GolfWorld *hills(uint32_t interpolation) {
    GolfWorld *world;
    must(golf_world_new(GOLF_PHYSICS_REALISTIC, &world));
    set_preset_materials(world);
    lay_hills(world, interpolation, false, SIDE);
    return world;
}

struct Patch {
    std::vector<GolfVec3> outline;
    uint32_t material;
};

static std::vector<Patch> patches(int points_each) {
    const uint32_t materials[] = {GOLF_SURFACE_FAIRWAY, GOLF_SURFACE_GREEN, GOLF_SURFACE_ROUGH, GOLF_SURFACE_SAND};
    std::vector<Patch> all(2000);
    Rng g{9};
    for (auto &patch : all) {
        const float x = g.range(-760, 760), y = g.range(-40, 1480), size = g.range(8, 40), phase = g.range(0, 6);
        patch.material = materials[g.pick(4)];
        for (int k = 0; k < points_each; k++) {
            const float angle = 6.2831853f * k / points_each, radius = size * (1 + 0.25f * std::sin(3 * angle + phase));
            patch.outline.push_back({x + radius * std::cos(angle), y + radius * std::sin(angle), 0});
        }
    }
    return all;
}

static void paint(GolfWorld *world, const std::vector<Patch> &all) {
    must(golf_world_clear_paint(world));
    for (const auto &[outline, material] : all)
        must(golf_world_paint_polygon(world, outline.data(), outline.size(), material));
}

static GolfWorld *sampled(const GolfWorld *painted, uint32_t interpolation) {
    Hills ground(SIDE);
    for (uint32_t k = 0; k < SIDE * SIDE; k++) {
        const GolfVec3 above{ground.originX + 3.f * (k % SIDE), ground.originY + 3.f * (k / SIDE), 100};
        GolfLie lie;
        must(golf_world_probe(painted, &above, &lie));
        ground.kinds[k] = uint8_t(lie.material);
    }
    GolfWorld *world = hills(interpolation);
    const GolfHeightMap map{
        ground.heights.data(), ground.kinds.data(), SIDE, SIDE, interpolation, ground.originX, ground.originY, 3, 3};
    must(golf_world_set_height_map(world, &map));
    return world;
}

int main(int argc, char **) {
    const uint32_t interpolation = argc > 1 ? GOLF_MAP_SMOOTH : GOLF_MAP_TRIANGLES;
    GolfWorld *usual = hills(interpolation), *finer = hills(interpolation);
    const auto all = patches(100);
    printf("%.4f\n", best_seconds([&] { paint(usual, all); }));
    paint(finer, patches(1000));

    const GolfWorld *worlds[] = {sampled(usual, interpolation), usual, finer};
    const auto shots = bag<GolfLaunchData>(4096);
    std::vector<GolfSummary> results(shots.size());
    // In turn, so that a slow spell of the machine falls on all alike.
    double seconds[2][3] = {{1e9, 1e9, 1e9}, {1e9, 1e9, 1e9}};
    for (int round = 0; round < 9; round++)
        for (int batch = 0; batch < 2; batch++)
            for (int w = 0; w < 3; w++)
                seconds[batch][w] = std::min(seconds[batch][w], best_seconds([&] {
                    if (batch) return must(golf_simulate_batch(worlds[w], shots.data(), shots.size(), results.data(), 1));
                    for (size_t i = 0; i < shots.size(); i++) must(golf_simulate(worlds[w], &shots[i], &results[i]));
                }, 1));
    for (int w = 1; w < 3; w++)
        for (const auto &times : seconds)
            printf("%.3f (%.2f us a shot)\n", times[w] / times[w - 1], times[w] * 1e6 / shots.size());
}
