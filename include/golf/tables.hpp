// A host's lambdas as the tables of golf.h. Each function gives a world a table that owns them.
#pragma once

#include <memory>
#include <optional>
#include <tuple>

#include "models.hpp"

namespace golf::impl {

// The `user` of a table.
template <class... Callables> struct Held {
    std::tuple<Callables...> callables;

    template <size_t Index> static auto &at(void *user) noexcept {
        return std::get<Index>(static_cast<Held *>(user)->callables);
    }

    // Fills in the table's `user` and `release`. The library releases it only if it takes it.
    template <class Table>
    static bool give(GolfStatus set(GolfWorld *, const Table *), GolfWorld *world, Table table, Callables &...each) {
        std::unique_ptr<Held> held(new Held{{std::move(each)...}});
        table.user = held.get();
        table.release = [](void *user) { delete static_cast<Held *>(user); };
        return ok(set(world, &table)) && held.release();
    }
};

template <class S, class Bounce> void setBounceModel(GolfWorld *world, Bounce &bounce) {
    using User = Held<Bounce>;
    GolfBounceModel table{};
    table.resolveBounce = [](void *user, const GolfBounceState *state, const GolfGroundSurface *surface,
                             GolfBounceResult *out) {
        return guarded([&] {
            const basic::Rebound<S> rebound = User::template at<0>(user)(basic::Impact<S>::fromC(*state, *surface));
            return *out = rebound.toC(), GOLF_OK;
        });
    };
    User::give(golf_world_set_bounce_model, world, table, bounce);
}

template <class S, class Acceleration, class Decay>
void setAeroModel(GolfWorld *world, Acceleration &acceleration, Decay &decay) {
    using User = Held<Acceleration, Decay>;
    GolfAerodynamicModel table{};
    table.computeAcceleration = [](void *user, const GolfAerodynamicState *state, GolfVec3 *out) {
        return guarded([&] {
            const typename S::Vec result = User::template at<0>(user)(basic::Flight<S>::fromC(*state));
            return *out = S::fromHost(result), GOLF_OK;
        });
    };
    table.computeSpinDecayTau = [](void *user, const GolfAerodynamicState *state, float *out) {
        return guarded([&] {
            return *out = static_cast<float>(User::template at<1>(user)(basic::Flight<S>::fromC(*state))), GOLF_OK;
        });
    };
    User::give(golf_world_set_aero_model, world, table, acceleration, decay);
}

template <class S, class Roll> void setRollModel(GolfWorld *world, Roll &roll) {
    using User = Held<Roll>;
    GolfRollModel table{};
    table.step = [](void *user, const GolfRollState *state, const GolfGroundSurface *surface, GolfRollResult *out) {
        return guarded([&] {
            auto ball = basic::Rolling<S>::fromC(*state, *surface);
            User::template at<0>(user)(ball);
            return *out = ball.toC(state->ballRadius), GOLF_OK;
        });
    };
    User::give(golf_world_set_roll_model, world, table, roll);
}

template <class S, class Height, class Normal, class Covering>
bool setTerrain(GolfWorld *world, Height &height, Normal &normal, Covering &cover) {
    using User = Held<Height, Normal, Covering>;
    GolfTerrain table{};
    table.getHeight = [](void *user, float x, float y, float *out) {
        return guarded([&] {
            const std::optional<float> found = User::template at<0>(user)(S::toHost({x, y, 0}));
            return found ? (*out = S::fromHost(*found), GOLF_OK) : GOLF_NO_GROUND;
        });
    };
    table.getNormal = [](void *user, float x, float y, GolfVec3 *out) {
        return guarded([&] {
            const typename S::Vec found = User::template at<1>(user)(S::toHost({x, y, 0}));
            return *out = S::fromHost(found, S::direction), GOLF_OK;
        });
    };
    table.getSurface = [](void *user, float x, float y, GolfGroundSurface *out, uint32_t *material) {
        return guarded([&] {
            const Cover found{User::template at<2>(user)(S::toHost({x, y, 0}))};
            return *out = found.surface, *material = found.material, GOLF_OK;
        });
    };
    return User::give(golf_world_set_terrain, world, table, height, normal, cover);
}

template <class S, class Sweep> void setCollider(GolfWorld *world, Sweep &sweep) {
    using User = Held<Sweep>;
    GolfCollider table{};
    table.sweep = [](void *user, const GolfVec3 *from, const GolfVec3 *to, float radius, GolfHit *out) {
        return guarded([&] {
            const std::optional<basic::Hit<S>> hit =
                User::template at<0>(user)(S::toHost(*from), S::toHost(*to), S::toHost(radius));
            if (hit) *out = hit->toC();
            return GOLF_OK;
        });
    };
    User::give(golf_world_set_collider, world, table, sweep);
}

}  // namespace golf::impl
