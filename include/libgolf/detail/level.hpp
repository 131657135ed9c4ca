// Which libgolf this build stands in for. The library's own version is golf_version().
#pragma once

#include "../../golf.h"

#define GOLF_VERSION_MAJOR 4
#ifdef GOLF_LIBGOLF_4_7
#define GOLF_VERSION_MINOR 7
#define GOLF_VERSION_PATCH 0
#define GOLF_VERSION_STRING "4.7.0"
#else
#define GOLF_VERSION_MINOR 6
#define GOLF_VERSION_PATCH 1
#define GOLF_VERSION_STRING "4.6.1"
#endif

namespace golf {

struct Version {
    static constexpr int MAJOR = GOLF_VERSION_MAJOR;
    static constexpr int MINOR = GOLF_VERSION_MINOR;
    static constexpr int PATCH = GOLF_VERSION_PATCH;
    static constexpr const char *STRING = GOLF_VERSION_STRING;
};

namespace detail {

inline constexpr bool IS_4_7 = Version::MINOR == 7;
inline constexpr uint32_t PHYSICS = IS_4_7 ? GOLF_PHYSICS_LIBGOLF_4_7 : GOLF_PHYSICS_LIBGOLF_4_6;

}  // namespace detail
}  // namespace golf
