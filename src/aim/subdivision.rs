//! A search of all launches, for where hills fold the outcome over, or hazards and obstacles tear it.
//!
//! Triangles cover the plane of speed and direction, with a trial at each corner. The most promising one is halved,
//! again and again. A large triangle promises more than a small one with the same errors, so no tear or near miss
//! holds the search for long.

use super::trials::{Polar, Trial, Trials};
use crate::data::error::Result;
use crate::math::Vec3;

/// The least promising triangles beyond this many are forgotten, to keep the stack small.
const KEPT_TRIANGLES: usize = 128;
/// How much it counts against a triangle that its corners' outcomes do not surround the target. With less, the search
/// lingers in a hollow that gathers many balls just short of the target.
const WEIGHT_OF_GAP: f32 = 10.0;
/// Errors under this many feet promise no more than this does, since they would have ended the search if they could.
const LEAST_ERROR: f32 = 0.02;

/// A trial, without what a triangle does not need: the stack holds hundreds.
#[derive(Clone, Copy, Default)]
struct Corner {
    launch: [f32; 2],
    error: Vec3,
}

impl Corner {
    fn of(Trial { launch, error, .. }: Trial) -> Self {
        Self { launch: [launch.x, launch.y], error }
    }

    fn launch(&self) -> Polar {
        Vec3::new(self.launch[0], self.launch[1], 0.0)
    }
}

#[derive(Clone, Copy, Default)]
struct Triangle {
    /// The side to be halved is from the first to the second.
    corners: [Corner; 3],
    /// Grows with the size and falls with the errors. 0 marks an empty place.
    promise: f32,
}

impl Triangle {
    fn new(corners: [Corner; 3]) -> Self {
        let size = (corners[0].launch() - corners[1].launch()).length();
        let least_error = corners.iter().map(|corner| corner.error.length()).fold(f32::MAX, f32::min);
        let gap = relative_gap(corners.map(|corner| corner.error.with_z(0.0)));
        Self { corners, promise: size / ((least_error + LEAST_ERROR) * (1.0 + WEIGHT_OF_GAP * gap)) }
    }

    fn next_launch(&self) -> Polar {
        (self.corners[0].launch() + self.corners[1].launch()) * 0.5
    }

    fn halves(&self, middle: Corner) -> [Self; 2] {
        let [first, second, apex] = self.corners;
        [Self::new([apex, first, middle]), Self::new([second, apex, middle])]
    }
}

/// The distance from zero to the triangle with these corners, as a part of its perimeter.
fn relative_gap([a, b, c]: [Vec3; 3]) -> f32 {
    let sides = [(a, b - a), (b, c - b), (c, a - c)];
    let turns = sides.map(|(from, along)| from.cross(along).z);
    if turns.iter().all(|&turn| turn > 0.0) || turns.iter().all(|&turn| turn < 0.0) {
        return 0.0;
    }
    let (mut gap, mut perimeter) = (f32::MAX, 1e-6);
    for (from, along) in sides {
        let nearest = from + along * (-from.dot(along) / (along.squared() + 1e-20)).clamp(0.0, 1.0);
        (gap, perimeter) = (gap.min(nearest.length()), perimeter + along.length());
    }
    gap / perimeter
}

pub struct Subdivision {
    triangles: [Triangle; KEPT_TRIANGLES],
}

impl Subdivision {
    /// A constant, since a function's result would take the stack twice.
    pub const EMPTY: Self = {
        let nowhere = Corner { launch: [0.0; 2], error: Vec3::ZERO };
        Self { triangles: [Triangle { corners: [nowhere; 3], promise: 0.0 }; KEPT_TRIANGLES] }
    };

    /// Starts with a grid over every speed that is allowed and every direction within `spread` of `direction`.
    pub fn cover(&mut self, trials: &mut Trials<'_>, direction: f32, spread: f32) -> Result<()> {
        let [slowest, fastest] = trials.speed_limits();
        let mut columns = [[Corner::default(); 5]; 5];
        for (place, column) in (-2_i8..).zip(&mut columns) {
            for (row, corner) in (0_u8..).zip(column) {
                let speed = slowest + (fastest - slowest) * f32::from(row) / 4.0;
                let launch = Vec3::new(speed, direction + f32::from(place) * 0.5 * spread, 0.0);
                let Some(trial) = trials.play(launch)? else { return Ok(()) };
                *corner = Corner::of(trial);
            }
        }
        for [left, right] in columns.array_windows() {
            for row in 0..4 {
                self.keep(Triangle::new([left[row], right[row + 1], left[row + 1]]));
                self.keep(Triangle::new([left[row], right[row + 1], right[row]]));
            }
        }
        Ok(())
    }

    /// Plays one more trial, and gives it. `None` once the trials are over.
    pub fn refine(&mut self, trials: &mut Trials<'_>) -> Result<Option<Trial>> {
        let best = self.triangles.iter().fold(&self.triangles[0], |a, b| if b.promise > a.promise { b } else { a });
        let launch = best.next_launch();
        let Some(middle) = trials.play(launch)? else { return Ok(None) };
        // The same trial may halve the neighbour across that side.
        for index in 0..KEPT_TRIANGLES {
            if self.triangles[index].promise > 0.0 && self.triangles[index].next_launch() == launch {
                let halves = std::mem::take(&mut self.triangles[index]).halves(Corner::of(middle));
                halves.into_iter().for_each(|half| self.keep(half));
            }
        }
        Ok(Some(middle))
    }

    fn keep(&mut self, triangle: Triangle) {
        let worst = self.triangles.iter_mut().min_by(|a, b| a.promise.total_cmp(&b.promise));
        if let Some(worst) = worst.filter(|worst| worst.promise < triangle.promise) {
            *worst = triangle;
        }
    }
}
