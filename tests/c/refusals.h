// Checks that a call is refused by name, and writes nothing. The program gives each call its outputs from a struct `out`,
// and keeps a copy of that in `untouched`.

#ifndef REFUSALS_H
#define REFUSALS_H

#include "check.h"

#define REFUSED(call, status, text) (FAILS(call, status, text), SAME_BITS(out, untouched))
#define NULL_IS(name, call) REFUSED(call, GOLF_ERROR_NULL, name " is null")
#define INVALID(text, call) REFUSED(call, GOLF_ERROR_INVALID, text)
#define UNSUPPORTED(call) REFUSED(call, GOLF_ERROR_UNSUPPORTED, "needs the realistic physics")

// With `number` as NaN, each infinity and each of the further values, `call` is refused by name.
#define BAD(name, number, call, ...) \
    do { \
        const float usual = number, values[] = {NAN, INFINITY, -INFINITY, __VA_ARGS__}; \
        for (size_t i = 0; i < COUNT(values) && describe("%s = %g", name, values[i]); i++) \
            number = values[i], INVALID(name " is ", call); \
        number = usual; \
    } while (0)
#define BAD_VECTOR(name, vector, call, ...) \
    BAD(name ".x", (vector).x, call, __VA_ARGS__); \
    BAD(name ".y", (vector).y, call, __VA_ARGS__); \
    BAD(name ".z", (vector).z, call, __VA_ARGS__)
#define TOO_FAR -2e6f, 2e6f

#endif
