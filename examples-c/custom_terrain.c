// Plays onto the host's own ground: a fairway that climbs, with rough to each side.

#include <golf.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { FAIRWAY, ROUGH };

typedef struct {
    float slope;     // Feet up for each foot downrange.
    float halfWidth; // Of the fairway, in feet.
    float length;    // Feet.
    GolfGroundSurface surfaces[2];
} Hole;

static GolfStatus get_height(void *user, float x, float y, float *out) {
    const Hole *hole = user;
    if (fabsf(x) > 4 * hole->halfWidth || fabsf(y) > hole->length) return GOLF_NO_GROUND;
    *out = hole->slope * y;
    return GOLF_OK;
}

static GolfStatus get_normal(void *user, float x, float y, GolfVec3 *out) {
    const Hole *hole = user;
    float length = sqrtf(1 + hole->slope * hole->slope);
    (void)x, (void)y;
    *out = (GolfVec3){0, -hole->slope / length, 1 / length};
    return GOLF_OK;
}

static GolfStatus get_surface(void *user, float x, float y, GolfGroundSurface *out, uint32_t *material) {
    const Hole *hole = user;
    (void)y;
    *material = fabsf(x) < hole->halfWidth ? FAIRWAY : ROUGH;
    *out = hole->surfaces[*material];
    return GOLF_OK;
}

static void check(GolfStatus status) {
    if (status < 0) {
        fprintf(stderr, "%s\n", golf_last_error());
        exit(1);
    }
}

int main(void) {
    Hole hole = {.slope = 0.03f, .halfWidth = 60, .length = 1200};
    check(golf_surface_preset(GOLF_SURFACE_FAIRWAY, &hole.surfaces[FAIRWAY]));
    check(golf_surface_preset(GOLF_SURFACE_ROUGH, &hole.surfaces[ROUGH]));

    GolfWorld *world;
    GolfTerrain terrain = {.user = &hole, .getHeight = get_height, .getNormal = get_normal, .getSurface = get_surface};
    check(golf_world_new(GOLF_PHYSICS_REALISTIC, &world));
    check(golf_world_set_terrain(world, &terrain));
    // Optional: the solver then looks at the ground far less often.
    check(golf_world_set_terrain_bounds(world, hole.slope * hole.length, 20));

    for (int direction = 0; direction <= 24; direction += 12) {
        GolfLaunchData drive = {
            .ballSpeedMph = 160, .launchAngleDeg = 11, .directionDeg = direction, .backspinRpm = 2700};
        GolfSummary shot;
        check(golf_simulate(world, &drive, &shot));
        const char *lie = shot.end == GOLF_END_OFF_MAP ? "off the map"
                          : shot.endMaterial == ROUGH  ? "rough"
                                                       : "fairway";
        printf("%2d degrees right: %.1f yd, %s\n", direction, shot.totalYd, lie);
    }
    golf_world_free(world);
    return 0;
}
