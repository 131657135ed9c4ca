//! The course on a world's terrain: objects, the cup, a collider, the clock and the wind.

use std::sync::Arc;

use super::{Ground, World};
use crate::data::course::{Cup, Lie, WindProfile, within_reach};
use crate::data::error::{Error, ErrorKind, FAR, Result, check_fields, in_range};
use crate::data::model::Collider;
use crate::data::tolerance::TOUCH;
use crate::geometry::Objects;
use crate::geometry::exports::Object;
use crate::law::wind::Wind;
use crate::math::Vec3;
use crate::solver::Physics;

fn check_seconds(seconds: f64) -> Result<()> {
    if seconds.abs() <= 1e10 { Ok(()) } else { Err(Error::invalid("seconds", seconds, "-1e10 to 1e10")) }
}

impl World {
    /// Replaces all of the world's objects, up to 2²⁰, in the realistic physics. They add to the terrain and the
    /// collider.
    pub fn set_objects(&mut self, objects: &[Object<'_>]) -> Result<(), Error> {
        self.set_objects_from(objects.len(), |index| Ok(objects[index]))
    }

    /// The same, with no need for an array. An error from `object` is given its index.
    pub(crate) fn set_objects_from<'a>(
        &mut self,
        count: usize,
        object: impl Fn(usize) -> Result<Object<'a>>,
    ) -> Result<()> {
        self.needs_realistic("an object")?;
        self.scenery.objects = Objects::new(count, object)?.map(Arc::new);
        Ok(())
    }

    /// Takes the terrain away, in the realistic physics. A launch's `start_z` and the wind's heights are then
    /// absolute, and a ball below `lowest_z` is off the map.
    pub fn set_no_terrain(&mut self, lowest_z: f32) -> Result<(), Error> {
        self.needs_realistic("a world with no terrain")?;
        in_range("lowestZ", lowest_z, -FAR, FAR)?;
        self.ground = Ground::Absent { lowest_z };
        Ok(())
    }

    /// Sets the course's time at the next strike, for motions and gusts, in the realistic physics: -1e10 to 1e10.
    pub fn set_clock(&mut self, seconds: f64) -> Result<(), Error> {
        self.needs_realistic("a clock")?;
        check_seconds(seconds)?;
        (self.scenery.clock, self.wind) = (seconds, Wind::new(&self.wind_profile, seconds));
        Ok(())
    }

    /// Sets a cup that takes a ball by its speed and line, in the realistic physics. It replaces a real one.
    pub fn set_cup(&mut self, x: f32, y: f32) -> Result<(), Error> {
        self.needs_realistic("a cup")?;
        check_fields(true, [("x", x, -FAR, FAR), ("y", y, -FAR, FAR)])?;
        (self.cup, self.scenery.cup) = (Some([x, y]), None);
        Ok(())
    }

    /// Cuts a real hole in whatever surface is there, in the realistic physics. It replaces any other cup.
    pub fn cut_cup(&mut self, cup: &Cup) -> Result<(), Error> {
        self.needs_realistic("a cup")?;
        (self.scenery.cup, self.cup) = (Some(cup.checked()?), None);
        Ok(())
    }

    /// Takes away a cup of either kind.
    pub fn clear_cup(&mut self) {
        (self.cup, self.scenery.cup) = (None, None);
    }

    /// The x and y of a cup of either kind, in feet.
    pub fn cup_position(&self) -> Option<[f32; 2]> {
        self.cup.or(self.scenery.cup.map(|cup| [cup.centre.x, cup.centre.y]))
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
        (self.wind_profile, self.wind) = (*profile, Wind::new(profile, self.scenery.clock));
        Ok(())
    }

    /// The wind in ft/s, `height` feet up and `seconds` after the world's clock, in the realistic physics.
    pub fn wind_at(&self, height: f32, seconds: f64) -> Result<Vec3, Error> {
        self.needs_realistic("the wind at a height")?;
        in_range("height", height, -FAR, FAR)?;
        check_seconds(seconds)?;
        if self.air.wind_height != 0.0 && height < self.air.wind_height {
            return Ok(Vec3::ZERO);
        }
        let wind = Wind::new(&self.wind_profile, self.scenery.clock + seconds);
        Ok(wind.map_or(self.air.wind, |wind| wind.at(self.air.wind, height, 0.0)))
    }

    /// Lowers a ball, whose lowest point is at `from`, straight down until it touches something solid.
    /// Moving objects are where the clock has them. `None` if there is nothing.
    pub fn probe(&self, from: Vec3) -> Result<Option<Lie>, Error> {
        within_reach("from", from)?;
        let scene = self.scene();
        let ground = scene.terrain.height_at(from.x, from.y)?;
        let origin = from.with_z(ground.unwrap_or(0.0));
        let lowest_z = if let Ground::Absent { lowest_z } = self.ground {
            lowest_z
        } else {
            ground.map_or(-FAR, |z| z.min(from.z) - 1.0)
        };
        let Some(lie) = scene.course(origin).lower(Vec3::UP * (from.z - origin.z), (from.z - lowest_z).max(0.0))?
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
