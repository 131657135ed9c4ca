//! How a shot starts: the ball is set clear of everything, and is in the air or on the ground.

use super::Solver;
use super::ball::{Ball, Motion};

use super::solids::push_out;
use crate::data::bounce::BounceState;
use crate::data::error::{Error, ErrorKind, Result};
use crate::data::launch::BallState;
use crate::data::outcome::End;
use crate::data::surface::GroundSurface;
use crate::data::tolerance::{SLOWEST_REBOUND, STEEPEST_Z};
use crate::geometry::terrain::TerrainKind;
use crate::geometry::{Contact, Contacts, Source};
use crate::law::bounce::BounceLaw;
use crate::math::{Bounds, Lane, Mask, Vec3};
use crate::solver::Scene;

/// A state this little under the terrain was meant to be on it, in feet.
const DEEPEST_START: f32 = 0.1;

/// With its origin at the start, and at the height of flat ground.
#[inline(always)]
pub fn new_ball<L: Lane>(scene: &Scene<'_>, state: &BallState<L>) -> Ball<L> {
    let surface = if let TerrainKind::Flat(surface) = scene.terrain.kind { surface } else { GroundSurface::default() };
    let (at, zero) = (state.position, state.position.z.zero());
    let state = BallState { position: Vec3::new(zero, zero, at.z), ..*state };
    Ball::new(at.with_z(zero.splat(surface.height)), &state, surface)
}

impl<L: Lane> Solver<'_, '_, L> {
    /// Readies the new balls in `lanes`. A `struck` ball's z counts from the terrain; a state's is absolute.
    #[inline(always)]
    pub(super) fn tee_up(&mut self, lanes: u32, struck: bool) {
        let ball = &*self.ball;
        let flying = ball.position.z.above(0.0) | ball.velocity.z.above(SLOWEST_REBOUND.into());
        let ready = if struck && self.scene.is_open_range() { flying.bits() } else { 0 };
        if lanes & !ready != 0 {
            self.alone(lanes & !ready, &|solver| solver.place(struck));
        }
        self.ball.record.apex = self.ball.position.z;
    }
}

impl Solver<'_, '_, f32> {
    fn place(&mut self, struck: bool) -> Result<()> {
        let Some((normal, rounding)) = self.set_on_terrain(struck)? else {
            self.end(End::OffMap);
            return Ok(());
        };
        // Most shots simply fly off open ground.
        let Ball { position, velocity, .. } = *self.ball;
        let flies = struck && velocity.z > 0.0 && velocity.dot(normal) > SLOWEST_REBOUND;
        if flies && !self.may_meet_scenery(Bounds::around(position, Vec3::ZERO), true) {
            return Ok(());
        }
        let Some(contacts) = self.move_out_of_solids()? else { return Ok(()) };
        let (course, ball) = (self.course(), &mut *self.ball);
        let touch = course.touch_distance(ball.position);
        let is_under = |contact: &&Contact| {
            contact.normal.z > 0.0
                && contact.gap <= if contact.feature.source == Source::Terrain { rounding } else { touch }
        };
        let Some(floor) =
            contacts.list.iter().filter(is_under).reduce(|a, b| if b.normal.z > a.normal.z { b } else { a })
        else {
            return Ok(());
        };
        ball.position.z -= floor.gap / floor.normal.z.max(STEEPEST_Z);

        // A topped shot, a level putt down a slope, and a state that only skims the ground all start on it.
        let (rising, hop) = ((ball.velocity - floor.velocity).dot(floor.normal), self.scene.hop_speed());
        let flies = rising > if ball.velocity.z > 0.0 && struck { SLOWEST_REBOUND } else { hop };
        if flies || (!struck && rising < -hop) {
            return Ok(());
        }
        let cover = course.cover(&floor.feature, ball.position, floor.normal)?;
        self.set_touched(floor, &cover);
        self.record_landing(true);
        if cover.hazard {
            self.end(End::Hazard);
            return Ok(());
        }

        if floor.normal.z > STEEPEST_Z {
            self.press_into(floor, struck);
        }
        self.start_skid(true);
        self.guess_step_on_surface(true);
        self.change_motion(true, if floor.carries_long_steps() { Motion::OnSurface } else { Motion::AmongSolids });
        Ok(())
    }

    /// Takes away the ball's speed into the floor. Turf absorbs a ball that is struck into it, as it would one that landed.
    fn press_into(&mut self, floor: &Contact, struck: bool) {
        let (scene, ball) = (self.scene, &mut *self.ball);
        let mut velocity = ball.velocity - floor.velocity;
        if struck && scene.bounce_law == BounceLaw::Turf && scene.models.bounce.is_none() {
            let state = BounceState {
                velocity,
                surface_normal: floor.normal,
                spin_vector: ball.spin,
                ball_radius: scene.air.ball_radius,
            };
            let result = scene.bounce_law.resolve(&state, &ball.surface);
            (velocity, ball.spin) = (result.new_velocity, result.new_spin_vector);
        }
        ball.velocity = floor.velocity + velocity.tangential(floor.normal);
    }

    /// Puts the origin on the terrain, and the ball on or above it. Gives its normal and the gap that rounding can leave between
    /// them, or `None` off the map.
    fn set_on_terrain(&mut self, struck: bool) -> Result<Option<(Vec3, f32)>> {
        let (scene, ball) = (self.scene, &mut *self.ball);
        let given = ball.position.z;
        ball.origin.z = scene.terrain.height_at(ball.origin.x, ball.origin.y)?.unwrap_or(0.0);
        if matches!(scene.terrain.kind, TerrainKind::Absent { .. }) {
            return Ok(Some((Vec3::UP, 0.0)));
        }
        let course = scene.course(ball.origin);
        let ground = course.ground(Vec3::ZERO.widened())?;
        // The terrain's height was rounded to make the origin; a struck ball counts from the exact one.
        ball.position.z += if struck { ground.map_or(0.0, |ground| ground.height) } else { -ball.origin.z };
        let Some(ground) = ground else { return Ok(None) };
        if ball.position.z < ground.height
            && course.depth_in_cup(ball.position.widened(), &mut self.memories[0].near)?.is_none()
        {
            if ball.position.z < -DEEPEST_START {
                return Err(Error::invalid("position.z", given, "the ground's height or more"));
            }
            ball.position.z = ground.height;
        }
        let size = ball.origin.z.abs() + ball.origin.horizontal_length() * ground.normal.horizontal_length();
        Ok(Some((ground.normal, if struck { 0.0 } else { 4.0 * f32::EPSILON * size })))
    }

    /// Moves the ball out by the shortest way, and gives its contacts. `None` if the shot has ended.
    fn move_out_of_solids(&mut self) -> Result<Option<Contacts>> {
        let (course, given) = (self.course(), self.ball.position);
        course.feel_for_collider(given.widened(), &mut self.memories[0].near)?;
        // Each move may bring the ball to another face.
        for moves_left in (0..8).rev() {
            let position = self.ball.position;
            let mut contacts = Contacts::default();
            if !course.contacts(position.widened(), 0.0, &mut self.memories[0].near, &mut contacts)? {
                self.end(End::OffMap);
                return Ok(None);
            }
            let room = 3.0 * course.radius - (position - given).length();
            match push_out(&contacts.list, room) {
                Some(push) if push.length() <= 0.25 * course.touch_distance(position) || moves_left == 0 => {
                    return Ok(Some(contacts));
                }
                Some(push) => self.ball.position = position + push,
                None if contacts.list.iter().any(|contact| contact.feature.moves) => break,
                None => {
                    let complaint = "is too deep inside an object; expected a ball that is in it by its radius at most";
                    return Err(Error::new(ErrorKind::Invalid, "the start", complaint));
                }
            }
        }
        self.end(End::Stuck);
        Ok(None)
    }
}
