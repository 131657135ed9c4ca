//! The play's balls, and the nodes that show them.

use std::collections::BTreeMap;

use godot::prelude::*;
use golf::{BallState, End, LaunchData, Play, Summary, Vec3};

use crate::placement::FURTHEST;
use crate::problems::{Outcome, Problems, each_within};
use crate::tree::is_present;
use crate::units::{to_basis, to_centre, to_lowest_point};

/// The library numbers its balls from 0 to 255.
const MOST_BALLS: u32 = 256;
/// A ball that turns about a level axis by more radians a second than this is rolling, and not just tilting with a platform.
const ROLLING_SPIN: f32 = 1.0;

pub struct Ball {
    pub node: Gd<Node3D>,
    /// The node's local and global position as they were last set. A script has moved the ball if both have changed;
    /// a parent that moves changes only one, and so does a new parent.
    drawn_at: Option<[Vector3; 2]>,
    /// The node's global basis is `turned`, by the play, times `unturned`.
    turned: Basis,
    unturned: Basis,
    /// Its local basis as it was last set. A script has turned or scaled it if that has changed.
    drawn_basis: Option<Basis>,
    /// Whether `stopped` is due when it next rests. The library also wakes and rests a ball that is put down, and one on a
    /// platform at each change of speed, but a game would not call those moving.
    pub is_under_way: bool,
    /// Whether no tick has passed since it was put down.
    is_fresh: bool,
}

#[derive(Default)]
pub struct Balls(pub BTreeMap<u32, Ball>);

impl Ball {
    fn new(node: Gd<Node3D>) -> Self {
        let (turned, unturned) = (Basis::IDENTITY, Basis::IDENTITY);
        Self { node, drawn_at: None, turned, unturned, drawn_basis: None, is_under_way: false, is_fresh: false }
    }

    fn positions(&self) -> [Vector3; 2] {
        [self.node.get_position(), self.node.get_global_position()]
    }

    fn was_moved(&self) -> bool {
        let differs = |a: Vector3, b: Vector3| a.to_array().map(f32::to_bits) != b.to_array().map(f32::to_bits);
        self.drawn_at.is_none_or(|drawn| drawn.into_iter().zip(self.positions()).all(|(a, b)| differs(a, b)))
    }

    /// Brings it into play afresh, with no speed and its lowest point at `position`.
    pub fn put(&mut self, play: &mut Play, number: u32, position: Vec3) -> Outcome {
        // It may not be in the play yet.
        _ = play.remove(number);
        play.place(number, &BallState { position, ..BallState::default() })?;
        (self.turned, self.drawn_basis) = (Basis::IDENTITY, None);
        (self.is_under_way, self.is_fresh) = (false, true);
        self.draw(play, number);
        self.node.reset_physics_interpolation();
        Ok(())
    }

    pub fn strike(&mut self, play: &mut Play, number: u32, launch: &LaunchData) -> Outcome {
        let was_in_play = matches!(play.summary(number)?.end, None | Some(End::Rest));
        play.strike(number, launch)?;
        if !was_in_play {
            (self.turned, self.drawn_basis) = (Basis::IDENTITY, None);
        }
        self.is_under_way = true;
        Ok(())
    }

    /// After a tick and its events: notices a ball that has set off with none.
    pub fn watch(&mut self, play: &Play, number: u32) {
        let is_fresh = std::mem::take(&mut self.is_fresh);
        if let (Ok(Summary { end: None, .. }), Ok(BallState { spin_vector: spin, .. })) =
            (play.summary(number), play.state(number))
        {
            self.is_under_way |= is_fresh || libm::hypotf(spin.x, spin.y) > ROLLING_SPIN;
        }
    }

    pub fn draw(&mut self, play: &Play, number: u32) {
        if let (Ok(state), Ok(turned)) = (play.state(number), play.orientation(number)) {
            let centre = to_centre(state.position, play.world().ball_radius());
            if self.drawn_basis != Some(self.node.get_basis()) {
                self.unturned = self.turned.transposed() * self.node.get_global_basis();
            }
            self.turned = to_basis(turned);
            self.node.set_global_transform(Transform3D::new(self.turned * self.unturned, centre));
            (self.drawn_at, self.drawn_basis) = (Some(self.positions()), Some(self.node.get_basis()));
        }
    }
}

impl Balls {
    /// The number must be in use.
    pub fn at(&mut self, number: u32) -> &mut Ball {
        self.0.get_mut(&number).expect("a ball has this number")
    }

    /// Whether a node is one of the balls, and no script has moved it since it was drawn.
    pub fn is_where_drawn(&self, node: InstanceId) -> bool {
        self.number_of(node).is_some_and(|number| !self.0[&number].was_moved())
    }

    pub fn number_of(&self, node: InstanceId) -> Option<u32> {
        self.0.iter().find(|(_, ball)| ball.node.instance_id_unchecked() == node).map(|(&number, _)| number)
    }

    pub fn admit(&mut self, node: Gd<Node3D>) -> Outcome {
        if self.number_of(node.instance_id()).is_none() {
            let free = (0..MOST_BALLS).find(|number| !self.0.contains_key(number));
            let number = free.ok_or("the course has too many balls; expected at most 256")?;
            self.0.insert(number, Ball::new(node));
        }
        Ok(())
    }

    pub fn keep_only(&mut self, play: &mut Play, keeps: impl Fn(&Gd<Node3D>) -> bool) {
        for (number, _) in self.0.extract_if(.., |_, ball| !is_present(&ball.node) || !keeps(&ball.node)) {
            // It may never have come into play.
            _ = play.remove(number);
        }
    }

    /// Puts down each ball that a script has moved, or that is not yet in the play.
    pub fn update(&mut self, play: &mut Play, problems: &mut Problems) {
        for (&number, ball) in &mut self.0 {
            if play.state(number).is_ok() && !ball.was_moved() {
                continue;
            }
            ball.drawn_at = Some(ball.positions());
            let centre = each_within("global_position", ball.node.get_global_position(), FURTHEST);
            let radius = play.world().ball_radius();
            let outcome = centre.and_then(|centre| ball.put(play, number, to_lowest_point(centre, radius)));
            problems.note(&ball.node.clone().upcast(), outcome);
        }
    }
}
