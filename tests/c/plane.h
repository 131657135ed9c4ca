// A host's terrain: the plane z = surface.height + slopeX * x + slopeY * y.

#ifndef PLANE_H
#define PLANE_H

#include "check.h"

typedef struct {
    GolfGroundSurface surface;
    float slopeX, slopeY;
} Plane;

static inline GolfStatus plane_height(void *user, float x, float y, float *out) {
    const Plane *plane = user;
    *out = plane->surface.height + plane->slopeX * x + plane->slopeY * y;
    return GOLF_OK;
}

static inline GolfStatus plane_normal(void *user, float x, float y, GolfVec3 *out) {
    const Plane *plane = user;
    float size = sqrtf(plane->slopeX * plane->slopeX + plane->slopeY * plane->slopeY + 1);
    (void)x, (void)y;
    *out = (GolfVec3){-plane->slopeX / size, -plane->slopeY / size, 1 / size};
    return GOLF_OK;
}

static inline GolfStatus plane_surface(void *user, float x, float y, GolfGroundSurface *out, uint32_t *material) {
    (void)x, (void)y, (void)material;
    *out = ((const Plane *)user)->surface;
    return GOLF_OK;
}

static inline GolfTerrain plane_terrain(Plane *plane) {
    return (GolfTerrain){plane, plane_height, plane_normal, plane_surface, NULL};
}

static inline void set_plane(GolfWorld *world, Plane *plane) {
    GolfTerrain terrain = plane_terrain(plane);
    OK(golf_world_set_terrain(world, &terrain));
}

#endif
