//! Taking a long step along a surface, as far as the geometry lets it go.

use super::ball::Motion;
use super::dense_output::{DenseOutput, EnergyBudget};
use super::encounter::got_nowhere;
use super::surface_step::SurfaceStep;
use super::{SPECIALISED, Solver};
use crate::data::error::Result;
use crate::geometry::Support;
use crate::law::rolling;
use crate::math::quad::Triple;
use crate::math::{Bounds, Envelope, Lane, Lanes, Mask, Path, Vec3};

/// The factor on a ball's velocity and spin that adds `energy` to it, per unit mass. It never more than doubles them.
#[inline(always)]
pub fn speed_kept<L: Lane>(velocity: Vec3<L>, spin: Vec3<L>, energy: L, radius: f32) -> L {
    (energy / (rolling::kinetic_energy(velocity, spin, radius) + 1e-12) + 1.0).floored(0.0).capped(4.0).sqrt()
}

impl<L: Lane> Solver<'_, '_, L> {
    /// One step for those of `lanes` that move alike: on curved terrain, else on a slope, else on the level; and on the
    /// first two, sliding or else rolling. Gives them.
    #[inline(always)]
    pub(super) fn step_on_surface(&mut self, lanes: L::Mask) -> L::Mask {
        let (like, normal) = (self.like, self.ball.normal);
        let on_curve = lanes & self.is_on_curve();
        let curved = on_curve.any();
        // A batch with a host's roll model does not use vectors.
        let model = self.scene.models.roll.filter(|_| L::WIDTH == 1);
        let tilted = if curved { on_curve } else { lanes & (normal.x.abs() + normal.y.abs()).above(0.0) };
        let sliding = tilted & self.ball.sliding.above(0.0);
        if model.is_some() || sliding.any() {
            let moving = if model.is_some() { lanes } else { sliding };
            like.isolate(
                #[inline(always)]
                || {
                    let step = match model {
                        Some(model) if L::WIDTH == 1 => self.step_by_model(model, moving, curved),
                        _ => self.step_on_slope::<true>(moving, curved),
                    };
                    self.take::<false>(&step, moving, curved);
                },
            );
            return moving;
        }
        if !tilted.any() {
            like.isolate(
                #[inline(always)]
                || {
                    let step = self.step_on_level(lanes);
                    self.take::<true>(&step, lanes, false);
                },
            );
            return lanes;
        }
        // The usual step on a course is compiled apart for each kind of ground.
        if !SPECIALISED {
            self.roll_on_slope(tilted, || curved);
        } else if curved {
            self.roll_on_slope(tilted, || true);
        } else {
            self.roll_on_slope(tilted, || false);
        }
        tilted
    }

    #[inline(always)]
    fn roll_on_slope(&mut self, lanes: L::Mask, is_curved: impl Fn() -> bool) {
        self.like.isolate(
            #[inline(always)]
            || {
                let step = self.step_on_slope::<false>(lanes, is_curved());
                self.take::<false>(&step, lanes, is_curved());
            },
        );
    }

    /// Moves the balls whose step is good, as far as the geometry lets them.
    #[inline(always)]
    fn take<const LEVEL: bool>(&mut self, step: &SurfaceStep<L>, moving: L::Mask, curved: bool) {
        let (scene, like, radius) = (self.scene, self.like, self.scene.air.ball_radius);
        let mut taken = moving & step.excess.at_most(1.0);
        let (mut step, mut normal) = (*step, self.ball.normal);
        let mut position = self.ball.position + step.shift;
        if !LEVEL && curved {
            taken = self.check_curve(&step, moving);
            self.bend_onto_curve(&mut step, taken);
            (position.z, normal) = (step.under.height, step.under.normal);
        }
        taken = taken & !like.mask(self.stops.stopped);
        if !taken.any() {
            return;
        }

        let (mut duration, mut velocity, mut spin) = (step.duration, step.velocity, step.spin);
        let (mut at_edge, mut cut) = (like.mask(0), 0);
        let (is_watched, may_be_cut) =
            (L::WIDTH == 1 && self.dense_output.is_some(), self.may_be_cut(&step, taken, curved));
        if is_watched || may_be_cut {
            let dense_output = self.dense_output_of(&step);
            if let Some(out) = &mut self.dense_output {
                **out = dense_output.lane(0);
            }
            if may_be_cut {
                (duration, at_edge, cut) = self.follow_course(&dense_output.path, duration, taken);
                taken = taken & !like.mask(self.stops.stopped);
                let short = taken & duration.lt(step.duration);
                if short.any() {
                    let (cut_velocity, cut_spin) = dense_output.motion_at(duration);
                    (velocity, spin) = (short.pick(cut_velocity, velocity), short.pick(cut_spin, spin));
                    position = short.pick(dense_output.path.position(duration), position);
                }
            }
        }
        if !LEVEL && scene.models.roll.is_none() {
            // Neither an error nor a rise too small to notice may give the ball energy.
            let ball = &*self.ball;
            let fall = ball.position.z - position.z + scene.course(Vec3::ZERO).resolution(ball.origin, ball.position);
            let (had, has) = (
                rolling::kinetic_energy(ball.velocity, ball.spin, radius),
                rolling::kinetic_energy(velocity, spin, radius),
            );
            let spare = had + fall * scene.gravity - has;
            let over = spare.below(0.0) & has.above(1e-3);
            if over.any() {
                let kept = over.pick(speed_kept(velocity, spin, spare, radius), like.one());
                (velocity, spin) = (velocity * kept, spin * kept);
            }
            // A greater loss hides any error, and near a stop a little energy is a lot of speed.
            if let Some(out) = self.dense_output.as_mut().filter(|_| curved && (had * 0.5).lt(has).any()) {
                let energy =
                    |(velocity, spin), z: f32| rolling::kinetic_energy(velocity, spin, radius) + z * scene.gravity;
                let (seconds, half) = (duration.lane(0), 0.5 * duration.lane(0));
                let energies = [
                    energy((ball.velocity.lane(0), ball.spin.lane(0)), ball.position.z.lane(0)),
                    energy(out.motion_at(half), out.path.position(half).z),
                    energy((velocity.lane(0), spin.lane(0)), position.z.lane(0)),
                ];
                out.budget = EnergyBudget::new(energies, seconds);
            }
        }

        let ball = &mut *self.ball;
        ball.time = taken.pick(ball.time + duration, ball.time);
        ball.pressed_for = taken.pick(duration, ball.pressed_for);
        ball.position = taken.pick(position, ball.position);
        ball.velocity = taken.pick(velocity, ball.velocity);
        ball.spin = taken.pick(spin, ball.spin);
        if !LEVEL {
            ball.normal = taken.pick(normal, ball.normal);
        }
        self.arrive::<LEVEL>(taken, (at_edge, cut), step.at_rest.above(0.0));
    }

    /// Whether the geometry has anything to say about a step, that its samples of a `curved` terrain have not.
    #[inline(always)]
    fn may_be_cut(&self, step: &SurfaceStep<L>, lanes: L::Mask, curved: bool) -> bool {
        let (course, ball) = (self.scene.course(Vec3::ZERO), &*self.ball);
        let is_plain = match course.grid() {
            Some(grid) if curved && !grid.has_materials() => {
                let range =
                    Bounds::around(ball.origin + ball.position, Vec3::new(step.length, step.length, step.length));
                !(lanes & !grid.surely_holds(range)).any()
            }
            Some(_) => false,
            None => curved || self.scene.is_flat(),
        };
        !(is_plain && course.is_bare())
    }

    #[inline(always)]
    fn dense_output_of(&self, step: &SurfaceStep<L>) -> DenseOutput<L> {
        let (ball, h, first) = (&*self.ball, step.duration, step.first_acceleration);
        let per_second = h.one() / h;
        let shift = (step.shift * per_second - ball.velocity) * per_second - first * h.constant(0.5);
        let gain = (step.velocity - ball.velocity) * per_second - first;
        let start = [Triple::of(ball.position), Triple::of(ball.velocity), Triple::of(first)];
        let path =
            Path::hermite(start, [Triple::of(shift), Triple::of(gain), Triple::of(step.last_acceleration - first)], h);
        let grip = ball.normal
            * h.splat(if self.scene.models.roll.is_some() { 0.0 } else { 1.0 / self.scene.air.ball_radius });
        DenseOutput { grip, spin_bow: step.slip_bow.cross(grip), ..DenseOutput::along(path, h, [ball.spin, step.spin]) }
    }

    /// How long each of `lanes` can keep to its path. Also gives those that then pass an edge of the map, and those
    /// that leave their face or meet something.
    #[inline(always)]
    fn follow_course(&mut self, path: &Path<L>, whole: L, lanes: L::Mask) -> (L, L::Mask, u32) {
        whole.isolate(
            #[inline(always)]
            || {
                let (on_terrain, normal) = (lanes & self.ball.on_terrain.above(0.0), self.ball.normal);
                let (mut duration, mut asking) = (whole, lanes);
                if on_terrain.any() {
                    let envelope = Envelope::new(path, whole);
                    if let Some(grid) = self.scene.course(Vec3::ZERO).grid() {
                        duration = self.map(grid).first_edge(&envelope, Some(&normal), on_terrain);
                    }
                    asking = (lanes & !on_terrain) | self.may_meet_scenery(envelope.bounds, on_terrain);
                }
                let at_edge = duration.lt(whole);
                let cut = if asking.any() { self.follow_each(path, &mut duration, asking.bits()) } else { 0 };
                (duration, at_edge & !whole.mask(cut), cut)
            },
        )
    }

    /// Cuts each lane's `duration` where its ball leaves its face or meets something. Gives the lanes that do.
    #[inline(never)]
    fn follow_each(&mut self, path: &Path<L>, duration: &mut L, lanes: u32) -> u32 {
        let (scene, ball, memories) = (self.scene, &mut *self.ball, &mut *self.memories);
        let mut cut = 0;
        self.stops.each(lanes, |lane| {
            let (course, path, memory) = (scene.course(ball.origin.lane(lane)), path.lane(lane), &mut memories[lane]);
            let (support, time) =
                (Support { feature: memory.touched, normal: ball.normal.lane(lane) }, ball.time.lane(lane));
            let whole = duration.lane(lane);
            let touch =
                memory.travel(&course, &path, whole, |end, near| course.follow(&path, [time, end], &support, near))?;
            ball.catch_up(lane, &mut memory.near);
            duration.set_lane(lane, touch.time);
            cut |= u32::from(memory.expect(&touch, ball.velocity.lane(lane).length()) || touch.time < whole) << lane;
            Ok(())
        });
        cut
    }

    /// What follows a step that was `taken`. Some are `at_edge` of the map, and the geometry `cut` others.
    /// `told_to_rest` is a host's roll model's word.
    #[inline(always)]
    fn arrive<const LEVEL: bool>(&mut self, taken: L::Mask, (at_edge, mut cut): (L::Mask, u32), told_to_rest: L::Mask) {
        if let Some(offset) = self.scene.offset_from_cup(self.ball.origin, self.ball.position) {
            self.alone((taken & offset.horizontal_length().below(1.0)).bits(), &|solver| {
                solver.pass_simple_cup();
                Ok(())
            });
        }
        let mut going = taken & self.ball.is(Motion::OnSurface);
        if let Some(grid) = self.scene.course(Vec3::ZERO).grid()
            && (going & at_edge).any()
        {
            let held_up = self.cross_edge(grid, going & at_edge);
            (going, cut) = (going & (held_up | !at_edge), cut | held_up.bits());
        }
        if cut != 0 {
            self.alone(cut & going.bits(), &|solver| solver.leave_surface());
            going = going & !self.like.mask(cut);
        }
        // On the level, a ball that grips keeps its grip.
        self.update_grip(going & if LEVEL { self.ball.sliding.above(0.0) } else { !told_to_rest });
        self.rest_if_stopped(going, going & told_to_rest);
    }

    /// A rise is paid for from the ball's speed.
    #[inline(always)]
    pub(super) fn set_height(&mut self, lanes: L::Mask, z: L) {
        let (scene, ball) = (self.scene, &mut *self.ball);
        let rising = lanes & ball.position.z.lt(z);
        if rising.any() {
            let kept =
                speed_kept(ball.velocity, ball.spin, (ball.position.z - z) * scene.gravity, scene.air.ball_radius);
            let kept = rising.pick(kept, kept.one());
            (ball.velocity, ball.spin) = (ball.velocity * kept, ball.spin * kept);
        }
        ball.position.z = lanes.pick(z, ball.position.z);
    }
}

impl Solver<'_, '_, f32> {
    /// After a step that was cut. Between its ends a path only comes close to curved terrain.
    fn leave_surface(&mut self) -> Result<()> {
        self.memories[0].must_step = got_nowhere(self.ball.pressed_for, self.ball.velocity.length());
        if self.is_on_curve()
            && let Some(ground) = self.course().ground(self.ball.position.widened())?
        {
            self.set_height(true, ground.height);
            (self.ball.normal, self.ball.velocity) = (ground.normal, self.ball.velocity.tangential(ground.normal));
        }
        self.encounter()?;
        self.change_motion(self.ball.is(Motion::OnSurface), Motion::AmongSolids);
        Ok(())
    }
}
