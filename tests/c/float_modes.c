// Under any traps, rounding or flush mode, each call gives the same bits and leaves the mode as it found it.

#define _GNU_SOURCE
#include "tour.h"
#include <fenv.h>

#if defined(__x86_64__)
#include <xmmintrin.h>
// Flush-to-zero, and denormals-are-zero.
#define FLUSH 0x8040u
#define GET_CONTROL() (_mm_getcsr() & ~0x3fu)
#define SET_CONTROL(bits) _mm_setcsr(bits)
#elif defined(__aarch64__)
#define FLUSH (1u << 24)
#define GET_CONTROL() __builtin_aarch64_get_fpcr()
#define SET_CONTROL(bits) __builtin_aarch64_set_fpcr(bits)
#else
#error "the library holds the mode only on x86 and aarch64"
#endif

static unsigned usual, mode;

static unsigned control_for(int rounding, int traps, unsigned flush) {
    CHECK(fesetround(rounding) == 0);
    // Most ARM processors have no traps, and then ignore this.
    feenableexcept(traps);
    unsigned control = GET_CONTROL() | flush;
    fesetenv(FE_DFL_ENV);
    return control;
}

static void before_call(void) {
    SET_CONTROL(mode);
}

static const char *last_call;

static void after_call(const char *call) {
    unsigned found = GET_CONTROL();
    SET_CONTROL(usual);
    last_call = call;
    check(__FILE__, __LINE__, found == mode, "%s left the mode %x as %x", call, mode, found);
}

// The first tour writes it, in the default mode, and the others compare.
static char transcript[16 << 20];
static size_t used;

static void keep(const void *result, size_t bytes) {
    if (!CHECK(used + bytes <= sizeof transcript)) exit(1);
    if (mode == usual) memcpy(transcript + used, result, bytes);
    check(__FILE__, __LINE__, !memcmp(transcript + used, result, bytes), "%s differs in the mode %x", last_call, mode);
    used += bytes;
}

static int visits;

// A callback starts in the default mode. It may set its own, and call the library in that.
static void visit(Spy *spy) {
    __atomic_add_fetch(&visits, 1, __ATOMIC_RELAXED);
    CHECK(GET_CONTROL() == usual);
    double expected = golf_libgolf_lift_coefficient(0.61, 0.13);
    SET_CONTROL(mode);
    double nested = golf_libgolf_lift_coefficient(0.61, 0.13);
    unsigned found = GET_CONTROL();
    SET_CONTROL(usual);
    CHECK(found == mode && nested == expected && spy);
}

static void callbacks_run_in_the_default_mode(void) {
    enum { ROWS = 600 };
    static GolfLaunchData launches[ROWS];
    static GolfSummary rows[ROWS];
    for (int i = 0; i < ROWS; i++) launches[i] = CHIP;
    Spy spy = {.onCall = visit, .onRelease = visit};
    GolfWorld *world = spied_world(GOLF_PHYSICS_REALISTIC, BOUNCE, &spy);
    visits = 0;
    DO(golf_simulate_batch(world, launches, ROWS, rows, 3));
    DO(golf_world_free(world));
    CHECK(visits > ROWS && spy.releases == 1);
}

int main(void) {
    usual = GET_CONTROL();
    const unsigned modes[] = {usual, control_for(FE_TONEAREST, FE_ALL_EXCEPT, 0), control_for(FE_DOWNWARD, 0, 0),
                              control_for(FE_TONEAREST, 0, FLUSH), control_for(FE_TOWARDZERO, 0, 0),
                              control_for(FE_UPWARD, FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW, FLUSH)};
    for (size_t i = 0; i < COUNT(modes); i++) {
        mode = modes[i], used = 0;
        tour();
        callbacks_run_in_the_default_mode();
    }
    return finish();
}
