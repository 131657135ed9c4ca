// The ground, the weather and the lie. These have no vectors, and keep the fields and units of golf.h in every frame.
#pragma once

#include "error.hpp"

namespace golf {

struct Surface : GolfGroundSurface {
    Surface(SurfaceKind kind = SurfaceKind::Fairway) : GolfGroundSurface{} {
        impl::ok(golf_surface_preset(impl::number(kind), this));
    }
    Surface(const GolfGroundSurface &fields) noexcept : GolfGroundSurface(fields) {}

    // The ground that the libgolf physics start with.
    static Surface libgolf() noexcept { return golf_surface_default(); }

    // With the rolling resistance at which a Stimpmeter reads this many feet.
    [[nodiscard]] Surface withStimp(float feet) const {
        Surface changed = *this;
        impl::ok(golf_surface_set_stimp(&changed, feet));
        return changed;
    }

    // From -1, baked, through 0, as it is, to 1, sodden.
    [[nodiscard]] Surface withMoisture(float moisture) const {
        Surface changed = *this;
        impl::ok(golf_surface_set_moisture(&changed, moisture));
        return changed;
    }
};

// See GolfAtmosphericData. It starts as standard air.
struct Atmosphere {
    float temp = golf_atmosphere_default().temp;
    float elevation = 0;
    float vWind = 0;
    float phiWind = 0;
    float hWind = 0;
    float relHumidity = 0;
    float pressure = golf_atmosphere_default().pressure;

    operator GolfAtmosphericData() const noexcept {
        return {temp, elevation, vWind, phiWind, hWind, relHumidity, pressure};
    }
};

// See GolfWindProfile.
struct WindProfile {
    float shear = 0;
    float referenceHeight = 0;
    float gustMph = 0;
    float gustSeconds = 0;
    uint32_t seed = 0;

    operator GolfWindProfile() const noexcept { return {shear, referenceHeight, gustMph, gustSeconds, seed}; }
};

// See GolfConditions.
struct Conditions {
    float sitting = 0;
    float wetness = 0;
    float behindIn = 0;

    operator GolfConditions() const noexcept { return {sitting, wetness, behindIn}; }
};

}  // namespace golf
