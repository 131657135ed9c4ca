// Vector types as engines spell them.
#pragma once

#include <array>
#include <golf.hpp>

struct Vector3 {
    float x, y, z;
};

// As glm's, whose w comes first.
struct Quaternion {
    float w = 1, x = 0, y = 0, z = 0;
};

// As Unreal's: doubles, which the default constructor does not make zero.
struct FVector {
    double X, Y, Z;
    FVector() : X(9), Y(9), Z(9) {}
    FVector(double x, double y, double z) : X(x), Y(y), Z(z) {}
};

struct FQuat {
    double X, Y, Z, W;
};

// As Eigen's.
class Quaternionf {
public:
    float &x() { return parts_[0]; }
    float &y() { return parts_[1]; }
    float &z() { return parts_[2]; }
    float &w() { return parts_[3]; }
    const float &x() const { return parts_[0]; }
    const float &y() const { return parts_[1]; }
    const float &z() const { return parts_[2]; }
    const float &w() const { return parts_[3]; }

private:
    float parts_[4];
};

using Native = golf::For<golf::Native>;
using Godot = golf::For<golf::Godot, Vector3, Quaternion>;
using Unity = golf::For<golf::Unity, std::array<float, 3>, Quaternionf>;
using Unreal = golf::For<golf::Unreal, FVector, FQuat>;
