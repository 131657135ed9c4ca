//! A club strikes the ball: one impulse between a solid sphere and a free head, which an off-centre strike twists.
//!
//! Masses are in grams and lengths in centimetres. The constants are fitted to strikes that TrackMan measured.

use crate::data::error::{Error, ErrorKind};
use crate::data::launch::{LaunchData, MAX_SPIN_RPM};
use crate::data::surface::SurfacePreset;
use crate::data::swing::{Club, Swing};
use crate::data::units::{DEGREE, METRE, MPH, RPM};
use crate::math::Vec3;
use crate::math::transcendental::{atan2, sin_cos_degrees};

/// Of a standard ball.
const BALL_GRAMS: f32 = 45.93;
const BALL_RADIUS_FT: f32 = 0.07;
const CM_PER_INCH: f32 = 2.54;

/// The parts of a miss, toward the toe and up the face, that act as levers to twist the head and so cost ball speed.
/// They are under 1 because the shaft resists the twist, and a face is made livelier away from its centre.
const TWIST_LEVER: [f32; 2] = [0.77, 0.39];
/// The parts of a miss by which the twisting face spins the ball the other way: the gear effect.
const GEAR_LEVER: [f32; 2] = [0.25, 0.12];
/// A head with no depth is fastest this many inches toward its heel, where the hosel's weight is. The shift fades
/// to nothing at a depth of one inch.
const BLADE_SWEET_SPOT_IN: f32 = 0.65;
/// The part of its slip along the grooves that the ball loses, against that across them.
const GRIP_ALONG_GROOVES: f32 = 0.7;

/// Three directions at right angles, each of length 1.
#[derive(Clone, Copy)]
struct Axes {
    right: Vec3,
    ahead: Vec3,
    up: Vec3,
}

impl Axes {
    const WORLD: Self = Self { right: Vec3::new(1.0, 0.0, 0.0), ahead: Vec3::new(0.0, 1.0, 0.0), up: Vec3::UP };

    /// Turned to the right, and then raised.
    fn turned(&self, right_degrees: f32, up_degrees: f32) -> Self {
        let ((across, along), (rise, level)) = (sin_cos_degrees(right_degrees), sin_cos_degrees(up_degrees));
        let heading = self.right * across + self.ahead * along;
        Self {
            right: self.right * along - self.ahead * across,
            ahead: heading * level + self.up * rise,
            up: self.up * level - heading * rise,
        }
    }

    /// The player's: in the plane of the ground, and along the aim line as it is seen from above.
    fn of_stance(swing: &Swing) -> Self {
        let up = swing.up();
        let ahead = up.cross(Self::WORLD.turned(swing.aim_deg, 0.0).right).unit();
        Self { right: ahead.cross(up), ahead, up }
    }
}

/// The part of its slip across the face that the ball loses, at a speed into the face in ft/s. A ball that is squashed
/// further keeps more. This is 1 plus the tangential restitution.
fn grip(closing_speed: f32) -> f32 {
    (0.98 - 0.014 * (closing_speed / METRE - 45.0)).clamp(0.3, 1.2)
}

/// The parts of a clean strike's speed and spin that a lie leaves. Nobody has measured them.
fn left_by(lie: SurfacePreset) -> (f32, f32) {
    match lie {
        SurfacePreset::Rough => (0.92, 0.65),
        SurfacePreset::Sand => (0.8, 0.55),
        _ => (1.0, 1.0),
    }
}

impl Club {
    /// The launch that a swing gives a standard ball, starting at the origin.
    ///
    /// ```
    /// use golf::{Club, ClubPreset, Swing};
    ///
    /// let off_the_toe = Swing { toe_in: 0.5, ..Swing::preset(ClubPreset::Driver) };
    /// let launch = Club::preset(ClubPreset::Driver).strike(&off_the_toe)?;
    /// assert!(launch.sidespin_rpm > 0.0, "it draws");
    /// # Ok::<(), golf::Error>(())
    /// ```
    pub fn strike(&self, swing: &Swing) -> Result<LaunchData, Error> {
        self.check()?;
        swing.check()?;
        let stance = Axes::of_stance(swing);
        let face = stance.turned(swing.face_deg, swing.dynamic_loft_deg);
        let travel = stance.turned(swing.path_deg, swing.attack_angle_deg).ahead;
        if travel.dot(face.ahead) <= 0.0 {
            let complaint =
                "point the face away from pathDeg and attackAngleDeg; expected under 90 degrees between them";
            return Err(Error::new(ErrorKind::Invalid, "faceDeg and dynamicLoftDeg", complaint));
        }
        let velocity = self.ball_velocity(swing, &face, travel * (swing.club_speed_mph * MPH));
        let spin = velocity.cross(face.ahead) * (2.5 / BALL_RADIUS_FT);
        let (speed_left, spin_left) = left_by(swing.lie);
        Ok(launch_of(velocity * speed_left, spin * spin_left))
    }

    /// The impulse over the ball's mass. Both velocities are in ft/s.
    fn ball_velocity(&self, swing: &Swing, face: &Axes, head_velocity: Vec3) -> Vec3 {
        let inertias = [self.yaw_inertia_g_cm2, self.pitch_inertia_g_cm2];
        let (depth, head_mobility) = (self.depth_in * CM_PER_INCH, 1.0 / self.head_mass_g);
        let closing_speed = head_velocity.dot(face.ahead);

        let from_sweet_spot = [swing.toe_in + BLADE_SWEET_SPOT_IN * (1.0 - self.depth_in).max(0.0), swing.high_in];
        let [yawing, pitching] = [0, 1].map(|axis| {
            let lever = from_sweet_spot[axis] * CM_PER_INCH * TWIST_LEVER[axis];
            lever * lever / inertias[axis]
        });
        let push = (1.0 + self.restitution) * closing_speed / (1.0 / BALL_GRAMS + head_mobility + yawing + pitching);

        let miss = [if swing.left_handed { -swing.toe_in } else { swing.toe_in }, swing.high_in];
        let slip = [head_velocity.dot(face.right) * GRIP_ALONG_GROOVES, head_velocity.dot(face.up)];
        let [right, up] = [0, 1].map(|axis| {
            let geared = push * (miss[axis] * CM_PER_INCH * GEAR_LEVER[axis]) * depth / inertias[axis];
            // A solid sphere's surface gives way to a sideways impulse 3.5 times as easily as its centre does.
            (slip[axis] * grip(closing_speed) + geared)
                / (3.5 / BALL_GRAMS + head_mobility + depth * depth / inertias[axis])
        });
        let sticking = face.right * right + face.up * up;
        let friction = sticking * (self.friction * push / (sticking.length() + 1e-12)).min(1.0);
        (face.ahead * push + friction) * (1.0 / BALL_GRAMS)
    }
}

/// As a launch monitor reports it, without the spin about the line of flight.
fn launch_of(velocity: Vec3, spin: Vec3) -> LaunchData {
    let direction_deg = atan2(velocity.x, velocity.y) / DEGREE;
    let launch_angle_deg = (atan2(velocity.z, velocity.horizontal_length()) / DEGREE).clamp(-90.0, 90.0);
    let flight = Axes::WORLD.turned(direction_deg, launch_angle_deg);
    // Adding zero turns -0 into 0.
    let rpm_about = |axis: Vec3| (spin.dot(axis) / RPM).clamp(-MAX_SPIN_RPM, MAX_SPIN_RPM) + 0.0;
    LaunchData {
        ball_speed_mph: velocity.length() / MPH,
        launch_angle_deg,
        direction_deg,
        backspin_rpm: rpm_about(flight.right),
        sidespin_rpm: rpm_about(flight.up),
        ..LaunchData::default()
    }
}
