// A host's own bounce law, as a subclass. It uses only libgolf's names.
#include <libgolf.hpp>

#include <cstdio>
#include <memory>

// Keeps a fixed part of the speed into the ground, and a fixed part of the speed along it.
class FixedBounce : public BounceModel {
public:
    FixedBounce(float restitution, float retention) : restitution_(restitution), retention_(retention) {}

    BounceResult resolveBounce(const BounceState &state, const GroundSurface &) const override {
        const Vector3D into = math_utils::project(state.velocity, state.surfaceNormal);
        const Vector3D along = state.velocity - into;
        return {.newVelocity = along * retention_ - into * restitution_, .newSpinVector = state.spinVector};
    }

private:
    float restitution_;
    float retention_;
};

int main() {
    const LaunchData drive{
        .ballSpeedMph = 160, .launchAngleDeg = 11, .directionDeg = 0, .backspinRpm = 3000, .sidespinRpm = 0};
    const AtmosphericData weather{.temp = 70, .relHumidity = 50};

    FlightSimulator simulator(drive, weather, GroundSurface{}, nullptr, std::make_shared<FixedBounce>(0.35f, 0.6f));
    simulator.run();

    const LandingResult rest = simulator.getLandingResult();
    std::printf("Landing: %.1f %.1f %.1f yards\n", rest.xF, rest.yF, rest.zF);
}
