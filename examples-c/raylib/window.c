// Plays the hole in a window. Space plays it again.
#include "draw.h"

int main(void) {
    SetTraceLogLevel(LOG_WARNING);
    SetConfigFlags(FLAG_MSAA_4X_HINT);
    InitWindow(WIDTH, HEIGHT, "golf-physics: a par 3 (Space plays it again)");
    if (!IsWindowReady()) return EXIT_FAILURE;
    SetTargetFPS(60);

    static Round round;
    round_begin(&round);
    Scene scene = scene_load(&round);
    while (!WindowShouldClose()) {
        if (IsKeyPressed(KEY_SPACE)) {
            round_free(&round);
            round_begin(&round);
        }
        round_update(&round, GetFrameTime());
        BeginDrawing();
        scene_draw(&scene, &round);
        overlay_draw(scene.camera, &round);
        EndDrawing();
    }
    scene_unload(&scene);
    round_free(&round);
    CloseWindow();
    return EXIT_SUCCESS;
}
