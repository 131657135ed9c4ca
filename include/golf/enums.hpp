// The constants of golf.h, which says what each means.
#pragma once

#include <cstdint>

#include "../golf.h"

namespace golf {

enum class Physics : uint32_t {
    Libgolf46 = GOLF_PHYSICS_LIBGOLF_4_6,
    Libgolf47 = GOLF_PHYSICS_LIBGOLF_4_7,
    Realistic = GOLF_PHYSICS_REALISTIC,
};

enum class BounceLaw : uint32_t { Libgolf = GOLF_BOUNCE_LIBGOLF, Simple = GOLF_BOUNCE_SIMPLE, Turf = GOLF_BOUNCE_TURF };

enum class AeroLaw : uint32_t {
    Libgolf = GOLF_AERO_LIBGOLF,
    Fitted = GOLF_AERO_FITTED,
    Vacuum = GOLF_AERO_NONE,
    Tour = GOLF_AERO_TOUR,
};

enum class SurfaceKind : uint32_t {
    Fairway = GOLF_SURFACE_FAIRWAY,
    FirmFairway = GOLF_SURFACE_FIRM_FAIRWAY,
    Green = GOLF_SURFACE_GREEN,
    Rough = GOLF_SURFACE_ROUGH,
    Sand = GOLF_SURFACE_SAND,
    Path = GOLF_SURFACE_PATH,
    FirmGreen = GOLF_SURFACE_FIRM_GREEN,
    Tee = GOLF_SURFACE_TEE,
    Mat = GOLF_SURFACE_MAT,
    Fringe = GOLF_SURFACE_FRINGE,
    FirstCut = GOLF_SURFACE_FIRST_CUT,
    DeepRough = GOLF_SURFACE_DEEP_ROUGH,
    PineStraw = GOLF_SURFACE_PINE_STRAW,
    Wood = GOLF_SURFACE_WOOD,
    Carpet = GOLF_SURFACE_CARPET,
};

enum class ClubKind : uint32_t {
    Driver = GOLF_CLUB_DRIVER,
    Wood3 = GOLF_CLUB_3_WOOD,
    Wood5 = GOLF_CLUB_5_WOOD,
    Hybrid = GOLF_CLUB_HYBRID,
    Iron3 = GOLF_CLUB_3_IRON,
    Iron4 = GOLF_CLUB_4_IRON,
    Iron5 = GOLF_CLUB_5_IRON,
    Iron6 = GOLF_CLUB_6_IRON,
    Iron7 = GOLF_CLUB_7_IRON,
    Iron8 = GOLF_CLUB_8_IRON,
    Iron9 = GOLF_CLUB_9_IRON,
    PitchingWedge = GOLF_CLUB_PITCHING_WEDGE,
    GapWedge = GOLF_CLUB_GAP_WEDGE,
    SandWedge = GOLF_CLUB_SAND_WEDGE,
    LobWedge = GOLF_CLUB_LOB_WEDGE,
    Putter = GOLF_CLUB_PUTTER,
};

enum class Interpolation : uint32_t {
    Smooth = GOLF_MAP_SMOOTH,
    Triangles = GOLF_MAP_TRIANGLES,
    TrianglesFlipped = GOLF_MAP_TRIANGLES_FLIPPED,
};

enum class MaterialFlag : uint32_t { Plain = 0, Hazard = GOLF_MATERIAL_HAZARD };

enum class Role : uint32_t {
    Ground = GOLF_ROLE_GROUND,
    Obstacle = GOLF_ROLE_OBSTACLE,
    Foliage = GOLF_ROLE_FOLIAGE,
    Trigger = GOLF_ROLE_TRIGGER,
};

enum class Goal : uint32_t { Land = GOLF_AIM_LAND, Rest = GOLF_AIM_REST, Hole = GOLF_AIM_HOLE };

enum class End : uint32_t {
    Moving = GOLF_END_NONE,
    Rest = GOLF_END_REST,
    TimeLimit = GOLF_END_TIME_LIMIT,
    Holed = GOLF_END_HOLED,
    Hazard = GOLF_END_HAZARD,
    OffMap = GOLF_END_OFF_MAP,
    Stuck = GOLF_END_STUCK,
};

enum class EventKind : uint32_t {
    Apex = GOLF_EVENT_APEX,
    Bounce = GOLF_EVENT_BOUNCE,
    Roll = GOLF_EVENT_ROLL,
    Takeoff = GOLF_EVENT_TAKEOFF,
    Material = GOLF_EVENT_MATERIAL,
    Obstacle = GOLF_EVENT_OBSTACLE,
    LipOut = GOLF_EVENT_LIP_OUT,
    End = GOLF_EVENT_END,
    Enter = GOLF_EVENT_ENTER,
    Leave = GOLF_EVENT_LEAVE,
    Twig = GOLF_EVENT_TWIG,
    Teleport = GOLF_EVENT_TELEPORT,
    Ball = GOLF_EVENT_BALL,
};

enum class ErrorCode : GolfStatus {
    Ok = GOLF_OK,
    // The world, shot, play or shape is empty: it was moved from, or was never made.
    Null = GOLF_ERROR_NULL,
    Invalid = GOLF_ERROR_INVALID,
    Callback = GOLF_ERROR_CALLBACK,
    Busy = GOLF_ERROR_BUSY,
    Unsupported = GOLF_ERROR_UNSUPPORTED,
    Internal = GOLF_ERROR_INTERNAL,
};

namespace impl {

template <class Enum> constexpr uint32_t number(Enum value) noexcept { return static_cast<uint32_t>(value); }

}  // namespace impl
}  // namespace golf
