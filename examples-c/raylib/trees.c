#include "trees.h"

#include "course.h"

// x, y and the crown's radius, in feet. The first tree overhangs the line from the tee to the flag.
static const float SITES[TREE_COUNT][3] = {
    {-30, 366, 23},  {-135, 455, 14}, {-165, 405, 17}, {-215, 440, 15}, {-205, 345, 15},
    {-265, 400, 18}, {-290, 370, 17}, {-205, 170, 16}, {-420, 330, 19}, {-340, 300, 17},
    {-150, 60, 17},  {-205, 35, 20},  {-300, 90, 18},  {-85, -25, 16},  {-130, -80, 19},
    {-40, -95, 17},  {60, -70, 18},   {95, -10, 15},   {-330, 190, 19}, {-250, -60, 18},
};

// The part of `move` after which a point that starts at `from` enters the sphere, or 1 if it does not.
static float enter(Vector3 from, Vector3 move, Sphere sphere, Vector3 *normal) {
    *normal = Vector3Normalize(Vector3Subtract(from, sphere.centre));
    if (Vector3DotProduct(*normal, move) >= 0) return 1;
    // From inside, raylib would report the way out, which would trap the ball.
    if (CheckCollisionSpheres(from, 0, sphere.centre, sphere.radius * 1.000001f)) return 0;
    RayCollision hit = GetRayCollisionSphere((Ray){from, Vector3Normalize(move)}, sphere.centre, sphere.radius);
    if (!hit.hit) return 1;
    *normal = hit.normal;
    return Clamp(hit.distance / Vector3Length(move), 0, 1);
}

static Vector3 flat(Vector3 vector) { return (Vector3){vector.x, 0, vector.z}; }

static void keep_nearest(GolfHit *nearest, int tree, Lie material, float fraction, Vector3 normal) {
    if (fraction >= nearest->fraction) return;
    *nearest = (GolfHit){tree + 1, fraction, from_raylib(GOLF_VECTOR_DIRECTION, normal), material};
}

// Sweeping the ball against a shape is casting a ray against that shape, grown by the ball's radius.
static GolfStatus sweep(void *user, const GolfVec3 *from, const GolfVec3 *to, float radius, GolfHit *out) {
    const Tree *trees = user;
    Vector3 start = to_raylib(*from), move = Vector3Subtract(to_raylib(*to), start), normal;
    float ball = metres(radius), range = Vector3Length(move) + ball;
    for (int i = 0; i < TREE_COUNT; i++) {
        const Tree *tree = &trees[i];
        if (!CheckCollisionSpheres(flat(start), range, flat(tree->foot), 2 * tree->clumps[0].radius)) continue;
        for (const Sphere *clump = tree->clumps; clump < tree->clumps + CLUMP_COUNT; clump++) {
            float fraction = enter(start, move, (Sphere){clump->centre, clump->radius + ball}, &normal);
            keep_nearest(out, i, LEAVES, fraction, normal);
        }
        // Seen from above, the trunk is a circle.
        float fraction = enter(flat(start), flat(move), (Sphere){flat(tree->foot), tree->trunk_radius + ball}, &normal);
        if (start.y + fraction * move.y < tree->clumps[0].centre.y) keep_nearest(out, i, WOOD, fraction, normal);
    }
    return GOLF_OK;
}

void trees_plant(Tree trees[TREE_COUNT], GolfWorld *world) {
    for (int i = 0; i < TREE_COUNT; i++) {
        float x = SITES[i][0], y = SITES[i][1], size = SITES[i][2], ground = course_height(x, y);
        trees[i].foot = to_raylib((GolfVec3){x, y, ground - 1});
        trees[i].trunk_radius = metres(0.09f * size);
        trees[i].clumps[0] = (Sphere){to_raylib((GolfVec3){x, y, ground + 2 * size}), metres(size)};
        for (int k = 1; k < CLUMP_COUNT; k++) {
            float angle = 2.1f * k + i;
            GolfVec3 centre = {x + 0.7f * size * cosf(angle), y + 0.7f * size * sinf(angle), ground + 1.45f * size};
            trees[i].clumps[k] = (Sphere){to_raylib(centre), metres(0.62f * size)};
        }
    }
    GolfGroundSurface leaves = {.restitution = 0.15f, .frictionStatic = 0.8f, .frictionDynamic = 0.05f, .firmness = 1};
    GolfGroundSurface wood = {.restitution = 0.6f, .frictionStatic = 0.5f, .firmness = 1, .spinRetention = 0.8f};
    must(golf_world_set_material(world, LEAVES, &leaves, 0));
    must(golf_world_set_material(world, WOOD, &wood, 0));
    must(golf_world_set_collider(world, &(GolfCollider){.user = trees, .sweep = sweep}));
}
