// The strike, lies, moisture and the calibration: what they refuse, and what they leave alone. Their physics is tested in Rust.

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
    swing.toeIn = 0, swing.lie = 15;
    FAILS(golf_strike(&club, &swing, &launch), GOLF_ERROR_INVALID, "lie is 15;");
    SAME_BITS(launch, before);
}

static void a_lie_acts_alike_on_a_swing_and_on_a_launch(void) {
    GolfClub club;
    GolfSwing swing;
    GolfLaunchData clean = {.startX = 1, .startY = 2, .startZ = 3}, struck = clean;
    const GolfConditions usual = {0}, splash = {.sitting = 0.2f, .wetness = 0.1f, .behindIn = 2};
    require(golf_club_preset(GOLF_CLUB_SAND_WEDGE, &club, &swing));
    OK(golf_strike(&club, &swing, &clean));
    OK(golf_strike_with(&club, &swing, &usual, &struck));
    SAME_BITS(struck, clean);

    GolfLaunchData measured = clean;
    swing.lie = GOLF_SURFACE_SAND;
    OK(golf_strike_with(&club, &swing, &splash, &struck));
    OK(golf_launch_apply_lie(&measured, GOLF_SURFACE_SAND, &splash));
    CHECK(struck.ballSpeedMph < 0.6f * clean.ballSpeedMph && struck.launchAngleDeg > 36);
    NEAR(measured.ballSpeedMph, struck.ballSpeedMph, 0.03 * struck.ballSpeedMph);
    NEAR(measured.launchAngleDeg, struck.launchAngleDeg, 1.5);
    NEAR(measured.backspinRpm, struck.backspinRpm, 0.15 * struck.backspinRpm);
    CHECK(struck.startZ == 3 && measured.startX == 1 && measured.startY == 2 && measured.startZ == 3);

    GolfLaunchData launch = clean;
    FAILS(golf_strike_with(NULL, &swing, &usual, &launch), GOLF_ERROR_NULL, "club is null");
    FAILS(golf_strike_with(&club, NULL, &usual, &launch), GOLF_ERROR_NULL, "swing is null");
    FAILS(golf_strike_with(&club, &swing, NULL, &launch), GOLF_ERROR_NULL, "conditions is null");
    FAILS(golf_strike_with(&club, &swing, &usual, NULL), GOLF_ERROR_NULL, "launch is null");
    FAILS(golf_strike_with(&club, &swing, &(GolfConditions){.behindIn = -1}, &launch), GOLF_ERROR_INVALID, "behindIn is -1;");
    FAILS(golf_launch_apply_lie(NULL, GOLF_SURFACE_ROUGH, &usual), GOLF_ERROR_NULL, "launch is null");
    FAILS(golf_launch_apply_lie(&launch, GOLF_SURFACE_ROUGH, NULL), GOLF_ERROR_NULL, "conditions is null");
    FAILS(golf_launch_apply_lie(&launch, GOLF_SURFACE_CARPET + 1, &usual), GOLF_ERROR_INVALID, "lie is 15;");
    FAILS(golf_launch_apply_lie(&launch, 0, &(GolfConditions){.wetness = NAN}), GOLF_ERROR_INVALID, "wetness is nan;");
    SAME_BITS(launch, clean);
}

static float putt_on(uint32_t preset, float moisture) {
    GolfWorld *world = new_world(GOLF_PHYSICS_REALISTIC);
    GolfGroundSurface ground;
    GolfSummary summary;
    require(golf_surface_preset(preset, &ground));
    require(golf_surface_set_moisture(&ground, moisture));
    require(golf_world_set_ground(world, &ground));
    require(golf_simulate(world, &(GolfLaunchData){.ballSpeedMph = 6}, &summary));
    golf_world_free(world);
    return summary.totalYd;
}

static void longer_and_wetter_grass_is_slower(void) {
    const uint32_t by_speed[] = {GOLF_SURFACE_WOOD,       GOLF_SURFACE_GREEN,   GOLF_SURFACE_CARPET,
                                 GOLF_SURFACE_FRINGE,     GOLF_SURFACE_FAIRWAY, GOLF_SURFACE_PINE_STRAW,
                                 GOLF_SURFACE_FIRST_CUT,  GOLF_SURFACE_ROUGH,   GOLF_SURFACE_DEEP_ROUGH};
    for (size_t i = 1; i < COUNT(by_speed); i++) {
        CHECK(putt_on(by_speed[i], 0) < putt_on(by_speed[i - 1], 0));
        CHECK(putt_on(by_speed[i], 1) < putt_on(by_speed[i], 0) && putt_on(by_speed[i], 0) < putt_on(by_speed[i], -1));
    }
    const GolfGroundSurface before = golf_surface_default();
    GolfGroundSurface ground = before;
    FAILS(golf_surface_set_moisture(NULL, 0), GOLF_ERROR_NULL, "surface is null");
    FAILS(golf_surface_set_moisture(&ground, 1.5f), GOLF_ERROR_INVALID, "moisture is 1.5;");
    SAME_BITS(ground, before);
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
    a_lie_acts_alike_on_a_swing_and_on_a_launch();
    longer_and_wetter_grass_is_slower();
    EACH_PHYSICS(physics) a_calibration_refuses(physics);
    return finish();
}
