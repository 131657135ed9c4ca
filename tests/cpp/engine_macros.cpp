// libgolf's headers compile after an engine's macros.
#include "engine_macros.hpp"

#include <libgolf.hpp>

float carry(const LaunchData &launch) {
    FlightSimulator simulator(launch, AtmosphericData{}, GroundSurface{});
    simulator.run();
    return simulator.getLandingResult().distance;
}
