// Loads, uses and unloads the library, as an editor does at each reload.

#undef NDEBUG
#include <assert.h>
#include <dlfcn.h>
#include <golf.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#define CALL(name, ...) ((__typeof__(name) *)dlsym(library, #name))(__VA_ARGS__)

enum { ROWS = 2000 };

static int is_mapped(void) {
    FILE *maps = fopen("/proc/self/maps", "r");
    char line[4096];
    int found = 0;
    assert(maps);
    while (fgets(line, sizeof line, maps)) found |= strstr(line, "/libgolf.so") != NULL;
    fclose(maps);
    return found;
}

static void use(void *library, uint32_t threads) {
    static GolfLaunchData launches[ROWS];
    static GolfSummary rows[ROWS];
    GolfWorld *world = NULL;
    for (int i = 0; i < ROWS; i++) launches[i] = (GolfLaunchData){.ballSpeedMph = 100, .launchAngleDeg = 15};
    memset(rows, 0, sizeof rows);

    assert(CALL(golf_world_new, GOLF_PHYSICS_REALISTIC, &world) == GOLF_OK);
    assert(CALL(golf_simulate_batch, world, launches, ROWS, rows, threads) == GOLF_OK);
    assert(rows[0].carryYd > 50 && rows[ROWS - 1].carryYd == rows[0].carryYd);
    assert(CALL(golf_world_set_gravity, world, -1) == GOLF_ERROR_INVALID);
    assert(strstr(CALL(golf_last_error, ), "gravity"));
    assert(CALL(golf_world_free, world) == GOLF_OK);
}

static void *reload(void *path) {
    const uint32_t threads[] = {1, 4, 0};
    for (int round = 0; round < 6; round++) {
        void *library = dlopen(path, RTLD_NOW);
        assert(library && is_mapped());
        use(library, threads[round % 3]);
        assert(dlclose(library) == 0);
        if (is_mapped()) fprintf(stderr, "still loaded after a batch with threads = %u\n", threads[round % 3]);
        assert(!is_mapped());
    }
    return NULL;
}

int main(int argc, char **argv) {
    // A thread that ends after the unloading would crash in any destructor that the library had left with it.
    pthread_t thread;
    assert(pthread_create(&thread, NULL, reload, argv[argc - 1]) == 0);
    assert(pthread_join(thread, NULL) == 0);
    reload(argv[argc - 1]);
    return 0;
}
