// What the other hosts do not measure. `extras MODE [WORLD]` prints a figure a line, in microseconds a shot unless the
// mode says. WORLD: libgolf | realistic | hills | course | mesh | fan | funnel | a hole's OBJ file.
#include <malloc.h>
#include <sys/resource.h>

#include <map>
#include <string>

#include "course.h"
#include "hole.h"

namespace {

using Clock = std::chrono::steady_clock;
using Figures = std::vector<double>;

struct Setting {
    GolfWorld *world;
    // As many as the slowest shot and frame are sought among.
    std::vector<GolfLaunchData> launches;
};

// A green of 64 triangles around one vertex, 3 ft in radius, whose rim is `rise` above that. Putts start halfway out.
Setting cone(float rise) {
    constexpr uint32_t SIDES = 64;
    Hole hole;
    hole.vertices = {{0, 0, 0}}, hole.materials.resize(SIDES, Hole::CARPET), hole.tee = {0, -1.5f, 0.5f * rise + 0.03f};
    for (uint32_t side = 0; side < SIDES; side++) {
        const float angle = float(2 * M_PI * side / SIDES);
        hole.vertices.push_back({3 * std::cos(angle), 3 * std::sin(angle), rise});
        hole.indices.insert(hole.indices.end(), {0, 1 + side, 1 + (side + 1) % SIDES});
    }
    auto putts = hole.putts(1000);
    for (auto &putt : putts) putt.ballSpeedMph *= 0.25f;
    return {hole.new_world(), putts};
}

Setting setting(const std::string &name) {
    if (name == "fan" || name == "funnel") return cone(name == "fan" ? 0.15f : 3);
    if (name.ends_with(".obj")) {
        const Hole hole(name.c_str());
        return {hole.new_world(), hole.putts(10000)};
    }
    GolfWorld *world;
    must(golf_world_new(name == "libgolf" ? GOLF_PHYSICS_LIBGOLF_4_6 : GOLF_PHYSICS_REALISTIC, &world));
    if (name == "hills") lay_hills(world, GOLF_MAP_SMOOTH, false);
    if (name == "course") lay_wooded_course(world);
    if (name == "mesh") lay_wooded_mesh(world);
    return {world, bag<GolfLaunchData>(100000)};
}

double batch(GolfWorld *world, size_t count, int runs = 7, uint32_t threads = 1) {
    const auto shots = bag<GolfLaunchData>(count);
    std::vector<GolfSummary> results(count);
    const auto work = [&] { must(golf_simulate_batch(world, shots.data(), count, results.data(), threads)); };
    return best_seconds(work, runs) * 1e6 / count;
}

double single(GolfWorld *world) {
    const auto shots = bag<GolfLaunchData>(4096);
    GolfSummary summary;
    const auto work = [&] {
        for (const auto &launch : shots) must(golf_simulate(world, &launch, &summary));
    };
    return best_seconds(work) * 1e6 / shots.size();
}

// A shot's time in a batch in the first world, and that in the second ÷ that. They take turns, so that noise falls on both.
Figures compare(GolfWorld *first, GolfWorld *second, size_t count = 8192) {
    double best[2] = {INFINITY, INFINITY};
    for (int turn = 0; turn < 20; turn++)
        best[turn % 2] = std::min(best[turn % 2], batch(turn % 2 ? second : first, count, 1));
    return {best[0], best[1] / best[0]};
}

GolfWorld *copy_of(const GolfWorld *world) {
    GolfWorld *copy;
    must(golf_world_clone(world, &copy));
    return copy;
}

GolfStatus damped(void *, const GolfBounceState *state, const GolfGroundSurface *, GolfBounceResult *out) {
    const GolfVec3 v = state->velocity, n = state->surfaceNormal;
    const float push = -0.95f * (v.x * n.x + v.y * n.y + v.z * n.z);
    *out = {{0.6f * v.x + push * n.x, 0.6f * v.y + push * n.y, 0.6f * v.z + push * n.z}, state->spinVector};
    return GOLF_OK;
}

Figures host_bounce(Setting s) {
    const GolfBounceModel model{nullptr, damped, nullptr};
    must(golf_world_set_bounce_model(s.world, &model));
    return {batch(s.world, 32768)};
}

GolfStatus fitted_acceleration(void *, const GolfAerodynamicState *state, GolfVec3 *out) {
    return golf_compute_acceleration(GOLF_AERO_FITTED, state, 0.98f, 1, out);
}

GolfStatus fitted_tau(void *, const GolfAerodynamicState *state, float *out) {
    return golf_compute_spin_decay_tau(GOLF_AERO_FITTED, state, 1, out);
}

Figures host_aero(Setting s) {
    const GolfAerodynamicModel model{nullptr, fitted_acceleration, fitted_tau, nullptr};
    must(golf_world_set_aero_model(s.world, &model));
    return {single(s.world)};
}

// The growth of peak memory over a batch of a million on two threads, in KB.
Figures memory(Setting s) {
    const auto peak = [] {
        rusage usage;
        getrusage(RUSAGE_SELF, &usage);
        return double(usage.ru_maxrss);
    };
    const auto shots = bag<GolfLaunchData>(1000000);
    std::vector<GolfSummary> results(shots.size());
    const double before = peak();
    must(golf_simulate_batch(s.world, shots.data(), shots.size(), results.data(), 2));
    return {peak() - before};
}

// The seconds that `work` gives for each of the first `count` launches, sorted and in microseconds.
template <class Work> Figures times(const Setting &s, size_t count, Work work) {
    Figures sorted;
    for (size_t i = 0; i < count; i++) sorted.push_back(work(s.launches[i]) * 1e6);
    std::sort(sorted.begin(), sorted.end());
    return sorted;
}

// The median call.
Figures aim(Setting s) {
    return {times(s, 1001, [&](GolfLaunchData guess) {
        GolfSummary target;
        must(golf_simulate(s.world, &guess, &target));
        guess.ballSpeedMph = 100, guess.directionDeg = 0;
        const GolfVec3 at = target.endPosition;
        GolfLaunchData found;
        float miss;
        return best_seconds([&] { must(golf_aim(s.world, &guess, GOLF_AIM_REST, at.x, at.y, &found, &miss)); }, 3);
    })[500]};
}

// The median call and the slowest, with a full bag, for places that its swings reach and some beyond them all.
Figures advise(Setting s) {
    GolfClub clubs[GOLF_CLUB_PUTTER + 1];
    GolfSwing swings[std::size(clubs)];
    for (uint32_t club = 0; club < std::size(clubs); club++) must(golf_club_preset(club, &clubs[club], &swings[club]));
    const GolfVec3 above{0, 0, 100};
    GolfLie tee;
    must(golf_world_probe(s.world, &above, &tee));
    const auto sorted = times(s, 1001, [&](const GolfLaunchData &launch) {
        GolfSummary target;
        must(golf_simulate(s.world, &launch, &target));
        const GolfAimOptions options{GOLF_AIM_REST, target.endPosition.x, target.endPosition.y, 0, 0, 0, 0};
        const GolfConditions clean{};
        GolfAdvice advice;
        const auto ask = [&] {
            const GolfStatus status =
                golf_advise(s.world, clubs, swings, std::size(clubs), &tee, GOLF_SURFACE_TEE, &clean, &options, &advice);
            if (status != GOLF_ERROR_UNREACHABLE) must(status);
        };
        return best_seconds(ask, 3);
    });
    return {sorted[500], sorted.back()};
}

// Calls `advance` for each frame of 1/60 s in which the ball moves.
template <class Advance> void play_frames(GolfWorld *world, const GolfLaunchData &launch, int frames, Advance advance) {
    GolfShot *shot;
    must(golf_shot_new(world, &launch, &shot));
    for (int frame = 0; frame < frames; frame++) advance(shot, frame);
    must(golf_shot_free(shot));
}

int frames_of(GolfWorld *world, const GolfLaunchData &launch) {
    GolfSummary whole;
    must(golf_simulate(world, &launch, &whole));
    return int(whole.totalTime * 60) + 1;
}

// The median shot's time for a frame, with the making of the shot.
Figures frame(Setting s) {
    return {times(s, 1001, [&](const GolfLaunchData &launch) {
        const int frames = frames_of(s.world, launch);
        const auto advance = [](GolfShot *shot, int) { must(golf_shot_advance(shot, 1.0 / 60)); };
        return best_seconds([&] { play_frames(s.world, launch, frames, advance); }, 3) / frames;
    })[500]};
}

// The slowest frame of all the launches, where each frame's time is the best of three replays.
Figures hitch(Setting s) {
    double slowest = 0;
    for (const auto &launch : s.launches) {
        Figures best(frames_of(s.world, launch), INFINITY);
        // A replay can only lower a time, so a shot that has no frame above the slowest needs no more.
        for (int replay = 0; replay < 3 && *std::max_element(best.begin(), best.end()) > slowest; replay++) {
            Clock::time_point last;
            play_frames(s.world, launch, int(best.size()), [&](GolfShot *shot, int frame) {
                if (frame == 0) last = Clock::now();
                must(golf_shot_advance(shot, 1.0 / 60));
                const auto now = Clock::now();
                best[frame] = std::min(best[frame], std::chrono::duration<double, std::micro>(now - last).count());
                last = now;
            });
        }
        slowest = std::max(slowest, *std::max_element(best.begin(), best.end()));
    }
    return {slowest};
}

// A frame of 1/60 s in a play, for each ball that moves: of 16, of 256, and of 16 among 240 at rest.
Figures crowd(Setting s) {
    Figures figures;
    for (const auto &[moving, all] : {std::pair{16u, 16u}, {256u, 256u}, {16u, 256u}}) {
        constexpr int FRAMES = 420;
        double seconds = 0;
        // Every case plays the same 256 shots.
        for (uint32_t first = 0; first < 256; first += moving) {
            GolfPlay *start;
            must(golf_play_new(s.world, &start));
            for (uint32_t ball = 0; ball < all; ball++) {
                const uint32_t place = (first + ball) % 256;
                GolfLaunchData launch = ball < moving ? s.launches[place] : GolfLaunchData{};
                launch.startX = place % 16 * 6.f - 45, launch.startY = place / 16 * 30.f;
                must(golf_play_strike(start, ball, &launch));
            }
            must(golf_play_advance(start, 0.5));
            double best = INFINITY;
            for (int run = 0; run < 7; run++) {
                GolfPlay *play;
                must(golf_play_clone(start, &play));
                best = std::min(best, best_seconds([&] {
                    for (int frame = 0; frame < FRAMES; frame++) must(golf_play_advance(play, 1.0 / 60));
                }, 1));
                must(golf_play_free(play));
            }
            seconds += best;
            must(golf_play_free(start));
        }
        figures.push_back(seconds * 1e6 / FRAMES / 256);
    }
    return figures;
}

// The slowest shot, in medians.
Figures slowest(Setting s) {
    GolfSummary summary;
    const auto sorted = times(s, s.launches.size(), [&](const GolfLaunchData &launch) {
        return best_seconds([&] { must(golf_simulate(s.world, &launch, &summary)); }, 3);
    });
    return {sorted.back() / sorted[sorted.size() / 2]};
}

// A shot on a smooth map with ten times the samples ÷ on the usual one.
Figures large_map(Setting s) {
    GolfWorld *large = copy_of(s.world);
    lay_hills(s.world, GOLF_MAP_SMOOTH, false);
    lay_hills(large, GOLF_MAP_SMOOTH, false, 1620);
    const double slowdown = compare(s.world, large)[1];
    must(golf_world_free(large));
    return {slowdown};
}

// The hills as a mesh of 2 × side² triangles, with two yards between its vertices.
struct HillMesh {
    std::vector<GolfVec3> vertices;
    std::vector<uint32_t> indices;

    explicit HillMesh(uint32_t side) {
        for (uint32_t j = 0; j <= side; j++)
            for (uint32_t i = 0; i <= side; i++) {
                const float x = 2.f * i - side, y = 2.f * j - 16;
                vertices.push_back({3 * x, 3 * y, hill_height(x, y)});
                const uint32_t near = j * (side + 1) + i, far = near + side + 1;
                if (i < side && j < side) indices.insert(indices.end(), {near, near + 1, far + 1, near, far + 1, far});
            }
    }

    GolfShape *new_shape() const {
        const GolfMesh mesh{vertices.data(), indices.data(), nullptr, uint32_t(vertices.size()), triangles(), 20};
        GolfShape *shape;
        must(golf_shape_new_mesh(&mesh, &shape));
        return shape;
    }

    uint32_t triangles() const { return uint32_t(indices.size() / 3); }
};

constexpr uint32_t SIDE_OF_A_MILLION = 708, SIDE_OF_A_TENTH = 224;

// The seconds to build a mesh of a million triangles, and the bytes a triangle that it keeps.
Figures mesh_build(Setting) {
    const auto heap = [] { return double(mallinfo2().uordblks + mallinfo2().hblkhd); };
    const HillMesh hills(SIDE_OF_A_MILLION);
    const double before = heap();
    GolfShape *shape;
    const double seconds = best_seconds([&] { shape = hills.new_shape(); }, 1), bytes = heap() - before;
    must(golf_shape_free(shape));
    return {seconds, bytes / hills.triangles()};
}

// A shot on a mesh of 100,000 triangles, and one on a million over a larger area ÷ that.
Figures mesh_shots(Setting s) {
    must(golf_world_set_no_terrain(s.world, -20));
    GolfWorld *large = copy_of(s.world);
    for (const auto &[world, side] : {std::pair{s.world, SIDE_OF_A_TENTH}, std::pair{large, SIDE_OF_A_MILLION}}) {
        GolfShape *shape = HillMesh(side).new_shape();
        GolfObject object{};
        object.shape = shape;
        must(golf_world_set_objects(world, &object, 1));
        must(golf_shape_free(shape));
    }
    const Figures figures = compare(s.world, large, 2048);
    must(golf_world_free(large));
    return figures;
}

// The seconds to set 100,000 objects.
Figures objects(Setting s) {
    const GolfVec3 root{0, 0, -6}, fork{0, 0, 20};
    GolfShape *trunk;
    must(golf_shape_new_capsule(&root, &fork, 0.8f, &trunk));
    Rng g{7};
    std::vector<GolfObject> trees(100000);
    for (auto &tree : trees) tree.shape = trunk, tree.position = {g.range(-5000, 5000), g.range(-5000, 5000), 0};
    const double seconds = best_seconds([&] { must(golf_world_set_objects(s.world, trees.data(), trees.size())); }, 3);
    must(golf_shape_free(trunk));
    return {seconds};
}

// The seconds to calibrate to 1,000 noisy shots of another ball, and a batch in the calibrated world ÷ in the plain one.
Figures calibrate(Setting s) {
    GolfWorld *other = copy_of(s.world);
    must(golf_world_set_aero_scales(other, 1.04f, 0.97f, 1));
    must(golf_world_set_curve_scale(other, 1.1f));
    Rng g{3};
    std::vector<GolfMeasuredShot> measured;
    for (const auto &launch : bag<GolfLaunchData>(1000)) {
        GolfSummary r;
        must(golf_simulate(other, &launch, &r));
        const auto noisy = [&](float figure) { return figure * g.range(0.98, 1.02); };
        const GolfOutcome outcome{noisy(r.carryYd),      noisy(r.carryOfflineYd), noisy(r.apexFt),
                                  noisy(r.landAngleDeg), noisy(r.hangTime),       noisy(r.totalYd)};
        measured.push_back({launch, golf_atmosphere_default(), outcome});
    }
    GolfCalibration fit;
    const double seconds = best_seconds([&] { must(golf_calibrate(s.world, measured.data(), 1000, &fit)); }, 3);
    must(golf_world_set_aero_scales(other, fit.dragScale, fit.liftScale, 1));
    must(golf_world_set_curve_scale(other, fit.curveScale));
    must(golf_world_set_ground(other, &fit.ground));
    const double slowdown = compare(s.world, other)[1];
    must(golf_world_free(other));
    return {seconds, slowdown};
}

}  // namespace

int main(int argc, char **argv) {
    const std::map<std::string, Figures (*)(Setting)> modes{
        {"host-bounce", host_bounce},
        {"host-aero", host_aero},
        {"one-thread", [](Setting s) { return Figures{batch(s.world, 100000, 3)}; }},
        {"two-threads", [](Setting s) { return Figures{batch(s.world, 200000, 3, 2)}; }},
        {"million", [](Setting s) { return Figures{batch(s.world, 1000000, 1)}; }},
        {"memory", memory},
        {"aim", aim},
        {"advise", advise},
        {"frame", frame},
        {"hitch", hitch},
        {"crowd", crowd},
        {"slowest", slowest},
        {"large-map", large_map},
        {"mesh-build", mesh_build},
        {"mesh-shots", mesh_shots},
        {"objects", objects},
        {"calibrate", calibrate},
    };
    if (argc < 2 || argc > 3 || !modes.contains(argv[1])) return fputs("usage: extras MODE [WORLD]\n", stderr), 2;
    const Setting chosen = setting(argc == 3 ? argv[2] : "realistic");
    for (const double figure : modes.at(argv[1])(chosen)) printf("%.4f\n", figure);
    must(golf_world_free(chosen.world));
}
