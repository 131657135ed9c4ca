// The set-up that shots are played in.
#pragma once

#include "batch.hpp"
#include "caddie.hpp"
#include "maps.hpp"
#include "objects.hpp"
#include "owner.hpp"
#include "tables.hpp"

namespace golf::basic {

template <class S> class Shot;
template <class S> class Play;

// The physics, weather, ball, course and models. Each method is the `golf_world_` function of its name, which golf.h
// describes. A copy is cheap, and changes apart from the original.
template <class S> class World : public impl::Owner<GolfWorld, golf_world_clone, golf_world_free> {
    using Vec = typename S::Vec;

public:
    explicit World(Physics physics = Physics::Realistic) : physics_(physics) {
        if (!impl::ok(golf_world_new(impl::number(physics), &handle_))) return;
        tee_.radius = radiusOf(standardBall);
        noteTerrain(0.0f);
    }

    // The ball and the weather

    void setBall(float massOz, float circumferenceIn) {
        const GolfBallProperties ball{massOz, circumferenceIn};
        if (impl::ok(golf_world_set_ball(handle_, &ball))) tee_.radius = radiusOf(ball);
    }
    float ballRadius() const noexcept { return S::toHost(tee_.radius); }

    // Downward, in the host's units per second squared.
    void setGravity(float gravity) { impl::ok(golf_world_set_gravity(handle_, S::fromHost(gravity))); }
    void setTimeStep(float seconds) { impl::ok(golf_world_set_time_step(handle_, seconds)); }
    void setClock(double seconds) { impl::ok(golf_world_set_clock(handle_, seconds)); }

    void setAtmosphere(const Atmosphere &atmosphere) {
        const GolfAtmosphericData given = atmosphere;
        impl::ok(golf_world_set_atmosphere(handle_, &given));
    }

    void setWindProfile(const WindProfile &profile) {
        const GolfWindProfile given = profile;
        impl::ok(golf_world_set_wind_profile(handle_, &given));
    }

    // At a height above the ground, and a time after the world's clock.
    [[nodiscard]] Vec windAt(float height, double seconds = 0) const {
        GolfVec3 wind{};
        impl::ok(golf_world_wind_at(handle_, S::fromHost(height), seconds, &wind));
        return S::toHost(wind);
    }

    // The terrain

    // Flat, at the surface's own height or at another.
    void setGround(const Surface &surface) {
        if (impl::ok(golf_world_set_ground(handle_, &surface))) noteTerrain(surface.height);
    }

    void setGround(Surface surface, float height) {
        surface.height = S::fromHost(height);
        setGround(surface);
    }

    void setHeightMap(const HeightMap<S> &map) {
        if (impl::setHeightMap(handle_, map)) noteTerrain(std::nullopt);
    }

    // Each lambda is given a point at height 0. They return the height there, or std::nullopt off the map; the normal;
    // and a Surface or a Cover.
    template <class Height, class Normal, class Covering>
    void setTerrain(Height height, Normal normal, Covering cover) {
        if (impl::setTerrain<S>(handle_, height, normal, cover)) noteTerrain(std::nullopt);
    }

    void setTerrainBounds(float maxHeight, float smallestFeature) {
        impl::ok(golf_world_set_terrain_bounds(handle_, S::fromHost(maxHeight), S::fromHost(smallestFeature)));
    }

    // A ball below the height `lowest` is off the map.
    void setNoTerrain(float lowest) {
        if (impl::ok(golf_world_set_no_terrain(handle_, S::fromHost(lowest)))) tee_.isAbsolute = true;
    }

    void setMaterial(uint32_t material, const Surface &surface, MaterialFlag flag = MaterialFlag::Plain) {
        impl::ok(golf_world_set_material(handle_, material, &surface, impl::number(flag)));
    }

    void paintPolygon(Span<Vec> points, uint32_t material) {
        impl::ok(golf_world_paint_polygon(handle_, impl::pointsFromHost<S>(points).data(), points.size(), material));
    }
    void paintMap(const MaterialMap<S> &map) { impl::paintMap(handle_, map); }
    void clearPaint() { impl::ok(golf_world_clear_paint(handle_)); }

    // Objects and cups

    void setObjects(Span<Object<S>> objects) {
        impl::ok(golf_world_set_objects(handle_, toC(objects).data(), objects.size()));
    }
    void addObjects(Span<Object<S>> objects) {
        impl::ok(golf_world_add_objects(handle_, toC(objects).data(), objects.size()));
    }
    void addObject(const Object<S> &object) { addObjects(std::span(&object, 1)); }
    void removeObjects(uint64_t id) { impl::ok(golf_world_remove_objects(handle_, id)); }

    void setPath(uint64_t id, Span<Key<S>> keys, bool loops = false) {
        impl::ok(golf_world_set_path(handle_, id, toC(keys).data(), keys.size(), loops));
    }

    void setEffect(uint64_t id, const Effect<S> &effect) {
        const GolfEffect given = effect.toC();
        impl::ok(golf_world_set_effect(handle_, id, &given));
    }

    [[nodiscard]] Pose<S> poseAt(uint64_t id, double clock) const {
        GolfPose pose{{0, 0, 0}, {0, 0, 0, 1}};
        impl::ok(golf_world_pose_at(handle_, id, clock, &pose));
        return Pose<S>::fromC(pose);
    }

    [[nodiscard]] std::vector<Triangle<S>> triangles(double clock) const {
        const auto fill = [&](GolfTriangle *out, size_t capacity) {
            size_t count = 0;
            return impl::ok(golf_world_triangles(handle_, clock, out, capacity, &count)) ? count : 0;
        };
        return impl::converted(impl::filled<GolfTriangle>(0, fill), Triangle<S>::fromC);
    }

    // A standard cup in the terrain; its height is ignored.
    void setCup(const Vec &at) { impl::ok(golf_world_set_cup(handle_, S::fromHost(at).x, S::fromHost(at).y)); }

    void cutCup(const Cup<S> &cup) {
        const GolfCup given = cup.toC();
        impl::ok(golf_world_cut_cup(handle_, &given));
    }

    void addCup(const Cup<S> &cup, uint64_t id) {
        const GolfCup given = cup.toC();
        impl::ok(golf_world_add_cup(handle_, &given, id));
    }

    void clearCups() { impl::ok(golf_world_clear_cup(handle_)); }

    // Laws, and a host's models. A world, its copies, shots and plays share each lambda until the last lets go.

    void setBounceLaw(BounceLaw law) { impl::ok(golf_world_set_bounce_law(handle_, impl::number(law))); }
    void setAeroLaw(AeroLaw law) { impl::ok(golf_world_set_aero_law(handle_, impl::number(law))); }
    void setCurveScale(float scale) { impl::ok(golf_world_set_curve_scale(handle_, scale)); }
    void setAeroScales(float drag, float lift, float spinDecay = 1) {
        impl::ok(golf_world_set_aero_scales(handle_, drag, lift, spinDecay));
    }

    // From an Impact to a Rebound.
    template <class Bounce> void setBounceModel(Bounce bounce) { impl::setBounceModel<S>(handle_, bounce); }

    // From a Flight to its acceleration without gravity, and to the seconds in which its spin would fall to 1/e.
    template <class Acceleration, class Decay> void setAeroModel(Acceleration acceleration, Decay spinDecayTime) {
        impl::setAeroModel<S>(handle_, acceleration, spinDecayTime);
    }

    // It changes a `Rolling &`.
    template <class Roll> void setRollModel(Roll roll) { impl::setRollModel<S>(handle_, roll); }
    void clearRollModel() { impl::ok(golf_world_clear_roll_model(handle_)); }

    // From a sphere's first centre, its last and its radius, to a Hit or std::nullopt.
    template <class Sweep> void setCollider(Sweep sweep) { impl::setCollider<S>(handle_, sweep); }
    void clearCollider() { impl::ok(golf_world_clear_collider(handle_)); }

    // Questions, which any number of threads may ask at once

    // Lowers a ball from this centre until it touches something solid.
    [[nodiscard]] std::optional<Lie<S>> probe(const Vec &from) const {
        const GolfVec3 lowest = S::lowestPoint(from, tee_.radius);
        GolfLie lie;
        if (!impl::ok(golf_world_probe(handle_, &lowest, &lie))) return std::nullopt;
        return Lie<S>::fromC(lie, tee_.radius);
    }

    // Plays one shot to its end.
    [[nodiscard]] Summary<S> simulate(const Launch<S> &launch) const {
        const GolfLaunchData given = tee_.place(handle_, launch);
        GolfSummary summary;
        if (!impl::ok(golf_simulate(handle_, &given, &summary))) return {};
        return Summary<S>::fromC(summary, tee_.radius);
    }

    // On this many threads; 0 uses every core. Every row is written, with its own `error`, before the first error is
    // thrown.
    void simulateBatch(Span<Launch<S>> launches, std::span<Summary<S>> out, uint32_t threads = 1) const {
        impl::simulateBatch<S>(handle_, tee_, launches, out, threads);
    }

    // The ball at every `interval` seconds, and at its end.
    [[nodiscard]] std::vector<Ball<S>> trace(const Launch<S> &launch, float interval) const {
        const GolfLaunchData given = tee_.place(handle_, launch);
        const auto fill = [&](GolfBallState *out, size_t capacity) {
            size_t count = 0;
            GolfSummary summary;
            return impl::ok(golf_trace(handle_, &given, interval, out, capacity, &count, &summary)) ? count : 0;
        };
        // Few shots last 16 s, so most are played only once.
        const size_t guess = interval > 0.001f ? static_cast<size_t>(16 / interval) + 2 : 0;
        return impl::converted(impl::filled<GolfBallState>(guess, fill),
                               [&](const GolfBallState &state) { return Ball<S>::fromC(state, tee_.radius); });
    }

    // Finds the ball speed and direction, and keeps the rest of the guess.
    [[nodiscard]] Aim<S> aim(const Launch<S> &guess, const Target<S> &target) const {
        const GolfLaunchData given = tee_.place(handle_, guess);
        const GolfAimOptions options = target.toC();
        GolfLaunchData found{};
        float missFt = 0;
        const bool reaches = impl::reaches(golf_aim_with(handle_, &given, &options, &found, &missFt));
        return {reaches, Launch<S>::fromC(found, guess.start), S::toHost(missFt)};
    }

    // Picks the shortest club that reaches the target with at most its own swing, and finds that swing.
    [[nodiscard]] Advice<S> advise(Span<Club<S>> bag, const Lie<S> &from, SurfaceKind lie, const Target<S> &target,
                                   const Conditions &conditions = {}) const {
        const auto heads = impl::converted(bag, [](const Club<S> &club) { return club.head; });
        const auto swings = impl::converted(bag, [](const Club<S> &club) { return club.swing.toC(); });
        const GolfLie place = from.toC(tee_.radius);
        const GolfConditions given = conditions;
        const GolfAimOptions options = target.toC();
        GolfAdvice advice{};
        const bool reaches = impl::reaches(golf_advise(handle_, heads.data(), swings.data(), bag.size(), &place,
                                                       impl::number(lie), &given, &options, &advice));
        return {reaches,
                advice.club,
                Swing<S>::fromC(advice.swing),
                Launch<S>::fromC(advice.launch, from.position),
                S::toHost(advice.missFt),
                advice.playsLikeYd};
    }

    // Fits the built-in laws to a launch monitor's record, and leaves the world as it is.
    [[nodiscard]] GolfCalibration calibrate(Span<GolfMeasuredShot> shots) const {
        GolfCalibration fit{};
        impl::ok(golf_calibrate(handle_, shots.data(), shots.size(), &fit));
        return fit;
    }

private:
    friend Shot<S>;
    friend Play<S>;

    static constexpr GolfBallProperties standardBall{1.62f, 5.277f};

    static float radiusOf(const GolfBallProperties &ball) {
        const GolfAtmosphericData atmosphere = golf_atmosphere_default();
        GolfAir air{};
        impl::ok(golf_compute_air(&atmosphere, &ball, &air));
        return air.ballRadius;
    }

    template <class T> static auto toC(Span<T> items) {
        return impl::converted(items, [](const T &item) { return item.toC(); });
    }

    void noteTerrain(std::optional<float> level) noexcept {
        tee_.level = level, tee_.isAbsolute = physics_ == Physics::Libgolf46;
    }

    Physics physics_;
    impl::Tee tee_;
};

}  // namespace golf::basic
