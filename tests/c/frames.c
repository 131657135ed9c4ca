// Conversions to and from engines' axes.

#include "check.h"

static GolfVec3 to_host(uint32_t frame, uint32_t kind, GolfVec3 vector) {
    require(golf_frame_to_host(frame, kind, &vector, &vector));
    return vector;
}

static GolfVec3 cross(GolfVec3 a, GolfVec3 b) {
    return (GolfVec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

// By the formula that every engine uses, whatever its handedness.
static GolfVec3 rotate(GolfQuat rotation, GolfVec3 point) {
    GolfVec3 axis = {rotation.x, rotation.y, rotation.z};
    return add_scaled(point, cross(axis, add_scaled(cross(axis, point), point, rotation.w)), 2);
}

static void a_rotation_moves_the_same_points(uint32_t frame) {
    const GolfVec3 point = {1, 2, 3};
    // The second is the first, ten times as long.
    GolfQuat ours = {0.1f, 0.3f, -0.3f, 0.9f}, theirs = {1, 3, -3, 9}, none = {0};
    OK(golf_frame_rotation_to_host(frame, &theirs, &theirs));
    GolfVec3 moved = rotate(theirs, to_host(frame, GOLF_VECTOR_DIRECTION, point));
    NEAR(distance(moved, to_host(frame, GOLF_VECTOR_DIRECTION, rotate(ours, point))), 0, 1e-5);
    OK(golf_frame_rotation_from_host(frame, &theirs, &theirs));
    NEAR(distance(rotate(theirs, point), rotate(ours, point)), 0, 1e-5);
    OK(golf_frame_rotation_to_host(frame, &none, &none));
    CHECK(none.x == 0 && none.y == 0 && none.z == 0 && none.w == 1);
}

int main(void) {
    // 1 right, 2 downrange and 3 up, as each engine writes it; and its unit in a foot.
    const struct {
        uint32_t frame;
        GolfVec3 axes;
        double scale, handedness;
    } engines[] = {{GOLF_FRAME_GODOT, {1, 3, -2}, 0.3048, 1},
                   {GOLF_FRAME_UNITY, {1, 3, 2}, 0.3048, -1},
                   {GOLF_FRAME_UNREAL, {2, 1, 3}, 30.48, -1}};
    const GolfVec3 ours = {1, 2, 3}, spin = {300, -20, 50};

    for (size_t i = 0; i < COUNT(engines); i++) {
        uint32_t frame = engines[i].frame;
        GolfVec3 axes = engines[i].axes, back;
        for (uint32_t kind = GOLF_VECTOR_LENGTH; kind <= GOLF_VECTOR_SPIN; kind++) {
            describe("frame %u, kind %u", frame, kind);
            double scale = kind == GOLF_VECTOR_LENGTH ? engines[i].scale
                           : kind == GOLF_VECTOR_SPIN ? engines[i].handedness
                                                      : 1;
            GolfVec3 theirs = to_host(frame, kind, ours);
            NEAR_VECTOR(theirs, axes.x * scale, axes.y * scale, axes.z * scale, 1e-6 * fabs(scale));
            OK(golf_frame_from_host(frame, kind, &theirs, &back));
            NEAR_VECTOR(back, 1, 2, 3, 1e-6);
        }
        a_rotation_moves_the_same_points(frame);
        // A point on the ball moves at spin × offset, by the same formula in every engine.
        GolfVec3 moving = cross(to_host(frame, GOLF_VECTOR_SPIN, spin), to_host(frame, GOLF_VECTOR_LENGTH, ours));
        NEAR(distance(moving, to_host(frame, GOLF_VECTOR_LENGTH, cross(spin, ours))), 0, 1e-6 * length(moving));
    }

    GolfVec3 huge = {FLT_MAX, 0, 0}, out = UP;
    FAILS(golf_frame_to_host(GOLF_FRAME_UNREAL, GOLF_VECTOR_LENGTH, &huge, &out), GOLF_ERROR_INVALID,
          "vector overflowed");
    FAILS(golf_frame_from_host(GOLF_FRAME_UNITY, GOLF_VECTOR_LENGTH, &huge, &out), GOLF_ERROR_INVALID,
          "vector overflowed");
    SAME_BITS(out, UP);
    return finish();
}
