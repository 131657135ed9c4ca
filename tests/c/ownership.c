// Who holds a host's table, when it is released, and what a shot or a play keeps of its world.

#include "party.h"
#include "scenes.h"
#include <pthread.h>

static void the_last_holder_releases(uint32_t physics, Table table) {
    Spy spy = {0};
    GolfWorld *world = spied_world(physics, table, &spy);
    GolfSummary expected = simulate(world, CHIP);
    GolfShot *shot = new_shot(world, CHIP), *clone;
    require(golf_shot_clone(shot, &clone));
    OK(golf_world_set_gravity(world, 10));
    OK(golf_world_free(world));
    GolfSummary first = play_out(shot);
    CHECK(spy.releases == 0);
    GolfSummary second = play_out(clone);
    CHECK(spy.releases == 1);
    SAME_BITS(first, expected);
    SAME_BITS(second, expected);
}

static void each_set_is_released_once(uint32_t physics, Table table) {
    Spy first = {0}, second = {0};
    GolfWorld *world = spied_world(physics, table, &first);
    FAILS(golf_world_set_gravity(world, NAN), GOLF_ERROR_INVALID, "gravity");
    CHECK(first.releases == 0);
    OK(set_spy(world, table, &second));
    CHECK(first.releases == 1 && second.releases == 0);
    OK(set_spy(world, table, &second));
    CHECK(second.releases == 1);
    OK(golf_world_free(world));
    CHECK(first.releases == 1 && second.releases == 2);
}

static void a_clone_holds_it_too(uint32_t physics, Table table) {
    Spy spy = {0};
    GolfWorld *world = spied_world(physics, table, &spy), *clone;
    GolfSummary expected = simulate(world, CHIP);
    require(golf_world_clone(world, &clone));
    OK(golf_world_set_gravity(world, 10));
    OK(golf_world_free(world));
    GolfSummary cloned = simulate(clone, CHIP);
    SAME_BITS(cloned, expected);
    CHECK(spy.releases == 0);
    OK(golf_world_free(clone));
    CHECK(spy.releases == 1);
}

static void a_play_holds_it_until_it_has_another_world(Table table) {
    Spy first = {0}, second = {0};
    GolfWorld *world = spied_world(GOLF_PHYSICS_REALISTIC, table, &first);
    GolfSummary expected = simulate(world, CHIP);
    GolfPlay *play = play_of(world, CHIP), *clone = clone_play(play);
    OK(set_spy(world, table, &second));
    OK(golf_world_set_gravity(world, 10));
    GolfSummary kept = finish_play(clone);
    SAME_BITS(kept, expected);
    CHECK(first.releases == 0);
    OK(golf_play_set_world(play, world));
    OK(golf_world_free(world));
    CHECK(first.releases == 1 && second.releases == 0);
    CHECK(finish_play(play).hangTime > 2 * expected.hangTime && second.releases == 1);
}

// A play that refuses a world takes no hold on it.
static void a_refused_world_is_not_held(void) {
    Spy kept = {0}, refused = {0};
    GolfPlay *play = play_of(spied_world(GOLF_PHYSICS_REALISTIC, BOUNCE, &kept), CHIP);
    OK(golf_world_free(kept.world));
    FAILS(golf_play_set_world(play, spied_world(GOLF_PHYSICS_LIBGOLF_4_7, BOUNCE, &refused)), GOLF_ERROR_UNSUPPORTED, "");
    OK(golf_world_free(refused.world));
    CHECK(kept.releases == 0 && refused.releases == 1);
    OK(golf_play_free(play));
    CHECK(kept.releases == 1);
}

// An empty slot may be cleared too, even in a physics that cannot fill it.
static void clearing_releases(uint32_t physics, Table table, GolfStatus clear(GolfWorld *)) {
    Spy spy = {0};
    GolfWorld *world = new_world(physics);
    GolfSummary before = simulate(world, CHIP);
    OK(clear(world));
    if (supports(physics, table)) OK(set_spy(world, table, &spy));
    OK(clear(world));
    CHECK(spy.releases == supports(physics, table));
    GolfSummary after = simulate(world, CHIP);
    SAME_BITS(before, after);
    golf_world_free(world);
}

static void the_last_setter_wins(uint32_t physics) {
    int realistic = physics == GOLF_PHYSICS_REALISTIC;
    GolfWorld *world = new_world(physics);
    GolfSummary before = simulate(world, DRIVE);
    GolfGroundSurface ground = golf_surface_default();
    if (realistic) OK(golf_surface_preset(GOLF_SURFACE_FAIRWAY, &ground));
    Spy bounce = {0}, aero = {0}, terrain = {0}, later = {0};
    OK(set_spy(world, BOUNCE, &bounce));
    OK(set_spy(world, AERO, &aero));
    OK(set_spy(world, TERRAIN, &terrain));
    OK(golf_world_set_bounce_law(world, realistic ? GOLF_BOUNCE_TURF : GOLF_BOUNCE_LIBGOLF));
    OK(golf_world_set_aero_law(world, realistic ? GOLF_AERO_FITTED : GOLF_AERO_LIBGOLF));
    set_hills(world, GOLF_MAP_SMOOTH);
    CHECK(bounce.releases == 1 && aero.releases == 1 && terrain.releases == 1);
    OK(set_spy(world, TERRAIN, &later));
    CHECK(simulate(world, DRIVE).landMaterial == 3);
    OK(golf_world_set_ground(world, &ground));
    CHECK(later.releases == 1);
    GolfSummary after = simulate(world, DRIVE);
    SAME_BITS(before, after);
    golf_world_free(world);
}

static void a_shot_keeps_its_map_and_materials(uint32_t physics) {
    GolfWorld *world = new_scene(physics, SMOOTH_HILLS, NULL);
    GolfSummary expected = simulate(world, CHIP);
    GolfShot *shot = new_shot(world, CHIP);
    GolfGroundSurface ground = golf_surface_default();
    OK(golf_world_set_material(world, expected.landMaterial, &ground, GOLF_MATERIAL_HAZARD));
    CHECK(simulate(world, CHIP).end == GOLF_END_HAZARD && expected.end != GOLF_END_HAZARD);
    OK(golf_world_set_ground(world, &ground));
    OK(golf_world_free(world));
    GolfSummary kept = play_out(shot);
    SAME_BITS(kept, expected);
}

static pthread_t releaser;

static void note_thread(Spy *spy) {
    (void)spy;
    releaser = pthread_self();
}

static void *free_shot(void *shot) {
    OK(golf_shot_free(shot));
    CHECK(pthread_equal(releaser, pthread_self()));
    return NULL;
}

static void release_runs_where_the_last_holder_lets_go(uint32_t physics) {
    Spy spy = {.onRelease = note_thread};
    GolfShot *shot = new_shot(spied_world(physics, BOUNCE, &spy), CHIP);
    pthread_t thread;
    releaser = pthread_self();
    golf_world_free(spy.world);
    CHECK(pthread_create(&thread, NULL, free_shot, shot) == 0 && pthread_join(thread, NULL) == 0);
    CHECK(spy.releases == 1);
}

int main(void) {
    a_refused_world_is_not_held();
    EACH_PHYSICS(physics) {
        the_last_setter_wins(physics);
        clearing_releases(physics, COLLIDER, golf_world_clear_collider);
        clearing_releases(physics, ROLL, golf_world_clear_roll_model);
        clearing_releases(physics, INTEGRATOR, golf_world_clear_integrator);
        release_runs_where_the_last_holder_lets_go(physics);
        a_shot_keeps_its_map_and_materials(physics);
        for (Table table = 0; table < TABLES; table++) {
            describe("physics %u, table %d", physics, table);
            if (!supports(physics, table)) continue;
            the_last_holder_releases(physics, table);
            a_clone_holds_it_too(physics, table);
            each_set_is_released_once(physics, table);
            if (physics == GOLF_PHYSICS_REALISTIC) a_play_holds_it_until_it_has_another_world(table);
        }
    }
    return finish();
}
