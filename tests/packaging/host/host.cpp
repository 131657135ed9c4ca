#include <golf.h>

#include <cstdio>
#include <libgolf.hpp>

#include "FlightSimulator.hpp"

static_assert(__cplusplus >= 202002L);

int main() {
    FlightSimulator simulator(LaunchData{160, 11, 0, 3000, 0}, AtmosphericData{}, GroundSurface{});
    simulator.run();
    float yards = simulator.getLandingResult().distance;
    if (!(yards > 230 && yards < 350) || golf_version() < GOLF_API_VERSION) return 1;
    std::puts("played as libgolf " GOLF_VERSION_STRING);
}
