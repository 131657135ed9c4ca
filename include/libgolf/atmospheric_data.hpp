#include "libgolf.hpp"
