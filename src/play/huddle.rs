//! Balls that lean on each other take their impulse steps together.

use super::ball_set::BallSet;
use super::event_queue::EventQueue;
use super::player::Player;
use crate::data::error::Result;
use crate::data::outcome::End;
use crate::data::tolerance::{CRUSH, GRAZING, HAIR, LEANING, LEANING_GAP, LONGEST_IMPULSE_STEP, TOUCH};
use crate::law::pair::Bond;
use crate::math::{Point, Real, Vec3};
use crate::solver::realistic::SharedStep;
use crate::world::World;

/// A ball can touch twelve others, so there are six pairs for each. One more allows for the gap between them.
const PAIRS_A_BALL: usize = 7;
/// What is left after this many passes is corrected in the next step.
const MOST_PASSES: u32 = 100;
/// Friction in a wedge may never converge. So the last passes leave the course's out, and only keep the balls apart.
const FRICTIONLESS_PASSES: u32 = 20;
/// The passes end when one changes the velocities by less than this part of what gravity adds in the step.
const CONVERGED: f32 = 2e-4;
/// The part of an overlap that a step takes out. All of it would throw the balls apart.
const MENDED: f32 = 0.2;
/// Two balls that still close when they overlap by this much are being crushed, in feet. No step takes them past [`CRUSH`].
const CRUSHING: f32 = 0.8 * CRUSH;

#[derive(Clone, Copy, Default)]
struct Member {
    /// Its place among the players.
    player: usize,
    step: SharedStep,
}

#[derive(Clone, Copy, Default)]
struct Pair {
    members: [usize; 2],
    gap: f32,
    bond: Bond,
}

/// Room for a step of all of a play's balls, so that advancing never allocates. Only the first `count` of each is in use.
#[derive(Clone, Default)]
pub struct Huddle {
    members: Vec<Member>,
    count: usize,
    pairs: Vec<Pair>,
    pair_count: usize,
}

fn position(player: &Player) -> Point {
    let run = player.stroke.run();
    run.origin().widened() + run.state().position.widened()
}

impl Huddle {
    pub fn make_room(&mut self, balls: usize) {
        if balls > self.members.len().max(1) {
            self.members.resize_with(balls, Member::default);
            self.pairs.resize_with(PAIRS_A_BALL * balls, Pair::default);
        }
    }

    /// The places among the players of the last that was gathered.
    pub fn members(&self) -> impl Iterator<Item = usize> {
        self.members[..self.count].iter().map(|member| member.player)
    }

    pub fn member(&self, nth: usize) -> Option<usize> {
        self.members[..self.count].get(nth).map(|member| member.player)
    }

    /// Interrupts all that lean on the `first` ball, or on one that does. It is at the start of a step. Tells whether
    /// there are any.
    pub fn gather(
        &mut self,
        world: &World,
        players: &mut [Player],
        first: usize,
        queue: &mut EventQueue,
    ) -> Result<bool> {
        let (time, radius) = (players[first].stroke.began, world.ball_radius());
        (self.members[0].player, self.count) = (first, 1);
        players[first].stroke.step.pass();
        let mut next = 0;
        while let Some(member) = self.member(next) {
            let at = position(&players[member]);
            for (index, other) in
                players.iter_mut().enumerate().filter(|(_, other)| other.leans && other.stroke.is_in_play())
            {
                let is_near = (other.way.at(time).0 - at).length() as f32 - 2.0 * radius < LEANING_GAP;
                if is_near && self.members().all(|member| member != index) {
                    self.members[self.count].player = index;
                    self.count += 1;
                    if other.stroke.interrupt(world, time, queue)? {
                        other.stroke.change(world, |ball| ball.rouse());
                    } else {
                        self.count -= 1;
                        other.leans = false;
                    }
                }
            }
            next += 1;
        }
        Ok(self.count > 1)
    }

    /// One step of those that were gathered, which may take no time. After a failure none has moved.
    pub fn step(&mut self, world: &World, players: &mut [Player]) -> Result<()> {
        let stepped = self.try_step(world, players);
        let (kept, seconds) = match stepped {
            Ok(Stepped::Together(seconds)) => (None, seconds),
            Ok(Stepped::Alone(player)) => (Some(player), 0.0),
            Err(_) => (Some(usize::MAX), 0.0),
        };
        for member in self.members() {
            let stroke = &mut players[member].stroke;
            stroke.ends = stroke.began + f64::from(seconds);
            if kept.is_some_and(|kept| kept != member) {
                stroke.step.undo();
            }
        }
        stepped.map(drop)
    }

    fn try_step(&mut self, world: &World, players: &mut [Player]) -> Result<Stepped> {
        let mut h = LONGEST_IMPULSE_STEP;
        for Member { player, step } in &mut self.members[..self.count] {
            let stroke = &mut players[*player].stroke;
            let (run, events, _) = stroke.step.parts();
            let Some(longest) = step.prepare(&stroke.timing.scene(world), run, events)? else {
                return Ok(Stepped::Alone(*player));
            };
            h = Real::min(h, longest);
        }
        self.pair_up(players, world.ball_radius(), h);
        for Member { player, step } in &mut self.members[..self.count] {
            let stroke = &mut players[*player].stroke;
            step.apply_forces(&stroke.timing.scene(world), stroke.step.parts().0, h)?;
        }
        self.solve(world.ball_radius(), CONVERGED * world.gravity() * h);

        let mut seconds = h;
        for Member { player, step } in &mut self.members[..self.count] {
            let stroke = &mut players[*player].stroke;
            let Some(clear) = step.find_way(&stroke.timing.scene(world), stroke.step.parts().0)? else {
                return Ok(crush(world, players, *player));
            };
            seconds = Real::min(seconds, clear);
        }
        for &Pair { members: [a, b], gap, bond } in &self.pairs[..self.pair_count] {
            let velocity = self.members[a].step.last().0;
            let closing = (self.members[b].step.last().0 - velocity).dot(bond.normal);
            if closing > GRAZING && gap < -CRUSHING {
                return Ok(crush(world, players, self.members[a].player.max(self.members[b].player)));
            }
            seconds = if closing > GRAZING { Real::min(seconds, (gap + CRUSH) / closing) } else { seconds };
        }
        for Member { player, step } in &mut self.members[..self.count] {
            let stroke = &mut players[*player].stroke;
            let (run, events, dense_output) = stroke.step.parts();
            step.take(&stroke.timing.scene(world), run, events, dense_output, seconds)?;
        }
        self.stop_if_still(world, players)?;
        Ok(Stepped::Together(seconds))
    }

    /// Bonds the balls that are near, unless they are about to strike each other.
    fn pair_up(&mut self, players: &mut [Player], radius: f32, h: f32) {
        self.pair_count = 0;
        self.members().for_each(|member| players[member].bonds = BallSet::default());
        for (a, b) in (1..self.count).flat_map(|b| (0..b).map(move |a| (a, b))) {
            let Ok([first, second]) = players.get_disjoint_mut([self.members[a].player, self.members[b].player]) else {
                continue;
            };
            let apart = (position(first) - position(second)).narrowed();
            let (gap, normal, time) = (apart.length() - 2.0 * radius, apart.unit(), first.stroke.began);
            if gap >= LEANING_GAP {
                continue;
            }
            let approach = (second.stroke.run().state().velocity - first.stroke.run().state().velocity).dot(normal);
            // A pair that finds no room here is met as any other two balls are.
            if let Some(pair) = self
                .pairs
                .get_mut(self.pair_count)
                .filter(|_| approach <= LEANING || first.is_jammed(time) || second.is_jammed(time))
            {
                let room = if gap < -TOUCH { MENDED * (gap + TOUCH) } else { (gap - HAIR * TOUCH).floored(0.0) };
                *pair = Pair { members: [a, b], gap, bond: Bond::new(normal, (room / h).floored(-f64::from(LEANING))) };
                self.pair_count += 1;
                first.bonds.set(second.stroke.number.into(), true);
                second.bonds.set(first.stroke.number.into(), true);
            }
        }
    }

    /// By projected Gauss-Seidel, as for one ball.
    fn solve(&mut self, radius: f32, tolerance: f32) {
        for passes_left in (0..MOST_PASSES).rev() {
            let mut change = 0.0;
            for Pair { members, bond, .. } in &mut self.pairs[..self.pair_count] {
                if let Ok([first, second]) = self.members.get_disjoint_mut(*members) {
                    change += bond.satisfy(first.step.last(), second.step.last(), radius);
                }
            }
            for Member { step, .. } in &mut self.members[..self.count] {
                change += if passes_left < FRICTIONLESS_PASSES { step.keep_out() } else { step.satisfy(radius) };
            }
            if change <= tolerance * tolerance {
                break;
            }
        }
    }

    /// They stop only all together.
    fn stop_if_still(&self, world: &World, players: &mut [Player]) -> Result<()> {
        let members = &self.members[..self.count];
        let is_held_back = members.iter().any(|member| member.step.presses_on_what_is_still());
        let carrier = members.iter().find_map(|member| member.step.carrier()).filter(|_| !is_held_back);
        let mut have_stopped = true;
        for Member { player, step } in members {
            let Player { stroke, bonds, .. } = &mut players[*player];
            let neighbours = bonds.clone().count() as u8;
            have_stopped &= step.has_stopped(&stroke.timing.scene(world), stroke.step.parts().0, carrier, neighbours);
        }
        for (nth, Member { player, step }) in members.iter().enumerate().filter(|_| have_stopped) {
            let push = |Pair { members: [a, b], bond, .. }: &Pair| {
                bond.normal * (bond.pressed * (f32::from(*a == nth) - f32::from(*b == nth)))
            };
            let lean = self.pairs[..self.pair_count].iter().map(push).fold(Vec3::ZERO, |sum, push| sum + push);
            let stroke = &mut players[*player].stroke;
            step.stop(
                &stroke.timing.scene(world),
                stroke.step.parts().0,
                carrier,
                if lean.length() > GRAZING { lean.unit() } else { Vec3::ZERO },
            )?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
enum Stepped {
    /// For these seconds.
    Together(f32),
    /// Only this player has done something, in no time.
    Alone(usize),
}

fn crush(world: &World, players: &mut [Player], player: usize) -> Stepped {
    let stroke = &mut players[player].stroke;
    stroke.step.undo();
    stroke.change(world, |ball| ball.end(End::Stuck));
    Stepped::Alone(player)
}
