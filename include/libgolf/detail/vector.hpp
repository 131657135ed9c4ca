#pragma once

#include <array>
#include <cmath>

#include "constants.hpp"
#include "fail.hpp"

using Vector3D = std::array<float, 3>;

constexpr Vector3D operator+(const Vector3D &a, const Vector3D &b) noexcept {
    return {a[0] + b[0], a[1] + b[1], a[2] + b[2]};
}
constexpr Vector3D operator-(const Vector3D &a, const Vector3D &b) noexcept {
    return {a[0] - b[0], a[1] - b[1], a[2] - b[2]};
}
constexpr Vector3D operator-(const Vector3D &v) noexcept { return {-v[0], -v[1], -v[2]}; }
constexpr Vector3D operator*(const Vector3D &v, float k) noexcept { return {v[0] * k, v[1] * k, v[2] * k}; }
constexpr Vector3D operator*(float k, const Vector3D &v) noexcept { return v * k; }
constexpr Vector3D &operator+=(Vector3D &a, const Vector3D &b) noexcept { return a = a + b; }
constexpr Vector3D &operator-=(Vector3D &a, const Vector3D &b) noexcept { return a = a - b; }
constexpr Vector3D &operator*=(Vector3D &v, float k) noexcept { return v = v * k; }

namespace math_utils {

constexpr float convertFahrenheitToCelsius(float fahrenheit) noexcept {
    return (fahrenheit - physics_constants::FAHRENHEIT_OFFSET) * physics_constants::FAHRENHEIT_TO_CELSIUS_SCALE;
}
constexpr float convertCelsiusToKelvin(float celsius) noexcept { return celsius + physics_constants::KELVIN_OFFSET; }
constexpr float convertFahrenheitToKelvin(float fahrenheit) noexcept {
    return convertCelsiusToKelvin(convertFahrenheitToCelsius(fahrenheit));
}
constexpr float convertFeetToMeters(float feet) noexcept { return feet * physics_constants::FEET_TO_METERS; }
constexpr float convertMetersToFeet(float meters) noexcept { return meters * physics_constants::METERS_TO_FEET; }

constexpr float dot(const Vector3D &a, const Vector3D &b) noexcept { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

constexpr Vector3D cross(const Vector3D &a, const Vector3D &b) noexcept {
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

inline float magnitude(const Vector3D &v) noexcept { return std::sqrt(dot(v, v)); }

// Horizontal, from the origin to a position in feet.
inline float getDistanceInYards(const Vector3D &position) noexcept {
    return magnitude({position[0], position[1], 0.0f}) / physics_constants::YARDS_TO_FEET;
}

// Throws std::invalid_argument if v is shorter than 0.01.
inline Vector3D normalize(const Vector3D &v) {
    const float length = magnitude(v);
    if (length < physics_constants::MIN_LENGTH) {
        golf::detail::throwOrAbort<std::invalid_argument>("normalize: v is shorter than 0.01");
    }
    return {v[0] / length, v[1] / length, v[2] / length};
}

// Throws std::invalid_argument if onto is shorter than 0.01.
inline Vector3D project(const Vector3D &v, const Vector3D &onto) {
    if (magnitude(onto) < physics_constants::MIN_LENGTH) {
        golf::detail::throwOrAbort<std::invalid_argument>("project: onto is shorter than 0.01");
    }
    return onto * (dot(v, onto) / dot(onto, onto));
}

}  // namespace math_utils
