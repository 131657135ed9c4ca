// The ground that full shots are measured on.
#pragma once
#include "bag.h"
#include "must.h"

// In feet, at a place that is given in yards from the tee.
inline float hill_height(float x, float y) { return 2 * std::sin(x * 0.07f) + 3 * std::sin(y * 0.05f); }

// A map of N by N samples, a yard apart.
inline void lay_hills(GolfWorld *world, uint32_t interpolation, bool materials, uint32_t N = 512) {
    const float middle = float(N / 2), behind = float(N / 32);
    std::vector<float> heights(N * N);
    std::vector<uint8_t> kinds(N * N);
    for (uint32_t j = 0; j < N; j++)
        for (uint32_t i = 0; i < N; i++) {
            heights[j * N + i] = hill_height(i - middle, j - behind);
            const float patch = std::sin(i * 0.21f) * std::sin(j * 0.13f);
            kinds[j * N + i] = patch > 0.9f ? GOLF_SURFACE_SAND : patch < -0.8f ? GOLF_SURFACE_GREEN
                               : std::abs(i - middle) > 18 ? GOLF_SURFACE_ROUGH : GOLF_SURFACE_FAIRWAY;
        }
    for (uint32_t kind = 0; materials && kind <= GOLF_SURFACE_PATH; kind++) {
        GolfGroundSurface surface;
        must(golf_surface_preset(kind, &surface));
        must(golf_world_set_material(world, kind, &surface, 0));
    }
    const uint8_t *painted = materials ? kinds.data() : nullptr;
    const GolfHeightMap map{heights.data(), painted, N, N, interpolation, -3 * middle, -3 * behind, 3, 3};
    must(golf_world_set_height_map(world, &map));
}

// 2,000 of them, on both sides of the fairway.
inline void plant_trees(GolfWorld *world) {
    const GolfVec3 root{0, 0, -6}, fork{0, 0, 20}, crown{0, 0, 30};
    GolfShape *trunk, *leaves;
    must(golf_shape_new_capsule(&root, &fork, 0.8f, &trunk));
    must(golf_shape_new_capsule(&crown, &crown, 13, &leaves));
    Rng g{7};
    std::vector<GolfObject> objects;
    for (int tree = 0; tree < 2000; tree++) {
        GolfObject object{};
        object.position = {g.range(70, 760) * (tree % 2 ? 1 : -1), g.range(0, 1400), 0};
        object.shape = trunk, object.role = GOLF_ROLE_OBSTACLE, object.material = GOLF_SURFACE_PATH;
        objects.push_back(object);
        object.shape = leaves, object.role = GOLF_ROLE_FOLIAGE;
        objects.push_back(object);
    }
    must(golf_world_set_objects(world, objects.data(), objects.size()));
    must(golf_shape_free(trunk));
    must(golf_shape_free(leaves));
}

inline void lay_wooded_course(GolfWorld *world) {
    lay_hills(world, GOLF_MAP_TRIANGLES, true);
    plant_trees(world);
}
