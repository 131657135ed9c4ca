// libgolf's named constants, for hosts to read. The laws are in the library, and don't use these.
#pragma once

namespace physics_constants {

inline constexpr float PI = 3.14159265358979f;
inline constexpr float HALF = 0.5f;
inline constexpr float DEG_TO_RAD = PI / 180.0f;
inline constexpr float RPM_TO_RAD_PER_S = PI / 30.0f;
inline constexpr float METERS_TO_FEET = 3.28084f;
inline constexpr float FEET_TO_METERS = 0.3048f;
inline constexpr float YARDS_TO_FEET = 3.0f;
inline constexpr float INCHES_PER_FOOT = 12.0f;
inline constexpr float INCHES_PER_METER = 39.37008f;
inline constexpr float MPH_TO_FT_PER_S = 5280.0f / 3600.0f;
inline constexpr float INHG_TO_MMHG = 25.4f;
inline constexpr float KG_PER_M3_TO_LB_PER_FT3 = 0.06261f;
inline constexpr float KELVIN_OFFSET = 273.15f;
inline constexpr float FAHRENHEIT_OFFSET = 32.0f;
inline constexpr float FAHRENHEIT_TO_CELSIUS_SCALE = 5.0f / 9.0f;

inline constexpr float GRAVITY_FT_PER_S2 = 32.174f;
inline constexpr float STD_BALL_MASS_OZ = 1.62f;
inline constexpr float STD_BALL_CIRCUMFERENCE_IN = 5.277f;
inline constexpr float STD_BALL_RADIUS_FT = STD_BALL_CIRCUMFERENCE_IN / (2.0f * PI) / INCHES_PER_FOOT;

// c0 is DRAG_FORCE_CONST times the air's density in lb/ft³, for a ball of the reference mass and circumference.
inline constexpr float DRAG_FORCE_CONST = 0.07182f;
inline constexpr float REF_BALL_MASS_OZ = 5.125f;
inline constexpr float REF_BALL_CIRC_IN = 9.125f;

inline constexpr float STD_AIR_DENSITY_KG_PER_M3 = 1.2929f;
inline constexpr float STD_PRESSURE_MMHG = 760.0f;
inline constexpr float BETA_PRESSURE_DECAY = 0.0001217f;  // per metre of elevation
inline constexpr float WATER_VAPOR_COEFF = 0.3783f;
inline constexpr float SVP_COEFF_A = 4.5841f;  // mmHg
inline constexpr float SVP_COEFF_B = 18.687f;
inline constexpr float SVP_COEFF_C = 234.5f;                    // °C
inline constexpr float SVP_COEFF_D = 257.14f;                   // °C
inline constexpr float SUTHERLAND_CONSTANT = 120.0f;            // K
inline constexpr float SUTHERLAND_VISCOSITY_COEFF = 1.512e-6f;  // Pa·s/√K
inline constexpr float RE100_VELOCITY_M_PER_S = 44.7f;

inline constexpr float SIMULATION_TIME_STEP = 0.01f;     // s
inline constexpr float MAX_SIMULATION_TIME = 120.0f;     // s
inline constexpr float MIN_SPEED = 0.01f;                // ft/s
inline constexpr float MIN_SPIN = 0.01f;                 // rad/s
inline constexpr float MIN_LENGTH = 0.01f;               // of a vector that has a direction
inline constexpr float MIN_BOUNCE_VELOCITY = 1.0f;       // ft/s
inline constexpr float GROUND_CONTACT_THRESHOLD = 0.1f;  // ft
inline constexpr float FLAT_SURFACE_THRESHOLD = 0.999f;  // the z of a normal

}  // namespace physics_constants
