//! Tables that we lend to a host's model for the length of one call: the terrain, and the field.

use std::ffi::c_void;

use super::boundary::{GOLF_NO_GROUND, GolfStatus, Refusal, guard, output, read, refuse};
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

unsafe extern "C" fn height(user: *mut c_void, x: f32, y: f32, out: *mut f32) -> GolfStatus {
    let user: *const &dyn Terrain = user.cast();
    guard(|| {
        output!(out).write(read!(user).height(x, y)?.ok_or(Refusal(GOLF_NO_GROUND))?);
        Ok(())
    })
}

unsafe extern "C" fn normal(user: *mut c_void, x: f32, y: f32, out: *mut Vec3) -> GolfStatus {
    let user: *const &dyn Terrain = user.cast();
    guard(|| {
        output!(out).write(read!(user).normal(x, y)?);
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
    let user: *const &dyn Terrain = user.cast();
    guard(|| {
        let (out, material) = (output!(out), output!(material));
        let answer = read!(user).surface(x, y)?;
        out.write(answer.0);
        material.write(answer.1);
        Ok(())
    })
}

unsafe extern "C" fn sample(context: *mut c_void, state: *const IntegratorState, out: *mut Vec3) -> GolfStatus {
    let context: *const &Field<'_> = context.cast();
    guard(|| {
        output!(out).write(read!(context)(&read!(state))?);
        Ok(())
    })
}
