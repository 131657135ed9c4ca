// Built as many engines are, without exceptions or RTTI. Given an argument, it makes a mistake that must abort.
#include "check.hpp"
#include "hosts.hpp"

#if defined(__cpp_exceptions) || defined(__cpp_rtti)
#error "build with -fno-exceptions -fno-rtti"
#endif

namespace {

struct Overriding : DefaultBounceModel {
    BounceResult resolveBounce(const BounceState &s, const GroundSurface &g) const override {
        return FixedBounce().resolveBounce(s, g);
    }
};

struct Sunken : FlatTerrain {
    using FlatTerrain::FlatTerrain;
    float getHeight(float, float) const override { return -12; }
};

}  // namespace

int main(int arguments, char **) {
    using std::make_shared;
    if (arguments > 1) played({DRIVE, MILD, GROUND}, 0);

    NEAR(played({DRIVE, MILD, GROUND}).position[1] / 3, 264.7, 0.05);
    NEAR(played({DRIVE, MILD, GROUND, nullptr, make_shared<Overriding>()}).position[1] / 3, 280.3, 0.05);
    CHECK(played({DRIVE, MILD, make_shared<Sunken>(GROUND)}).position[2] == -12);

    // Here the built-ins are called like any host's model.
    const BallState called = played({DRIVE,
                                     MILD,
                                     flat(),
                                     make_shared<DefaultAerodynamicModel>(),
                                     make_shared<DefaultBounceModel>(),
                                     make_shared<DefaultRollModel>(),
                                     {},
                                     G,
                                     make_shared<DefaultIntegrator>()});
    NEAR(called.position[1] / 3, 264.7, 0.05);
    return finish();
}
