// A host whose collider is Bullet's convexSweepTest, in metres with y up. Its putts on a ramp and on a deck must end
// within 0.1 ft of those on the same surface as our own mesh.
#include <btBulletCollisionCommon.h>
#include <golf.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <vector>

namespace {

constexpr float METRES_PER_FOOT = 0.3048f;
constexpr float TOLERANCE_FT = 0.1f;

// A rectangle's corners in turn, anticlockwise from above, in our axes.
using Rectangle = std::array<GolfVec3, 4>;
using World = std::unique_ptr<GolfWorld, decltype(&golf_world_free)>;

void must(GolfStatus status) {
    if (status == GOLF_OK) return;
    std::fprintf(stderr, "%s\n", golf_last_error());
    std::exit(1);
}

btVector3 to_bullet(const GolfVec3 &position) {
    GolfVec3 out;
    must(golf_frame_to_host(GOLF_FRAME_GODOT, GOLF_VECTOR_LENGTH, &position, &out));
    return {out.x, out.y, out.z};
}

enum class Form { Triangles, Box };

// One static body, whose top is a rectangle.
class Engine {
public:
    Engine(const Rectangle &top, Form form) {
        const btVector3 a = to_bullet(top[0]), b = to_bullet(top[1]), c = to_bullet(top[2]), d = to_bullet(top[3]);
        if (form == Form::Triangles) {
            triangles.addTriangle(a, b, c);
            triangles.addTriangle(a, c, d);
            shape = std::make_unique<btBvhTriangleMeshShape>(&triangles, true);
        } else {
            const btVector3 x = (b - a).normalized(), z = (a - d).normalized(), y = z.cross(x);
            const btVector3 half(a.distance(b) / 2, 0.1f, a.distance(d) / 2);
            shape = std::make_unique<btBoxShape>(half);
            // The usual margin of 4 cm would round the edges, and make it another surface.
            shape->setMargin(0.001f);
            body.setWorldTransform(btTransform(btMatrix3x3(x, y, z).transpose(), (a + c) / 2 - y * half.y()));
        }
        body.setCollisionShape(shape.get());
        world.addCollisionObject(&body);
    }

    static GolfStatus sweep(void *user, const GolfVec3 *from, const GolfVec3 *to, float radius, GolfHit *out) {
        const btVector3 start = to_bullet(*from), end = to_bullet(*to);
        // Bullet divides by the sweep's length.
        if (start == end) return GOLF_ERROR_CALLBACK;
        const btSphereShape ball(radius * METRES_PER_FOOT);
        const btQuaternion upright = btQuaternion::getIdentity();
        btCollisionWorld::ClosestConvexResultCallback hit(start, end);
        static_cast<Engine *>(user)->world.convexSweepTest(&ball, btTransform(upright, start),
                                                           btTransform(upright, end), hit);
        if (!hit.hasHit()) return GOLF_OK;
        const GolfVec3 normal{hit.m_hitNormalWorld.x(), hit.m_hitNormalWorld.y(), hit.m_hitNormalWorld.z()};
        out->object = 1;
        out->fraction = hit.m_closestHitFraction;
        return golf_frame_from_host(GOLF_FRAME_GODOT, GOLF_VECTOR_DIRECTION, &normal, &out->normal);
    }

private:
    btTriangleMesh triangles;
    std::unique_ptr<btCollisionShape> shape;
    btCollisionObject body;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btCollisionWorld world{&dispatcher, &broadphase, &configuration};
};

// Flat ground and material 0 are both a green.
World green() {
    GolfWorld *world;
    GolfGroundSurface surface;
    must(golf_world_new(GOLF_PHYSICS_REALISTIC, &world));
    must(golf_surface_preset(GOLF_SURFACE_GREEN, &surface));
    must(golf_world_set_ground(world, &surface));
    must(golf_world_set_material(world, 0, &surface, 0));
    return {world, golf_world_free};
}

World green_with_mesh(const Rectangle &top) {
    const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    const GolfMesh mesh{top.data(), indices, nullptr, 4, 2, 0};
    GolfShape *shape;
    must(golf_shape_new_mesh(&mesh, &shape));
    GolfObject object{};
    object.shape = shape;
    World world = green();
    must(golf_world_set_objects(world.get(), &object, 1));
    must(golf_shape_free(shape));
    return world;
}

struct Scene {
    const char *name;
    Rectangle top;
    // Every putt must come to rest at this height.
    float rest_z;
    std::vector<GolfLaunchData> putts;
};

// It rises at 8.5°, which is too steep for a ball to stay on.
Scene ramp() {
    Scene scene{"ramp", {{{-15, 3, 0}, {15, 3, 0}, {15, 23, 3}, {-15, 23, 3}}}, 0, {}};
    for (float mph = 7; mph <= 12.5f; mph += 0.5f) {
        for (float direction = -10; direction <= 10; direction += 2) {
            scene.putts.push_back({mph, 0, direction, 0, 0, 0, 0, 0});
        }
    }
    return scene;
}

// Most of its putts cross the seam between its triangles, and some run along it.
Scene deck() {
    Scene scene{"deck", {{{-50, -50, 1}, {50, -50, 1}, {50, 50, 1}, {-50, 50, 1}}}, 1, {}};
    for (float mph = 3.5f; mph <= 12.5f; mph += 1) {
        for (float direction = -171; direction < 180; direction += 12) {
            scene.putts.push_back({mph, 0, direction, 0, 0, mph < 8 ? 0.0f : 1.5f, 0, 1});
        }
    }
    return scene;
}

// Returns how many putts missed.
int compare(const Scene &scene, Form form) {
    Engine engine(scene.top, form);
    const World ours = green_with_mesh(scene.top), theirs = green();
    const GolfCollider collider{&engine, Engine::sweep, nullptr};
    must(golf_world_set_collider(theirs.get(), &collider));

    int misses = 0;
    float worst = 0;
    for (const GolfLaunchData &putt : scene.putts) {
        GolfSummary expected, actual;
        must(golf_simulate(ours.get(), &putt, &expected));
        must(golf_simulate(theirs.get(), &putt, &actual));
        const GolfVec3 &want = expected.endPosition, &got = actual.endPosition;
        const float apart = std::hypot(got.x - want.x, got.y - want.y, got.z - want.z);
        worst = std::max(worst, apart);
        if (actual.end == GOLF_END_REST && apart <= TOLERANCE_FT && std::abs(got.z - scene.rest_z) < 0.01f) continue;
        if (++misses > 5) continue;
        std::printf("  %g mph at %g°: end %u at (%.3f, %.3f, %.3f), and on our mesh (%.3f, %.3f, %.3f)\n",
                    putt.ballSpeedMph, putt.directionDeg, actual.end, got.x, got.y, got.z, want.x, want.y, want.z);
    }
    std::printf("%s as %s: %d of %zu putts missed; at most %.4f ft apart\n", scene.name,
                form == Form::Box ? "a box" : "triangles", misses, scene.putts.size(), worst);
    return misses;
}

}  // namespace

int main() {
    int misses = 0;
    for (const Scene &scene : {ramp(), deck()}) {
        for (const Form form : {Form::Triangles, Form::Box}) misses += compare(scene, form);
    }
    return misses != 0;
}
