#include "trees.h"

#include "course.h"

// x, y and the crown's radius, in feet. The first tree overhangs the line from the tee to the flag.
static const float SITES[TREE_COUNT][3] = {
    {-30, 366, 23},  {-135, 455, 14}, {-165, 405, 17}, {-215, 440, 15}, {-205, 345, 15},
    {-265, 400, 18}, {-290, 370, 17}, {-205, 170, 16}, {-420, 330, 19}, {-340, 300, 17},
    {-150, 60, 17},  {-205, 35, 20},  {-300, 90, 18},  {-85, -25, 16},  {-130, -80, 19},
    {-40, -95, 17},  {60, -70, 18},   {95, -10, 15},   {-330, 190, 19}, {-250, -60, 18},
};

// As parts of the crown's radius.
static const float TRUNK_RADIUS = 0.09f, TRUNK_HEIGHT = 2;

// Every tree is the same two shapes, scaled: a solid trunk, and spheres of foliage that the ball passes through.
void trees_plant(Tree trees[TREE_COUNT], GolfWorld *world) {
    const GolfVec3 zero = {0, 0, 0};
    GolfShape *trunk, *clump;
    must(golf_shape_new_capsule(&zero, &(GolfVec3){0, 0, TRUNK_HEIGHT}, TRUNK_RADIUS, &trunk));
    must(golf_shape_new_capsule(&zero, &zero, 1, &clump));

    GolfObject objects[TREE_COUNT * (1 + CLUMP_COUNT)], *next = objects;
    for (int i = 0; i < TREE_COUNT; i++) {
        float x = SITES[i][0], y = SITES[i][1], size = SITES[i][2];
        GolfVec3 foot = {x, y, course_height(x, y) - 1};
        *next++ = (GolfObject){trunk, i + 1, GOLF_ROLE_OBSTACLE, WOOD, foot, .scale = size};
        trees[i] = (Tree){to_raylib(foot), .trunk_radius = metres(TRUNK_RADIUS * size)};
        for (int k = 0; k < CLUMP_COUNT; k++) {
            // The crown, and then smaller clumps around its base.
            float angle = 2.1f * k + i, out = k ? 0.7f * size : 0, radius = k ? 0.62f * size : size;
            GolfVec3 centre = {x + out * cosf(angle), y + out * sinf(angle), foot.z + (k ? 1.45f : TRUNK_HEIGHT) * size};
            *next++ = (GolfObject){clump, i + 1, GOLF_ROLE_FOLIAGE, LEAVES, centre, .scale = radius};
            trees[i].clumps[k] = (Sphere){to_raylib(centre), metres(radius)};
        }
    }
    GolfGroundSurface wood = {.restitution = 0.6f, .frictionStatic = 0.5f, .firmness = 1, .spinRetention = 0.8f};
    must(golf_world_set_material(world, WOOD, &wood, 0));
    must(golf_world_set_objects(world, objects, next - objects));
    must(golf_shape_free(trunk));
    must(golf_shape_free(clump));
}
