// A callback may call the library, except on the shot or play that called it, or to change the world that is in use.

#define _POSIX_C_SOURCE 200809L
#include "party.h"
#include "spy.h"
#include <pthread.h>
#include <sched.h>

#define BUSY(call) FAILS(call, GOLF_ERROR_BUSY, "is busy")

static int visits;

static void every_change_is_refused(GolfWorld *world) {
    GolfGroundSurface ground = golf_surface_default();
    GolfAtmosphericData weather = golf_atmosphere_default();
    const float heights[4] = {0};
    Spy other = {0};
    BUSY(golf_world_set_atmosphere(world, &weather));
    BUSY(golf_world_set_ball(world, &(GolfBallProperties){2, 6}));
    BUSY(golf_world_set_gravity(world, 10));
    BUSY(golf_world_set_time_step(world, 0.1f));
    BUSY(golf_world_set_ground(world, &ground));
    BUSY(golf_world_set_terrain_bounds(world, 1, 1));
    BUSY(golf_world_set_bounce_law(world, GOLF_BOUNCE_SIMPLE));
    BUSY(golf_world_set_aero_law(world, GOLF_AERO_NONE));
    BUSY(golf_world_set_aero_scales(world, 2, 2, 2));
    BUSY(golf_world_set_height_map(world, &(GolfHeightMap){heights, NULL, 2, 2, 0, 0, 0, 1, 1}));
    BUSY(golf_world_set_material(world, 0, &ground, GOLF_MATERIAL_HAZARD));
    BUSY(golf_world_set_cup(world, 0, 0));
    BUSY(golf_world_cut_cup(world, &CUP));
    BUSY(golf_world_set_objects(world, NULL, 0));
    BUSY(golf_world_add_objects(world, NULL, 0));
    BUSY(golf_world_remove_objects(world, 1));
    BUSY(golf_world_add_cup(world, &CUP, 1));
    BUSY(golf_world_set_path(world, 1, NULL, 0, 0));
    BUSY(golf_world_set_effect(world, 1, &FAN));
    BUSY(golf_world_set_no_terrain(world, -9));
    BUSY(golf_world_set_clock(world, 1));
    BUSY(golf_world_set_wind_profile(world, &GUSTS));
    BUSY(golf_world_set_curve_scale(world, 1));
    BUSY(golf_world_clear_cup(world));
    BUSY(golf_world_clear_collider(world));
    BUSY(golf_world_clear_roll_model(world));
    BUSY(golf_world_clear_integrator(world));
    for (Table table = 0; table < TABLES; table++) BUSY(set_spy(world, table, &other));
    BUSY(golf_world_free(world));
    CHECK(other.releases == 0);
}

static void every_call_is_refused(GolfShot *shot) {
    GolfShot *clone;
    GolfBallState state;
    GolfSummary summary;
    GolfEvent event;
    BUSY(golf_shot_advance(shot, 1));
    BUSY(golf_shot_advance_frame(shot, 1));
    BUSY(golf_shot_state(shot, &state));
    BUSY(golf_shot_summary(shot, &summary));
    BUSY(golf_shot_next_event(shot, &event));
    BUSY(golf_shot_orientation(shot, &(GolfQuat){0}));
    BUSY(golf_shot_clone(shot, &clone));
    BUSY(golf_shot_free(shot));
}

static void while_the_world_is_in_use(Spy *spy) {
    spy->onCall = NULL;
    visits++;
    every_change_is_refused(spy->world);
    // Reading it is allowed, and leaves it busy.
    CHECK(simulate(spy->world, CHIP).end == GOLF_END_REST);
    CHECK(play_out(new_shot(spy->world, CHIP)).end == GOLF_END_REST);
    BUSY(golf_world_set_gravity(spy->world, 10));

    GolfWorld *other;
    require(golf_world_clone(spy->world, &other));
    OK(golf_world_set_gravity(other, 10));
    OK(golf_world_free(other));
}

static void while_the_shot_advances(Spy *spy) {
    spy->onCall = NULL;
    visits++;
    every_call_is_refused(spy->shot);
    CHECK(play_out(new_shot(spy->world, CHIP)).end == GOLF_END_REST);
    // A shot never makes its world busy.
    OK(golf_world_set_gravity(spy->world, 10));
    OK(golf_world_free(spy->world));
}

static void from_a_callback(uint32_t physics, Table table) {
    Spy spy = {0};
    GolfWorld *world = spied_world(physics, table, &spy);
    GolfSummary expected = simulate(world, CHIP), rows[4];
    GolfLaunchData launches[] = {CHIP, CHIP, CHIP, CHIP}, found;
    float miss;
    visits = 0;

    spy.onCall = while_the_world_is_in_use;
    GolfSummary alone = simulate(world, CHIP);
    spy.onCall = while_the_world_is_in_use;
    OK(golf_simulate_batch(world, launches, COUNT(rows), rows, 1));
    spy.onCall = while_the_world_is_in_use;
    OK(golf_aim(world, &CHIP, GOLF_AIM_LAND, 0, 15, &found, &miss));
    spy.onCall = while_the_world_is_in_use;
    OK(golf_aim_with(world, &CHIP, &(GolfAimOptions){.goal = GOLF_AIM_LAND, .y = 15}, &found, &miss));
    spy.onCall = while_the_world_is_in_use;
    OK(golf_trace(world, &CHIP, 1, NULL, 0, &(size_t){0}, &rows[1]));

    spy.shot = new_shot(world, CHIP);
    spy.onCall = while_the_shot_advances;
    GolfSummary by_frames = play_out(spy.shot);
    CHECK(visits == 6 && spy.releases == 1);
    SAME_BITS(alone, expected);
    SAME_BITS(rows[0], expected);
    SAME_BITS(rows[1], expected);
    SAME_BITS(by_frames, expected);
}

static void while_a_shot_is_made(uint32_t physics) {
    Spy spy = {.onCall = while_the_world_is_in_use};
    GolfWorld *world = spied_world(physics, physics == GOLF_PHYSICS_REALISTIC ? TERRAIN : AERO, &spy);
    visits = 0;
    golf_shot_free(new_shot(world, CHIP));
    spy.onCall = while_the_world_is_in_use;
    OK(golf_shot_from_state(world, &(GolfBallState){.position = UP}, &spy.shot));
    CHECK(visits == 2);
    golf_shot_free(spy.shot);
    golf_world_free(world);
}

static void while_probing(uint32_t physics, Table table) {
    Spy spy = {.onCall = while_the_world_is_in_use};
    visits = 0;
    OK(golf_world_probe(spied_world(physics, table, &spy), &UP, &(GolfLie){0}));
    CHECK(visits == 1);
    golf_world_free(spy.world);
}

static void while_the_world_lets_go(Spy *spy) {
    visits++;
    every_change_is_refused(spy->world);
}

static void while_replaced(Spy *spy) {
    while_the_world_lets_go(spy);
    CHECK(simulate(spy->world, CHIP).end == GOLF_END_REST);
}

// Part of it is already gone, so it cannot even be read.
static void while_the_world_is_freed(Spy *spy) {
    GolfWorld *world = spy->world, *clone;
    GolfShot *shot;
    GolfSummary summary;
    GolfLaunchData found;
    float miss;
    while_the_world_lets_go(spy);
    BUSY(golf_simulate(world, &CHIP, &summary));
    BUSY(golf_simulate_batch(world, &CHIP, 1, &summary, 1));
    BUSY(golf_trace(world, &CHIP, 1, NULL, 0, &(size_t){0}, &summary));
    BUSY(golf_shot_new(world, &CHIP, &shot));
    BUSY(golf_shot_from_state(world, &(GolfBallState){.position = UP}, &shot));
    BUSY(golf_aim(world, &CHIP, GOLF_AIM_LAND, 0, 15, &found, &miss));
    BUSY(golf_aim_with(world, &CHIP, &(GolfAimOptions){0}, &found, &miss));
    BUSY(golf_world_clone(world, &clone));
    BUSY(golf_world_probe(world, &UP, &(GolfLie){0}));
    BUSY(golf_world_wind_at(world, 1, 0, &(GolfVec3){0}));
    BUSY(golf_world_pose_at(world, 1, 0, &(GolfPose){0}));
    BUSY(golf_world_triangles(world, 0, NULL, 0, &(size_t){0}));
    BUSY(golf_play_new(world, &spy->play));
    BUSY(golf_calibrate(world, NULL, 0, &(GolfCalibration){0}));
}

static void while_the_shot_lets_go(Spy *spy) {
    visits++;
    every_call_is_refused(spy->shot);
    OK(golf_world_free(spy->world));
}

static void from_release(uint32_t physics, Table table) {
    Spy first = {.onRelease = while_replaced}, second = {.onRelease = while_the_world_is_freed};
    visits = 0;
    second.world = spied_world(physics, table, &first);
    OK(set_spy(second.world, table, &second));
    OK(golf_world_free(second.world));

    Spy third = {.onRelease = while_the_shot_lets_go}, fourth = {0};
    third.shot = new_shot(spied_world(physics, table, &third), CHIP);
    OK(set_spy(third.world, table, &fourth));
    OK(golf_shot_free(third.shot));
    CHECK(visits == 3 && first.releases == 1 && second.releases == 1 && third.releases == 1 && fourth.releases == 1);
}

static void while_the_play_is_in_use(Spy *spy) {
    GolfPlay *play = spy->play, *clone;
    GolfWorld *other = new_world(GOLF_PHYSICS_REALISTIC);
    spy->onCall = NULL;
    visits++;
    BUSY(golf_play_set_world(play, other));
    BUSY(golf_play_advance(play, 1));
    BUSY(golf_play_clock(play, &(double){0}));
    BUSY(golf_play_strike(play, 1, &CHIP));
    BUSY(golf_play_place(play, 1, &(GolfBallState){.position = UP}));
    BUSY(golf_play_remove(play, 0));
    BUSY(golf_play_state(play, 0, &(GolfBallState){0}));
    BUSY(golf_play_orientation(play, 0, &(GolfQuat){0}));
    BUSY(golf_play_summary(play, 0, &(GolfSummary){0}));
    BUSY(golf_play_next_event(play, &(uint32_t){0}, &(GolfEvent){0}));
    BUSY(golf_play_clone(play, &clone));
    BUSY(golf_play_free(play));
    CHECK(finish_play(play_of(other, CHIP)).end == GOLF_END_REST);
    OK(golf_world_free(other));
}

// A play makes a world busy only while it takes that world.
static void while_the_play_advances(Spy *spy) {
    while_the_play_is_in_use(spy);
    OK(golf_world_set_gravity(spy->world, 10));
}

static void while_the_play_takes_a_world(Spy *spy) {
    while_the_play_is_in_use(spy);
    every_change_is_refused(spy->world);
}

static void from_a_play(Table table) {
    Spy first = {.onRelease = while_the_play_takes_a_world}, second = {.onRelease = while_the_play_is_in_use};
    GolfWorld *world = second.world = spied_world(GOLF_PHYSICS_REALISTIC, table, &first);
    GolfSummary expected = simulate(world, CHIP);
    GolfPlay *play = first.play = second.play = play_of(world, CHIP);
    visits = 0;
    first.onCall = while_the_play_advances;
    OK(golf_play_advance(play, 100));
    GolfSummary played = ball_summary(play, 0);
    SAME_BITS(played, expected);
    OK(set_spy(world, table, &second));
    OK(golf_play_set_world(play, world));
    OK(golf_world_free(world));
    OK(golf_play_free(play));
    CHECK(visits == 3 && first.releases == 1 && second.releases == 1);
}

// Each of these asks the terrain where the ball or the cup is.
static void while_a_ball_or_a_cup_is_placed(void) {
    Spy spy = {0};
    GolfWorld *world = spied_world(GOLF_PHYSICS_REALISTIC, TERRAIN, &spy);
    spy.play = new_play(world);
    visits = 0;
    spy.onCall = while_the_play_is_in_use;
    OK(golf_play_strike(spy.play, 0, &CHIP));
    spy.onCall = while_the_play_is_in_use;
    OK(golf_play_place(spy.play, 0, &(GolfBallState){.position = UP}));
    OK(golf_world_set_cup(world, 0, 50));
    spy.onCall = while_the_world_is_in_use;
    OK(golf_world_triangles(world, 0, NULL, 0, &(size_t){0}));
    CHECK(visits == 3);
    golf_play_free(spy.play), golf_world_free(world);
}

static pthread_t caller;
static int worker_calls;

// The caller's thread waits for a worker, so that one is sure to get some rows.
static void on_any_thread(Spy *spy) {
    if (!pthread_equal(pthread_self(), caller) && __atomic_fetch_add(&worker_calls, 1, __ATOMIC_RELAXED) == 0) {
        every_change_is_refused(spy->world);
        CHECK(simulate(spy->world, CHIP).end == GOLF_END_REST);
    }
    while (__atomic_load_n(&worker_calls, __ATOMIC_RELAXED) == 0) sched_yield();
    BUSY(golf_world_set_gravity(spy->world, 10));
}

// `on_call` runs on each of the batch's threads.
static void play_on_threads(uint32_t physics, void (*on_call)(Spy *)) {
    enum { ROWS = 2000 };
    static GolfLaunchData launches[ROWS];
    static GolfSummary rows[ROWS];
    for (int i = 0; i < ROWS; i++) launches[i] = CHIP;
    Spy spy = {.onCall = on_call};
    caller = pthread_self();
    worker_calls = 0;
    OK(golf_simulate_batch(spied_world(physics, BOUNCE, &spy), launches, ROWS, rows, 3));
    CHECK(worker_calls > 0);
    OK(golf_world_free(spy.world));
}

static Spy outer;

static void on_a_nested_worker(Spy *spy) {
    if (!pthread_equal(pthread_self(), caller) && __atomic_load_n(&worker_calls, __ATOMIC_RELAXED) == 0) {
        if (outer.shot) every_call_is_refused(outer.shot);
        if (!outer.shot) every_change_is_refused(outer.world);
    }
    on_any_thread(spy);
}

static void start_a_nested_batch(Spy *spy) {
    spy->onCall = NULL;
    visits++;
    play_on_threads(GOLF_PHYSICS_REALISTIC, on_a_nested_worker);
}

// A callback starts a batch in another world. Its threads must find the outer world or shot busy too.
static void from_a_nested_worker(uint32_t physics) {
    outer = (Spy){.onCall = start_a_nested_batch};
    visits = 0;
    GolfSummary expected = simulate(spied_world(physics, BOUNCE, &outer), CHIP);
    outer.shot = new_shot(outer.world, CHIP);
    outer.onCall = start_a_nested_batch;
    GolfSummary by_frames = play_out(outer.shot);
    SAME_BITS(by_frames, expected);
    CHECK(visits == 2);
    OK(golf_world_free(outer.world));
}

int main(void) {
    while_a_ball_or_a_cup_is_placed();
    while_probing(GOLF_PHYSICS_REALISTIC, COLLIDER);
    EACH_PHYSICS(physics) {
        while_a_shot_is_made(physics);
        while_probing(physics, TERRAIN);
        play_on_threads(physics, on_any_thread);
        from_a_nested_worker(physics);
        for (Table table = 0; table < TABLES; table++) {
            describe("physics %u, table %d", physics, table);
            if (!supports(physics, table)) continue;
            from_a_callback(physics, table);
            from_release(physics, table);
            if (physics == GOLF_PHYSICS_REALISTIC) from_a_play(table);
        }
    }
    return finish();
}
