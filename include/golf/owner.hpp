// Ownership of a world, a shot or a play.
#pragma once

#include <utility>

#include "error.hpp"

namespace golf::impl {

// A copy is a clone, and the last owner frees it.
template <class T, GolfStatus Clone(const T *, T **), GolfStatus Free(T *)> class Owner {
public:
    // False if it is empty: moved from, or never made.
    explicit operator bool() const noexcept { return handle_ != nullptr; }

    // For calls of golf.h. It stays this object's.
    T *handle() noexcept { return handle_; }
    const T *handle() const noexcept { return handle_; }

protected:
    Owner() = default;
    Owner(const Owner &other) {
        if (other) ok(Clone(other.handle_, &handle_));
    }
    Owner(Owner &&other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
    Owner &operator=(const Owner &other) { return *this = Owner(other); }
    Owner &operator=(Owner &&other) noexcept {
        Free(std::exchange(handle_, std::exchange(other.handle_, nullptr)));
        return *this;
    }
    ~Owner() { Free(handle_); }

    T *handle_ = nullptr;
};

}  // namespace golf::impl
