//! The shots that the refit is given, and how far the laws miss them.

use std::path::Path;

use golf::{Error, LaunchData, Physics, Shot, World};

use crate::reader::Export;

pub struct Row {
    launch: LaunchData,
    /// Has the row's air.
    pub world: World,
    /// Carry, apex and total. NaN was not measured.
    outcomes: [f32; 3],
    /// Above the tee, in feet.
    landing_height: f32,
    /// Kept out of the fit, to score it.
    pub held_out: bool,
}

pub struct Source {
    pub name: String,
    pub rows: Vec<Row>,
    /// Its shots were tracked outdoors, and not modelled by a monitor: it has landing heights.
    pub is_radar: bool,
}

impl Source {
    /// Refuses a file that may have been misread.
    pub fn new(export: &Export) -> Result<Self, String> {
        if let Some(doubt) = export.doubts.first() {
            return Err(format!("{}: {doubt}", export.name));
        }
        let rows = export.shots.iter().enumerate().map(|(index, shot)| {
            let (mut world, outcome) = (World::new(Physics::Realistic), shot.measured.outcome);
            world.set_atmosphere(&shot.measured.atmosphere).map_err(|error| format!("{}: {error}", export.name))?;
            Ok(Row {
                launch: shot.measured.launch,
                world,
                outcomes: [outcome.carry_yd, outcome.apex_ft, outcome.total_yd],
                landing_height: shot.landing_height_ft.unwrap_or(0.0),
                held_out: index % 5 == 4,
            })
        });
        Ok(Self {
            name: Path::new(&export.name).file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            rows: rows.collect::<Result<_, String>>()?,
            is_radar: export.shots.iter().any(|shot| shot.landing_height_ft.is_some()),
        })
    }
}

impl Row {
    /// Ours less theirs, for carry, apex and total.
    pub fn errors(&self, world: &World) -> Result<[Option<f64>; 3], Error> {
        let launch = LaunchData { start_z: (-self.landing_height).max(0.0), ..self.launch };
        let summary = world.simulate(&launch)?;
        let mut carry_yd = summary.carry_yd;
        if self.landing_height > 0.0 {
            // From about the time that the ball comes down through that height, a straight line finds the place.
            let mut shot = Shot::new(world, &launch)?;
            shot.advance((summary.hang_time + self.landing_height / summary.land_velocity.z).max(0.0).into())?;
            let near = shot.state();
            let place = near.position + near.velocity * ((self.landing_height - near.position.z) / near.velocity.z);
            carry_yd = libm::hypotf(place.x, place.y) / 3.0;
        }
        let ours = [carry_yd, summary.apex_ft, summary.total_yd];
        Ok(std::array::from_fn(|i| Some(f64::from(ours[i] - self.outcomes[i])).filter(|error| error.is_finite())))
    }
}
