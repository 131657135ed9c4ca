//! Made-up exports in the vendors' forms, and a way to run the tool on them.

use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicU32, Ordering};

use golf::{AtmosphericData, LaunchData, Physics, Summary, World};

pub struct Output {
    pub succeeded: bool,
    pub out: String,
    pub err: String,
}

pub fn run(arguments: &[&str]) -> Output {
    let output = Command::new(env!("CARGO_BIN_EXE_golf-cli")).args(arguments).output().unwrap();
    assert!(matches!(output.status.code(), Some(0..=2)), "{output:?}");
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Output { succeeded: output.status.success(), out, err }
}

/// A file that is removed when it is dropped.
pub struct Scratch(pub String);

impl Scratch {
    pub fn new(ending: &str, contents: impl AsRef<[u8]>) -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let name = format!("{}-{}{ending}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
        std::fs::write(&path, contents).unwrap();
        Self(path.to_str().unwrap().to_owned())
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = std::fs::remove_file(&self.0);
    }
}

/// Runs the tool with a file of these contents as its last argument.
pub fn run_on(arguments: &[&str], contents: impl AsRef<[u8]>) -> Output {
    let file = Scratch::new(".csv", contents);
    run(&[arguments, &[&file.0]].concat())
}

/// A shot's true figures, in mph, degrees, rpm, yards and feet. All that has a side is positive to the right.
#[derive(Clone, Copy)]
pub struct Truth {
    pub speed: f32,
    pub angle: f32,
    pub direction: f32,
    pub spin: f32,
    pub axis: f32,
    pub back: f32,
    pub side: f32,
    pub carry: f32,
    pub offline: f32,
    pub apex: f32,
    pub total: f32,
    pub total_offline: f32,
}

pub fn monitor() -> World {
    let mut world = World::new(Physics::Realistic);
    world.set_atmosphere(&AtmosphericData { temp: 77.0, rel_humidity: 50.0, ..AtmosphericData::default() }).unwrap();
    world
}

pub const COUNT: usize = 30;

/// From a wedge to a driver, to either side.
pub fn session(world: &World) -> Vec<Truth> {
    let shot = |index: f32| {
        let (speed, angle, spin) = (80.0 + 2.8 * index, 27.0 - 0.5 * index, 8500.0 - 200.0 * index);
        let (direction, axis) = (index * 3.0 % 7.0 - 3.5, index * 11.0 % 29.0 - 14.5);
        let mut launch = LaunchData {
            ball_speed_mph: speed,
            launch_angle_deg: angle,
            direction_deg: direction,
            ..Default::default()
        };
        launch.set_spin(spin, axis).unwrap();
        let Summary {
            carry_yd: carry, carry_offline_yd: offline, apex_ft: apex, total_yd: total, land_velocity, ..
        } = world.simulate(&launch).unwrap();
        let (back, side) = (launch.backspin_rpm, -launch.sidespin_rpm);
        Truth {
            speed,
            angle,
            direction,
            spin,
            axis,
            back,
            side,
            carry,
            offline,
            apex,
            total,
            // A monitor runs the ball straight on, with no kick from its sidespin.
            total_offline: offline + (total - carry) * land_velocity.x / libm::hypotf(land_velocity.x, land_velocity.y),
        }
    };
    (0..COUNT).map(|index| shot(index as f32)).collect()
}

/// The header, and then a line for each shot.
pub fn export(world: &World, header: &str, line: impl Fn(Truth) -> String) -> String {
    session(world).into_iter().fold(format!("{header}\n"), |text, shot| text + &line(shot) + "\n")
}

/// With commas between, and two decimals.
pub fn cells<const N: usize>(numbers: [f32; N]) -> String {
    numbers.map(|number| format!("{number:.2}")).join(",")
}

pub const OWN_HEADER: &str =
    "ball_speed_mph,launch_angle_deg,direction_deg,backspin_rpm,sidespin_rpm,carry_yd,offline_yd,apex_ft,total_yd";

pub fn own_line(t: Truth) -> String {
    cells([t.speed, t.angle, t.direction, t.back, -t.side, t.carry, t.offline, t.apex, t.total])
}

/// One column of what `read` printed.
pub fn column(printed: &str, name: &str) -> Vec<String> {
    let mut reader = csv::Reader::from_reader(printed.as_bytes());
    let index = reader.headers().unwrap().iter().position(|header| header == name).unwrap();
    reader.records().map(|record| record.unwrap()[index].to_owned()).collect()
}

#[track_caller]
pub fn assert_near(actual: f64, expected: impl Into<f64>, tolerance: f64) {
    let expected = expected.into();
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

#[track_caller]
pub fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in:\n{text}");
}
