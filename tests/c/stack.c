// Every call fits in 48 KB of stack, so that a job system may make it on a 64 KB fiber. `tests/c/check-stack` runs this
// against the release library.

#define _POSIX_C_SOURCE 200809L
#include "tour.h"
#include <pthread.h>

enum { LIMIT = 48 << 10, PAINT = 0xa5 };

static unsigned char stack[256 << 10] __attribute__((aligned(4096))), paint[4096];
// Where the caller's frame ends.
static unsigned char *top;

static struct {
    char function[40], scene[sizeof context];
    long bytes;
} deepest[128];

__attribute__((noinline)) static void before_call(void) {
    top = __builtin_frame_address(0);
    // The gap is for this function and memset.
    memset(stack, PAINT, (size_t)(top - 256 - stack));
}

__attribute__((noinline)) static void after_call(const char *call) {
    const unsigned char *lowest = stack;
    while (!memcmp(lowest, paint, sizeof paint)) lowest += sizeof paint;
    while (*lowest == PAINT) lowest++;
    long bytes = top - lowest;
    size_t row = 0, length = strcspn(call, "(");
    while (deepest[row].bytes && (strncmp(deepest[row].function, call, length) || deepest[row].function[length])) row++;
    if (bytes > deepest[row].bytes) {
        deepest[row].bytes = bytes;
        memcpy(deepest[row].function, call, length);
        strcpy(deepest[row].scene, context);
    }
}

static void keep(const void *result, size_t bytes) {
    (void)result, (void)bytes;
}

static void *run(void *unused) {
    tour();
    return unused;
}

int main(void) {
    pthread_attr_t attributes;
    pthread_t thread;
    memset(paint, PAINT, sizeof paint);
    CHECK(!pthread_attr_init(&attributes) && !pthread_attr_setstack(&attributes, stack, sizeof stack) &&
          !pthread_create(&thread, &attributes, run, NULL) && !pthread_join(thread, NULL));
    long most = 0;
    for (size_t row = 0; deepest[row].bytes; row++) {
        long bytes = deepest[row].bytes;
        if (bytes > most) most = bytes;
        if (bytes > LIMIT / 4) printf("%6ld bytes: %s (%s)\n", bytes, deepest[row].function, deepest[row].scene);
        describe("%s", deepest[row].function);
        CHECK(bytes < LIMIT);
    }
    // Otherwise the library did not run on this stack.
    CHECK(most > 2048);
    return finish();
}
