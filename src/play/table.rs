//! The balls of a play, taken through time: always the step or the meeting that comes first.

use std::f32::consts::TAU;

use super::ball_set::BallSet;
use super::event_queue::{EventQueue, Notices};
use super::huddle::Huddle;
use super::meeting::{Outcome, Way};
use super::player::{Due, Meeting, Player};
use super::stroke::{Status, Stroke};
use crate::data::error::Result;
use crate::data::outcome::End;
use crate::data::tolerance::{HAIR, LEANING, LEANING_GAP, SEAM, SLOWEST_REBOUND, TOUCH};
use crate::law::pair;
use crate::math::Vec3;
use crate::world::World;

/// A ball that is put where another is goes to the first free place on this many rings around it, which hold 468.
const RINGS: u8 = 12;

#[derive(Clone)]
pub struct Table {
    /// In the order of their numbers.
    players: Vec<Player>,
    pub queue: EventQueue,
    huddle: Huddle,
    /// Whether a ball at rest stays in play.
    keeps_resting_balls: bool,
    /// Counts the steps that have been planned.
    plans: u64,
    /// By their places among the players: all that may move or be moved, and all that may have something to do before
    /// the end of this advance. So a ball at rest costs nothing, and a step does not look at every other ball's.
    awake: BallSet,
    busy: BallSet,
    /// Until this time, no ball moves and nothing happens.
    quiet_until: f64,
}

impl Table {
    pub fn new(queue: EventQueue, keeps_resting_balls: bool) -> Self {
        Self {
            players: Vec::new(),
            queue,
            huddle: Huddle::default(),
            keeps_resting_balls,
            plans: 0,
            awake: BallSet::default(),
            busy: BallSet::default(),
            quiet_until: f64::MIN,
        }
    }

    fn index(&self, number: u8) -> Result<usize, usize> {
        self.players.binary_search_by_key(&number, |player| player.stroke.number)
    }

    pub fn stroke(&self, number: u8) -> Option<&Stroke> {
        self.index(number).ok().map(|index| &self.players[index].stroke)
    }

    pub fn strokes(&self) -> impl Iterator<Item = &Stroke> {
        self.players.iter().map(|player| &player.stroke)
    }

    /// Puts in a stroke that has a step of no length, in place of any with its number.
    pub fn put(&mut self, world: &World, mut stroke: Stroke) {
        let (time, mut leans) = (stroke.began, false);
        stroke.announce(time, &mut self.queue);
        let index = match self.index(stroke.number) {
            Ok(index) => {
                leans = self.players[index].leans;
                if !stroke.is_asleep() {
                    self.release_neighbours(world, index, time);
                }
                self.players[index] = Player::new(stroke);
                index
            }
            Err(index) => {
                self.players.insert(index, Player::new(stroke));
                index
            }
        };
        self.players[index].leans = leans;
        self.huddle.make_room(self.players.len());
        if self.players.len() == 2 {
            // A ball that was alone has no way yet.
            self.players[1 - index].way = Way::of(&self.players[1 - index].stroke, world.ball_radius());
        }
        self.note_plan(world, index);
        if self.players[index].stroke.is_over(time) {
            self.finish(world, index);
        }
        (self.awake, self.quiet_until) = (BallSet::first(self.players.len()), f64::MIN);
    }

    pub fn remove(&mut self, world: &World, number: u8, time: f64) {
        if let Ok(index) = self.index(number) {
            self.release_neighbours(world, index, time);
            self.players.remove(index);
            (self.awake, self.quiet_until) = (BallSet::first(self.players.len()), f64::MIN);
        }
    }

    /// Moves a ball that is at the start of a step of no length clear of the others, level and with no speed added.
    pub fn make_room(&self, world: &World, stroke: &mut Stroke) -> Result<()> {
        let (time, radius, number) = (stroke.began, world.ball_radius(), stroke.number);
        let others = || self.players.iter().filter(|other| other.stroke.number != number && other.stroke.is_in_play());
        let way_of = |other: &Player| if self.players.len() > 1 { other.way } else { Way::of(&other.stroke, radius) };
        let in_the_way = |stroke: &Stroke| {
            let way = Way::of(stroke, radius);
            others()
                .map(way_of)
                .find(|other| way.gap(other, time, radius) < -TOUCH)
                .map(|other| (way.at(time).0 - other.at(time).0).narrowed())
        };
        let stays = !stroke.step.is_last() || stroke.summary()?.end == Some(End::Rest);
        let Some(apart) = in_the_way(stroke).filter(|_| stays) else { return Ok(()) };
        let (level, width) = (apart.with_z(0.0), 2.0 * radius + SEAM);
        let away = if level.length() > HAIR * TOUCH { level.unit() } else { Vec3::new(1.0, 0.0, 0.0) };
        let shortest = away * (width * width - apart.z * apart.z).sqrt() - level;
        let around = (1..=RINGS).flat_map(|ring| {
            (0..6 * ring).map(move |place| {
                let (sin, cos) = libm::sincosf(TAU * f32::from(place) / f32::from(6 * ring));
                (away * cos + Vec3::UP.cross(away) * sin) * (width * f32::from(ring)) - level
            })
        });
        let from = Way::of(stroke, radius).at(time).0;
        for shift in [shortest].into_iter().chain(around) {
            let is_free = others()
                .all(|other| (way_of(other).at(time).0 - from - shift.widened()).length() as f32 >= 2.0 * radius);
            if is_free {
                let mut moved = stroke.clone();
                if moved.change(world, |ball| ball.sidestep(shift))? && in_the_way(&moved).is_none() {
                    *stroke = moved;
                    return Ok(());
                }
            }
        }
        stroke.change(world, |ball| ball.end(End::Stuck));
        Ok(())
    }

    /// Takes every ball to the `target` time. After a failure `reached` is as far as they all got.
    #[inline]
    pub fn advance(&mut self, world: &World, target: f64, reached: &mut f64) -> Result<()> {
        if target <= self.quiet_until {
            *reached = target;
            return Ok(());
        }
        let done = self.run_until(world, target, reached).and_then(|()| self.show(world, target));
        if done.is_ok() {
            *reached = target;
        } else {
            // The failure has been reported, and each ball is shown as near to that time as it can be.
            let _ = self.show(world, *reached);
        }
        done
    }

    fn run_until(&mut self, world: &World, target: f64, reached: &mut f64) -> Result<()> {
        self.busy = self.awake.clone();
        loop {
            let mut first = None;
            for index in self.busy.clone() {
                match self.players[index].due_before(target).map(|(time, due)| (time, due, index)) {
                    Some(due) => first = first.filter(|&first| first <= due).or(Some(due)),
                    None => self.busy.set(index, false),
                }
            }
            let Some((time, due, index)) = first else { return Ok(()) };
            *reached = reached.max(time);
            if due == Due::Step { self.step(world, index) } else { self.meet(world, index) }?;
        }
    }

    fn show(&mut self, world: &World, time: f64) -> Result<()> {
        let (mut shown, mut quiet_until) = (Ok(()), f64::INFINITY);
        for index in self.awake.clone() {
            let Player { stroke, meeting, way, .. } = &mut self.players[index];
            if stroke.is_in_play() {
                shown = shown.and_then(|()| stroke.show(world, time)).map(|()| stroke.announce(time, &mut self.queue));
            }
            let still_until = match stroke.status {
                Status::Out => f64::INFINITY,
                Status::Asleep(..) if way.is_still() => meeting.map_or(stroke.ends, |meeting| meeting.time),
                _ => f64::MIN,
            };
            self.awake.set(index, still_until < f64::INFINITY);
            quiet_until = quiet_until.min(still_until);
        }
        self.quiet_until = quiet_until;
        shown
    }

    /// For a ball whose step has ended.
    fn step(&mut self, world: &World, index: usize) -> Result<()> {
        let Player { stroke, leans, .. } = &mut self.players[index];
        if stroke.step.is_last() {
            self.finish(world, index);
            return Ok(());
        }
        stroke.close(&mut self.queue);
        if stroke.is_asleep() {
            stroke.step.pass();
            if !stroke.wake_if_disturbed(world) {
                return self.doze(world, index);
            }
        }
        if *leans && stroke.run().is_among_solids() {
            let gathered = self.huddle.gather(world, &mut self.players, index, &mut self.queue);
            if gathered != Ok(false) {
                let stepped = gathered.and_then(|_| self.huddle.step(world, &mut self.players));
                for nth in 0.. {
                    let Some(member) = self.huddle.member(nth) else { break };
                    self.note_plan(world, member);
                }
                for nth in 0.. {
                    let Some(member) = self.huddle.member(nth) else { break };
                    self.find_meeting(world, member, self.players[member].stroke.began);
                }
                return stepped;
            }
            self.players[index].leans = false;
        }
        let stepped = self.players[index].stroke.take_step(world);
        self.replan(world, index);
        stepped
    }

    /// The next step of a ball that is asleep.
    fn doze(&mut self, world: &World, index: usize) -> Result<()> {
        let (stroke, mut stepped) = (&mut self.players[index].stroke, Ok(()));
        stroke.restart_clock(world);
        if !stroke.run().is_at_encounter() && stroke.run().is_undisturbable(&stroke.timing.scene(world)) {
            stroke.ends = f64::INFINITY;
        } else {
            stepped = stroke.take_step(world);
        }
        self.replan(world, index);
        stepped
    }

    fn finish(&mut self, world: &World, index: usize) {
        let stroke = &mut self.players[index].stroke;
        stroke.close(&mut self.queue);
        stroke.status = Status::Moving;
        let (stays, time) = (stroke.finish(world, self.keeps_resting_balls), stroke.ends);
        self.note_plan(world, index);
        if !stays {
            self.release_neighbours(world, index, time);
        }
    }

    /// Rouses the balls that lie against one that is leaving.
    fn release_neighbours(&mut self, world: &World, index: usize, time: f64) {
        for other in 0..if self.players[index].leans { self.players.len() } else { 0 } {
            let Ok([leaving, Player { stroke, way, leans: true, .. }]) = self.players.get_disjoint_mut([index, other])
            else {
                continue;
            };
            if !stroke.is_in_play() || leaving.way.gap(way, time, world.ball_radius()) >= LEANING_GAP {
                continue;
            }
            stroke.step.parts().0.unsettle();
            let is_lying = stroke.step.runs().0.is_lying() && !stroke.run().is_at_encounter();
            // No host is asked about a ball that is lying, so this cannot fail.
            if is_lying && stroke.interrupt(world, time, &mut self.queue) == Ok(true) {
                stroke.change(world, |ball| ball.rouse());
                self.note_plan(world, other);
            }
        }
    }

    /// For a ball that has a new step.
    fn note_plan(&mut self, world: &World, index: usize) {
        let (has_company, player) = (self.players.len() > 1, &mut self.players[index]);
        self.plans += 1;
        self.awake.set(index, true);
        self.busy.set(index, true);
        (player.plan, player.meeting) = (self.plans, None);
        if has_company || player.stroke.is_asleep() {
            player.way = Way::of(&player.stroke, world.ball_radius());
        }
    }

    /// The same for one that took it alone.
    #[inline]
    fn replan(&mut self, world: &World, index: usize) {
        self.players[index].bonds = BallSet::default();
        self.note_plan(world, index);
        self.find_meeting(world, index, self.players[index].stroke.began);
    }

    /// Looks from a time on for the first ball that this one meets.
    fn find_meeting(&mut self, world: &World, index: usize, from: f64) {
        let (player, mut first) = (&self.players[index], None::<Meeting>);
        let carrier = |player: &Player| {
            player.stroke.step.runs().0.is_lying().then(|| player.stroke.run().carrier(&world.scene()))
        };
        for (_, other) in
            self.players.iter().enumerate().filter(|&(other, _)| other != index && player.stroke.ends > from)
        {
            if !player.way.bounds.meets(&other.way.bounds) || !other.stroke.is_in_play() {
                continue;
            }
            let are_bonded = player.is_bonded_to(other);
            let lie_together = carrier(player).is_some_and(|own| Some(own) == carrier(other));
            if let Some((time, outcome)) = (!are_bonded && !lie_together)
                .then(|| player.way.meets(&other.way, from, world.ball_radius()))
                .flatten()
                && first.is_none_or(|first| time < first.time)
            {
                first = Some(Meeting { time, outcome, other: other.stroke.number, plan: other.plan });
            }
        }
        self.players[index].meeting = first;
    }

    /// For a ball whose meeting is due.
    fn meet(&mut self, world: &World, index: usize) -> Result<()> {
        let Some(Meeting { time, outcome, other, plan }) = self.players[index].meeting else { return Ok(()) };
        let other =
            self.index(other).ok().filter(|&other| self.players[other].plan == plan && outcome != Outcome::Unknown);
        let Some(other) = other else {
            self.find_meeting(world, index, time);
            return Ok(());
        };
        let mut are_in_play = true;
        for ball in [index, other].into_iter().take(if outcome == Outcome::Overlap { 1 } else { 2 }) {
            let interrupted = self.players[ball].stroke.interrupt(world, time, &mut self.queue);
            if self.players[ball].stroke.ends <= time {
                self.replan(world, ball);
            }
            are_in_play &= interrupted?;
        }
        if are_in_play && outcome == Outcome::Overlap {
            let mut stroke = self.players[index].stroke.clone();
            self.make_room(world, &mut stroke)?;
            self.put(world, stroke);
        } else if are_in_play && let Ok([first, second]) = self.players.get_disjoint_mut([index, other]) {
            collide(world, [first, second], time, &mut self.queue);
        }
        Ok(())
    }
}

/// For two balls that touch, and have been interrupted. They rebound, or if they meet too slowly begin to lean.
fn collide(world: &World, players: [&mut Player; 2], time: f64, notices: &mut impl Notices) {
    let [first, second] = &players;
    let normal = (first.way.at(time).0 - second.way.at(time).0).narrowed().unit();
    let [mut own, mut others] =
        [first, second].map(|player| player.stroke.run().state()).map(|state| (state.velocity, state.spin_vector));
    let slowest = if first.leans && second.leans { LEANING } else { SLOWEST_REBOUND };
    let rebounds = (others.0 - own.0).dot(normal) > slowest && !first.is_jammed(time) && !second.is_jammed(time);
    pair::collide(&mut own, &mut others, normal, world.ball_radius());
    let outcomes = [(own, second.stroke.number, normal), (others, first.stroke.number, -normal)];
    for (player, (motion, other, normal)) in players.into_iter().zip(outcomes) {
        player.count_clash(time);
        player.leans |= !rebounds;
        player.stroke.change(world, |ball| if rebounds { ball.rebound(motion, other, normal) } else { ball.rouse() });
        player.stroke.announce(time, notices);
    }
}
