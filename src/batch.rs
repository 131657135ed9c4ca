//! Many shots at once, on vectors and on threads.

use std::sync::{Mutex, PoisonError};

use crate::data::error::{Error, Result};
use crate::data::launch::LaunchData;
use crate::data::outcome::Summary;
use crate::math::{Kernel, Lane, VectorLevel};
use crate::solver::{Physics, Scene, realistic, stepped};
use crate::world::{World, play};

/// The rows that a thread takes at a time are a multiple of this.
const LEAST_SHARE: usize = 256;
const MOST_THREADS: usize = 256;

/// How a batch is run. It changes the speed, and never the results.
pub(crate) struct Plan<'a> {
    pub level: VectorLevel,
    /// 0 for one per core.
    pub threads: u32,
    /// Runs the work on this thread and on up to this many others, and returns when all have ended.
    pub crew: &'a dyn Fn(usize, &(dyn Fn() + Sync)),
}

impl World {
    /// Plays each launch into its row of `results`, with the bits that [`World::simulate`] gives.
    ///
    /// With `threads` at 1 it stays on this thread and allocates nothing; 0 uses every core.
    /// It fails, and plays nothing, only if the slices differ in length.
    pub fn simulate_batch(
        &self,
        launches: &[LaunchData],
        results: &mut [Result<Summary, Error>],
        threads: u32,
    ) -> Result<(), Error> {
        self.simulate_batch_at(VectorLevel::widest(), launches, results, threads)
    }

    pub(crate) fn simulate_batch_at(
        &self,
        level: VectorLevel,
        launches: &[LaunchData],
        results: &mut [Result<Summary>],
        threads: u32,
    ) -> Result<()> {
        if launches.len() != results.len() {
            return Err(Error::invalid("results' length", results.len() as f64, "that of launches"));
        }
        let plan = Plan { level, threads, crew: &run_with_helpers };
        self.run_batch(&plan, launches, results, |&summary| Ok(summary), Err);
        Ok(())
    }

    /// Stores what is made of each row's summary or error, and returns the first failure with its row.
    pub(crate) fn run_batch<T: Send>(
        &self,
        plan: &Plan<'_>,
        launches: &[LaunchData],
        results: &mut [T],
        from_summary: impl Fn(&Summary) -> T + Sync,
        from_error: impl Fn(Error) -> T + Sync,
    ) -> Option<(usize, Error)> {
        let (scene, level) = (self.scene(), plan.level);
        let threads = match plan.threads {
            0 if launches.len() > LEAST_SHARE => std::thread::available_parallelism().map_or(1, usize::from),
            threads => threads as usize,
        };
        let threads = threads.min(launches.len().div_ceil(LEAST_SHARE)).clamp(1, MOST_THREADS);
        let is_sorted = scene.physics == Physics::Realistic;
        let unclaimed = Mutex::new(results);
        // Lanes stand idle at the end of each share, so shares start large. They shrink so that threads end together.
        let next_share = || {
            let mut results = unclaimed.lock().unwrap_or_else(PoisonError::into_inner);
            let left = results.len();
            let count = if threads == 1 { left } else { (left / (4 * threads) + 1).next_multiple_of(LEAST_SHARE) };
            let count = if is_sorted { count.min(realistic::SORTED_ROWS) } else { count };
            let share = results.split_off_mut(..count.min(left)).filter(|share| !share.is_empty())?;
            Some((launches.len() - left, share))
        };
        let first_failure: Mutex<Option<(usize, Error)>> = Mutex::new(None);
        let work = || {
            while let Some((first_row, results)) = next_share() {
                if is_sorted {
                    // The rows will be written out of order. Going through them in order first brings them to the cache.
                    results.fill_with(|| from_summary(&Summary::default()));
                }
                play_share(level, &scene, &launches[first_row..][..results.len()], &mut |index, result| match result {
                    Ok(summary) => results[index] = from_summary(summary),
                    Err(error) => {
                        results[index] = from_error(*error);
                        note_failure(&first_failure, first_row + index, error);
                    }
                });
            }
        };
        (plan.crew)(threads - 1, &work);
        first_failure.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Keeps the failure of the lowest row.
#[cold]
#[inline(never)]
fn note_failure(first: &Mutex<Option<(usize, Error)>>, row: usize, error: &Error) {
    let mut first = first.lock().unwrap_or_else(PoisonError::into_inner);
    *first = first.filter(|&(earlier, _)| earlier < row).or(Some((row, *error)));
}

pub(crate) fn run_with_helpers(helpers: usize, work: &(dyn Fn() + Sync)) {
    if helpers == 0 {
        return work();
    }
    std::thread::scope(|scope| {
        // A thread that cannot start leaves its share to the others.
        let started: Vec<_> =
            (0..helpers).map_while(|_| std::thread::Builder::new().spawn_scoped(scope, work).ok()).collect();
        work();
        // A scope alone would return while they still run our code, which a host may be about to unload.
        for thread in started {
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
    });
}

type Sink<'a> = &'a mut dyn FnMut(usize, &Result<Summary>);

fn play_share(level: VectorLevel, scene: &Scene<'_>, launches: &[LaunchData], sink: Sink<'_>) {
    let realistic = scene.physics == Physics::Realistic;
    let suits_vectors = if realistic { scene.suits_vectors() } else { stepped::suits_vectors(scene) };
    // The kernels are most of the time to compile, and are tested from `tests/`. The unit tests' build leaves them out.
    let ran = !cfg!(test)
        && suits_vectors
        && launches.len() >= 3
        && if realistic {
            level.run(RealisticShare { scene, launches, sink })
        } else {
            level.run(SteppedShare { scene, launches, sink })
        };
    if !ran {
        launches.iter().enumerate().for_each(|(index, launch)| sink(index, &play(scene, launch)));
    }
}

struct SteppedShare<'a> {
    scene: &'a Scene<'a>,
    launches: &'a [LaunchData],
    sink: Sink<'a>,
}

impl Kernel for SteppedShare<'_> {
    #[inline(always)]
    fn run<L: Lane>(self, like: L) {
        stepped::play_all(like, self.scene, self.launches, self.sink);
    }
}

struct RealisticShare<'a> {
    scene: &'a Scene<'a>,
    launches: &'a [LaunchData],
    sink: Sink<'a>,
}

impl Kernel for RealisticShare<'_> {
    #[inline(always)]
    fn run<L: Lane>(self, like: L) {
        realistic::play_side_by_side(like, self.scene, self.launches, self.sink);
    }
}
