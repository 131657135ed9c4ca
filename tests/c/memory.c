// What allocates, how much, and what happens when there is no more.

#define _POSIX_C_SOURCE 200809L
#include "heap.h"
#include "scenes.h"
#include <sys/resource.h>

static void playing_allocates_nothing(uint32_t physics, int scene) {
    enum { ROWS = 100 };
    static GolfLaunchData launches[ROWS];
    static GolfSummary rows[ROWS];
    fill_launches(launches, ROWS);
    launches[ROWS - 1].backspinRpm = NAN;

    long at_first = live_bytes, before = allocations;
    Spy spy = {0};
    GolfWorld *world = new_scene(physics, scene, &spy);
    if (!world) return;
    GolfShot *shot = new_shot(world, DRIVE);
    GolfEvent event;
    // So the library's allocations are being seen.
    CHECK(allocations > before);

    before = allocations;
    OK(golf_simulate(world, &DRIVE, rows));
    FAILS(golf_simulate(world, &launches[ROWS - 1], rows), GOLF_ERROR_INVALID, "backspinRpm");
    FAILS(golf_simulate_batch(world, launches, ROWS, rows, 1), GOLF_ERROR_INVALID, "backspinRpm");
    while (summary_of(shot).end == GOLF_END_NONE) {
        require(golf_shot_advance(shot, 0.01));
        require(golf_shot_advance_frame(shot, 0.1));
        state_of(shot);
        golf_shot_next_event(shot, &event);
    }
    CHECK(allocations == before);
    golf_shot_free(shot);
    golf_world_free(world);
    CHECK(live_bytes == at_first);
}

enum { SIDE = 4097, SAMPLES = SIDE * SIDE, MEGABYTE = 1 << 20 };

static void a_map_is_compact_and_shared(GolfHeightMap map) {
    describe("interpolation %u, materials %d", map.interpolation, map.materials != NULL);
    GolfWorld *world = new_world(GOLF_PHYSICS_REALISTIC);
    long input = SAMPLES * (sizeof(float) + (map.materials != NULL)), before = peak_bytes = live_bytes;
    OK(golf_world_set_height_map(world, &map));
    CHECK(peak_bytes - before >= SAMPLES && peak_bytes - before <= input * 3 / 2);

    long with_map = peak_bytes = live_bytes;
    GolfShot *shot = new_shot(world, DRIVE), *clone;
    require(golf_shot_clone(shot, &clone));
    OK(golf_world_set_gravity(world, 30));
    OK(golf_world_free(world));
    CHECK(play_out(shot).end == GOLF_END_REST);
    CHECK(peak_bytes - with_map < MEGABYTE && live_bytes - before >= SAMPLES);
    CHECK(play_out(clone).end == GOLF_END_REST);
    CHECK(live_bytes < before);
}

static rlim_t address_space_in_use(void) {
    unsigned long kilobytes = 0;
    char line[200];
    FILE *status = fopen("/proc/self/status", "r");
    while (status && fgets(line, sizeof line, status)) sscanf(line, "VmSize: %lu", &kilobytes);
    if (!CHECK(kilobytes > 0)) exit(1);
    fclose(status);
    return (rlim_t)kilobytes * 1024;
}

// With more and more room, so that each of a map's arrays is in turn the one that does not fit.
static void no_room_for_a_map(GolfHeightMap map) {
    Spy spy = {0};
    GolfWorld *world = spied_world(GOLF_PHYSICS_REALISTIC, TERRAIN, &spy);
    GolfSummary before = simulate(world, CHIP);
    struct rlimit usual, tight;
    CHECK(getrlimit(RLIMIT_AS, &usual) == 0);
    long held = live_bytes;
    int refusals = 0;
    for (int megabytes = 1; CHECK(megabytes < 200); megabytes += megabytes < 60 ? 64 : 4) {
        describe("%d MB to spare", megabytes);
        tight = (struct rlimit){address_space_in_use() + (rlim_t)megabytes * MEGABYTE, usual.rlim_max};
        CHECK(setrlimit(RLIMIT_AS, &tight) == 0);
        GolfStatus status = golf_world_set_height_map(world, &map);
        CHECK(setrlimit(RLIMIT_AS, &usual) == 0);
        if (status == GOLF_OK) break;
        refusals++;
        CHECK(status == GOLF_ERROR_INTERNAL && strstr(golf_last_error(), "memory"));
        CHECK(spy.releases == 0 && live_bytes == held);
        GolfSummary after = simulate(world, CHIP);
        SAME_BITS(before, after);
    }
    CHECK(refusals >= 2 && spy.releases == 1);
    golf_world_free(world);
}

int main(void) {
    // Large blocks then go back to the system as soon as they are freed.
    mallopt(M_MMAP_THRESHOLD, MEGABYTE);
    EACH_PHYSICS(physics) {
        for (int scene = 0; scene < SCENES; scene++) playing_allocates_nothing(physics, scene);
    }
    float *heights = calloc(SAMPLES, sizeof *heights);
    uint8_t *materials = calloc(SAMPLES, 1);
    a_map_is_compact_and_shared((GolfHeightMap){heights, NULL, SIDE, SIDE, GOLF_MAP_SMOOTH, -2000, -2000, 1, 1});
    GolfHeightMap map = {heights, materials, SIDE, SIDE, GOLF_MAP_TRIANGLES, -2000, -2000, 1, 1};
    a_map_is_compact_and_shared(map);
    no_room_for_a_map(map);
    free(heights);
    free(materials);
    return finish();
}
