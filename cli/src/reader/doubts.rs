//! Whether the shots bear out the units and signs that were taken, judged against the default laws.

use std::ops::RangeInclusive;

use golf::{MeasuredShot, Outcome, Physics, World};

use super::layout::{Authority, Layout};
use super::quantity::Quantity::{self, *};
use super::row::Shot;

/// The shots that are simulated, spread evenly through the file.
const SAMPLE: usize = 400;
/// Shorter shots say little, since monitors round their figures.
const SHORTEST_CARRY_YD: f32 = 20.0;
/// The range of ratios, measured to simulated, within which a unit is taken to be right. The nearest wrong unit is
/// three times as large or small, but for metres in place of yards.
const PLAUSIBLE: RangeInclusive<f32> = 0.7..=1.4;
/// For a carry whose unit the file states, and for one whose unit is assumed. Monitors differ by about 3 %.
const STATED_CARRY: RangeInclusive<f32> = 0.8..=1.25;
const ASSUMED_CARRY: RangeInclusive<f32> = 0.94..=1.15;
/// A carry in metres, taken for yards.
const LIKE_METRES: RangeInclusive<f32> = 0.895..=0.935;

/// Measured shots, each with what the default laws make of its launch.
pub struct Comparison(Vec<(MeasuredShot, Outcome)>);

fn median(values: impl Iterator<Item = f32>) -> Option<f32> {
    let mut values: Vec<f32> = values.filter(|value| value.is_finite()).collect();
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied()
}

impl Comparison {
    pub fn new(shots: &[Shot]) -> Self {
        let mut world = World::new(Physics::Realistic);
        let compared =
            shots.iter().step_by(shots.len().div_ceil(SAMPLE).max(1)).filter_map(|Shot { measured, .. }| {
                let summary =
                    world.set_atmosphere(&measured.atmosphere).and_then(|()| world.simulate(&measured.launch));
                Some((*measured, summary.ok().filter(|summary| summary.carry_yd > SHORTEST_CARRY_YD)?.into()))
            });
        Self(compared.collect())
    }

    /// The median of measured over simulated.
    pub fn ratio(&self, figure: fn(&Outcome) -> f32) -> Option<f32> {
        median(self.0.iter().map(|(shot, simulated)| figure(&shot.outcome) / figure(simulated)))
    }

    /// Each way in which the data contradict the layout.
    pub fn doubts(&self, layout: &Layout, shots: &[Shot]) -> Vec<String> {
        let carry = match layout.column(Carry).map(|column| column.authority) {
            Some(Authority::Assumed) => ASSUMED_CARRY,
            _ => STATED_CARRY,
        };
        let doubts = [
            self.wrong_size(layout, Carry, |outcome| outcome.carry_yd, carry).or_else(|| self.carry_in_metres(layout)),
            self.wrong_size(layout, Apex, |outcome| outcome.apex_ft, PLAUSIBLE),
            self.wrong_size(layout, LandAngle, |outcome| outcome.land_angle_deg, PLAUSIBLE),
            self.wrong_size(layout, HangTime, |outcome| outcome.hang_time, PLAUSIBLE),
            self.wrong_size(layout, Total, |outcome| outcome.total_yd, PLAUSIBLE),
            self.wrong_offline(),
            spins_disagree(shots),
        ];
        doubts.into_iter().flatten().collect()
    }

    fn wrong_size(
        &self,
        layout: &Layout,
        quantity: Quantity,
        figure: fn(&Outcome) -> f32,
        plausible: RangeInclusive<f32>,
    ) -> Option<String> {
        let ratio = self.ratio(figure).filter(|ratio| !plausible.contains(ratio))?;
        let (name, unit) = (quantity.name(), layout.column(quantity)?.unit.name);
        let hint = match (unit, ratio) {
            ("ft", 0.25..0.42) => "yards or metres",
            ("yd", 2.4..3.6) => "feet",
            ("yd", 0.85..0.95) => "metres",
            _ => "another unit, or the ball speed is",
        };
        Some(format!(
            "{name} is {ratio:.2} times what the launches give: it was read in {unit}, but may be in {hint}. \
             Say which with --unit {name}=UNIT"
        ))
    }

    /// A dead ball or thick air would also bring the apex down.
    fn carry_in_metres(&self, layout: &Layout) -> Option<String> {
        let is_like_metres = layout.column(Carry)?.authority < Authority::User
            && LIKE_METRES.contains(&self.ratio(|outcome| outcome.carry_yd)?)
            && (0.97..1.03).contains(&self.ratio(|outcome| outcome.apex_ft)?);
        is_like_metres.then(|| self.wrong_size(layout, Carry, |outcome| outcome.carry_yd, ASSUMED_CARRY))?
    }

    /// An offline is the sum of a part from the starting line and a part from the curve. Tries other factors on each.
    fn wrong_offline(&self) -> Option<String> {
        let error = |on_line: f32, on_curve: f32| {
            // Vendors' curves differ by a factor of two.
            let errors = [0.25, 0.5, 1.0, 1.5, 2.0].into_iter().filter_map(|curve_scale| {
                median(self.0.iter().map(|(shot, simulated)| {
                    let line = simulated.carry_yd * libm::sinf(shot.launch.direction_deg.to_radians());
                    let expected = on_line * line + on_curve * curve_scale * (simulated.offline_yd - line);
                    (shot.outcome.offline_yd - expected).abs()
                }))
            });
            errors.min_by(f32::total_cmp)
        };
        let rivals = [
            (
                1.0,
                -1.0,
                "curves against the spin: the sidespin or spin axis is mirrored. For a sidespin, use --sidespin",
            ),
            (-1.0, 1.0, "starts against the launch direction, which is mirrored"),
            (-1.0, -1.0, "is mirrored, against both the launch direction and the spin"),
            (3.0, 3.0, "is three times too large, and may be in feet. Say so with --unit offline_yd=ft"),
            (1.0 / 3.0, 1.0 / 3.0, "is a third of its size, and may be in yards. Say so with --unit offline_yd=yd"),
        ];
        let errors = rivals.into_iter().filter_map(|(on_line, on_curve, text)| Some((error(on_line, on_curve)?, text)));
        let (as_read, (best, complaint)) = (error(1.0, 1.0)?, errors.min_by(|a, b| a.0.total_cmp(&b.0))?);
        (best + 0.3 < 0.7 * as_read).then(|| format!("offline_yd {complaint}"))
    }
}

fn spins_disagree(shots: &[Shot]) -> Option<String> {
    let [agreeing, opposed] = [true, false].map(|is| shots.iter().filter(|shot| shot.spins_agree == Some(is)).count());
    (opposed > agreeing).then(|| {
        format!("the sidespin is mirrored against the spin axis in {opposed} rows. Say its sign with --sidespin")
    })
}
