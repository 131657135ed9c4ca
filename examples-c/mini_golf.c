// Loads a mini-golf hole from an OBJ file, cuts a real cup in it, and putts until the ball drops.
//
//   mini_golf [FILE]
//
// The file is in feet, with z up. Faces of the material "carpet", or of none, are putting surface, and the rest are
// walls. The comments "# tee X Y Z" and "# cup X Y Z" give a point a little above each.

#include <golf.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CARPET, WALL, MOST = 1 << 18, MOST_STROKES = 10 };

static GolfVec3 vertices[MOST], tee = {NAN, 0, 0}, cup = {NAN, 0, 0};
static uint32_t indices[3 * MOST];
static uint8_t materials[MOST];
static GolfMesh mesh = {vertices, indices, materials, .smoothAngleDeg = 20};

static void fail(const char *subject, const char *reason) {
    fprintf(stderr, "%s: %s\n", subject, reason);
    exit(1);
}

static void check(GolfStatus status) {
    if (status < 0) fail("golf", golf_last_error());
}

// A polygon becomes a fan of triangles. A corner is "v", "v/vt" or "v/vt/vn", and counts from 1, or back from -1.
static int read_face(char *corners, uint8_t material) {
    uint32_t triangle[3], count = 0;
    for (char *word = strtok(corners, " \t\r\n"); word && *word != '#'; word = strtok(NULL, " \t\r\n")) {
        long number = strtol(word, NULL, 10), index = number < 0 ? (long)mesh.vertexCount + number : number - 1;
        if (index < 0 || index >= MOST || mesh.triangleCount == MOST) return 0;
        triangle[count < 2 ? count : 2] = (uint32_t)index;
        if (++count < 3) continue;
        memcpy(&indices[3 * mesh.triangleCount], triangle, sizeof triangle);
        materials[mesh.triangleCount++] = material;
        triangle[1] = triangle[2];
    }
    return count >= 3;
}

static void read_obj(const char *path) {
    FILE *file = fopen(path, "r");
    if (!file) fail(path, "cannot be opened");
    static char line[1 << 16];
    uint8_t material = CARPET;
    for (int number = 1; fgets(line, sizeof line, file); number++) {
        // An editor may start the file with a byte order mark.
        char *text = line + strspn(line, "\xef\xbb\xbf"), word[64] = "";
        int rest = 0, good = 1;
        sscanf(text, " # tee %f %f %f", &tee.x, &tee.y, &tee.z);
        sscanf(text, " # cup %f %f %f", &cup.x, &cup.y, &cup.z);
        sscanf(text, "%63s%n", word, &rest);
        if (!strcmp(word, "v")) {
            GolfVec3 *vertex = &vertices[mesh.vertexCount++];
            good = mesh.vertexCount < MOST && sscanf(text + rest, "%f %f %f", &vertex->x, &vertex->y, &vertex->z) == 3;
        } else if (!strcmp(word, "f")) {
            good = read_face(text + rest, material);
        } else if (!strcmp(word, "usemtl")) {
            material = strstr(text, "carpet") ? CARPET : WALL;
        }
        if (!good) fprintf(stderr, "line %d of ", number), fail(path, "a bad vertex or face, or too many");
    }
    fclose(file);
    if (isnan(tee.x) || isnan(cup.x)) fail(path, "needs the lines \"# tee X Y Z\" and \"# cup X Y Z\"");
}

static GolfLie lie_under(const GolfWorld *world, GolfVec3 point, const char *name) {
    GolfLie lie;
    GolfStatus status = golf_world_probe(world, &point, &lie);
    check(status);
    if (status == GOLF_NO_GROUND) fail(name, "has nothing under it");
    return lie;
}

static GolfWorld *build_hole(void) {
    GolfWorld *world;
    GolfShape *shape;
    check(golf_world_new(GOLF_PHYSICS_REALISTIC, &world));
    check(golf_world_set_no_terrain(world, fminf(tee.z, cup.z) - 20));
    check(golf_shape_new_mesh(&mesh, &shape));
    check(golf_world_set_objects(world, &(GolfObject){.shape = shape, .id = 1}, 1));
    check(golf_shape_free(shape));

    GolfGroundSurface carpet, wall;
    check(golf_surface_preset(GOLF_SURFACE_GREEN, &carpet));
    check(golf_surface_preset(GOLF_SURFACE_PATH, &wall));
    check(golf_world_set_material(world, CARPET, &carpet, 0));
    check(golf_world_set_material(world, WALL, &wall, 0));
    check(golf_world_cut_cup(world, &(GolfCup){.centre = lie_under(world, cup, "the cup").position}));
    return world;
}

int main(int argc, char **argv) {
    read_obj(argc > 1 ? argv[1] : "mini_golf.obj");
    GolfWorld *world = build_hole();
    // With no terrain, a launch starts from an absolute position.
    GolfVec3 ball = lie_under(world, tee, "the tee").position;
    GolfSummary result = {0};
    for (int stroke = 1; stroke <= MOST_STROKES && result.end != GOLF_END_HOLED; stroke++) {
        GolfLaunchData putt = {.ballSpeedMph = 6, .startX = ball.x, .startY = ball.y, .startZ = ball.z};
        GolfAimOptions options = {.goal = GOLF_AIM_HOLE, .maxSpeedMph = 16, .pastCupFt = 1.5f};
        float miss;
        GolfStatus status = golf_aim_with(world, &putt, &options, &putt, &miss);
        // If no putt drops, the nearest is still worth playing.
        if (status != GOLF_ERROR_UNREACHABLE) check(status);
        check(golf_simulate(world, &putt, &result));
        GolfVec3 end = result.endPosition;
        printf("Stroke %d: %.1f mph at %.1f degrees, to %.2f %.2f %.2f\n", stroke, putt.ballSpeedMph, putt.directionDeg,
               end.x, end.y, end.z);
        // Behind a wall, the nearest may be where the ball already is.
        if (status != GOLF_OK && hypotf(end.x - ball.x, end.y - ball.y) < 0.5f) break;
        // A ball that leaves the course is played again from where it was.
        if (result.end == GOLF_END_REST) ball = end;
    }
    puts(result.end == GOLF_END_HOLED ? "Holed" : "Picked up");
    check(golf_world_free(world));
    return 0;
}
