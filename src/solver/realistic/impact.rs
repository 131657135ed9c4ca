//! Impacts. A flying ball that meets a face bounces, settles on it, or ends its shot.

use super::Solver;
use super::ball::Motion;
use crate::data::bounce::BounceState;
use crate::data::outcome::{End, EventKind};
use crate::data::surface::GroundSurface;
use crate::data::tolerance::{FLOOR_Z, LEANING, SLOWEST_REBOUND, STEEPEST_Z};
use crate::geometry::{Found, Touch};
use crate::law::turf;
use crate::math::{Envelope, Lane, Lanes, Mask, Path, Vec3, lanes};

/// After this many impacts at one instant, as in a corner, all of the ball's contacts must be solved together.
const MOST_LONE_IMPACTS: f64 = 5.0;

/// What a flying ball has come to, as it is held in a lane. Above these is a face that ends its shot: see [`ending`].
const AIR: f32 = 0.0;
const GROUND: f32 = 1.0;
const OBSTACLE: f32 = 2.0;

fn ending(end: End) -> f32 {
    OBSTACLE + end.code(0.0)
}

/// Where a step through the air stops, in each lane. The normal and the surface of a face are already in the ball.
#[derive(Clone, Copy)]
pub struct Arrival<L> {
    /// Into the step.
    pub time: L,
    /// What it has come to.
    pub face: L,
    pub position: Vec3<L>,
}
lanes!(Arrival { time, face, position });

impl<L: Lane> Arrival<L> {
    #[inline(always)]
    pub fn in_the_air(time: L) -> Self {
        let zero = time.zero();
        Self { time, face: time.splat(AIR), position: Vec3::new(zero, zero, zero) }
    }

    /// For `lanes`; the others are in the air.
    #[inline(always)]
    pub fn on_the_ground(time: L, lanes: L::Mask) -> Self {
        Self { face: lanes.pick(time.splat(GROUND), time.splat(AIR)), ..Self::in_the_air(time) }
    }

    #[inline(always)]
    pub fn is_on_face(&self) -> L::Mask {
        self.face.above(AIR.into())
    }
}

impl<L: Lane> Solver<'_, '_, L> {
    /// Looks along each `flying` lane's path, up to its `arrival`, which has any landing on flat ground. Gives the lanes
    /// that need an encounter.
    #[inline(always)]
    pub(super) fn search_course(&mut self, path: &Path<L>, arrival: &mut Arrival<L>, flying: L::Mask) -> u32 {
        let (course, like) = (self.scene.course(Vec3::ZERO), self.like);
        let (mut normal, mut asking, mut leaving) = (Vec3::spread(like, Vec3::UP), flying, like.mask(0));
        if self.scene.is_flat() || course.grid().is_some() {
            let envelope = Envelope::new(path, arrival.time);
            if let Some(grid) = course.grid() {
                let descent = self.map(grid).descend(&envelope, flying);
                *arrival =
                    Arrival { position: descent.position, ..Arrival::on_the_ground(descent.time, descent.lands) };
                (normal, leaving, self.ball.work) = (descent.normal, descent.leaves, self.ball.work + descent.looks);
            }
            asking = self.may_meet_scenery(envelope.bounds, flying);
        }
        // A ball that comes down again on the same ground needs only its normal.
        let mut again = arrival.is_on_face() & !asking & self.ball.on_terrain.above(0.0);
        if self.scene.cup.is_some() {
            again = like.mask(0);
        } else if let Some(grid) = course.grid().filter(|grid| grid.has_materials() && again.any()) {
            let spot = self.patch.locate(grid, &self.ball.origin, arrival.position, again);
            again = again & self.patch.material(spot).equals(self.ball.record.material);
        }
        self.ball.normal = again.pick(normal, self.ball.normal);
        let lanes = (asking | (arrival.is_on_face() & !again) | leaving).bits();
        if lanes == 0 { 0 } else { self.search_each(path, (arrival, &normal), [lanes, asking.bits(), leaving.bits()]) }
    }

    /// Notes what each of `lanes` arrives at. The `normal` is that of the terrain there. Those that are `asking` may
    /// meet something else first, and those that are `leaving` reach the border of the map.
    #[inline(never)]
    fn search_each(
        &mut self,
        path: &Path<L>,
        (arrival, normal): (&mut Arrival<L>, &Vec3<L>),
        [lanes, asking, leaving]: [u32; 3],
    ) -> u32 {
        let (scene, ball, memories) = (self.scene, &mut *self.ball, &mut *self.memories);
        let mut encounters = 0;
        self.stops.each(lanes, |lane| {
            let (course, memory, known) =
                (scene.course(ball.origin.lane(lane)), &mut memories[lane], arrival.lane(lane));
            let mut touch = Touch {
                time: known.time,
                found: if leaving & (1 << lane) != 0 { Found::Void } else { Found::Nothing },
            };
            if known.is_on_face() {
                touch = Touch::on_terrain(known.time, known.position, normal.lane(lane));
            }
            if asking & (1 << lane) != 0 {
                let (path, time) = (path.lane(lane), ball.time.lane(lane));
                touch = memory.travel(&course, &path, known.time, |end, near| {
                    course.first_touch(
                        &path,
                        time,
                        if end == known.time { touch } else { Touch::clear_until(end) },
                        near,
                    )
                })?;
                ball.catch_up(lane, &mut memory.near);
            }
            let Found::Face { feature, normal, position } = touch.found else {
                encounters |= u32::from(memory.expect(&touch, ball.velocity.lane(lane).length())) << lane;
                arrival.set_lane(lane, Arrival::in_the_air(touch.time));
                return Ok(());
            };
            let cover = course.cover(&feature, position, normal)?;
            let velocity = || path.lane(lane).velocity(touch.time);
            let face =
                if scene.cup.is_some() && scene.simple_cup_catches(&course, &feature, position, velocity(), normal) {
                    ending(End::Holed)
                } else if cover.hazard {
                    ending(End::Hazard)
                } else if feature.is_obstacle {
                    OBSTACLE
                } else {
                    GROUND
                };
            ball.set_touched(lane, normal, &cover, feature.source);
            (memory.touched, memory.crossing_cup, memory.must_step) = (feature, false, false);
            arrival.set_lane(lane, Arrival { time: touch.time, face, position });
            Ok(())
        });
        encounters
    }

    /// The balls that have been moved to a face, and have yet to [`land`](Self::land).
    #[inline(always)]
    pub(super) fn has_arrived(&self) -> L::Mask {
        self.ball.arrived.above(AIR.into())
    }

    /// Finishes the flight of those that are `touching` a face.
    #[inline(always)]
    pub(super) fn land(&mut self, touching: L::Mask) {
        let face = std::mem::replace(&mut self.ball.arrived, self.like.splat(AIR));
        let (obstacle, ending) = (face.above(GROUND.into()), touching & face.above(OBSTACLE.into()));
        if ending.any() {
            self.record_landing(ending);
            self.finish(ending, face - OBSTACLE);
        }

        let (ball, striking) = (&*self.ball, touching & !ending);
        let (floor, zero) = (ball.normal.z.above(STEEPEST_Z.into()), ball.normal.zeroed());
        // A little under the slowest rebound, so that every hop that starts ends in a bounce.
        let least = floor.pick(self.like.splat(0.9 * SLOWEST_REBOUND), self.like.splat(LEANING));
        let bouncing = striking & ball.velocity.dot(ball.normal).lt(-least);
        let rebound = self.strike::<false>([striking, bouncing, obstacle], (zero, zero));

        let ball = &mut *self.ball;
        // A little longer than the hop would be in a vacuum, so that one step usually covers it.
        let hop = rebound * (2.3 / self.scene.gravity) / ball.normal.z.floored(0.5);
        ball.step = striking.pick(hop.capped(1.0), ball.step);
        ball.knows_forces = striking.pick(hop.zero(), ball.knows_forces);
        let (stays, cornered) = (striking & rebound.at_most(0.0), striking & ball.stalls.above(MOST_LONE_IMPACTS));
        if (stays | cornered).any() {
            self.change_motion(stays & floor & !cornered, Motion::OnSurface);
            self.change_motion((stays & !floor) | cornered, Motion::AmongSolids);
        }
    }

    /// Takes the `striking` balls' speed into their normal and surface: by the bounce law if they are `bouncing`, and
    /// else quietly. The surface has this velocity and spin if it is `MOVING`. Gives their speed away from it.
    #[inline(always)]
    pub(super) fn strike<const MOVING: bool>(
        &mut self,
        [striking, bouncing, obstacle]: [L::Mask; 3],
        (carried, turned): (Vec3<L>, Vec3<L>),
    ) -> L {
        self.record_landing(striking & (!obstacle | self.ball.normal.z.above(FLOOR_Z.into())));
        let (scene, ball) = (self.scene, &mut *self.ball);
        let (normal, before) = (ball.normal, (ball.velocity, ball.spin));
        let state = BounceState {
            velocity: if MOVING { ball.velocity - carried } else { ball.velocity },
            surface_normal: normal,
            spin_vector: if MOVING { ball.spin - turned } else { ball.spin },
            ball_radius: self.like.splat(scene.air.ball_radius),
        };
        let result = scene.bounce(&state, &ball.surface, bouncing, &mut self.stops);
        let velocity = bouncing.pick(result.new_velocity, state.velocity);
        let given = velocity.dot(normal);
        let rebound = swallow_last_hop(given, &ball.surface, normal, scene.hop_speed());
        let (velocity, spin) = (velocity + normal * (rebound - given), result.new_spin_vector);

        ball.velocity = striking.pick(if MOVING { velocity + carried } else { velocity }, ball.velocity);
        ball.spin = bouncing.pick(if MOVING { spin + turned } else { spin }, ball.spin);
        ball.record.bounces = (bouncing & !obstacle).pick(ball.record.bounces + 1.0, ball.record.bounces);
        self.note_change(EventKind::Bounce, bouncing & !obstacle, before);
        self.note_change(EventKind::Obstacle, bouncing & obstacle, before);
        rebound
    }
}

/// What is left of a rebound. Turf swallows the last hop by degrees, since a sharp limit would make distances jump.
#[inline(always)]
fn swallow_last_hop<L: Lane>(rebound: L, surface: &GroundSurface<L>, normal: Vec3<L>, hop_speed: f32) -> L {
    let give = normal.z.above(STEEPEST_Z.into()).pick(turf::give(surface), rebound.zero());
    let whole = give * (hop_speed - SLOWEST_REBOUND) + SLOWEST_REBOUND;
    let swallowed = give * (0.6 * hop_speed - SLOWEST_REBOUND) + SLOWEST_REBOUND;
    let left = whole.le(rebound).pick(rebound, (rebound - swallowed) * (whole / (whole - swallowed + 1e-9)));
    left.at_least(SLOWEST_REBOUND.into()).pick(left, rebound.zero())
}
