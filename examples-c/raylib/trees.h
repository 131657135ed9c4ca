// The trees, which the library collides with and the scene draws.
#ifndef TREES_H
#define TREES_H

#include "host.h"

enum { TREE_COUNT = 20, CLUMP_COUNT = 4 };

typedef struct {
    Vector3 centre;
    float radius;
} Sphere;

// For drawing, so in raylib's metres and axes. The trunk is upright, and ends at the centre of the first clump.
typedef struct {
    Vector3 foot;
    float trunk_radius;
    Sphere clumps[CLUMP_COUNT];
} Tree;

// Makes the trees the world's objects, and describes them in `trees`. An event's `object` is a tree's index plus 1.
void trees_plant(Tree trees[TREE_COUNT], GolfWorld *world);

#endif
