//! `fly`: one shot's figures.

use std::io::Write;

use clap::Args;
use golf::{AtmosphericData, Club, ClubPreset, Conditions, End, LaunchData, SurfacePreset, Swing};
use serde_json::{Map, Value};

use crate::Failure;
use crate::choices::{CLUBS, Laws, SURFACES, one_of};

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// Print one JSON object.
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    launch: Launch,
    #[command(flatten)]
    swing: ClubSwing,
    #[command(flatten)]
    lie: Lie,
    #[command(flatten)]
    weather: Weather,
    #[command(flatten)]
    laws: Laws,
}

#[derive(Args)]
#[command(next_help_heading = "A launch")]
#[group(conflicts_with = "ClubSwing")]
struct Launch {
    /// The ball's speed.
    #[arg(long, value_name = "MPH", required_unless_present = "club", requires = "angle")]
    speed: Option<f32>,
    /// Above the horizontal.
    #[arg(long, value_name = "DEG")]
    angle: Option<f32>,
    /// Positive to the right [default: 0].
    #[arg(long, value_name = "DEG")]
    direction: Option<f32>,
    /// The total spin [default: 0].
    #[arg(long, value_name = "RPM", conflicts_with_all = ["backspin", "sidespin"])]
    spin: Option<f32>,
    /// The spin axis; positive curves right [default: 0].
    #[arg(long, value_name = "DEG", requires = "spin")]
    axis: Option<f32>,
    /// In place of --spin and --axis.
    #[arg(long, value_name = "RPM")]
    backspin: Option<f32>,
    /// Positive curves LEFT, unlike most monitors'.
    #[arg(long, value_name = "RPM")]
    sidespin: Option<f32>,
}

#[derive(Args)]
#[command(next_help_heading = "Or a swing, which is a tour player's straight one but for what is given")]
struct ClubSwing {
    /// The club.
    #[arg(long, value_parser = one_of(CLUBS))]
    club: Option<ClubPreset>,
    /// The head's speed.
    #[arg(long, value_name = "MPH")]
    club_speed: Option<f32>,
    /// Of the head's travel, positive up.
    #[arg(long, value_name = "DEG")]
    attack: Option<f32>,
    /// Of the head's travel, positive to the right.
    #[arg(long, value_name = "DEG")]
    path: Option<f32>,
    /// Where the face points, positive to the right.
    #[arg(long, value_name = "DEG")]
    face: Option<f32>,
    /// The dynamic loft.
    #[arg(long, value_name = "DEG")]
    loft: Option<f32>,
    /// From the face's centre toward the toe.
    #[arg(long, value_name = "INCHES")]
    toe: Option<f32>,
    /// Above the face's centre.
    #[arg(long, value_name = "INCHES")]
    high: Option<f32>,
    /// Mirror the toe.
    #[arg(long)]
    left_handed: bool,
}

#[derive(Args)]
#[command(next_help_heading = "The lie, for a swing, or for a launch that was measured off a mat")]
struct Lie {
    /// What the ball lies on [default: the club's usual lie, or for a launch, the mat].
    #[arg(long = "lie", value_name = "LIE", value_parser = one_of(SURFACES))]
    surface: Option<SurfacePreset>,
    /// How the ball sits: from -1, perched, to 1, buried.
    #[arg(long, value_name = "-1..1", default_value_t = 0.0)]
    sitting: f32,
    /// Of the ball and the club's face: from 0, dry, to 1, soaked.
    #[arg(long, value_name = "0..1", default_value_t = 0.0)]
    wetness: f32,
    /// How far behind the ball the club enters the ground, as in a fat shot or a bunker's splash.
    #[arg(long, value_name = "INCHES", default_value_t = 0.0)]
    behind: f32,
}

#[derive(Args)]
#[command(next_help_heading = "Weather (monitors assume --temp 77 --humidity 50)")]
struct Weather {
    /// The air's temperature.
    #[arg(long, value_name = "°F", default_value_t = AtmosphericData::default().temp)]
    temp: f32,
    /// Above sea level.
    #[arg(long, value_name = "FEET", default_value_t = 0.0)]
    elevation: f32,
    /// Relative humidity.
    #[arg(long, value_name = "PERCENT", default_value_t = 0.0)]
    humidity: f32,
    /// At sea level, as in a weather report.
    #[arg(long, value_name = "INHG", default_value_t = AtmosphericData::default().pressure)]
    pressure: f32,
    /// The wind's speed.
    #[arg(long, value_name = "MPH", default_value_t = 0.0)]
    wind: f32,
    /// Where the wind blows to: 0 is a tailwind, and 90 blows to the right.
    #[arg(long, value_name = "DEG", default_value_t = 0.0)]
    wind_to: f32,
}

impl Lie {
    fn conditions(&self) -> Conditions {
        Conditions { sitting: self.sitting, wetness: self.wetness, behind_in: self.behind }
    }
}

impl Launch {
    fn data(&self, lie: &Lie) -> Result<LaunchData, golf::Error> {
        let [ball_speed_mph, launch_angle_deg, direction_deg, backspin_rpm, sidespin_rpm] =
            [self.speed, self.angle, self.direction, self.backspin, self.sidespin].map(Option::unwrap_or_default);
        let mut launch = LaunchData {
            ball_speed_mph,
            launch_angle_deg,
            direction_deg,
            backspin_rpm,
            sidespin_rpm,
            ..LaunchData::default()
        };
        if let Some(total) = self.spin {
            launch.set_spin(total, self.axis.unwrap_or_default())?;
        }
        launch.apply_lie(lie.surface.unwrap_or(SurfacePreset::Mat), &lie.conditions())?;
        Ok(launch)
    }
}

impl ClubSwing {
    fn strike(&self, club: ClubPreset, lie: &Lie) -> Result<LaunchData, golf::Error> {
        let usual = Swing::preset(club);
        let swing = Swing {
            club_speed_mph: self.club_speed.unwrap_or(usual.club_speed_mph),
            attack_angle_deg: self.attack.unwrap_or(usual.attack_angle_deg),
            path_deg: self.path.unwrap_or(usual.path_deg),
            face_deg: self.face.unwrap_or(usual.face_deg),
            dynamic_loft_deg: self.loft.unwrap_or(usual.dynamic_loft_deg),
            toe_in: self.toe.unwrap_or(usual.toe_in),
            high_in: self.high.unwrap_or(usual.high_in),
            lie: lie.surface.unwrap_or(usual.lie),
            left_handed: self.left_handed,
            ..usual
        };
        Club::preset(club).strike_with(&swing, &lie.conditions())
    }
}

pub fn run(
    Arguments { json, launch, swing, lie, weather, laws }: &Arguments,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let launch = swing.club.map_or_else(|| launch.data(lie), |club| swing.strike(club, lie))?;
    let Weather { temp, elevation, humidity: rel_humidity, pressure, wind: v_wind, wind_to: phi_wind } = *weather;
    let mut world = laws.world()?;
    world.set_atmosphere(&AtmosphericData {
        temp,
        elevation,
        v_wind,
        phi_wind,
        h_wind: 0.0,
        rel_humidity,
        pressure,
    })?;
    let summary = world.simulate(&launch)?;
    if summary.end != Some(End::Rest) {
        crate::report("warning: the ball was still moving when its time ran out\n");
    }
    let figures = [
        ("ball_speed_mph", launch.ball_speed_mph),
        ("launch_angle_deg", launch.launch_angle_deg),
        ("direction_deg", launch.direction_deg),
        ("backspin_rpm", launch.backspin_rpm),
        ("sidespin_rpm", launch.sidespin_rpm),
        ("carry_yd", summary.carry_yd),
        ("offline_yd", summary.carry_offline_yd),
        ("apex_ft", summary.apex_ft),
        ("land_angle_deg", summary.land_angle_deg),
        ("hang_time_s", summary.hang_time),
        ("total_yd", summary.total_yd),
        ("total_offline_yd", summary.total_offline_yd),
    ];
    if *json {
        let object: Map<String, Value> =
            figures.into_iter().map(|(name, figure)| (name.into(), figure.into())).collect();
        return Ok(writeln!(out, "{}", Value::Object(object))?);
    }
    Ok(figures.iter().try_for_each(|(name, figure)| writeln!(out, "{name:18}{figure:8.1}"))?)
}
