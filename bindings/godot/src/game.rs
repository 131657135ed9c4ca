//! All that a course keeps while it is in the tree, and the order in which a tick goes through it.

use godot::classes::Engine;
use godot::prelude::*;
use golf::{End, Event, EventKind, Physics, Play, World};

use crate::balls::Balls;
use crate::cups::{Cups, Site};
use crate::effect::Effects;
use crate::event::GolfEvent;
use crate::listener::Listener;
use crate::problems::{Outcome, Problems};
use crate::scenery::Scenery;
use crate::settings::{Conditions, Rules};
use crate::trail::Spans;
use crate::tree::{course_of, is_present};
use crate::units::to_metres;

/// The object of an event at any flagstick.
const FLAGSTICK: u64 = u64::MAX;

pub struct Game {
    course: Gd<Node>,
    /// The nodes that are new, or are to be read again.
    pub arrivals: Gd<Listener>,
    pub rules: Rules,
    conditions: Conditions,
    /// Its clock is the play's.
    pub world: World,
    pub play: Play,
    /// The scenery's and the cups' revisions when the play was last given the world. `None` after any other change.
    given: Option<[u64; 2]>,
    pub scenery: Scenery,
    effects: Effects,
    pub cups: Cups,
    pub balls: Balls,
    pub problems: Problems,
    /// The seconds of the frames since the last tick, and of those before it.
    frames: [f64; 2],
}

/// Emits once the tick is over, when a script may do anything, even free the course.
fn emit_later(node: &Gd<impl Inherits<Object>>, signal: &str, argument: &Variant) {
    node.clone().upcast().call_deferred("emit_signal", &[signal.to_variant(), argument.clone()]);
}

impl Game {
    /// For a course that is entering the tree. Its children follow it, so they are heard of as any later node is.
    pub fn new(course: Gd<Node>) -> Self {
        let mut world = World::new(Physics::Realistic);
        Conditions::STANDARD.apply(&mut world).expect("the defaults are in range");
        Self {
            arrivals: Listener::to(course.get_tree().upcast(), "node_added"),
            course,
            rules: Rules::default(),
            conditions: Conditions::STANDARD,
            play: Play::new(&world).expect("the physics is realistic"),
            world,
            given: None,
            scenery: Scenery::default(),
            effects: Effects::default(),
            cups: Cups::default(),
            balls: Balls::default(),
            problems: Problems::default(),
            frames: [0.0; 2],
        }
    }

    /// The last good settings stay in force while these are wrong.
    pub fn configure(&mut self, rules: Outcome<Rules>, conditions: Conditions) {
        let outcome = rules.and_then(|rules| {
            if std::mem::replace(&mut self.rules, rules) != rules {
                self.scenery.copy_all_again();
            }
            if self.conditions != conditions {
                conditions.apply(&mut self.world)?;
                (self.conditions, self.given) = (conditions, None);
            }
            Ok(())
        });
        self.problems.note(&self.course, outcome);
    }

    pub fn revision(&self) -> [u64; 2] {
        [self.scenery.revision, self.cups.revision]
    }

    fn admit(&mut self, node: Gd<Node>) {
        let id = node.instance_id();
        if course_of(&node).as_ref() != Some(&self.course) {
            self.scenery.forget(id, &mut self.world);
            self.effects.forget(id);
            self.cups.forget(id);
            self.balls.keep_only(&mut self.play, |ball| ball.instance_id() != id);
            self.problems.keep_only(|known| known.instance_id_unchecked() != id);
        } else if node.is_class("GolfBall") {
            let outcome = self.balls.admit(node.clone().cast());
            self.problems.note(&node, outcome);
        } else if let Ok(cup) = node.clone().try_cast() {
            self.cups.admit(cup, self.scenery.new_id());
        } else if let Ok(effect) = node.clone().try_cast() {
            self.effects.admit(effect);
        } else {
            // A mesh gives way to a body that is made for it.
            let shown =
                node.get_parent().filter(|parent| node.is_class("PhysicsBody3D") && parent.is_class("MeshInstance3D"));
            self.scenery.admit(&shown.unwrap_or(node), &mut self.world);
        }
    }

    /// Takes in what has changed in the scene. Nodes move only in a tick, which has `spans`.
    pub fn catch_up(&mut self, spans: Option<Spans>) {
        self.balls.keep_only(&mut self.play, |_| true);
        self.problems.keep_only(is_present);
        let arrivals = std::mem::take(&mut self.arrivals.bind_mut().added).into_iter();
        arrivals
            .filter_map(|id| Gd::try_from_instance_id(id).ok())
            .filter(is_present)
            .for_each(|node| self.admit(node));

        let Self { world, scenery, problems, .. } = self;
        let has_moved = scenery.update(world, &self.rules, spans, problems);
        let has_new_effects = self.effects.update(world, scenery, &self.rules, problems);
        self.cups.update(world, scenery, problems);
        scenery.remade.clear();
        if has_moved || has_new_effects || self.given != Some(self.revision()) {
            self.given = Some(self.revision());
            let outcome = self.play.set_world(&self.world);
            self.report(outcome);
        }
        if !Engine::singleton().is_editor_hint() {
            self.balls.update(&mut self.play, &mut self.problems);
        }
    }

    fn report(&mut self, outcome: Result<(), golf::Error>) {
        if let Err(error) = outcome {
            self.problems.note::<()>(&self.course, Err(error.into()));
        }
    }

    pub fn note_frame(&mut self, seconds: f64) {
        self.frames[0] += seconds;
    }

    pub fn tick(&mut self, seconds: f64) {
        let [latest, earlier] = self.frames;
        self.frames = [0.0, latest];
        self.catch_up(Some([seconds, latest, earlier]));
        let outcome = self.play.advance(seconds).and_then(|()| self.world.set_clock(self.play.clock()));
        self.report(outcome);
        self.balls.0.iter_mut().for_each(|(&number, ball)| ball.draw(&self.play, number));
        self.announce();
        self.balls.0.iter_mut().for_each(|(&number, ball)| ball.watch(&self.play, number));
    }

    /// Sends the play's unread events to scripts.
    pub fn announce(&mut self) {
        while let Some((number, event)) = self.play.next_event() {
            self.announce_event(number, &event);
        }
    }

    /// The cup that an event or a triangle names, if any. For a flagstick, it is the one nearest `near`.
    pub fn cup_of(&self, object: u64, near: Vector3) -> Option<&Site> {
        let named = self.cups.sites.iter().filter(|site| object == site.id || object == FLAGSTICK);
        let distance = |site: &&Site| site.node.get_global_position().distance_to(near);
        named.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    fn announce_event(&mut self, number: u32, event: &Event) {
        let cup = self.cup_of(event.object, to_metres(event.position)).map(|site| site.node.clone());
        let node = match (event.kind, &cup) {
            (EventKind::Ball, _) => self.balls.0.get(&(event.object as u32)).map(|other| other.node.instance_id()),
            (_, Some(cup)) => Some(cup.instance_id()),
            _ => self.scenery.piece(event.object).map(|piece| piece.source.holder.instance_id()),
        };
        let Some(ball) = self.balls.0.get_mut(&number) else { return };
        // A ball that has ended and moves again was at rest: any other ending is final.
        let ending = || self.play.summary(number).ok().and_then(|summary| summary.end).unwrap_or(End::Rest);
        let end = (event.kind == EventKind::End).then(ending);
        let signal = match event.kind {
            EventKind::Roll | EventKind::End if matches!(end, None | Some(End::Rest)) && !ball.is_under_way => return,
            EventKind::End => Some("stopped"),
            EventKind::Bounce | EventKind::Obstacle => Some("bounced"),
            EventKind::Ball => Some("hit_ball"),
            EventKind::Enter => Some("entered"),
            EventKind::Leave => Some("exited"),
            _ => None,
        };
        ball.is_under_way = end.is_none();
        if event.kind == EventKind::Teleport {
            ball.node.reset_physics_interpolation();
        }
        let event = GolfEvent::of(event, end, node, self.world.ball_radius()).to_variant();
        ["event_occurred"].into_iter().chain(signal).for_each(|signal| emit_later(&ball.node, signal, &event));
        if let Some(cup) = cup.filter(|_| end == Some(End::Holed)) {
            emit_later(&cup, "ball_holed", &ball.node.to_variant());
        }
    }
}
