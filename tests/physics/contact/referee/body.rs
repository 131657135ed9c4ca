//! A part that moves, has an effect, or came by an edit, and so is kept apart from the still course.

use std::f64::consts::TAU;

use golf::*;

use super::FRAME;
use crate::contact::scenes::*;
use crate::contact::solids::*;

pub struct Body {
    pub part: Part,
    /// Where it is placed, before any motion. A trigger's hull is taken for the sphere around it.
    pub solids: Solids,
    /// The middle and the radius of a sphere that it never leaves.
    range: (Point, f64),
    /// No point of it is faster by its motion, or by its path, in ft/s.
    motion_speed: f64,
    route_speed: f64,
}

impl Body {
    pub fn new(part: Part) -> Self {
        let reach = part.scale * part.form.reach();
        let Motion { turn_rate, swing, travel, period, .. } = part.motion;
        let frequency = if period == 0.0 { 0.0 } else { TAU / f64::from(period) };
        let turning = f64::from(turn_rate.abs()) + f64::from(swing.abs()) * frequency;
        let motion_speed = turning * reach + wide(travel).length() * frequency;

        let swept = reach + wide(travel).length();
        let in_frame = part.position.length() + swept;
        let stops = || part.route.keys.iter().map(|key| wide(key.pose.position));
        let range = stops().next().map_or((part.position, swept), |first| {
            (first, in_frame + stops().map(|stop| (stop - first).length()).fold(0.0, f64::max))
        });
        let mut solids = match (&part.form, part.role) {
            (Form::Hull(_), Role::Trigger) => Part::capsule(part.position, part.position, reach).solids(),
            _ => part.solids(),
        };
        Self {
            solids: Solids::new(&mut solids),
            range,
            motion_speed,
            route_speed: part.route.top_speed(in_frame),
            part,
        }
    }

    pub fn is_solid(&self) -> bool {
        self.part.role != Role::Trigger
    }

    pub fn may_come_within(&self, reach: f64, of: Point) -> bool {
        let (middle, radius) = self.range;
        (of - middle).dot(of - middle) < (radius + reach) * (radius + reach)
    }

    /// In ft/s, of any point of it at any time.
    pub fn top_speed(&self) -> f64 {
        self.motion_speed + self.route_speed
    }

    /// The most that it can add to a ball's speed in the frame from `clock`, in ft/s; 0 if it can add no energy.
    pub fn push(&self, clock: f64) -> f64 {
        let Effect { exit, surface_velocity, kick, acceleration, pull, boost, .. } = self.part.effect;
        if !self.is_solid() {
            // What these two give shows in their events, so any push that is not 0 will do.
            let is_sudden = exit != 0 || boost > 1.0;
            return f64::from(acceleration.length() + pull.abs()) * FRAME + f64::from(u8::from(is_sudden));
        }
        let route = &self.part.route;
        let travels = route.loops || route.span().is_some_and(|(first, last)| (first - FRAME..last).contains(&clock));
        let speed = self.motion_speed + if travels { self.route_speed } else { 0.0 };
        2.0 * (speed + f64::from(surface_velocity.length())) + f64::from(kick)
    }

    /// Within this many seconds of `clock` it does all that it ever will. Infinite if it may never repeat itself.
    pub fn cycle(&self, clock: f64) -> f64 {
        let Motion { turn_rate, period, .. } = self.part.motion;
        let route = &self.part.route;
        let of_route =
            route.span().map(|(first, last)| if route.loops { last - first } else { (last - clock).max(0.0) });
        match (turn_rate != 0.0, period != 0.0, of_route) {
            (false, false, seconds) => seconds.unwrap_or(0.0),
            (true, false, None) => TAU / f64::from(turn_rate.abs()),
            (false, true, None) => period.into(),
            _ => f64::INFINITY,
        }
    }

    /// Where the point of it that is at `at` at the time `from` is at the time `to`.
    pub fn carry(&self, at: Point, from: f64, to: f64) -> Point {
        self.part.moved(to).apply(self.part.moved(from).inverse().apply(at))
    }

    /// The velocity and the acceleration of the point of it that is at `at`.
    pub fn rates(&self, at: Point, clock: f64) -> (Point, Point) {
        const STEP: f64 = 1e-3;
        let [earlier, later] = [-STEP, STEP].map(|step| self.carry(at, clock, clock + step) - at);
        ((later - earlier) * (0.5 / STEP), (later + earlier) * (1.0 / (STEP * STEP)))
    }
}
