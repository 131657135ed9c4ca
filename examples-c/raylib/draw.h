// Drawing. It uses no shaders, so that raylib's software renderer can do it too.
#ifndef DRAW_H
#define DRAW_H

#include "round.h"

// The overlay is laid out for a screen of this many pixels, and scaled to the real one.
enum { WIDTH = 1280, HEIGHT = 640 };

typedef struct {
    Camera3D camera;
    Model ground;
    Mesh sphere;
} Scene;

// Needs raylib's window to be open.
Scene scene_load(const Round *round);
void scene_draw(const Scene *scene, const Round *round);
void scene_unload(Scene *scene);
Color stroke_colour(int index);

// The scorecard, the events' labels and the close-up.
void overlay_draw(Camera3D camera, const Round *round);

// The ball from the side, as it turns and as it drops into the cup. For the overlay's screen.
void close_up_draw(const Stroke *stroke);

#endif
