//! Tables that we lend to a host's model for the length of one call: the terrain, and the field.
//!
//! The host promises to call them during that call, with the table's own `user` or `context`, and with pointers that
//! are null or valid.

use std::ffi::c_void;

use super::boundary::{GOLF_NO_GROUND, GolfStatus, Outcome, Refusal, guard, refuse};
use super::pointers::{In, Out, just_written};
use super::tables::{GolfField, GolfTerrain};
use crate::{Field, GroundSurface, IntegratorState, ModelError, Terrain, Vec3};

impl From<ModelError> for Refusal {
    fn from(ModelError(status): ModelError) -> Self {
        refuse(status, format_args!("a model that this query called has failed, or the query is not finite"))
    }
}

pub(super) fn lend_terrain(terrain: &&dyn Terrain) -> GolfTerrain {
    let user = std::ptr::from_ref(terrain).cast_mut().cast();
    GolfTerrain { user, get_height: Some(height), get_normal: Some(normal), get_surface: Some(surface), release: None }
}

pub(super) fn lend_field(field: &&Field<'_>) -> GolfField {
    GolfField { context: std::ptr::from_ref(field).cast_mut().cast(), sample: Some(sample) }
}

/// What `lend_terrain` or `lend_field` put in a table.
///
/// # Safety
/// `lent` is null, or points to a `T` that is still lent.
#[inline]
unsafe fn take_back<T: Copy>(lent: *mut c_void, name: &str) -> Outcome<T> {
    // SAFETY: the caller's promise.
    unsafe { In::from_raw(lent.cast::<T>()) }.read(name)
}

unsafe extern "C" fn height(user: *mut c_void, x: f32, y: f32, out: *mut f32) -> GolfStatus {
    guard(move || {
        // SAFETY: see the module's comment.
        let (terrain, out) = unsafe { (take_back::<&dyn Terrain>(user, "user")?, Out::from_raw(out)) };
        out.place("out")?.write(terrain.height(x, y)?.ok_or(Refusal(GOLF_NO_GROUND))?);
        Ok(())
    })
}

unsafe extern "C" fn normal(user: *mut c_void, x: f32, y: f32, out: *mut Vec3) -> GolfStatus {
    guard(move || {
        // SAFETY: see the module's comment.
        let (terrain, out) = unsafe { (take_back::<&dyn Terrain>(user, "user")?, Out::from_raw(out)) };
        out.place("out")?.write(terrain.normal(x, y)?);
        Ok(())
    })
}

unsafe extern "C" fn surface(
    user: *mut c_void,
    x: f32,
    y: f32,
    out: *mut GroundSurface,
    material: *mut u32,
) -> GolfStatus {
    guard(move || {
        // SAFETY: see the module's comment.
        let (terrain, out, material) =
            unsafe { (take_back::<&dyn Terrain>(user, "user")?, Out::from_raw(out), Out::from_raw(material)) };
        let (out, material) = (out.place("out")?, material.place("material")?);
        let answer = terrain.surface(x, y)?;
        out.write(answer.0);
        material.write(answer.1);
        Ok(())
    })
}

unsafe extern "C" fn sample(context: *mut c_void, state: *const IntegratorState, out: *mut Vec3) -> GolfStatus {
    guard(move || {
        // SAFETY: see the module's comment.
        let (field, state, out) =
            unsafe { (take_back::<&Field<'_>>(context, "context")?, In::from_raw(state), Out::from_raw(out)) };
        out.place("out")?.write(just_written(field(&state.read("state")?).as_ref().map_err(|&error| error)?));
        Ok(())
    })
}
