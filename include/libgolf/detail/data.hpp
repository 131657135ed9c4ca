// The plain data. Hosts initialise it by position, so the order of members is part of the interface.
// golf.h describes each member of the struct that mirrors it.
#pragma once

#include "../../golf.h"
#include "constants.hpp"
#include "vector.hpp"

class TerrainInterface;

struct LaunchData {
    float ballSpeedMph;
    float launchAngleDeg;
    float directionDeg;  // positive to the right
    float backspinRpm;
    float sidespinRpm;  // positive curves left
    float startX = 0.0f;
    float startY = 0.0f;
    float startZ = 0.0f;  // absolute; with GOLF_LIBGOLF_4_7, above the ground
};

struct AtmosphericData {
    float temp = 59.0f;        // °F
    float elevation = 0.0f;    // ft
    float vWind = 0.0f;        // mph
    float phiWind = 0.0f;      // degrees; 0 is a tailwind
    float hWind = 0.0f;        // ft; there is no wind below
    float relHumidity = 0.0f;  // percent
    float pressure = 29.92f;   // inHg, at sea level
};

struct GroundSurface {
    float height = 0.0f;
    float restitution = 0.4f;
    float frictionStatic = 0.5f;
    float frictionDynamic = 0.2f;
    float firmness = 0.8f;
    float spinRetention = 0.75f;
    float criticalAngle = 15.0f * physics_constants::DEG_TO_RAD;

    constexpr GroundSurface() = default;
    constexpr GroundSurface(float height_, float restitution_, float frictionStatic_, float frictionDynamic_,
                            float firmness_, float spinRetention_ = 0.75f,
                            float criticalAngle_ = 15.0f * physics_constants::DEG_TO_RAD) noexcept
        : height(height_),
          restitution(restitution_),
          frictionStatic(frictionStatic_),
          frictionDynamic(frictionDynamic_),
          firmness(firmness_),
          spinRetention(spinRetention_),
          criticalAngle(criticalAngle_) {}
};

struct BallProperties {
    float massOz = physics_constants::STD_BALL_MASS_OZ;
    float circumferenceIn = physics_constants::STD_BALL_CIRCUMFERENCE_IN;

    constexpr float radiusFt() const noexcept {
        return circumferenceIn / (2.0f * physics_constants::PI) / physics_constants::INCHES_PER_FOOT;
    }
};

// Where the ball is, in yards from its start.
struct LandingResult {
    float xF;
    float yF;
    float zF;            // with GOLF_LIBGOLF_4_7, above the ground
    float timeOfFlight;  // seconds, bounces and roll included
    float bearing;       // degrees, positive to the right
    float distance;      // horizontal
};

struct BallState {
    Vector3D position{};
    Vector3D velocity{};
    Vector3D acceleration{};
    float currentTime = 0.0f;
    Vector3D spinVector{};

    constexpr BallState() = default;
    constexpr BallState(const Vector3D &position_, const Vector3D &velocity_, const Vector3D &acceleration_,
                        float currentTime_, const Vector3D &spinVector_ = {}) noexcept
        : position(position_),
          velocity(velocity_),
          acceleration(acceleration_),
          currentTime(currentTime_),
          spinVector(spinVector_) {}

    // speed is in ft/s. The acceleration is gravity alone.
    static BallState fromLaunchParameters(float speed, float launchAngleDeg, float directionDeg,
                                          const Vector3D &start = {},
                                          float gravity = physics_constants::GRAVITY_FT_PER_S2,
                                          const Vector3D &spin = {}) noexcept {
        // Launching at 1 ft/s and scaling spares speed a round trip through mph.
        const GolfLaunchData launch{
            1.0f / physics_constants::MPH_TO_FT_PER_S, launchAngleDeg, directionDeg, 0, 0, 0, 0, 0};
        GolfBallState unit{};
        golf_launch_state(&launch, &unit);
        const Vector3D heading{unit.velocity.x, unit.velocity.y, unit.velocity.z};
        return {start, heading * speed, {0.0f, 0.0f, -gravity}, 0.0f, spin};
    }
};

struct BounceState {
    Vector3D velocity;
    Vector3D surfaceNormal;
    Vector3D spinVector;
    float ballRadius;
};

struct BounceResult {
    Vector3D newVelocity;
    Vector3D newSpinVector;
};

struct AerodynamicState {
    Vector3D velocity;  // over the ground
    Vector3D windVelocity;
    Vector3D spinVector;
    Vector3D position;
    float currentTime;
    float ballRadius;
    float airDensityKgPerM3 = 0.0f;
    float airViscosity = 0.0f;  // Pa·s
    float tempKelvin = 0.0f;
    float pressureMmHg = 0.0f;  // at sea level
    float relHumidity = 0.0f;   // percent
    float c0;                   // density × the ball's area ÷ twice its mass, in 1/ft
    float re100;                // the Reynolds number at 100 mph
};

struct RollState {
    Vector3D position;
    Vector3D velocity;
    Vector3D spinVector;
    Vector3D surfaceNormal;
    float ballRadius;
    float dt;
    const TerrainInterface *terrain = nullptr;  // the simulator's own
};

struct RollResult {
    Vector3D newPosition;
    Vector3D newVelocity;
    Vector3D newSpinVector;
    bool atRest;
};

struct IntegratorState {
    Vector3D position;
    Vector3D velocity;
    float time;
};
