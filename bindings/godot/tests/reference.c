// Plays a transcript of a Godot scene through the C library, for the add-on's results to be compared with.
//
//   reference FILE
//
// The file holds the commands of `run_command`, in metres and Godot's axes. Each `where` prints a ball's centre.
#include <golf.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOOT 0.3048f
#define MPH 0.44704f
#define DEGREE (3.14159265f / 180)
#define BALL_RADIUS_FT (5.277f / 12 / (360 * DEGREE))

static const struct {
    const char *name;
    uint32_t preset;
} SURFACES[] = {
    {"fairway", GOLF_SURFACE_FAIRWAY}, {"water", GOLF_SURFACE_SAND},    {"green", GOLF_SURFACE_GREEN},
    {"fringe", GOLF_SURFACE_FRINGE},   {"rough", GOLF_SURFACE_ROUGH},   {"sand", GOLF_SURFACE_SAND},
    {"tee", GOLF_SURFACE_TEE},         {"carpet", GOLF_SURFACE_CARPET}, {"wood", GOLF_SURFACE_WOOD},
    {"path", GOLF_SURFACE_PATH},
};
enum { SURFACE_COUNT = sizeof SURFACES / sizeof *SURFACES, WATER = 1 };

static FILE *input;
static GolfWorld *world;
static GolfPlay *play;

static _Noreturn void fail(const char *what) {
    printf("reference: %s\n", what);
    exit(1);
}

static void check(GolfStatus status) {
    if (status != GOLF_OK) fail(golf_last_error());
}

static const char *word(void) {
    static char text[64];
    if (fscanf(input, "%63s", text) != 1) fail("the transcript ends early");
    return text;
}

static double number(void) { return strtod(word(), NULL); }

static GolfVec3 length(void) {
    GolfVec3 metres, feet;
    metres.x = number();
    metres.y = number();
    metres.z = number();
    check(golf_frame_from_host(GOLF_FRAME_GODOT, GOLF_VECTOR_LENGTH, &metres, &feet));
    return feet;
}

static GolfQuat rotation(void) {
    GolfQuat godot, ours;
    godot.x = number();
    godot.y = number();
    godot.z = number();
    godot.w = number();
    check(golf_frame_rotation_from_host(GOLF_FRAME_GODOT, &godot, &ours));
    return ours;
}

static uint32_t material(void) {
    const char *name = word();
    for (uint32_t index = 0; index < SURFACE_COUNT; index++) {
        if (!strcmp(name, SURFACES[index].name)) return index;
    }
    fail(name);
}

static GolfShape *shape(void) {
    GolfShape *made;
    const char *kind = word();
    if (!strcmp(kind, "box")) {
        GolfVec3 half = length();
        check(golf_shape_new_box(&(GolfVec3){fabsf(half.x), fabsf(half.y), fabsf(half.z)}, &made));
    } else if (!strcmp(kind, "capsule")) {
        float end = number() / FOOT;
        check(golf_shape_new_capsule(&(GolfVec3){0, 0, -end}, &(GolfVec3){0, 0, end}, (float)number() / FOOT, &made));
    } else {
        size_t count = number();
        GolfVec3 *points = calloc(count, sizeof *points);
        for (size_t index = 0; index < count; index++) points[index] = length();
        check(golf_shape_new_hull(points, count, &made));
        free(points);
    }
    return made;
}

static void add_object(void) {
    GolfObject object = {.id = number()};
    const char *role = word();
    object.role = !strcmp(role, "trigger")    ? GOLF_ROLE_TRIGGER
                  : !strcmp(role, "foliage")  ? GOLF_ROLE_FOLIAGE
                  : !strcmp(role, "obstacle") ? GOLF_ROLE_OBSTACLE
                                              : GOLF_ROLE_GROUND;
    object.material = material();
    object.position = length();
    object.rotation = rotation();
    object.scale = number();
    GolfShape *made = shape();
    object.shape = made;
    check(golf_world_add_objects(world, &object, 1));
    golf_shape_free(made);
}

static void set_path(void) {
    uint64_t id = number();
    size_t count = number();
    GolfKey *keys = calloc(count, sizeof *keys);
    for (size_t index = 0; index < count; index++) {
        keys[index].time = number();
        keys[index].pose.position = length();
    }
    check(golf_world_set_path(world, id, keys, count, 0));
    free(keys);
}

// The samples are a metre apart, and come in Godot's order: from the far end of the hole.
static void set_height_map(void) {
    GolfHeightMap map = {.interpolation = GOLF_MAP_TRIANGLES, .spacingX = 1 / FOOT, .spacingY = 1 / FOOT};
    map.columns = number();
    map.rows = number();
    GolfVec3 near_left = length();
    float *heights = calloc(map.columns * map.rows, sizeof *heights);
    uint8_t *materials = calloc(map.columns * map.rows, 1);
    for (uint32_t row = map.rows; row--;) {
        for (uint32_t column = 0; column < map.columns; column++) {
            heights[row * map.columns + column] = (float)number() / FOOT;
            materials[row * map.columns + column] = material();
        }
    }
    map.originX = near_left.x;
    map.originY = near_left.y;
    map.heights = heights;
    map.materials = materials;
    check(golf_world_set_height_map(world, &map));
    free(heights);
    free(materials);
}

static void strike(void) {
    uint32_t ball = number();
    GolfLaunchData launch = {.ballSpeedMph = (float)number() / MPH};
    launch.directionDeg = number();
    launch.launchAngleDeg = number();
    float spin = number();
    check(golf_launch_set_spin(&launch, spin, number()));
    check(golf_play_strike(play, ball, &launch));
}

static void run_command(const char *command) {
    if (!strcmp(command, "object")) {
        add_object();
    } else if (!strcmp(command, "path")) {
        set_path();
    } else if (!strcmp(command, "map")) {
        set_height_map();
    } else if (!strcmp(command, "effect")) {
        uint64_t id = number();
        GolfEffect effect = {.exit = number()};
        effect.kick = (float)number() / FOOT;
        effect.boost = number();
        check(golf_world_set_effect(world, id, &effect));
    } else if (!strcmp(command, "wind")) {
        GolfVec3 wind = length();
        GolfAtmosphericData weather = golf_atmosphere_default();
        weather.vWind = hypotf(wind.x, wind.y) * FOOT / MPH;
        weather.phiWind = atan2f(wind.x, wind.y) / DEGREE;
        check(golf_world_set_atmosphere(world, &weather));
    } else if (!strcmp(command, "cup")) {
        GolfCup cup = {.centre = length(), .stickRadius = 0.25f / 12};
        cup.stickHeight = (float)number() / FOOT;
        check(golf_world_cut_cup(world, &cup));
    } else if (!strcmp(command, "begin")) {
        check(golf_play_new(world, &play));
    } else if (!strcmp(command, "place")) {
        uint32_t ball = number();
        GolfBallState state = {.position = length()};
        state.position.z -= BALL_RADIUS_FT;
        check(golf_play_place(play, ball, &state));
    } else if (!strcmp(command, "strike")) {
        strike();
    } else if (!strcmp(command, "advance")) {
        check(golf_play_advance(play, number()));
    } else if (!strcmp(command, "where")) {
        GolfBallState state;
        GolfVec3 centre;
        check(golf_play_state(play, number(), &state));
        state.position.z += BALL_RADIUS_FT;
        check(golf_frame_to_host(GOLF_FRAME_GODOT, GOLF_VECTOR_LENGTH, &state.position, &centre));
        printf("%.9g %.9g %.9g\n", centre.x, centre.y, centre.z);
    } else {
        fail(command);
    }
}

int main(int count, char **arguments) {
    if (count != 2 || !(input = fopen(arguments[1], "r"))) fail("expected a transcript's file");
    check(golf_world_new(GOLF_PHYSICS_REALISTIC, &world));
    check(golf_world_set_no_terrain(world, -30));
    for (uint32_t index = 0; index < SURFACE_COUNT; index++) {
        GolfGroundSurface surface;
        check(golf_surface_preset(SURFACES[index].preset, &surface));
        check(golf_world_set_material(world, index, &surface, index == WATER ? GOLF_MATERIAL_HAZARD : 0));
    }
    for (char command[16]; fscanf(input, "%15s", command) == 1;) run_command(command);
    golf_play_free(play);
    golf_world_free(world);
    fclose(input);
}
