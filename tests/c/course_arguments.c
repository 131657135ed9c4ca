// Nonsense in any argument about the course gets an error that names it, and changes nothing.

#include "course.h"
#include "refusals.h"

static struct {
    GolfWorld *world;
    GolfShape *shape;
    GolfLie lie;
    GolfVec3 vector;
    GolfQuat rotation;
    GolfBallState states[2];
    size_t count;
    GolfSummary summary;
    GolfLaunchData launch;
    float miss;
} out, untouched;

static const GolfAimOptions OPTIONS = {.goal = GOLF_AIM_REST, .y = 9};

static void null_pointers(GolfWorld *world) {
    NULL_IS("mesh", golf_shape_new_mesh(NULL, &out.shape));
    NULL_IS("out", golf_shape_new_mesh(&DECK, NULL));
    NULL_IS("vertices", golf_shape_new_mesh(&(GolfMesh){NULL, DECK_INDICES, NULL, 4, 2, 0}, &out.shape));
    NULL_IS("indices", golf_shape_new_mesh(&(GolfMesh){DECK_VERTICES, NULL, NULL, 4, 2, 0}, &out.shape));
    NULL_IS("a", golf_shape_new_capsule(NULL, &UP, 1, &out.shape));
    NULL_IS("b", golf_shape_new_capsule(&UP, NULL, 1, &out.shape));
    NULL_IS("out", golf_shape_new_capsule(&UP, &UP, 1, NULL));
    NULL_IS("halfSize", golf_shape_new_box(NULL, &out.shape));
    NULL_IS("out", golf_shape_new_box(&(GolfVec3){1, 1, 1}, NULL));
    OK(golf_shape_free(NULL));

    NULL_IS("world", golf_world_clone(NULL, &out.world));
    NULL_IS("world", golf_world_set_objects(NULL, NULL, 0));
    NULL_IS("world", golf_world_set_no_terrain(NULL, 0));
    NULL_IS("world", golf_world_set_clock(NULL, 0));
    NULL_IS("world", golf_world_cut_cup(NULL, &CUP));
    NULL_IS("world", golf_world_set_wind_profile(NULL, &GUSTS));
    NULL_IS("world", golf_world_wind_at(NULL, 1, 0, &out.vector));
    NULL_IS("world", golf_world_probe(NULL, &UP, &out.lie));
    NULL_IS("world", golf_world_clear_cup(NULL));
    NULL_IS("world", golf_world_clear_collider(NULL));
    NULL_IS("world", golf_world_clear_roll_model(NULL));
    NULL_IS("world", golf_world_clear_integrator(NULL));
    NULL_IS("world", golf_trace(NULL, &CHIP, 1, out.states, 2, &out.count, &out.summary));
    NULL_IS("world", golf_aim_with(NULL, &CHIP, &OPTIONS, &out.launch, &out.miss));

    NULL_IS("out", golf_world_clone(world, NULL));
    NULL_IS("objects", golf_world_set_objects(world, NULL, 1));
    NULL_IS("cup", golf_world_cut_cup(world, NULL));
    NULL_IS("profile", golf_world_set_wind_profile(world, NULL));
    NULL_IS("out", golf_world_wind_at(world, 1, 0, NULL));
    NULL_IS("from", golf_world_probe(world, NULL, &out.lie));
    NULL_IS("out", golf_world_probe(world, &UP, NULL));
    NULL_IS("launch", golf_trace(world, NULL, 1, out.states, 2, &out.count, &out.summary));
    NULL_IS("states", golf_trace(world, &CHIP, 1, NULL, 2, &out.count, &out.summary));
    NULL_IS("count", golf_trace(world, &CHIP, 1, out.states, 2, NULL, &out.summary));
    NULL_IS("summary", golf_trace(world, &CHIP, 1, out.states, 2, &out.count, NULL));
    NULL_IS("guess", golf_aim_with(world, NULL, &OPTIONS, &out.launch, &out.miss));
    NULL_IS("options", golf_aim_with(world, &CHIP, NULL, &out.launch, &out.miss));
    NULL_IS("out", golf_aim_with(world, &CHIP, &OPTIONS, NULL, &out.miss));
    NULL_IS("missFt", golf_aim_with(world, &CHIP, &OPTIONS, &out.launch, NULL));

    GolfShot *shot = new_shot(world, CHIP);
    NULL_IS("shot", golf_shot_orientation(NULL, &out.rotation));
    NULL_IS("out", golf_shot_orientation(shot, NULL));
    golf_shot_free(shot);
}

static void shapes(void) {
    GolfVec3 vertices[4], a = UP, b = UP, half = {1, 1, 1};
    uint32_t indices[6] = {0, 1, 2, 0, 4, 3};
    GolfMesh mesh = {memcpy(vertices, DECK_VERTICES, sizeof vertices), indices, NULL, 4, 2, 0};
    INVALID("indices[4] is 4; expected less than vertexCount", golf_shape_new_mesh(&mesh, &out.shape));
    indices[4] = 2;
    BAD_VECTOR("vertices[3]", vertices[3], golf_shape_new_mesh(&mesh, &out.shape), TOO_FAR);
    BAD("smoothAngleDeg", mesh.smoothAngleDeg, golf_shape_new_mesh(&mesh, &out.shape), -1, 46);
    // The arrays are far shorter than these counts, so they must not be read.
    const uint32_t counts[] = {0, (3 << 24) + 1, UINT32_MAX};
    for (size_t i = 0; i < COUNT(counts); i++) {
        INVALID("vertexCount is", golf_shape_new_mesh(&(GolfMesh){vertices, indices, NULL, counts[i], 2, 0}, &out.shape));
        mesh.triangleCount = i == 1 ? (1 << 24) + 1 : counts[i];
        INVALID("triangleCount is", golf_shape_new_mesh(&mesh, &out.shape));
    }
    float radius = 1;
    BAD_VECTOR("a", a, golf_shape_new_capsule(&a, &b, radius, &out.shape), TOO_FAR);
    BAD_VECTOR("b", b, golf_shape_new_capsule(&a, &b, radius, &out.shape), TOO_FAR);
    BAD("radius", radius, golf_shape_new_capsule(&a, &b, radius, &out.shape), -1, 2e6f);
    BAD_VECTOR("halfSize", half, golf_shape_new_box(&half, &out.shape), -1, 2e6f);
}

static void objects(GolfWorld *world) {
    GolfShape *box = new_box(1, 1, 1), *deck = new_mesh(&DECK);
    GolfObject all[3] = {{.shape = box}, {.shape = deck}, {.role = GOLF_ROLE_FOLIAGE}}, *last = &all[2];
#define SET golf_world_set_objects(world, all, COUNT(all))
    NULL_IS("objects[2].shape", SET);
    last->shape = deck;
    INVALID("objects[2].", SET);
    last->shape = box;
    BAD_VECTOR("objects[2].position", last->position, SET, TOO_FAR);
    BAD("objects[2].scale", last->scale, SET, -1, 1e30f);
    BAD("objects[2].twigSpacing", last->twigSpacing, SET, -1, 1e-30f);
    BAD_VECTOR("objects[2].rotation", last->rotation, SET, NAN);
    BAD("objects[2].rotation.w", last->rotation.w, SET, NAN);
    BAD_VECTOR("objects[2].motion.axis", last->motion.axis, SET, TOO_FAR);
    BAD_VECTOR("objects[2].motion.travel", last->motion.travel, SET, TOO_FAR);
    BAD("objects[2].motion.turnRate", last->motion.turnRate, SET, -1001, 1001);
    BAD("objects[2].motion.swing", last->motion.swing, SET, -1001, 1001);
    BAD("objects[2].motion.period", last->motion.period, SET, -1, 0.009f, 2e6f);
    BAD("objects[2].motion.phase", last->motion.phase, SET, TOO_FAR);
    last->motion.turnRate = 1;
    INVALID("objects[2].motion.axis", SET);
    all[1].material = 256;
    INVALID("objects[1].material is 256;", SET);
    all[0].role = 4;
    INVALID("objects[0].role is 4;", SET);
    INVALID("count is 1048577;", golf_world_set_objects(world, all, (1 << 20) + 1));
    INVALID("count is", golf_world_set_objects(world, all, SIZE_MAX));
    golf_shape_free(box), golf_shape_free(deck);
}

static void settings(GolfWorld *world) {
    GolfCup cup = CUP;
    GolfWindProfile wind = GUSTS;
    float number = 0;
    BAD("lowestZ", number, golf_world_set_no_terrain(world, number), TOO_FAR);
    BAD("seconds", number, golf_world_set_clock(world, number), 1e30f);
    BAD_VECTOR("centre", cup.centre, golf_world_cut_cup(world, &cup), TOO_FAR);
    BAD("radius", cup.radius, golf_world_cut_cup(world, &cup), -1, 0.009f, 101);
    BAD("depth", cup.depth, golf_world_cut_cup(world, &cup), -1, 0.009f, 101);
    BAD("stickRadius", cup.stickRadius, golf_world_cut_cup(world, &cup), -1, 0.18f);
    BAD("stickHeight", cup.stickHeight, golf_world_cut_cup(world, &cup), -1, 0.009f, 1001);
    BAD("shear", wind.shear, golf_world_set_wind_profile(world, &wind), -0.1f, 1.1f);
    BAD("referenceHeight", wind.referenceHeight, golf_world_set_wind_profile(world, &wind), -1, 0.09f, 10001);
    BAD("gustMph", wind.gustMph, golf_world_set_wind_profile(world, &wind), -1, 101);
    BAD("gustSeconds", wind.gustSeconds, golf_world_set_wind_profile(world, &wind), -1, 0.09f, 10001);
    BAD("height", number, golf_world_wind_at(world, number, 0, &out.vector), 2e6f);
    BAD("seconds", number, golf_world_wind_at(world, 1, number, &out.vector), 1e30f);
}

static void questions(const GolfWorld *world) {
    GolfVec3 from = UP;
    GolfLaunchData launch = CHIP;
    GolfAimOptions options = OPTIONS;
    float interval = 1;
#define TRACE(capacity) golf_trace(world, &launch, interval, out.states, capacity, &out.count, &out.summary)
#define AIM golf_aim_with(world, &launch, &options, &out.launch, &out.miss)
    BAD_VECTOR("from", from, golf_world_probe(world, &from, &out.lie), NAN);
    BAD("interval", interval, TRACE(2), 0, -1, 1e-30f);
    BAD("backspinRpm", launch.backspinRpm, TRACE(2), NAN);
    INVALID("capacity is", TRACE(SIZE_MAX));
    BAD("backspinRpm", launch.backspinRpm, AIM, NAN);
    BAD("x", options.x, AIM, NAN);
    BAD("y", options.y, AIM, NAN);
    BAD("maxSpeedMph", options.maxSpeedMph, AIM, -1);
    BAD("pastCupFt", options.pastCupFt, AIM, -1);
    BAD("toleranceFt", options.toleranceFt, AIM, -1);
    options.goal = 3;
    INVALID("goal is 3;", AIM);
}

static void rotations(GolfStatus convert(uint32_t, const GolfQuat *, GolfQuat *)) {
    GolfQuat rotation = {0};
    NULL_IS("rotation", convert(0, NULL, &out.rotation));
    NULL_IS("out", convert(0, &rotation, NULL));
    INVALID("frame is 3;", convert(3, &rotation, &out.rotation));
    BAD_VECTOR("rotation", rotation, convert(0, &rotation, &out.rotation), NAN);
    BAD("rotation.w", rotation.w, convert(0, &rotation, &out.rotation), NAN);
}

static void only_realistic(GolfWorld *world) {
    GolfShape *box = new_box(1, 1, 1);
    UNSUPPORTED(golf_world_set_objects(world, &(GolfObject){.shape = box}, 1));
    UNSUPPORTED(golf_world_set_no_terrain(world, 0));
    UNSUPPORTED(golf_world_set_clock(world, 1));
    UNSUPPORTED(golf_world_cut_cup(world, &CUP));
    UNSUPPORTED(golf_world_set_wind_profile(world, &GUSTS));
    UNSUPPORTED(golf_world_wind_at(world, 1, 0, &out.vector));
    golf_shape_free(box);
}

int main(void) {
    memset(&out, 0x3c, sizeof out);
    memset(&untouched, 0x3c, sizeof untouched);
    shapes();
    rotations(golf_frame_rotation_to_host);
    rotations(golf_frame_rotation_from_host);
    EACH_PHYSICS(physics) {
        GolfWorld *world = physics == GOLF_PHYSICS_REALISTIC ? new_course() : new_world(physics);
        GolfSummary before = simulate(world, CHIP);
        questions(world);
        if (physics == GOLF_PHYSICS_REALISTIC) null_pointers(world), objects(world), settings(world);
        if (physics != GOLF_PHYSICS_REALISTIC) only_realistic(world);
        GolfSummary after = simulate(world, CHIP);
        SAME_BITS(before, after);
        golf_world_free(world);
    }
    return finish();
}
