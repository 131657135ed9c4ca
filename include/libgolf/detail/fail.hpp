#pragma once

#include <stdexcept>

#ifndef __cpp_exceptions
#include <cstdio>
#include <cstdlib>
#endif

namespace golf::detail {

// Throws. In a build without exceptions it prints the message and aborts, as an uncaught exception would.
template <class Exception>
[[noreturn]] void throwOrAbort(const char *message) {
#ifdef __cpp_exceptions
    throw Exception(message);
#else
    std::fprintf(stderr, "golf: %s\n", message);
    std::abort();
#endif
}

}  // namespace golf::detail
