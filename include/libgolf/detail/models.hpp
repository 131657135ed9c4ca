// The interfaces that hosts subclass. What a method throws comes out of the simulator or the phase unchanged.
#pragma once

#include <functional>

#include "data.hpp"

class BounceModel {
public:
    BounceModel() = default;
    BounceModel(const BounceModel &) = delete;
    BounceModel &operator=(const BounceModel &) = delete;
    virtual ~BounceModel() = default;

    virtual BounceResult resolveBounce(const BounceState &state, const GroundSurface &surface) const = 0;
};

class AerodynamicModel {
public:
    AerodynamicModel() = default;
    AerodynamicModel(const AerodynamicModel &) = delete;
    AerodynamicModel &operator=(const AerodynamicModel &) = delete;
    virtual ~AerodynamicModel() = default;

    // ft/s², without gravity.
    virtual Vector3D computeAcceleration(const AerodynamicState &state) const = 0;
    // The seconds in which the spin would fall to 1/e. Infinity means no decay.
    virtual float computeSpinDecayTau(const AerodynamicState &state) const = 0;
};

class RollModel {
public:
    RollModel() = default;
    RollModel(const RollModel &) = delete;
    RollModel &operator=(const RollModel &) = delete;
    virtual ~RollModel() = default;

    // The caller puts the new position on the ground.
    virtual RollResult step(const RollState &state, const GroundSurface &surface) const = 0;
};

// ft/s², gravity included. Valid during the call that it is given to.
using AccelerationField = std::function<Vector3D(const IntegratorState &)>;

class Integrator {
public:
    Integrator() = default;
    Integrator(const Integrator &) = delete;
    Integrator &operator=(const Integrator &) = delete;
    virtual ~Integrator() = default;

    // Moves a flying ball by dt seconds. The caller keeps the time.
    virtual void step(BallState &state, float dt, const AccelerationField &field) const = 0;
};

class TerrainInterface {
public:
    TerrainInterface() = default;
    TerrainInterface(TerrainInterface &&) = default;
    TerrainInterface &operator=(TerrainInterface &&) = default;
    virtual ~TerrainInterface() = default;

    virtual float getHeight(float x, float y) const = 0;
    // Of length 1, pointing up.
    virtual Vector3D getNormal(float x, float y) const = 0;
    virtual const GroundSurface &getSurfaceProperties(float x, float y) const = 0;
};
