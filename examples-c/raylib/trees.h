// The trees belong to the engine: they are in raylib's metres and axes, and the library sees them through a collider.
#ifndef TREES_H
#define TREES_H

#include "host.h"

enum { TREE_COUNT = 20, CLUMP_COUNT = 4 };

typedef struct {
    Vector3 centre;
    float radius;
} Sphere;

// The trunk is upright, and ends at the centre of the first clump of leaves.
typedef struct {
    Vector3 foot;
    float trunk_radius;
    Sphere clumps[CLUMP_COUNT];
} Tree;

// Fills `trees` and makes them the world's collider, so they must outlive the world and its shots.
// An event's `object` is a tree's index plus 1.
void trees_plant(Tree trees[TREE_COUNT], GolfWorld *world);

#endif
