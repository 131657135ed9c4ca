//! Tests the units and signs that were taken against the shots themselves.
//!
//! Where one column is at odds with all of the rest, it is mirrored or left out. Where the data cannot say which
//! column is wrong, nothing is changed, and there is a doubt.

use std::ops::RangeInclusive;

use golf::Outcome;

use super::column::{Authority, Column};
use super::comparison::{Comparison, Factors};
use super::layout::Layout;
use super::quantity::Quantity::{self, *};
use super::row::Shot;

/// The range of ratios, measured to simulated, within which a unit is taken to be right. The nearest wrong unit is
/// three times as large or small, but for metres in place of yards.
const PLAUSIBLE: RangeInclusive<f32> = 0.7..=1.4;
/// For a carry whose unit the file states, and for one whose unit is assumed. Monitors differ by about 3 %.
const STATED_CARRY: RangeInclusive<f32> = 0.8..=1.25;
const ASSUMED_CARRY: RangeInclusive<f32> = 0.94..=1.15;
/// A carry in metres, taken for yards, and the apex that goes with it. A dead ball or thick air would lower both.
const LIKE_METRES: RangeInclusive<f32> = 0.895..=0.935;
const FULL_APEX: RangeInclusive<f32> = 0.97..=1.03;
/// With fewer offlines than this, a wrong sign could fit them by chance.
const FEWEST_TO_MIRROR: usize = 5;

type Figure = fn(&mut Outcome) -> &mut f32;

/// The figures that have no side.
const SIZES: [(Quantity, Figure); 5] = [
    (Carry, |outcome| &mut outcome.carry_yd),
    (Apex, |outcome| &mut outcome.apex_ft),
    (LandAngle, |outcome| &mut outcome.land_angle_deg),
    (HangTime, |outcome| &mut outcome.hang_time),
    (Total, |outcome| &mut outcome.total_yd),
];

/// What may be wrong when the offlines do not follow from the launches.
#[derive(Clone, Copy)]
enum Fault {
    MirroredCurve,
    MirroredDirection,
    MirroredOffline,
    /// With the unit that it may really be in.
    OfflineUnit(&'static str),
}

/// Each with the factors that undo it.
const FAULTS: [(Fault, Factors); 5] = [
    (Fault::MirroredCurve, Factors { curve: -1.0, ..Factors::AS_READ }),
    (Fault::MirroredDirection, Factors { direction: -1.0, ..Factors::AS_READ }),
    (Fault::MirroredOffline, Factors { offline: -1.0, ..Factors::AS_READ }),
    (Fault::OfflineUnit("ft"), Factors { offline: 1.0 / 3.0, ..Factors::AS_READ }),
    (Fault::OfflineUnit("yd"), Factors { offline: 3.0, ..Factors::AS_READ }),
];

impl Fault {
    fn complaint(self) -> String {
        match self {
            Self::MirroredCurve => {
                "offline_yd curves against the spin: the sidespin or spin axis is mirrored. For a sidespin, use --sidespin"
                    .into()
            }
            Self::MirroredDirection => "offline_yd starts against the launch direction, which is mirrored".into(),
            Self::MirroredOffline => "offline_yd is mirrored, against both the launch direction and the spin".into(),
            Self::OfflineUnit(unit) => {
                format!("offline_yd is out by a factor of 3, and may be in {unit}. Say so with --unit offline_yd={unit}")
            }
        }
    }
}

/// Whether an error of the offline is smaller than another by more than rounding and the vendors' models explain.
fn is_clearly_less(error_yd: f32, other_yd: f32) -> bool {
    error_yd + 0.3 < 0.7 * other_yd
}

#[derive(Default)]
pub struct Review {
    /// What was changed, and why.
    pub repairs: Vec<String>,
    pub doubts: Vec<String>,
}

impl Review {
    pub fn new(layout: &mut Layout, shots: &mut [Shot]) -> Self {
        let mut review = Self::default();
        let mut comparison = Comparison::new(shots, layout.vendor.offline_at_rest);
        review.check_sizes(&comparison, layout, shots);
        review.check_spins(&comparison, layout, shots);
        if !review.repairs.is_empty() {
            comparison = Comparison::new(shots, layout.vendor.offline_at_rest);
        }
        review.check_offline(&comparison, layout, shots);
        review
    }

    fn check_sizes(&mut self, comparison: &Comparison, layout: &Layout, shots: &mut [Shot]) {
        let ratios = SIZES.map(|(_, figure)| comparison.ratio(figure));
        let measured = (SIZES.into_iter().zip(ratios))
            .filter_map(|((quantity, figure), ratio)| Some((layout.column(quantity)?, figure, ratio?)));
        let (right, wrong): (Vec<_>, Vec<_>) = measured.partition(|&(column, _, ratio)| match column.quantity {
            Carry => is_carry_plausible(column, ratio, ratios[1]),
            _ => PLAUSIBLE.contains(&ratio),
        });
        // A wrong ball speed shows in the carry before the rest, and a carry in metres has a total in metres.
        let is_rest_sure = right.len() > 1 || right.iter().any(|(column, ..)| column.quantity == Carry);
        match wrong[..] {
            [(column, figure, ratio)] if is_rest_sure && !PLAUSIBLE.contains(&ratio) => {
                self.leave_out(figure, &wrong_size(column, ratio), shots);
            }
            _ => self.doubts.extend(wrong.iter().map(|&(column, _, ratio)| wrong_size(column, ratio))),
        }
    }

    /// Where the sidespin and the spin axis curve opposite ways, the offlines decide between them.
    fn check_spins(&mut self, comparison: &Comparison, layout: &mut Layout, shots: &mut [Shot]) {
        let [agreeing, opposed] =
            [true, false].map(|is| shots.iter().filter(|shot| shot.spins_agree == Some(is)).count());
        if opposed <= agreeing {
            return;
        }
        let [by_sidespin, by_axis] = [1.0, -1.0]
            .map(|curve| comparison.offline_error(Factors { curve, ..Factors::AS_READ }).unwrap_or(f32::NAN));
        let is_stated = is_sign_stated(layout, Sidespin);
        if is_clearly_less(by_axis, by_sidespin) && !is_stated {
            self.mirror(Sidespin, layout, shots);
        } else if is_clearly_less(by_sidespin, by_axis) || is_stated || layout.vendor.axis_has_either_sign {
            self.mirror(SpinAxis, layout, shots);
        } else {
            let doubt = format!("the sidespin is mirrored against the spin axis in {opposed} rows");
            self.doubts.push(doubt + ". Say its sign with --sidespin");
        }
    }

    fn check_offline(&mut self, comparison: &Comparison, layout: &mut Layout, shots: &mut [Shot]) {
        let Some(as_read) = comparison.offline_error(Factors::AS_READ) else { return };
        let offline: Figure = |outcome| &mut outcome.offline_yd;
        if is_clearly_less(0.0, as_read) && comparison.offlines().all(|offline| offline == 0.0) {
            return self.leave_out(offline, "offline_yd is always 0, though the launches are not straight", shots);
        }
        // Errors are compared at the size that the file has, or shrinking any offline would seem to improve it.
        let error = |factors: Factors| Some(comparison.offline_error(factors)? / factors.offline.abs());
        let mut faults: Vec<_> = FAULTS.iter().filter_map(|&(fault, factors)| Some((fault, error(factors)?))).collect();
        faults.retain(|&(_, error)| is_clearly_less(error, as_read));
        faults.sort_by(|a, b| a.1.total_cmp(&b.1));
        let Some(&(likeliest, least)) = faults.first() else { return };

        // A sign is beyond suspicion if it was stated, or if the sidespin and the axis bear each other out.
        let curve_column = shots.iter().find_map(|shot| shot.curve_column);
        let curve_column = curve_column.filter(|_| shots.iter().all(|shot| shot.spins_agree.is_none()));
        let suspect = |fault| match fault {
            Fault::MirroredCurve => curve_column.filter(|&quantity| !is_sign_stated(layout, quantity)),
            Fault::MirroredDirection => Some(Direction).filter(|&quantity| !is_sign_stated(layout, quantity)),
            Fault::MirroredOffline => Some(Offline).filter(|&quantity| !is_sign_stated(layout, quantity)),
            Fault::OfflineUnit(_) => Some(Offline),
        };
        let as_likely = faults.iter().filter(|fault| !is_clearly_less(least, fault.1));
        let suspects: Vec<_> = as_likely.filter_map(|&(fault, _)| Some((fault, suspect(fault)?))).collect();
        match suspects[..] {
            [(fault @ Fault::OfflineUnit(_), _)] => self.leave_out(offline, &fault.complaint(), shots),
            [(_, quantity)] if comparison.offlines().count() >= FEWEST_TO_MIRROR => {
                self.mirror(quantity, layout, shots)
            }
            _ => self.doubts.push(likeliest.complaint()),
        }
    }

    fn leave_out(&mut self, figure: Figure, complaint: &str, shots: &mut [Shot]) {
        shots.iter_mut().for_each(|shot| *figure(&mut shot.measured.outcome) = f32::NAN);
        self.repairs.push(format!("one column was left out, and the rest used. {complaint}"));
    }

    fn mirror(&mut self, quantity: Quantity, layout: &mut Layout, shots: &mut [Shot]) {
        layout.mirror(quantity);
        for Shot { measured, curve_column, .. } in shots {
            let value = match quantity {
                Direction => &mut measured.launch.direction_deg,
                Offline => &mut measured.outcome.offline_yd,
                _ if *curve_column == Some(quantity) => &mut measured.launch.sidespin_rpm,
                _ => continue,
            };
            *value = 0.0 - *value;
        }
        self.repairs.push(format!("{} is mirrored against the other columns, so its sign was turned", quantity.name()));
    }
}

fn is_sign_stated(layout: &Layout, quantity: Quantity) -> bool {
    layout.column(quantity).is_some_and(Column::is_sign_stated)
}

fn is_carry_plausible(carry: &Column, ratio: f32, apex_ratio: Option<f32>) -> bool {
    let is_like_metres = LIKE_METRES.contains(&ratio) && apex_ratio.is_some_and(|apex| FULL_APEX.contains(&apex));
    match carry.authority {
        Authority::Assumed => ASSUMED_CARRY.contains(&ratio),
        Authority::File => STATED_CARRY.contains(&ratio) && !is_like_metres,
        Authority::User => STATED_CARRY.contains(&ratio),
    }
}

fn wrong_size(column: &Column, ratio: f32) -> String {
    let (name, unit) = (column.quantity.name(), column.unit.name);
    let hint = match (unit, ratio) {
        ("ft", 0.25..0.42) => "yards or metres",
        ("yd", 2.4..3.6) => "feet",
        ("yd", 0.85..0.95) => "metres",
        _ => "another unit, or the ball speed is",
    };
    format!(
        "{name} is {ratio:.2} times what the launches give: it was read in {unit}, but may be in {hint}. \
         Say which with --unit {name}=UNIT"
    )
}
