//! A club strikes the ball: one impulse between a solid sphere and a free head, which an off-centre strike twists.
//!
//! Masses are in grams and lengths in centimetres. The constants are fitted to strikes that TrackMan measured.

use super::lie::Hindrance;
use crate::data::error::{Error, ErrorKind};
use crate::data::launch::{LaunchData, MAX_SPEED_MPH, MAX_SPIN_RPM};
use crate::data::surface::SurfacePreset;
use crate::data::swing::{Club, Conditions, DRY_FRICTION, Swing};
use crate::data::units::{DEGREE, INCH, METRE, MPH, RPM};
use crate::math::transcendental::{atan2, sin_cos_degrees};
use crate::math::{Real, Vec3};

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
/// The leading edge is this many inches below the face's centre, and this many more for each inch of the head's depth.
/// An estimate.
const LEADING_EDGE_IN: [f32; 2] = [0.75, 0.2];
/// The spin that an impulse along the face gives a solid sphere, in rad/s for each ft/s.
const SPIN_PER_SPEED: f32 = 2.5 / BALL_RADIUS_FT;

/// A measured launch does not say which head struck it. For every preset, the ball's speed off the face is within 4 % of
/// this times the head's speed into it.
const TYPICAL_SMASH: f32 = 1.51;
/// Likewise, the slip that the ball loses is about this times the speed that it gains along the face.
const TYPICAL_SLIP: f32 = 3.8;
/// The sine of the widest angle from the face's normal at which a dry face can launch a ball.
const WIDEST_LAUNCH_SINE: f32 = 0.37;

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

/// The impulse along the face: the `sticking` one, or as much of it as friction can give against this `push`.
fn rubbed(sticking: Vec3, friction: f32, push: f32) -> Vec3 {
    sticking * (friction * push / (sticking.length() + 1e-12)).min(1.0)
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
        self.strike_with(swing, &Conditions::default())
    }

    /// [`Self::strike`], for a ball that sits up or down, is wet, or is struck fat.
    ///
    /// ```
    /// use golf::{Club, ClubPreset, Conditions, SurfacePreset, Swing};
    ///
    /// let wedge = ClubPreset::SandWedge;
    /// let swing = Swing { club_speed_mph: 55.0, lie: SurfacePreset::Sand, ..Swing::preset(wedge) };
    /// let splash = Club::preset(wedge).strike_with(&swing, &Conditions { behind_in: 2.0, ..Conditions::default() })?;
    /// assert!(splash.ball_speed_mph < 35.0 && splash.launch_angle_deg > 36.0);
    /// # Ok::<(), golf::Error>(())
    /// ```
    pub fn strike_with(&self, swing: &Swing, conditions: &Conditions) -> Result<LaunchData, Error> {
        self.check()?;
        swing.check()?;
        conditions.check()?;
        let stance = Axes::of_stance(swing);
        let face = stance.turned(swing.face_deg, swing.dynamic_loft_deg);
        let travel = stance.turned(swing.path_deg, swing.attack_angle_deg).ahead;
        if travel.dot(face.ahead) <= 0.0 {
            let complaint =
                "point the face away from pathDeg and attackAngleDeg; expected under 90 degrees between them";
            return Err(Error::new(ErrorKind::Invalid, "faceDeg and dynamicLoftDeg", complaint));
        }
        let hindrance = Hindrance::new(swing.lie, conditions, face.ahead.dot(stance.up), travel.dot(stance.up));
        let head_velocity = travel * (swing.club_speed_mph * MPH * hindrance.speed_left);

        // A thin strike meets the leading edge, which touches the ball higher up than the face would, and is less lively.
        let below_edge_in = (-swing.high_in - LEADING_EDGE_IN[0] - LEADING_EDGE_IN[1] * self.depth_in).floored(0.0);
        let thinness = below_edge_in * (INCH / BALL_RADIUS_FT);
        let contact = stance.turned(swing.face_deg, swing.dynamic_loft_deg - atan2(thinness, 1.0) / DEGREE);
        let head = Self {
            friction: self.friction * hindrance.friction_left,
            restitution: self.restitution / (1.0 + thinness * thinness),
            ..*self
        };
        Ok(launch_of(head.ball_velocity(swing, &contact, head_velocity), contact.ahead))
    }

    /// The impulse over the ball's mass. Both velocities are in ft/s.
    fn ball_velocity(&self, swing: &Swing, face: &Axes, head_velocity: Vec3) -> Vec3 {
        let inertias = [self.yaw_inertia_g_cm2, self.pitch_inertia_g_cm2];
        let (depth, head_mobility) = (self.depth_in * CM_PER_INCH, 1.0 / self.head_mass_g);
        let closing_speed = head_velocity.dot(face.ahead).floored(0.0);

        let from_sweet_spot = [swing.toe_in + BLADE_SWEET_SPOT_IN * (1.0 - self.depth_in).floored(0.0), swing.high_in];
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
        (face.ahead * push + rubbed(sticking, self.friction, push)) * (1.0 / BALL_GRAMS)
    }
}

impl LaunchData {
    /// Changes a launch that was measured off a mat to what that swing would give from `lie`, on level ground. The start
    /// is left alone, and a clean lie changes nothing.
    pub fn apply_lie(&mut self, lie: SurfacePreset, conditions: &Conditions) -> Result<(), Error> {
        let flight = Self { direction_deg: 0.0, start_x: 0.0, start_y: 0.0, start_z: 0.0, ..*self };
        Self { direction_deg: self.direction_deg, ..flight }.check(true)?;
        conditions.check()?;

        // The spin tells how much of the ball's velocity is along the face, and so where the face pointed.
        let heading = Self { ball_speed_mph: 1.0 / MPH, ..flight }.state();
        let speed = self.ball_speed_mph * MPH;
        let spin_speed = heading.spin_vector.cross(heading.velocity) * (1.0 / SPIN_PER_SPEED);
        // Spin beyond what a face can give is set aside, and then changes in proportion to the rest.
        let excess = (spin_speed.length() / (WIDEST_LAUNCH_SINE * speed + 1e-12)).max(1.0);
        let lean = spin_speed * (1.0 / (excess * (speed + 1e-12 / WIDEST_LAUNCH_SINE)));
        let normal = heading.velocity * (1.0 - lean.squared()).sqrt() + lean;
        let (push, along) = (speed * heading.velocity.dot(normal), heading.velocity.tangential(normal) * speed);

        let closing_speed = push / TYPICAL_SMASH;
        let travel = (normal * closing_speed + along * (TYPICAL_SLIP / grip(closing_speed))).unit();
        let hindrance = Hindrance::new(lie, conditions, normal.z, travel.z);
        if hindrance == Hindrance::NONE || speed == 0.0 {
            return Ok(());
        }
        let sticking = along * (grip(closing_speed * hindrance.speed_left) / grip(closing_speed));
        let velocity = normal * push + rubbed(sticking, DRY_FRICTION * hindrance.friction_left, push);
        let struck = launch_of(velocity * hindrance.speed_left, normal);
        *self = Self {
            ball_speed_mph: struck.ball_speed_mph.min(MAX_SPEED_MPH),
            launch_angle_deg: struck.launch_angle_deg,
            direction_deg: self.direction_deg % 360.0 + struck.direction_deg,
            backspin_rpm: playable(struck.backspin_rpm * excess),
            sidespin_rpm: playable(struck.sidespin_rpm * excess),
            ..*self
        };
        Ok(())
    }
}

/// Within a launch's limits. Adding zero turns -0 into 0.
fn playable(rpm: f32) -> f32 {
    rpm.clamp(-MAX_SPIN_RPM, MAX_SPIN_RPM) + 0.0
}

/// Of a ball that one impulse has sent off a face with this `normal`, as a launch monitor reports it.
fn launch_of(velocity: Vec3, normal: Vec3) -> LaunchData {
    let spin = velocity.cross(normal) * SPIN_PER_SPEED;
    let direction_deg = atan2(velocity.x, velocity.y) / DEGREE;
    let launch_angle_deg = (atan2(velocity.z, velocity.horizontal_length()) / DEGREE).clamp(-90.0, 90.0);
    let flight = Axes::WORLD.turned(direction_deg, launch_angle_deg);
    let rpm_about = |axis: Vec3| playable(spin.dot(axis) / RPM);
    LaunchData {
        ball_speed_mph: velocity.length() / MPH,
        launch_angle_deg,
        direction_deg,
        backspin_rpm: rpm_about(flight.right),
        sidespin_rpm: rpm_about(flight.up),
        ..LaunchData::default()
    }
}
