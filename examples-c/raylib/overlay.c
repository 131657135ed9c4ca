#include "draw.h"

enum { TEXT_SIZE = 20 };
static const Color PANEL = {18, 34, 38, 205};

static float scale(void) { return (float)GetScreenHeight() / HEIGHT; }

// `rise` is in pixels above the point.
static void draw_label(Camera3D camera, GolfVec3 point, int rise, const char *text, Color colour) {
    Vector2 at = Vector2Scale(GetWorldToScreen(to_raylib(point), camera), 1 / scale());
    int width = MeasureText(text, TEXT_SIZE), x = at.x - width / 2, y = at.y - rise - TEXT_SIZE / 2;
    DrawLineEx(at, (Vector2){at.x, y + (rise > 0 ? TEXT_SIZE + 3 : -3)}, 1.5f, PANEL);
    DrawCircleV(at, 4.5f, PANEL);
    DrawCircleV(at, 3, colour);
    DrawRectangleRounded((Rectangle){x - 8, y - 3, width + 16, TEXT_SIZE + 6}, 0.4f, 6, PANEL);
    DrawText(text, x, y, TEXT_SIZE, colour);
}

// Only the first event of each kind gets a label.
static void draw_events(Camera3D camera, const Stroke *stroke, Color colour) {
    uint32_t seen = 0;
    for (const GolfEvent *event = stroke->events; event < stroke->events + stroke->event_count; event++) {
        if (seen & 1u << event->kind) continue;
        seen |= 1u << event->kind;
        GolfVec3 at = event->position, v = event->velocityBefore;
        float mph = Vector3Length((Vector3){v.x, v.y, v.z}) * 3600 / 5280;
        if (event->kind == GOLF_EVENT_APEX) {
            draw_label(camera, at, 30, TextFormat("apex %.0f ft", at.z - stroke->path[0].position.z), colour);
        } else if (event->kind == GOLF_EVENT_TWIG) {
            draw_label(camera, at, 96, TextFormat("twig at %.0f mph", mph), colour);
        } else if (event->kind == GOLF_EVENT_BOUNCE && stroke->summary.carryYd > 0) {
            draw_label(camera, at, -40, TextFormat("carry %.0f yd", stroke->summary.carryYd), colour);
        } else if (event->kind == GOLF_EVENT_LIP_OUT) {
            draw_label(camera, at, -70, "lip-out", colour);
        } else if (event->kind == GOLF_EVENT_END && stroke->summary.end == GOLF_END_HOLED) {
            draw_label(camera, at, -40, "holed", colour);
        }
    }
}

static void draw_card(const Round *round) {
    int height = 52 + 28 * round->stroke_count, x = 34, y = HEIGHT - height - 4;
    DrawRectangleRounded((Rectangle){x - 16, y - 14, 440, height}, 20.0f / height, 6, PANEL);
    float left = hypotf(CUP.x - round->ball.x, CUP.y - round->ball.y) / 3;
    const char *status = round->holed ? TextFormat("holed in %d", round->stroke_count + round->penalties)
                                      : TextFormat("%.0f yd to go", left);
    DrawText(TextFormat("Par 3, %.0f yd: %s", Vector2Length(CUP) / 3, status), x, y, TEXT_SIZE, RAYWHITE);
    for (int s = 0; s < round->stroke_count; s++) {
        DrawText(TextFormat("%d", s + 1), x, y + 32 + 28 * s, TEXT_SIZE, stroke_colour(s));
        DrawText(stroke_describe(&round->strokes[s]), x + 26, y + 32 + 28 * s, TEXT_SIZE, stroke_colour(s));
    }
}

void overlay_draw(Camera3D camera, const Round *round) {
    BeginMode2D((Camera2D){.zoom = scale()});
    for (int s = 0; s < round->stroke_count; s++) draw_events(camera, &round->strokes[s], stroke_colour(s));
    draw_card(round);
    if (round->stroke_count > 0) close_up_draw(&round->strokes[round->stroke_count - 1]);
    EndMode2D();
}
