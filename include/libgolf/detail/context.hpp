#pragma once

#include "../../golf.h"
#include "mirror.hpp"

namespace golf::detail {
class Stepper;
}

// What is worked out once for a shot.
class ShotPhysicsContext {
public:
    ShotPhysicsContext(const LaunchData &launch, const AtmosphericData &atmos, const BallProperties &ball = {}) noexcept
        : speed_(launch.ballSpeedMph * physics_constants::MPH_TO_FT_PER_S) {
        const GolfLaunchData struck = golf::detail::toC(launch);
        const GolfAtmosphericData weather = golf::detail::toC(atmos);
        const GolfBallProperties properties = golf::detail::toC(ball);
        golf_launch_state(&struck, &start_);
        golf_compute_air(&weather, &properties, &air_);
    }

    float getRhoImperial() const noexcept { return air_.densityLbPerFt3; }
    float getRhoMetric() const noexcept { return air_.densityKgPerM3; }
    float getC0() const noexcept { return air_.c0; }  // 1/ft
    float getRe100() const noexcept { return air_.re100; }
    float getAirViscosity() const noexcept { return air_.viscosity; }  // Pa·s
    float getTempC() const noexcept { return air_.tempCelsius; }
    float getTempKelvin() const noexcept { return air_.tempKelvin; }
    float getElevationM() const noexcept { return air_.elevationM; }
    float getRelHumidity() const noexcept { return air_.relHumidity; }          // percent
    float getSVP() const noexcept { return air_.vaporPressureMmHg; }            // mmHg
    float getBarometricPressure() const noexcept { return air_.pressureMmHg; }  // mmHg, at sea level
    Vector3D getVw() const noexcept { return golf::detail::fromC(air_.wind); }  // the wind, in ft/s

    // At launch: the velocity in ft/s, the spin in rad/s, and the surface speed in ft/s.
    float getV0() const noexcept { return speed_; }
    Vector3D getV0Vector() const noexcept { return golf::detail::fromC(start_.velocity); }
    Vector3D getW() const noexcept { return golf::detail::fromC(start_.spinVector); }
    float getOmega() const noexcept { return math_utils::magnitude(getW()); }
    float getROmega() const noexcept { return air_.ballRadius * getOmega(); }

private:
    friend class golf::detail::Stepper;

    GolfAir air_{};
    GolfBallState start_{};
    float speed_;
};
