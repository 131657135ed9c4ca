// Checks that print each failure and carry on. A host's main ends with `return finish();`.
#pragma once

#include <libgolf.hpp>

#include <cstdio>
#include <cstring>
#include <string>

inline int checks = 0, failures = 0;

inline bool report(bool passed, const char *what, int line) {
    ++checks;
    if (!passed) {
        ++failures;
        std::printf("line %d: %s\n", line, what);
    }
    return passed;
}

inline void reportNear(double got, double expected, double tolerance, const char *what, int line) {
    if (!report(std::abs(got - expected) <= tolerance, what, line)) {
        std::printf("    is %.9g; expected %.9g within %.3g\n", got, expected, tolerance);
    }
}

inline void reportNear(const Vector3D &got, const Vector3D &expected, double tolerance, const char *what, int line) {
    for (size_t axis = 0; axis < 3; ++axis) reportNear(got[axis], expected[axis], tolerance, what, line);
}

inline int finish() {
    std::printf("%d checks, %d failed\n", checks, failures);
    return failures != 0 || checks == 0;
}

#define CHECK(...) report(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)
#define NEAR(got, ...) reportNear(got, __VA_ARGS__, #got, __LINE__)

#ifdef __cpp_exceptions
// Checks that the statement throws an Exception whose message contains `text`.
#define THROWS(Exception, text, ...)                             \
    do {                                                         \
        bool matched = false;                                    \
        try {                                                    \
            __VA_ARGS__;                                         \
        } catch (const Exception &error) {                       \
            matched = std::strstr(error.what(), text) != NULL;   \
            if (!matched) std::printf("got %s\n", error.what()); \
        }                                                        \
        report(matched, #__VA_ARGS__, __LINE__);                 \
    } while (false)
#endif

inline bool same(const BallState &a, const BallState &b) {
    return a.position == b.position && a.velocity == b.velocity && a.acceleration == b.acceleration &&
           a.currentTime == b.currentTime && a.spinVector == b.spinVector;
}

inline std::string phaseOf(const FlightSimulator &simulator) { return simulator.getCurrentPhaseName(); }

inline BallState played(FlightSimulator simulator, float dt = 0.01f) {
    simulator.run(dt);
    return simulator.getState();
}
