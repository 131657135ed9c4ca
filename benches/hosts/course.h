// The ground that full shots are measured on.
#pragma once
#include "bag.h"
#include "must.h"

// In feet, at a place that is given in yards from the tee.
inline float hill_height(float x, float y) { return 2 * std::sin(x * 0.07f) + 3 * std::sin(y * 0.05f); }

// N by N samples, a yard apart.
struct Hills {
    uint32_t N;
    float originX, originY;
    std::vector<float> heights;
    // Each is a GOLF_SURFACE_ constant.
    std::vector<uint8_t> kinds;

    explicit Hills(uint32_t side) : N(side), heights(N * N), kinds(N * N) {
        const float middle = float(N / 2), behind = float(N / 32);
        originX = -3 * middle, originY = -3 * behind;
        for (uint32_t j = 0; j < N; j++)
            for (uint32_t i = 0; i < N; i++) {
                heights[j * N + i] = hill_height(i - middle, j - behind);
                const float patch = std::sin(i * 0.21f) * std::sin(j * 0.13f);
                kinds[j * N + i] = patch > 0.9f ? GOLF_SURFACE_SAND : patch < -0.8f ? GOLF_SURFACE_GREEN
                                   : std::abs(i - middle) > 18 ? GOLF_SURFACE_ROUGH : GOLF_SURFACE_FAIRWAY;
            }
    }

    // The caller frees it.
    GolfShape *new_mesh() const {
        std::vector<GolfVec3> vertices;
        std::vector<uint32_t> indices;
        std::vector<uint8_t> painted;
        for (uint32_t k = 0; k < N * N; k++) {
            vertices.push_back({originX + 3.f * (k % N), originY + 3.f * (k / N), heights[k]});
            if (k % N == N - 1 || k / N == N - 1) continue;
            indices.insert(indices.end(), {k, k + 1, k + N + 1, k, k + N + 1, k + N});
            painted.insert(painted.end(), 2, kinds[k]);
        }
        const GolfMesh mesh{vertices.data(), indices.data(), painted.data(), N * N, uint32_t(painted.size()), 20};
        GolfShape *shape;
        must(golf_shape_new_mesh(&mesh, &shape));
        return shape;
    }
};

inline void set_preset_materials(GolfWorld *world) {
    for (uint32_t kind = 0; kind <= GOLF_SURFACE_PATH; kind++) {
        GolfGroundSurface surface;
        must(golf_surface_preset(kind, &surface));
        must(golf_world_set_material(world, kind, &surface, 0));
    }
}

inline void lay_hills(GolfWorld *world, uint32_t interpolation, bool materials, uint32_t N = 512) {
    const Hills hills(N);
    if (materials) set_preset_materials(world);
    const uint8_t *painted = materials ? hills.kinds.data() : nullptr;
    const GolfHeightMap map{hills.heights.data(), painted, N, N, interpolation, hills.originX, hills.originY, 3, 3};
    must(golf_world_set_height_map(world, &map));
}

// 2,000 of them, on both sides of the fairway. They replace the world's objects, so a mesh for the ground is set with them.
inline void plant_trees(GolfWorld *world, const GolfShape *ground = nullptr) {
    const GolfVec3 root{0, 0, -6}, fork{0, 0, 20}, crown{0, 0, 30};
    GolfShape *trunk, *leaves;
    must(golf_shape_new_capsule(&root, &fork, 0.8f, &trunk));
    must(golf_shape_new_capsule(&crown, &crown, 13, &leaves));
    Rng g{7};
    std::vector<GolfObject> objects(ground ? 1 : 0);
    if (ground) objects[0].shape = ground;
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

inline void lay_wooded_mesh(GolfWorld *world) {
    GolfShape *ground = Hills(512).new_mesh();
    set_preset_materials(world);
    must(golf_world_set_no_terrain(world, -50));
    plant_trees(world, ground);
    must(golf_shape_free(ground));
}
