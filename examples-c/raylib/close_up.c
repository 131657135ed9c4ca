// A slice through the ground along the stroke's line, with the ball drawn at several recent moments.
#include "draw.h"

static const Rectangle BOX = {WIDTH - 438, 18, 420, 150};
static const float PIXELS_PER_FOOT = 230, BALL_RADIUS = 0.07f;
static const Color AIR = {214, 230, 234, 255}, SOIL = {104, 76, 54, 255}, TURF = {122, 178, 78, 255};
static const Color SHADE = {44, 38, 34, 255};

typedef struct {
    // The point of the world that is drawn at `pixel`.
    GolfVec3 focus;
    Vector2 pixel;
    // The way that is to the right on screen, in the library's x and y.
    Vector2 heading;
} View;

static Vector2 project(View view, GolfVec3 point) {
    float along = (point.x - view.focus.x) * view.heading.x + (point.y - view.focus.y) * view.heading.y;
    return Vector2Add(view.pixel, Vector2Scale((Vector2){along, view.focus.z - point.z}, PIXELS_PER_FOOT));
}

// Follows the ball, until the cup is in sight.
static View view_of(const Stroke *stroke) {
    GolfVec3 start = stroke->path[0].position, ball = stroke->path[stroke->point_count - 1].position;
    View view = {ball, {BOX.x + BOX.width - 70, BOX.y + 60}, Vector2Normalize((Vector2){CUP.x - start.x, CUP.y - start.y})};
    GolfVec3 cup = {CUP.x, CUP.y, course_height(CUP.x, CUP.y)};
    if (hypotf(ball.x - cup.x, ball.y - cup.y) < 1.4f) view.focus = cup;
    return view;
}

static void draw_column(float x, float top, float height, Color colour) {
    DrawRectangleRec(GetCollisionRec((Rectangle){x, top, 1, height}, BOX), colour);
}

static void draw_ground(View view) {
    for (float column = BOX.x; column < BOX.x + BOX.width; column++) {
        float along = (column - view.pixel.x) / PIXELS_PER_FOOT;
        float x = view.focus.x + along * view.heading.x, y = view.focus.y + along * view.heading.y;
        float top = project(view, (GolfVec3){x, y, course_height(x, y)}).y, from_cup = hypotf(x - CUP.x, y - CUP.y);
        float depth = CUP_DEPTH * PIXELS_PER_FOOT;
        draw_column(column, top, BOX.height, SOIL);
        draw_column(column, top, from_cup < CUP_RADIUS ? depth : 8, from_cup < CUP_RADIUS ? SHADE : TURF);
        if (from_cup < STICK_RADIUS) draw_column(column, top + depth - BOX.height, BOX.height, GOLD);
    }
}

// A ball with a red cap and a blue one, a pixel at a time: each is turned back to find its place on the cover.
static void draw_ball(View view, Pose pose, float opacity) {
    Vector3 right = Vector3Normalize(to_raylib((GolfVec3){view.heading.x, view.heading.y, 0})), up = {0, 1, 0};
    Vector3 near = Vector3CrossProduct(right, up);
    Quaternion back = QuaternionInvert(rotation_to_raylib(pose.orientation));
    float radius = BALL_RADIUS * PIXELS_PER_FOOT;
    Vector2 centre = Vector2Subtract(project(view, pose.position), (Vector2){0, radius});
    for (float u = -1; u < 1; u += 0.5f / radius) {
        for (float v = -1; v < 1; v += 0.5f / radius) {
            Vector2 pixel = {centre.x + u * radius, centre.y - v * radius};
            if (u * u + v * v >= 1 || !CheckCollisionPointRec(pixel, BOX)) continue;
            float w = sqrtf(1 - u * u - v * v);
            Vector3 normal = Vector3Add(Vector3Add(Vector3Scale(right, u), Vector3Scale(up, v)), Vector3Scale(near, w));
            float latitude = Vector3RotateByQuaternion(normal, back).y;
            Color cover = latitude > 0.4f ? RED : latitude < -0.4f ? BLUE : WHITE;
            DrawRectangleV(pixel, (Vector2){0.5f, 0.5f}, Fade(ColorBrightness(cover, 0.4f * (w - 1)), opacity));
        }
    }
}

void close_up_draw(const Stroke *stroke) {
    View view = view_of(stroke);
    DrawRectangleRec(BOX, AIR);
    draw_ground(view);

    // The latest pose, and earlier ones that are a ball's width apart.
    const Pose *latest = &stroke->path[stroke->point_count - 1];
    Vector2 drawn = project(view, latest->position);
    for (int i = stroke->point_count - 2; i >= 0; i--) {
        Vector2 at = project(view, stroke->path[i].position);
        if (!CheckCollisionPointRec(at, BOX)) break;
        if (Vector2Distance(at, drawn) < 1.7f * BALL_RADIUS * PIXELS_PER_FOOT) continue;
        draw_ball(view, stroke->path[i], 0.75f);
        drawn = at;
    }
    draw_ball(view, *latest, 1);
    DrawRectangleLinesEx(BOX, 2, SHADE);
}
