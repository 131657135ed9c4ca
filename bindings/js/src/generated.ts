// Generated from include/golf.h by `python3 bindings/generator`; do not edit.
import { call, Handle } from "./call.js";
import { constants } from "./constants.js";
import { describe, type Input } from "./description.js";
import type { Shape } from "./shape.js";

/** Goes up with each release that adds to this header. */
export const API_VERSION = 3;

export const Physics = constants("Physics", {
  /** What libgolf 4.6.1 computes, quirks included. */
  LIBGOLF_4_6: 0,
  /** With the changes of libgolf 4.7.0. */
  LIBGOLF_4_7: 1,
  /** Exact impacts, real turf and launch-monitor distances. */
  REALISTIC: 2,
} as const);
export type Physics = (typeof Physics)[keyof typeof Physics];

export const BounceLaw = constants("BounceLaw", {
  /** The law that libgolf runs. */
  LIBGOLF: 0,
  /** The law that libgolf's manual describes. */
  SIMPLE: 1,
  /** An impulse with friction, on turf that gives way. */
  TURF: 2,
} as const);
export type BounceLaw = (typeof BounceLaw)[keyof typeof BounceLaw];

export const AeroLaw = constants("AeroLaw", {
  LIBGOLF: 0,
  /** Smooth, and fitted to launch monitors. */
  FITTED: 1,
  /** A vacuum. */
  NONE: 2,
  /** The fitted law's form, with constants for a tour ball tracked by radar. */
  TOUR: 3,
} as const);
export type AeroLaw = (typeof AeroLaw)[keyof typeof AeroLaw];

export const SurfacePreset = constants("SurfacePreset", {
  FAIRWAY: 0,
  FIRM_FAIRWAY: 1,
  /** Stimp 10. */
  GREEN: 2,
  ROUGH: 3,
  SAND: 4,
  PATH: 5,
  /** Stimp 10.5. */
  FIRM_GREEN: 6,
  /** Grass. */
  TEE: 7,
  /** Artificial turf. */
  MAT: 8,
  /** Between the green and the fairway. */
  FRINGE: 9,
  /** Between the fairway and the rough. */
  FIRST_CUT: 10,
  DEEP_ROUGH: 11,
  PINE_STRAW: 12,
  /** A trunk or a rail. */
  WOOD: 13,
  /** For mini-golf. */
  CARPET: 14,
} as const);
export type SurfacePreset = (typeof SurfacePreset)[keyof typeof SurfacePreset];

export const ClubPreset = constants("ClubPreset", {
  DRIVER: 0,
  WOOD_3: 1,
  WOOD_5: 2,
  HYBRID: 3,
  IRON_3: 4,
  IRON_4: 5,
  IRON_5: 6,
  IRON_6: 7,
  IRON_7: 8,
  IRON_8: 9,
  IRON_9: 10,
  PITCHING_WEDGE: 11,
  GAP_WEDGE: 12,
  SAND_WEDGE: 13,
  LOB_WEDGE: 14,
  PUTTER: 15,
} as const);
export type ClubPreset = (typeof ClubPreset)[keyof typeof ClubPreset];

export const Interpolation = constants("Interpolation", {
  /** Bicubic, through the samples. */
  SMOOTH: 0,
  /** Each cell is cut from (i, j) to (i + 1, j + 1). */
  TRIANGLES: 1,
  /** Each cell is cut from (i + 1, j) to (i, j + 1). */
  TRIANGLES_FLIPPED: 2,
} as const);
export type Interpolation = (typeof Interpolation)[keyof typeof Interpolation];

export const MaterialFlags = constants("MaterialFlags", {
  /** A flag: the material ends a shot that touches it. */
  HAZARD: 1,
} as const);
export type MaterialFlags = (typeof MaterialFlags)[keyof typeof MaterialFlags];

export const Goal = constants("Goal", {
  LAND: 0,
  REST: 1,
  HOLE: 2,
} as const);
export type Goal = (typeof Goal)[keyof typeof Goal];

export const Frame = constants("Frame", {
  /** Metres, y up, -z downrange; also raylib's. */
  GODOT: 0,
  /** Metres, y up, z downrange. */
  UNITY: 1,
  /** Centimetres, z up, x downrange. */
  UNREAL: 2,
} as const);
export type Frame = (typeof Frame)[keyof typeof Frame];

export const VectorKind = constants("VectorKind", {
  /** Positions and velocities. */
  LENGTH: 0,
  /** Normals. */
  DIRECTION: 1,
  /** Changes sign with handedness. */
  SPIN: 2,
} as const);
export type VectorKind = (typeof VectorKind)[keyof typeof VectorKind];

export const End = constants("End", {
  /** The ball is still moving. */
  NONE: 0,
  /**
   * It has stopped where it can stay, which may be on something that moves, and nothing that moves will disturb it
   * within its 120 s. In a play another ball or an edit still may.
   */
  REST: 1,
  /** It was still moving after 120 s, or after as much work as a shot may take. */
  TIME_LIMIT: 2,
  /** It is at rest in a cup, whose id is the object of its `EventKind.END`. */
  HOLED: 3,
  /** It touched a material that is a hazard, or entered a trigger of one. */
  HAZARD: 4,
  /** It left the terrain, or fell below `lowestZ` in a world that has none. */
  OFF_MAP: 5,
  /** It was crushed, or the solver could not go on. It is not at rest. */
  STUCK: 6,
} as const);
export type End = (typeof End)[keyof typeof End];

export const EventKind = constants("EventKind", {
  /** The top of a flight or a hop. */
  APEX: 0,
  /** An impact with the terrain, or with an object that is ground. */
  BOUNCE: 1,
  /** The ball starts to roll: in the realistic physics, once it has stopped sliding. */
  ROLL: 2,
  /** A ball on the ground leaves it. */
  TAKEOFF: 3,
  /** A ball on the ground crosses onto another material. */
  MATERIAL: 4,
  /** An impact with the collider, an object that is an obstacle, or a flagstick. */
  OBSTACLE: 5,
  /** The ball crossed a cup and stayed out. */
  LIP_OUT: 6,
  /** A shot's last event. In a play, a ball at rest that is disturbed has another when it next ends. */
  END: 7,
  /** The ball's centre enters foliage or a trigger. */
  ENTER: 8,
  /** The ball's centre leaves foliage or a trigger. */
  LEAVE: 9,
  /** The ball strikes a twig. */
  TWIG: 10,
  /**
   * The ball arrives at a teleporter's exit, which is the event's object. It comes between the `EventKind.ENTER` and
   * the `EventKind.LEAVE` of the way in.
   */
  TELEPORT: 11,
  /** Two balls of a play meet. Each has an event, whose object is the other's number. */
  BALL: 12,
} as const);
export type EventKind = (typeof EventKind)[keyof typeof EventKind];

export const Role = constants("Role", {
  /** Solid. An impact is a landing and a `EventKind.BOUNCE`. */
  GROUND: 0,
  /** Solid. An impact is a `EventKind.OBSTACLE`, as with a collider. */
  OBSTACLE: 1,
  /** A capsule, box or hull that the ball passes through, striking twigs. The same shot always strikes the same ones. */
  FOLIAGE: 2,
  /** A capsule, box or hull that reports the ball, applies its effect, and ends the shot if its material is a hazard. */
  TRIGGER: 3,
} as const);
export type Role = (typeof Role)[keyof typeof Role];

export const PhaseKind = constants("PhaseKind", {
  AERIAL: 0,
  BOUNCE: 1,
  ROLL: 2,
  COMPLETE: 3,
} as const);
export type PhaseKind = (typeof PhaseKind)[keyof typeof PhaseKind];

export const Status = constants("Status", {
  OK: 0,
  /** No event is waiting. */
  NO_EVENT: 1,
  /** There is no ground at this point. */
  NO_GROUND: 2,
  /** A pointer is null. */
  ERROR_NULL: -1,
  /** A value is not allowed, or overflows. */
  ERROR_INVALID: -2,
  /** A callback failed, or returned something unusable. */
  ERROR_CALLBACK: -3,
  /** A callback called a shot or play that is in use or a world that is being freed, or tried to change a world in use. */
  ERROR_BUSY: -4,
  /** The world's physics does not have this ability. */
  ERROR_UNSUPPORTED: -5,
  /** No launch was found that reaches the target. */
  ERROR_UNREACHABLE: -6,
  /** Out of memory, or a fault in the library. */
  ERROR_INTERNAL: -7,
} as const);
export type Status = (typeof Status)[keyof typeof Status];

/** The weather. */
export interface AtmosphericData {
  /** °F. Realistic: -80 to 160. */
  temp: number;
  /** Feet above sea level. Realistic: -5,000 to 30,000. */
  elevation: number;
  /** Wind speed in mph. Realistic: 0 to 300. */
  vWind: number;
  /** Where the wind blows to, in degrees: 0 is a tailwind, 90 blows to the right. */
  phiWind: number;
  /**
   * Feet; there is no wind below. libgolf: an absolute z. Realistic: above the ground under the start, and 0 means
   * wind everywhere.
   */
  hWind: number;
  /** Percent. Realistic: 0 to 100. */
  relHumidity: number;
  /** inHg at sea level, as in a weather report. Realistic: 15 to 40. */
  pressure: number;
}

/** The ball. */
export interface BallProperties {
  /** Ounces; 1.62 is standard. Realistic: 0.02 to 1,000. */
  massOz: number;
  /** Inches; 5.277 is standard. Realistic: 0.5 to 50. */
  circumferenceIn: number;
}

/** A kind of ground. The ranges are those of the realistic physics. */
export interface GroundSurface {
  /** The z of flat ground, in feet. Other terrains ignore it. */
  height: number;
  /** The part of the speed into the ground that a gentle bounce returns, 0 to 1. */
  restitution: number;
  /** Friction in a bounce and in a slide, 0 to 10. */
  frictionStatic: number;
  /** Rolling resistance, 0 to 10. */
  frictionDynamic: number;
  /** From 0, the softest. At 1 or more the ground is rigid. */
  firmness: number;
  /** The part of the spin that a bounce keeps, 0 to 1. In the turf law, of the spin about the normal. */
  spinRetention: number;
  /** Radians, 0 to π/2. libgolf: the landing angle from which a ball bites. Turf law: how far the turf gives way. */
  criticalAngle: number;
}

/** A vector: x right, y downrange, z up. */
export interface Vec3 {
  /** To the right. */
  x: number;
  /** Downrange. */
  y: number;
  /** Up. */
  z: number;
}

/** A ball as it meets a surface. */
export interface BounceState {
  /** ft/s. */
  velocity: Vec3;
  /** Of length 1, out of the surface. */
  surfaceNormal: Vec3;
  /** rad/s. */
  spinVector: Vec3;
  /** Feet. */
  ballRadius: number;
}

/** A ball as it leaves a surface. */
export interface BounceResult {
  /** ft/s. */
  newVelocity: Vec3;
  /** rad/s. */
  newSpinVector: Vec3;
}

/** A flying ball, and the air around it. */
export interface AerodynamicState {
  /** Over the ground, in ft/s. */
  velocity: Vec3;
  /** At the ball, in ft/s. */
  windVelocity: Vec3;
  /** rad/s. */
  spinVector: Vec3;
  /** Feet. */
  position: Vec3;
  /** Seconds. */
  currentTime: number;
  /** Feet. */
  ballRadius: number;
  /** kg/m³. */
  airDensityKgPerM3: number;
  /** Pa·s. */
  airViscosity: number;
  /** K. */
  tempKelvin: number;
  /** At sea level. */
  pressureMmHg: number;
  /** Percent. */
  relHumidity: number;
  /** Density × the ball's area ÷ twice its mass, in 1/ft. */
  c0: number;
  /** The Reynolds number at 100 mph. */
  re100: number;
}

/** A ball on the ground. */
export interface RollState {
  /** Feet. */
  position: Vec3;
  /** ft/s. */
  velocity: Vec3;
  /** rad/s. */
  spinVector: Vec3;
  surfaceNormal: Vec3;
  /** Feet. */
  ballRadius: number;
  /** Seconds to move by. */
  dt: number;
  /** The world's, of whatever kind. Valid during the call. */
  terrain: Terrain;
}

/** A ball one step further along the ground. The solver sets its z to the ground's. */
export interface RollResult {
  newPosition: Vec3;
  newVelocity: Vec3;
  newSpinVector: Vec3;
  /** Not 0 ends the shot. */
  atRest: boolean;
}

/** A ball at one moment. */
export interface BallState {
  /** The ball's lowest point, in feet. */
  position: Vec3;
  /** ft/s. */
  velocity: Vec3;
  /** ft/s². */
  acceleration: Vec3;
  /** Seconds. */
  currentTime: number;
  /** rad/s, right-handed: backspin on a ball going downrange is along +x. */
  spinVector: Vec3;
}

/** Where an integrator samples the acceleration. */
export interface IntegratorState {
  /** Feet. */
  position: Vec3;
  /** ft/s. */
  velocity: Vec3;
  /** Seconds. */
  time: number;
}

/**
 * A struck ball, in a launch monitor's units. If a monitor gives a total spin above 0, set the spins from that and its
 * spin axis, on whose sign all agree. Otherwise take its backspin, and negate its sidespin: on most, positive curves right.
 */
export interface LaunchData {
  /** Realistic: 0 to 500. */
  ballSpeedMph: number;
  /** Above the horizontal. Realistic: -90 to 90. */
  launchAngleDeg: number;
  /** From downrange, positive to the right. */
  directionDeg: number;
  /** Realistic: -50,000 to 50,000. */
  backspinRpm: number;
  /** Positive curves left. Realistic: -50,000 to 50,000. */
  sidespinRpm: number;
  /** Feet. Realistic: within a million of 0. */
  startX: number;
  /** Feet. Realistic: within a million of 0. */
  startY: number;
  /**
   * Feet above the ground under the start. Realistic: 0 to a million. It is an absolute z, which may be negative,
   * in libgolf 4.6 and in a world with no terrain.
   */
  startZ: number;
}

/** A shot's figures. Distances are horizontal, from the start. Those of the landing are zero until there is one. */
export interface Summary {
  /** `Status.OK`, or a batch row's error, with the rest zero. */
  status: Status;
  /** A `End` constant. */
  end: End;
  /** Off the ground. */
  bounces: number;
  landMaterial: number;
  /** The material last touched. */
  endMaterial: number;
  /** To the first contact with the ground, or with an obstacle that the ball stays on. */
  carryYd: number;
  /** The x of the carry. */
  carryOfflineYd: number;
  /** The highest point before the landing, above the start. */
  apexFt: number;
  /** Below the horizontal. */
  landAngleDeg: number;
  /** Seconds to the landing. */
  hangTime: number;
  totalYd: number;
  /** The x of the total. */
  totalOfflineYd: number;
  /** Seconds to the end. */
  totalTime: number;
  /** Feet. */
  landPosition: Vec3;
  /** ft/s, before the bounce. */
  landVelocity: Vec3;
  /** rad/s, before the bounce. */
  landSpin: Vec3;
  /** Feet. */
  endPosition: Vec3;
}

/** A rotation, as a unit quaternion. The library normalises one that it is given, and takes all zero for no rotation. */
export interface Quat {
  /** The axis's x, times the sine of half the angle. */
  x: number;
  /** The axis's y, times the sine of half the angle. */
  y: number;
  /** The axis's z, times the sine of half the angle. */
  z: number;
  /** The cosine of half the angle. */
  w: number;
}

/** A moment that an engine may want to show or sound. */
export interface ShotEvent {
  /** The id of the object, or the collider's name for what it hit; 0 for the terrain, and `UINT64_MAX` for a flagstick. */
  object: bigint;
  /** A `EventKind` constant. */
  kind: EventKind;
  /** The material last touched. */
  material: number;
  /** Counts from 0; a gap shows that events were lost unread. */
  sequence: number;
  /** Seconds, on the clock of the ball's state. */
  time: number;
  /** Feet. */
  position: Vec3;
  /** Of the surface last touched; straight up at an apex, or before there is one. */
  normal: Vec3;
  /** ft/s. */
  velocityBefore: Vec3;
  velocityAfter: Vec3;
  /** rad/s. */
  spinBefore: Vec3;
  spinAfter: Vec3;
}

/** A real hole, with a rim, a wall, a floor and perhaps a flagstick. Lengths are in feet. */
export interface Cup {
  /** Feet, each part within a million of 0. The cup is cut in the surface nearest above or below it. */
  centre: Vec3;
  /** 0.01 to 100; 0 means the Rules' 2.125 in. */
  radius: number;
  /** 0.01 to 100; 0 means 4 in. */
  depth: number;
  /** Less than the cup's radius; 0 means no flagstick. */
  stickRadius: number;
  /** Above the surface: 0.01 to 1,000; 0 means 7 ft. */
  stickHeight: number;
}

/** Where a swept sphere first touches something. */
export interface Hit {
  /** The host's name for what was hit; events repeat it. */
  object: bigint;
  /** How far along the sweep, from 0. At 1 there is no hit. */
  fraction: number;
  /** Out of the object, toward the ball. */
  normal: Vec3;
  /** 0 to 255; the ball bounces and rolls by this material's surface. */
  material: number;
}

/** Where a ball that is lowered straight down first touches something solid. */
export interface Lie {
  /** The id of the object, or the collider's name for what it hit; 0 for the terrain. */
  object: bigint;
  material: number;
  /** For a launch from here. */
  startZ: number;
  /** The ball's lowest point, in feet. */
  position: Vec3;
  /** Of length 1, toward the ball. */
  normal: Vec3;
}

/**
 * How an object moves. All zero is still. Vectors are in the world's axes, or in those of the object's path if it has one.
 *
 * At the course's time t, let w = sin(2π·t/period + phase), or 0 if the period is 0. The placed object is turned by
 * turnRate·t + swing·w about the axis through its position, and then moved by travel·w.
 */
export interface Motion {
  /** Of any length; not zero if the object turns or swings. */
  axis: Vec3;
  /** rad/s, right-handed: -1,000 to 1,000. */
  turnRate: number;
  /** Radians: -1,000 to 1,000. */
  swing: number;
  /** Feet. */
  travel: Vec3;
  /** Seconds: 0, or 0.01 to a million. */
  period: number;
  /** Radians: within a million of 0. */
  phase: number;
}

/** A shape on the course: scaled, then rotated, then moved to its position. All but `shape` may be zero. */
export interface CourseObject {
  /** Foliage and triggers need a capsule, a box or a hull. */
  shape: Shape;
  /**
   * The host's name for it; events and lies repeat it. The terrain's is 0, and a flagstick's `UINT64_MAX`.
   * Objects may share one, such as a trunk and its crown; a path, an effect or a removal then applies to them all.
   */
  id: bigint;
  /** A `Role` constant. */
  role: Role;
  /** 0 to 255; see `setMaterial`. A mesh's own materials come first. */
  material: number;
  /** Feet, each part within a million of 0. */
  position: Vec3;
  rotation: Quat;
  /** 0.000001 to a million; 0 means 1. */
  scale: number;
  /** Foliage: the mean distance between strikes, in feet, from 0.01 to a million; 0 means 10. */
  twigSpacing: number;
  motion: Motion;
}

/** Shapes the atmosphere's wind. All zero is the steady wind. */
export interface WindProfile {
  /**
   * The speed goes as (the height above the ground under the ball ÷ the reference height) to this power: 0 to 1, and
   * about 0.14 over open grass. Below 0.1 ft it is as at 0.1 ft.
   */
  shear: number;
  /** Feet above the ground under the ball: 0.1 to 10,000; 0 means 33. */
  referenceHeight: number;
  /** The standard deviation of each horizontal part of the wind: 0 to 100. */
  gustMph: number;
  /** About how long a gust lasts: 0.1 to 10,000; 0 means 5. */
  gustSeconds: number;
  /** Picks the gusts, which depend only on this and the course's time. */
  seed: number;
}

/** A place and a rotation. */
export interface Pose {
  /** Feet, each part within a million of 0. */
  position: Vec3;
  /** About the position. */
  rotation: Quat;
}

/** Where a path has its frame at one time. */
export interface Key {
  /** Seconds on the course's clock: within 1e10 of 0, and at least 0.000001 after the key before. */
  time: number;
  pose: Pose;
  /** How it goes to the next key: 0 at a steady speed; else easing in and out, by 3u² − 2u³. It turns the short way. */
  smooth: boolean;
}

/**
 * What an object does to a ball, besides being in its way. All zero does nothing. Vectors are in the object's own
 * axes, unscaled. The effects of overlapping triggers add.
 */
export interface Effect {
  /** A trigger: the id of the trigger at a teleporter's other end; 0 for none. */
  exit: bigint;
  /** A solid: a conveyor, in ft/s, each part within 1,000 of 0. Only the part along the surface counts. */
  surfaceVelocity: Vec3;
  /** A solid: a bumper adds this many ft/s along the normal to each rebound, 0 to 1,000. */
  kick: number;
  /** A trigger: a fan, a booster or a current, in ft/s², each part within 10,000 of 0. It acts at the ball's centre. */
  acceleration: Vec3;
  /** A trigger: ft/s² toward the object's position, fading to 0 over the last ball's radius; within 10,000 of 0. */
  pull: number;
  /** A trigger: an acceleration of this times the velocity, against it; 0 to 1,000. */
  drag: number;
  /** A trigger: multiplies the velocity and the spin once, on entering; 0 to 100, and 0 means 1. */
  boost: number;
}

export interface Corners {
  a: Vec3;
  b: Vec3;
  c: Vec3;
}

/** A facet of an object or a cup, as the physics holds it. */
export interface Triangle {
  /** The id of the object or the cup; `UINT64_MAX` for a flagstick. */
  object: bigint;
  /** In the world's axes, in feet. */
  corners: Corners;
  /** A `Role` constant. */
  role: Role;
  material: number;
  /** 1 if it has a motion or a path, else 0. */
  moves: boolean;
}

/** A target, and limits on the search for it. Each limit may be 0. */
export interface AimOptions {
  /** A `Goal` constant. */
  goal: Goal;
  /** The target, in feet. `Goal.HOLE` uses it only to pick the nearest cup, if there are several. */
  x: number;
  y: number;
  /** Of the ball; 0 means no limit. */
  maxSpeedMph: number;
  /**
   * `Goal.HOLE`: how far the ball would run on if there were no cup. It is a preference: if no ball drops at that
   * pace, any that drops is returned.
   */
  pastCupFt: number;
  /** The largest miss that counts as reaching the target; 0 means 0.5. */
  toleranceFt: number;
  /** The shots that the search may play; 0 means 1,000. It never plays more than 100,000. */
  maxTrials: number;
}

/** A club's head. */
export interface Club {
  /** Grams, 50 to 2,000. */
  headMassG: number;
  /** Of the ball on the face, 0 to 1. */
  restitution: number;
  /** Of the ball on the face, 0 to 2. */
  friction: number;
  /** Against the twist of a toe or heel strike, in g·cm²: 100 to 1e9. */
  yawInertiaGCm2: number;
  /** Against the twist of a high or low strike, in g·cm²: 100 to 1e9. */
  pitchInertiaGCm2: number;
  /** Inches from the face back to the centre of mass, 0 to 4. */
  depthIn: number;
}

/** A club's head as it meets the ball. Angles are in degrees, positive up and to the right, from the aim line. */
export interface Swing {
  /** 0 to 200. */
  clubSpeedMph: number;
  /** Of the head's travel, -90 to 90. */
  attackAngleDeg: number;
  /** Of the head's travel, -90 to 90. */
  pathDeg: number;
  /** Where the face points, -90 to 90. */
  faceDeg: number;
  /** Where the face points, -90 to 90. */
  dynamicLoftDeg: number;
  /** Inches from the face's centre toward the toe, -3 to 3. */
  toeIn: number;
  /** Inches above the face's centre, -3 to 3. Below about -0.8, an iron's strike is thin. */
  highIn: number;
  /** The aim line, from downrange. */
  aimDeg: number;
  /** The swing tilts with the ground. It points up, with any length; all zero is level. */
  groundNormal: Vec3;
  /** A `SurfacePreset` constant. Long grass and sand slow the head, and make the ball slip on the face. */
  lie: SurfacePreset;
  /** Any value but 0 mirrors the toe, and nothing else. */
  leftHanded: boolean;
}

/** How the ball lies, and how cleanly the club reaches it. All zero is a dry ball that lies as usual, and is struck first. */
export interface Conditions {
  /** From -1, perched, through 0, usual for the surface, to 1, buried. */
  sitting: number;
  /** Of the ball and the face, 0 to 1. */
  wetness: number;
  /** Inches behind the ball at which the club enters the ground, 0 to 12: a fat shot, or a bunker's splash. */
  behindIn: number;
}

/** A club and a swing. */
export interface Advice {
  /** An index into the bag. */
  club: number;
  /** The club's full swing, with the speed, the aim, the ground's normal and the lie filled in. */
  swing: Swing;
  /** What `strikeWith` gives for it, starting where the ball lies. */
  launch: LaunchData;
  /** The horizontal distance from the target; 0 for a holed ball. */
  missFt: number;
  /**
   * How far that launch goes on level ground with no wind: its carry for `Goal.LAND`, and else its total on the
   * surface that it lands on.
   */
  playsLikeYd: number;
}

/** What a launch monitor says that a shot did. NaN means not measured. Distances are horizontal, from the start. */
export interface Outcome {
  /** To the landing, 0 or more. */
  carryYd: number;
  /** At the landing, and positive to the right. */
  offlineYd: number;
  /** Above the start, 0 or more. */
  apexFt: number;
  /** Below the horizontal, -180 to 180. */
  landAngleDeg: number;
  /** Seconds to the landing, 0 or more. */
  hangTime: number;
  /** To the end, 0 or more. */
  totalYd: number;
}

/** One row of a launch monitor's record. */
export interface MeasuredShot {
  /** How the ball left. */
  launch: LaunchData;
  /** The air that the monitor measured or assumed: most assume 77 °F, sea level and 50 %. */
  atmosphere: AtmosphericData;
  /** What the ball did. */
  outcome: Outcome;
}

/** The settings that make a world play like a launch monitor. Each replaces the world's own. */
export interface Calibration {
  /** The first of the aerodynamic scales. */
  dragScale: number;
  /** The second of the aerodynamic scales. */
  liftScale: number;
  /** The curve scale. */
  curveScale: number;
  /** For the flat ground, or for a material. */
  ground: GroundSurface;
  /** The rest were outliers, or had nothing measured. */
  shotsUsed: number;
  /** Mean absolute errors of the shots used, in the world as it is. NaN where nothing was measured. */
  errorBefore: Outcome;
  /** The same with these settings, cross-validated: each shot is played with a fit that left out its fifth of the shots. */
  errorAfter: Outcome;
}

/** What is constant over a shot, given the weather and the ball. */
export interface Air {
  /** kg/m³. */
  densityKgPerM3: number;
  /** lb/ft³. */
  densityLbPerFt3: number;
  /** Pa·s. */
  viscosity: number;
  /** °C. */
  tempCelsius: number;
  /** K. */
  tempKelvin: number;
  /** Metres above sea level. */
  elevationM: number;
  /** Saturation vapour pressure, in mmHg. */
  vaporPressureMmHg: number;
  /** Sea-level pressure, in mmHg. */
  pressureMmHg: number;
  /** Percent. */
  relHumidity: number;
  /** Density × the ball's area ÷ twice its mass, in 1/ft. */
  c0: number;
  /** The Reynolds number at 100 mph. */
  re100: number;
  /** Feet. */
  ballRadius: number;
  /** ft/s, at and above the wind height. */
  wind: Vec3;
  /** Feet. */
  windHeight: number;
}

/** What a phase runs in. The tables are borrowed for each call, and never released; a null one means libgolf's own. */
export interface PhaseSetup {
  /** A `Physics.LIBGOLF_` constant. */
  physics: Physics;
  /** ft/s². */
  gravity: number;
  /** From `computeAir`. */
  air: Air;
  /** Used if `terrain` is null. */
  ground: GroundSurface;
  /** On libgolf's aerodynamic law, as in `setAeroScales`; 1 is none. */
  dragScale: number;
  liftScale: number;
  spinDecayScale: number;
  terrain?: Terrain;
  aero?: AerodynamicModel;
  bounce?: BounceModel;
  roll?: RollModel;
  integrator?: Integrator;
}

/** A phase, and what it last computed. Start with all but `kind` zero. */
export interface Phase {
  /** A `PhaseKind` constant. */
  kind: PhaseKind;
  /** The steps that `phaseRun` has taken. */
  steps: number;
  /** Roll: not 0 if the last step said so. */
  atRest: boolean;
  /** Aerial: ft/s over the ground. */
  speed: number;
  /** Aerial: ft/s through the air. */
  airspeed: number;
  /** Aerial: seconds. */
  spinDecayTau: number;
}

/** A host's ground. */
export interface Terrain {
  /** Feet. `Status.NO_GROUND` ends the shot off the map. */
  getHeight(x: number, y: number): number | null;
  /** Of length 1, pointing up. */
  getNormal(x: number, y: number): Input<Vec3>;
  /** `out` is the surface used. `material` (0 to 255, preset to 0) labels events and picks that material's flags. */
  getSurface(x: number, y: number): { surface: Input<GroundSurface>; material: number };
}

/** A host's bounce law. */
export interface BounceModel {
  resolveBounce(state: BounceState, surface: GroundSurface): Input<BounceResult>;
}

/** A host's drag, lift and spin decay. */
export interface AerodynamicModel {
  /** ft/s², without gravity. */
  computeAcceleration(state: AerodynamicState): Input<Vec3>;
  /** The seconds in which the spin would fall to 1/e. */
  computeSpinDecayTau(state: AerodynamicState): number;
}

/** A host's law of motion on the ground. In the realistic physics it replaces sliding too. */
export interface RollModel {
  step(state: RollState, surface: GroundSurface): Input<RollResult>;
}

/** The acceleration of a flying ball, gravity included, in ft/s². Valid during the call that it is given to. */
export interface Field {
  sample(state: Input<IntegratorState>): Vec3;
}

/** A host's way to move a flying ball by `dt` seconds, for the libgolf physics. The solver keeps the time. */
export interface Integrator {
  step(state: BallState, dt: number, field: Field): void;
}

/** The engine's own collision, which must be static: sweeps run ahead of the shot's time. */
export interface Collider {
  /**
   * Moves a sphere's centre, which is the ball's position + (0, 0, radius), in a straight line. `out` arrives with
   * fraction 1, which means no hit. A hit counts only when the ball is moving into it.
   */
  sweep(from: Vec3, to: Vec3, radius: number): Input<Hit> | null;
}

/** The library's `API_VERSION`. A host needs it to be at least its header's. */
export function version(): number {
  return call("golf_version") as number;
}

/** From our axes to an engine's. `frame` is a `Frame` constant, and `kind` a `VectorKind` one. */
export function frameToHost(frame: Frame, kind: VectorKind, vector: Input<Vec3>): Vec3 {
  return call("golf_frame_to_host", frame, kind, vector) as Vec3;
}

/** From an engine's axes to ours. */
export function frameFromHost(frame: Frame, kind: VectorKind, vector: Input<Vec3>): Vec3 {
  return call("golf_frame_from_host", frame, kind, vector) as Vec3;
}

/** The same rotation in an engine's axes, of length 1. `frame` is a `Frame` constant. */
export function frameRotationToHost(frame: Frame, rotation: Input<Quat>): Quat {
  return call("golf_frame_rotation_to_host", frame, rotation) as Quat;
}

/** An engine's rotation in our axes, as for a `GolfObject`. */
export function frameRotationFromHost(frame: Frame, rotation: Input<Quat>): Quat {
  return call("golf_frame_rotation_from_host", frame, rotation) as Quat;
}

/**
 * Sets the launch's backspin and sidespin from a total of 0 to 50,000 rpm and an axis of -180 to 180 degrees.
 * A positive axis curves right, which is a negative `sidespinRpm`.
 */
export function launchSetSpin(launch: Input<LaunchData>, totalRpm: number, axisDeg: number): LaunchData {
  return call("golf_launch_set_spin", launch, totalRpm, axisDeg) as LaunchData;
}

/** A club, and a tour player's straight swing with it. `preset` is a `ClubPreset` constant. */
export function clubPreset(preset: ClubPreset): { club: Club; swing: Swing } {
  return call("golf_club_preset", preset) as { club: Club; swing: Swing };
}

/** Strikes a standard ball. It writes the launch's speed, angles and spins, and leaves its start alone. */
export function strike(club: Input<Club>, swing: Input<Swing>, launch: Input<LaunchData> = {}): LaunchData {
  return call("golf_strike", club, swing, launch) as LaunchData;
}

/** `strike`, for a ball that sits up or down, is wet, or is struck fat. */
export function strikeWith(club: Input<Club>, swing: Input<Swing>, conditions: Input<Conditions>, launch: Input<LaunchData> = {}): LaunchData {
  return call("golf_strike_with", club, swing, conditions, launch) as LaunchData;
}

/**
 * Changes a launch that was measured off a mat to what that swing would give from a `SurfacePreset` lie, on level
 * ground. The start is left alone, and a clean lie changes nothing.
 */
export function launchApplyLie(launch: Input<LaunchData>, lie: SurfacePreset, conditions: Input<Conditions>): LaunchData {
  return call("golf_launch_apply_lie", launch, lie, conditions) as LaunchData;
}

/** libgolf's ground. */
export function surfaceDefault(): GroundSurface {
  return call("golf_surface_default") as GroundSurface;
}

/** 59 °F at sea level: dry, still, and 29.92 inHg. */
export function atmosphereDefault(): AtmosphericData {
  return call("golf_atmosphere_default") as AtmosphericData;
}

/** Ground for the realistic physics, at height 0. `preset` is a `SurfacePreset` constant. */
export function surfacePreset(preset: SurfacePreset): GroundSurface {
  return call("golf_surface_preset", preset) as GroundSurface;
}

/** Sets `frictionDynamic` so that a Stimpmeter reads `feet`, 1 to 100, in the realistic physics. Set `firmness` first. */
export function surfaceSetStimp(surface: Input<GroundSurface>, feet: number): GroundSurface {
  return call("golf_surface_set_stimp", surface, feet) as GroundSurface;
}

/**
 * Dries or wets turf for the realistic physics: from -1, baked, through 0, as it is, to 1, sodden. It changes the surface
 * in place, so start from a preset each time. Rigid ground and loose sand stay as they are.
 */
export function surfaceSetMoisture(surface: Input<GroundSurface>, moisture: number): GroundSurface {
  return call("golf_surface_set_moisture", surface, moisture) as GroundSurface;
}

/**
 * One bounce by a `BounceLaw` law, for a host's model to wrap. Like the other direct calls of a law or a phase, it
 * checks only pointers and constants.
 */
export function resolveBounce(law: BounceLaw, state: Input<BounceState>, surface: Input<GroundSurface>): BounceResult {
  return call("golf_resolve_bounce", law, state, surface) as BounceResult;
}

/** The acceleration by a `AeroLaw` law, in ft/s² without gravity. The scales are on its coefficients; 1 is none. */
export function computeAcceleration(law: AeroLaw, state: Input<AerodynamicState>, dragScale: number, liftScale: number): Vec3 {
  return call("golf_compute_acceleration", law, state, dragScale, liftScale) as Vec3;
}

/** The seconds in which a `AeroLaw` law's spin falls to 1/e, times `scale`. `FLT_MAX` if it does not decay. */
export function computeSpinDecayTau(law: AeroLaw, state: Input<AerodynamicState>, scale: number): number {
  return call("golf_compute_spin_decay_tau", law, state, scale) as number;
}

/** libgolf's drag coefficient. `reynolds` is Re / 100,000, and `spin` is the ball's surface speed / its airspeed. */
export function libgolfDragCoefficient(reynolds: number, spin: number): number {
  return call("golf_libgolf_drag_coefficient", reynolds, spin) as number;
}

/** libgolf's lift coefficient. */
export function libgolfLiftCoefficient(reynolds: number, spin: number): number {
  return call("golf_libgolf_lift_coefficient", reynolds, spin) as number;
}

/** One step of libgolf's roll law. `physics` is a `Physics.LIBGOLF_` constant. It does not read `terrain`. */
export function libgolfRoll(physics: Physics, state: Input<RollState>, surface: Input<GroundSurface>): RollResult {
  return call("golf_libgolf_roll", physics, state, surface) as RollResult;
}

/** One step of libgolf's integrator, by the state's own acceleration. It leaves the time alone. */
export function libgolfIntegrate(state: Input<BallState>, dt: number): BallState {
  return call("golf_libgolf_integrate", state, dt) as BallState;
}

/** libgolf's test for the end of bouncing: `out` is 1 if it has ended, else 0. */
export function libgolfStartsRolling(velocity: Input<Vec3>, normal: Input<Vec3>, heightAboveGround: number): boolean {
  return call("golf_libgolf_starts_rolling", velocity, normal, heightAboveGround) as boolean;
}

/** What is constant over a shot, given the weather and the ball. */
export function computeAir(atmosphere: Input<AtmosphericData>, ball: Input<BallProperties>): Air {
  return call("golf_compute_air", atmosphere, ball) as Air;
}

/** A launch's state at time 0, with no acceleration, and `startZ` as its z. */
export function launchState(launch: Input<LaunchData>): BallState {
  return call("golf_launch_state", launch) as BallState;
}

/**
 * Computes the state's acceleration, and what the aerial phase keeps.
 * Each `golf_phase_` call returns `Status.NO_GROUND`, and changes nothing more, if the terrain does.
 */
export function phaseInitialize(setup: Input<PhaseSetup>, phase: Input<Phase>, state: Input<BallState>): boolean {
  return call("golf_phase_initialize", setup, phase, state) as boolean;
}

/** One step of `dt` seconds, with no change of phase. */
export function phaseStep(setup: Input<PhaseSetup>, phase: Input<Phase>, state: Input<BallState>, dt: number): boolean {
  return call("golf_phase_step", setup, phase, state, dt) as boolean;
}

/** The phase's end test: `out` is 1 if it has ended, else 0. */
export function phaseHasEnded(setup: Input<PhaseSetup>, phase: Input<Phase>, state: Input<BallState>): boolean | null {
  return call("golf_phase_has_ended", setup, phase, state) as boolean | null;
}

/**
 * Steps and tests, from phase to phase, until the shot is complete or it has taken `maxSteps` more steps.
 * A failure keeps the completed steps. A state that is not finite is `Status.ERROR_INVALID`.
 */
export function phaseRun(setup: Input<PhaseSetup>, phase: Input<Phase>, state: Input<BallState>, dt: number, maxSteps: number): boolean {
  return call("golf_phase_run", setup, phase, state, dt, maxSteps) as boolean;
}

export abstract class PlayCalls extends Handle {
  /**
   * Moves on by a finite time, 0 or more, without allocating. How time is sliced does not change the play.
   * A failure keeps the completed steps and their events, and the play can be advanced again.
   */
  advance(seconds: number): void {
    call("golf_play_advance", this, seconds);
  }

  /** The course's time in seconds, for paths, motions and gusts: the clock that the play began at, and every advance. */
  clock(): number {
    return call("golf_play_clock", this) as number;
  }

  /**
   * Starts a new stroke and summary for a ball, 0 to 255. A ball in play is struck where it is, and the launch's start
   * is ignored; any other starts there, moved clear of the other balls. The velocity of what it lies on is added.
   */
  strike(ball: number, launch: Input<LaunchData>): void {
    call("golf_play_strike", this, ball, launch);
  }

  /**
   * Sets the position, velocity and spin of a ball, 0 to 255, for a push, a drop or a power-up. The position is absolute,
   * and the state's time and acceleration are ignored. A ball in play keeps its stroke, its orientation and the
   * triggers that it is still in. One that overlaps another ball is moved clear, with no speed added.
   */
  place(ball: number, state: Input<BallState>): void {
    call("golf_play_place", this, ball, state);
  }

  /**
   * Forgets a ball. For this call and each that reads a ball, one that has not been struck or placed, or has been
   * removed since, is `Status.ERROR_INVALID`.
   */
  remove(ball: number): void {
    call("golf_play_remove", this, ball);
  }

  /** The ball at the play's time, or as it left the play. Its time counts from its stroke. */
  state(ball: number): BallState {
    return call("golf_play_state", this, ball) as BallState;
  }

  /** How the ball has turned, for drawing. It does not depend on the frame rate. */
  orientation(ball: number): Quat {
    return call("golf_play_orientation", this, ball) as Quat;
  }

  /** The figures of the ball's stroke so far; `end` is `End.NONE` while it moves. */
  summary(ball: number): Summary {
    return call("golf_play_summary", this, ball) as Summary;
  }

  /**
   * The oldest unread event up to the play's time, and its ball, else `Status.NO_EVENT`. They come in order of time, and
   * then of ball. An event's time counts from that ball's stroke, and its `sequence` counts the events of all the
   * balls. A play keeps its newest 1,024.
   */
  nextEvent(): { ball: number; event: ShotEvent } | null {
    return call("golf_play_next_event", this) as { ball: number; event: ShotEvent } | null;
  }
}

export abstract class ShotCalls extends Handle {
  /**
   * Moves on by a finite time, 0 or more, without allocating. How time is sliced does not change the shot.
   * A failure keeps the completed steps and their events, and the shot can be advanced again.
   */
  advance(seconds: number): void {
    call("golf_shot_advance", this, seconds);
  }

  /** The same, but a frame counts for 0.25 s at most. */
  advanceFrame(seconds: number): void {
    call("golf_shot_advance_frame", this, seconds);
  }

  /** Between the solver's steps the state is interpolated; after the end it is the final state. */
  state(): BallState {
    return call("golf_shot_state", this) as BallState;
  }

  /** How the ball has turned since the strike, for drawing. It does not depend on the frame rate. Any physics. */
  orientation(): Quat {
    return call("golf_shot_orientation", this) as Quat;
  }

  /** The figures so far; `end` is `End.NONE` while the ball moves. */
  summary(): Summary {
    return call("golf_shot_summary", this) as Summary;
  }

  /** The oldest unread event up to the shot's time, else `Status.NO_EVENT`. A shot keeps its newest 256. */
  nextEvent(): ShotEvent | null {
    return call("golf_shot_next_event", this) as ShotEvent | null;
  }
}

export abstract class WorldCalls extends Handle {
  setAtmosphere(atmosphere: Input<AtmosphericData>): void {
    call("golf_world_set_atmosphere", this, atmosphere);
  }

  setBall(ball: Input<BallProperties>): void {
    call("golf_world_set_ball", this, ball);
  }

  /** ft/s²; it starts as 32.174. Realistic: 0.1 to 1,000. */
  setGravity(gravity: number): void {
    call("golf_world_set_gravity", this, gravity);
  }

  /** The step of the libgolf solver, and of a host's roll model: 1e-5 to 10 s. It starts as 0.01. */
  setTimeStep(dt: number): void {
    call("golf_world_set_time_step", this, dt);
  }

  /** Makes the ground flat, with one surface. */
  setGround(surface: Input<GroundSurface>): void {
    call("golf_world_set_ground", this, surface);
  }

  setTerrain(terrain: Terrain): void {
    call("golf_world_set_terrain", this, terrain);
  }

  /**
   * What the realistic solver may assume of a host's terrain, in feet: nothing is above `maxHeight`, and no feature
   * is narrower than `smallestFeature` (0.001 or more). Until this is called: no ceiling, and 1 ft.
   */
  setTerrainBounds(maxHeight: number, smallestFeature: number): void {
    call("golf_world_set_terrain_bounds", this, maxHeight, smallestFeature);
  }

  /** `law` is a `BounceLaw` constant. */
  setBounceLaw(law: BounceLaw): void {
    call("golf_world_set_bounce_law", this, law);
  }

  setBounceModel(model: BounceModel | BounceModel["resolveBounce"]): void {
    call("golf_world_set_bounce_model", this, model);
  }

  /** `law` is a `AeroLaw` constant. */
  setAeroLaw(law: AeroLaw): void {
    call("golf_world_set_aero_law", this, law);
  }

  /**
   * Scales a built-in law's drag coefficient, lift coefficient and spin decay time; each starts as 1.
   * Realistic: 0 to 100, and 0.001 to a million for the last.
   */
  setAeroScales(drag: number, lift: number, spinDecay: number): void {
    call("golf_world_set_aero_scales", this, drag, lift, spinDecay);
  }

  setAeroModel(model: AerodynamicModel): void {
    call("golf_world_set_aero_model", this, model);
  }

  setRollModel(model: RollModel | RollModel["step"]): void {
    call("golf_world_set_roll_model", this, model);
  }

  /** Goes back to the physics' own law of rolling. */
  clearRollModel(): void {
    call("golf_world_clear_roll_model", this);
  }

  /** `Status.ERROR_UNSUPPORTED` in the realistic physics. */
  setIntegrator(integrator: Integrator | Integrator["step"]): void {
    call("golf_world_set_integrator", this, integrator);
  }

  /** Goes back to the physics' own integrator. Any physics. */
  clearIntegrator(): void {
    call("golf_world_clear_integrator", this);
  }

  /** Plays one shot to its end, without allocating. Running out of time is an ending, not an error. */
  simulate(launch: Input<LaunchData>): Summary {
    return call("golf_simulate", this, launch) as Summary;
  }

  /**
   * Takes the terrain's slot, so that only objects and the collider are solid. `startZ` and the wind height are then
   * absolute, and a ball below `lowestZ` is off the map. `Status.ERROR_UNSUPPORTED` in the libgolf physics.
   */
  setNoTerrain(lowestZ: number): void {
    call("golf_world_set_no_terrain", this, lowestZ);
  }

  /**
   * Sets what a material, 0 to 255, is in paint, or on a height map, an object or the collider. Until it is set it is the
   * physics' own ground, but on an obstacle or a wall of the collider it is wood: rigid, with a restitution of 0.55.
   * `flags` is 0 or `MaterialFlags.HAZARD`, and applies to a host's terrain too. Bare flat ground has no materials.
   */
  setMaterial(material: number, surface: Input<GroundSurface>, flags: MaterialFlags | 0 = 0): void {
    call("golf_world_set_material", this, material, surface, flags);
  }

  /**
   * Cuts a cup of the standard size, with no flagstick, in the terrain at (x, y); with no terrain, in the highest ground
   * there. It replaces all other cups, as `cutCup` does. `Status.ERROR_UNSUPPORTED` in the libgolf physics.
   */
  setCup(x: number, y: number): void {
    call("golf_world_set_cup", this, x, y);
  }

  /**
   * Replaces all cups with this one. It is cut in the surface nearest above or below its centre at the world's present
   * clock: a terrain, an object or the collider, which may be set before or after it. If there is none, each call that
   * plays a ball is `Status.ERROR_INVALID`. The rim follows the surface, and the cup moves with its object.
   * A ball ends `End.HOLED` once it is at rest in the hole. The stick's impacts are `EventKind.OBSTACLE`, with the
   * object `UINT64_MAX`. `Status.ERROR_UNSUPPORTED` in the libgolf physics.
   */
  cutCup(cup: Input<Cup>): void {
    call("golf_world_cut_cup", this, cup);
  }

  /**
   * Cuts one more cup, up to 1,024, and keeps the others. The `EventKind.END` of a ball in it has `id` as its object.
   * `Status.ERROR_UNSUPPORTED` in the libgolf physics.
   */
  addCup(cup: Input<Cup>, id: bigint | number): void {
    call("golf_world_add_cup", this, cup, id);
  }

  /** Removes every cup. Any physics. */
  clearCup(): void {
    call("golf_world_clear_cup", this);
  }

  /**
   * A ball bounces off the collider by its material's surface, and can roll and rest on it. Chords stay within a
   * quarter of the ball's radius of its path. `Status.ERROR_UNSUPPORTED` in the libgolf physics.
   */
  setCollider(collider: Collider | Collider["sweep"]): void {
    call("golf_world_set_collider", this, collider);
  }

  /** Lets go of the collider, if there is one. Any physics. */
  clearCollider(): void {
    call("golf_world_clear_collider", this);
  }

  /**
   * Lowers a ball, whose lowest point is at `from`, straight down until it touches something solid, else
   * `Status.NO_GROUND`. Moving objects are where the world's clock puts them. Any physics.
   */
  probe(from: Input<Vec3>): Lie | null {
    return call("golf_world_probe", this, from) as Lie | null;
  }

  /**
   * Replaces all of the world's objects, which add to the terrain and the collider, and clears all paths and effects.
   * `count` is up to 2^20; at 0 it clears them, and `objects` may be null. `Status.ERROR_INTERNAL` if there is no memory
   * for them, and `Status.ERROR_UNSUPPORTED` in the libgolf physics.
   */
  setObjects(objects: readonly Input<CourseObject>[]): void {
    call("golf_world_set_objects", this, objects);
  }

  /**
   * Adds objects, up to 2^20 in all. Those with an id that is in use take its path and effect. Like every edit by id,
   * it takes time in proportion to what it changes, even while clones, shots and plays share the world; they do not see
   * it. `Status.ERROR_UNSUPPORTED` in the libgolf physics.
   */
  addObjects(objects: readonly Input<CourseObject>[]): void {
    call("golf_world_add_objects", this, objects);
  }

  /**
   * Removes every object with this id, with their path and effect. `Status.ERROR_INVALID` if there is none, and
   * `Status.ERROR_UNSUPPORTED` in the libgolf physics.
   */
  removeObjects(id: bigint | number): void {
    call("golf_world_remove_objects", this, id);
  }

  /**
   * Paints a polygon with a material, 0 to 255, as `paintMap` paints a map. It is filled by the even-odd rule,
   * in either winding, closed or not; z is ignored. Its edges are exact. It needs 3 points, and a world takes 2^22 in all.
   */
  paintPolygon(points: readonly Input<Vec3>[], material: number): void {
    call("golf_world_paint_polygon", this, points, material);
  }

  /** Removes all paint. */
  clearPaint(): void {
    call("golf_world_clear_paint", this);
  }

  /**
   * The course's time at the start of a shot or a play, for paths, motions and gusts: within 1e10 s of 0. It starts as
   * 0, and is as exact after a day. `Status.ERROR_UNSUPPORTED` in the libgolf physics.
   */
  setClock(seconds: number): void {
    call("golf_world_set_clock", this, seconds);
  }

  /**
   * Adds shear and gusts to the atmosphere's wind. Gusts are smooth, and depend only on the seed and the course's time.
   * A ball on the ground feels the wind at its own height. `Status.ERROR_UNSUPPORTED` in the libgolf physics.
   */
  setWindProfile(profile: Input<WindProfile>): void {
    call("golf_world_set_wind_profile", this, profile);
  }

  /**
   * The wind in ft/s, `height` feet up and `seconds` after the world's clock, for flags and a gauge.
   * `Status.ERROR_UNSUPPORTED` in the libgolf physics.
   */
  windAt(height: number, seconds: number): Vec3 {
    return call("golf_world_wind_at", this, height, seconds) as Vec3;
  }

  /**
   * Moves a parent frame for the objects with this id. Their own positions, rotations and motions are inside that
   * frame, so an object at the origin takes the pose itself. Before the first key and after the last it holds still,
   * unless `loops` is not 0; then the last pose must be the first. `count` is up to 65,536: one key only places the
   * frame, and 0 clears the path. An engine that animates an object itself sets two keys in each frame: its pose now,
   * and its pose at the frame's end. `Status.ERROR_INVALID` if no object has the id, and `Status.ERROR_UNSUPPORTED` in the
   * libgolf physics.
   */
  setPath(id: bigint | number, keys: readonly Input<Key>[], loops: boolean = false): void {
    call("golf_world_set_path", this, id, keys, loops);
  }

  /**
   * Where the first object with this id is, by its path and its motion, for drawing. `clock` is the course's time,
   * within 1e10 s of 0. `Status.ERROR_INVALID` if no object has the id, and `Status.ERROR_UNSUPPORTED` in the libgolf physics.
   */
  poseAt(id: bigint | number, clock: number): Pose {
    return call("golf_world_pose_at", this, id, clock) as Pose;
  }

  /**
   * Replaces the effect of the objects with this id. Shots, batches, traces and the aim all allow for it.
   * A teleporter keeps the ball's place, velocity and spin relative to the trigger, and does nothing once its exit is
   * removed. A ball that arrives in a trigger, or starts in one, has not entered it: there is no `EventKind.ENTER`,
   * boost or teleport until it has left, but a hazard still counts. No boost or kick takes a ball beyond 1,000 ft/s.
   * `Status.ERROR_INVALID` if no object has the id, and `Status.ERROR_UNSUPPORTED` in the libgolf physics.
   */
  setEffect(id: bigint | number, effect: Input<Effect>): void {
    call("golf_world_set_effect", this, id, effect);
  }

  /**
   * Finds the ball speed and direction, keeping the rest of `guess`, in at most 1,000 shots. `goal` is a `Goal`
   * constant; `Goal.HOLE` uses (x, y) only to pick the nearest cup, if there are several. With
   * `Status.ERROR_UNREACHABLE` (a miss of over 0.5 ft, or a ball that is not holed), `out` and `missFt` still hold the
   * best attempt that stays in play.
   */
  aim(guess: Input<LaunchData>, goal: Goal, x: number, y: number): { launch: LaunchData; missFt: number } {
    return call("golf_aim", this, guess, goal, x, y) as { launch: LaunchData; missFt: number };
  }

  /** The same, within limits. */
  aimWith(guess: Input<LaunchData>, options: Input<AimOptions>): { launch: LaunchData; missFt: number } {
    return call("golf_aim_with", this, guess, options) as { launch: LaunchData; missFt: number };
  }

  /**
   * Picks the shortest club that reaches the target with at most its full swing, and finds that swing's speed and aim.
   * With `Status.ERROR_UNREACHABLE`, `out` holds the best attempt that stays in play.
   *
   * The bag has 1 to 256 clubs in any order. Each swing's own `aimDeg`, `groundNormal` and `lie` are ignored. The ball is
   * at `from`, as `probe` gives it, and `lie` is a `SurfacePreset` constant. The clubs share `maxTrials`.
   */
  advise(clubs: readonly Input<Club>[], fullSwings: readonly Input<Swing>[], from: Input<Lie>, lie: SurfacePreset, conditions: Input<Conditions>, options: Input<AimOptions>): Advice {
    return call("golf_advise", this, clubs, fullSwings, from, lie, conditions, options) as Advice;
  }

  /** Multiplies the tilt of each launch's spin axis, keeping the total spin: 0 to 3, and it starts as 1. Realistic only. */
  setCurveScale(scale: number): void {
    call("golf_world_set_curve_scale", this, scale);
  }

  /**
   * Fits the world's built-in laws on its flat ground to the shots, and leaves the world as it is. Realistic only.
   * If its ground is not flat, material 0 stands in. Its weather, course and host's models play no part.
   * `count` is 1 to 10,000,000. It allocates at most 2.1 MB and a byte a shot, and stays on the caller's thread.
   */
  calibrate(shots: readonly Input<MeasuredShot>[]): Calibration {
    return call("golf_calibrate", this, shots) as Calibration;
  }
}

describe({
  enums: ["Physics", "BounceLaw", "AeroLaw", "SurfacePreset", "ClubPreset", "Interpolation", "MaterialFlags", "Goal", "Frame", "VectorKind", "End", "EventKind", "Role", "PhaseKind", "Status"],
  structs: {
    AtmosphericData: [["temp", "f32", "value", 59], ["elevation", "f32", "value"], ["vWind", "f32", "value"], ["phiWind", "f32", "value"], ["hWind", "f32", "value"], ["relHumidity", "f32", "value"], ["pressure", "f32", "value", 29.92]],
    BallProperties: [["massOz", "f32", "value", 1.62], ["circumferenceIn", "f32", "value", 5.277]],
    GroundSurface: [["height", "f32", "value"], ["restitution", "f32", "value", 0.4], ["frictionStatic", "f32", "value", 0.5], ["frictionDynamic", "f32", "value", 0.2], ["firmness", "f32", "value", 0.8], ["spinRetention", "f32", "value", 0.75], ["criticalAngle", "f32", "value", 0.2617994]],
    Vec3: [["x", "f32", "value"], ["y", "f32", "value"], ["z", "f32", "value"]],
    BounceState: [["velocity", "Vec3", "value"], ["surfaceNormal", "Vec3", "value"], ["spinVector", "Vec3", "value"], ["ballRadius", "f32", "value"]],
    BounceResult: [["newVelocity", "Vec3", "value"], ["newSpinVector", "Vec3", "value"]],
    AerodynamicState: [["velocity", "Vec3", "value"], ["windVelocity", "Vec3", "value"], ["spinVector", "Vec3", "value"], ["position", "Vec3", "value"], ["currentTime", "f32", "value"], ["ballRadius", "f32", "value"], ["airDensityKgPerM3", "f32", "value"], ["airViscosity", "f32", "value"], ["tempKelvin", "f32", "value"], ["pressureMmHg", "f32", "value"], ["relHumidity", "f32", "value"], ["c0", "f32", "value"], ["re100", "f32", "value"]],
    RollState: [["position", "Vec3", "value"], ["velocity", "Vec3", "value"], ["spinVector", "Vec3", "value"], ["surfaceNormal", "Vec3", "value"], ["ballRadius", "f32", "value"], ["dt", "f32", "value"], ["terrain", "Terrain", "in"]],
    RollResult: [["newPosition", "Vec3", "value"], ["newVelocity", "Vec3", "value"], ["newSpinVector", "Vec3", "value"], ["atRest", "bool", "value"]],
    BallState: [["position", "Vec3", "value"], ["velocity", "Vec3", "value"], ["acceleration", "Vec3", "value"], ["currentTime", "f32", "value"], ["spinVector", "Vec3", "value"]],
    IntegratorState: [["position", "Vec3", "value"], ["velocity", "Vec3", "value"], ["time", "f32", "value"]],
    LaunchData: [["ballSpeedMph", "f32", "value"], ["launchAngleDeg", "f32", "value"], ["directionDeg", "f32", "value"], ["backspinRpm", "f32", "value"], ["sidespinRpm", "f32", "value"], ["startX", "f32", "value"], ["startY", "f32", "value"], ["startZ", "f32", "value"]],
    Summary: [["status", "Status", "value"], ["end", "End", "value"], ["bounces", "u32", "value"], ["landMaterial", "u32", "value"], ["endMaterial", "u32", "value"], ["carryYd", "f32", "value"], ["carryOfflineYd", "f32", "value"], ["apexFt", "f32", "value"], ["landAngleDeg", "f32", "value"], ["hangTime", "f32", "value"], ["totalYd", "f32", "value"], ["totalOfflineYd", "f32", "value"], ["totalTime", "f32", "value"], ["landPosition", "Vec3", "value"], ["landVelocity", "Vec3", "value"], ["landSpin", "Vec3", "value"], ["endPosition", "Vec3", "value"]],
    Quat: [["x", "f32", "value"], ["y", "f32", "value"], ["z", "f32", "value"], ["w", "f32", "value"]],
    ShotEvent: [["object", "u64", "value"], ["kind", "EventKind", "value"], ["material", "u32", "value"], ["sequence", "u32", "value"], ["time", "f32", "value"], ["position", "Vec3", "value"], ["normal", "Vec3", "value"], ["velocityBefore", "Vec3", "value"], ["velocityAfter", "Vec3", "value"], ["spinBefore", "Vec3", "value"], ["spinAfter", "Vec3", "value"]],
    HeightMap: [["heights", "f32", "data"], ["materials", "u8", "data"], ["columns", "u32", "value"], ["rows", "u32", "value"], ["interpolation", "Interpolation", "value"], ["originX", "f32", "value"], ["originY", "f32", "value"], ["spacingX", "f32", "value"], ["spacingY", "f32", "value"]],
    Cup: [["centre", "Vec3", "value"], ["radius", "f32", "value"], ["depth", "f32", "value"], ["stickRadius", "f32", "value"], ["stickHeight", "f32", "value"]],
    Hit: [["object", "u64", "value"], ["fraction", "f32", "value"], ["normal", "Vec3", "value"], ["material", "u32", "value"]],
    Lie: [["object", "u64", "value"], ["material", "u32", "value"], ["startZ", "f32", "value"], ["position", "Vec3", "value"], ["normal", "Vec3", "value"]],
    Mesh: [["vertices", "Vec3", "data"], ["indices", "u32", "data"], ["materials", "u8", "data"], ["vertexCount", "u32", "value"], ["triangleCount", "u32", "value"], ["smoothAngleDeg", "f32", "value"]],
    Motion: [["axis", "Vec3", "value"], ["turnRate", "f32", "value"], ["swing", "f32", "value"], ["travel", "Vec3", "value"], ["period", "f32", "value"], ["phase", "f32", "value"]],
    CourseObject: [["shape", "Shape", "shared"], ["id", "u64", "value"], ["role", "Role", "value"], ["material", "u32", "value"], ["position", "Vec3", "value"], ["rotation", "Quat", "value"], ["scale", "f32", "value"], ["twigSpacing", "f32", "value"], ["motion", "Motion", "value"]],
    MaterialMap: [["materials", "u8", "data"], ["columns", "u32", "value"], ["rows", "u32", "value"], ["originX", "f32", "value"], ["originY", "f32", "value"], ["spacingX", "f32", "value"], ["spacingY", "f32", "value"]],
    WindProfile: [["shear", "f32", "value"], ["referenceHeight", "f32", "value"], ["gustMph", "f32", "value"], ["gustSeconds", "f32", "value"], ["seed", "u32", "value"]],
    Pose: [["position", "Vec3", "value"], ["rotation", "Quat", "value"]],
    Key: [["time", "f64", "value"], ["pose", "Pose", "value"], ["smooth", "bool", "value"]],
    Effect: [["exit", "u64", "value"], ["surfaceVelocity", "Vec3", "value"], ["kick", "f32", "value"], ["acceleration", "Vec3", "value"], ["pull", "f32", "value"], ["drag", "f32", "value"], ["boost", "f32", "value"]],
    Corners: [["a", "Vec3", "value"], ["b", "Vec3", "value"], ["c", "Vec3", "value"]],
    Triangle: [["object", "u64", "value"], ["corners", "Corners", "value"], ["role", "Role", "value"], ["material", "u32", "value"], ["moves", "bool", "value"]],
    AimOptions: [["goal", "Goal", "value"], ["x", "f32", "value"], ["y", "f32", "value"], ["maxSpeedMph", "f32", "value"], ["pastCupFt", "f32", "value"], ["toleranceFt", "f32", "value"], ["maxTrials", "u32", "value"]],
    Club: [["headMassG", "f32", "value"], ["restitution", "f32", "value"], ["friction", "f32", "value"], ["yawInertiaGCm2", "f32", "value"], ["pitchInertiaGCm2", "f32", "value"], ["depthIn", "f32", "value"]],
    Swing: [["clubSpeedMph", "f32", "value"], ["attackAngleDeg", "f32", "value"], ["pathDeg", "f32", "value"], ["faceDeg", "f32", "value"], ["dynamicLoftDeg", "f32", "value"], ["toeIn", "f32", "value"], ["highIn", "f32", "value"], ["aimDeg", "f32", "value"], ["groundNormal", "Vec3", "value"], ["lie", "SurfacePreset", "value"], ["leftHanded", "bool", "value"]],
    Conditions: [["sitting", "f32", "value"], ["wetness", "f32", "value"], ["behindIn", "f32", "value"]],
    Advice: [["club", "u32", "value"], ["swing", "Swing", "value"], ["launch", "LaunchData", "value"], ["missFt", "f32", "value"], ["playsLikeYd", "f32", "value"]],
    Outcome: [["carryYd", "f32", "value", NaN], ["offlineYd", "f32", "value", NaN], ["apexFt", "f32", "value", NaN], ["landAngleDeg", "f32", "value", NaN], ["hangTime", "f32", "value", NaN], ["totalYd", "f32", "value", NaN]],
    MeasuredShot: [["launch", "LaunchData", "value"], ["atmosphere", "AtmosphericData", "value"], ["outcome", "Outcome", "value"]],
    Calibration: [["dragScale", "f32", "value"], ["liftScale", "f32", "value"], ["curveScale", "f32", "value"], ["ground", "GroundSurface", "value"], ["shotsUsed", "u32", "value"], ["errorBefore", "Outcome", "value"], ["errorAfter", "Outcome", "value"]],
    Air: [["densityKgPerM3", "f32", "value"], ["densityLbPerFt3", "f32", "value"], ["viscosity", "f32", "value"], ["tempCelsius", "f32", "value"], ["tempKelvin", "f32", "value"], ["elevationM", "f32", "value"], ["vaporPressureMmHg", "f32", "value"], ["pressureMmHg", "f32", "value"], ["relHumidity", "f32", "value"], ["c0", "f32", "value"], ["re100", "f32", "value"], ["ballRadius", "f32", "value"], ["wind", "Vec3", "value"], ["windHeight", "f32", "value"]],
    PhaseSetup: [["physics", "Physics", "value"], ["gravity", "f32", "value", 32.174], ["air", "Air", "value"], ["ground", "GroundSurface", "value"], ["dragScale", "f32", "value", 1], ["liftScale", "f32", "value", 1], ["spinDecayScale", "f32", "value", 1], ["terrain", "Terrain", "in"], ["aero", "AerodynamicModel", "in"], ["bounce", "BounceModel", "in"], ["roll", "RollModel", "in"], ["integrator", "Integrator", "in"]],
    Phase: [["kind", "PhaseKind", "value"], ["steps", "u32", "value"], ["atRest", "bool", "value"], ["speed", "f32", "value"], ["airspeed", "f32", "value"], ["spinDecayTau", "f32", "value"]],
  },
  tables: {
    Terrain: {
      getHeight: { parameters: [["x", "f32", "value"], ["y", "f32", "value"], ["out", "f32", "out"]], result: "Status", mayHaveNoAnswer: true },
      getNormal: { parameters: [["x", "f32", "value"], ["y", "f32", "value"], ["out", "Vec3", "out"]], result: "Status" },
      getSurface: { parameters: [["x", "f32", "value"], ["y", "f32", "value"], ["surface", "GroundSurface", "out"], ["material", "u32", "out"]], result: "Status" },
    },
    BounceModel: {
      resolveBounce: { parameters: [["state", "BounceState", "in"], ["surface", "GroundSurface", "in"], ["out", "BounceResult", "out"]], result: "Status" },
    },
    AerodynamicModel: {
      computeAcceleration: { parameters: [["state", "AerodynamicState", "in"], ["out", "Vec3", "out"]], result: "Status" },
      computeSpinDecayTau: { parameters: [["state", "AerodynamicState", "in"], ["out", "f32", "out"]], result: "Status" },
    },
    RollModel: {
      step: { parameters: [["state", "RollState", "in"], ["surface", "GroundSurface", "in"], ["out", "RollResult", "out"]], result: "Status" },
    },
    Field: {
      sample: { parameters: [["state", "IntegratorState", "in"], ["out", "Vec3", "out"]], result: "Status" },
    },
    Integrator: {
      step: { parameters: [["state", "BallState", "inout"], ["dt", "f32", "value"], ["field", "Field", "in"]], result: "Status" },
    },
    Collider: {
      sweep: { parameters: [["from", "Vec3", "in"], ["to", "Vec3", "in"], ["radius", "f32", "value"], ["out", "Hit", "out"]], result: "Status", mayHaveNoAnswer: true },
    },
  },
  functions: {
    golf_version: { parameters: [], result: "u32" },
    golf_last_error: { parameters: [], result: "char" },
    golf_world_new: { parameters: [["physics", "Physics", "value"], ["out", "World", "new"]], result: "Status" },
    golf_world_clone: { parameters: [["world", "World", "shared"], ["out", "World", "new"]], result: "Status" },
    golf_world_free: { parameters: [["world", "World", "exclusive"]], result: "Status" },
    golf_world_set_atmosphere: { parameters: [["world", "World", "exclusive"], ["atmosphere", "AtmosphericData", "in"]], result: "Status" },
    golf_world_set_ball: { parameters: [["world", "World", "exclusive"], ["ball", "BallProperties", "in"]], result: "Status" },
    golf_world_set_gravity: { parameters: [["world", "World", "exclusive"], ["gravity", "f32", "value"]], result: "Status" },
    golf_world_set_time_step: { parameters: [["world", "World", "exclusive"], ["dt", "f32", "value"]], result: "Status" },
    golf_world_set_ground: { parameters: [["world", "World", "exclusive"], ["surface", "GroundSurface", "in"]], result: "Status", takesOut: "Terrain" },
    golf_world_set_terrain: { parameters: [["world", "World", "exclusive"], ["terrain", "Terrain", "in"]], result: "Status" },
    golf_world_set_terrain_bounds: { parameters: [["world", "World", "exclusive"], ["maxHeight", "f32", "value"], ["smallestFeature", "f32", "value"]], result: "Status" },
    golf_world_set_bounce_law: { parameters: [["world", "World", "exclusive"], ["law", "BounceLaw", "value"]], result: "Status", takesOut: "BounceModel" },
    golf_world_set_bounce_model: { parameters: [["world", "World", "exclusive"], ["model", "BounceModel", "in"]], result: "Status" },
    golf_world_set_aero_law: { parameters: [["world", "World", "exclusive"], ["law", "AeroLaw", "value"]], result: "Status", takesOut: "AerodynamicModel" },
    golf_world_set_aero_scales: { parameters: [["world", "World", "exclusive"], ["drag", "f32", "value"], ["lift", "f32", "value"], ["spinDecay", "f32", "value"]], result: "Status" },
    golf_world_set_aero_model: { parameters: [["world", "World", "exclusive"], ["model", "AerodynamicModel", "in"]], result: "Status" },
    golf_world_set_roll_model: { parameters: [["world", "World", "exclusive"], ["model", "RollModel", "in"]], result: "Status" },
    golf_world_clear_roll_model: { parameters: [["world", "World", "exclusive"]], result: "Status", takesOut: "RollModel" },
    golf_world_set_integrator: { parameters: [["world", "World", "exclusive"], ["integrator", "Integrator", "in"]], result: "Status" },
    golf_world_clear_integrator: { parameters: [["world", "World", "exclusive"]], result: "Status", takesOut: "Integrator" },
    golf_simulate: { parameters: [["world", "World", "shared"], ["launch", "LaunchData", "in"], ["out", "Summary", "out"]], result: "Status" },
    golf_simulate_batch: { parameters: [["world", "World", "shared"], ["launches", "LaunchData", "data"], ["count", "size", "value"], ["out", "Summary", "room"], ["threads", "u32", "value"]], result: "Status" },
    golf_trace: { parameters: [["world", "World", "shared"], ["launch", "LaunchData", "in"], ["interval", "f32", "value"], ["states", "BallState", "room"], ["capacity", "size", "value"], ["count", "size", "out"], ["summary", "Summary", "out"]], result: "Status" },
    golf_shot_new: { parameters: [["world", "World", "shared"], ["launch", "LaunchData", "in"], ["out", "Shot", "new"]], result: "Status" },
    golf_shot_from_state: { parameters: [["world", "World", "shared"], ["state", "BallState", "in"], ["out", "Shot", "new"]], result: "Status" },
    golf_shot_clone: { parameters: [["shot", "Shot", "shared"], ["out", "Shot", "new"]], result: "Status" },
    golf_shot_free: { parameters: [["shot", "Shot", "exclusive"]], result: "Status" },
    golf_shot_advance: { parameters: [["shot", "Shot", "exclusive"], ["seconds", "f64", "value"]], result: "Status" },
    golf_shot_advance_frame: { parameters: [["shot", "Shot", "exclusive"], ["seconds", "f64", "value"]], result: "Status" },
    golf_shot_state: { parameters: [["shot", "Shot", "shared"], ["out", "BallState", "out"]], result: "Status" },
    golf_shot_orientation: { parameters: [["shot", "Shot", "shared"], ["out", "Quat", "out"]], result: "Status" },
    golf_shot_summary: { parameters: [["shot", "Shot", "shared"], ["out", "Summary", "out"]], result: "Status" },
    golf_shot_next_event: { parameters: [["shot", "Shot", "exclusive"], ["out", "ShotEvent", "out"]], result: "Status", mayHaveNoAnswer: true },
    golf_world_set_height_map: { parameters: [["world", "World", "exclusive"], ["map", "HeightMap", "in"]], result: "Status", takesOut: "Terrain" },
    golf_world_set_no_terrain: { parameters: [["world", "World", "exclusive"], ["lowestZ", "f32", "value"]], result: "Status", takesOut: "Terrain" },
    golf_world_set_material: { parameters: [["world", "World", "exclusive"], ["material", "u32", "value"], ["surface", "GroundSurface", "in"], ["flags", "MaterialFlags", "value"]], result: "Status" },
    golf_world_set_cup: { parameters: [["world", "World", "exclusive"], ["x", "f32", "value"], ["y", "f32", "value"]], result: "Status" },
    golf_world_cut_cup: { parameters: [["world", "World", "exclusive"], ["cup", "Cup", "in"]], result: "Status" },
    golf_world_add_cup: { parameters: [["world", "World", "exclusive"], ["cup", "Cup", "in"], ["id", "u64", "value"]], result: "Status" },
    golf_world_clear_cup: { parameters: [["world", "World", "exclusive"]], result: "Status" },
    golf_world_set_collider: { parameters: [["world", "World", "exclusive"], ["collider", "Collider", "in"]], result: "Status" },
    golf_world_clear_collider: { parameters: [["world", "World", "exclusive"]], result: "Status", takesOut: "Collider" },
    golf_world_probe: { parameters: [["world", "World", "shared"], ["from", "Vec3", "in"], ["out", "Lie", "out"]], result: "Status", mayHaveNoAnswer: true },
    golf_shape_new_mesh: { parameters: [["mesh", "Mesh", "in"], ["out", "Shape", "new"]], result: "Status" },
    golf_shape_new_capsule: { parameters: [["a", "Vec3", "in"], ["b", "Vec3", "in"], ["radius", "f32", "value"], ["out", "Shape", "new"]], result: "Status" },
    golf_shape_new_box: { parameters: [["halfSize", "Vec3", "in"], ["out", "Shape", "new"]], result: "Status" },
    golf_shape_new_hull: { parameters: [["points", "Vec3", "data"], ["count", "size", "value"], ["out", "Shape", "new"]], result: "Status" },
    golf_shape_free: { parameters: [["shape", "Shape", "exclusive"]], result: "Status" },
    golf_world_set_objects: { parameters: [["world", "World", "exclusive"], ["objects", "CourseObject", "list"], ["count", "size", "count"]], result: "Status" },
    golf_world_add_objects: { parameters: [["world", "World", "exclusive"], ["objects", "CourseObject", "list"], ["count", "size", "count"]], result: "Status" },
    golf_world_remove_objects: { parameters: [["world", "World", "exclusive"], ["id", "u64", "value"]], result: "Status" },
    golf_world_paint_map: { parameters: [["world", "World", "exclusive"], ["map", "MaterialMap", "in"]], result: "Status" },
    golf_world_paint_polygon: { parameters: [["world", "World", "exclusive"], ["points", "Vec3", "list"], ["count", "size", "count"], ["material", "u32", "value"]], result: "Status" },
    golf_world_clear_paint: { parameters: [["world", "World", "exclusive"]], result: "Status" },
    golf_world_set_clock: { parameters: [["world", "World", "exclusive"], ["seconds", "f64", "value"]], result: "Status" },
    golf_world_set_wind_profile: { parameters: [["world", "World", "exclusive"], ["profile", "WindProfile", "in"]], result: "Status" },
    golf_world_wind_at: { parameters: [["world", "World", "shared"], ["height", "f32", "value"], ["seconds", "f64", "value"], ["out", "Vec3", "out"]], result: "Status" },
    golf_world_set_path: { parameters: [["world", "World", "exclusive"], ["id", "u64", "value"], ["keys", "Key", "list"], ["count", "size", "count"], ["loops", "bool", "value"]], result: "Status" },
    golf_world_pose_at: { parameters: [["world", "World", "shared"], ["id", "u64", "value"], ["clock", "f64", "value"], ["out", "Pose", "out"]], result: "Status" },
    golf_world_set_effect: { parameters: [["world", "World", "exclusive"], ["id", "u64", "value"], ["effect", "Effect", "in"]], result: "Status" },
    golf_world_triangles: { parameters: [["world", "World", "shared"], ["clock", "f64", "value"], ["out", "Triangle", "room"], ["capacity", "size", "value"], ["count", "size", "out"]], result: "Status" },
    golf_play_new: { parameters: [["world", "World", "shared"], ["out", "Play", "new"]], result: "Status" },
    golf_play_clone: { parameters: [["play", "Play", "shared"], ["out", "Play", "new"]], result: "Status" },
    golf_play_free: { parameters: [["play", "Play", "exclusive"]], result: "Status" },
    golf_play_set_world: { parameters: [["play", "Play", "exclusive"], ["world", "World", "shared"]], result: "Status" },
    golf_play_advance: { parameters: [["play", "Play", "exclusive"], ["seconds", "f64", "value"]], result: "Status" },
    golf_play_clock: { parameters: [["play", "Play", "shared"], ["out", "f64", "out"]], result: "Status" },
    golf_play_strike: { parameters: [["play", "Play", "exclusive"], ["ball", "u32", "value"], ["launch", "LaunchData", "in"]], result: "Status" },
    golf_play_place: { parameters: [["play", "Play", "exclusive"], ["ball", "u32", "value"], ["state", "BallState", "in"]], result: "Status" },
    golf_play_remove: { parameters: [["play", "Play", "exclusive"], ["ball", "u32", "value"]], result: "Status" },
    golf_play_state: { parameters: [["play", "Play", "shared"], ["ball", "u32", "value"], ["out", "BallState", "out"]], result: "Status" },
    golf_play_orientation: { parameters: [["play", "Play", "shared"], ["ball", "u32", "value"], ["out", "Quat", "out"]], result: "Status" },
    golf_play_summary: { parameters: [["play", "Play", "shared"], ["ball", "u32", "value"], ["out", "Summary", "out"]], result: "Status" },
    golf_play_next_event: { parameters: [["play", "Play", "exclusive"], ["ball", "u32", "out"], ["event", "ShotEvent", "out"]], result: "Status", mayHaveNoAnswer: true },
    golf_aim: { parameters: [["world", "World", "shared"], ["guess", "LaunchData", "in"], ["goal", "Goal", "value"], ["x", "f32", "value"], ["y", "f32", "value"], ["launch", "LaunchData", "out"], ["missFt", "f32", "out"]], result: "Status" },
    golf_aim_with: { parameters: [["world", "World", "shared"], ["guess", "LaunchData", "in"], ["options", "AimOptions", "in"], ["launch", "LaunchData", "out"], ["missFt", "f32", "out"]], result: "Status" },
    golf_advise: { parameters: [["world", "World", "shared"], ["clubs", "Club", "list"], ["fullSwings", "Swing", "list"], ["count", "size", "count"], ["from", "Lie", "in"], ["lie", "SurfacePreset", "value"], ["conditions", "Conditions", "in"], ["options", "AimOptions", "in"], ["out", "Advice", "out"]], result: "Status" },
    golf_frame_to_host: { parameters: [["frame", "Frame", "value"], ["kind", "VectorKind", "value"], ["vector", "Vec3", "in"], ["out", "Vec3", "out"]], result: "Status" },
    golf_frame_from_host: { parameters: [["frame", "Frame", "value"], ["kind", "VectorKind", "value"], ["vector", "Vec3", "in"], ["out", "Vec3", "out"]], result: "Status" },
    golf_frame_rotation_to_host: { parameters: [["frame", "Frame", "value"], ["rotation", "Quat", "in"], ["out", "Quat", "out"]], result: "Status" },
    golf_frame_rotation_from_host: { parameters: [["frame", "Frame", "value"], ["rotation", "Quat", "in"], ["out", "Quat", "out"]], result: "Status" },
    golf_launch_set_spin: { parameters: [["launch", "LaunchData", "inout"], ["totalRpm", "f32", "value"], ["axisDeg", "f32", "value"]], result: "Status" },
    golf_club_preset: { parameters: [["preset", "ClubPreset", "value"], ["club", "Club", "out"], ["swing", "Swing", "out"]], result: "Status" },
    golf_strike: { parameters: [["club", "Club", "in"], ["swing", "Swing", "in"], ["launch", "LaunchData", "inout"]], result: "Status" },
    golf_strike_with: { parameters: [["club", "Club", "in"], ["swing", "Swing", "in"], ["conditions", "Conditions", "in"], ["launch", "LaunchData", "inout"]], result: "Status" },
    golf_launch_apply_lie: { parameters: [["launch", "LaunchData", "inout"], ["lie", "SurfacePreset", "value"], ["conditions", "Conditions", "in"]], result: "Status" },
    golf_world_set_curve_scale: { parameters: [["world", "World", "exclusive"], ["scale", "f32", "value"]], result: "Status" },
    golf_calibrate: { parameters: [["world", "World", "shared"], ["shots", "MeasuredShot", "list"], ["count", "size", "count"], ["out", "Calibration", "out"]], result: "Status" },
    golf_surface_default: { parameters: [], result: "GroundSurface" },
    golf_atmosphere_default: { parameters: [], result: "AtmosphericData" },
    golf_surface_preset: { parameters: [["preset", "SurfacePreset", "value"], ["out", "GroundSurface", "out"]], result: "Status" },
    golf_surface_set_stimp: { parameters: [["surface", "GroundSurface", "inout"], ["feet", "f32", "value"]], result: "Status" },
    golf_surface_set_moisture: { parameters: [["surface", "GroundSurface", "inout"], ["moisture", "f32", "value"]], result: "Status" },
    golf_resolve_bounce: { parameters: [["law", "BounceLaw", "value"], ["state", "BounceState", "in"], ["surface", "GroundSurface", "in"], ["out", "BounceResult", "out"]], result: "Status" },
    golf_compute_acceleration: { parameters: [["law", "AeroLaw", "value"], ["state", "AerodynamicState", "in"], ["dragScale", "f32", "value"], ["liftScale", "f32", "value"], ["out", "Vec3", "out"]], result: "Status" },
    golf_compute_spin_decay_tau: { parameters: [["law", "AeroLaw", "value"], ["state", "AerodynamicState", "in"], ["scale", "f32", "value"], ["out", "f32", "out"]], result: "Status" },
    golf_libgolf_drag_coefficient: { parameters: [["reynolds", "f64", "value"], ["spin", "f64", "value"]], result: "f64" },
    golf_libgolf_lift_coefficient: { parameters: [["reynolds", "f64", "value"], ["spin", "f64", "value"]], result: "f64" },
    golf_libgolf_roll: { parameters: [["physics", "Physics", "value"], ["state", "RollState", "in"], ["surface", "GroundSurface", "in"], ["out", "RollResult", "out"]], result: "Status" },
    golf_libgolf_integrate: { parameters: [["state", "BallState", "inout"], ["dt", "f32", "value"]], result: "Status" },
    golf_libgolf_starts_rolling: { parameters: [["velocity", "Vec3", "in"], ["normal", "Vec3", "in"], ["heightAboveGround", "f32", "value"], ["out", "bool", "out"]], result: "Status" },
    golf_compute_air: { parameters: [["atmosphere", "AtmosphericData", "in"], ["ball", "BallProperties", "in"], ["out", "Air", "out"]], result: "Status" },
    golf_launch_state: { parameters: [["launch", "LaunchData", "in"], ["out", "BallState", "out"]], result: "Status" },
    golf_phase_initialize: { parameters: [["setup", "PhaseSetup", "in"], ["phase", "Phase", "inout"], ["state", "BallState", "inout"]], result: "Status", mayHaveNoAnswer: true },
    golf_phase_step: { parameters: [["setup", "PhaseSetup", "in"], ["phase", "Phase", "inout"], ["state", "BallState", "inout"], ["dt", "f32", "value"]], result: "Status", mayHaveNoAnswer: true },
    golf_phase_has_ended: { parameters: [["setup", "PhaseSetup", "in"], ["phase", "Phase", "in"], ["state", "BallState", "in"], ["out", "bool", "out"]], result: "Status", mayHaveNoAnswer: true },
    golf_phase_run: { parameters: [["setup", "PhaseSetup", "in"], ["phase", "Phase", "inout"], ["state", "BallState", "inout"], ["dt", "f32", "value"], ["maxSteps", "u32", "value"]], result: "Status", mayHaveNoAnswer: true },
    golf_phase_record: { parameters: [["setup", "PhaseSetup", "in"], ["phase", "Phase", "inout"], ["state", "BallState", "inout"], ["dt", "f32", "value"], ["maxSteps", "u32", "value"], ["trajectory", "BallState", "room"]], result: "Status", mayHaveNoAnswer: true },
  },
});
