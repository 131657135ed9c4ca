//! The node for a ball.

use godot::prelude::*;
use golf::{BallState, LaunchData};

use crate::caddie::{self, GolfAdvice, Stance};
use crate::course::GolfCourse;
use crate::event::{GolfEvent, GolfSummary};
use crate::game::Game;
use crate::placement::FURTHEST;
use crate::problems::{Outcome, each_within, push_error};
use crate::stroke::{GolfLaunch, GolfSwing};
use crate::tree::{NEEDS_COURSE, course_of, warn_without_course};
use crate::units::{to_direction, to_feet, to_metres};

/// A ball, which the [GolfCourse] above it moves and turns. Its origin is its centre; give it a mesh as a child.
///
/// Set its position to put it somewhere else, with no speed. Up to 256 balls of one course strike each other. A method that
/// is given bad input pushes an error, changes nothing, and returns false, null or nothing.
#[derive(GodotClass)]
#[class(init, tool, base = Node3D)]
pub struct GolfBall {
    /// How it sits for the next swing: from -1, perched, through 0, usual for the surface, to 1, buried.
    #[export(range = (-1.0, 1.0, 0.01))]
    sitting: f32,
    /// Of the ball and the club's face, from 0 to 1. A wet ball launches higher and spins less.
    #[export(range = (0.0, 1.0, 0.01))]
    wetness: f32,
    /// The clubs that [method advise] may choose from, each with the player's fullest swing. If it is empty, they are the
    /// putter on a green, fringe or carpet, and elsewhere all the others.
    #[var]
    bag: Array<Option<Gd<GolfSwing>>>,
    base: Base<Node3D>,
}

#[godot_api]
impl INode3D for GolfBall {
    fn get_configuration_warnings(&self) -> PackedStringArray {
        warn_without_course(&self.to_gd().upcast())
    }
}

#[godot_api]
impl GolfBall {
    /// Every event, including those that have a signal of their own.
    #[signal]
    fn event_occurred(event: Gd<GolfEvent>);
    /// It struck the ground, an obstacle or a flagstick.
    #[signal]
    fn bounced(event: Gd<GolfEvent>);
    /// It met another ball, which is the event's node.
    #[signal]
    fn hit_ball(event: Gd<GolfEvent>);
    /// Its centre entered foliage or a shape of an area.
    #[signal]
    fn entered(event: Gd<GolfEvent>);
    /// Its centre left foliage or a shape of an area.
    #[signal]
    fn exited(event: Gd<GolfEvent>);
    /// It came to rest, was holed, met a hazard or left the course, as the event's `end` says. A ball at rest can be
    /// disturbed, and then stops again.
    #[signal]
    fn stopped(event: Gd<GolfEvent>);

    /// Starts a stroke where the ball is.
    #[func]
    fn strike(&self, launch: Option<Gd<GolfLaunch>>) -> bool {
        self.try_to("strike", |game, number| self.launch(game, number, GolfLaunch::checked(launch)?)).is_some()
    }

    /// Starts a stroke with a club, from the surface and the slope under the ball.
    #[func]
    fn strike_with(&self, swing: Option<Gd<GolfSwing>>) -> bool {
        let strike = |game: &mut Game, number| self.launch(game, number, self.stance(game, number)?.launch_of(swing)?);
        self.try_to("strike_with", strike).is_some()
    }

    /// Lowers the ball from a global position onto the first solid thing below it, and leaves it there with no speed.
    #[func]
    fn drop_from(&self, point: Vector3) -> bool {
        let lower = |game: &mut Game, number| {
            let lie = game.world.probe(to_feet(each_within("point", point, FURTHEST)?))?;
            let lie = lie.ok_or_else(|| format!("there is nothing below {point}"))?;
            game.balls.at(number).put(&mut game.play, number, lie.position)
        };
        self.try_to("drop_from", lower).is_some()
    }

    /// Adds to the ball's velocity, in m/s, within the same stroke.
    #[func]
    fn push(&self, change: Vector3) -> bool {
        let push = |game: &mut Game, number| {
            let state = game.play.state(number)?;
            let velocity = each_within("the new velocity", to_metres(state.velocity) + change, 300.0)?;
            game.announce();
            game.play.place(number, &BallState { velocity: to_feet(velocity), ..state })?;
            game.balls.at(number).is_under_way = true;
            Ok(())
        };
        self.try_to("push", push).is_some()
    }

    /// In m/s.
    #[func]
    fn get_velocity(&self) -> Vector3 {
        self.state("get_velocity").map(|state| to_metres(state.velocity)).unwrap_or_default()
    }

    /// In radians a second, as a [RigidBody3D]'s angular velocity is.
    #[func]
    fn get_spin(&self) -> Vector3 {
        self.state("get_spin").map(|state| to_direction(state.spin_vector)).unwrap_or_default()
    }

    /// Whether it has yet to stop. A ball that rides a platform has stopped.
    #[func]
    fn is_moving(&self) -> bool {
        self.read("is_moving", |game, number| Ok(game.balls.at(number).is_under_way)).unwrap_or_default()
    }

    /// The figures of its stroke so far.
    #[func]
    fn get_summary(&self) -> Option<Gd<GolfSummary>> {
        self.read("get_summary", |game, number| {
            Ok(GolfSummary::of(&game.play.summary(number)?, game.world.ball_radius()))
        })
    }

    /// The surface below it; empty if there is none.
    #[func]
    fn get_surface(&self) -> GString {
        let name =
            |game: &mut Game, number| Ok(self.stance(game, number)?.surface().map_or("", |surface| surface.name()));
        self.read("get_surface", name).unwrap_or_default().into()
    }

    /// The launch that a swing would give from here.
    #[func]
    fn get_launch(&self, swing: Option<Gd<GolfSwing>>) -> Option<Gd<GolfLaunch>> {
        self.ask("get_launch", |stance| Ok(GolfLaunch::of(&stance.launch_of(swing)?)))
    }

    /// For a simulator: what a launch that was measured off a mat would have been from the ball's surface.
    #[func]
    fn apply_lie(&self, launch: Option<Gd<GolfLaunch>>) -> Option<Gd<GolfLaunch>> {
        self.ask("apply_lie", |stance| Ok(GolfLaunch::of(&stance.with_lie(GolfLaunch::checked(launch)?)?)))
    }

    /// Where its centre would be every `interval` seconds after a launch, and at the end, for a tracer. Like the caddie, it
    /// ignores other balls, and takes moving bodies to stay where they are.
    #[func]
    fn trace(&self, launch: Option<Gd<GolfLaunch>>, #[opt(default = 0.05)] interval: f32) -> PackedVector3Array {
        self.ask("trace", |stance| stance.trace(GolfLaunch::checked(launch)?, interval)).unwrap_or_default()
    }

    /// The caddie picks the shortest club of the [member bag] that meets a goal, and finds its swing. The `goal` is "land"
    /// or "rest", for the place below or above `target`, or "hole", for the cup nearest it.
    #[func]
    fn advise(&self, goal: GString, target: Vector3) -> Option<Gd<GolfAdvice>> {
        self.ask("advise", |stance| stance.advise(caddie::goal(&goal, target)?, &self.bag))
    }

    /// The caddie finds the speed and direction that meet a goal, keeping the angle and spin of `guess`. Goals are as for
    /// [method advise].
    #[func]
    fn aim(&self, goal: GString, target: Vector3, guess: Option<Gd<GolfLaunch>>) -> Option<Gd<GolfAdvice>> {
        self.ask("aim", |stance| stance.aim(caddie::goal(&goal, target)?, GolfLaunch::checked(guess)?))
    }
}

impl GolfBall {
    /// Calls `act` with the course's game and this ball's number in it, and reports any error as `method`'s.
    fn in_course<T>(
        &self,
        method: &str,
        needs_scenery: bool,
        act: impl FnOnce(&mut Game, u32) -> Outcome<T>,
    ) -> Option<T> {
        let (node, id) = (self.to_gd().upcast(), self.base().instance_id());
        let attempt = || {
            let mut course = course_of(&node).ok_or(NEEDS_COURSE)?.cast::<GolfCourse>();
            let mut course = course.bind_mut();
            // Catching up looks at every node, which is too slow for what a game reads in each frame.
            let is_current = course.game().is_some_and(|game| game.balls.is_where_drawn(id));
            let game = if needs_scenery || !is_current { course.caught_up() } else { course.game_mut() }?;
            let number = game.balls.number_of(id).filter(|&number| game.play.state(number).is_ok());
            act(game, number.ok_or("it could not be put on the course")?)
        };
        attempt().inspect_err(|error| push_error(&format!("{}.{method}: {error}", node.get_name()))).ok()
    }

    fn try_to<T>(&self, method: &str, act: impl FnOnce(&mut Game, u32) -> Outcome<T>) -> Option<T> {
        self.in_course(method, true, act)
    }

    fn read<T>(&self, method: &str, read: impl FnOnce(&mut Game, u32) -> Outcome<T>) -> Option<T> {
        self.in_course(method, false, read)
    }

    fn state(&self, method: &str) -> Option<BallState> {
        self.read(method, |game, number| Ok(game.play.state(number)?))
    }

    fn stance<'a>(&self, game: &'a Game, number: u32) -> Outcome<Stance<'a>> {
        Stance::new(&game.world, game.play.state(number)?.position, self.sitting, self.wetness)
    }

    fn ask<T>(&self, method: &str, question: impl FnOnce(Stance) -> Outcome<T>) -> Option<T> {
        self.try_to(method, |game, number| question(self.stance(game, number)?))
    }

    fn launch(&self, game: &mut Game, number: u32, launch: LaunchData) -> Outcome {
        let launch = self.stance(game, number)?.starting_here(launch);
        // What is unread belongs to the stroke before.
        game.announce();
        game.balls.at(number).strike(&mut game.play, number, &launch)
    }
}
