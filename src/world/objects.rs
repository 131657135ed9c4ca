//! A world's objects and cups, and the edits to them. All need the realistic physics.
//!
//! An id names every object that has it. An edit takes time in proportion to what it changes, even while clones, shots
//! and plays share the world.

use std::sync::Arc;

use super::World;
use crate::data::course::Cup;
use crate::data::error::{Error, FAR, Result, check_fields, reserve};
use crate::data::live::{Effect, Key, Pose, Triangle, check_clock, check_key_count};
use crate::geometry::{Course, Keyframes, Object, facets};
use crate::math::Vec3;

impl World {
    /// Replaces all of the world's objects, up to 2²⁰, and clears their paths and effects. They add to the terrain and the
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
        self.scenery.set_objects(count, &object)
    }

    /// Adds objects. Those whose id is already in use take its path and effect.
    pub fn add_objects(&mut self, objects: &[Object<'_>]) -> Result<(), Error> {
        self.add_objects_from(objects.len(), |index| Ok(objects[index]))
    }

    pub(crate) fn add_objects_from<'a>(
        &mut self,
        count: usize,
        object: impl Fn(usize) -> Result<Object<'a>>,
    ) -> Result<()> {
        self.needs_realistic("an object")?;
        self.scenery.add_objects(count, &object)
    }

    /// Takes away the objects with this id, and their path and effect.
    pub fn remove_objects(&mut self, id: u64) -> Result<(), Error> {
        self.needs_realistic("an object")?;
        self.scenery.remove_objects(id)
    }

    /// Moves the frame that the objects with this id are in, by up to 65,536 keys. Before the first and after the last it
    /// holds still, unless it `loops`; then the last pose must be the first. One key only places the frame, and none
    /// clears the path.
    pub fn set_path(&mut self, id: u64, keys: &[Key], loops: bool) -> Result<(), Error> {
        self.set_path_from(id, keys.len(), |index| keys[index], loops)
    }

    pub(crate) fn set_path_from(
        &mut self,
        id: u64,
        count: usize,
        key: impl Fn(usize) -> Key,
        loops: bool,
    ) -> Result<()> {
        self.needs_realistic("a path")?;
        check_key_count(count)?;
        self.scenery.bodies.named(id)?;
        self.scenery.set_path(id, (count > 0).then(|| Keyframes::new(count, key, loops).map(Arc::new)).transpose()?)
    }

    /// Where the first object with this id is at that time on the course's clock, by its path and its motion.
    pub fn pose_at(&self, id: u64, clock: f64) -> Result<Pose, Error> {
        self.needs_realistic("a pose")?;
        check_clock("clock", clock)?;
        Ok(self.scenery.bodies.named(id)?.placement(clock).pose())
    }

    /// Sets what the objects with this id do to a ball.
    pub fn set_effect(&mut self, id: u64, effect: &Effect) -> Result<(), Error> {
        self.needs_realistic("an effect")?;
        self.scenery.set_effect(id, effect)
    }

    /// Cuts a standard cup with no flagstick in the terrain, or with no terrain in the highest ground. It replaces all
    /// other cups.
    pub fn set_cup(&mut self, x: f32, y: f32) -> Result<(), Error> {
        self.needs_realistic("a cup")?;
        check_fields(true, [("x", x, -FAR, FAR), ("y", y, -FAR, FAR)])?;
        let cup = Cup { centre: Vec3::new(x, y, 0.0), ..Cup::default() }.checked()?;
        self.clear_cup();
        self.scenery.add_cup_in_terrain(cup, self.clock)
    }

    /// Cuts a cup in the surface nearest above or below its centre, as things are at the world's clock, and it moves with
    /// that surface. It replaces all other cups.
    pub fn cut_cup(&mut self, cup: &Cup) -> Result<(), Error> {
        self.needs_realistic("a cup")?;
        cup.checked()?;
        self.clear_cup();
        self.add_cup(cup, 0)
    }

    /// One more cup, up to 1,024. The last event of a ball in it has this id as its object.
    pub fn add_cup(&mut self, cup: &Cup, id: u64) -> Result<(), Error> {
        self.needs_realistic("a cup")?;
        self.scenery.add_cup(cup.checked()?, id, self.clock)
    }

    /// Takes away all cups, in any physics.
    pub fn clear_cup(&mut self) {
        self.scenery.clear_cups();
    }

    /// The x and y of the first cup at the world's clock, in feet.
    pub fn cup_position(&self) -> Option<[f32; 2]> {
        let mut first = None;
        self.scenery.for_each_cup(|site| {
            first = first.or((site.number == 0).then(|| self.scenery.cup_position(site, self.clock)));
        });
        first
    }

    /// The objects and cups at that time on the course's clock, with curved shapes in facets.
    pub fn triangles(&self, clock: f64) -> Result<Vec<Triangle>, Error> {
        let mut count = 0;
        self.for_each_triangle(clock, &mut |_| count += 1)?;
        let mut triangles = reserve("the triangles", count)?;
        self.for_each_triangle(clock, &mut |triangle| triangles.push(triangle))?;
        Ok(triangles)
    }

    /// The same, without allocating.
    pub(crate) fn for_each_triangle(&self, clock: f64, visit: &mut dyn FnMut(Triangle)) -> Result<()> {
        self.needs_realistic("a list of triangles")?;
        check_clock("clock", clock)?;
        facets::for_each_triangle(&Course { clock, ..self.scene().course(Vec3::ZERO) }, visit)
    }
}
