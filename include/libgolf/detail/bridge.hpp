// A host's C++ models as golf.h's tables.
#pragma once

#include <cfloat>
#include <cmath>
#include <exception>
#include <limits>
#include <memory>
#include <typeinfo>

#include "../../golf.h"
#include "built_in.hpp"
#include "fail.hpp"
#include "mirror.hpp"
#include "models.hpp"

namespace golf::detail {

// Whether the library can run its own law in place of calling the model. A subclass may override anything, and
// without RTTI any model may be a subclass.
template <class BuiltIn, class Model>
bool isBuiltIn(const std::shared_ptr<Model> &model) noexcept {
    Model *const object = model.get();
#ifdef __cpp_rtti
    return !object || typeid(*object) == typeid(BuiltIn);
#else
    return !object;
#endif
}

// A null model means the physics' own.
struct Models {
    std::shared_ptr<const TerrainInterface> terrain;
    std::shared_ptr<const AerodynamicModel> aero;
    std::shared_ptr<const BounceModel> bounce;
    std::shared_ptr<const RollModel> roll;
    std::shared_ptr<const Integrator> integrator;
    // The terrain is a FlatTerrain that we made, which is known without RTTI.
    bool madeFlat = false;

    bool isFlat() const noexcept { return madeFlat || isBuiltIn<FlatTerrain>(terrain); }

    // For a terrain that isFlat(). Only an object that was moved from has none.
    GolfGroundSurface flatGround() const noexcept {
        if (!terrain) return toC(GroundSurface{});
        return toC(static_cast<const FlatTerrain &>(*terrain).FlatTerrain::getSurfaceProperties(0.0f, 0.0f));
    }
};

// Lives on the stack for one call of a public method, so that no table points into an object that can move.
// An exception must not unwind through the library: each callback keeps it here, and rethrow() throws it again.
class Bridge {
public:
    explicit Bridge(const Models &models) noexcept : models_(models) {}
    Bridge(const Bridge &) = delete;
    Bridge &operator=(const Bridge &) = delete;

    const GolfTerrain terrain{this, getHeight, getNormal, getSurface, nullptr};
    const GolfAerodynamicModel aero{this, computeAcceleration, computeSpinDecayTau, nullptr};
    const GolfBounceModel bounce{this, resolveBounce, nullptr};
    const GolfRollModel roll{this, stepRoll, nullptr};
    const GolfIntegrator integrator{this, integrate, nullptr};

    // Throws what a model threw, if one did.
    void rethrow() const {
#ifdef __cpp_exceptions
        if (thrown_) std::rethrow_exception(thrown_);
#endif
    }

    // The same, and then throws std::runtime_error for any other failure.
    void throwIfFailed(GolfStatus status) const {
        if (status == GOLF_OK) return;
        rethrow();
        throwOrAbort<std::runtime_error>(golf_last_error());
    }

private:
    template <class Work>
    static GolfStatus call(void *user, const Work &work) noexcept {
        Bridge &bridge = *static_cast<Bridge *>(user);
#ifdef __cpp_exceptions
        try {
            work(bridge.models_);
        } catch (...) {
            bridge.thrown_ = std::current_exception();
            return GOLF_ERROR_CALLBACK;
        }
#else
        work(bridge.models_);
#endif
        return GOLF_OK;
    }

    static GolfStatus getHeight(void *user, float x, float y, float *out) noexcept {
        return call(user, [=](const Models &m) { *out = m.terrain->getHeight(x, y); });
    }

    static GolfStatus getNormal(void *user, float x, float y, GolfVec3 *out) noexcept {
        return call(user, [=](const Models &m) { *out = toC(m.terrain->getNormal(x, y)); });
    }

    static GolfStatus getSurface(void *user, float x, float y, GolfGroundSurface *out, uint32_t *) noexcept {
        return call(user, [=](const Models &m) { *out = toC(m.terrain->getSurfaceProperties(x, y)); });
    }

    static GolfStatus computeAcceleration(void *user, const GolfAerodynamicState *state, GolfVec3 *out) noexcept {
        return call(user, [=](const Models &m) { *out = toC(m.aero->computeAcceleration(view(state))); });
    }

    // The library refuses infinity, which in libgolf means no decay. FLT_MAX does the same, and NaN stays NaN.
    static GolfStatus computeSpinDecayTau(void *user, const GolfAerodynamicState *state, float *out) noexcept {
        return call(user, [=](const Models &m) {
            const float tau = m.aero->computeSpinDecayTau(view(state));
            *out = std::isinf(tau) ? FLT_MAX : tau;
        });
    }

    static GolfStatus resolveBounce(void *user, const GolfBounceState *state, const GolfGroundSurface *surface,
                                    GolfBounceResult *out) noexcept {
        return call(user,
                    [=](const Models &m) { *out = toC(m.bounce->resolveBounce(view(state), view(surface))); });
    }

    static GolfStatus stepRoll(void *user, const GolfRollState *state, const GolfGroundSurface *surface,
                               GolfRollResult *out) noexcept {
        return call(
            user, [=](const Models &m) { *out = toC(m.roll->step(fromC(*state, m.terrain.get()), view(surface))); });
    }

    static GolfStatus integrate(void *user, GolfBallState *state, float dt, const GolfField *field) noexcept {
        return call(user, [=](const Models &m) {
            const Bridge *const bridge = static_cast<const Bridge *>(user);
            m.integrator->step(view(state), dt,
                               [bridge, field](const IntegratorState &at) { return bridge->sample(*field, at); });
        });
    }

    // The library remembers a failed sample, and fails the step whatever the integrator does next.
    Vector3D sample(const GolfField &field, const IntegratorState &at) const {
        GolfVec3 acceleration{};
        if (field.sample(field.context, asC(&at), &acceleration) == GOLF_OK) return justWritten(acceleration);
        rethrow();
        constexpr float unknown = std::numeric_limits<float>::quiet_NaN();
        return {unknown, unknown, unknown};
    }

    const Models &models_;
    std::exception_ptr thrown_;
};

}  // namespace golf::detail
