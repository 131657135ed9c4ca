// The macros that engines and platforms define. They come after the standard headers, which have their own ways to
// survive them.
#pragma once

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <cstring>
#include <exception>
#include <functional>
#include <limits>
#include <memory>
#include <stdexcept>
#include <string>
#include <typeinfo>
#include <utility>
#include <vector>

// Unreal, Apple's AssertMacros.h, and test frameworks.
#define check(...) @
#define checkf(...) @
#define verify(...) @
#define ensure(...) @
#define require(...) @
#define fail(...) @
#define TEXT(...) @
#define I @
#define checkSlow(...) @
#define ensureAlways(...) @
#define FORCEINLINE @
#define LIKELY(...) @
#define UNLIKELY(...) @
#define HALF_PI @
#define TWO_PI @
#define DELTA @
#define EPSILON @
// windows.h.
#define min(...) @
#define max(...) @
#define near @
#define far @
#define small @
#define interface @
#define IN @
#define OUT @
#define ERROR @
#define DELETE @
#define INFINITE @
#define ABSOLUTE @
#define RELATIVE @
#define OPTIONAL @
// Qt and X11.
#define signals @
#define slots @
#define emit @
#define foreach @
#define None @
#define Status @
#define Success @
#define Always @
#define Convex @
#define Above @
#define Below @
#define Bool @
