//! The two ways in which a script describes a stroke: by the ball's launch, or by the club's swing.

use godot::prelude::*;
use golf::{Club, ClubPreset, Conditions, LaunchData, Swing};

use crate::problems::{Outcome, within};
use crate::units::{INCH, MPH, name_of};

/// The club's speed in a putt at full power, in m/s. The library's preset is a putt of 3 m, which is no use as a limit.
const FULL_PUTT: f32 = 6.0;
/// Any direction within so many degrees of 0 will do.
const MANY_TURNS: f32 = 1e5;

/// How a ball leaves the club, as a launch monitor measures it.
#[derive(GodotClass)]
#[class(init)]
pub struct GolfLaunch {
    /// Of the ball, in m/s.
    #[var]
    speed: f32,
    /// 0 is along -z, and 90 is along +x.
    #[var]
    direction_deg: f32,
    /// Above the level.
    #[var]
    angle_deg: f32,
    /// The whole spin, in turns a minute.
    #[var]
    spin_rpm: f32,
    /// 0 is pure backspin, a positive tilt curves the ball right, and 180 is topspin.
    #[var]
    spin_axis_deg: f32,
}

#[godot_api]
impl GolfLaunch {
    /// A launch with these properties. A putt needs only the first two.
    #[func]
    fn make(
        speed: f32,
        direction_deg: f32,
        #[opt(default = 0.0)] angle_deg: f32,
        #[opt(default = 0.0)] spin_rpm: f32,
        #[opt(default = 0.0)] spin_axis_deg: f32,
    ) -> Gd<Self> {
        Gd::from_object(Self { speed, direction_deg, angle_deg, spin_rpm, spin_axis_deg })
    }

    pub fn of(launch: &LaunchData) -> Gd<Self> {
        let LaunchData { ball_speed_mph, direction_deg, launch_angle_deg, backspin_rpm, sidespin_rpm, .. } = *launch;
        let axis = libm::atan2f(0.0 - sidespin_rpm, backspin_rpm).to_degrees();
        Self::make(
            ball_speed_mph * MPH,
            direction_deg,
            launch_angle_deg,
            libm::hypotf(backspin_rpm, sidespin_rpm),
            axis,
        )
    }

    /// It starts at the origin.
    pub fn checked(launch: Option<Gd<Self>>) -> Outcome<LaunchData> {
        let Self { speed, direction_deg, angle_deg, spin_rpm, spin_axis_deg } = *launch.ok_or("launch is null")?.bind();
        let mut data = LaunchData {
            ball_speed_mph: within("speed", speed, 0.0, 223.52)? / MPH,
            direction_deg: within("direction_deg", direction_deg, -MANY_TURNS, MANY_TURNS)?,
            launch_angle_deg: within("angle_deg", angle_deg, -90.0, 90.0)?,
            ..LaunchData::default()
        };
        data.set_spin(
            within("spin_rpm", spin_rpm, 0.0, 50_000.0)?,
            within("spin_axis_deg", spin_axis_deg, -180.0, 180.0)?,
        )?;
        Ok(data)
    }
}

/// A swing with a club. Angles are positive up and to the right.
///
/// With all offsets at 0 it is a tour player's straight swing. The surface and the slope under the ball change the launch.
#[derive(GodotClass, Clone)]
#[class(init)]
pub struct GolfSwing {
    /// One of [method get_clubs], such as "driver", "iron_7" or "putter".
    #[var]
    #[init(val = "iron_7".into())]
    club: GString,
    /// Where the player aims: 0 is along -z, and 90 is along +x.
    #[var]
    direction_deg: f32,
    /// The club's speed, as a part of a tour player's full swing with it. For the putter, 1 is 6 m/s.
    #[var]
    #[init(val = 1.0)]
    power: f32,
    /// Where the face points, from the aim. The ball starts near it.
    #[var]
    face_deg: f32,
    /// Where the head travels, from the aim. The ball curves away from it.
    #[var]
    path_deg: f32,
    /// Added to the loft with which the club meets the ball.
    #[var]
    extra_loft_deg: f32,
    /// Where the ball meets the face, in metres from its centre: x toward the toe, and y up.
    #[var]
    miss: Vector2,
    /// The metres behind the ball at which the club enters the ground, for a fat shot or a bunker's splash.
    #[var]
    behind: f32,
    /// Puts the toe on the other side.
    #[var]
    left_handed: bool,
}

/// A swing in the library's form.
pub struct Stroke {
    pub club: Club,
    pub swing: Swing,
    pub behind_in: f32,
}

#[godot_api]
impl GolfSwing {
    /// A straight swing with these properties.
    #[func]
    pub fn make(club: GString, direction_deg: f32, #[opt(default = 1.0)] power: f32) -> Gd<Self> {
        let mut swing = Self::new_gd();
        let straight = Self { club, direction_deg, power, ..swing.bind().clone() };
        *swing.bind_mut() = straight;
        swing
    }

    /// The names of the clubs, from the longest to the shortest.
    #[func]
    fn get_clubs() -> PackedStringArray {
        ClubPreset::ALL.iter().map(name_of).collect()
    }

    /// On level ground.
    pub fn checked(&self) -> Outcome<Stroke> {
        let Some(&preset) = ClubPreset::ALL.iter().find(|preset| name_of(preset) == self.club) else {
            Err(format!("club is \"{}\"; expected one of {}", self.club, GString::from(", ").join(&Self::get_clubs())))?
        };
        let full = Swing::preset(preset);
        let full_mph = if preset == ClubPreset::Putter { FULL_PUTT / MPH } else { full.club_speed_mph };
        let swing = Swing {
            club_speed_mph: full_mph * within("power", self.power, 0.0, 1.7)?,
            aim_deg: within("direction_deg", self.direction_deg, -MANY_TURNS, MANY_TURNS)?,
            face_deg: within("face_deg", self.face_deg, -90.0, 90.0)?,
            path_deg: within("path_deg", self.path_deg, -90.0, 90.0)?,
            dynamic_loft_deg: full.dynamic_loft_deg + within("extra_loft_deg", self.extra_loft_deg, -40.0, 40.0)?,
            toe_in: within("miss.x", self.miss.x, -0.075, 0.075)? / INCH,
            high_in: within("miss.y", self.miss.y, -0.075, 0.075)? / INCH,
            left_handed: self.left_handed,
            ..full
        };
        Ok(Stroke { club: Club::preset(preset), swing, behind_in: within("behind", self.behind, 0.0, 0.3)? / INCH })
    }

    /// The same swing, at the speed and with the aim of `like`.
    pub fn matching(&self, like: &Swing) -> Outcome<Gd<Self>> {
        let own_mph = self.checked()?.swing.club_speed_mph;
        let power = if own_mph > 0.0 { self.power * (like.club_speed_mph / own_mph) } else { 0.0 };
        Ok(Gd::from_object(Self { power, direction_deg: like.aim_deg, ..self.clone() }))
    }
}

impl Stroke {
    pub fn conditions(&self, of_lie: Conditions) -> Conditions {
        Conditions { behind_in: self.behind_in, ..of_lie }
    }
}
