//! The structs that are generic over the lane type, as C has them. cbindgen does not apply a default type parameter,
//! so these say what a bare name means.
#![allow(dead_code, reason = "only cbindgen reads them")]

type Vec3 = crate::Vec3<f32>;
type LaunchData = crate::LaunchData<f32>;
type BallState = crate::BallState<f32>;
type GroundSurface = crate::GroundSurface<f32>;
type BounceState = crate::BounceState<f32>;
type BounceResult = crate::BounceResult<f32>;
