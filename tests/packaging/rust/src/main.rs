use golf::{LaunchData, Physics, World};

fn main() -> Result<(), golf::Error> {
    let drive =
        LaunchData { ball_speed_mph: 167.0, launch_angle_deg: 11.0, backspin_rpm: 2700.0, ..LaunchData::default() };
    let shot = World::new(Physics::Realistic).simulate(&drive)?;
    assert!((250.0..290.0).contains(&shot.carry_yd), "{shot:?}");
    println!("played");
    Ok(())
}
