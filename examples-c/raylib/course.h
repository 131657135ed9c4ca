// The hole, in feet. The tee is at (0, 0).
#ifndef COURSE_H
#define COURSE_H

#include "host.h"

// The materials, by number.
typedef enum { ROUGH, FAIRWAY, PUTTING_GREEN, SAND, WATER, LEAVES, WOOD, MATERIAL_COUNT } Lie;

// The map is a square, with a sample every foot.
enum { MAP_LEFT = -520, MAP_NEAR = -180, MAP_SIDE = 760 };

extern const Vector2 CUP, GREEN_MIDDLE;
extern const float CUP_RADIUS, CUP_DEPTH, STICK_RADIUS;
extern const char *const MATERIAL_NAMES[MATERIAL_COUNT];

float course_height(float x, float y);
Lie course_material(float x, float y);

// The ground, the cup and the weather, with no trees. The caller frees it.
GolfWorld *course_new_world(void);

#endif
