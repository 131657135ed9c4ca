// libgolf's C++ interface, over golf.h. Every other header in this folder forwards here.
//
// Feet, seconds and radians unless a name says otherwise; x right, y downrange, z up.
// Define GOLF_LIBGOLF_4_7 for a whole build to get libgolf 4.7.0's behaviour in place of 4.6.1's.
#pragma once

// Hosts count on libgolf's headers to bring these in.
#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <stdexcept>
#include <utility>
#include <vector>

#include "../golf.h"
#include "detail/built_in.hpp"
#include "detail/constants.hpp"
#include "detail/context.hpp"
#include "detail/data.hpp"
#include "detail/level.hpp"
#include "detail/models.hpp"
#include "detail/phases.hpp"
#include "detail/simulator.hpp"
#include "detail/vector.hpp"
