// Meshes, capsules, boxes and hulls.
#pragma once

#include <algorithm>
#include <memory>

#include "error.hpp"
#include "span.hpp"

namespace golf::impl {

template <class S> std::vector<GolfVec3> pointsFromHost(std::span<const typename S::Vec> points) {
    return converted(points, [](const typename S::Vec &point) { return S::fromHost(point); });
}

// A count that is too great for golf.h stays too great, so that the library refuses it.
inline uint32_t saturated(uint64_t count) noexcept {
    return static_cast<uint32_t>(std::min<uint64_t>(count, UINT32_MAX));
}

}  // namespace golf::impl

namespace golf::basic {

// It never changes, so copies share it. A world keeps the shapes that it needs.
template <class S> class Shape {
    using Vec = typename S::Vec;

public:
    // An empty one, which no object may have.
    Shape() = default;

    // See GolfMesh. There are three indices a triangle, of any integer type, and one material a triangle or none.
    template <class Indices = std::initializer_list<uint32_t>>
    static Shape mesh(Span<Vec> vertices, const Indices &indices, Span<uint8_t> materials = {},
                      float smoothAngleDeg = 0) {
        const size_t triangles = std::size(indices) / 3;
        if (!impl::expect(std::size(indices) % 3 == 0, "indices has a wrong length; expected three a triangle") ||
            !impl::expect(materials.empty() || materials.size() == triangles,
                          "materials has a wrong length; expected one a triangle, or none")) {
            return {};
        }
        const auto points = impl::pointsFromHost<S>(vertices);
        const auto corners = impl::converted(indices, [](auto i) { return impl::saturated(static_cast<uint64_t>(i)); });
        const GolfMesh given{points.data(),
                             corners.data(),
                             materials.empty() ? nullptr : materials.data(),
                             impl::saturated(points.size()),
                             impl::saturated(triangles),
                             smoothAngleDeg};
        return made(golf_shape_new_mesh, &given);
    }

    // All that is within `radius` of the line from `a` to `b`.
    static Shape capsule(const Vec &a, const Vec &b, float radius) {
        const GolfVec3 from = S::fromHost(a), to = S::fromHost(b);
        return made(golf_shape_new_capsule, &from, &to, S::fromHost(radius));
    }

    static Shape sphere(float radius) { return capsule(S::zero, S::zero, radius); }

    static Shape box(const Vec &halfSize) {
        const GolfVec3 half = S::sizeFromHost(halfSize);
        return made(golf_shape_new_box, &half);
    }

    // The convex hull of 4 to 4,096 points.
    static Shape hull(Span<Vec> points) {
        return made(golf_shape_new_hull, impl::pointsFromHost<S>(points).data(), points.size());
    }

    explicit operator bool() const noexcept { return handle() != nullptr; }
    const GolfShape *handle() const noexcept { return shape_.get(); }

private:
    template <class Make, class... Arguments> static Shape made(Make make, Arguments... arguments) {
        Shape shape;
        GolfShape *out = nullptr;
        if (impl::ok(make(arguments..., &out))) shape.shape_.reset(out, golf_shape_free);
        return shape;
    }

    std::shared_ptr<GolfShape> shape_;
};

}  // namespace golf::basic
