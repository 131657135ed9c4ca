// The strike and the calibration: what they refuse, and what they leave alone. Their physics is tested in Rust.

#include "check.h"

static void a_strike_writes_only_the_flight(void) {
    GolfClub club;
    GolfSwing swing;
    GolfLaunchData launch = {.startX = 1, .startY = 2, .startZ = 3};
    require(golf_club_preset(GOLF_CLUB_7_IRON, &club, &swing));
    swing.aimDeg = 20;
    OK(golf_strike(&club, &swing, &launch));
    NEAR(launch.directionDeg, 20, 1e-3);
    OK(golf_launch_set_spin(&launch, 4000, 30));
    NEAR(launch.backspinRpm, 4000 * cos(PI / 6), 0.01);
    NEAR(launch.sidespinRpm, -2000, 0.01);
    CHECK(launch.ballSpeedMph > swing.clubSpeedMph && launch.startX == 1 && launch.startY == 2 && launch.startZ == 3);

    const GolfLaunchData before = launch;
    FAILS(golf_club_preset(GOLF_CLUB_PUTTER + 1, &club, &swing), GOLF_ERROR_INVALID, "preset is 16;");
    FAILS(golf_club_preset(0, NULL, &swing), GOLF_ERROR_NULL, "club is null");
    FAILS(golf_club_preset(0, &club, NULL), GOLF_ERROR_NULL, "swing is null");
    FAILS(golf_strike(NULL, &swing, &launch), GOLF_ERROR_NULL, "club is null");
    FAILS(golf_strike(&club, NULL, &launch), GOLF_ERROR_NULL, "swing is null");
    FAILS(golf_strike(&club, &swing, NULL), GOLF_ERROR_NULL, "launch is null");
    FAILS(golf_launch_set_spin(NULL, 1, 0), GOLF_ERROR_NULL, "launch is null");
    FAILS(golf_launch_set_spin(&launch, NAN, 0), GOLF_ERROR_INVALID, "totalRpm is nan;");
    swing.toeIn = NAN;
    FAILS(golf_strike(&club, &swing, &launch), GOLF_ERROR_INVALID, "toeIn is nan;");
    swing.toeIn = 0, swing.lie = 9;
    FAILS(golf_strike(&club, &swing, &launch), GOLF_ERROR_INVALID, "lie is 9;");
    SAME_BITS(launch, before);
}

static void a_calibration_refuses(uint32_t physics) {
    GolfWorld *world = new_world(physics);
    GolfMeasuredShot shots[2] = {{DRIVE, golf_atmosphere_default(), {250, NAN, NAN, NAN, NAN, NAN}}};
    GolfCalibration out = {.shotsUsed = 99};
    shots[1] = shots[0];
    FAILS(golf_calibrate(NULL, shots, 2, &out), GOLF_ERROR_NULL, "world is null");
    FAILS(golf_calibrate(world, NULL, 2, &out), GOLF_ERROR_NULL, "shots is null");
    FAILS(golf_calibrate(world, shots, 2, NULL), GOLF_ERROR_NULL, "out is null");
    if (physics == GOLF_PHYSICS_REALISTIC) {
        FAILS(golf_calibrate(world, shots, 0, &out), GOLF_ERROR_INVALID, "count is 0;");
        FAILS(golf_calibrate(world, shots, 10000001, &out), GOLF_ERROR_INVALID, "count is 10000001;");
        FAILS(golf_calibrate(world, shots, SIZE_MAX, &out), GOLF_ERROR_INVALID, "count is");
        shots[1].outcome.carryYd = INFINITY;
        FAILS(golf_calibrate(world, shots, 2, &out), GOLF_ERROR_INVALID, "carryYd is inf;");
        FAILS(golf_world_set_curve_scale(world, 3.5f), GOLF_ERROR_INVALID, "scale is 3.5;");
    } else {
        FAILS(golf_calibrate(world, shots, 2, &out), GOLF_ERROR_UNSUPPORTED, "realistic");
        FAILS(golf_world_set_curve_scale(world, 1), GOLF_ERROR_UNSUPPORTED, "realistic");
    }
    CHECK(out.shotsUsed == 99);
    golf_world_free(world);
}

int main(void) {
    a_strike_writes_only_the_flight();
    EACH_PHYSICS(physics) a_calibration_refuses(physics);
    return finish();
}
