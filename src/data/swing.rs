//! A club, how it is swung, and how the ball lies.

use super::error::{Error, Result, check_fields, finite_vector};
use super::surface::SurfacePreset;
use crate::math::Vec3;

/// Of a ball on a clean, dry face.
pub(crate) const DRY_FRICTION: f32 = 0.4;

/// A club's head.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Club {
    /// Grams, 50 to 2,000.
    pub head_mass_g: f32,
    /// Of the ball on the face, 0 to 1.
    pub restitution: f32,
    /// Of the ball on the face, 0 to 2.
    pub friction: f32,
    /// Against the twist of a toe or heel strike, in g·cm²: 100 to 1e9.
    pub yaw_inertia_g_cm2: f32,
    /// Against the twist of a high or low strike, in g·cm²: 100 to 1e9.
    pub pitch_inertia_g_cm2: f32,
    /// Inches from the face back to the centre of mass, 0 to 4.
    pub depth_in: f32,
}

/// A club's head as it meets the ball. Angles are in degrees, positive up and to the right, from the aim line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swing {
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
    /// What the ball lies on. Long grass and sand slow the head, and make the ball slip on the face.
    pub lie: SurfacePreset,
    /// Mirrors the toe, and nothing else.
    pub left_handed: bool,
}

/// How the ball lies, and how cleanly the club reaches it. All zero is a dry ball that lies as usual, and is struck first.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Conditions {
    /// From -1, perched, through 0, usual for the surface, to 1, buried.
    pub sitting: f32,
    /// Of the ball and the face, 0 to 1.
    pub wetness: f32,
    /// Inches behind the ball at which the club enters the ground, 0 to 12: a fat shot, or a bunker's splash.
    pub behind_in: f32,
}

impl Conditions {
    pub(crate) fn check(&self) -> Result<()> {
        let fields = [
            ("sitting", self.sitting, -1.0, 1.0),
            ("wetness", self.wetness, 0.0, 1.0),
            ("behindIn", self.behind_in, 0.0, 12.0),
        ];
        check_fields(true, fields)
    }
}

/// The clubs of a full bag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say all")]
#[non_exhaustive]
pub enum ClubPreset {
    Driver,
    Wood3,
    Wood5,
    Hybrid,
    Iron3,
    Iron4,
    Iron5,
    Iron6,
    Iron7,
    Iron8,
    Iron9,
    PitchingWedge,
    GapWedge,
    SandWedge,
    LobWedge,
    Putter,
}

impl ClubPreset {
    /// From the longest to the shortest.
    pub const ALL: &[Self] = &[
        Self::Driver,
        Self::Wood3,
        Self::Wood5,
        Self::Hybrid,
        Self::Iron3,
        Self::Iron4,
        Self::Iron5,
        Self::Iron6,
        Self::Iron7,
        Self::Iron8,
        Self::Iron9,
        Self::PitchingWedge,
        Self::GapWedge,
        Self::SandWedge,
        Self::LobWedge,
        Self::Putter,
    ];
}

impl Club {
    /// A typical head. The driver's and the 7-iron's are fitted to measured strikes, and the rest are estimates.
    pub fn preset(preset: ClubPreset) -> Self {
        use ClubPreset::*;
        let iron = |grams, restitution| (grams, restitution, 3000.0, 650.0, 0.15);
        let (head_mass_g, restitution, yaw_inertia_g_cm2, pitch_inertia_g_cm2, depth_in) = match preset {
            Driver => (204.0, 0.83, 5679.0, 2843.0, 1.65),
            Wood3 => (214.0, 0.82, 3400.0, 1800.0, 1.3),
            Wood5 => (220.0, 0.815, 3200.0, 1600.0, 1.2),
            Hybrid => (232.0, 0.81, 3000.0, 1200.0, 1.0),
            Iron3 => iron(242.0, 0.81),
            Iron4 => iron(249.0, 0.81),
            Iron5 => iron(256.0, 0.81),
            Iron6 => iron(263.0, 0.81),
            Iron7 => iron(270.0, 0.81),
            Iron8 => iron(277.0, 0.81),
            Iron9 => iron(284.0, 0.81),
            PitchingWedge => iron(291.0, 0.8),
            GapWedge => iron(294.0, 0.79),
            SandWedge => iron(300.0, 0.78),
            LobWedge => iron(303.0, 0.78),
            Putter => (350.0, 0.82, 5000.0, 1000.0, 1.0),
        };
        Self { head_mass_g, restitution, friction: DRY_FRICTION, yaw_inertia_g_cm2, pitch_inertia_g_cm2, depth_in }
    }

    pub(crate) fn check(&self) -> Result<()> {
        let fields = [
            ("headMassG", self.head_mass_g, 50.0, 2000.0),
            ("restitution", self.restitution, 0.0, 1.0),
            ("friction", self.friction, 0.0, 2.0),
            ("yawInertiaGCm2", self.yaw_inertia_g_cm2, 100.0, 1e9),
            ("pitchInertiaGCm2", self.pitch_inertia_g_cm2, 100.0, 1e9),
            ("depthIn", self.depth_in, 0.0, 4.0),
        ];
        check_fields(true, fields)
    }
}

impl Swing {
    /// A tour player's straight swing with the preset's club, on level ground. The putter's rolls about 10 ft on the green.
    pub fn preset(preset: ClubPreset) -> Self {
        use ClubPreset::*;
        let (club_speed_mph, attack_angle_deg, dynamic_loft_deg) = match preset {
            Driver => (116.7, 0.4, 11.8),
            Wood3 => (112.3, -3.7, 12.2),
            Wood5 => (109.4, -5.0, 13.4),
            Hybrid => (104.5, -5.3, 14.3),
            Iron3 => (101.7, -4.1, 14.1),
            Iron4 => (98.6, -4.8, 15.1),
            Iron5 => (96.0, -5.3, 16.7),
            Iron6 => (94.6, -5.9, 19.8),
            Iron7 => (92.1, -6.4, 23.1),
            Iron8 => (91.3, -7.1, 26.0),
            Iron9 => (89.5, -7.0, 29.3),
            PitchingWedge => (87.3, -5.9, 34.1),
            GapWedge => (85.6, -5.6, 38.3),
            SandWedge => (83.1, -5.1, 42.9),
            LobWedge => (79.8, -4.1, 48.3),
            Putter => (3.3, 1.5, 2.0),
        };
        let lie = match preset {
            Driver => SurfacePreset::Tee,
            Putter => SurfacePreset::Green,
            _ => SurfacePreset::Fairway,
        };
        Self {
            club_speed_mph,
            attack_angle_deg,
            path_deg: 0.0,
            face_deg: 0.0,
            dynamic_loft_deg,
            toe_in: 0.0,
            high_in: 0.0,
            aim_deg: 0.0,
            ground_normal: Vec3::ZERO,
            lie,
            left_handed: false,
        }
    }

    pub(crate) fn check(&self) -> Result<()> {
        let fields = [
            ("clubSpeedMph", self.club_speed_mph, 0.0, 200.0),
            ("attackAngleDeg", self.attack_angle_deg, -90.0, 90.0),
            ("pathDeg", self.path_deg, -90.0, 90.0),
            ("faceDeg", self.face_deg, -90.0, 90.0),
            ("dynamicLoftDeg", self.dynamic_loft_deg, -90.0, 90.0),
            ("toeIn", self.toe_in, -3.0, 3.0),
            ("highIn", self.high_in, -3.0, 3.0),
            ("aimDeg", self.aim_deg, -1e5, 1e5),
        ];
        check_fields(true, fields)?;
        finite_vector("groundNormal", self.ground_normal)?;
        if self.up().z < 0.05 {
            let expected = "a normal within 87 degrees of straight up, or all zero";
            return Err(Error::invalid("groundNormal.z", self.ground_normal.z, expected));
        }
        Ok(())
    }

    /// The ground's normal, with length 1.
    pub(crate) fn up(&self) -> Vec3 {
        // In double precision, no finite normal overflows or vanishes when it is squared.
        let normal = self.ground_normal.widened();
        if normal.squared() == 0.0 { Vec3::UP } else { (normal * (1.0 / normal.length())).narrowed() }
    }
}
