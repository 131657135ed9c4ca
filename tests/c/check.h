// Checks and small helpers for the C tests. A failed check is printed, and the program goes on to the next.

#ifndef CHECK_H
#define CHECK_H

#include <float.h>
#include <golf.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define PI 3.14159265358979323846
#define GRAVITY 32.174
#define MPH (5280.0 / 3600)
#define RADIUS (5.277 / (2 * PI) / 12)

#define EACH_PHYSICS(physics) \
    for (uint32_t physics = GOLF_PHYSICS_LIBGOLF_4_6; \
         physics <= GOLF_PHYSICS_REALISTIC && describe("physics %u", physics); physics++)

#define CHECK(condition) check(__FILE__, __LINE__, (condition), "%s", #condition)
#define NEAR(actual, expected, tolerance) check_near(__FILE__, __LINE__, #actual, actual, expected, tolerance)
#define NEAR_VECTOR(actual, x_, y_, z_, tolerance) \
    (NEAR((actual).x, x_, tolerance), NEAR((actual).y, y_, tolerance), NEAR((actual).z, z_, tolerance))
#define SAME_BITS(one, other) CHECK(sizeof(one) == sizeof(other) && memcmp(&(one), &(other), sizeof(one)) == 0)
#define OK(call) check_status(__FILE__, __LINE__, #call, call, GOLF_OK, "")
// The call returns `status`, and leaves a new last error that contains `text`.
#define FAILS(call, status, text) (forget_error(), check_status(__FILE__, __LINE__, #call, call, status, text))

static int checks, failures;
static char context[200];

static inline int describe(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context, sizeof context, format, arguments);
    va_end(arguments);
    return 1;
}

static inline int check(const char *file, int line, int passed, const char *format, ...) {
    __atomic_add_fetch(&checks, 1, __ATOMIC_RELAXED);
    if (!passed && __atomic_add_fetch(&failures, 1, __ATOMIC_RELAXED) <= 40) {
        va_list arguments;
        va_start(arguments, format);
        fprintf(stderr, "%s:%d: (%s) ", file, line, context);
        vfprintf(stderr, format, arguments);
        fputc('\n', stderr);
        va_end(arguments);
    }
    return passed;
}

static inline int check_near(const char *file, int line, const char *name, double actual, double expected,
                             double tolerance) {
    return check(file, line, fabs(actual - expected) <= tolerance, "%s is %.9g; expected %.9g within %g", name, actual,
                 expected, tolerance);
}

static inline int check_status(const char *file, int line, const char *call, GolfStatus actual, GolfStatus expected,
                               const char *text) {
    return check(file, line, actual == expected && strstr(golf_last_error(), text),
                 "%s gave %d \"%s\"; expected %d \"%s\"", call, actual, golf_last_error(), expected, text);
}

// Leaves a line that no test looks for, so that an old one cannot pass for a new one.
static inline void forget_error(void) {
    GolfGroundSurface unused;
    golf_surface_preset(424242, &unused);
}

// The exit status.
static inline int finish(void) {
    printf("%d checks, %d failed\n", checks, failures);
    return failures > 0 || checks == 0;
}

static const GolfLaunchData DRIVE = {160, 11, 2, 3000, 400, 0, 0, 0};
static const GolfLaunchData CHIP = {25, 30, 0, 2000, 0, 0, 0, 0};
static const GolfVec3 UP = {0, 0, 1};

static inline double dot(GolfVec3 a, GolfVec3 b) {
    return (double)a.x * b.x + (double)a.y * b.y + (double)a.z * b.z;
}

static inline double length(GolfVec3 vector) {
    return sqrt(dot(vector, vector));
}

static inline GolfVec3 add_scaled(GolfVec3 a, GolfVec3 b, float scale) {
    return (GolfVec3){a.x + b.x * scale, a.y + b.y * scale, a.z + b.z * scale};
}

static inline double distance(GolfVec3 a, GolfVec3 b) {
    return length(add_scaled(a, b, -1));
}

// The same sequence on every platform.
static inline float uniform(float low, float high) {
    static uint32_t seed = 1;
    seed = seed * 1664525u + 1013904223u;
    return low + (high - low) * (float)(seed >> 8) / 16777216.0f;
}

// Ends the program unless the call succeeded.
static inline void require(GolfStatus status) {
    if (!OK(status)) exit(1);
}

static inline GolfWorld *new_world(uint32_t physics) {
    GolfWorld *world;
    require(golf_world_new(physics, &world));
    return world;
}

static inline GolfShot *new_shot(const GolfWorld *world, GolfLaunchData launch) {
    GolfShot *shot;
    require(golf_shot_new(world, &launch, &shot));
    return shot;
}

static inline GolfSummary simulate(const GolfWorld *world, GolfLaunchData launch) {
    GolfSummary summary;
    require(golf_simulate(world, &launch, &summary));
    return summary;
}

static inline GolfSummary summary_of(const GolfShot *shot) {
    GolfSummary summary;
    require(golf_shot_summary(shot, &summary));
    return summary;
}

static inline GolfBallState state_of(const GolfShot *shot) {
    GolfBallState state;
    require(golf_shot_state(shot, &state));
    return state;
}

// Plays the shot to its end, and frees it.
static inline GolfSummary play_out(GolfShot *shot) {
    OK(golf_shot_advance(shot, 1000));
    GolfSummary summary = summary_of(shot);
    OK(golf_shot_free(shot));
    return summary;
}

// Standard air and ball over libgolf's default ground, with no host's models.
static inline GolfPhaseSetup phase_setup(uint32_t physics) {
    GolfPhaseSetup setup = {.physics = physics, .gravity = GRAVITY, .ground = golf_surface_default()};
    setup.dragScale = setup.liftScale = setup.spinDecayScale = 1;
    GolfAtmosphericData atmosphere = golf_atmosphere_default();
    require(golf_compute_air(&atmosphere, &(GolfBallProperties){1.62f, 5.277f}, &setup.air));
    return setup;
}

#endif
