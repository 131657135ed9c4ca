//! Sine, cosine, arctangent and exponential over lanes, good to a few units in the last place.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use super::polynomial::fixed;
use super::{Lane, Mask, set_bits};

/// The nearest whole number, for |x| < 2²².
#[inline(always)]
fn round<L: Lane>(x: L) -> L {
    const NO_FRACTION: f32 = 12_582_912.0;
    (x + NO_FRACTION) - NO_FRACTION
}

/// Sine and cosine. Working in degrees makes the reduction exact, so right angles give exactly 0 and 1.
#[cfg_attr(native, inline(always))]
pub fn sin_cos_degrees<L: Lane>(mut degrees: L) -> (L, L) {
    for lane in set_bits(degrees.abs().above(1e6).bits()) {
        degrees.set_lane(lane, libm::fmodf(degrees.lane(lane), 360.0));
    }
    let quarters = round(degrees * (1.0 / 90.0));
    let x = (degrees - quarters * 90.0) * (PI / 180.0);
    let square = x * x;
    let sin = x + x * square * fixed(square, [-1.0 / 6.0, 1.0 / 120.0, -1.0 / 5040.0, 1.0 / 362_880.0]);
    let cos = fixed(square, [1.0, -0.5, 1.0 / 24.0, -1.0 / 720.0, 1.0 / 40_320.0, -1.0 / 3_628_800.0]);

    let quadrant = quarters - round(quarters * 0.25) * 4.0;
    let (turn, half_turn) = (quadrant.abs().above(0.5), quadrant.abs().above(1.5));
    let quarter_sign = quadrant.above(0.0).pick(x.one(), -x.one());
    (
        half_turn.pick(-sin, turn.pick(cos * quarter_sign, sin)),
        half_turn.pick(-cos, turn.pick(-sin * quarter_sign, cos)),
    )
}

/// The angle of (x, y) from the x axis, in radians. Zero at the origin.
#[cfg_attr(native, inline(always))]
pub fn atan2<L: Lane>(y: L, x: L) -> L {
    let (small, large) = (y.abs().min(x.abs()), y.abs().max(x.abs()));
    let past_eighth = (large * 0.414_213_57).lt(small);
    let t = past_eighth.pick(small - large, small) / past_eighth.pick(small + large, large).floored(1e-30);
    let series = [-1.0 / 3.0, 1.0 / 5.0, -1.0 / 7.0, 1.0 / 9.0, -1.0 / 11.0, 1.0 / 13.0, -1.0 / 15.0];
    let angle = t + t * (t * t) * fixed(t * t, series);
    let angle = past_eighth.pick(angle + FRAC_PI_4, angle);
    let angle = x.abs().lt(y.abs()).pick(-angle + FRAC_PI_2, angle);
    let angle = x.below(0.0).pick(-angle + PI, angle);
    y.below(0.0).pick(-angle, angle)
}

/// eˣ, to within about 1e-7 for x ≤ 0. It is fast near zero, where spin decay uses it, and calls nothing.
#[cfg_attr(native, inline(always))]
pub fn exp<L: Lane>(x: L) -> L {
    const NEAR: f64 = 1.0 / 64.0;
    if !x.abs().above(NEAR).any() {
        return exp_minus_one(x) + 1.0;
    }
    std::hint::cold_path();
    let (mut x, mut doublings) = (x.constant(128.0).min(x.constant(-128.0).max(x)), x.zero());
    while x.abs().above(NEAR).any() {
        let far = x.abs().above(NEAR);
        (x, doublings) = (far.pick(x * 0.5, x), far.pick(doublings + 1.0, doublings));
    }
    // Doubling eˣ − 1, rather than squaring eˣ, keeps the precision.
    let mut growth = exp_minus_one(x);
    while doublings.above(0.0).any() {
        (growth, doublings) = (doublings.above(0.0).pick(growth * (growth + 2.0), growth), doublings - 1.0);
    }
    growth + 1.0
}

/// The natural logarithm, to within 1e-4 for x from 1e-6 to 1e6, and 1e-5 from 1e-3 to 1e3.
#[cfg_attr(native, inline(always))]
pub fn ln<L: Lane>(x: L) -> L {
    let root = x.sqrt().sqrt().sqrt().sqrt();
    let t = (root - 1.0) / (root + 1.0);
    t * fixed(t * t, [32.0, 32.0 / 3.0, 32.0 / 5.0, 32.0 / 7.0, 32.0 / 9.0, 32.0 / 11.0])
}

/// For small x.
#[inline(always)]
fn exp_minus_one<L: Lane>(x: L) -> L {
    x + x * x * (x * (1.0 / 6.0) + 0.5)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_match_double_precision() {
        for step in -4000..4000 {
            let degrees = step as f32 * 0.37;
            let radians = f64::from(degrees).to_radians();
            let (sin, cos) = sin_cos_degrees(degrees);
            assert!((f64::from(sin) - libm::sin(radians)).abs() < 2e-7, "sin {degrees}");
            assert!((f64::from(cos) - libm::cos(radians)).abs() < 2e-7, "cos {degrees}");
            assert!((f64::from(atan2(sin, cos)) - libm::atan2(sin.into(), cos.into())).abs() < 5e-7, "atan {degrees}");
            let x = if step < 0 { step as f32 * 5e-3 } else { step as f32 * -1e-5 };
            assert!((f64::from(exp(x)) - libm::exp(x.into())).abs() < 2e-7, "exp {x}");
            let power = f64::from(step) * 1.7e-3;
            assert!((f64::from(ln(libm::exp(power) as f32)) - power).abs() < 1e-5, "ln e^{power}");
        }
    }

    #[test]
    fn right_angles_and_huge_angles_are_exact() {
        assert_eq!(sin_cos_degrees(90.0f32), (1.0, 0.0));
        assert_eq!(sin_cos_degrees(-180.0f32), (0.0, -1.0));
        assert_eq!(sin_cos_degrees(360.0f32 * 1_048_576.0), (0.0, 1.0));
        assert_eq!(atan2(0.0f32, 0.0), 0.0);
    }
}
