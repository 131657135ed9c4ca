//! The course on a world's terrain: paint, a collider, the clock and the wind.

use std::sync::Arc;

use super::{TerrainSlot, World};
use crate::data::course::{Lie, WindProfile, within_reach};
use crate::data::error::{Error, ErrorKind, FAR, Result, in_range};
use crate::data::live::check_clock;
use crate::data::model::Collider;
use crate::data::tolerance::TOUCH;
use crate::geometry::probe;
use crate::geometry::terrain::{MaterialMap, Paint};
use crate::law::wind::Wind;
use crate::math::{Real, Vec3};
use crate::solver::Physics;

impl World {
    /// Takes the terrain away, in the realistic physics. A launch's `start_z` and the wind height are then
    /// absolute, and a ball below `lowest_z` is off the map.
    pub fn set_no_terrain(&mut self, lowest_z: f32) -> Result<(), Error> {
        self.needs_realistic("a world with no terrain")?;
        in_range("lowestZ", lowest_z, -FAR, FAR)?;
        self.ground = TerrainSlot::Absent { lowest_z };
        Ok(())
    }

    /// Paints a polygon on flat ground or a height map. Later paint covers earlier. Paint stays when the terrain is
    /// replaced, but does not show on a host's terrain, on objects or on a collider.
    ///
    /// It is filled by the even-odd rule, in either winding, closed or not; z is ignored. Its edges are exact. It needs
    /// 3 points, and a world takes 2²² in all.
    pub fn paint_polygon(&mut self, points: &[Vec3], material: u8) -> Result<(), Error> {
        self.paint = Some(Arc::new(self.paint.as_deref().unwrap_or(&Paint::default()).with_polygon(points, material)?));
        Ok(())
    }

    /// Paints a copy of a map of materials, as [`Self::paint_polygon`] paints a polygon.
    pub fn paint_map(&mut self, map: &MaterialMap<'_>) -> Result<(), Error> {
        self.paint = Some(Arc::new(self.paint.as_deref().unwrap_or(&Paint::default()).with_map(map)?));
        Ok(())
    }

    /// Removes all paint.
    pub fn clear_paint(&mut self) {
        self.paint = None;
    }

    /// Sets the course's time at the next strike, for motions and gusts, in the realistic physics: -1e10 to 1e10.
    pub fn set_clock(&mut self, seconds: f64) -> Result<(), Error> {
        self.needs_realistic("a clock")?;
        check_clock("seconds", seconds)?;
        (self.clock, self.wind) = (seconds, Wind::new(&self.wind_profile, seconds));
        Ok(())
    }

    /// Adds the host's collision, in the realistic physics.
    pub fn set_collider(&mut self, collider: Arc<dyn Collider>) -> Result<(), Error> {
        self.needs_realistic("a collider")?;
        self.collider = Some(collider);
        Ok(())
    }

    /// Takes away the host's collision.
    pub fn clear_collider(&mut self) {
        self.collider = None;
    }

    /// Adds shear and gusts to the atmosphere's wind, in the realistic physics.
    pub fn set_wind_profile(&mut self, profile: &WindProfile) -> Result<(), Error> {
        self.needs_realistic("a wind profile")?;
        profile.check()?;
        (self.wind_profile, self.wind) = (*profile, Wind::new(profile, self.clock));
        Ok(())
    }

    /// The wind in ft/s, `height` feet above the ground and `seconds` after the world's clock, in the realistic physics.
    pub fn wind_at(&self, height: f32, seconds: f64) -> Result<Vec3, Error> {
        self.needs_realistic("the wind at a height")?;
        in_range("height", height, -FAR, FAR)?;
        check_clock("seconds", seconds)?;
        if self.air.wind_height != 0.0 && height < self.air.wind_height {
            return Ok(Vec3::ZERO);
        }
        let wind = Wind::new(&self.wind_profile, self.clock + seconds);
        Ok(wind.map_or(self.air.wind, |wind| wind.at(self.air.wind, height, 0.0)))
    }

    /// Lowers a ball, whose lowest point is at `from`, straight down until it touches something solid.
    /// Moving objects are where the clock has them. `None` if there is nothing.
    pub fn probe(&self, from: Vec3) -> Result<Option<Lie>, Error> {
        within_reach("from", from)?;
        let scene = self.scene();
        let ground = scene.terrain.height_at(from.x, from.y)?;
        let origin = from.with_z(ground.unwrap_or(0.0));
        let lowest_z = if let TerrainSlot::Absent { lowest_z } = self.ground {
            lowest_z
        } else {
            ground.map_or(-FAR, |z| z.min(from.z) - 1.0)
        };
        let Some(lie) =
            probe::lower(&scene.course(origin), Vec3::UP * (from.z - origin.z), (from.z - lowest_z).floored(0.0))?
        else {
            return Ok(None);
        };
        let position = origin + lie.position;
        if !(position + lie.normal).is_finite() {
            return Err(Error::new(
                ErrorKind::Invalid,
                "the ground",
                "overflowed; expected heights of a physical size",
            ));
        }
        // On the terrain itself, what is left is the rounding of its height.
        let above = if lie.start_z > TOUCH * 0.25 + f32::EPSILON * origin.z.abs() { lie.start_z } else { 0.0 };
        let start_z = if self.physics == Physics::Libgolf46 || ground.is_none() { position.z } else { above };
        Ok(Some(Lie { position, start_z, ..lie }))
    }
}
