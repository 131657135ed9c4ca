// A shot's events, state and summary as it moves.

#include "scenes.h"

static GolfWorld *rigid_vacuum(uint32_t physics, float restitution) {
    GolfWorld *world = new_world(physics);
    OK(golf_world_set_ground(world, &(GolfGroundSurface){0, restitution, 0.5f, 0.2f, 1, 1, 0.26f}));
    OK(golf_world_set_aero_law(world, GOLF_AERO_NONE));
    return world;
}

// Each event arrives in the frame that holds its time, and the summary agrees with the events so far.
static void events_keep_pace(const GolfWorld *world, GolfLaunchData launch) {
    GolfShot *shot = new_shot(world, launch);
    GolfSummary whole = simulate(world, launch), so_far = summary_of(shot);
    GolfBallState start = state_of(shot), before = start;
    GolfEvent event = {.kind = GOLF_EVENT_APEX}, last = event;
    uint32_t count = 0, bounces = 0;
    double highest = 0, landing = length(whole.landVelocity) > 0 ? whole.hangTime : INFINITY;
    while (last.kind != GOLF_EVENT_END && CHECK(before.currentTime < 120.1f)) {
        require(golf_shot_advance_frame(shot, 1.0 / 144));
        GolfBallState now = state_of(shot);
        for (; golf_shot_next_event(shot, &event) == GOLF_OK; last = event) {
            CHECK(event.sequence == count++ && last.kind != GOLF_EVENT_END && event.time >= last.time);
            CHECK(event.time <= now.currentTime && event.time >= before.currentTime);
            NEAR(length(event.normal), 1, 1e-5);
            bounces += event.kind == GOLF_EVENT_BOUNCE;
            if (event.time <= landing) highest = fmax(highest, event.position.z - start.position.z);
        }
        so_far = summary_of(shot);
        highest = fmax(highest, (now.currentTime < landing ? now.position : whole.landPosition).z - start.position.z);
        CHECK(so_far.status == GOLF_OK && (so_far.end != GOLF_END_NONE) == (last.kind == GOLF_EVENT_END));
        CHECK(so_far.bounces == bounces && so_far.totalTime == now.currentTime);
        CHECK(so_far.carryYd == (now.currentTime >= whole.hangTime ? whole.carryYd : 0));
        SAME_BITS(so_far.endPosition, now.position);
        NEAR(so_far.apexFt, highest, 0.01);
        NEAR(so_far.totalYd * 3, hypot(now.position.x - start.position.x, now.position.y - start.position.y), 1e-3);
        if (so_far.end == GOLF_END_NONE) NEAR(now.currentTime - before.currentTime, 1.0 / 144, 2e-5);
        before = now;
    }
    CHECK(last.time == whole.totalTime && last.material == whole.endMaterial);
    SAME_BITS(last.position, whole.endPosition);

    OK(golf_shot_advance(shot, 5));
    GolfBallState after = state_of(shot);
    SAME_BITS(after, before);
    CHECK(golf_shot_next_event(shot, &event) == GOLF_NO_EVENT && event.sequence == last.sequence);
    golf_shot_free(shot);
}

static GolfEvent expect(GolfShot *shot, uint32_t kind) {
    GolfEvent event;
    require(golf_shot_next_event(shot, &event));
    CHECK(event.kind == kind && event.object == 0);
    return event;
}

// A ball thrown at (0, 10, 20) ft/s from (1, 2, 0), when the host's clock says 7 s.
static void a_throw(uint32_t physics) {
    // libgolf bounces at the step after it lands.
    double late = physics == GOLF_PHYSICS_REALISTIC ? 1e-5 : 0.01, top = 20 / GRAVITY;
    GolfWorld *world = rigid_vacuum(physics, 0.5f);
    GolfShot *shot;
    GolfEvent event;
    require(golf_shot_from_state(world, &(GolfBallState){{1, 2, 0}, {0, 10, 20}, {9, 9, 9}, 7, {0, 0, 0}}, &shot));
    OK(golf_shot_advance(shot, 0.255));
    GolfBallState state = state_of(shot);
    NEAR(state.currentTime, 7.255, 1e-6);
    NEAR_VECTOR(state.position, 1, 4.55, 20 * 0.255 - GRAVITY * 0.255 * 0.255 / 2, 1e-3);
    NEAR_VECTOR(state.velocity, 0, 10, 20 - GRAVITY * 0.255, 1e-3);
    NEAR_VECTOR(state.acceleration, 0, 0, -GRAVITY, 1e-3);
    CHECK(golf_shot_next_event(shot, &event) == GOLF_NO_EVENT);

    OK(golf_shot_advance(shot, 100));
    event = expect(shot, GOLF_EVENT_APEX);
    NEAR(event.time, 7 + top, 1e-4);
    NEAR_VECTOR(event.position, 1, 2 + 10 * top, 10 * top, 1e-3);
    event = expect(shot, GOLF_EVENT_BOUNCE);
    NEAR(event.time, 7 + 2 * top, late);
    NEAR_VECTOR(event.position, 1, 2 + 10 * (event.time - 7), 0, 1e-4);
    NEAR_VECTOR(event.normal, 0, 0, 1, 0);
    NEAR_VECTOR(event.velocityBefore, 0, 10, 20 - GRAVITY * (event.time - 7), 1e-3);
    NEAR(event.velocityAfter.z, -0.5 * event.velocityBefore.z, 1e-4);
    while (OK(golf_shot_next_event(shot, &event)) && event.kind != GOLF_EVENT_ROLL)
        CHECK(event.kind == GOLF_EVENT_APEX || event.kind == GOLF_EVENT_BOUNCE);
    event = expect(shot, GOLF_EVENT_END);

    // The summary counts from the start, in time and in space.
    GolfSummary summary = play_out(shot);
    NEAR(summary.hangTime, 2 * top, 1e-4);
    NEAR(summary.totalTime, event.time - 7, 1e-5);
    NEAR(summary.carryYd, 20 * top / 3, 1e-4);
    NEAR(summary.totalYd, (event.position.y - 2) / 3, 1e-4);
    NEAR(summary.landAngleDeg, atan2(20, 10) * 180 / PI, 1e-2);
    NEAR_VECTOR(summary.landPosition, 1, 2 + 20 * top, 0, 1e-3);
    NEAR_VECTOR(summary.landVelocity, 0, 10, -20, 1e-2);
    CHECK(summary.carryOfflineYd == 0 && summary.totalOfflineYd == 0 && summary.end == GOLF_END_REST);
    golf_world_free(world);
}

static void the_newest_256_are_kept(uint32_t physics) {
    GolfWorld *world = rigid_vacuum(physics, 1);
    OK(golf_world_set_time_step(world, 0.001f));
    GolfShot *attended = new_shot(world, (GolfLaunchData){.startZ = 0.5f}), *neglected;
    require(golf_shot_clone(attended, &neglected));
    static GolfEvent all[1000];
    uint32_t count = 0;
    for (int frame = 0; frame < 400; frame++) {
        OK(golf_shot_advance(attended, 0.25));
        while (count < COUNT(all) && golf_shot_next_event(attended, &all[count]) == GOLF_OK) count++;
    }
    if (!CHECK(count > 256 && count < COUNT(all))) exit(1);

    GolfEvent event;
    OK(golf_shot_advance(neglected, 100));
    for (uint32_t sequence = count - 256; sequence < count; sequence++) {
        OK(golf_shot_next_event(neglected, &event));
        CHECK(event.sequence == sequence);
        SAME_BITS(event, all[sequence]);
    }
    CHECK(golf_shot_next_event(neglected, &event) == GOLF_NO_EVENT);
    golf_shot_free(attended);
    golf_shot_free(neglected);
    golf_world_free(world);
}

// Plays a shot, and gives its first event of a kind.
static GolfEvent first(const GolfWorld *world, GolfLaunchData launch, uint32_t kind) {
    GolfShot *shot = new_shot(world, launch);
    GolfEvent event = {.kind = UINT32_MAX};
    OK(golf_shot_advance(shot, 1000));
    while (event.kind != kind && OK(golf_shot_next_event(shot, &event))) continue;
    golf_shot_free(shot);
    return event;
}

static void realistic_kinds(void) {
    Spy spy = {0};
    GolfWorld *world = spied_world(GOLF_PHYSICS_REALISTIC, COLLIDER, &spy);
    GolfEvent event = first(world, (GolfLaunchData){.ballSpeedMph = 40, .launchAngleDeg = 20}, GOLF_EVENT_OBSTACLE);
    CHECK(event.object == 0x1122334455667788u && event.material == 9);
    CHECK(event.velocityBefore.y > 0 && event.velocityAfter.y <= 0);
    NEAR(event.position.y, 20 - RADIUS, RADIUS / 4);
    NEAR_VECTOR(event.normal, 0, -1, 0, 0);
    golf_world_free(world);

    // The cup takes no ball faster than 1.63 m/s, or 3.6 mph.
    world = new_world(GOLF_PHYSICS_REALISTIC);
    OK(golf_world_set_cup(world, 0, 1));
    NEAR(first(world, (GolfLaunchData){.ballSpeedMph = 12}, GOLF_EVENT_LIP_OUT).position.y, 1, 2.125 / 12 + RADIUS);

    // A ledge at y = 10.
    const float heights[] = {0, 0, 0, 0, -40, -40};
    OK(golf_world_set_height_map(world, &(GolfHeightMap){heights, NULL, 2, 3, GOLF_MAP_TRIANGLES, -10, -10, 20, 20}));
    NEAR(first(world, (GolfLaunchData){.ballSpeedMph = 25, .startX = 3}, GOLF_EVENT_TAKEOFF).position.y, 10, 0.01);
    golf_world_free(world);
}

int main(void) {
    GolfLaunchData launches[8];
    fill_launches(launches, COUNT(launches));
    realistic_kinds();
    EACH_PHYSICS(physics) {
        a_throw(physics);
        the_newest_256_are_kept(physics);
        for (int scene = 0; scene < SCENES; scene++) {
            Spy spy = {0};
            GolfWorld *world = new_scene(physics, scene, &spy);
            for (size_t row = 0; world && row < COUNT(launches); row++) {
                describe("physics %u, scene %d, row %d", physics, scene, (int)row);
                events_keep_pace(world, launches[row]);
            }
            golf_world_free(world);
        }
    }
    return finish();
}
