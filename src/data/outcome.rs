//! What a shot reports: its events and its summary.

use super::launch::BallState;
use crate::math::Vec3;

/// How a shot ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// The ball stopped.
    Rest = 1,
    /// It was still moving after 120 s, or after as much work as a shot may take.
    TimeLimit,
    /// It is in the cup.
    Holed,
    /// It touched a hazard.
    Hazard,
    /// It left the terrain.
    OffMap,
    /// It was crushed, or the solver could not go on.
    Stuck,
}

/// A shot's figures. Distances are horizontal, from the start. Those of the landing are zero until there is one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// `None` while the ball moves.
    pub end: Option<End>,
    /// Bounces off the ground.
    pub bounces: u32,
    /// The material that the ball landed on.
    pub land_material: u8,
    /// The material that it last touched.
    pub end_material: u8,
    /// To the first contact with the ground.
    pub carry_yd: f32,
    /// The x of the carry.
    pub carry_offline_yd: f32,
    /// The highest point before the landing, above the start.
    pub apex_ft: f32,
    /// Below the horizontal.
    pub land_angle_deg: f32,
    /// Seconds to the landing.
    pub hang_time: f32,
    /// To the end.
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

/// What happened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// The top of a flight or a hop.
    #[default]
    Apex,
    /// An impact with the ground.
    Bounce,
    /// The ball starts to roll.
    Roll,
    /// A ball on the ground leaves it.
    Takeoff,
    /// A ball on the ground crosses onto another material.
    Material,
    /// An impact with the collider, an object that is an obstacle, or a flagstick.
    Obstacle,
    /// The ball crossed the cup and stayed out.
    LipOut,
    /// The shot's last event.
    End,
    /// The ball's centre enters foliage or a trigger.
    Enter,
    /// The ball's centre leaves foliage or a trigger.
    Leave,
    /// The ball strikes a twig.
    Twig,
    /// The ball has come out of a teleporter, at the exit, which is the event's object.
    Teleport,
    /// Two balls of a play meet. Each has this event, whose object is the other's number.
    Ball,
}

/// A moment that an engine may want to show or sound.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Event {
    /// What happened.
    pub kind: EventKind,
    /// The id of the object, or the collider's name for what it hit; 0 for the terrain, and `u64::MAX` for the flagstick.
    pub object: u64,
    /// The material last touched.
    pub material: u8,
    /// Counts from 0; a gap shows that events were lost unread.
    pub sequence: u32,
    /// Seconds, on the clock of the shot's state.
    pub time: f32,
    /// Feet.
    pub position: Vec3,
    /// Of the surface last touched; straight up before there is one.
    pub normal: Vec3,
    /// ft/s.
    pub velocity_before: Vec3,
    /// ft/s.
    pub velocity_after: Vec3,
    /// rad/s.
    pub spin_before: Vec3,
    /// rad/s.
    pub spin_after: Vec3,
}

impl Event {
    /// An event that leaves the ball as it is.
    pub(crate) fn at(kind: EventKind, state: &BallState) -> Self {
        let BallState { position, velocity, spin_vector: spin, current_time: time, .. } = *state;
        let (velocity_before, velocity_after, spin_before, spin_after) = (velocity, velocity, spin, spin);
        Self {
            kind,
            time,
            position,
            normal: Vec3::UP,
            velocity_before,
            velocity_after,
            spin_before,
            spin_after,
            ..Self::default()
        }
    }
}
