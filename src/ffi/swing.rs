//! From a swing to a launch, and from measured shots to a calibrated world.

use super::boundary::{GolfStatus, Outcome, guard};
use super::constants;
use super::handles::{Mut, Ref};
use super::pointers::{In, InOut, Out};
use super::world::GolfWorld;
use crate::{Calibration, Club, Conditions, LaunchData, MeasuredShot, SurfacePreset, Swing, Vec3};

/// A club's head as it meets the ball. Angles are in degrees, positive up and to the right, from the aim line.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GolfSwing {
    /// 0 to 200.
    pub club_speed_mph: f32,
    /// Of the head's travel, -90 to 90.
    pub attack_angle_deg: f32,
    /// Of the head's travel, -90 to 90.
    pub path_deg: f32,
    /// Where the face points, -90 to 90.
    pub face_deg: f32,
    /// Where the face points, -90 to 90.
    pub dynamic_loft_deg: f32,
    /// Inches from the face's centre toward the toe, -3 to 3.
    pub toe_in: f32,
    /// Inches above the face's centre, -3 to 3. Below about -0.8, an iron's strike is thin.
    pub high_in: f32,
    /// The aim line, from downrange.
    pub aim_deg: f32,
    /// The swing tilts with the ground. It points up, with any length; all zero is level.
    pub ground_normal: Vec3,
    /// A `GOLF_SURFACE_` constant. Long grass and sand slow the head, and make the ball slip on the face.
    pub lie: u32,
    /// Any value but 0 mirrors the toe, and nothing else.
    pub left_handed: u32,
}

impl From<Swing> for GolfSwing {
    fn from(swing: Swing) -> Self {
        Self {
            club_speed_mph: swing.club_speed_mph,
            attack_angle_deg: swing.attack_angle_deg,
            path_deg: swing.path_deg,
            face_deg: swing.face_deg,
            dynamic_loft_deg: swing.dynamic_loft_deg,
            toe_in: swing.toe_in,
            high_in: swing.high_in,
            aim_deg: swing.aim_deg,
            ground_normal: swing.ground_normal,
            lie: constants::surface_number(swing.lie),
            left_handed: swing.left_handed.into(),
        }
    }
}

impl GolfSwing {
    /// Its own `lie` is not read.
    pub(super) fn with_lie(self, lie: SurfacePreset) -> Swing {
        Swing {
            club_speed_mph: self.club_speed_mph,
            attack_angle_deg: self.attack_angle_deg,
            path_deg: self.path_deg,
            face_deg: self.face_deg,
            dynamic_loft_deg: self.dynamic_loft_deg,
            toe_in: self.toe_in,
            high_in: self.high_in,
            aim_deg: self.aim_deg,
            ground_normal: self.ground_normal,
            lie,
            left_handed: self.left_handed != 0,
        }
    }
}

/// Sets the launch's backspin and sidespin from a total of 0 to 50,000 rpm and an axis of -180 to 180 degrees.
/// A positive axis curves right, which is a negative `sidespinRpm`.
#[unsafe(no_mangle)]
pub extern "C" fn golf_launch_set_spin(launch: InOut<LaunchData>, total_rpm: f32, axis_deg: f32) -> GolfStatus {
    guard(|| {
        let (mut launch, place) = launch.read("launch")?;
        launch.set_spin(total_rpm, axis_deg)?;
        place.write(launch);
        Ok(())
    })
}

/// A club, and a tour player's straight swing with it. `preset` is a `GOLF_CLUB_` constant.
#[unsafe(no_mangle)]
pub extern "C" fn golf_club_preset(preset: u32, club: Out<Club>, swing: Out<GolfSwing>) -> GolfStatus {
    guard(|| {
        let (club, place, preset) = (club.place("club")?, swing.place("swing")?, constants::club(preset)?);
        club.write(Club::preset(preset));
        place.write(Swing::preset(preset).into());
        Ok(())
    })
}

/// Strikes a standard ball. It writes the launch's speed, angles and spins, and leaves its start alone.
#[unsafe(no_mangle)]
pub extern "C" fn golf_strike(club: In<Club>, swing: In<GolfSwing>, launch: InOut<LaunchData>) -> GolfStatus {
    guard(|| strike(club, swing, &Conditions::default(), launch))
}

/// `golf_strike`, for a ball that sits up or down, is wet, or is struck fat.
#[unsafe(no_mangle)]
pub extern "C" fn golf_strike_with(
    club: In<Club>,
    swing: In<GolfSwing>,
    conditions: In<Conditions>,
    launch: InOut<LaunchData>,
) -> GolfStatus {
    guard(|| strike(club, swing, &conditions.read("conditions")?, launch))
}

fn strike(club: In<Club>, swing: In<GolfSwing>, conditions: &Conditions, launch: InOut<LaunchData>) -> Outcome {
    let (club, swing) = (club.read("club")?, swing.read("swing")?);
    let (LaunchData { start_x, start_y, start_z, .. }, place) = launch.read("launch")?;
    let struck = club.strike_with(&swing.with_lie(constants::surface("lie", swing.lie)?), conditions)?;
    place.write(LaunchData { start_x, start_y, start_z, ..struck });
    Ok(())
}

/// Changes a launch that was measured off a mat to what that swing would give from a `GOLF_SURFACE_` lie, on level
/// ground. The start is left alone, and a clean lie changes nothing.
#[unsafe(no_mangle)]
pub extern "C" fn golf_launch_apply_lie(launch: InOut<LaunchData>, lie: u32, conditions: In<Conditions>) -> GolfStatus {
    guard(|| {
        let (mut launch, place) = launch.read("launch")?;
        launch.apply_lie(constants::surface("lie", lie)?, &conditions.read("conditions")?)?;
        place.write(launch);
        Ok(())
    })
}

/// Multiplies the tilt of each launch's spin axis, keeping the total spin: 0 to 3, and it starts as 1. Realistic only.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_set_curve_scale(world: Mut<GolfWorld>, scale: f32) -> GolfStatus {
    world.set(|world| Ok(world.set_curve_scale(scale)?))
}

/// Fits the world's built-in laws on its flat ground to the shots, and leaves the world as it is. Realistic only.
/// If its ground is not flat, material 0 stands in. Its weather, course and host's models play no part.
/// `count` is 1 to 10,000,000. It allocates at most 2.1 MB and a byte a shot, and stays on the caller's thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_calibrate(
    world: Ref<GolfWorld>,
    shots: In<MeasuredShot>,
    count: usize,
    out: Out<Calibration>,
) -> GolfStatus {
    world.with(|world| {
        // SAFETY: the host promises `count` shots, and `out` is not written until they have been read.
        let (shots, out) = (unsafe { shots.array(count, "shots") }?, out.place("out")?);
        out.write(world.calibrate(shots)?);
        Ok(())
    })
}
