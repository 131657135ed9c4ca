// golf-physics: a golf ball's flight, bounce and roll. Generated from src/ffi by cbindgen; do not edit.
//
// Feet, seconds and radians unless a name says otherwise; x right, y downrange, z up. The ball's position is its
// lowest point. A struct, constant or signature here never changes: new abilities are new functions.
//
// Worlds, shots and plays refuse numbers that are not finite. The libgolf physics accept nearly every other value; a
// comment that starts "Realistic:" gives the range in GOLF_PHYSICS_REALISTIC. Any number of threads may use a const
// world at once, so long as none changes it.
//
// A call and its callbacks run in the default floating-point mode, and the caller's mode is then put back.

#ifndef GOLF_H
#define GOLF_H

#include <stddef.h>
#include <stdint.h>

// Goes up with each release that adds to this header.
#define GOLF_API_VERSION 3

// What libgolf 4.6.1 computes, quirks included.
#define GOLF_PHYSICS_LIBGOLF_4_6 0

// With the changes of libgolf 4.7.0.
#define GOLF_PHYSICS_LIBGOLF_4_7 1

// Exact impacts, real turf and launch-monitor distances.
#define GOLF_PHYSICS_REALISTIC 2

// The law that libgolf runs.
#define GOLF_BOUNCE_LIBGOLF 0

// The law that libgolf's manual describes.
#define GOLF_BOUNCE_SIMPLE 1

// An impulse with friction, on turf that gives way.
#define GOLF_BOUNCE_TURF 2

#define GOLF_AERO_LIBGOLF 0

// Smooth, and fitted to launch monitors.
#define GOLF_AERO_FITTED 1

// A vacuum.
#define GOLF_AERO_NONE 2

// The fitted law's form, with constants for a tour ball tracked by radar.
#define GOLF_AERO_TOUR 3

#define GOLF_SURFACE_FAIRWAY 0

#define GOLF_SURFACE_FIRM_FAIRWAY 1

// Stimp 10.
#define GOLF_SURFACE_GREEN 2

#define GOLF_SURFACE_ROUGH 3

#define GOLF_SURFACE_SAND 4

#define GOLF_SURFACE_PATH 5

// Stimp 10.5.
#define GOLF_SURFACE_FIRM_GREEN 6

// Grass.
#define GOLF_SURFACE_TEE 7

// Artificial turf.
#define GOLF_SURFACE_MAT 8

// Between the green and the fairway.
#define GOLF_SURFACE_FRINGE 9

// Between the fairway and the rough.
#define GOLF_SURFACE_FIRST_CUT 10

#define GOLF_SURFACE_DEEP_ROUGH 11

#define GOLF_SURFACE_PINE_STRAW 12

// A trunk or a rail.
#define GOLF_SURFACE_WOOD 13

// For mini-golf.
#define GOLF_SURFACE_CARPET 14

#define GOLF_CLUB_DRIVER 0

#define GOLF_CLUB_3_WOOD 1

#define GOLF_CLUB_5_WOOD 2

#define GOLF_CLUB_HYBRID 3

#define GOLF_CLUB_3_IRON 4

#define GOLF_CLUB_4_IRON 5

#define GOLF_CLUB_5_IRON 6

#define GOLF_CLUB_6_IRON 7

#define GOLF_CLUB_7_IRON 8

#define GOLF_CLUB_8_IRON 9

#define GOLF_CLUB_9_IRON 10

#define GOLF_CLUB_PITCHING_WEDGE 11

#define GOLF_CLUB_GAP_WEDGE 12

#define GOLF_CLUB_SAND_WEDGE 13

#define GOLF_CLUB_LOB_WEDGE 14

#define GOLF_CLUB_PUTTER 15

// Bicubic, through the samples.
#define GOLF_MAP_SMOOTH 0

// Each cell is cut from (i, j) to (i + 1, j + 1).
#define GOLF_MAP_TRIANGLES 1

// Each cell is cut from (i + 1, j) to (i, j + 1).
#define GOLF_MAP_TRIANGLES_FLIPPED 2

// A flag: the material ends a shot that touches it.
#define GOLF_MATERIAL_HAZARD 1

#define GOLF_AIM_LAND 0

#define GOLF_AIM_REST 1

#define GOLF_AIM_HOLE 2

// Metres, y up, -z downrange; also raylib's.
#define GOLF_FRAME_GODOT 0

// Metres, y up, z downrange.
#define GOLF_FRAME_UNITY 1

// Centimetres, z up, x downrange.
#define GOLF_FRAME_UNREAL 2

// Positions and velocities.
#define GOLF_VECTOR_LENGTH 0

// Normals.
#define GOLF_VECTOR_DIRECTION 1

// Changes sign with handedness.
#define GOLF_VECTOR_SPIN 2

// The ball is still moving.
#define GOLF_END_NONE 0

// It has stopped where it can stay, which may be on something that moves, and nothing that moves will disturb it
// within its 120 s. In a play another ball or an edit still may.
#define GOLF_END_REST 1

// It was still moving after 120 s, or after as much work as a shot may take.
#define GOLF_END_TIME_LIMIT 2

// It is at rest in a cup, whose id is the object of its `GOLF_EVENT_END`.
#define GOLF_END_HOLED 3

// It touched a material that is a hazard, or entered a trigger of one.
#define GOLF_END_HAZARD 4

// It left the terrain, or fell below `lowestZ` in a world that has none.
#define GOLF_END_OFF_MAP 5

// It was crushed, or the solver could not go on. It is not at rest.
#define GOLF_END_STUCK 6

// The top of a flight or a hop.
#define GOLF_EVENT_APEX 0

// An impact with the terrain, or with an object that is ground.
#define GOLF_EVENT_BOUNCE 1

// The ball starts to roll: in the realistic physics, once it has stopped sliding.
#define GOLF_EVENT_ROLL 2

// A ball on the ground leaves it.
#define GOLF_EVENT_TAKEOFF 3

// A ball on the ground crosses onto another material.
#define GOLF_EVENT_MATERIAL 4

// An impact with the collider, an object that is an obstacle, or a flagstick.
#define GOLF_EVENT_OBSTACLE 5

// The ball crossed a cup and stayed out.
#define GOLF_EVENT_LIP_OUT 6

// A shot's last event. In a play, a ball at rest that is disturbed has another when it next ends.
#define GOLF_EVENT_END 7

// The ball's centre enters foliage or a trigger.
#define GOLF_EVENT_ENTER 8

// The ball's centre leaves foliage or a trigger.
#define GOLF_EVENT_LEAVE 9

// The ball strikes a twig.
#define GOLF_EVENT_TWIG 10

// The ball arrives at a teleporter's exit, which is the event's object. It comes between the `GOLF_EVENT_ENTER` and
// the `GOLF_EVENT_LEAVE` of the way in.
#define GOLF_EVENT_TELEPORT 11

// Two balls of a play meet. Each has an event, whose object is the other's number.
#define GOLF_EVENT_BALL 12

// Solid. An impact is a landing and a `GOLF_EVENT_BOUNCE`.
#define GOLF_ROLE_GROUND 0

// Solid. An impact is a `GOLF_EVENT_OBSTACLE`, as with a collider.
#define GOLF_ROLE_OBSTACLE 1

// A capsule, box or hull that the ball passes through, striking twigs. The same shot always strikes the same ones.
#define GOLF_ROLE_FOLIAGE 2

// A capsule, box or hull that reports the ball, applies its effect, and ends the shot if its material is a hazard.
#define GOLF_ROLE_TRIGGER 3

#define GOLF_PHASE_AERIAL 0

#define GOLF_PHASE_BOUNCE 1

#define GOLF_PHASE_ROLL 2

#define GOLF_PHASE_COMPLETE 3

// Up to 256 balls on one clock, which strike each other, in a world that may change. The host numbers them, from 0 to
// 255. Balls that should pass through each other go in separate plays.
//
// A ball at rest stays in play, and rides what it lies on. When something disturbs it, its `end` goes back to
// `GOLF_END_NONE`, and it has another 120 s. Any other ending takes it out of play, but it can still be read.
typedef struct GolfPlay GolfPlay;

// A mesh, capsule, box or hull. It never changes, so any number of objects, worlds and threads may share it.
typedef struct GolfShape GolfShape;

// One ball in a world that does not change, advanced by a host's frames. For more, see `GolfPlay`.
typedef struct GolfShot GolfShot;

// The physics, weather, ball, course and models. A setter that fails changes nothing.
typedef struct GolfWorld GolfWorld;

// `GOLF_OK`, an answer above 0, or an error below 0. A call that fails changes nothing, unless its comment says so.
typedef int32_t GolfStatus;

// The weather.
typedef struct GolfAtmosphericData {
    // °F. Realistic: -80 to 160.
    float temp;
    // Feet above sea level. Realistic: -5,000 to 30,000.
    float elevation;
    // Wind speed in mph. Realistic: 0 to 300.
    float vWind;
    // Where the wind blows to, in degrees: 0 is a tailwind, 90 blows to the right.
    float phiWind;
    // Feet; there is no wind below. libgolf: an absolute z. Realistic: above the ground under the start, and 0 means
    // wind everywhere.
    float hWind;
    // Percent. Realistic: 0 to 100.
    float relHumidity;
    // inHg at sea level, as in a weather report. Realistic: 15 to 40.
    float pressure;
} GolfAtmosphericData;

// The ball.
typedef struct GolfBallProperties {
    // Ounces; 1.62 is standard. Realistic: 0.02 to 1,000.
    float massOz;
    // Inches; 5.277 is standard. Realistic: 0.5 to 50.
    float circumferenceIn;
} GolfBallProperties;

// A kind of ground. The ranges are those of the realistic physics.
typedef struct GolfGroundSurface {
    // The z of flat ground, in feet. Other terrains ignore it.
    float height;
    // The part of the speed into the ground that a gentle bounce returns, 0 to 1.
    float restitution;
    // Friction in a bounce and in a slide, 0 to 10.
    float frictionStatic;
    // Rolling resistance, 0 to 10.
    float frictionDynamic;
    // From 0, the softest. At 1 or more the ground is rigid.
    float firmness;
    // The part of the spin that a bounce keeps, 0 to 1. In the turf law, of the spin about the normal.
    float spinRetention;
    // Radians, 0 to π/2. libgolf: the landing angle from which a ball bites. Turf law: how far the turf gives way.
    float criticalAngle;
} GolfGroundSurface;

// A vector: x right, y downrange, z up.
typedef struct GolfVec3 {
    // To the right.
    float x;
    // Downrange.
    float y;
    // Up.
    float z;
} GolfVec3;

// A host's ground.
typedef struct GolfTerrain {
    void *user;
    // Feet. `GOLF_NO_GROUND` ends the shot off the map.
    GolfStatus (*getHeight)(void *user, float x, float y, float *out);
    // Of length 1, pointing up.
    GolfStatus (*getNormal)(void *user, float x, float y, struct GolfVec3 *out);
    // `out` is the surface used. `material` (0 to 255, preset to 0) labels events and picks that material's flags.
    GolfStatus (*getSurface)(void *user, float x, float y, struct GolfGroundSurface *out, uint32_t *material);
    void (*release)(void *user);
} GolfTerrain;

// A ball as it meets a surface.
typedef struct GolfBounceState {
    // ft/s.
    struct GolfVec3 velocity;
    // Of length 1, out of the surface.
    struct GolfVec3 surfaceNormal;
    // rad/s.
    struct GolfVec3 spinVector;
    // Feet.
    float ballRadius;
} GolfBounceState;

// A ball as it leaves a surface.
typedef struct GolfBounceResult {
    // ft/s.
    struct GolfVec3 newVelocity;
    // rad/s.
    struct GolfVec3 newSpinVector;
} GolfBounceResult;

// A host's bounce law. This is how every table works:
//
// The library copies it. It calls `release`, which may be null, once for each successful set, on the thread where
// the last world, shot or play lets go; after a failed set, never. A callback that returns anything but `GOLF_OK`, or
// a number that is not finite, stops the call with `GOLF_ERROR_CALLBACK`. Callbacks must not throw or `longjmp`. They
// may call the library. A batch on several threads calls them from each.
typedef struct GolfBounceModel {
    void *user;
    GolfStatus (*resolveBounce)(void *user,
                                const struct GolfBounceState *state,
                                const struct GolfGroundSurface *surface,
                                struct GolfBounceResult *out);
    void (*release)(void *user);
} GolfBounceModel;

// A flying ball, and the air around it.
typedef struct GolfAerodynamicState {
    // Over the ground, in ft/s.
    struct GolfVec3 velocity;
    // At the ball, in ft/s.
    struct GolfVec3 windVelocity;
    // rad/s.
    struct GolfVec3 spinVector;
    // Feet.
    struct GolfVec3 position;
    // Seconds.
    float currentTime;
    // Feet.
    float ballRadius;
    // kg/m³.
    float airDensityKgPerM3;
    // Pa·s.
    float airViscosity;
    // K.
    float tempKelvin;
    // At sea level.
    float pressureMmHg;
    // Percent.
    float relHumidity;
    // Density × the ball's area ÷ twice its mass, in 1/ft.
    float c0;
    // The Reynolds number at 100 mph.
    float re100;
} GolfAerodynamicState;

// A host's drag, lift and spin decay.
typedef struct GolfAerodynamicModel {
    void *user;
    // ft/s², without gravity.
    GolfStatus (*computeAcceleration)(void *user, const struct GolfAerodynamicState *state, struct GolfVec3 *out);
    // The seconds in which the spin would fall to 1/e.
    GolfStatus (*computeSpinDecayTau)(void *user, const struct GolfAerodynamicState *state, float *out);
    void (*release)(void *user);
} GolfAerodynamicModel;

// A ball on the ground.
typedef struct GolfRollState {
    // Feet.
    struct GolfVec3 position;
    // ft/s.
    struct GolfVec3 velocity;
    // rad/s.
    struct GolfVec3 spinVector;
    struct GolfVec3 surfaceNormal;
    // Feet.
    float ballRadius;
    // Seconds to move by.
    float dt;
    // The world's, of whatever kind. Valid during the call.
    const struct GolfTerrain *terrain;
} GolfRollState;

// A ball one step further along the ground. The solver sets its z to the ground's.
typedef struct GolfRollResult {
    struct GolfVec3 newPosition;
    struct GolfVec3 newVelocity;
    struct GolfVec3 newSpinVector;
    // Not 0 ends the shot.
    uint32_t atRest;
} GolfRollResult;

// A host's law of motion on the ground. In the realistic physics it replaces sliding too.
typedef struct GolfRollModel {
    void *user;
    GolfStatus (*step)(void *user,
                       const struct GolfRollState *state,
                       const struct GolfGroundSurface *surface,
                       struct GolfRollResult *out);
    void (*release)(void *user);
} GolfRollModel;

// A ball at one moment.
typedef struct GolfBallState {
    // The ball's lowest point, in feet.
    struct GolfVec3 position;
    // ft/s.
    struct GolfVec3 velocity;
    // ft/s².
    struct GolfVec3 acceleration;
    // Seconds.
    float currentTime;
    // rad/s, right-handed: backspin on a ball going downrange is along +x.
    struct GolfVec3 spinVector;
} GolfBallState;

// Where an integrator samples the acceleration.
typedef struct GolfIntegratorState {
    // Feet.
    struct GolfVec3 position;
    // ft/s.
    struct GolfVec3 velocity;
    // Seconds.
    float time;
} GolfIntegratorState;

// The acceleration of a flying ball, gravity included, in ft/s². Valid during the call that it is given to.
typedef struct GolfField {
    void *context;
    GolfStatus (*sample)(void *context, const struct GolfIntegratorState *state, struct GolfVec3 *out);
} GolfField;

// A host's way to move a flying ball by `dt` seconds, for the libgolf physics. The solver keeps the time.
typedef struct GolfIntegrator {
    void *user;
    GolfStatus (*step)(void *user, struct GolfBallState *state, float dt, const struct GolfField *field);
    void (*release)(void *user);
} GolfIntegrator;

// A struck ball, in a launch monitor's units. If a monitor gives a total spin above 0, set the spins from that and its
// spin axis, on whose sign all agree. Otherwise take its backspin, and negate its sidespin: on most, positive curves right.
typedef struct GolfLaunchData {
    // Realistic: 0 to 500.
    float ballSpeedMph;
    // Above the horizontal. Realistic: -90 to 90.
    float launchAngleDeg;
    // From downrange, positive to the right.
    float directionDeg;
    // Realistic: -50,000 to 50,000.
    float backspinRpm;
    // Positive curves left. Realistic: -50,000 to 50,000.
    float sidespinRpm;
    // Feet. Realistic: within a million of 0.
    float startX;
    // Feet. Realistic: within a million of 0.
    float startY;
    // Feet above the ground under the start. Realistic: 0 to a million. It is an absolute z, which may be negative,
    // in libgolf 4.6 and in a world with no terrain.
    float startZ;
} GolfLaunchData;

// A shot's figures. Distances are horizontal, from the start. Those of the landing are zero until there is one.
typedef struct GolfSummary {
    // `GOLF_OK`, or a batch row's error, with the rest zero.
    GolfStatus status;
    // A `GOLF_END_` constant.
    uint32_t end;
    // Off the ground.
    uint32_t bounces;
    uint32_t landMaterial;
    // The material last touched.
    uint32_t endMaterial;
    // To the first contact with the ground, or with an obstacle that the ball stays on.
    float carryYd;
    // The x of the carry.
    float carryOfflineYd;
    // The highest point before the landing, above the start.
    float apexFt;
    // Below the horizontal.
    float landAngleDeg;
    // Seconds to the landing.
    float hangTime;
    float totalYd;
    // The x of the total.
    float totalOfflineYd;
    // Seconds to the end.
    float totalTime;
    // Feet.
    struct GolfVec3 landPosition;
    // ft/s, before the bounce.
    struct GolfVec3 landVelocity;
    // rad/s, before the bounce.
    struct GolfVec3 landSpin;
    // Feet.
    struct GolfVec3 endPosition;
} GolfSummary;

// A rotation, as a unit quaternion. The library normalises one that it is given, and takes all zero for no rotation.
typedef struct GolfQuat {
    // The axis's x, times the sine of half the angle.
    float x;
    // The axis's y, times the sine of half the angle.
    float y;
    // The axis's z, times the sine of half the angle.
    float z;
    // The cosine of half the angle.
    float w;
} GolfQuat;

// A moment that an engine may want to show or sound.
typedef struct GolfEvent {
    // The id of the object, or the collider's name for what it hit; 0 for the terrain, and `UINT64_MAX` for a flagstick.
    uint64_t object;
    // A `GOLF_EVENT_` constant.
    uint32_t kind;
    // The material last touched.
    uint32_t material;
    // Counts from 0; a gap shows that events were lost unread.
    uint32_t sequence;
    // Seconds, on the clock of the ball's state.
    float time;
    // Feet.
    struct GolfVec3 position;
    // Of the surface last touched; straight up at an apex, or before there is one.
    struct GolfVec3 normal;
    // ft/s.
    struct GolfVec3 velocityBefore;
    struct GolfVec3 velocityAfter;
    // rad/s.
    struct GolfVec3 spinBefore;
    struct GolfVec3 spinAfter;
} GolfEvent;

// Sample (i, j) is `heights[j * columns + i]`, at (originX + i * spacingX, originY + j * spacingY), in feet.
typedef struct GolfHeightMap {
    const float *heights;
    // One per sample, or null for material 0 everywhere. A point has the material of its nearest sample.
    const uint8_t *materials;
    // 2 to 16,385.
    uint32_t columns;
    // 2 to 16,385.
    uint32_t rows;
    // A `GOLF_MAP_` constant. Normals are those of the interpolated surface.
    uint32_t interpolation;
    float originX;
    float originY;
    float spacingX;
    float spacingY;
} GolfHeightMap;

// A real hole, with a rim, a wall, a floor and perhaps a flagstick. Lengths are in feet.
typedef struct GolfCup {
    // Feet, each part within a million of 0. The cup is cut in the surface nearest above or below it.
    struct GolfVec3 centre;
    // 0.01 to 100; 0 means the Rules' 2.125 in.
    float radius;
    // 0.01 to 100; 0 means 4 in.
    float depth;
    // Less than the cup's radius; 0 means no flagstick.
    float stickRadius;
    // Above the surface: 0.01 to 1,000; 0 means 7 ft.
    float stickHeight;
} GolfCup;

// Where a swept sphere first touches something.
typedef struct GolfHit {
    // The host's name for what was hit; events repeat it.
    uint64_t object;
    // How far along the sweep, from 0. At 1 there is no hit.
    float fraction;
    // Out of the object, toward the ball.
    struct GolfVec3 normal;
    // 0 to 255; the ball bounces and rolls by this material's surface.
    uint32_t material;
} GolfHit;

// The engine's own collision, which must be static: sweeps run ahead of the shot's time.
typedef struct GolfCollider {
    void *user;
    // Moves a sphere's centre, which is the ball's position + (0, 0, radius), in a straight line. `out` arrives with
    // fraction 1, which means no hit. A hit counts only when the ball is moving into it.
    GolfStatus (*sweep)(void *user,
                        const struct GolfVec3 *from,
                        const struct GolfVec3 *to,
                        float radius,
                        struct GolfHit *out);
    void (*release)(void *user);
} GolfCollider;

// Where a ball that is lowered straight down first touches something solid.
typedef struct GolfLie {
    // The id of the object, or the collider's name for what it hit; 0 for the terrain.
    uint64_t object;
    uint32_t material;
    // For a launch from here.
    float startZ;
    // The ball's lowest point, in feet.
    struct GolfVec3 position;
    // Of length 1, toward the ball.
    struct GolfVec3 normal;
} GolfLie;

// Triangles as an artist exports them. They are two-sided, in either winding, and may be open, unwelded, doubled,
// overlapping or of no area.
typedef struct GolfMesh {
    // Feet, each part within a million of 0.
    const struct GolfVec3 *vertices;
    // Three a triangle, each less than `vertexCount`.
    const uint32_t *indices;
    // One a triangle, or null for the object's.
    const uint8_t *materials;
    // 1 to 3 * 2^24.
    uint32_t vertexCount;
    // 1 to 2^24.
    uint32_t triangleCount;
    // 0 to 45: faces that meet at less than this stand for a curved surface.
    float smoothAngleDeg;
} GolfMesh;

// How an object moves. All zero is still. Vectors are in the world's axes, or in those of the object's path if it has one.
//
// At the course's time t, let w = sin(2π·t/period + phase), or 0 if the period is 0. The placed object is turned by
// turnRate·t + swing·w about the axis through its position, and then moved by travel·w.
typedef struct GolfMotion {
    // Of any length; not zero if the object turns or swings.
    struct GolfVec3 axis;
    // rad/s, right-handed: -1,000 to 1,000.
    float turnRate;
    // Radians: -1,000 to 1,000.
    float swing;
    // Feet.
    struct GolfVec3 travel;
    // Seconds: 0, or 0.01 to a million.
    float period;
    // Radians: within a million of 0.
    float phase;
} GolfMotion;

// A shape on the course: scaled, then rotated, then moved to its position. All but `shape` may be zero.
typedef struct GolfObject {
    // Foliage and triggers need a capsule, a box or a hull.
    const struct GolfShape *shape;
    // The host's name for it; events and lies repeat it. The terrain's is 0, and a flagstick's `UINT64_MAX`.
    // Objects may share one, such as a trunk and its crown; a path, an effect or a removal then applies to them all.
    uint64_t id;
    // A `GOLF_ROLE_` constant.
    uint32_t role;
    // 0 to 255; see `golf_world_set_material`. A mesh's own materials come first.
    uint32_t material;
    // Feet, each part within a million of 0.
    struct GolfVec3 position;
    struct GolfQuat rotation;
    // 0.000001 to a million; 0 means 1.
    float scale;
    // Foliage: the mean distance between strikes, in feet, from 0.01 to a million; 0 means 10.
    float twigSpacing;
    struct GolfMotion motion;
} GolfObject;

// Materials to paint, laid out as in a `GolfHeightMap`. It reaches from its first sample to its last.
typedef struct GolfMaterialMap {
    // One per sample. A point has the material of its nearest sample.
    const uint8_t *materials;
    // 2 to 16,385.
    uint32_t columns;
    // 2 to 16,385.
    uint32_t rows;
    float originX;
    float originY;
    float spacingX;
    float spacingY;
} GolfMaterialMap;

// Shapes the atmosphere's wind. All zero is the steady wind.
typedef struct GolfWindProfile {
    // The speed goes as (the height above the ground under the ball ÷ the reference height) to this power: 0 to 1, and
    // about 0.14 over open grass. Below 0.1 ft it is as at 0.1 ft.
    float shear;
    // Feet above the ground under the ball: 0.1 to 10,000; 0 means 33.
    float referenceHeight;
    // The standard deviation of each horizontal part of the wind: 0 to 100.
    float gustMph;
    // About how long a gust lasts: 0.1 to 10,000; 0 means 5.
    float gustSeconds;
    // Picks the gusts, which depend only on this and the course's time.
    uint32_t seed;
} GolfWindProfile;

// A place and a rotation.
typedef struct GolfPose {
    // Feet, each part within a million of 0.
    struct GolfVec3 position;
    // About the position.
    struct GolfQuat rotation;
} GolfPose;

// Where a path has its frame at one time.
typedef struct GolfKey {
    // Seconds on the course's clock: within 1e10 of 0, and at least 0.000001 after the key before.
    double time;
    struct GolfPose pose;
    // How it goes to the next key: 0 at a steady speed; else easing in and out, by 3u² − 2u³. It turns the short way.
    uint32_t smooth;
} GolfKey;

// What an object does to a ball, besides being in its way. All zero does nothing. Vectors are in the object's own
// axes, unscaled. The effects of overlapping triggers add.
typedef struct GolfEffect {
    // A trigger: the id of the trigger at a teleporter's other end; 0 for none.
    uint64_t exit;
    // A solid: a conveyor, in ft/s, each part within 1,000 of 0. Only the part along the surface counts.
    struct GolfVec3 surfaceVelocity;
    // A solid: a bumper adds this many ft/s along the normal to each rebound, 0 to 1,000.
    float kick;
    // A trigger: a fan, a booster or a current, in ft/s², each part within 10,000 of 0. It acts at the ball's centre.
    struct GolfVec3 acceleration;
    // A trigger: ft/s² toward the object's position, fading to 0 over the last ball's radius; within 10,000 of 0.
    float pull;
    // A trigger: an acceleration of this times the velocity, against it; 0 to 1,000.
    float drag;
    // A trigger: multiplies the velocity and the spin once, on entering; 0 to 100, and 0 means 1.
    float boost;
} GolfEffect;

// A facet of an object or a cup, as the physics holds it.
typedef struct GolfTriangle {
    // The id of the object or the cup; `UINT64_MAX` for a flagstick.
    uint64_t object;
    // In the world's axes, in feet.
    struct GolfVec3 corners[3];
    // A `GOLF_ROLE_` constant.
    uint32_t role;
    uint32_t material;
    // 1 if it has a motion or a path, else 0.
    uint32_t moves;
} GolfTriangle;

// A target, and limits on the search for it. Each limit may be 0.
typedef struct GolfAimOptions {
    // A `GOLF_AIM_` constant.
    uint32_t goal;
    // The target, in feet. `GOLF_AIM_HOLE` uses it only to pick the nearest cup, if there are several.
    float x;
    float y;
    // Of the ball; 0 means no limit.
    float maxSpeedMph;
    // `GOLF_AIM_HOLE`: how far the ball would run on if there were no cup. It is a preference: if no ball drops at that
    // pace, any that drops is returned.
    float pastCupFt;
    // The largest miss that counts as reaching the target; 0 means 0.5.
    float toleranceFt;
    // The shots that the search may play; 0 means 1,000. It never plays more than 100,000.
    uint32_t maxTrials;
} GolfAimOptions;

// A club's head.
typedef struct GolfClub {
    // Grams, 50 to 2,000.
    float headMassG;
    // Of the ball on the face, 0 to 1.
    float restitution;
    // Of the ball on the face, 0 to 2.
    float friction;
    // Against the twist of a toe or heel strike, in g·cm²: 100 to 1e9.
    float yawInertiaGCm2;
    // Against the twist of a high or low strike, in g·cm²: 100 to 1e9.
    float pitchInertiaGCm2;
    // Inches from the face back to the centre of mass, 0 to 4.
    float depthIn;
} GolfClub;

// A club's head as it meets the ball. Angles are in degrees, positive up and to the right, from the aim line.
typedef struct GolfSwing {
    // 0 to 200.
    float clubSpeedMph;
    // Of the head's travel, -90 to 90.
    float attackAngleDeg;
    // Of the head's travel, -90 to 90.
    float pathDeg;
    // Where the face points, -90 to 90.
    float faceDeg;
    // Where the face points, -90 to 90.
    float dynamicLoftDeg;
    // Inches from the face's centre toward the toe, -3 to 3.
    float toeIn;
    // Inches above the face's centre, -3 to 3. Below about -0.8, an iron's strike is thin.
    float highIn;
    // The aim line, from downrange.
    float aimDeg;
    // The swing tilts with the ground. It points up, with any length; all zero is level.
    struct GolfVec3 groundNormal;
    // A `GOLF_SURFACE_` constant. Long grass and sand slow the head, and make the ball slip on the face.
    uint32_t lie;
    // Any value but 0 mirrors the toe, and nothing else.
    uint32_t leftHanded;
} GolfSwing;

// How the ball lies, and how cleanly the club reaches it. All zero is a dry ball that lies as usual, and is struck first.
typedef struct GolfConditions {
    // From -1, perched, through 0, usual for the surface, to 1, buried.
    float sitting;
    // Of the ball and the face, 0 to 1.
    float wetness;
    // Inches behind the ball at which the club enters the ground, 0 to 12: a fat shot, or a bunker's splash.
    float behindIn;
} GolfConditions;

// A club and a swing.
typedef struct GolfAdvice {
    // An index into the bag.
    uint32_t club;
    // The club's full swing, with the speed, the aim, the ground's normal and the lie filled in.
    struct GolfSwing swing;
    // What `golf_strike_with` gives for it, starting where the ball lies.
    struct GolfLaunchData launch;
    // The horizontal distance from the target; 0 for a holed ball.
    float missFt;
    // How far that launch goes on level ground with no wind: its carry for `GOLF_AIM_LAND`, and else its total on the
    // surface that it lands on.
    float playsLikeYd;
} GolfAdvice;

// What a launch monitor says that a shot did. NaN means not measured. Distances are horizontal, from the start.
typedef struct GolfOutcome {
    // To the landing, 0 or more.
    float carryYd;
    // At the landing, and positive to the right.
    float offlineYd;
    // Above the start, 0 or more.
    float apexFt;
    // Below the horizontal, -180 to 180.
    float landAngleDeg;
    // Seconds to the landing, 0 or more.
    float hangTime;
    // To the end, 0 or more.
    float totalYd;
} GolfOutcome;

// One row of a launch monitor's record.
typedef struct GolfMeasuredShot {
    // How the ball left.
    struct GolfLaunchData launch;
    // The air that the monitor measured or assumed: most assume 77 °F, sea level and 50 %.
    struct GolfAtmosphericData atmosphere;
    // What the ball did.
    struct GolfOutcome outcome;
} GolfMeasuredShot;

// The settings that make a world play like a launch monitor. Each replaces the world's own.
typedef struct GolfCalibration {
    // The first of the aerodynamic scales.
    float dragScale;
    // The second of the aerodynamic scales.
    float liftScale;
    // The curve scale.
    float curveScale;
    // For the flat ground, or for a material.
    struct GolfGroundSurface ground;
    // The rest were outliers, or had nothing measured.
    uint32_t shotsUsed;
    // Mean absolute errors of the shots used, in the world as it is. NaN where nothing was measured.
    struct GolfOutcome errorBefore;
    // The same with these settings, cross-validated: each shot is played with a fit that left out its fifth of the shots.
    struct GolfOutcome errorAfter;
} GolfCalibration;

// What is constant over a shot, given the weather and the ball.
typedef struct GolfAir {
    // kg/m³.
    float densityKgPerM3;
    // lb/ft³.
    float densityLbPerFt3;
    // Pa·s.
    float viscosity;
    // °C.
    float tempCelsius;
    // K.
    float tempKelvin;
    // Metres above sea level.
    float elevationM;
    // Saturation vapour pressure, in mmHg.
    float vaporPressureMmHg;
    // Sea-level pressure, in mmHg.
    float pressureMmHg;
    // Percent.
    float relHumidity;
    // Density × the ball's area ÷ twice its mass, in 1/ft.
    float c0;
    // The Reynolds number at 100 mph.
    float re100;
    // Feet.
    float ballRadius;
    // ft/s, at and above the wind height.
    struct GolfVec3 wind;
    // Feet.
    float windHeight;
} GolfAir;

// What a phase runs in. The tables are borrowed for each call, and never released; a null one means libgolf's own.
typedef struct GolfPhaseSetup {
    // A `GOLF_PHYSICS_LIBGOLF_` constant.
    uint32_t physics;
    // ft/s².
    float gravity;
    // From `golf_compute_air`.
    struct GolfAir air;
    // Used if `terrain` is null.
    struct GolfGroundSurface ground;
    // On libgolf's aerodynamic law, as in `golf_world_set_aero_scales`; 1 is none.
    float dragScale;
    float liftScale;
    float spinDecayScale;
    const struct GolfTerrain *terrain;
    const struct GolfAerodynamicModel *aero;
    const struct GolfBounceModel *bounce;
    const struct GolfRollModel *roll;
    const struct GolfIntegrator *integrator;
} GolfPhaseSetup;

// A phase, and what it last computed. Start with all but `kind` zero.
typedef struct GolfPhase {
    // A `GOLF_PHASE_` constant.
    uint32_t kind;
    // The steps that `golf_phase_run` has taken.
    uint32_t steps;
    // Roll: not 0 if the last step said so.
    uint32_t atRest;
    // Aerial: ft/s over the ground.
    float speed;
    // Aerial: ft/s through the air.
    float airspeed;
    // Aerial: seconds.
    float spinDecayTau;
} GolfPhase;

#define GOLF_OK 0

// No event is waiting.
#define GOLF_NO_EVENT 1

// There is no ground at this point.
#define GOLF_NO_GROUND 2

// A pointer is null.
#define GOLF_ERROR_NULL -1

// A value is not allowed, or overflows.
#define GOLF_ERROR_INVALID -2

// A callback failed, or returned something unusable.
#define GOLF_ERROR_CALLBACK -3

// A callback called a shot or play that is in use or a world that is being freed, or tried to change a world in use.
#define GOLF_ERROR_BUSY -4

// The world's physics does not have this ability.
#define GOLF_ERROR_UNSUPPORTED -5

// No launch was found that reaches the target.
#define GOLF_ERROR_UNREACHABLE -6

// Out of memory, or a fault in the library.
#define GOLF_ERROR_INTERNAL -7

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The library's `GOLF_API_VERSION`. A host needs it to be at least its header's.
uint32_t golf_version(void);

// One line about this thread's last failure, or "". It is never null, and holds until the thread's next failure.
const char *golf_last_error(void);

// Makes a world with standard air and ball, on the physics' own flat ground. Free it with `golf_world_free`.
// `physics` is a `GOLF_PHYSICS_` constant. For each slot, the last setter called wins.
GolfStatus golf_world_new(uint32_t physics, struct GolfWorld **out);

// A copy that changes apart from the original. It shares the height map, the objects and the host's tables, each of
// which is released once, when its last holder lets go. Free it too.
GolfStatus golf_world_clone(const struct GolfWorld *world, struct GolfWorld **out);

// Shots, plays and clones made from the world live on. Null does nothing.
GolfStatus golf_world_free(struct GolfWorld *world);

GolfStatus golf_world_set_atmosphere(struct GolfWorld *world, const struct GolfAtmosphericData *atmosphere);

GolfStatus golf_world_set_ball(struct GolfWorld *world, const struct GolfBallProperties *ball);

// ft/s²; it starts as 32.174. Realistic: 0.1 to 1,000.
GolfStatus golf_world_set_gravity(struct GolfWorld *world, float gravity);

// The step of the libgolf solver, and of a host's roll model: 1e-5 to 10 s. It starts as 0.01.
GolfStatus golf_world_set_time_step(struct GolfWorld *world, float dt);

// Makes the ground flat, with one surface.
GolfStatus golf_world_set_ground(struct GolfWorld *world, const struct GolfGroundSurface *surface);

GolfStatus golf_world_set_terrain(struct GolfWorld *world, const struct GolfTerrain *terrain);

// What the realistic solver may assume of a host's terrain, in feet: nothing is above `maxHeight`, and no feature
// is narrower than `smallestFeature` (0.001 or more). Until this is called: no ceiling, and 1 ft.
GolfStatus golf_world_set_terrain_bounds(struct GolfWorld *world, float maxHeight, float smallestFeature);

// `law` is a `GOLF_BOUNCE_` constant.
GolfStatus golf_world_set_bounce_law(struct GolfWorld *world, uint32_t law);

GolfStatus golf_world_set_bounce_model(struct GolfWorld *world, const struct GolfBounceModel *model);

// `law` is a `GOLF_AERO_` constant.
GolfStatus golf_world_set_aero_law(struct GolfWorld *world, uint32_t law);

// Scales a built-in law's drag coefficient, lift coefficient and spin decay time; each starts as 1.
// Realistic: 0 to 100, and 0.001 to a million for the last.
GolfStatus golf_world_set_aero_scales(struct GolfWorld *world, float drag, float lift, float spinDecay);

GolfStatus golf_world_set_aero_model(struct GolfWorld *world, const struct GolfAerodynamicModel *model);

GolfStatus golf_world_set_roll_model(struct GolfWorld *world, const struct GolfRollModel *model);

// Goes back to the physics' own law of rolling.
GolfStatus golf_world_clear_roll_model(struct GolfWorld *world);

// `GOLF_ERROR_UNSUPPORTED` in the realistic physics.
GolfStatus golf_world_set_integrator(struct GolfWorld *world, const struct GolfIntegrator *integrator);

// Goes back to the physics' own integrator. Any physics.
GolfStatus golf_world_clear_integrator(struct GolfWorld *world);

// Plays one shot to its end, without allocating. Running out of time is an ending, not an error.
GolfStatus golf_simulate(const struct GolfWorld *world, const struct GolfLaunchData *launch, struct GolfSummary *out);

// Row i gets the bits that `golf_simulate` gives. A bad row gets its error in `status`, with the rest zero, and the
// others still run; the call returns the first such error. The arrays must not overlap.
// `threads`: 1 stays on the caller's thread and allocates nothing; 0 uses every core. None outlives the call.
GolfStatus golf_simulate_batch(const struct GolfWorld *world,
                               const struct GolfLaunchData *launches,
                               size_t count,
                               struct GolfSummary *out,
                               uint32_t threads);

// Plays one shot, and gives its states at 0, `interval`, 2 * `interval` seconds and so on, and at the end. `count` gets
// the number that the whole path has; only the first `capacity` are written, and at 0 `states` may be null.
// A shot that fails on its way leaves the states up to there written. It allocates nothing. Any physics.
GolfStatus golf_trace(const struct GolfWorld *world,
                      const struct GolfLaunchData *launch,
                      float interval,
                      struct GolfBallState *states,
                      size_t capacity,
                      size_t *count,
                      struct GolfSummary *summary);

// Strikes a ball, adding the velocity of what it lies on. The shot keeps the world as it is now, and belongs to one
// thread at a time. Free it with `golf_shot_free`.
GolfStatus golf_shot_new(const struct GolfWorld *world, const struct GolfLaunchData *launch, struct GolfShot **out);

// The same, from a state that counts as the start. Its position is absolute, and its acceleration is ignored.
// Realistic: the course's time is the world's clock plus the state's time.
GolfStatus golf_shot_from_state(const struct GolfWorld *world,
                                const struct GolfBallState *state,
                                struct GolfShot **out);

// For rollback and look-ahead: the copy has the same unread events, and finishes with the same bits. Free it too.
GolfStatus golf_shot_clone(const struct GolfShot *shot, struct GolfShot **out);

// Null does nothing.
GolfStatus golf_shot_free(struct GolfShot *shot);

// Moves on by a finite time, 0 or more, without allocating. How time is sliced does not change the shot.
// A failure keeps the completed steps and their events, and the shot can be advanced again.
GolfStatus golf_shot_advance(struct GolfShot *shot, double seconds);

// The same, but a frame counts for 0.25 s at most.
GolfStatus golf_shot_advance_frame(struct GolfShot *shot, double seconds);

// Between the solver's steps the state is interpolated; after the end it is the final state.
GolfStatus golf_shot_state(const struct GolfShot *shot, struct GolfBallState *out);

// How the ball has turned since the strike, for drawing. It does not depend on the frame rate. Any physics.
GolfStatus golf_shot_orientation(const struct GolfShot *shot, struct GolfQuat *out);

// The figures so far; `end` is `GOLF_END_NONE` while the ball moves.
GolfStatus golf_shot_summary(const struct GolfShot *shot, struct GolfSummary *out);

// The oldest unread event up to the shot's time, else `GOLF_NO_EVENT`. A shot keeps its newest 256.
GolfStatus golf_shot_next_event(struct GolfShot *shot, struct GolfEvent *out);

// Makes the ground a copy of both arrays, which the world's shots then share. Leaving the map ends a shot.
// `GOLF_ERROR_INTERNAL` if there is no memory for it.
GolfStatus golf_world_set_height_map(struct GolfWorld *world, const struct GolfHeightMap *map);

// Takes the terrain's slot, so that only objects and the collider are solid. `startZ` and the wind height are then
// absolute, and a ball below `lowestZ` is off the map. `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
GolfStatus golf_world_set_no_terrain(struct GolfWorld *world, float lowestZ);

// Sets what a material, 0 to 255, is in paint, or on a height map, an object or the collider. Until it is set it is the
// physics' own ground, but on an obstacle or a wall of the collider it is wood: rigid, with a restitution of 0.55.
// `flags` is 0 or `GOLF_MATERIAL_HAZARD`, and applies to a host's terrain too. Bare flat ground has no materials.
GolfStatus golf_world_set_material(struct GolfWorld *world,
                                   uint32_t material,
                                   const struct GolfGroundSurface *surface,
                                   uint32_t flags);

// Cuts a cup of the standard size, with no flagstick, in the terrain at (x, y); with no terrain, in the highest ground
// there. It replaces all other cups, as `golf_world_cut_cup` does. `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
GolfStatus golf_world_set_cup(struct GolfWorld *world, float x, float y);

// Replaces all cups with this one. It is cut in the surface nearest above or below its centre at the world's present
// clock: a terrain, an object or the collider, which may be set before or after it. If there is none, each call that
// plays a ball is `GOLF_ERROR_INVALID`. The rim follows the surface, and the cup moves with its object.
// A ball ends `GOLF_END_HOLED` once it is at rest in the hole. The stick's impacts are `GOLF_EVENT_OBSTACLE`, with the
// object `UINT64_MAX`. `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
GolfStatus golf_world_cut_cup(struct GolfWorld *world, const struct GolfCup *cup);

// Cuts one more cup, up to 1,024, and keeps the others. The `GOLF_EVENT_END` of a ball in it has `id` as its object.
// `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
GolfStatus golf_world_add_cup(struct GolfWorld *world, const struct GolfCup *cup, uint64_t id);

// Removes every cup. Any physics.
GolfStatus golf_world_clear_cup(struct GolfWorld *world);

// A ball bounces off the collider by its material's surface, and can roll and rest on it. Chords stay within a
// quarter of the ball's radius of its path. `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
GolfStatus golf_world_set_collider(struct GolfWorld *world, const struct GolfCollider *collider);

// Lets go of the collider, if there is one. Any physics.
GolfStatus golf_world_clear_collider(struct GolfWorld *world);

// Lowers a ball, whose lowest point is at `from`, straight down until it touches something solid, else
// `GOLF_NO_GROUND`. Moving objects are where the world's clock puts them. Any physics.
GolfStatus golf_world_probe(const struct GolfWorld *world, const struct GolfVec3 *from, struct GolfLie *out);

// Copies the arrays and builds a tree of the triangles. Free this and every other shape with `golf_shape_free`.
// `GOLF_ERROR_INTERNAL` if there is no memory for it.
GolfStatus golf_shape_new_mesh(const struct GolfMesh *mesh, struct GolfShape **out);

// All that is within `radius` (0.000001 to a million feet) of the line from `a` to `b`. If they are equal it is a sphere.
GolfStatus golf_shape_new_capsule(const struct GolfVec3 *a,
                                  const struct GolfVec3 *b,
                                  float radius,
                                  struct GolfShape **out);

// A box that reaches `halfSize` (0.000001 to a million feet) each way from its centre, which is the shape's origin.
GolfStatus golf_shape_new_box(const struct GolfVec3 *halfSize, struct GolfShape **out);

// The convex hull of 4 to 4,096 points, for any role. They are in feet, each part within a million of 0, and must not
// all lie in one plane.
GolfStatus golf_shape_new_hull(const struct GolfVec3 *points, size_t count, struct GolfShape **out);

// Worlds, shots and plays that use the shape keep it, so it may be freed as soon as it is set. Null does nothing.
GolfStatus golf_shape_free(struct GolfShape *shape);

// Replaces all of the world's objects, which add to the terrain and the collider, and clears all paths and effects.
// `count` is up to 2^20; at 0 it clears them, and `objects` may be null. `GOLF_ERROR_INTERNAL` if there is no memory
// for them, and `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
GolfStatus golf_world_set_objects(struct GolfWorld *world, const struct GolfObject *objects, size_t count);

// Adds objects, up to 2^20 in all. Those with an id that is in use take its path and effect. Like every edit by id,
// it takes time in proportion to what it changes, even while clones, shots and plays share the world; they do not see
// it. `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
GolfStatus golf_world_add_objects(struct GolfWorld *world, const struct GolfObject *objects, size_t count);

// Removes every object with this id, with their path and effect. `GOLF_ERROR_INVALID` if there is none, and
// `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
GolfStatus golf_world_remove_objects(struct GolfWorld *world, uint64_t id);

// Paints a copy of a map of materials on flat ground or a height map. Later paint covers earlier. Paint stays when the
// terrain is replaced, but does not show on a host's terrain, on objects or on the collider. Any physics.
GolfStatus golf_world_paint_map(struct GolfWorld *world, const struct GolfMaterialMap *map);

// Paints a polygon with a material, 0 to 255, as `golf_world_paint_map` paints a map. It is filled by the even-odd rule,
// in either winding, closed or not; z is ignored. Its edges are exact. It needs 3 points, and a world takes 2^22 in all.
GolfStatus golf_world_paint_polygon(struct GolfWorld *world,
                                    const struct GolfVec3 *points,
                                    size_t count,
                                    uint32_t material);

// Removes all paint.
GolfStatus golf_world_clear_paint(struct GolfWorld *world);

// The course's time at the start of a shot or a play, for paths, motions and gusts: within 1e10 s of 0. It starts as
// 0, and is as exact after a day. `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
GolfStatus golf_world_set_clock(struct GolfWorld *world, double seconds);

// Adds shear and gusts to the atmosphere's wind. Gusts are smooth, and depend only on the seed and the course's time.
// A ball on the ground feels the wind at its own height. `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
GolfStatus golf_world_set_wind_profile(struct GolfWorld *world, const struct GolfWindProfile *profile);

// The wind in ft/s, `height` feet up and `seconds` after the world's clock, for flags and a gauge.
// `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
GolfStatus golf_world_wind_at(const struct GolfWorld *world, float height, double seconds, struct GolfVec3 *out);

// Moves a parent frame for the objects with this id. Their own positions, rotations and motions are inside that
// frame, so an object at the origin takes the pose itself. Before the first key and after the last it holds still,
// unless `loops` is not 0; then the last pose must be the first. `count` is up to 65,536: one key only places the
// frame, and 0 clears the path. An engine that animates an object itself sets two keys in each frame: its pose now,
// and its pose at the frame's end. `GOLF_ERROR_INVALID` if no object has the id, and `GOLF_ERROR_UNSUPPORTED` in the
// libgolf physics.
GolfStatus golf_world_set_path(struct GolfWorld *world,
                               uint64_t id,
                               const struct GolfKey *keys,
                               size_t count,
                               uint32_t loops);

// Where the first object with this id is, by its path and its motion, for drawing. `clock` is the course's time,
// within 1e10 s of 0. `GOLF_ERROR_INVALID` if no object has the id, and `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
GolfStatus golf_world_pose_at(const struct GolfWorld *world,
                              uint64_t id,
                              double clock,
                              struct GolfPose *out);

// Replaces the effect of the objects with this id. Shots, batches, traces and the aim all allow for it.
// A teleporter keeps the ball's place, velocity and spin relative to the trigger, and does nothing once its exit is
// removed. A ball that arrives in a trigger, or starts in one, has not entered it: there is no `GOLF_EVENT_ENTER`,
// boost or teleport until it has left, but a hazard still counts. No boost or kick takes a ball beyond 1,000 ft/s.
// `GOLF_ERROR_INVALID` if no object has the id, and `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
GolfStatus golf_world_set_effect(struct GolfWorld *world, uint64_t id, const struct GolfEffect *effect);

// The objects and cups at the course's time `clock`, with curved shapes in facets; not the terrain or the collider.
// `count` gets the number that there are; only the first `capacity` are written, and at 0 `out` may be null. It
// allocates nothing. A failure may leave some written. `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
GolfStatus golf_world_triangles(const struct GolfWorld *world,
                                double clock,
                                struct GolfTriangle *out,
                                size_t capacity,
                                size_t *count);

// A play with no balls, at the world's clock. It keeps the world as it is now, and belongs to one thread at a time.
// Free it with `golf_play_free`. `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
GolfStatus golf_play_new(const struct GolfWorld *world, struct GolfPlay **out);

// For rollback and look-ahead: the copy has the same world and unread events, and the same calls at the same clock
// times give it the same bits. Free it too.
GolfStatus golf_play_clone(const struct GolfPlay *play, struct GolfPlay **out);

// Null does nothing.
GolfStatus golf_play_free(struct GolfPlay *play);

// From the play's time on, it is in the world as that is now: objects, wind, materials, cups and models. The world's
// own clock is ignored. A ball that something new overlaps is moved out, with no speed added, or is stuck. A trigger
// that appears round a ball gives `GOLF_EVENT_ENTER`, and one that goes gives `GOLF_EVENT_LEAVE`.
// `GOLF_ERROR_UNSUPPORTED` for a world in the libgolf physics.
GolfStatus golf_play_set_world(struct GolfPlay *play, const struct GolfWorld *world);

// Moves on by a finite time, 0 or more, without allocating. How time is sliced does not change the play.
// A failure keeps the completed steps and their events, and the play can be advanced again.
GolfStatus golf_play_advance(struct GolfPlay *play, double seconds);

// The course's time in seconds, for paths, motions and gusts: the clock that the play began at, and every advance.
GolfStatus golf_play_clock(const struct GolfPlay *play, double *out);

// Starts a new stroke and summary for a ball, 0 to 255. A ball in play is struck where it is, and the launch's start
// is ignored; any other starts there, moved clear of the other balls. The velocity of what it lies on is added.
GolfStatus golf_play_strike(struct GolfPlay *play, uint32_t ball, const struct GolfLaunchData *launch);

// Sets the position, velocity and spin of a ball, 0 to 255, for a push, a drop or a power-up. The position is absolute,
// and the state's time and acceleration are ignored. A ball in play keeps its stroke, its orientation and the
// triggers that it is still in. One that overlaps another ball is moved clear, with no speed added.
GolfStatus golf_play_place(struct GolfPlay *play, uint32_t ball, const struct GolfBallState *state);

// Forgets a ball. For this call and each that reads a ball, one that has not been struck or placed, or has been
// removed since, is `GOLF_ERROR_INVALID`.
GolfStatus golf_play_remove(struct GolfPlay *play, uint32_t ball);

// The ball at the play's time, or as it left the play. Its time counts from its stroke.
GolfStatus golf_play_state(const struct GolfPlay *play, uint32_t ball, struct GolfBallState *out);

// How the ball has turned, for drawing. It does not depend on the frame rate.
GolfStatus golf_play_orientation(const struct GolfPlay *play, uint32_t ball, struct GolfQuat *out);

// The figures of the ball's stroke so far; `end` is `GOLF_END_NONE` while it moves.
GolfStatus golf_play_summary(const struct GolfPlay *play, uint32_t ball, struct GolfSummary *out);

// The oldest unread event up to the play's time, and its ball, else `GOLF_NO_EVENT`. They come in order of time, and
// then of ball. An event's time counts from that ball's stroke, and its `sequence` counts the events of all the
// balls. A play keeps its newest 1,024.
GolfStatus golf_play_next_event(struct GolfPlay *play, uint32_t *ball, struct GolfEvent *out);

// Finds the ball speed and direction, keeping the rest of `guess`, in at most 1,000 shots. `goal` is a `GOLF_AIM_`
// constant; `GOLF_AIM_HOLE` uses (x, y) only to pick the nearest cup, if there are several. With
// `GOLF_ERROR_UNREACHABLE` (a miss of over 0.5 ft, or a ball that is not holed), `out` and `missFt` still hold the
// best attempt that stays in play.
GolfStatus golf_aim(const struct GolfWorld *world,
                    const struct GolfLaunchData *guess,
                    uint32_t goal,
                    float x,
                    float y,
                    struct GolfLaunchData *out,
                    float *missFt);

// The same, within limits.
GolfStatus golf_aim_with(const struct GolfWorld *world,
                         const struct GolfLaunchData *guess,
                         const struct GolfAimOptions *options,
                         struct GolfLaunchData *out,
                         float *missFt);

// Picks the shortest club that reaches the target with at most its full swing, and finds that swing's speed and aim.
// With `GOLF_ERROR_UNREACHABLE`, `out` holds the best attempt that stays in play.
//
// The bag has 1 to 256 clubs in any order. Each swing's own `aimDeg`, `groundNormal` and `lie` are ignored. The ball is
// at `from`, as `golf_world_probe` gives it, and `lie` is a `GOLF_SURFACE_` constant. The clubs share `maxTrials`.
GolfStatus golf_advise(const struct GolfWorld *world,
                       const struct GolfClub *clubs,
                       const struct GolfSwing *fullSwings,
                       size_t count,
                       const struct GolfLie *from,
                       uint32_t lie,
                       const struct GolfConditions *conditions,
                       const struct GolfAimOptions *options,
                       struct GolfAdvice *out);

// From our axes to an engine's. `frame` is a `GOLF_FRAME_` constant, and `kind` a `GOLF_VECTOR_` one.
GolfStatus golf_frame_to_host(uint32_t frame, uint32_t kind, const struct GolfVec3 *vector, struct GolfVec3 *out);

// From an engine's axes to ours.
GolfStatus golf_frame_from_host(uint32_t frame, uint32_t kind, const struct GolfVec3 *vector, struct GolfVec3 *out);

// The same rotation in an engine's axes, of length 1. `frame` is a `GOLF_FRAME_` constant.
GolfStatus golf_frame_rotation_to_host(uint32_t frame, const struct GolfQuat *rotation, struct GolfQuat *out);

// An engine's rotation in our axes, as for a `GolfObject`.
GolfStatus golf_frame_rotation_from_host(uint32_t frame, const struct GolfQuat *rotation, struct GolfQuat *out);

// Sets the launch's backspin and sidespin from a total of 0 to 50,000 rpm and an axis of -180 to 180 degrees.
// A positive axis curves right, which is a negative `sidespinRpm`.
GolfStatus golf_launch_set_spin(struct GolfLaunchData *launch, float totalRpm, float axisDeg);

// A club, and a tour player's straight swing with it. `preset` is a `GOLF_CLUB_` constant.
GolfStatus golf_club_preset(uint32_t preset, struct GolfClub *club, struct GolfSwing *swing);

// Strikes a standard ball. It writes the launch's speed, angles and spins, and leaves its start alone.
GolfStatus golf_strike(const struct GolfClub *club, const struct GolfSwing *swing, struct GolfLaunchData *launch);

// `golf_strike`, for a ball that sits up or down, is wet, or is struck fat.
GolfStatus golf_strike_with(const struct GolfClub *club,
                            const struct GolfSwing *swing,
                            const struct GolfConditions *conditions,
                            struct GolfLaunchData *launch);

// Changes a launch that was measured off a mat to what that swing would give from a `GOLF_SURFACE_` lie, on level
// ground. The start is left alone, and a clean lie changes nothing.
GolfStatus golf_launch_apply_lie(struct GolfLaunchData *launch, uint32_t lie, const struct GolfConditions *conditions);

// Multiplies the tilt of each launch's spin axis, keeping the total spin: 0 to 3, and it starts as 1. Realistic only.
GolfStatus golf_world_set_curve_scale(struct GolfWorld *world, float scale);

// Fits the world's built-in laws on its flat ground to the shots, and leaves the world as it is. Realistic only.
// If its ground is not flat, material 0 stands in. Its weather, course and host's models play no part.
// `count` is 1 to 10,000,000. It allocates at most 2.1 MB and a byte a shot, and stays on the caller's thread.
GolfStatus golf_calibrate(const struct GolfWorld *world,
                          const struct GolfMeasuredShot *shots,
                          size_t count,
                          struct GolfCalibration *out);

// libgolf's ground.
struct GolfGroundSurface golf_surface_default(void);

// 59 °F at sea level: dry, still, and 29.92 inHg.
struct GolfAtmosphericData golf_atmosphere_default(void);

// Ground for the realistic physics, at height 0. `preset` is a `GOLF_SURFACE_` constant.
GolfStatus golf_surface_preset(uint32_t preset, struct GolfGroundSurface *out);

// Sets `frictionDynamic` so that a Stimpmeter reads `feet`, 1 to 100, in the realistic physics. Set `firmness` first.
GolfStatus golf_surface_set_stimp(struct GolfGroundSurface *surface, float feet);

// Dries or wets turf for the realistic physics: from -1, baked, through 0, as it is, to 1, sodden. It changes the surface
// in place, so start from a preset each time. Rigid ground and loose sand stay as they are.
GolfStatus golf_surface_set_moisture(struct GolfGroundSurface *surface,
                                     float moisture);

// One bounce by a `GOLF_BOUNCE_` law, for a host's model to wrap. Like the other direct calls of a law or a phase, it
// checks only pointers and constants.
GolfStatus golf_resolve_bounce(uint32_t law,
                               const struct GolfBounceState *state,
                               const struct GolfGroundSurface *surface,
                               struct GolfBounceResult *out);

// The acceleration by a `GOLF_AERO_` law, in ft/s² without gravity. The scales are on its coefficients; 1 is none.
GolfStatus golf_compute_acceleration(uint32_t law,
                                     const struct GolfAerodynamicState *state,
                                     float dragScale,
                                     float liftScale,
                                     struct GolfVec3 *out);

// The seconds in which a `GOLF_AERO_` law's spin falls to 1/e, times `scale`. `FLT_MAX` if it does not decay.
GolfStatus golf_compute_spin_decay_tau(uint32_t law, const struct GolfAerodynamicState *state, float scale, float *out);

// libgolf's drag coefficient. `reynolds` is Re / 100,000, and `spin` is the ball's surface speed / its airspeed.
double golf_libgolf_drag_coefficient(double reynolds, double spin);

// libgolf's lift coefficient.
double golf_libgolf_lift_coefficient(double reynolds, double spin);

// One step of libgolf's roll law. `physics` is a `GOLF_PHYSICS_LIBGOLF_` constant. It does not read `terrain`.
GolfStatus golf_libgolf_roll(uint32_t physics,
                             const struct GolfRollState *state,
                             const struct GolfGroundSurface *surface,
                             struct GolfRollResult *out);

// One step of libgolf's integrator, by the state's own acceleration. It leaves the time alone.
GolfStatus golf_libgolf_integrate(struct GolfBallState *state, float dt);

// libgolf's test for the end of bouncing: `out` is 1 if it has ended, else 0.
GolfStatus golf_libgolf_starts_rolling(const struct GolfVec3 *velocity,
                                       const struct GolfVec3 *normal,
                                       float heightAboveGround,
                                       uint32_t *out);

// What is constant over a shot, given the weather and the ball.
GolfStatus golf_compute_air(const struct GolfAtmosphericData *atmosphere,
                            const struct GolfBallProperties *ball,
                            struct GolfAir *out);

// A launch's state at time 0, with no acceleration, and `startZ` as its z.
GolfStatus golf_launch_state(const struct GolfLaunchData *launch, struct GolfBallState *out);

// Computes the state's acceleration, and what the aerial phase keeps.
// Each `golf_phase_` call returns `GOLF_NO_GROUND`, and changes nothing more, if the terrain does.
GolfStatus golf_phase_initialize(const struct GolfPhaseSetup *setup,
                                 struct GolfPhase *phase,
                                 struct GolfBallState *state);

// One step of `dt` seconds, with no change of phase.
GolfStatus golf_phase_step(const struct GolfPhaseSetup *setup,
                           struct GolfPhase *phase,
                           struct GolfBallState *state,
                           float dt);

// The phase's end test: `out` is 1 if it has ended, else 0.
GolfStatus golf_phase_has_ended(const struct GolfPhaseSetup *setup,
                                const struct GolfPhase *phase,
                                const struct GolfBallState *state,
                                uint32_t *out);

// Steps and tests, from phase to phase, until the shot is complete or it has taken `maxSteps` more steps.
// A failure keeps the completed steps. A state that is not finite is `GOLF_ERROR_INVALID`.
GolfStatus golf_phase_run(const struct GolfPhaseSetup *setup,
                          struct GolfPhase *phase,
                          struct GolfBallState *state,
                          float dt,
                          uint32_t maxSteps);

// The same, and `trajectory`, which has room for `maxSteps` states, gets the state before each step. The phase's
// `steps` tells how many.
GolfStatus golf_phase_record(const struct GolfPhaseSetup *setup,
                             struct GolfPhase *phase,
                             struct GolfBallState *state,
                             float dt,
                             uint32_t maxSteps,
                             struct GolfBallState *trajectory);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* GOLF_H */
