#include <golf.h>

#include <cstdio>
#include <golf.hpp>
#include <libgolf.hpp>

#include "FlightSimulator.hpp"

static_assert(__cplusplus >= 202002L);

int main() {
    FlightSimulator simulator(LaunchData{160, 11, 0, 3000, 0}, AtmosphericData{}, GroundSurface{});
    simulator.run();
    float yards = simulator.getLandingResult().distance;
    if (!(yards > 230 && yards < 350) || golf_version() < GOLF_API_VERSION) return 1;
    const golf::For<golf::Unity>::World world;
    const float metres = world.simulate({.ballSpeedMph = 160, .launchAngleDeg = 11, .backspinRpm = 3000}).endPosition.z;
    if (!(metres > 210 && metres < 320)) return 1;
    std::puts("played as libgolf " GOLF_VERSION_STRING);
}
