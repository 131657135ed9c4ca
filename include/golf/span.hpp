// Arrays as arguments.
#pragma once

#include <initializer_list>
#include <span>
#include <vector>

namespace golf {

// A std::span that can also be a list in braces. It is only for arguments, since such a list ends with the call.
template <class T> struct Span : std::span<const T> {
    using std::span<const T>::span;
    constexpr Span(std::span<const T> items) noexcept : std::span<const T>(items) {}
    constexpr Span(std::initializer_list<T> items) noexcept : std::span<const T>(items.begin(), items.size()) {}
};

namespace impl {

template <class Items, class Convert> auto converted(const Items &items, const Convert &convert) {
    std::vector<decltype(convert(*std::begin(items)))> all;
    all.reserve(std::size(items));
    for (const auto &item : items) all.push_back(convert(item));
    return all;
}

// For a call of golf.h that fills an array and gives the count that it needs, or 0 if it fails. `guess` may save a
// call.
template <class T, class Fill> std::vector<T> filled(size_t guess, const Fill &fill) {
    std::vector<T> all(guess);
    for (;;) {
        const size_t room = all.size();
        all.resize(fill(all.data(), room));
        if (all.size() <= room) return all;
    }
}

}  // namespace impl
}  // namespace golf
