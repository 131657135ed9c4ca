//! Many shots on vectors, as a pipeline. Each stage has [banks](super::banks) of its own, and steps only when all their
//! lanes are taken, so no lane stands idle until the launches run out.

use super::banks::{Banks, MOST_BANKS};
use super::phases::{Phase, is_plain};
use super::run::Run;
use super::stepper::{Ball, Stepper};
use crate::data::error::Result;
use crate::data::launch::LaunchData;
use crate::data::outcome::Summary;
use crate::law::libgolf_aero;
use crate::math::{Lane, Lanes, Mask, Vec3, copy_in, copy_out, set_bits};
use crate::solver::Scene;
use crate::solver::record::{Landing, Record};
use crate::solver::stops::{Stop, Stops};

/// Flight has two stages. The first holds the balls that are too fast for the drag crisis, whose lift is a third of a
/// step's work, and is skipped only if no lane needs it.
const STAGES: [Phase; 4] = [Phase::Aerial, Phase::Aerial, Phase::Bounce, Phase::Roll];
/// The first stage looks for balls that have slowed only this often.
const UNWATCHED_STEPS: u32 = 16;
/// A stage's lanes are the bits of a `u32`. That also keeps a batch within its stack.
const MOST_LANES: usize = 32;

/// The rest of a [`Run`] whose ball is in a lane.
#[derive(Clone, Copy, Default)]
struct Seat {
    row: usize,
    /// The stage's count of steps at which the shot runs out of time.
    deadline: u64,
    start: Vec3,
    landing: Landing<f32>,
}

struct Stage<'a, L> {
    banks: &'a mut [Ball<L>],
    seats: &'a mut [Seat; MOST_LANES],
    /// The lanes that hold a shot.
    taken: u32,
    steps: u64,
    /// No deadline is sooner.
    soonest: u64,
}

struct Pipeline<'a, 'l, L> {
    scene: &'a Scene<'a>,
    stages: [Stage<'a, L>; STAGES.len()],
    /// For each bank of the stage that stepped last.
    before: &'a mut [Ball<L>],
    stops: &'a mut [Stops<'l>],
    sink: &'a mut dyn FnMut(usize, &Result<Summary>),
}

/// Gives `sink` each launch's row and result, in no fixed order. The scene must [suit vectors](super::suits_vectors).
#[cfg_attr(native, inline(always))]
pub fn play_all<L: Lane>(
    like: L,
    scene: &Scene<'_>,
    launches: &[LaunchData],
    sink: &mut dyn FnMut(usize, &Result<Summary>),
) {
    // The loops' own frames add up to 10 KB, and every call must fit in 48 KB.
    const {
        let per_lane = (STAGES.len() + 1) * size_of::<Ball<f32>>() + STAGES.len() * size_of::<Seat>();
        assert!(MOST_LANES * (per_lane + size_of::<Option<Stop>>()) <= 24 << 10);
    }
    if const { MOST_BANKS * L::WIDTH <= MOST_LANES } {
        play_in_banks::<L, MOST_BANKS>(like, scene, launches, sink);
    } else {
        play_in_banks::<L, { MOST_BANKS / 2 }>(like, scene, launches, sink);
    }
}

#[cfg_attr(native, inline(always))]
fn play_in_banks<L: Lane, const BANKS: usize>(
    like: L,
    scene: &Scene<'_>,
    launches: &[LaunchData],
    sink: &mut dyn FnMut(usize, &Result<Summary>),
) {
    let mut before = [Ball::spread(like, Ball::default()); BANKS];
    let mut storage = [(before, [Seat::default(); MOST_LANES]); STAGES.len()];
    let stages = storage.each_mut().map(|(banks, seats)| Stage { banks, seats, taken: 0, steps: 0, soonest: u64::MAX });
    let mut slots = [None; MOST_LANES];
    let mut slots = slots.chunks_mut(L::WIDTH);
    let mut stops = [(); BANKS].map(|()| Stops::new(slots.next().unwrap_or_default()));
    Pipeline { scene, stages, before: &mut before, stops: &mut stops, sink }.play(launches);
}

#[inline(always)]
fn ball_in<L: Lane>(banks: &[Ball<L>], lane: usize) -> Ball<f32> {
    copy_out(&banks[lane / L::WIDTH], lane % L::WIDTH)
}

impl<L: Lane> Stage<'_, L> {
    #[inline(always)]
    fn is_full(&self) -> bool {
        self.taken.trailing_ones() as usize == self.banks.len() * L::WIDTH
    }

    /// Puts a ball in the first free lane. The seat's deadline counts from now.
    #[cfg_attr(native, inline(always))]
    fn take(&mut self, ball: &Ball<f32>, seat: Seat) {
        let (lane, deadline) = (self.taken.trailing_ones() as usize, self.steps + seat.deadline);
        copy_in(&mut self.banks[lane / L::WIDTH], lane % L::WIDTH, ball);
        self.seats[lane] = Seat { deadline, ..seat };
        (self.taken, self.soonest) = (self.taken | 1 << lane, self.soonest.min(deadline));
    }

    #[cfg_attr(native, inline(always))]
    fn run_in(&self, lane: usize, phase: Phase) -> Run {
        let Seat { deadline, start, landing, .. } = self.seats[lane];
        // `Run::settle` fills in the rest.
        let record = Record { landing, ..Record::default() };
        Run { ball: ball_in(self.banks, lane), phase, steps_left: (deadline - self.steps) as u32, start, record }
    }

    /// Up to the last that holds a shot.
    #[inline(always)]
    fn banks_in_use(&self) -> usize {
        (MOST_LANES - self.taken.leading_zeros() as usize).div_ceil(L::WIDTH)
    }

    /// Empty lanes step a copy of a real ball, which cannot send the others down a slow path for long.
    fn pad(&mut self) {
        let (real, lanes) = (ball_in(self.banks, self.taken.trailing_zeros() as usize), self.banks_in_use() * L::WIDTH);
        for lane in set_bits(!self.taken).take_while(|&lane| lane < lanes) {
            copy_in(&mut self.banks[lane / L::WIDTH], lane % L::WIDTH, &real);
        }
    }

    /// The lanes whose balls fly slower than `speed`, in ft/s.
    fn slower_than(&self, speed: f32) -> u32 {
        let like = self.banks[0].speed;
        like.isolate(
            #[cfg_attr(native, inline(always))]
            || {
                let mut slower = 0;
                for (index, bank) in self.banks.iter().enumerate() {
                    slower |= bank.speed.lt(like.splat(speed)).bits() << (index * L::WIDTH);
                }
                slower & self.taken
            },
        )
    }

    /// The lanes that have just run out of time.
    fn overdue(&mut self) -> u32 {
        if self.steps < self.soonest {
            return 0;
        }
        let deadline = |lane: usize| self.seats[lane].deadline;
        let overdue: u32 =
            set_bits(self.taken).filter(|&lane| deadline(lane) == self.steps).map(|lane| 1 << lane).sum();
        self.soonest = set_bits(self.taken & !overdue).map(deadline).fold(u64::MAX, u64::min);
        overdue
    }
}

/// Readies up to a vector of `balls` as [`Run::from_launch`] would, if the flight is plain. Gives the lanes that are ready.
#[cfg_attr(native, inline(always))]
fn launch_together<L: Lane>(scene: &Scene<'_>, launches: &[LaunchData], balls: &mut Ball<L>) -> u32 {
    if !is_plain(scene, Phase::Aerial) {
        return 0;
    }
    let Ok(level) = Run::start_level(scene, &LaunchData::default()) else { return 0 };
    let like = balls.speed;
    like.isolate(
        #[cfg_attr(native, inline(always))]
        || {
            let mut struck = LaunchData::spread(like, LaunchData::default());
            for (lane, launch) in launches.iter().enumerate() {
                struck.set_lane(lane, *launch);
            }
            *balls = Ball::new(&LaunchData { start_z: struck.start_z + level, ..struck }.state());
            Stepper::<true>::new(scene, &mut Stops::new(&mut []), 0).initialize(balls);
            struck.is_in_range().bits()
        },
    )
}

impl<L: Lane> Pipeline<'_, '_, L> {
    #[inline(never)]
    fn play(&mut self, launches: &[LaunchData]) {
        let (scene, mut launched) = (self.scene, self.before[0]);
        for (first_row, launches) in (0..).step_by(L::WIDTH).zip(launches.chunks(L::WIDTH)) {
            let ready = launch_together(scene, launches, &mut launched);
            for (lane, launch) in launches.iter().enumerate() {
                let run = if ready & (1 << lane) != 0 {
                    Run::from_initialized(scene, copy_out(&launched, lane))
                } else {
                    launch.check(false).and_then(|()| Run::from_launch(scene, launch))
                };
                match run {
                    Ok(Run { ball, steps_left, start, record, .. }) => {
                        let (row, deadline) = (first_row + lane, steps_left.into());
                        self.stages[0].take(&ball, Seat { row, deadline, start, landing: record.landing });
                        self.make_room(0);
                    }
                    Err(error) => (self.sink)(first_row + lane, &Err(error)),
                }
            }
        }
        for stage in 0..STAGES.len() {
            while self.stages[stage].taken != 0 {
                self.stages[stage].pad();
                self.advance(stage);
            }
        }
    }

    fn make_room(&mut self, stage: usize) {
        while self.stages[stage].is_full() {
            self.advance(stage);
        }
    }

    /// Steps a stage until something happens to one of its balls, and passes on those that leave it.
    fn advance(&mut self, index: usize) {
        let (scene, phase, stage) = (self.scene, STAGES[index], &mut self.stages[index]);
        let (used, most_steps) = (stage.banks_in_use(), (stage.soonest - stage.steps) as u32);
        let banks =
            Banks { balls: &mut stage.banks[..used], before: self.before, stops: self.stops, taken: stage.taken };
        let halt = banks.run(scene, phase, if index == 0 { most_steps.min(UNWATCHED_STEPS) } else { most_steps });
        stage.steps += u64::from(halt.steps);

        // All are settled before any moves on, since the next stage will reuse `before` and `stops`.
        let eventful = halt.ended | halt.stopped | stage.overdue();
        let mut moving_on = eventful;
        if index == 0 {
            moving_on |= stage.slower_than(libgolf_aero::speed_above_crisis(&scene.aero.medium));
        }
        for lane in set_bits(eventful) {
            let (mut run, stop) = (stage.run_in(lane, phase), self.stops[lane / L::WIDTH].take_stop(lane % L::WIDTH));
            let settled = run.settle(scene, || ball_in(self.before, lane), halt.ended & (1 << lane) != 0, stop);
            if settled.is_ok() && !run.has_ended() {
                stage.seats[lane].landing = run.record.landing;
            } else {
                (stage.taken, moving_on) = (stage.taken & !(1 << lane), moving_on & !(1 << lane));
                (self.sink)(stage.seats[lane].row, &settled.and_then(|()| run.summary(&run.state())));
            }
        }
        for lane in set_bits(moving_on) {
            let skips_a_stage = index == 0 && halt.ended & (1 << lane) != 0;
            let (next, stage) = (index + 1 + usize::from(skips_a_stage), &mut self.stages[index]);
            stage.taken &= !(1 << lane);
            let (ball, seat) = (ball_in(stage.banks, lane), stage.seats[lane]);
            let seat = Seat { deadline: seat.deadline - stage.steps, ..seat };
            self.stages[next].take(&ball, seat);
            self.make_room(next);
        }
    }
}
