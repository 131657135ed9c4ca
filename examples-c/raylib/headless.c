// Plays the hole with no display and saves its last frame. Fails unless the ball hits a tree and drops.
#include "draw.h"

static bool save_picture(const Round *round, const char *path) {
    // Drawn at twice the size and shrunk, for smooth edges.
    InitWindow(2 * WIDTH, 2 * HEIGHT, "");
    Scene scene = scene_load(round);
    BeginDrawing();
    scene_draw(&scene, round);
    overlay_draw(scene.camera, round);
    EndDrawing();

    // The software renderer's pixels come upside down, with red and blue swapped.
    Image image = LoadImageFromScreen();
    ImageFlipVertical(&image);
    Color *pixels = image.data;
    for (Color *p = pixels; p < pixels + image.width * image.height; p++) *p = (Color){p->b, p->g, p->r, 255};
    ImageResize(&image, WIDTH, HEIGHT);
    bool saved = ExportImage(image, path);

    UnloadImage(image);
    scene_unload(&scene);
    CloseWindow();
    return saved;
}

static bool expect(bool holds, const char *complaint) {
    if (!holds) fprintf(stderr, "%s\n", complaint);
    return holds;
}

int main(int argc, char **argv) {
    if (!expect(argc == 2, "usage: par3 PICTURE.png")) return EXIT_FAILURE;
    SetTraceLogLevel(LOG_WARNING);

    static Round round;
    round_begin(&round);
    while (!round_is_over(&round)) round_update(&round, 1.0 / 60);

    bool passed = expect(save_picture(&round, argv[1]), "The picture was not saved.");
    passed &= expect(round.tree_hits > 0, "The ball hit no tree.");
    passed &= expect(round.holed, "The ball was not holed.");
    passed &= expect(round.ball.z < course_height(CUP.x, CUP.y) - 0.9f * CUP_DEPTH, "The ball did not drop.");
    round_free(&round);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
