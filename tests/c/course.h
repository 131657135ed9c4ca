// A small course with an object of each role, one that moves, a real cup and gusts.

#ifndef COURSE_H
#define COURSE_H

#include "check.h"

// Level at z = 0, with material 4 right of its diagonal and 5 left.
static const GolfVec3 DECK_VERTICES[4] = {{-6, -2, 0}, {6, -2, 0}, {6, 70, 0}, {-6, 70, 0}};
static const uint32_t DECK_INDICES[6] = {0, 1, 2, 0, 2, 3};
static const uint8_t DECK_MATERIALS[2] = {4, 5};
static const GolfMesh DECK = {DECK_VERTICES, DECK_INDICES, DECK_MATERIALS, 4, 2, 10};
static const GolfCup CUP = {.centre = {0, 5, 0}, .stickRadius = 0.02f};
static const GolfWindProfile GUSTS = {.shear = 0.14f, .gustMph = 3, .seed = 7};

enum { DECK_ID = 1, POST_ID, PADDLE_ID, CROWN_ID, GATE_ID, COURSE_OBJECTS = GATE_ID };

static inline void place_course(GolfObject *objects, const GolfShape *deck, const GolfShape *post,
                                const GolfShape *block) {
    const GolfObject placed[COURSE_OBJECTS] = {
        {.shape = deck, .id = DECK_ID},
        {post, POST_ID, GOLF_ROLE_OBSTACLE, 6, .position = {0.7f, 11, 0}, .rotation = {0.1f, 0, 0, 0.9f}},
        {block, PADDLE_ID, GOLF_ROLE_OBSTACLE, 6, .position = {0.6f, 8, 0.2f}, .motion = {{0, 0, 1}, .turnRate = 1.3f}},
        {post, CROWN_ID, GOLF_ROLE_FOLIAGE, .position = {0, 20, 3}, .scale = 9, .twigSpacing = 2},
        {block, GATE_ID, GOLF_ROLE_TRIGGER, .position = {0, 2, 0}},
    };
    memcpy(objects, placed, sizeof placed);
}

static inline GolfShape *new_box(float x, float y, float z) {
    GolfShape *shape;
    require(golf_shape_new_box(&(GolfVec3){x, y, z}, &shape));
    return shape;
}

static inline GolfShape *new_mesh(const GolfMesh *mesh) {
    GolfShape *shape;
    require(golf_shape_new_mesh(mesh, &shape));
    return shape;
}

// It has no terrain, and its shapes are already freed.
static inline GolfWorld *new_course(void) {
    GolfWorld *world = new_world(GOLF_PHYSICS_REALISTIC);
    GolfShape *deck = new_mesh(&DECK), *block = new_box(0.7f, 0.1f, 0.3f), *post;
    GolfObject objects[COURSE_OBJECTS];
    require(golf_shape_new_capsule(&(GolfVec3){0, 0, 0}, &(GolfVec3){0.1f, 0, 3}, 0.3f, &post));
    place_course(objects, deck, post, block);
    require(golf_world_set_objects(world, objects, COURSE_OBJECTS));
    OK(golf_shape_free(deck)), OK(golf_shape_free(post)), OK(golf_shape_free(block));
    require(golf_world_set_no_terrain(world, -9));
    require(golf_world_cut_cup(world, &CUP));
    require(golf_world_set_wind_profile(world, &GUSTS));
    return world;
}

#endif
