//! What scripts are told of a stroke: its events and its figures.

use godot::prelude::*;
use golf::{End, Event, Summary};

use crate::surface::Surface;
use crate::units::{FOOT, YARD, name_of, to_centre, to_direction, to_metres};

/// A moment in a stroke that a game may want to show or sound. The signals of a [GolfBall] carry one.
#[derive(GodotClass)]
#[class(init)]
pub struct GolfEvent {
    /// "apex", "bounce", "roll", "takeoff", "material", "obstacle", "lip_out", "enter", "leave", "twig", "teleport",
    /// "ball" or "end".
    #[var(no_set)]
    kind: GString,
    /// For an "end": "rest", "holed", "hazard", "off_map", "time_limit" or "stuck". Otherwise empty.
    #[var(no_set)]
    end: GString,
    /// The body, area, mesh, cup or other ball. It is null if there is none, or if that has been freed.
    #[var(get, no_set)]
    node: PhantomVar<Option<Gd<Node>>>,
    node_id: Option<InstanceId>,
    /// The surface that the ball last touched.
    #[var(no_set)]
    surface: GString,
    /// Seconds since the stroke.
    #[var(no_set)]
    time: f32,
    /// The ball's centre, in global coordinates.
    #[var(no_set)]
    position: Vector3,
    /// Of the surface that the ball last touched.
    #[var(no_set)]
    normal: Vector3,
    /// In m/s.
    #[var(no_set)]
    velocity_before: Vector3,
    /// In m/s.
    #[var(no_set)]
    velocity_after: Vector3,
}

#[godot_api]
impl GolfEvent {
    #[func]
    fn get_node(&self) -> Option<Gd<Node>> {
        Gd::try_from_instance_id(self.node_id?).ok()
    }

    /// `radius` is the ball's, in feet.
    pub fn of(event: &Event, end: Option<End>, node_id: Option<InstanceId>, radius: f32) -> Gd<Self> {
        Gd::from_object(Self {
            kind: name_of(event.kind),
            end: end.map(name_of).unwrap_or_default(),
            node: PhantomVar::default(),
            node_id,
            surface: Surface(event.material).name().into(),
            time: event.time,
            position: to_centre(event.position, radius),
            normal: to_direction(event.normal),
            velocity_before: to_metres(event.velocity_before),
            velocity_after: to_metres(event.velocity_after),
        })
    }
}

/// The figures of a stroke. Distances are level, in metres from its start. Those of the landing are 0 until there is one.
#[derive(GodotClass)]
#[class(init)]
pub struct GolfSummary {
    /// "rest", "holed", "hazard", "off_map", "time_limit" or "stuck"; empty while the ball moves.
    #[var(no_set)]
    end: GString,
    /// The surface that the ball last touched.
    #[var(no_set)]
    surface: GString,
    /// To the landing.
    #[var(no_set)]
    carry: f32,
    /// To the end.
    #[var(no_set)]
    total: f32,
    /// The greatest height above the start, before the landing.
    #[var(no_set)]
    apex: f32,
    /// Seconds to the landing.
    #[var(no_set)]
    hang_time: f32,
    /// Seconds to the end.
    #[var(no_set)]
    total_time: f32,
    /// Bounces off the ground.
    #[var(no_set)]
    bounces: u32,
    /// The ball's centre at the landing.
    #[var(no_set)]
    land_position: Vector3,
    /// The ball's centre at the end.
    #[var(no_set)]
    end_position: Vector3,
}

impl GolfSummary {
    /// `radius` is the ball's, in feet.
    pub fn of(summary: &Summary, radius: f32) -> Gd<Self> {
        Gd::from_object(Self {
            end: summary.end.map(name_of).unwrap_or_default(),
            surface: Surface(summary.end_material).name().into(),
            carry: summary.carry_yd * YARD,
            total: summary.total_yd * YARD,
            apex: summary.apex_ft * FOOT,
            hang_time: summary.hang_time,
            total_time: summary.total_time,
            bounces: summary.bounces,
            land_position: to_centre(summary.land_position, radius),
            end_position: to_centre(summary.end_position, radius),
        })
    }
}
