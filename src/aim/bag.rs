//! A player's clubs, and how each strikes the ball from where it lies.

use super::range::play_by_the_built_in_laws;
use super::trials::Stroke;
use crate::data::course::{Lie, within_reach};
use crate::data::error::{Array, Error, Result, finite_vector};
use crate::data::launch::LaunchData;
use crate::data::surface::SurfacePreset;
use crate::data::swing::{Club, ClubPreset, Conditions, Swing};
use crate::math::Vec3;
use crate::solver::Scene;

/// Enough for several shapes of shot with each club, and few enough to sort on the stack.
pub const MOST_CLUBS: usize = 256;

/// Clubs, each with its full swing, by their place in the bag.
pub struct Bag<'a> {
    pub count: usize,
    club: &'a dyn Fn(usize) -> (Club, Swing),
}

impl<'a> Bag<'a> {
    pub fn check_count(count: usize) -> Result<()> {
        if (1..=MOST_CLUBS).contains(&count) { Ok(()) } else { Err(Error::invalid("count", count as f64, "1 to 256")) }
    }

    pub fn new(count: usize, club: &'a dyn Fn(usize) -> (Club, Swing)) -> Result<Self> {
        Self::check_count(count).map(|()| Self { count, club })
    }

    pub fn club(&self, index: usize) -> (Club, Swing) {
        (self.club)(index)
    }

    /// How far a club carries a clean strike. Clubs are ranked by this, since from deep rough a driver goes less far than
    /// a wedge, and is still no club for a pitch.
    pub fn length_yd(&self, scene: &Scene<'_>, index: usize) -> Result<f32> {
        let (club, full) = self.club(index);
        club.check().map_err(|error| error.in_item(Array::Clubs, index))?;
        let clean = Swing { aim_deg: 0.0, ground_normal: Vec3::ZERO, lie: SurfacePreset::Tee, ..full };
        let launch = club.strike(&clean).map_err(|error| error.in_item(Array::FullSwings, index))?;
        // On sand the shot ends soonest.
        Ok(play_by_the_built_in_laws(scene, SurfacePreset::Sand, &launch)?.carry_yd)
    }
}

/// How the ball lies.
pub struct Address<'a> {
    /// Only its start is set.
    pub start: LaunchData,
    normal: Vec3,
    pub lie: SurfacePreset,
    conditions: &'a Conditions,
}

impl<'a> Address<'a> {
    pub fn new(scene: &Scene<'_>, from: &Lie, lie: SurfacePreset, conditions: &'a Conditions) -> Result<Self> {
        let Vec3 { x: start_x, y: start_y, .. } = from.position;
        let start = LaunchData { start_x, start_y, start_z: from.start_z, ..LaunchData::default() };
        within_reach("from.position", from.position)?;
        scene.check_launch(&start)?;
        check_stance(from.normal)?;
        conditions.check()?;
        Ok(Self { start, normal: from.normal, lie, conditions })
    }

    pub fn swing(&self, full: &Swing, Stroke { speed_mph, direction_deg }: Stroke) -> Swing {
        Swing { club_speed_mph: speed_mph, aim_deg: direction_deg, ground_normal: self.normal, lie: self.lie, ..*full }
    }

    pub fn strike(&self, (club, full): &(Club, Swing), stroke: Stroke) -> Result<LaunchData> {
        let LaunchData { start_x, start_y, start_z, .. } = self.start;
        Ok(LaunchData { start_x, start_y, start_z, ..club.strike_with(&self.swing(full, stroke), self.conditions)? })
    }

    /// The fastest stroke, up to the full swing, that sends the ball at no more than `ball_mph`.
    pub fn fastest(&self, club: &(Club, Swing), ball_mph: f32) -> Result<f32> {
        // The aim changes the ball's speed by its rounding, which this part covers.
        const ROUNDING: f32 = 1e-5;
        let is_allowed = |speed_mph| {
            let launch = self.strike(club, Stroke { speed_mph, direction_deg: 0.0 });
            launch.map(|launch| launch.ball_speed_mph <= ball_mph * (1.0 - ROUNDING))
        };
        let (mut allowed, mut too_fast) = (0.0, club.1.club_speed_mph);
        if is_allowed(too_fast)? {
            return Ok(too_fast);
        }
        for _ in 0..f32::MANTISSA_DIGITS {
            let middle = 0.5 * (allowed + too_fast);
            *(if is_allowed(middle)? { &mut allowed } else { &mut too_fast }) = middle;
        }
        Ok(allowed)
    }
}

/// As a swing would, but by the name that the caller knows.
fn check_stance(normal: Vec3) -> Result<()> {
    finite_vector("from.normal", normal)?;
    let too_steep = Error::invalid("from.normal.z", normal.z, "ground that one can stand on, or a normal of all zero");
    Swing { ground_normal: normal, ..Swing::preset(ClubPreset::Putter) }.check().map_err(|_| too_steep)
}
