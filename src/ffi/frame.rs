//! Engines' axes.

use super::boundary::{GolfStatus, guard};
use super::constants;
use super::pointers::{In, Out};
use crate::data::error::{finite_rotation, finite_vector};
use crate::{Error, Frame, Quat, Vec3, VectorKind};

fn convert(
    way: fn(Frame, VectorKind, Vec3) -> Vec3,
    frame: u32,
    kind: u32,
    vector: In<Vec3>,
    out: Out<Vec3>,
) -> GolfStatus {
    guard(|| {
        let (vector, out) = (vector.read("vector")?, out.place("out")?);
        finite_vector("vector", vector)?;
        let converted = way(constants::frame(frame)?, constants::vector_kind(kind)?, vector);
        if !converted.is_finite() {
            return Err(Error::new(crate::ErrorKind::Invalid, "vector", "overflowed; expected a physical size").into());
        }
        out.write(converted);
        Ok(())
    })
}

/// From our axes to an engine's. `frame` is a `GOLF_FRAME_` constant, and `kind` a `GOLF_VECTOR_` one.
#[unsafe(no_mangle)]
pub extern "C" fn golf_frame_to_host(frame: u32, kind: u32, vector: In<Vec3>, out: Out<Vec3>) -> GolfStatus {
    convert(Frame::to_host, frame, kind, vector, out)
}

/// From an engine's axes to ours.
#[unsafe(no_mangle)]
pub extern "C" fn golf_frame_from_host(frame: u32, kind: u32, vector: In<Vec3>, out: Out<Vec3>) -> GolfStatus {
    convert(Frame::from_host, frame, kind, vector, out)
}

fn convert_rotation(way: fn(Frame, Quat) -> Quat, frame: u32, rotation: In<Quat>, out: Out<Quat>) -> GolfStatus {
    guard(|| {
        let (rotation, out) = (rotation.read("rotation")?, out.place("out")?);
        finite_rotation(rotation)?;
        out.write(way(constants::frame(frame)?, rotation));
        Ok(())
    })
}

/// The same rotation in an engine's axes, of length 1. `frame` is a `GOLF_FRAME_` constant.
#[unsafe(no_mangle)]
pub extern "C" fn golf_frame_rotation_to_host(frame: u32, rotation: In<Quat>, out: Out<Quat>) -> GolfStatus {
    convert_rotation(Frame::rotation_to_host, frame, rotation, out)
}

/// An engine's rotation in our axes, as for a `GolfObject`.
#[unsafe(no_mangle)]
pub extern "C" fn golf_frame_rotation_from_host(frame: u32, rotation: In<Quat>, out: Out<Quat>) -> GolfStatus {
    convert_rotation(Frame::rotation_from_host, frame, rotation, out)
}
