//! How far measured shots are from what the default laws make of their launches.

use golf::{MeasuredShot, Outcome, Physics, World};

use super::row::{Shot, offline_at_landing};

/// The shots that are simulated, spread evenly through the file.
const SAMPLE: usize = 400;
/// Shorter shots say little, since monitors round their figures.
const SHORTEST_CARRY_YD: f32 = 20.0;
/// Vendors' curves differ by a factor of two, so each of these is tried.
const CURVE_SCALES: [f32; 5] = [0.25, 0.5, 1.0, 1.5, 2.0];

/// Another way to read a file: a factor on each thing that has a side.
#[derive(Clone, Copy)]
pub struct Factors {
    pub direction: f32,
    pub curve: f32,
    pub offline: f32,
}

impl Factors {
    pub const AS_READ: Self = Self { direction: 1.0, curve: 1.0, offline: 1.0 };
}

pub struct Comparison {
    /// Each measured shot, and its simulated outcome.
    pairs: Vec<(MeasuredShot, Outcome)>,
    offline_at_rest: bool,
}

fn median(values: impl Iterator<Item = f32>) -> Option<f32> {
    let mut values: Vec<f32> = values.filter(|value| value.is_finite()).collect();
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied()
}

impl Comparison {
    pub fn new(shots: &[Shot], offline_at_rest: bool) -> Self {
        let mut world = World::new(Physics::Realistic);
        let pairs =
            shots.iter().step_by(shots.len().div_ceil(SAMPLE).max(1)).filter_map(|Shot { measured, .. }| {
                let summary =
                    world.set_atmosphere(&measured.atmosphere).and_then(|()| world.simulate(&measured.launch));
                Some((*measured, summary.ok().filter(|summary| summary.carry_yd > SHORTEST_CARRY_YD)?.into()))
            });
        Self { pairs: pairs.collect(), offline_at_rest }
    }

    /// The median of measured over simulated.
    pub fn ratio(&self, figure: fn(&mut Outcome) -> &mut f32) -> Option<f32> {
        median(self.pairs.iter().copied().map(|(mut shot, mut ours)| *figure(&mut shot.outcome) / *figure(&mut ours)))
    }

    /// The measured offlines.
    pub fn offlines(&self) -> impl Iterator<Item = f32> {
        self.pairs.iter().map(|(shot, _)| shot.outcome.offline_yd).filter(|offline| !offline.is_nan())
    }

    /// The median error of the offline, in yards, with these factors on what was read.
    pub fn offline_error(&self, factors: Factors) -> Option<f32> {
        let error = |curve_scale: f32, (mut shot, ours): (MeasuredShot, Outcome)| {
            // An offline is the sum of a part from the starting line and a part from the curve.
            let line = ours.carry_yd * libm::sinf(shot.launch.direction_deg.to_radians());
            let expected = factors.direction * line + factors.curve * curve_scale * (ours.offline_yd - line);
            shot.launch.direction_deg *= factors.direction;
            shot.outcome.offline_yd *= factors.offline;
            let measured = if self.offline_at_rest { offline_at_landing(&shot) } else { shot.outcome.offline_yd };
            (measured - expected).abs()
        };
        let median_error = |curve_scale| median(self.pairs.iter().map(|&pair| error(curve_scale, pair)));
        CURVE_SCALES.into_iter().filter_map(median_error).min_by(f32::total_cmp)
    }
}
