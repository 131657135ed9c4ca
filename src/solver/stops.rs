//! Where a step reports what cannot be held in lanes: each ball's failure, and one ball's events.

use crate::data::error::{Error, Result};
use crate::data::outcome::{End, Event};
use crate::math::{Lanes, set_bits};

/// Why a ball could not finish its step.
#[derive(Clone, Copy, Debug)]
pub enum Stop {
    Failed(Error),
    Ended(End),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// The events of one step, oldest first.
#[derive(Clone, Copy, Debug, Default)]
pub struct StepEvents {
    /// No step has more.
    events: [Event; 6],
    count: usize,
}

impl StepEvents {
    pub fn push(&mut self, event: Event) {
        self.events[self.count] = event;
        self.count += 1;
    }

    /// Takes back the newest.
    pub fn pop(&mut self) {
        self.count -= 1;
    }

    pub fn clear(&mut self) {
        self.count = 0;
    }

    pub fn as_mut_slice(&mut self) -> &mut [Event] {
        &mut self.events[..self.count]
    }

    pub fn as_slice(&self) -> &[Event] {
        &self.events[..self.count]
    }
}

pub struct Stops<'a> {
    /// The lanes that have a stop.
    pub stopped: u32,
    /// One per lane.
    stops: &'a mut [Option<Stop>],
}

impl<'a> Stops<'a> {
    #[inline(always)]
    pub fn new(stops: &'a mut [Option<Stop>]) -> Self {
        Self { stopped: 0, stops }
    }

    /// Runs `work` on each of `lanes` that has not stopped, so that no callback follows one that failed.
    #[cfg_attr(native, inline(always))]
    pub fn each(&mut self, lanes: u32, mut work: impl FnMut(usize) -> Result<(), Stop>) {
        for lane in set_bits(lanes & !self.stopped) {
            if let Err(stop) = work(lane) {
                self.stop(lane, stop);
            }
        }
    }

    /// `values`, with each of `lanes` replaced by `ask`'s answer.
    #[cfg_attr(native, inline(always))]
    pub fn gather<T: Lanes>(
        &mut self,
        lanes: u32,
        mut values: T,
        mut ask: impl FnMut(usize) -> Result<T::One, Stop>,
    ) -> T {
        let is_one_ball = size_of::<T>() == size_of::<T::One>();
        if !is_one_ball {
            return self.gather_lanes(lanes, values, ask);
        }
        if lanes & !self.stopped != 0 {
            match ask(0) {
                Ok(answer) => values.set_lane(0, answer),
                Err(stop) => self.stop(0, stop),
            }
        }
        values
    }

    /// Out of line, so that scalar code does not crowd a vector loop's registers.
    #[inline(never)]
    fn gather_lanes<T: Lanes>(
        &mut self,
        lanes: u32,
        mut values: T,
        mut ask: impl FnMut(usize) -> Result<T::One, Stop>,
    ) -> T {
        self.each(lanes, |lane| ask(lane).map(|answer| values.set_lane(lane, answer)));
        values
    }

    #[cold]
    pub fn stop(&mut self, lane: usize, stop: Stop) {
        self.stopped |= 1 << lane;
        self.stops[lane].get_or_insert(stop);
    }

    /// Frees a lane for another ball, and gives its failure if it had one.
    #[inline(always)]
    pub fn take_failure(&mut self, lane: usize) -> Result<()> {
        if let Some(Stop::Failed(error)) = self.take_stop(lane) { Err(error) } else { Ok(()) }
    }

    /// Frees a lane for another ball.
    #[cfg_attr(native, inline(always))]
    pub fn take_stop(&mut self, lane: usize) -> Option<Stop> {
        let had_one = self.stopped & (1 << lane) != 0;
        self.stopped &= !(1 << lane);
        if had_one { self.stops[lane].take() } else { None }
    }
}

/// Runs work that is written for lanes on one ball, and gives its failure as an error.
pub fn for_one_ball<T>(work: impl FnOnce(&mut Stops<'_>) -> T) -> Result<T> {
    let mut slots = [None];
    let mut stops = Stops::new(&mut slots);
    let value = work(&mut stops);
    stops.take_failure(0).map(|()| value)
}
