// The game that the manual's snippets are written for. It prints what they have done.
#pragma once

#include <cstdio>

#include "engines.hpp"

inline double frameSeconds() { return 1 / 60.0; }
inline void drawBall(Vector3, Quaternion) {}
inline void log(bool isBadInput, const char *message) { std::printf("log %d: %s\n", isBadInput, message); }

inline void drawTracer(Vector3 at) {
    if (std::hypot(at.x - 3, at.z + 135) < 0.2f) std::puts("the advice lands at the flag");
}

inline void playSound(uint32_t ball, golf::EventKind kind, Vector3) {
    if (kind == golf::EventKind::End) std::printf("ball %u ends\n", ball);
}
