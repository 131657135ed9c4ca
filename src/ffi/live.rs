//! Paths and effects, and the course as it stands at a given time.

use super::boundary::GolfStatus;
use super::handles::{Mut, Ref};
use super::objects::role_number;
use super::pointers::{In, Out, check_length};
use super::world::GolfWorld;
use crate::data::live::check_key_count;
use crate::{Effect, Key, Pose, Triangle, Vec3};

/// Where a path has its frame at one time.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct GolfKey {
    /// Seconds on the course's clock: within 1e10 of 0, and at least 0.000001 after the key before.
    pub time: f64,
    pub pose: Pose,
    /// How it goes to the next key: 0 at a steady speed; else easing in and out, by 3u² − 2u³. It turns the short way.
    pub smooth: u32,
}

impl GolfKey {
    fn key(&self) -> Key {
        Key { time: self.time, pose: self.pose, smooth: self.smooth != 0 }
    }
}

/// Moves a parent frame for the objects with this id. Their own positions, rotations and motions are inside that
/// frame, so an object at the origin takes the pose itself. Before the first key and after the last it holds still,
/// unless `loops` is not 0; then the last pose must be the first. `count` is up to 65,536: one key only places the
/// frame, and 0 clears the path. An engine that animates an object itself sets two keys in each frame: its pose now,
/// and its pose at the frame's end. `GOLF_ERROR_INVALID` if no object has the id, and `GOLF_ERROR_UNSUPPORTED` in the
/// libgolf physics.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_world_set_path(
    world: Mut<GolfWorld>,
    id: u64,
    keys: In<GolfKey>,
    count: usize,
    loops: u32,
) -> GolfStatus {
    world.with(|world| {
        world.needs_realistic("a path")?;
        check_key_count(count)?;
        // SAFETY: the host promises `count` of them.
        let keys = unsafe { keys.array(count, "keys") }?;
        Ok(world.set_path_from(id, count, |index| keys[index].key(), loops != 0)?)
    })
}

/// Where the first object with this id is, by its path and its motion, for drawing. `clock` is the course's time,
/// within 1e10 s of 0. `GOLF_ERROR_INVALID` if no object has the id, and `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_pose_at(world: Ref<GolfWorld>, id: u64, clock: f64, out: Out<Pose>) -> GolfStatus {
    world.with(|world| {
        out.place("out")?.write(world.pose_at(id, clock)?);
        Ok(())
    })
}

/// Replaces the effect of the objects with this id. Shots, batches, traces and the aim all allow for it.
/// A teleporter keeps the ball's place, velocity and spin relative to the trigger, and does nothing once its exit is
/// removed. A ball that arrives in a trigger, or starts in one, has not entered it: there is no `GOLF_EVENT_ENTER`,
/// boost or teleport until it has left, but a hazard still counts. No boost or kick takes a ball beyond 1,000 ft/s.
/// `GOLF_ERROR_INVALID` if no object has the id, and `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
#[unsafe(no_mangle)]
pub extern "C" fn golf_world_set_effect(world: Mut<GolfWorld>, id: u64, effect: In<Effect>) -> GolfStatus {
    world.with(|world| Ok(world.set_effect(id, &effect.read("effect")?)?))
}

/// A facet of an object or a cup, as the physics holds it.
#[repr(C)]
pub struct GolfTriangle {
    /// The id of the object or the cup; `UINT64_MAX` for a flagstick.
    pub object: u64,
    /// In the world's axes, in feet.
    pub corners: [Vec3; 3],
    /// A `GOLF_ROLE_` constant.
    pub role: u32,
    pub material: u32,
    /// 1 if it has a motion or a path, else 0.
    pub moves: u32,
}

impl From<Triangle> for GolfTriangle {
    fn from(Triangle { object, corners, role, material, moves }: Triangle) -> Self {
        Self { object, corners, role: role_number(role), material: material.into(), moves: moves.into() }
    }
}

/// The objects and cups at the course's time `clock`, with curved shapes in facets; not the terrain or the collider.
/// `count` gets the number that there are; only the first `capacity` are written, and at 0 `out` may be null. It
/// allocates nothing. A failure may leave some written. `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_world_triangles(
    world: Ref<GolfWorld>,
    clock: f64,
    out: Out<GolfTriangle>,
    capacity: usize,
    count: Out<usize>,
) -> GolfStatus {
    world.with(|world| {
        let count = count.place("count")?;
        check_length::<GolfTriangle>("capacity", capacity, "out")?;
        // SAFETY: the host promises room for `capacity`.
        let out = unsafe { out.array(capacity, "out") }?;
        let mut seen = 0;
        world.for_each_triangle(clock, &mut |triangle| {
            if let Some(slot) = out.get_mut(seen) {
                slot.write(triangle.into());
            }
            seen += 1;
        })?;
        count.write(seen);
        Ok(())
    })
}
