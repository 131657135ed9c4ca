// What allocates, how much, and what happens when there is no more.

#define _POSIX_C_SOURCE 200809L
#include "course.h"
#include "heap.h"
#include "scenes.h"
#include <sys/resource.h>

// The scene after the last is the course of objects.
static void playing_allocates_nothing(uint32_t physics, int scene) {
    enum { ROWS = 100 };
    static GolfLaunchData launches[ROWS];
    static GolfSummary rows[ROWS];
    fill_launches(launches, ROWS);
    launches[ROWS - 1].backspinRpm = NAN;

    long at_first = live_bytes, before = allocations;
    Spy spy = {0};
    GolfWorld *world = scene == SCENES ? new_course() : new_scene(physics, scene, &spy);
    if (!world) return;
    GolfShot *shot = new_shot(world, DRIVE);
    GolfEvent event;
    // So the library's allocations are being seen.
    CHECK(allocations > before);

    before = allocations;
    OK(golf_simulate(world, &DRIVE, rows));
    FAILS(golf_simulate(world, &launches[ROWS - 1], rows), GOLF_ERROR_INVALID, "backspinRpm");
    FAILS(golf_simulate_batch(world, launches, ROWS, rows, 1), GOLF_ERROR_INVALID, "backspinRpm");
    GolfBallState states[8];
    OK(golf_trace(world, &CHIP, 0.1f, states, COUNT(states), &(size_t){0}, rows));
    OK(golf_world_probe(world, &UP, &(GolfLie){0}));
    if (physics == GOLF_PHYSICS_REALISTIC) OK(golf_world_wind_at(world, 9, 1, &(GolfVec3){0}));
    while (summary_of(shot).end == GOLF_END_NONE) {
        require(golf_shot_advance(shot, 0.01));
        require(golf_shot_advance_frame(shot, 0.1));
        state_of(shot);
        require(golf_shot_orientation(shot, &(GolfQuat){0}));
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

static void limit_room(int megabytes) {
    struct rlimit limit;
    CHECK(getrlimit(RLIMIT_AS, &limit) == 0);
    limit.rlim_cur = megabytes ? address_space_in_use() + (rlim_t)megabytes * MEGABYTE : limit.rlim_max;
    CHECK(setrlimit(RLIMIT_AS, &limit) == 0);
}

// Tries `call` with more and more room, so that each of its arrays is in turn the one that does not fit. Until it
// succeeds, it must keep no memory and leave `world` as it was.
#define SQUEEZE(world, step, call) \
    do { \
        GolfSummary before = simulate(world, CHIP), after; \
        long held = live_bytes; \
        int refusals = 0; \
        for (int megabytes = 1; CHECK(megabytes < 200) && describe("%d MB to spare", megabytes); megabytes += step) { \
            limit_room(megabytes); \
            GolfStatus status = call; \
            limit_room(0); \
            if (status == GOLF_OK) break; \
            refusals++; \
            CHECK(status == GOLF_ERROR_INTERNAL && strstr(golf_last_error(), "memory") && live_bytes == held); \
            after = simulate(world, CHIP); \
            SAME_BITS(before, after); \
        } \
        CHECK(refusals >= 2); \
    } while (0)

static void no_room_for_a_map(GolfHeightMap map) {
    Spy spy = {0};
    GolfWorld *world = spied_world(GOLF_PHYSICS_REALISTIC, TERRAIN, &spy);
    // Its heights alone take 64 MB.
    SQUEEZE(world, (megabytes < 60 ? 64 : 4), (CHECK(spy.releases == 0), golf_world_set_height_map(world, &map)));
    CHECK(spy.releases == 1);
    golf_world_free(world);
}

static void no_room_for_a_mesh_or_objects(void) {
    enum { CELLS = 400, TRIANGLES = 2 * CELLS * CELLS, OBJECTS = 60000 };
    static GolfVec3 vertices[(CELLS + 1) * (CELLS + 1)];
    static uint32_t indices[3 * TRIANGLES];
    static uint8_t materials[TRIANGLES];
    static GolfObject objects[OBJECTS];
    for (uint32_t i = 0; i < COUNT(vertices); i++) vertices[i] = (GolfVec3){i % (CELLS + 1), i / (CELLS + 1), 0};
    for (uint32_t cell = 0; cell < CELLS * CELLS; cell++) {
        uint32_t low = cell + cell / CELLS, high = low + CELLS + 1;
        memcpy(&indices[6 * cell], (uint32_t[]){low, low + 1, high, low + 1, high + 1, high}, 6 * sizeof *indices);
    }
    const GolfMesh mesh = {vertices, indices, materials, COUNT(vertices), TRIANGLES, 20};
    GolfWorld *world = new_course(), *clone;
    GolfShape *shape = NULL;
    SQUEEZE(world, 1, golf_shape_new_mesh(&mesh, &shape));
    golf_shape_free(shape);

    long at_first = peak_bytes = live_bytes;
    shape = new_mesh(&mesh);
    CHECK(peak_bytes - at_first < 100 * TRIANGLES);
    for (int i = 0; i < OBJECTS; i++) objects[i] = (GolfObject){shape, i, .position = {i % 99 * 500, i / 99 * 500, 0}};
    SQUEEZE(world, 1, golf_world_set_objects(world, objects, OBJECTS));
    golf_shape_free(shape);

    // A setter, a clone and a shot share the objects.
    long with_objects = peak_bytes = live_bytes;
    OK(golf_world_set_clock(world, 1));
    require(golf_world_clone(world, &clone));
    play_out(new_shot(clone, CHIP));
    CHECK(peak_bytes - with_objects < MEGABYTE);
    golf_world_free(world), golf_world_free(clone);
    CHECK(live_bytes < at_first);
}

static void no_room_for_paint(void) {
    enum { POINTS = 200000 };
    static GolfVec3 ring[POINTS];
    for (int i = 0; i < POINTS; i++) ring[i] = (GolfVec3){300 * cos(6.283 * i / POINTS), 300 * sin(6.283 * i / POINTS), 0};
    GolfWorld *world = new_world(GOLF_PHYSICS_REALISTIC);
    SQUEEZE(world, 1, golf_world_paint_polygon(world, ring, POINTS, 3));
    golf_world_free(world);
}

int main(void) {
    // Large blocks then go back to the system as soon as they are freed.
    mallopt(M_MMAP_THRESHOLD, MEGABYTE / 8);
    EACH_PHYSICS(physics) {
        for (int scene = 0; scene < SCENES; scene++) playing_allocates_nothing(physics, scene);
    }
    playing_allocates_nothing(GOLF_PHYSICS_REALISTIC, SCENES);
    no_room_for_a_mesh_or_objects();
    no_room_for_paint();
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
