// All of the header compiles after an engine's macros, and beside libgolf's. Without exceptions it reports errors, and
// goes on.
#include <atomic>
#include <cstdio>
#include <iterator>
#include <optional>
#include <span>
#include <tuple>

#include "../engine_macros.hpp"
// libgolf has a constant of this name.
#define PI @
#include "engines.hpp"
#undef PI

#include <libgolf.hpp>

using Space = golf::impl::Space<golf::Unreal, FVector, FQuat>;
template class golf::basic::World<Space>;
template class golf::basic::Shot<Space>;
template class golf::basic::Play<Space>;
template class golf::basic::Shape<Space>;
template struct golf::basic::Club<Space>;
template struct golf::basic::Launch<Space>;
template struct golf::basic::Impact<Space>;
template struct golf::basic::Flight<Space>;
template struct golf::basic::Rolling<Space>;

static void tell() {
    const std::optional<golf::Error> error = golf::takeError();
    std::printf("first: %d\n", error ? static_cast<int>(error->code()) : 0);
}

int main() {
    golf::setErrorHandler([](const golf::Error &error) { std::printf("%.12s\n", error.what()); });
    Unreal::World world;
    world.setBounceModel([](const Unreal::Impact &impact) { return impact.bounce(); });
    const Unreal::Launch drive{.ballSpeedMph = 160, .launchAngleDeg = 11, .backspinRpm = 2700};
    const double centimetres = world.simulate(drive).endPosition.X;
    tell();

    world.setGravity(-1);
    Unreal::Shot shot(world, {.ballSpeedMph = -1});
    while (shot.isMoving()) shot.advance(1);
    for (const Unreal::Event &event : shot.events()) std::printf("%u\n", event.sequence);
    tell(), tell();
    const bool isSound =
        centimetres > 22000 && centimetres < 30000 && world.simulate(drive).endPosition.X == centimetres;
    return isSound && !shot && shot.state().position.X == 0 ? 0 : 1;
}
