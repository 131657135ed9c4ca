//! What is left of a ball's path, as seen from above, and how soon it can be across a line.

use super::rect::{Place, Rect, between, dot};
use crate::math::Real;
use crate::math::polynomial::fall_time;

pub struct Sweep {
    from: Place,
    velocity: [f64; 2],
    /// Their convex hull holds every acceleration on the way.
    accelerations: [[f64; 2]; 4],
    /// A ball has crossed a line once it is this many feet beyond it.
    beyond: f64,
    /// The path stays in these bounds, and in a strip along its chord. The strip's half width is in times the length of
    /// `across`, which is square to the chord.
    pub bounds: Rect,
    across: [f64; 2],
    half_width: f64,
}

impl Sweep {
    /// For a path that joins two places in these `seconds`.
    pub fn new(
        [from, to]: [Place; 2],
        seconds: f64,
        velocity: [f64; 2],
        accelerations: [[f64; 2]; 4],
        beyond: f64,
    ) -> Self {
        // How far the path can bow from its chord in a direction.
        let bow = |direction: [f64; 2]| {
            let most = accelerations.iter().fold(0.0, |most, &each| Real::max(most, dot(each, direction).abs()));
            most * seconds * seconds * 0.125 + beyond * (direction[0].abs() + direction[1].abs())
        };
        let (chord, Rect { low, high }) = (between(from, to), Rect::at(from).union(Rect::at(to)));
        let (across, [x, y]) = ([-chord[1], chord[0]], [bow([1.0, 0.0]), bow([0.0, 1.0])]);
        let bounds = Rect { low: [low[0] - x, low[1] - y], high: [high[0] + x, high[1] + y] };
        Self { from, velocity, accelerations, beyond, bounds, across, half_width: bow(across) }
    }

    pub fn start(&self) -> Place {
        self.from
    }

    pub fn may_meet(&self, rect: &Rect) -> bool {
        self.bounds.meets(rect) && {
            let (low, high) = (between(self.from, rect.low), between(self.from, rect.high));
            let (sum, size) = ([low[0] + high[0], low[1] + high[1]], between(low, high));
            dot(sum, self.across).abs() <= dot(size, self.across.map(f64::abs)) + 2.0 * self.half_width
        }
    }

    /// The least time in which the ball can go this many `feet` in a unit `direction`.
    fn time_to_go(&self, direction: [f64; 2], feet: f64) -> f32 {
        let pull = self.accelerations.iter().fold(f64::MIN, |most, &each| Real::max(most, dot(each, direction)));
        fall_time(feet as f32, -dot(self.velocity, direction) as f32, pull as f32)
    }

    /// The least time in which it can have crossed an edge.
    pub fn time_to_cross(&self, [first, last]: [Place; 2]) -> f32 {
        let (edge, offset) = (between(first, last), between(first, self.from));
        let length = dot(edge, edge).sqrt();
        if length == 0.0 {
            return f32::MAX;
        }
        let along = edge.map(|part| part / length);
        let (left, right) = ([-along[1], along[0]], [along[1], -along[0]]);
        let (leftward, before) = (dot(offset, left), -dot(offset, along));
        let to_line = |toward| self.time_to_go(toward, self.beyond - dot(offset, toward));
        // From on the line, either side may be the other one.
        let to_line = if leftward.abs() < 0.5 * self.beyond {
            to_line(left).min(to_line(right))
        } else {
            to_line(if leftward > 0.0 { right } else { left })
        };
        // An edge counts as a little longer than it is, so that no ball slips between two.
        let (toward, gap) = if before > 0.0 { (along, before) } else { (along.map(|part| -part), -before - length) };
        if gap > 2.0 * self.beyond { to_line.max(self.time_to_go(toward, gap - self.beyond)) } else { to_line }
    }

    /// The least time in which it can have left a rectangle that it is in.
    pub fn time_to_leave(&self, rect: &Rect) -> f32 {
        let (behind, ahead) = (between(rect.low, self.from), between(self.from, rect.high));
        [([-1.0, 0.0], behind[0]), ([0.0, -1.0], behind[1]), ([1.0, 0.0], ahead[0]), ([0.0, 1.0], ahead[1])]
            .into_iter()
            .fold(f32::MAX, |least, (outward, gap)| least.min(self.time_to_go(outward, gap.floored(0.0) + self.beyond)))
    }

    /// The least time in which it can have entered one that it is outside.
    pub fn time_to_enter(&self, &Rect { low, high }: &Rect) -> f32 {
        let corners = [low, [high[0], low[1]], high, [low[0], high[1]], low];
        corners.windows(2).fold(f32::MAX, |least, side| least.min(self.time_to_cross([side[0], side[1]])))
    }
}
