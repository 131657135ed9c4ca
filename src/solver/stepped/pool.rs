//! Many shots on vectors, as a pipeline. Each stage has a vector of its own, and steps only when all its lanes are
//! taken, so no lane stands idle until the launches run out.

use super::phases::{Ball, Phase};
use super::run::Run;
use super::stretch::{Limits, Stretch};
use crate::data::error::Result;
use crate::data::launch::LaunchData;
use crate::data::outcome::Summary;
use crate::law::libgolf_aero;
use crate::math::{Lane, Lanes, MAX_WIDTH, Vec3, copy_in, copy_out, set_bits};
use crate::solver::Scene;
use crate::solver::record::{Landing, Record};
use crate::solver::stops::{Stop, Stops};

/// Flight has two stages. The first holds the balls that are too fast for the drag crisis, whose lift is a third of a
/// step's work, and is skipped only if no lane needs it.
const STAGES: [Phase; 4] = [Phase::Aerial, Phase::Aerial, Phase::Bounce, Phase::Roll];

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
    balls: &'a mut Ball<L>,
    seats: &'a mut [Seat],
    /// The lanes that hold a shot.
    taken: u32,
    steps: u64,
    /// No deadline is sooner.
    soonest: u64,
}

struct Pipeline<'a, L> {
    scene: &'a Scene<'a>,
    stages: [Stage<'a, L>; STAGES.len()],
    /// The balls before the last step of the stage that stepped last.
    before: &'a mut Ball<L>,
    stops: Stops<'a>,
    sink: &'a mut dyn FnMut(usize, &Result<Summary>),
}

/// Gives `sink` each launch's row and result, in no fixed order. The scene must [suit vectors](super::suits_vectors).
#[inline(always)]
pub fn play_all<L: Lane>(
    like: L,
    scene: &Scene<'_>,
    launches: &[LaunchData],
    sink: &mut dyn FnMut(usize, &Result<Summary>),
) {
    let mut before = Ball::spread(like, Ball::default());
    let mut balls = [before; STAGES.len()];
    let mut seats = [Seat::default(); STAGES.len() * MAX_WIDTH];
    let mut seats = seats.chunks_mut(MAX_WIDTH);
    let stages = balls.each_mut().map(|balls| Stage {
        balls,
        seats: seats.next().unwrap_or_default(),
        taken: 0,
        steps: 0,
        soonest: u64::MAX,
    });
    let mut slots = [None; MAX_WIDTH];
    // Checked for every level that is compiled, even one that the test machine cannot run. The loops' own frames add up
    // to 10 KB, and every call must fit in 48 KB.
    const {
        let lanes = (STAGES.len() + 1) * size_of::<Ball<L>>() + MAX_WIDTH * size_of::<Option<Stop>>();
        assert!(lanes + STAGES.len() * MAX_WIDTH * size_of::<Seat>() <= 24 << 10);
    }
    let stops = Stops::new(&mut slots, None);
    Pipeline { scene, stages, before: &mut before, stops, sink }.play(launches);
}

impl<L: Lane> Stage<'_, L> {
    const FULL: u32 = u32::MAX >> (32 - L::WIDTH);

    /// Puts a ball in a free lane. The seat's deadline counts from now.
    #[inline(always)]
    fn take(&mut self, ball: Ball<f32>, seat: Seat) {
        let (lane, deadline) = (self.taken.trailing_ones() as usize, self.steps + seat.deadline);
        copy_in(self.balls, lane, &ball);
        self.seats[lane] = Seat { deadline, ..seat };
        (self.taken, self.soonest) = (self.taken | 1 << lane, self.soonest.min(deadline));
    }

    #[inline(always)]
    fn run_in(&self, lane: usize, phase: Phase) -> Run {
        let Seat { deadline, start, landing, .. } = self.seats[lane];
        // `Run::settle` fills in the rest.
        let record = Record { landing, ..Record::default() };
        Run { ball: copy_out(self.balls, lane), phase, steps_left: (deadline - self.steps) as u32, start, record }
    }

    /// Empty lanes step a copy of a real ball, which cannot send the others down a slow path for long.
    fn pad(&mut self) {
        for lane in set_bits(Self::FULL & !self.taken) {
            self.balls.set_lane(lane, self.balls.lane(self.taken.trailing_zeros() as usize));
        }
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

impl<L: Lane> Pipeline<'_, L> {
    #[inline(never)]
    fn play(&mut self, launches: &[LaunchData]) {
        for (row, launch) in launches.iter().enumerate() {
            match launch.check(false).and_then(|()| Run::from_launch(self.scene, launch)) {
                Ok(Run { ball, steps_left, start, record, .. }) => {
                    self.stages[0]
                        .take(ball, Seat { row, deadline: steps_left.into(), start, landing: record.landing });
                    self.make_room(0);
                }
                Err(error) => (self.sink)(row, &Err(error)),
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
        while self.stages[stage].taken == Stage::<L>::FULL {
            self.advance(stage);
        }
    }

    /// Steps a stage until something happens to one of its balls, and passes on those that leave it.
    fn advance(&mut self, index: usize) {
        let (scene, phase, stage) = (self.scene, STAGES[index], &mut self.stages[index]);
        let limits = Limits {
            lanes: stage.taken,
            steps: (stage.soonest - stage.steps) as u32,
            speed: if index == 0 { libgolf_aero::speed_above_crisis(&scene.aero.medium) } else { 0.0 },
        };
        let stretch = Stretch::run(scene, &mut self.stops, phase, [self.before, stage.balls], limits);
        stage.steps += u64::from(stretch.steps);

        // All are settled before any moves on, since the next stage will reuse `before` and `stops`.
        let eventful = stretch.ended | self.stops.stopped | stage.overdue();
        let mut moving_on = eventful | stretch.slowed;
        for lane in set_bits(eventful) {
            let mut run = stage.run_in(lane, phase);
            let ended = stretch.ended & (1 << lane) != 0;
            let settled = run.settle(scene, &copy_out(self.before, lane), ended, self.stops.take_stop(lane));
            if settled.is_ok() && !run.has_ended() {
                stage.seats[lane].landing = run.record.landing;
            } else {
                (stage.taken, moving_on) = (stage.taken & !(1 << lane), moving_on & !(1 << lane));
                (self.sink)(stage.seats[lane].row, &settled.and_then(|()| run.summary(&run.state())));
            }
        }
        for lane in set_bits(moving_on) {
            let skips_a_stage = index == 0 && stretch.ended & (1 << lane) != 0;
            let (next, stage) = (index + 1 + usize::from(skips_a_stage), &mut self.stages[index]);
            stage.taken &= !(1 << lane);
            let (ball, seat) = (copy_out(stage.balls, lane), stage.seats[lane]);
            let seat = Seat { deadline: seat.deadline - stage.steps, ..seat };
            self.stages[next].take(ball, seat);
            self.make_room(next);
        }
    }
}
