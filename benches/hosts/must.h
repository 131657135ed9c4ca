#pragma once
#include <golf.h>

#include <cstdio>
#include <cstdlib>

// Exits with the library's message unless the call succeeded.
inline void must(GolfStatus status) {
    if (status == GOLF_OK) return;
    fprintf(stderr, "%s\n", golf_last_error());
    exit(1);
}
