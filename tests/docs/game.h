// What the docs' snippets take for granted: headers, objects made earlier on the page, and a game around them.
#include <golf.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static GolfWorld *world;
static GolfShot *shot;
static GolfPlay *play;
static GolfLaunchData launch;
static const GolfMeasuredShot *shots;
static size_t count;
static const float *heights;
static const uint8_t *materials;

static double frame_seconds(void) { return 1.0 / 60; }
static int game_is_running(void) { return 0; }
static double game_seconds(void) { return 0; }
static void play_sound(const GolfEvent *event) {}
static void draw_ball(GolfVec3 position) {}
