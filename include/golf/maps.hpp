// Grids of heights and materials, in the host's own order.
//
// Sample (i, j) is item `j * columns + i`. Columns advance along the first of the host's two level axes, and rows along
// the second: x and z where y is up, and x and y where z is up.
#pragma once

#include <span>
#include <vector>

#include "error.hpp"
#include "space.hpp"

namespace golf {
namespace basic {

template <class S> struct HeightMap {
    // Above the origin.
    std::span<const float> heights{};
    // One a sample, or none.
    std::span<const uint8_t> materials{};
    uint32_t columns = 0;
    uint32_t rows = 0;
    // Of sample (0, 0).
    typename S::Vec origin = S::zero;
    float columnSpacing = 0;
    float rowSpacing = 0;
    // Triangles cuts each cell from (i, j) to (i + 1, j + 1).
    Interpolation interpolation = Interpolation::Smooth;
};

template <class S> struct MaterialMap {
    std::span<const uint8_t> materials{};
    uint32_t columns = 0;
    uint32_t rows = 0;
    // Of sample (0, 0). Its height is ignored.
    typename S::Vec origin = S::zero;
    float columnSpacing = 0;
    float rowSpacing = 0;
};

}  // namespace basic

namespace impl {

// A host's grid as the library lays it out: with columns to the right, and rows downrange.
template <class S> struct Layout {
    static constexpr bool isTransposed = index(S::right) > index(S::downrange);
    static constexpr bool reversesColumns = sign(S::right) < 0, reversesRows = sign(S::downrange) < 0;

    uint32_t columns, rows;
    float spacingX, spacingY;
    GolfVec3 origin;

    template <class Map>
    explicit Layout(const Map &map)
        : columns(isTransposed ? map.rows : map.columns),
          rows(isTransposed ? map.columns : map.rows),
          spacingX(S::fromHost(isTransposed ? map.rowSpacing : map.columnSpacing)),
          spacingY(S::fromHost(isTransposed ? map.columnSpacing : map.rowSpacing)),
          origin(S::fromHost(map.origin)) {
        if (reversesColumns) origin.x -= spacingX * (static_cast<float>(columns) - 1);
        if (reversesRows) origin.y -= spacingY * (static_cast<float>(rows) - 1);
    }

    bool fits(size_t samples) const noexcept { return samples == uint64_t{columns} * rows; }

    // Samples that fit, or none.
    template <class T> std::vector<T> reordered(std::span<const T> samples) const {
        std::vector<T> all(samples.size());
        for (size_t row = 0, next = 0; next < all.size(); ++row) {
            for (size_t column = 0; column < columns; ++column) {
                const size_t i = reversesColumns ? columns - 1 - column : column,
                             j = reversesRows ? rows - 1 - row : row;
                all[next++] = samples[isTransposed ? i * rows + j : j * columns + i];
            }
        }
        return all;
    }

    // A mirror swaps the diagonals.
    static Interpolation mirrored(Interpolation given) noexcept {
        if (reversesColumns == reversesRows) return given;
        if (given == Interpolation::Triangles) return Interpolation::TrianglesFlipped;
        return given == Interpolation::TrianglesFlipped ? Interpolation::Triangles : given;
    }
};

template <class S> bool setHeightMap(GolfWorld *world, const basic::HeightMap<S> &map) {
    const Layout<S> to(map);
    if (!expect(to.fits(map.heights.size()), "heights has a wrong length; expected columns times rows") ||
        !expect(map.materials.empty() || to.fits(map.materials.size()),
                "materials has a wrong length; expected columns times rows, or none")) {
        return false;
    }
    std::vector<float> heights = to.reordered(map.heights);
    for (float &height : heights) height = to.origin.z + S::fromHost(height);
    const std::vector<uint8_t> materials = to.reordered(map.materials);
    const GolfHeightMap given{heights.data(),
                              materials.empty() ? nullptr : materials.data(),
                              to.columns,
                              to.rows,
                              number(to.mirrored(map.interpolation)),
                              to.origin.x,
                              to.origin.y,
                              to.spacingX,
                              to.spacingY};
    return ok(golf_world_set_height_map(world, &given));
}

template <class S> void paintMap(GolfWorld *world, const basic::MaterialMap<S> &map) {
    const Layout<S> to(map);
    if (!expect(to.fits(map.materials.size()), "materials has a wrong length; expected columns times rows")) return;
    const std::vector<uint8_t> materials = to.reordered(map.materials);
    const GolfMaterialMap given{materials.data(), to.columns,  to.rows,    to.origin.x,
                                to.origin.y,      to.spacingX, to.spacingY};
    ok(golf_world_paint_map(world, &given));
}

}  // namespace impl
}  // namespace golf
