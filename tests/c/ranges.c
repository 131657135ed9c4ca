// Each number that a world or a shot takes: what is refused, by name and changing nothing, and what is accepted.

#include "check.h"

typedef struct {
    const char *name;
    // A usual value, and the ends of the realistic range.
    float usual, low, high;
} Number;

// Gives the numbers to one export, whose outputs it checks.
typedef GolfStatus Call(GolfWorld *world, const float *numbers);

#define AS(Type, numbers) ((Type *)memcpy(&(double[4]){0}, numbers, sizeof(Type)))
#define FAR -1e6f, 1e6f
#define ANY -FLT_MAX, FLT_MAX

static const Number LAUNCH[] = {{"ballSpeedMph", 40, 0, 500},
                                {"launchAngleDeg", 20, -90, 90},
                                {"directionDeg", 0, -1e5f, 1e5f},
                                {"backspinRpm", 0, -5e4f, 5e4f},
                                {"sidespinRpm", 0, -5e4f, 5e4f},
                                {"startX", 0, FAR},
                                {"startY", 0, FAR},
                                {"startZ", 0, 0, 1e6f},
                                {0}};
static const Number WEATHER[] = {
    {"temp", 90, -80, 160}, {"elevation", 900, -5000, 30000}, {"vWind", 9, 0, 300},     {"phiWind", 9, -1e5f, 1e5f},
    {"hWind", 9, FAR},      {"relHumidity", 9, 0, 100},       {"pressure", 29, 15, 40}, {0}};
static const Number SURFACE[] = {{"height", -2, FAR},
                                 {"restitution", 0.3f, 0, 1},
                                 {"frictionStatic", 0.3f, 0, 10},
                                 {"frictionDynamic", 0.3f, 0, 10},
                                 {"firmness", 0.3f, 0, 1000},
                                 {"spinRetention", 0.3f, 0, 1},
                                 {"criticalAngle", 0.3f, 0, PI / 2},
                                 {0}};
static const Number POSITION_AND_VELOCITY[] = {{"position.x", 0, FAR},
                                               {"position.y", 0, FAR},
                                               {"position.z", 9, FAR},
                                               {"velocity.x", 0, -1e3f, 1e3f},
                                               {"velocity.y", 9, -1e3f, 1e3f},
                                               {"velocity.z", 0, -1e3f, 1e3f},
                                               {0}};
static const Number TIME_AND_SPIN[] = {{"currentTime", 0, -1e9f, 1e9f},
                                       {"spinVector.x", 0, -2e4f, 2e4f},
                                       {"spinVector.y", 0, -2e4f, 2e4f},
                                       {"spinVector.z", 0, -2e4f, 2e4f},
                                       {0}};
static const Number BALL[] = {{"massOz", 2, 0.02f, 1000}, {"circumferenceIn", 6, 0.5f, 50}, {0}};
static const Number GRAVITY_FIELD[] = {{"gravity", 30, 0.1f, 1000}, {0}};
static const Number SCALES[] = {{"drag", 2, 0, 100}, {"lift", 2, 0, 100}, {"spinDecay", 2, 1e-3f, 1e6f}, {0}};
static const Number PLACE[] = {{"x", 0, FAR}, {"y", 90, FAR}, {0}};
static const Number STEP[] = {{"dt", 0.02f, 1e-5f, 10}, {0}};
static const Number BOUNDS[] = {{"maxHeight", 9, ANY}, {"smallestFeature", 2, 0.001f, FLT_MAX}, {0}};
static const Number STIMP[] = {{"feet", 10, 1, 100}, {0}};
static const Number VECTOR[] = {{"vector.x", 1, ANY}, {"vector.y", 1, ANY}, {"vector.z", 1, ANY}, {0}};

static int all_finite(const void *floats, size_t bytes) {
    for (size_t offset = 0; offset < bytes; offset += sizeof(float))
        if (!isfinite(*AS(float, (const char *)floats + offset))) return 0;
    return 1;
}

static int is_finite(const GolfSummary *summary) {
    return all_finite(&summary->carryYd, sizeof *summary - offsetof(GolfSummary, carryYd));
}

static GolfStatus play(GolfWorld *world, const float *numbers) {
    GolfSummary summary = {.bounces = 777};
    GolfStatus status = golf_simulate(world, AS(GolfLaunchData, numbers), &summary);
    CHECK(status == GOLF_OK ? is_finite(&summary) : summary.bounces == 777);
    return status;
}

static GolfStatus play_batch(GolfWorld *world, const float *numbers) {
    GolfLaunchData launches[] = {CHIP, CHIP, *AS(GolfLaunchData, numbers), CHIP};
    GolfSummary rows[COUNT(launches)];
    GolfStatus status = golf_simulate_batch(world, launches, COUNT(launches), rows, 1);
    CHECK(rows[2].status == status && is_finite(&rows[2]) && rows[3].status == GOLF_OK);
    return status;
}

static GolfStatus follow(GolfStatus status, GolfShot *shot) {
    if (!CHECK((status == GOLF_OK) == (shot != NULL)) || status != GOLF_OK) return status;
    status = golf_shot_advance(shot, 0.505);
    GolfBallState state;
    GolfStatus told = golf_shot_state(shot, &state);
    CHECK(told == GOLF_OK ? all_finite(&state, sizeof state) : told == GOLF_ERROR_INVALID);
    golf_shot_free(shot);
    return status;
}

static GolfStatus strike(GolfWorld *world, const float *numbers) {
    GolfShot *shot = NULL;
    GolfStatus status = golf_shot_new(world, AS(GolfLaunchData, numbers), &shot);
    return follow(status, shot);
}

// The acceleration is ignored, even if it is not a number.
static GolfStatus start_moving(GolfWorld *world, const float *numbers) {
    GolfShot *shot = NULL;
    GolfBallState state = {*AS(GolfVec3, numbers), *AS(GolfVec3, numbers + 3), {NAN, NAN, NAN}, 0, UP};
    GolfStatus status = golf_shot_from_state(world, &state, &shot);
    return follow(status, shot);
}

static GolfStatus start_spinning(GolfWorld *world, const float *numbers) {
    GolfShot *shot = NULL;
    GolfStatus status =
        golf_shot_from_state(world, &(GolfBallState){UP, UP, UP, numbers[0], *AS(GolfVec3, numbers + 1)}, &shot);
    return follow(status, shot);
}

static GolfStatus aim(GolfWorld *world, const GolfLaunchData *guess, float x, float y) {
    GolfLaunchData found = {.startZ = 777};
    float miss = 777;
    GolfStatus status = golf_aim(world, guess, GOLF_AIM_LAND, x, y, &found, &miss);
    if (status == GOLF_ERROR_UNREACHABLE) status = GOLF_OK;
    CHECK(status == GOLF_OK ? all_finite(&found, sizeof found) && isfinite(miss) : found.startZ == 777 && miss == 777);
    return status;
}

static GolfStatus aim_from(GolfWorld *world, const float *numbers) {
    return aim(world, AS(GolfLaunchData, numbers), 0, 90);
}

static GolfStatus aim_at(GolfWorld *world, const float *numbers) {
    return aim(world, &CHIP, numbers[0], numbers[1]);
}

static GolfStatus stimp(GolfWorld *world, const float *numbers) {
    GolfGroundSurface surface = golf_surface_default();
    GolfStatus status = golf_surface_set_stimp(&surface, numbers[0]);
    (void)world;
    CHECK(isfinite(surface.frictionDynamic) && (status == GOLF_OK) == (surface.frictionDynamic != 0.2f));
    return status;
}

#define FORWARD(name, call) \
    static GolfStatus name(GolfWorld *world, const float *numbers) { \
        (void)world; \
        return call; \
    }
FORWARD(set_weather, golf_world_set_atmosphere(world, AS(GolfAtmosphericData, numbers)))
FORWARD(set_ball, golf_world_set_ball(world, AS(GolfBallProperties, numbers)))
FORWARD(set_gravity, golf_world_set_gravity(world, numbers[0]))
FORWARD(set_step, golf_world_set_time_step(world, numbers[0]))
FORWARD(set_ground, golf_world_set_ground(world, AS(GolfGroundSurface, numbers)))
FORWARD(set_material, golf_world_set_material(world, 0, AS(GolfGroundSurface, numbers), 0))
FORWARD(set_scales, golf_world_set_aero_scales(world, numbers[0], numbers[1], numbers[2]))
FORWARD(set_bounds, golf_world_set_terrain_bounds(world, numbers[0], numbers[1]))
FORWARD(set_cup, golf_world_set_cup(world, numbers[0], numbers[1]))
FORWARD(to_host, golf_frame_to_host(GOLF_FRAME_UNITY, GOLF_VECTOR_SPIN, AS(GolfVec3, numbers), &(GolfVec3){0, 0, 0}))
FORWARD(from_host,
        golf_frame_from_host(GOLF_FRAME_UNITY, GOLF_VECTOR_SPIN, AS(GolfVec3, numbers), &(GolfVec3){0, 0, 0}))

// Where the range holds: in the realistic physics; in every physics; or there, and elsewhere above 0.
typedef enum { REALISTIC, EVERYWHERE, POSITIVE } Rule;

static const struct {
    Call *call;
    const Number *numbers;
    Rule rule;
} CALLS[] = {
    {play, LAUNCH, REALISTIC},
    {play_batch, LAUNCH, REALISTIC},
    {strike, LAUNCH, REALISTIC},
    {aim_from, LAUNCH, REALISTIC},
    {start_moving, POSITION_AND_VELOCITY, REALISTIC},
    {start_spinning, TIME_AND_SPIN, REALISTIC},
    {aim_at, PLACE, REALISTIC},
    {set_weather, WEATHER, REALISTIC},
    {set_ball, BALL, POSITIVE},
    {set_gravity, GRAVITY_FIELD, REALISTIC},
    {set_step, STEP, EVERYWHERE},
    {set_ground, SURFACE, REALISTIC},
    {set_material, SURFACE, REALISTIC},
    {set_scales, SCALES, REALISTIC},
    {set_bounds, BOUNDS, EVERYWHERE},
    {set_cup, PLACE, REALISTIC},
    {stimp, STIMP, EVERYWHERE},
    {to_host, VECTOR, EVERYWHERE},
    {from_host, VECTOR, EVERYWHERE},
};

static void try_value(uint32_t physics, size_t index, int place, float value) {
    const Number *numbers = CALLS[index].numbers, *number = &numbers[place];
    Call *call = CALLS[index].call;
    int ranged = physics == GOLF_PHYSICS_REALISTIC || CALLS[index].rule == EVERYWHERE;
    int allowed = ranged ? value >= number->low && value <= number->high
                         : isfinite(value) && (CALLS[index].rule != POSITIVE || value > 0);
    // The realistic physics also refuses a start under the ground.
    if (physics == GOLF_PHYSICS_REALISTIC && call == start_moving && place == 2 && value < 0) allowed = 0;
    float values[8];
    for (int i = 0; numbers[i].name; i++) values[i] = i == place ? value : numbers[i].usual;
    describe("physics %u, call %d, %s = %g", physics, (int)index, number->name, value);

    // A material shows only on a map.
    GolfWorld *world = new_world(physics);
    const float level[4] = {0};
    if (call == set_material)
        OK(golf_world_set_height_map(world, &(GolfHeightMap){level, NULL, 2, 2, 0, -99, -99, 999, 999}));
    if (allowed) {
        if (call == aim_from || call == aim_at) OK(golf_world_set_time_step(world, 0.5f));
        GolfStatus status = call(world, values);
        if (status == GOLF_OK && !(call == set_step && value < 0.001f))
            status = play(world, (float[8]){25, 30, 0, 2000});
        // Only in the libgolf physics can one accepted number be large enough to overflow.
        if (status != GOLF_OK && CHECK(physics != GOLF_PHYSICS_REALISTIC))
            CHECK(status == GOLF_ERROR_INVALID && strstr(golf_last_error(), "overflowed"));
    } else {
        char text[64];
        snprintf(text, sizeof text, "%s is %s", number->name,
                 isnan(value)        ? "nan; expected"
                 : value == INFINITY ? "inf; expected"
                                     : "");
        GolfSummary before = simulate(world, CHIP);
        FAILS(call(world, values), GOLF_ERROR_INVALID, text);
        GolfSummary after = simulate(world, CHIP);
        SAME_BITS(before, after);
    }
    golf_world_free(world);
}

static void every_number(uint32_t physics) {
    for (size_t index = 0; index < COUNT(CALLS); index++) {
        if (CALLS[index].call == set_cup && physics != GOLF_PHYSICS_REALISTIC) continue;
        for (const Number *number = CALLS[index].numbers; number->name; number++) {
            float below = number->low == 0 ? -1e-6f : nextafterf(number->low, -INFINITY);
            const float values[] = {
                NAN, INFINITY, -INFINITY, number->low, number->high, below, nextafterf(number->high, INFINITY),
                0,   -1,       1e20f,     FLT_MAX,     -FLT_MAX};
            for (size_t i = 0; i < COUNT(values); i++)
                try_value(physics, index, number - CALLS[index].numbers, values[i]);
        }
    }
}

static void seconds_to_advance(uint32_t physics) {
    GolfWorld *world = new_world(physics);
    GolfShot *shot = new_shot(world, DRIVE);
    OK(golf_shot_advance(shot, 0.125));
    GolfBallState before = state_of(shot);
    const double refused[] = {NAN, INFINITY, -INFINITY, -1e-300};
    for (size_t i = 0; i < COUNT(refused); i++) {
        FAILS(golf_shot_advance(shot, refused[i]), GOLF_ERROR_INVALID, "seconds is");
        FAILS(golf_shot_advance_frame(shot, refused[i]), GOLF_ERROR_INVALID, "seconds is");
    }
    OK(golf_shot_advance(shot, 0));
    GolfBallState after = state_of(shot);
    SAME_BITS(before, after);
    OK(golf_shot_advance_frame(shot, DBL_MAX));
    CHECK(state_of(shot).currentTime == 0.375f);
    OK(golf_shot_advance(shot, DBL_MAX));
    OK(golf_shot_advance(shot, DBL_MAX));
    CHECK(play_out(shot).end == GOLF_END_REST);
    golf_world_free(world);
}

static void whole_messages(void) {
    GolfWorld *realistic = new_world(GOLF_PHYSICS_REALISTIC), *libgolf = new_world(GOLF_PHYSICS_LIBGOLF_4_6);
    FAILS(play(realistic, (float[8]){NAN}), GOLF_ERROR_INVALID, "ballSpeedMph is nan; expected 0 to 500");
    FAILS(set_weather(realistic, (float[7]){[6] = 1013}), GOLF_ERROR_INVALID, "pressure is 1013; expected 15 to 40");
    FAILS(play(libgolf, (float[8]){1e30f, 10}), GOLF_ERROR_INVALID, "overflowed");
    golf_world_free(realistic);
    golf_world_free(libgolf);
}

static void direct_calls_check_no_numbers(void) {
    GolfGroundSurface ground = golf_surface_default();
    GolfBounceResult result;
    OK(golf_resolve_bounce(GOLF_BOUNCE_LIBGOLF, &(GolfBounceState){UP, UP, {NAN, 0, 0}, 1}, &ground, &result));
    CHECK(isnan(result.newSpinVector.x));
    GolfPhaseSetup setup = phase_setup(GOLF_PHYSICS_LIBGOLF_4_6);
    GolfPhase phase = {.kind = GOLF_PHASE_AERIAL};
    GolfBallState state = {.position = {NAN, 0, 9}};
    OK(golf_phase_step(&setup, &phase, &state, 20));
    CHECK(state.currentTime == 20);
    FAILS(golf_phase_run(&setup, &phase, &state, 0.01f, 100), GOLF_ERROR_INVALID, "state");
}

int main(void) {
    whole_messages();
    direct_calls_check_no_numbers();
    EACH_PHYSICS(physics) {
        seconds_to_advance(physics);
        every_number(physics);
    }
    return finish();
}
