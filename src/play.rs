//! Several balls on one clock, in a world that may change.

mod ball_set;
mod event_queue;
mod huddle;
mod meeting;
mod orientation;
mod player;
pub(crate) mod step;
mod stroke;
mod table;
mod timing;

use std::fmt;

use event_queue::{EventQueue, Notice, Notices};
use meeting::Way;
use step::Step;
use stroke::Stroke;
use table::Table;
use timing::Timing;

use crate::data::error::{Error, Result};
use crate::data::launch::{BallState, LaunchData};
use crate::data::live::check_clock;
use crate::data::outcome::{Event, Summary};
use crate::data::tolerance::CONTACT_REACH;
use crate::math::{Quat, Real, Vec3};
use crate::solver::Scene;
use crate::world::World;

/// The unread events that a play keeps, and that a shot does.
const PLAY_EVENTS: usize = 1024;
const SHOT_EVENTS: usize = 256;
/// Among bodies that move, balls may never come to rest, so one call advances by at most this many seconds.
const LONGEST_LIVE_ADVANCE: f64 = 3600.0;
/// A host's calls take effect at the nearest of this many moments a second, so that the rounding in a sum of frames
/// changes nothing.
const MOMENTS: f64 = (1u64 << 32) as f64;

/// Up to 256 balls, which strike each other, rest, wake and follow edits. The host numbers them, from 0 to 255.
///
/// One ball in an unchanged world has the bits of [`World::simulate`]. The same calls at the same times give the same
/// bits, however the time between them is sliced. Clone it to roll back. A call that fails changes nothing, unless it
/// says so.
#[derive(Clone)]
pub struct Play {
    world: World,
    /// The course's clock at the start, and the seconds since.
    origin: f64,
    elapsed: f64,
    table: Table,
}

fn number(ball: u32) -> Result<u8> {
    u8::try_from(ball).map_err(|_| Error::invalid("ball", ball, "0 to 255"))
}

impl Play {
    /// With no balls, at the world's clock. It needs the realistic physics.
    pub fn new(world: &World) -> Result<Self, Error> {
        world.needs_realistic("a play")?;
        Ok(Self {
            world: world.clone(),
            origin: world.clock(),
            elapsed: 0.0,
            table: Table::new(EventQueue::new(PLAY_EVENTS), true),
        })
    }

    /// Of ball 0 alone, in any physics, which ends when that does. The host's time starts at `host_start`.
    pub(crate) fn of_one_shot(
        world: &World,
        host_start: f32,
        start: impl FnOnce(&Scene<'_>) -> Result<Step>,
    ) -> Result<Self> {
        let origin = world.clock() + f64::from(host_start);
        let (timing, mut table) =
            (Timing::new(world, origin, 0.0, host_start), Table::new(EventQueue::new(SHOT_EVENTS), false));
        table.put(world, Stroke::new(0, timing, start(&timing.scene(world))?));
        Ok(Self { world: world.clone(), origin, elapsed: 0.0, table })
    }

    /// The world as it was when it was last given.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The course's time, in seconds.
    pub fn clock(&self) -> f64 {
        self.origin + self.elapsed
    }

    /// The play's time, for a call that changes it.
    fn now(&self) -> f64 {
        libm::round(self.elapsed * MOMENTS) / MOMENTS
    }

    /// Moves on by `seconds`, without allocating: 0 or more, and at most 3,600 in a world where anything moves.
    /// After a failure the balls are at the last good step, and can be advanced again.
    pub fn advance(&mut self, seconds: f64) -> Result<(), Error> {
        if seconds > LONGEST_LIVE_ADVANCE && seconds.is_finite() && self.world.scenery().bodies.any_moves() {
            return Err(Error::invalid("seconds", seconds, "0 to 3600, since objects move"));
        }
        check_clock("the clock", self.clock() + if seconds.is_finite() { seconds.floored(0.0) } else { 0.0 })?;
        self.advance_by_any_time(seconds)
    }

    #[inline]
    pub(crate) fn advance_by_any_time(&mut self, seconds: f64) -> Result<()> {
        if !(seconds.is_finite() && seconds >= 0.0) {
            return Err(Error::invalid("seconds", seconds, "a finite number, 0 or more"));
        }
        self.table.advance(&self.world, (self.elapsed + seconds).min(f64::MAX), &mut self.elapsed)
    }

    /// From now on the play is in this world, whose own clock is ignored. A ball that something new overlaps is moved out,
    /// with no speed added, or is stuck. One that is far from all that has changed keeps its bits.
    pub fn set_world(&mut self, world: &World) -> Result<(), Error> {
        world.needs_realistic("a play")?;
        let (time, is_alike) = (self.now(), self.world.differs_only_in_objects(world));
        let in_play = || self.table.strokes().filter(|stroke| stroke.is_in_play());
        if in_play().next().is_some() {
            world.scene().course(Vec3::ZERO).check_cups()?;
        }
        let (mut changed, mut notices) = (Vec::new(), Vec::new());
        for stroke in in_play().filter(|stroke| !is_alike || self.is_near_change(stroke, world)) {
            changed.push(self.moved_into(stroke, world, time, &mut notices)?);
        }
        // The old one is let go of last, since that may call the host.
        let _old = std::mem::replace(&mut self.world, world.clone());
        notices.into_iter().for_each(|notice| self.table.queue.push(notice));
        changed.into_iter().for_each(|stroke| self.table.put(world, stroke));
        Ok(())
    }

    /// Whether any body that a ball's step depends on is not the same in `world`.
    fn is_near_change(&self, stroke: &Stroke, world: &World) -> bool {
        let ((start, end, _), scene) = (stroke.step.runs(), self.world.scene());
        let along_step = Way::of(stroke, world.ball_radius()).bounds.padded(Vec3::all(CONTACT_REACH));
        let mut places = [start, end].into_iter().flat_map(|run| run.haunts(&scene)).flatten().chain([along_step]);
        places.any(|bounds| !scene.scenery.bodies.is_same_within(&world.scenery().bodies, &bounds))
    }

    fn moved_into(&self, stroke: &Stroke, world: &World, time: f64, notices: &mut Vec<Notice>) -> Result<Stroke> {
        let mut stroke = stroke.clone();
        if stroke.interrupt(&self.world, time, notices)? {
            let (is_asleep, before) = (stroke.is_asleep(), &self.world.scenery().bodies);
            stroke.timing.renew_wind(world);
            stroke.change(world, |ball| ball.enter_world(is_asleep))?;
            while stroke.change(world, |ball| ball.cross_into_world(before))? {
                stroke.close(notices);
                stroke.step.pass();
            }
        }
        Ok(stroke)
    }

    fn in_play(&self, number: u8) -> Option<&Stroke> {
        self.table.stroke(number).filter(|stroke| stroke.is_in_play())
    }

    fn put(&mut self, mut stroke: Stroke) -> Result<()> {
        self.table.make_room(&self.world, &mut stroke)?;
        self.table.put(&self.world, stroke);
        Ok(())
    }

    /// Starts a new stroke and summary. A ball in play is struck where it is, and the launch's start is ignored; any other
    /// starts there, or beside a ball that is already there. The velocity of what it lies on is added.
    pub fn strike(&mut self, ball: u32, launch: &LaunchData) -> Result<(), Error> {
        let (number, timing) = (number(ball)?, Timing::new(&self.world, self.origin, self.now(), 0.0));
        let (scene, earlier) = (timing.scene(&self.world), self.in_play(number));
        let step = earlier.map_or_else(
            || Step::from_launch(&scene, launch),
            |earlier| Step::struck_at(&scene, launch, earlier.state().position),
        )?;
        let mut stroke = Stroke::new(number, timing, step);
        stroke.orientation = earlier.map_or(stroke.orientation, Stroke::turned);
        self.put(stroke)
    }

    /// Sets a ball's position, velocity and spin. A ball in play keeps its stroke, its orientation and the triggers that it
    /// is still in. The state's time and acceleration are ignored.
    pub fn place(&mut self, ball: u32, state: &BallState) -> Result<(), Error> {
        let (number, world, state) = (number(ball)?, &self.world, BallState { current_time: 0.0, ..*state });
        let start = |timing: &Timing| Step::from_state(&timing.scene(world), &state);
        let stroke = match self.in_play(number) {
            Some(earlier) => earlier.continued(world, self.now(), start)?,
            None => {
                let timing = Timing::new(world, self.origin, self.now(), 0.0);
                Stroke::new(number, timing, start(&timing)?)
            }
        };
        self.put(stroke)
    }

    /// Takes a ball away. Its unread events stay.
    pub fn remove(&mut self, ball: u32) -> Result<(), Error> {
        let (number, time) = (self.stroke(ball)?.number, self.now());
        self.table.remove(&self.world, number, time);
        Ok(())
    }

    #[inline]
    fn stroke(&self, ball: u32) -> Result<&Stroke> {
        self.table
            .stroke(number(ball)?)
            .ok_or_else(|| Error::invalid("ball", ball, "one that has been struck or placed"))
    }

    /// A ball now. Its time counts from its stroke, and stands still while it is at rest or out of play.
    #[inline]
    pub fn state(&self, ball: u32) -> Result<BallState, Error> {
        self.stroke(ball).map(Stroke::state)
    }

    /// How a ball has turned since it came into play, for drawing.
    pub fn orientation(&self, ball: u32) -> Result<Quat, Error> {
        self.stroke(ball).map(Stroke::rotation)
    }

    /// The figures of a ball's stroke so far. Its `end` goes back to `None` when a ball at rest is disturbed.
    pub fn summary(&self, ball: u32) -> Result<Summary, Error> {
        self.stroke(ball)?.summary()
    }

    /// The oldest unread event and its ball, in order of time and then of ball. A play keeps its newest 1,024.
    pub fn next_event(&mut self) -> Option<(u32, Event)> {
        self.table.queue.pop().map(|(ball, event)| (ball.into(), event))
    }

    /// Reads the unread events. Those that the iterator does not reach stay unread.
    pub fn events(&mut self) -> impl Iterator<Item = (u32, Event)> {
        std::iter::from_fn(|| self.next_event())
    }
}

impl fmt::Debug for Play {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Play")
            .field("clock", &self.clock())
            .field("balls", &self.table.strokes().count())
            .finish_non_exhaustive()
    }
}
