// What plays and edits allocate, and that they give it all back.

#include "heap.h"
#include "party.h"
#include "scenes.h"

// Frees the world.
static void advancing_allocates_nothing(GolfWorld *world, uint32_t balls) {
    GolfPlay *first = new_play(world);
    for (uint32_t ball = 0; ball < balls; ball++) {
        GolfLaunchData putt = PARTY_PUTTS[ball % PARTY_BALLS];
        putt.startZ = ball / PARTY_BALLS * 0.2f;
        require(golf_play_strike(first, ball, &putt));
    }
    long before = allocations;
    // A clone must have as much room as the original.
    GolfPlay *play = clone_play(first);
    // So the library's allocations are being seen.
    CHECK(allocations > before);

    before = allocations;
    GolfEvent event;
    uint32_t ball, events = 0;
    for (int frame = 0; frame < (balls > PARTY_BALLS ? 10 : 300); frame++) {
        require(golf_play_advance(play, 1.0 / 60));
        ball_state(play, frame % balls), ball_summary(play, frame % balls), clock_of(play);
        require(golf_play_orientation(play, frame % balls, &(GolfQuat){0}));
        while (golf_play_next_event(play, &ball, &event) == GOLF_OK) events++;
    }
    OK(golf_world_triangles(world, 1, &(GolfTriangle){0}, 1, &(size_t){0}));
    golf_world_pose_at(world, DOOR_ID, 1, &(GolfPose){0});
    CHECK(allocations == before && events > 0);
    golf_play_free(first), golf_play_free(play), golf_world_free(world);
}

// Five edits, which leave the world with as many objects as it had.
static void edit(GolfWorld *world, const GolfShape *shape, uint64_t new_id, uint64_t old_id) {
    const GolfObject object = {shape, new_id, GOLF_ROLE_TRIGGER, .position = {uniform(20, 900), uniform(20, 900), 0}};
    require(golf_world_add_objects(world, &object, 1));
    require(golf_world_set_path(world, new_id, DOOR_KEYS, 3, 1));
    require(golf_world_set_effect(world, new_id, &FAN));
    require(golf_world_set_path(world, old_id, DOOR_KEYS, 2, 0));
    require(golf_world_remove_objects(world, old_id));
}

// Each id is new, and a play shares the world, as in a game that spawns crates all day.
static void a_million_edits_leak_nothing(void) {
    describe("a million edits");
    enum { ALIVE = 16, ROUNDS = 200000, FIRST_ID = 100 };
    GolfWorld *world = new_green();
    GolfShape *shape = new_pyramid();
    GolfPlay *play = play_of(world, CHIP);
    for (int i = 0; i < ALIVE; i++) OK(golf_world_add_objects(world, &(GolfObject){shape, FIRST_ID + i, .position.x = 20}, 1));
    long early = 0;
    for (int round = 0; round < ROUNDS; round++) {
        edit(world, shape, FIRST_ID + ALIVE + round, FIRST_ID + round);
        if (round % 16 == 0) require(golf_play_set_world(play, world)), require(golf_play_advance(play, 1.0 / 60));
        if (round == ROUNDS / 100) early = peak_bytes;
        if (round == 0) peak_bytes = live_bytes;
    }
    // A leak of one byte in each round would be three times this.
    CHECK(peak_bytes - early < 64 << 10);
    golf_play_free(play), golf_shape_free(shape), golf_world_free(world);
}

static void an_edit_copies_little_of_a_shared_world(void) {
    describe("100,000 objects");
    enum { OBJECTS = 100000, ROUNDS = 50 };
    static GolfObject objects[OBJECTS];
    GolfWorld *world = new_green();
    GolfShape *shape = new_box(1, 1, 1);
    for (int i = 0; i < OBJECTS; i++) objects[i] = (GolfObject){shape, i + 1, .position = {20 + i % 300 * 3, i / 300 * 3, 0}};
    long before = live_bytes;
    OK(golf_world_set_objects(world, objects, OBJECTS));
    long whole = live_bytes - before;
    GolfPlay *play = play_of(world, CHIP);
    for (int round = 0; round < ROUNDS; round++) {
        before = peak_bytes = live_bytes;
        edit(world, shape, OBJECTS + 1 + round, 1 + round * 1999);
        OK(golf_play_set_world(play, world));
        CHECK(peak_bytes - before < whole / 100);
    }
    golf_play_free(play), golf_shape_free(shape), golf_world_free(world);
}

int main(void) {
    long at_first = live_bytes;
    for (int scene = 0; scene < SCENES; scene++) {
        Spy spy = {0};
        GolfWorld *world = new_scene(GOLF_PHYSICS_REALISTIC, scene, &spy);
        if (world) advancing_allocates_nothing(world, PARTY_BALLS);
    }
    describe("the party");
    advancing_allocates_nothing(new_party(), PARTY_BALLS);
    advancing_allocates_nothing(new_party(), 256);
    a_million_edits_leak_nothing();
    an_edit_copies_little_of_a_shared_world();
    CHECK(live_bytes == at_first);
    return finish();
}
