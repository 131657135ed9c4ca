//! Wind that grows with height, and gusts.

use crate::data::course::{WindProfile, or_default};
use crate::data::units::MPH;
use crate::math::transcendental::{exp, ln, sin_cos_degrees};
use crate::math::{Lane, Lanes, Random, Vec3};

/// A gust is the sum of this many vectors that each turn at a steady rate.
const EDDIES: usize = 6;
/// Lower than this, in feet, the wind is as it is here. The power law has no end to its slope at the ground.
const LOWEST_HEIGHT: f64 = 0.1;
/// The part of a wind with no shear that a ball on the ground feels: what a shear of 0.14 would leave at that height.
const GROUND_SHARE: f32 = 0.44;

/// A wind profile, ready for a shot that is struck at one time on the course's clock.
#[derive(Clone, Copy, Debug)]
pub struct Wind {
    shear: f32,
    /// 1/ft.
    per_reference_height: f32,
    /// The length of each eddy's vector, in ft/s.
    eddy_speed: f32,
    /// Each one's direction at the strike, in degrees, and how fast that turns, in degrees a second.
    eddies: [(f32, f32); EDDIES],
    /// The longest step that can follow this wind, in seconds.
    pub longest_step: f32,
}

impl Wind {
    /// `None` for a steady wind. `profile` has passed its checks.
    pub fn new(profile: &WindProfile, clock: f64) -> Option<Self> {
        if profile.shear == 0.0 && profile.gust_mph == 0.0 {
            return None;
        }
        let (mut random, gust_seconds) = (Random(profile.seed.into()), or_default(profile.gust_seconds, 5.0));
        let eddies = std::array::from_fn(|index| {
            // A gust lasts half a turn. The rates span three octaves around that, and never repeat together.
            let octaves = (index as f32 + random.between(0.15, 0.85)) * (3.0 / EDDIES as f32) - 1.8;
            let rate = libm::exp2f(octaves) * 180.0 / gust_seconds * if index % 2 == 0 { 1.0 } else { -1.0 };
            let direction = f64::from(random.between(0.0, 360.0)) + f64::from(rate) * clock;
            (libm::fmod(direction, 360.0) as f32, rate)
        });
        Some(Self {
            shear: profile.shear,
            per_reference_height: 1.0 / or_default(profile.reference_height, 33.0),
            // Each eddy adds half of its length squared to the variance along any one direction.
            eddy_speed: profile.gust_mph * MPH * (2.0 / EDDIES as f32).sqrt(),
            eddies,
            longest_step: if profile.gust_mph > 0.0 { 0.25 * gust_seconds } else { f32::MAX }.min(0.5),
        })
    }

    pub fn has_shear(&self) -> bool {
        self.shear > 0.0
    }

    /// What a ball on the ground feels of a `steady` wind and its `profile`.
    #[cfg_attr(native, inline(always))]
    pub fn on_the_ground<L: Lane>(profile: Option<&Self>, steady: Vec3, time: L) -> Vec3<L> {
        match profile {
            Some(profile) => {
                profile.at(steady, time.zero(), time) * time.splat(if profile.has_shear() { 1.0 } else { GROUND_SHARE })
            }
            None => Vec3::spread(time, steady * GROUND_SHARE),
        }
    }

    /// In ft/s, `height` feet up and `time` seconds after the strike. `steady` is the wind at the reference height.
    #[cfg_attr(native, inline(always))]
    pub fn at<L: Lane>(&self, steady: Vec3, height: L, time: L) -> Vec3<L> {
        let mut wind = Vec3::spread(time, steady);
        if self.shear > 0.0 {
            wind = wind * exp(ln(height.floored(LOWEST_HEIGHT) * self.per_reference_height) * self.shear);
        }
        if self.eddy_speed > 0.0 {
            for (direction, rate) in self.eddies {
                let (sin, cos) = sin_cos_degrees(time * rate + direction);
                (wind.x, wind.y) = (wind.x + sin * self.eddy_speed, wind.y + cos * self.eddy_speed);
            }
        }
        wind
    }
}
