//! A whole shot's path at once, for a tracer.

use crate::data::error::{Error, Result, positive, reserve};
use crate::data::launch::{BallState, LaunchData};
use crate::data::outcome::Summary;
use crate::data::tolerance::TIME_LIMIT;
use crate::play::step::Step;
use crate::world::World;

/// The most states that [`World::trace`] makes room for.
const LONGEST_TRACE: usize = 1 << 24;

/// A shot's path and its figures.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trace {
    /// At 0, the interval, twice the interval and so on, and last at the end.
    pub states: Vec<BallState>,
    /// As [`World::simulate`] gives it.
    pub summary: Summary,
}

impl World {
    /// Plays a shot, and gives the states that a [`Shot`](crate::Shot) shows every `interval` seconds and at its end.
    /// It refuses a path of more than 2²⁴ states.
    pub fn trace(&self, launch: &LaunchData, interval: f32) -> Result<Trace, Error> {
        let (count, _) = self.trace_into(launch, interval, &mut [])?;
        if count > LONGEST_TRACE {
            return Err(Error::invalid("interval", interval, "one that gives at most 16777216 states"));
        }
        let mut states = reserve("the trace", count)?;
        states.resize(count, BallState::default());
        let (count, summary) = self.trace_into(launch, interval, &mut states)?;
        states.truncate(count);
        Ok(Trace { states, summary })
    }

    /// The same, without allocating: it writes as many states as fit, and returns the number that the whole path has.
    pub fn trace_into(
        &self,
        launch: &LaunchData,
        interval: f32,
        states: &mut [BallState],
    ) -> Result<(usize, Summary), Error> {
        self.trace_with(launch, interval, states.len(), &mut |index, state| states[index] = state)
    }

    /// Gives `write` each state whose index is under `capacity`. The states beyond those cost nothing.
    pub(crate) fn trace_with(
        &self,
        launch: &LaunchData,
        interval: f32,
        capacity: usize,
        write: &mut dyn FnMut(usize, BallState),
    ) -> Result<(usize, Summary)> {
        positive("interval", interval)?;
        let interval_seconds = f64::from(interval);
        // Twice the limit, since libgolf's clock gains by rounding.
        if f64::from(2.0 * TIME_LIMIT) / interval_seconds >= usize::MAX as f64 {
            return Err(Error::invalid("interval", interval, "one long enough for the states to be counted"));
        }
        let scene = self.scene();
        let mut step = Step::from_launch(&scene, launch)?;
        for index in 0..capacity {
            let time = index as f64 * interval_seconds;
            while step.end_time() < time && !step.is_last() {
                step.advance(&scene)?;
            }
            if step.end_time() <= time && step.is_last() {
                break;
            }
            let state = if time < step.end_time() { step.state_at(&scene, time)? } else { step.end_state() };
            write(index, step.in_world(&state));
        }
        step.skip_to_last(&scene)?;
        let (last, summary) = (libm::ceil(step.end_time() / interval_seconds) as usize, step.end_summary()?);
        if last < capacity {
            write(last, step.in_world(&step.end_state()));
        }
        Ok((last.saturating_add(1), summary))
    }
}
