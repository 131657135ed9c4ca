//! Summaries and events as C sees them.

use super::boundary::{GOLF_OK, GolfStatus};
use crate::{End, EventKind, Vec3};

/// The ball is still moving.
pub const GOLF_END_NONE: u32 = 0;
/// It has stopped where it can stay, which may be on something that moves, and nothing that moves will disturb it
/// within its 120 s. In a play another ball or an edit still may.
pub const GOLF_END_REST: u32 = 1;
/// It was still moving after 120 s, or after as much work as a shot may take.
pub const GOLF_END_TIME_LIMIT: u32 = 2;
/// It is at rest in a cup, whose id is the object of its `GOLF_EVENT_END`.
pub const GOLF_END_HOLED: u32 = 3;
/// It touched a material that is a hazard, or entered a trigger of one.
pub const GOLF_END_HAZARD: u32 = 4;
/// It left the terrain, or fell below `lowestZ` in a world that has none.
pub const GOLF_END_OFF_MAP: u32 = 5;
/// It was crushed, or the solver could not go on. It is not at rest.
pub const GOLF_END_STUCK: u32 = 6;

/// The top of a flight or a hop.
pub const GOLF_EVENT_APEX: u32 = 0;
/// An impact with the terrain, or with an object that is ground.
pub const GOLF_EVENT_BOUNCE: u32 = 1;
/// The ball starts to roll: in the realistic physics, once it has stopped sliding.
pub const GOLF_EVENT_ROLL: u32 = 2;
/// A ball on the ground leaves it.
pub const GOLF_EVENT_TAKEOFF: u32 = 3;
/// A ball on the ground crosses onto another material.
pub const GOLF_EVENT_MATERIAL: u32 = 4;
/// An impact with the collider, an object that is an obstacle, or a flagstick.
pub const GOLF_EVENT_OBSTACLE: u32 = 5;
/// The ball crossed a cup and stayed out.
pub const GOLF_EVENT_LIP_OUT: u32 = 6;
/// A shot's last event. In a play, a ball at rest that is disturbed has another when it next ends.
pub const GOLF_EVENT_END: u32 = 7;
/// The ball's centre enters foliage or a trigger.
pub const GOLF_EVENT_ENTER: u32 = 8;
/// The ball's centre leaves foliage or a trigger.
pub const GOLF_EVENT_LEAVE: u32 = 9;
/// The ball strikes a twig.
pub const GOLF_EVENT_TWIG: u32 = 10;
/// The ball arrives at a teleporter's exit, which is the event's object. It comes between the `GOLF_EVENT_ENTER` and
/// the `GOLF_EVENT_LEAVE` of the way in.
pub const GOLF_EVENT_TELEPORT: u32 = 11;
/// Two balls of a play meet. Each has an event, whose object is the other's number.
pub const GOLF_EVENT_BALL: u32 = 12;

/// A shot's figures. Distances are horizontal, from the start. Those of the landing are zero until there is one.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct GolfSummary {
    /// `GOLF_OK`, or a batch row's error, with the rest zero.
    pub status: GolfStatus,
    /// A `GOLF_END_` constant.
    pub end: u32,
    /// Off the ground.
    pub bounces: u32,
    pub land_material: u32,
    /// The material last touched.
    pub end_material: u32,
    /// To the first contact with the ground, or with an obstacle that the ball stays on.
    pub carry_yd: f32,
    /// The x of the carry.
    pub carry_offline_yd: f32,
    /// The highest point before the landing, above the start.
    pub apex_ft: f32,
    /// Below the horizontal.
    pub land_angle_deg: f32,
    /// Seconds to the landing.
    pub hang_time: f32,
    pub total_yd: f32,
    /// The x of the total.
    pub total_offline_yd: f32,
    /// Seconds to the end.
    pub total_time: f32,
    /// Feet.
    pub land_position: Vec3,
    /// ft/s, before the bounce.
    pub land_velocity: Vec3,
    /// rad/s, before the bounce.
    pub land_spin: Vec3,
    /// Feet.
    pub end_position: Vec3,
}

impl From<crate::Summary> for GolfSummary {
    #[inline]
    fn from(summary: crate::Summary) -> Self {
        // Part by part, the four vectors are copied in three wide moves. Whole, they take eight.
        let parts = |Vec3 { x, y, z }| Vec3 { x, y, z };
        Self {
            status: GOLF_OK,
            end: match summary.end {
                None => GOLF_END_NONE,
                Some(End::Rest) => GOLF_END_REST,
                Some(End::TimeLimit) => GOLF_END_TIME_LIMIT,
                Some(End::Holed) => GOLF_END_HOLED,
                Some(End::Hazard) => GOLF_END_HAZARD,
                Some(End::OffMap) => GOLF_END_OFF_MAP,
                Some(End::Stuck) => GOLF_END_STUCK,
            },
            bounces: summary.bounces,
            land_material: summary.land_material.into(),
            end_material: summary.end_material.into(),
            carry_yd: summary.carry_yd,
            carry_offline_yd: summary.carry_offline_yd,
            apex_ft: summary.apex_ft,
            land_angle_deg: summary.land_angle_deg,
            hang_time: summary.hang_time,
            total_yd: summary.total_yd,
            total_offline_yd: summary.total_offline_yd,
            total_time: summary.total_time,
            land_position: parts(summary.land_position),
            land_velocity: parts(summary.land_velocity),
            land_spin: parts(summary.land_spin),
            end_position: parts(summary.end_position),
        }
    }
}

/// A moment that an engine may want to show or sound.
#[repr(C)]
pub struct GolfEvent {
    /// The id of the object, or the collider's name for what it hit; 0 for the terrain, and `UINT64_MAX` for a flagstick.
    pub object: u64,
    /// A `GOLF_EVENT_` constant.
    pub kind: u32,
    /// The material last touched.
    pub material: u32,
    /// Counts from 0; a gap shows that events were lost unread.
    pub sequence: u32,
    /// Seconds, on the clock of the ball's state.
    pub time: f32,
    /// Feet.
    pub position: Vec3,
    /// Of the surface last touched; straight up at an apex, or before there is one.
    pub normal: Vec3,
    /// ft/s.
    pub velocity_before: Vec3,
    pub velocity_after: Vec3,
    /// rad/s.
    pub spin_before: Vec3,
    pub spin_after: Vec3,
}

impl From<crate::Event> for GolfEvent {
    fn from(event: crate::Event) -> Self {
        Self {
            object: event.object,
            kind: match event.kind {
                EventKind::Apex => GOLF_EVENT_APEX,
                EventKind::Bounce => GOLF_EVENT_BOUNCE,
                EventKind::Roll => GOLF_EVENT_ROLL,
                EventKind::Takeoff => GOLF_EVENT_TAKEOFF,
                EventKind::Material => GOLF_EVENT_MATERIAL,
                EventKind::Obstacle => GOLF_EVENT_OBSTACLE,
                EventKind::LipOut => GOLF_EVENT_LIP_OUT,
                EventKind::End => GOLF_EVENT_END,
                EventKind::Enter => GOLF_EVENT_ENTER,
                EventKind::Leave => GOLF_EVENT_LEAVE,
                EventKind::Twig => GOLF_EVENT_TWIG,
                EventKind::Teleport => GOLF_EVENT_TELEPORT,
                EventKind::Ball => GOLF_EVENT_BALL,
            },
            material: event.material.into(),
            sequence: event.sequence,
            time: event.time,
            position: event.position,
            normal: event.normal,
            velocity_before: event.velocity_before,
            velocity_after: event.velocity_after,
            spin_before: event.spin_before,
            spin_after: event.spin_after,
        }
    }
}
