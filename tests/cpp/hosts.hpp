// Models and terrains such as hosts write.
#pragma once

#include <libgolf.hpp>

#include <limits>

constexpr float G = 32.174f;
constexpr float MPH = 5280.0f / 3600.0f;
constexpr float RADIUS = 5.277f / (2 * 3.14159265f) / 12;
constexpr float INF = std::numeric_limits<float>::infinity();
constexpr float NOT_A_NUMBER = std::numeric_limits<float>::quiet_NaN();
constexpr Vector3D UP{0, 0, 1};
constexpr LaunchData DRIVE{160, 11, 0, 3000, 0};
constexpr AtmosphericData MILD{.temp = 70, .relHumidity = 50};
constexpr GroundSurface GROUND;

struct Vacuum : AerodynamicModel {
    float tau;
    explicit Vacuum(float decay = INF) : tau(decay) {}
    Vector3D computeAcceleration(const AerodynamicState &) const override { return {}; }
    float computeSpinDecayTau(const AerodynamicState &) const override { return tau; }
};

struct FixedBounce : BounceModel {
    float restitution, retention;
    explicit FixedBounce(float e = 0.35f, float k = 0.6f) : restitution(e), retention(k) {}
    BounceResult resolveBounce(const BounceState &s, const GroundSurface &) const override {
        const Vector3D into = s.surfaceNormal * math_utils::dot(s.velocity, s.surfaceNormal);
        return {(s.velocity - into) * retention - into * restitution, s.spinVector};
    }
};

// Rolls in place until told to stop, and notes what it was given.
struct Restless : RollModel {
    bool stop = false;
    mutable int calls = 0;
    mutable RollState last{};
    RollResult step(const RollState &s, const GroundSurface &) const override {
        ++calls;
        last = s;
        return {s.position, s.velocity, s.spinVector, stop};
    }
};

struct Midpoint : Integrator {
    void step(BallState &s, float dt, const AccelerationField &field) const override {
        const Vector3D middle = s.velocity + s.acceleration * (dt / 2);
        const Vector3D sampled = field({s.position + s.velocity * (dt / 2), middle, s.currentTime + dt / 2});
        s.position += middle * dt;
        s.velocity += sampled * dt;
    }
};

struct Plane : TerrainInterface {
    GroundSurface surface;
    float slopeX, slopeY;
    Plane(const GroundSurface &ground, float x, float y) : surface(ground), slopeX(x), slopeY(y) {}
    float getHeight(float x, float y) const override { return surface.height + slopeX * x + slopeY * y; }
    Vector3D getNormal(float, float) const override { return math_utils::normalize({-slopeX, -slopeY, 1}); }
    const GroundSurface &getSurfaceProperties(float, float) const override { return surface; }
};

// Notes the time of each state that it is given.
struct TimedIntegrator : DefaultIntegrator {
    mutable std::vector<float> times;
    void step(BallState &s, float dt, const AccelerationField &field) const override {
        times.push_back(s.currentTime);
        DefaultIntegrator::step(s, dt, field);
    }
};

inline std::shared_ptr<FlatTerrain> flat(float height = 0) {
    return std::make_shared<FlatTerrain>(GroundSurface(height, 0.4f, 0.5f, 0.2f, 0.8f));
}
