// The caddie plays the hole, a frame at a time. Nothing here draws.
#ifndef ROUND_H
#define ROUND_H

#include "course.h"
#include "trees.h"

enum { MOST_STROKES = 8, MOST_POINTS = 2048, MOST_EVENTS = 64 };

// The ball at one moment.
typedef struct {
    GolfVec3 position;
    GolfQuat orientation;
} Pose;

// A record for drawing. Points and events beyond its room are left out.
typedef struct {
    const char *club;
    GolfLaunchData launch;
    GolfSummary summary;
    Pose path[MOST_POINTS];
    GolfEvent events[MOST_EVENTS];
    int point_count, event_count;
} Stroke;

typedef struct {
    GolfWorld *world;
    Tree trees[TREE_COUNT];
    GolfLaunchData tee_shot;
    // Null between strokes.
    GolfShot *shot;
    // Seconds until the next stroke.
    double wait;
    GolfVec3 ball;
    Lie lie;
    Stroke strokes[MOST_STROKES];
    int stroke_count, penalties, tree_hits;
    bool holed;
} Round;

void round_begin(Round *round);
void round_update(Round *round, double seconds);
bool round_is_over(const Round *round);
void round_free(Round *round);

// The club, the distance and the outcome so far, in one of raylib's temporary strings.
const char *stroke_describe(const Stroke *stroke);

#endif
