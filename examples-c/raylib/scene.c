#include "draw.h"

// Toward the sun, of length 1.
static const Vector3 SUN = {0.62f, 0.76f, 0.20f};
static const Color SKY = {112, 170, 226, 255}, HAZE = {214, 230, 234, 255};
static const Color COLOURS[MATERIAL_COUNT] = {
    [ROUGH] = {92, 146, 68, 255},  [FAIRWAY] = {122, 178, 78, 255}, [PUTTING_GREEN] = {158, 208, 104, 255},
    [SAND] = {244, 226, 176, 255}, [WATER] = {70, 148, 200, 255},   [LEAVES] = {78, 146, 72, 255},
    [WOOD] = {104, 76, 54, 255},
};

Color stroke_colour(int index) {
    return (Color[]){{255, 214, 72, 255}, {255, 150, 104, 255}, {255, 255, 255, 255}}[index % 3];
}

static Vector3 on_ground(float x, float y) { return to_raylib((GolfVec3){x, y, course_height(x, y)}); }

static Color hazy(Color colour, Vector3 at, Camera3D camera) {
    float depth = Vector3Distance(at, camera.position) / 400;
    return ColorLerp(colour, HAZE, depth * depth * 0.7f);
}

static Color lit(Color colour, Vector3 normal, float sunshine) {
    Color shade = ColorTint(colour, (Color){112, 134, 165, 255});
    return ColorLerp(shade, ColorBrightness(colour, 0.06f), 1.15f * sunshine * Vector3DotProduct(normal, SUN));
}

// 0 in a tree's shadow, and 1 in the open.
static float sunshine(const Tree *trees, Vector3 at) {
    float light = 1;
    for (const Tree *tree = trees; tree < trees + TREE_COUNT; tree++) {
        if (Vector3DistanceSqr(at, tree->foot) > 25 * tree->clumps[0].radius * tree->clumps[0].radius) continue;
        for (const Sphere *clump = tree->clumps; clump < tree->clumps + CLUMP_COUNT; clump++) {
            float miss = Vector3Length(Vector3CrossProduct(Vector3Subtract(clump->centre, at), SUN));
            light = fminf(light, Clamp(0.5f + 1.5f * (miss - clump->radius), 0.3f, 1));
        }
    }
    return light;
}

// The ground's own colour, with the mower's stripes.
static Color mown(float x, float y) {
    Lie lie = course_material(x, y);
    float stripe = lie == FAIRWAY ? sinf(0.2f * (y + 0.4f * x)) : lie == PUTTING_GREEN ? sinf(0.4f * x) : 0;
    return ColorBrightness(COLOURS[lie], -0.03f * Clamp(6 * stripe + 1, 0, 2));
}

// The ground from above, with its light and shadows.
static Texture paint_ground(const Tree *trees, Camera3D camera) {
    enum { PIXELS = 2048 };
    const float step = (float)MAP_SIDE / PIXELS;
    Image image = GenImageColor(PIXELS, PIXELS, BLACK);
    Vector3 last_row[PIXELS + 1];
    for (int j = -1; j < PIXELS; j++) {
        for (int i = -1; i < PIXELS; i++) {
            float x = MAP_LEFT + (i + 0.5f) * step, y = MAP_NEAR + MAP_SIDE - (j + 0.5f) * step;
            Vector3 at = on_ground(x, y);
            if (i >= 0 && j >= 0) {
                Vector3 along = Vector3Subtract(at, last_row[i + 1]), across = Vector3Subtract(at, last_row[i]);
                Vector3 normal = Vector3Normalize(Vector3CrossProduct(along, across));
                Color colour = lit(mown(x, y), normal, sunshine(trees, at));
                ((Color *)image.data)[j * PIXELS + i] = hazy(colour, at, camera);
            }
            last_row[i + 1] = at;
        }
    }
    Texture texture = LoadTextureFromImage(image);
    SetTextureFilter(texture, TEXTURE_FILTER_BILINEAR);
    SetTextureWrap(texture, TEXTURE_WRAP_CLAMP);
    UnloadImage(image);
    return texture;
}

Scene scene_load(const Round *round) {
    Camera3D camera = {.position = to_raylib((GolfVec3){178, 566, 88}),
                       .target = to_raylib((GolfVec3){0, 350, 22}),
                       .up = {0, 1, 0},
                       .fovy = 35};
    // raylib's indices have 16 bits, which limits the mesh to 256² vertices.
    Mesh mesh = GenMeshPlane(1, 1, 250, 250);
    Vector3 *vertices = (Vector3 *)mesh.vertices;
    for (Vector3 *v = vertices; v < vertices + mesh.vertexCount; v++) {
        *v = on_ground(MAP_LEFT + (0.5f + v->x) * MAP_SIDE, MAP_NEAR + (0.5f - v->z) * MAP_SIDE);
    }
    UpdateMeshBuffer(mesh, 0, vertices, mesh.vertexCount * sizeof *vertices, 0);
    Model ground = LoadModelFromMesh(mesh);
    SetMaterialTexture(ground.materials, MATERIAL_MAP_DIFFUSE, paint_ground(round->trees, camera));
    return (Scene){camera, ground, GenMeshSphere(1, 9, 12)};
}

void scene_unload(Scene *scene) {
    UnloadTexture(scene->ground.materials->maps[MATERIAL_MAP_DIFFUSE].texture);
    UnloadModel(scene->ground);
    UnloadMesh(scene->sphere);
}

static void draw_tree(const Scene *scene, const Tree *tree) {
    Color bark = hazy(COLOURS[WOOD], tree->foot, scene->camera);
    DrawCylinderEx(tree->foot, tree->clumps[0].centre, tree->trunk_radius, tree->trunk_radius, 10, bark);
    const Vector3 *vertices = (const Vector3 *)scene->sphere.vertices;
    for (const Sphere *clump = tree->clumps; clump < tree->clumps + CLUMP_COUNT; clump++) {
        for (const Vector3 *v = vertices; v < vertices + scene->sphere.vertexCount; v += 3) {
            Vector3 normal = Vector3Normalize(Vector3Add(Vector3Add(v[0], v[1]), v[2])), corners[3];
            for (int k = 0; k < 3; k++) corners[k] = Vector3Add(clump->centre, Vector3Scale(v[k], clump->radius));
            Color colour = hazy(lit(COLOURS[LEAVES], normal, 1), tree->foot, scene->camera);
            DrawTriangle3D(corners[0], corners[1], corners[2], colour);
        }
    }
}

// A line of the same width on screen at any distance, lifted clear of the ground.
static void draw_line(Camera3D camera, Vector3 from, Vector3 to, float width, Color colour) {
    float radius = 0.0005f * width * Vector3Distance(from, camera.position);
    Vector3 lift = {0, radius, 0};
    DrawCylinderEx(Vector3Add(from, lift), Vector3Add(to, lift), radius, radius, 5, colour);
}

// The flag, the cup and the ball are larger than life, to be seen from here.
void scene_draw(const Scene *scene, const Round *round) {
    ClearBackground(HAZE);
    DrawRectangleGradientV(0, 0, GetScreenWidth(), GetScreenHeight() * 0.3f, SKY, HAZE);
    BeginMode3D(scene->camera);
    DrawModel(scene->ground, Vector3Zero(), 1, WHITE);
    for (int i = 0; i < TREE_COUNT; i++) draw_tree(scene, &round->trees[i]);

    Vector3 cup = on_ground(CUP.x, CUP.y), top = Vector3Add(cup, (Vector3){0, 5, 0});
    DrawCylinder(cup, 0.4f, 0.4f, 0.03f, 16, (Color){30, 44, 30, 255});
    draw_line(scene->camera, cup, top, 2, RAYWHITE);
    DrawTriangle3D(top, Vector3Add(top, (Vector3){0, -1.4f, 0}), Vector3Add(top, (Vector3){-1.6f, -0.8f, -1.5f}), RED);

    for (int s = 0; s < round->stroke_count; s++) {
        const Stroke *stroke = &round->strokes[s];
        for (int i = 1; i < stroke->point_count; i++) {
            GolfVec3 from = stroke->path[i - 1].position, to = stroke->path[i].position;
            Color shadow = ColorBrightness(COLOURS[course_material(to.x, to.y)], -0.3f);
            draw_line(scene->camera, on_ground(from.x, from.y), on_ground(to.x, to.y), 1.5f, shadow);
            draw_line(scene->camera, to_raylib(from), to_raylib(to), 3, stroke_colour(s));
        }
    }
    if (!round->holed) DrawSphere(Vector3Add(to_raylib(round->ball), (Vector3){0, 0.35f, 0}), 0.35f, WHITE);
    EndMode3D();
}
