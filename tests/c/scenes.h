// Worlds that between them take every path through the solvers, and launches to play in them.

#ifndef SCENES_H
#define SCENES_H

#include "spy.h"

// After the hills comes one scene for each kind of host table.
enum { FLAT, SMOOTH_HILLS, TRIANGLE_HILLS, FIRST_SPIED, SCENES = FIRST_SPIED + TABLES };

static inline void set_hills(GolfWorld *world, uint32_t interpolation) {
    enum { SIDE = 48 };
    float heights[SIDE * SIDE];
    uint8_t materials[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        heights[i] = (float)(2 * sin(i % SIDE * 0.7) * cos(i / SIDE * 0.5) - 2);
        materials[i] = (uint8_t)(i * 7 % 11);
    }
    GolfGroundSurface rough;
    OK(golf_surface_preset(GOLF_SURFACE_ROUGH, &rough));
    OK(golf_world_set_height_map(world,
                                 &(GolfHeightMap){heights, materials, SIDE, SIDE, interpolation, -300, -50, 13, 17}));
    OK(golf_world_set_material(world, 1, &rough, 0));
    OK(golf_world_set_material(world, 2, &rough, GOLF_MATERIAL_HAZARD));
}

// Null if the physics does not have the scene's table.
static inline GolfWorld *new_scene(uint32_t physics, int scene, Spy *spy) {
    describe("physics %u, scene %d", physics, scene);
    if (scene >= FIRST_SPIED && !supports(physics, scene - FIRST_SPIED)) return NULL;
    GolfWorld *world = new_world(physics);
    OK(golf_world_set_atmosphere(world, &(GolfAtmosphericData){70, 500, 12, 60, scene % 2 * 10, 50, 29.92f}));
    if (physics == GOLF_PHYSICS_REALISTIC && scene != FLAT) OK(golf_world_set_cup(world, 0, 8));
    if (scene >= FIRST_SPIED) {
        OK(set_spy(world, scene - FIRST_SPIED, spy));
    } else if (scene != FLAT) {
        set_hills(world, scene == SMOOTH_HILLS ? GOLF_MAP_SMOOTH : GOLF_MAP_TRIANGLES);
    }
    return world;
}

// Every fourth is a putt.
static inline void fill_launches(GolfLaunchData *launches, int count) {
    for (int i = 0; i < count; i++) {
        GolfLaunchData *launch = memset(&launches[i], 0, sizeof *launch);
        launch->ballSpeedMph = i % 4 == 0 ? uniform(2, 15) : uniform(20, 170);
        if (i % 4 == 0) continue;
        launch->launchAngleDeg = uniform(3, 45);
        launch->directionDeg = uniform(-15, 15);
        launch->backspinRpm = uniform(0, 9000);
        launch->sidespinRpm = uniform(-1500, 1500);
    }
}

#endif
