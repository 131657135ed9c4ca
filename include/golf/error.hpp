// Errors throw. In a build without exceptions they go to a handler, and the call returns zeros.
#pragma once

#include <atomic>
#include <cstdio>
#include <exception>
#include <optional>
#include <utility>

#include "enums.hpp"

namespace golf {

class Error : public std::exception {
public:
    Error(ErrorCode code, const char *message) noexcept : code_(code) {
        std::snprintf(message_, sizeof message_, "%s", message);
    }

    ErrorCode code() const noexcept { return code_; }
    // One line that names the cause. Its names, axes and units are those of golf.h.
    const char *what() const noexcept override { return message_; }

private:
    ErrorCode code_;
    char message_[256];
};

#ifdef __cpp_exceptions

namespace impl {

// What a model threw on this thread. An exception must not unwind through the library, so it waits here.
inline std::exception_ptr &thrown() noexcept {
    thread_local std::exception_ptr exception;
    return exception;
}

// Runs the body of a callback.
template <class Body> GolfStatus guarded(const Body &body) noexcept {
    try {
        return body();
    } catch (...) {
        thrown() = std::current_exception();
        return GOLF_ERROR_CALLBACK;
    }
}

inline void report(ErrorCode code, const char *message) {
    const std::exception_ptr exception = std::exchange(thrown(), nullptr);
    if (exception && code == ErrorCode::Callback) std::rethrow_exception(exception);
    throw Error(code, message);
}

}  // namespace impl

#else

using ErrorHandler = void (*)(const Error &);

namespace impl {

inline std::atomic<ErrorHandler> errorHandler{
    [](const Error &error) { std::fprintf(stderr, "golf: %s\n", error.what()); }};

inline std::optional<Error> &firstError() noexcept {
    thread_local std::optional<Error> error;
    return error;
}

template <class Body> GolfStatus guarded(const Body &body) noexcept { return body(); }

inline void report(ErrorCode code, const char *message) {
    const Error error(code, message);
    if (!firstError()) firstError() = error;
    if (const ErrorHandler handler = errorHandler) handler(error);
}

}  // namespace impl

// Sets what is called for each error, on the thread that met it; null for nothing. At first, errors go to stderr.
inline void setErrorHandler(ErrorHandler handler) noexcept { impl::errorHandler = handler; }

// This thread's first error since it last asked.
inline std::optional<Error> takeError() noexcept { return std::exchange(impl::firstError(), std::nullopt); }

#endif

namespace impl {

// Reports a status that is an error. Tells whether it is GOLF_OK.
inline bool ok(GolfStatus status) {
    if (status < 0) [[unlikely]]
        report(static_cast<ErrorCode>(status), golf_last_error());
    return status == GOLF_OK;
}

// Reports an argument that the library cannot judge, such as the length of an array. Tells whether it is valid.
inline bool expect(bool isValid, const char *complaint) {
    if (!isValid) report(ErrorCode::Invalid, complaint);
    return isValid;
}

}  // namespace impl
}  // namespace golf
