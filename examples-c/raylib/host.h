// Between the library and raylib. A GolfVec3 is in the library's feet and axes; a Vector3 is in raylib's.
#ifndef HOST_H
#define HOST_H

#include <golf.h>
#include <raylib.h>
#include <raymath.h>
#include <stdio.h>
#include <stdlib.h>

static inline void must(GolfStatus status) {
    if (status >= GOLF_OK) return;
    fprintf(stderr, "%s\n", golf_last_error());
    exit(EXIT_FAILURE);
}

// raylib's axes and metres are Godot's.
static inline Vector3 to_raylib(GolfVec3 position) {
    GolfVec3 out;
    must(golf_frame_to_host(GOLF_FRAME_GODOT, GOLF_VECTOR_LENGTH, &position, &out));
    return (Vector3){out.x, out.y, out.z};
}

static inline Quaternion rotation_to_raylib(GolfQuat rotation) {
    GolfQuat out;
    must(golf_frame_rotation_to_host(GOLF_FRAME_GODOT, &rotation, &out));
    return (Quaternion){out.x, out.y, out.z, out.w};
}

static inline float metres(float feet) { return to_raylib((GolfVec3){0, 0, feet}).y; }

#endif
