//! A ball's three clocks: the play's, the host's from its stroke, and the solver's, which is single precision and so is
//! started again whenever the ball is given more time.

use crate::law::wind::Wind;
use crate::solver::Scene;
use crate::world::World;

#[derive(Clone, Copy)]
pub struct Timing {
    /// The course's clock when the play's time is 0.
    origin: f64,
    /// The play's time at the stroke, and the host's.
    struck: f64,
    host_start: f32,
    /// The play's time when the solver's is 0, and the wind from then.
    epoch: f64,
    wind: Option<Wind>,
}

impl Timing {
    /// For a stroke at the play's time `now`.
    pub fn new(world: &World, origin: f64, now: f64, host_start: f32) -> Self {
        Self { origin, struck: now, host_start, epoch: now, wind: Wind::new(&world.wind_profile(), origin + now) }
    }

    #[inline]
    pub fn scene<'a>(&'a self, world: &'a World) -> Scene<'a> {
        Scene {
            wind: self.wind.as_ref(),
            start_time: self.host_time(0.0),
            clock: self.origin + self.epoch,
            ..world.scene()
        }
    }

    pub fn play_time(&self, solver_time: f64) -> f64 {
        self.epoch + solver_time
    }

    pub fn solver_time(&self, play_time: f64) -> f64 {
        play_time - self.epoch
    }

    pub fn since_stroke(&self, solver_time: f32) -> f32 {
        (self.epoch - self.struck + f64::from(solver_time)) as f32
    }

    pub fn host_time(&self, solver_time: f32) -> f32 {
        self.host_start + self.since_stroke(solver_time)
    }

    /// Makes the two the same moment. They part only by rounding, where something other than the ball ended its step.
    pub fn align(&mut self, play_time: f64, solver_time: f64) {
        if self.play_time(solver_time) != play_time {
            self.epoch = play_time - solver_time;
        }
    }

    /// The solver's time is 0 at this time of the play's.
    pub fn restart(&mut self, world: &World, play_time: f64) {
        self.epoch = play_time;
        self.renew_wind(world);
    }

    pub fn renew_wind(&mut self, world: &World) {
        self.wind = Wind::new(&world.wind_profile(), self.origin + self.epoch);
    }
}
