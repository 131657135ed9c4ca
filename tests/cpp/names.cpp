// The shape of libgolf's interface: members and their order, defaults, traits, and the helpers.
#include <cstddef>
#include <string_view>
#include <type_traits>

#include "check.hpp"
#include "hosts.hpp"

namespace {

template <class... T>
constexpr bool aggregates = (std::is_aggregate_v<T> && ...);
static_assert(aggregates<LaunchData, AtmosphericData, BallProperties, LandingResult, BounceState, BounceResult,
                         AerodynamicState, RollState, RollResult, IntegratorState, AerodynamicCalibration>);
static_assert(!std::is_aggregate_v<GroundSurface> && !std::is_aggregate_v<BallState>);
static_assert(std::is_same_v<Vector3D, std::array<float, 3>>);
static_assert(std::is_same_v<AccelerationField, std::function<Vector3D(const IntegratorState &)>>);

template <class... T>
constexpr bool interfaces = ((std::is_abstract_v<T> && std::has_virtual_destructor_v<T>)&&...);
static_assert(interfaces<BounceModel, AerodynamicModel, RollModel, Integrator, TerrainInterface, FlightPhase>);

template <class... T>
constexpr bool openAndUnique = ((!std::is_final_v<T> && !std::is_copy_constructible_v<T> &&
                                 !std::is_copy_assignable_v<T>)&&...);
static_assert(
    openAndUnique<DefaultBounceModel, DefaultAerodynamicModel, DefaultRollModel, DefaultIntegrator, FlatTerrain>);

template <class... T>
constexpr bool movable = ((std::is_nothrow_move_constructible_v<T> && std::is_nothrow_move_assignable_v<T>)&&...);
static_assert(movable<FlatTerrain, Plane, FlightSimulator, AerialPhase, BouncePhase, RollPhase>);

template <class From, class To>
constexpr bool explicitly = std::is_constructible_v<To, From> && !std::is_convertible_v<From, To>;
static_assert(explicitly<GroundSurface, FlatTerrain>);
static_assert(explicitly<std::shared_ptr<TerrainInterface>, RollPhase>);
static_assert(explicitly<AerodynamicCalibration, CalibratedAerodynamicModel>);
static_assert(std::is_final_v<CalibratedAerodynamicModel>);

static_assert(sizeof(LaunchData) == 32 && sizeof(AtmosphericData) == 28 && sizeof(GroundSurface) == 28);
static_assert(sizeof(BallProperties) == 8 && sizeof(LandingResult) == 24 && sizeof(BallState) == 52);
static_assert(sizeof(BounceState) == 40 && sizeof(BounceResult) == 24 && sizeof(AerodynamicState) == 84);
static_assert(sizeof(IntegratorState) == 28 && sizeof(RollResult) == 40 && offsetof(RollState, terrain) == 56);

// Designators compile only in the order of the members.
constexpr LaunchData LAUNCH{.ballSpeedMph = 1,
                            .launchAngleDeg = 2,
                            .directionDeg = 3,
                            .backspinRpm = 4,
                            .sidespinRpm = 5,
                            .startX = 6,
                            .startY = 7,
                            .startZ = 8};
constexpr AtmosphericData WEATHER{
    .temp = 86, .elevation = 3280.84f, .vWind = 3, .phiWind = 4, .hWind = 5, .relHumidity = 6, .pressure = 30};
constexpr BallProperties BALL{.massOz = 1, .circumferenceIn = 6};
constexpr LandingResult LANDING{.xF = 1, .yF = 2, .zF = 3, .timeOfFlight = 4, .bearing = 5, .distance = 6};
constexpr BounceState IMPACT{.velocity = {}, .surfaceNormal = UP, .spinVector = {}, .ballRadius = 1};
constexpr BounceResult REBOUND{.newVelocity = UP, .newSpinVector = {}};
constexpr AerodynamicState AIR{.velocity = {},
                               .windVelocity = {},
                               .spinVector = {},
                               .position = {},
                               .currentTime = 1,
                               .ballRadius = 2,
                               .airDensityKgPerM3 = 3,
                               .airViscosity = 4,
                               .tempKelvin = 5,
                               .pressureMmHg = 6,
                               .relHumidity = 7,
                               .c0 = 8,
                               .re100 = 9};
constexpr RollState ROLLING{
    .position = {}, .velocity = {}, .spinVector = {}, .surfaceNormal = UP, .ballRadius = 1, .dt = 2};
constexpr RollResult ROLLED{.newPosition = {}, .newVelocity = {}, .newSpinVector = {}, .atRest = true};
constexpr IntegratorState SAMPLE{.position = {}, .velocity = UP, .time = 1};
constexpr AerodynamicCalibration SCALES{.dragScale = 2, .liftScale = 3, .spinDecayScale = 4};
static_assert(LANDING.distance == 6 && IMPACT.ballRadius == 1 && REBOUND.newVelocity[2] == 1 && AIR.re100 == 9);
static_assert(ROLLING.terrain == nullptr && ROLLED.atRest && SAMPLE.time == 1 && LAUNCH.startZ == 8);

constexpr Vector3D A{1, 2, 3}, B{4, -5, 6};
static_assert(A + B == Vector3D{5, -3, 9} && A - B == Vector3D{-3, 7, -3} && -A == Vector3D{-1, -2, -3});
static_assert(A * 2 == Vector3D{2, 4, 6} && 2.0f * A == Vector3D{2, 4, 6});
static_assert([] {
    Vector3D v = A;
    ((v += B) -= UP) *= 2;
    return v;
}() == Vector3D{10, -6, 16});

static_assert(GOLF_VERSION_MAJOR == 4 && GOLF_VERSION_MINOR == 6 && GOLF_VERSION_PATCH == 1);
static_assert(golf::Version::MAJOR == 4 && golf::Version::MINOR == 6 && golf::Version::PATCH == 1);
static_assert(std::string_view(GOLF_VERSION_STRING) == "4.6.1" && std::string_view(golf::Version::STRING) == "4.6.1");

void defaults() {
    CHECK(DRIVE.startX == 0 && DRIVE.startY == 0 && DRIVE.startZ == 0);
    const AtmosphericData air;
    CHECK(air.temp == 59 && air.elevation == 0 && air.vWind == 0 && air.phiWind == 0 && air.hWind == 0);
    CHECK(air.relHumidity == 0 && air.pressure == 29.92f);

    CHECK(GROUND.height == 0 && GROUND.restitution == 0.4f && GROUND.frictionStatic == 0.5f);
    CHECK(GROUND.frictionDynamic == 0.2f && GROUND.firmness == 0.8f && GROUND.spinRetention == 0.75f);
    NEAR(GROUND.criticalAngle, 0.26179939, 3e-8);
    const GroundSurface five{1, 2, 3, 4, 5}, seven{1, 2, 3, 4, 5, 6, 7};
    CHECK(five.height == 1 && five.restitution == 2 && five.frictionStatic == 3 && five.frictionDynamic == 4);
    CHECK(five.firmness == 5 && five.spinRetention == 0.75f && five.criticalAngle == GROUND.criticalAngle);
    CHECK(seven.spinRetention == 6 && seven.criticalAngle == 7);

    const BallProperties ball;
    CHECK(ball.massOz == 1.62f && ball.circumferenceIn == 5.277f);
    NEAR(BALL.radiusFt(), 0.07957747, 1e-8);

    const GolfGroundSurface ground = golf_surface_default();
    const GolfAtmosphericData weather = golf_atmosphere_default();
    CHECK(std::memcmp(&ground, &GROUND, sizeof ground) == 0 && std::memcmp(&weather, &air, sizeof air) == 0);

    const FlatTerrain terrain(seven);
    CHECK(terrain.getHeight(3, 4) == 1 && terrain.getNormal(3, 4) == UP &&
          terrain.getSurfaceProperties(3, 4).firmness == 5);
}

void ballState() {
    const BallState zero, moving(A, B, UP, 2), spinning(A, B, UP, 2, -A);
    CHECK(same(zero, {{}, {}, {}, 0, {}}));
    CHECK(moving.position == A && moving.velocity == B && moving.acceleration == UP && moving.currentTime == 2);
    CHECK(moving.spinVector == Vector3D{} && spinning.spinVector == -A);

    CHECK(same(BallState::fromLaunchParameters(123, 0, 0), {{}, {0, 123, 0}, {0, 0, -G}, 0}));
    const BallState launched = BallState::fromLaunchParameters(100, 60, 30, A, 5, B);
    NEAR(launched.velocity, {25, 43.30127f, 86.60254f}, 2e-5);
    CHECK(launched.position == A && launched.acceleration == UP * -5 && launched.spinVector == B);
}

void helpers() {
    using namespace math_utils;
    NEAR(convertFahrenheitToCelsius(212), 100, 1e-5);
    NEAR(convertCelsiusToKelvin(10), 283.15, 3e-5);
    NEAR(convertFahrenheitToKelvin(-40), 233.15, 3e-5);
    NEAR(convertFeetToMeters(10), 3.048, 1e-6);
    NEAR(convertMetersToFeet(10), 32.8084, 1e-5);
    CHECK(getDistanceInYards({9, -12, 100}) == 5 && magnitude({2, 3, -6}) == 7);
    CHECK(dot(A, B) == 12 && cross(A, B) == Vector3D{27, 6, -13});
    CHECK(normalize({0, 3, -4}) == Vector3D{0, 0.6f, -0.8f} && project(A, {0, 2, 0}) == Vector3D{0, 2, 0});
    NEAR(normalize({0.011f, 0, 0}), {1, 0, 0}, 1e-6);
    NEAR(project(A, {0.011f, 0, 0}), {1, 0, 0}, 1e-6);
    THROWS(std::invalid_argument, "0.01", normalize({0.009f, 0, 0}));
    THROWS(std::invalid_argument, "onto", project(A, {0.009f, 0, 0}));
}

// The getters that the recorded table leaves out.
void context() {
    const ShotPhysicsContext context({150, 0, 0, 3000, 4000}, WEATHER, BALL);
    NEAR(context.getV0(), 220, 1e-4);
    NEAR(context.getOmega(), 523.59878, 1e-3);
    NEAR(context.getROmega(), 125.0 / 3, 1e-4);
    NEAR(context.getTempC(), 30, 1e-5);
    NEAR(context.getTempKelvin(), 303.15, 1e-4);
    NEAR(context.getElevationM(), 1000, 1e-3);
    NEAR(context.getBarometricPressure(), 762, 1e-4);
    NEAR(context.getRhoImperial(), 0.06261 * context.getRhoMetric(), 1e-7);
    CHECK(context.getRelHumidity() == 6);
}

void aerodynamics() {
    const DefaultAerodynamicModel law;
    NEAR(law.computeCd(0.4, 0), 0.5, 1e-6);
    NEAR(law.computeCd(0.75, 0.1), 0.35 + 0.018, 1e-6);
    NEAR(law.computeCd(2, 0.5), 0.2 + 0.09, 1e-6);
    CHECK(law.computeCl(0.3, 0.1) == 0 && law.computeCl(1, 0) == 0);
    NEAR(law.computeCl(0.4, 0.1), (0.0472121 + 0.284795 - 0.234342 + 0.0454849) / 2, 1e-6);
    NEAR(law.computeCl(0.7, 0.125), 0.268 * 2 / 3, 1e-6);

    // At 100 mph with R = 1.5 and S = 1/8, Cd is 0.2225 and Cl is 0.268 · 2/3.
    const float speed = 100 * MPH, drag = 0.005f * 0.2225f * speed * speed,
                lift = 0.005f * 0.268f * 2 / 3 * speed * speed;
    const float tau = 0.07f / (0.00002f * speed);
    AerodynamicState state{{0, speed, 0}, {}, {speed / 8 / 0.07f, 0, 0}, {}, 0, 0.07f, 0, 0, 0, 0, 0, 0.005f, 150000};
    NEAR(law.computeAccelerationScaled(state, 2, 3), {0, -2 * drag, 3 * lift}, 1e-4);
    NEAR(law.computeSpinDecayTauScaled(state, 4), 4 * tau, 1e-4);
    const CalibratedAerodynamicModel scaled(SCALES), fitted;
    NEAR(scaled.computeAcceleration(state), {0, -2 * drag, 3 * lift}, 1e-4);
    NEAR(scaled.computeSpinDecayTau(state), 4 * tau, 1e-4);
    NEAR(fitted.computeAcceleration(state), {0, -0.88275f * drag, 0.99205f * lift}, 1e-4);
    NEAR(fitted.computeSpinDecayTau(state), 1.59676f * tau, 1e-4);

    static_assert(std::is_same_v<decltype(scaled.calibration()), const AerodynamicCalibration &>);
    static_assert(CalibratedAerodynamicModel::garminR50Fit().dragScale == 0.88275f);
    static_assert(AerodynamicCalibration::garminR50Fit().spinDecayScale == 1.59676f);
    CHECK(scaled.calibration().liftScale == 3);
    const auto unscaled = std::make_shared<CalibratedAerodynamicModel>(AerodynamicCalibration{});
    NEAR(played({DRIVE, MILD, GROUND, unscaled}).position[1] / 3, 264.7, 0.05);
    for (const float bad : {0.0f, -1.0f, INF, NOT_A_NUMBER}) {
        THROWS(std::invalid_argument, "dragScale", CalibratedAerodynamicModel({bad, 1, 1}));
        THROWS(std::invalid_argument, "liftScale", CalibratedAerodynamicModel({1, bad, 1}));
        THROWS(std::invalid_argument, "spinDecayScale", CalibratedAerodynamicModel({1, 1, bad}));
    }

    state.velocity = {};
    CHECK(law.computeAcceleration(state) == Vector3D{} && law.computeSpinDecayTau(state) == INF);
}

void integrator() {
    BallState state(A, B, {2, 4, -6}, 7, UP);
    DefaultIntegrator().step(state, 1, nullptr);
    CHECK(same(state, {{6, -1, 6}, {6, -1, 0}, {2, 4, -6}, 7, UP}));
}

}  // namespace

int main() {
    defaults();
    ballState();
    helpers();
    context();
    aerodynamics();
    integrator();
    return finish();
}
