//! A host's tables of function pointers, as Rust models.
//!
//! Each call into a table is sound by the host's promise that the function matches its signature; the pointers that
//! it is given are to locals that outlive the call. Outputs start as NaN, so one that is left unwritten is an error.

use std::ffi::c_void;

use super::boundary::{GOLF_ERROR_NULL, GOLF_NO_GROUND, GOLF_OK, GolfStatus, Outcome, null};
use super::lent::{lend_field, lend_terrain};
use super::pointers::just_written;
use super::tables::{
    GolfAerodynamicModel, GolfBounceModel, GolfCollider, GolfIntegrator, GolfRollModel, GolfRollResult, GolfRollState,
    GolfTerrain,
};
use crate::{
    AerodynamicModel, AerodynamicState, BallState, BounceModel, BounceResult, BounceState, Collider, Field,
    GroundSurface, Hit, Integrator, ModelError, RollModel, RollResult, RollState, Terrain, Vec3,
};

type Release = Option<unsafe extern "C" fn(user: *mut c_void)>;

pub(super) trait Table: Copy {
    /// Refuses a table that lacks a function.
    fn complete(self) -> Outcome<Self>;
    /// Its `release`, and the `user` to call that with.
    fn release(&self) -> (Release, *mut c_void);
}

macro_rules! table {
    ($name:ident: $($function:ident $label:literal),+) => {
        impl Table for $name {
            fn complete(self) -> Outcome<Self> {
                $(self.$function.ok_or_else(|| null($label))?;)+
                Ok(self)
            }

            fn release(&self) -> (Release, *mut c_void) {
                (self.release, self.user)
            }
        }
    };
}
table!(GolfBounceModel: resolve_bounce "resolveBounce");
table!(GolfAerodynamicModel: compute_acceleration "computeAcceleration", compute_spin_decay_tau "computeSpinDecayTau");
table!(GolfTerrain: get_height "getHeight", get_normal "getNormal", get_surface "getSurface");
table!(GolfRollModel: step "step");
table!(GolfIntegrator: step "step");
table!(GolfCollider: sweep "sweep");

/// A table in use.
pub(super) struct Host<T: Table> {
    table: T,
    /// Whether to release it when dropped.
    owned: bool,
}

impl<T: Table> Host<T> {
    pub fn owning(table: T) -> Outcome<Self> {
        Ok(Self { table: table.complete()?, owned: true })
    }

    pub fn borrowing(table: T) -> Outcome<Self> {
        Ok(Self { table: table.complete()?, owned: false })
    }
}

impl<T: Table> Drop for Host<T> {
    fn drop(&mut self) {
        if let (true, (Some(release), user)) = (self.owned, self.table.release()) {
            // SAFETY: see the module's comment.
            unsafe { release(user) }
        }
    }
}

// SAFETY: a host that uses threads promises that its callbacks and `release` can run on any of them.
unsafe impl<T: Table> Send for Host<T> {}
// SAFETY: as above.
unsafe impl<T: Table> Sync for Host<T> {}

/// Makes `call` with one of a table's functions, and turns its status into a result.
#[cfg_attr(native, inline(always))]
fn ask<F>(function: Option<F>, call: impl FnOnce(F) -> GolfStatus) -> Result<(), ModelError> {
    match function.map_or(GOLF_ERROR_NULL, call) {
        GOLF_OK => Ok(()),
        status => Err(ModelError(status)),
    }
}

const UNWRITTEN: Vec3 = Vec3::new(f32::NAN, f32::NAN, f32::NAN);

impl BounceModel for Host<GolfBounceModel> {
    fn resolve_bounce(&self, state: &BounceState, surface: &GroundSurface) -> Result<BounceResult, ModelError> {
        let mut out = BounceResult { new_velocity: UNWRITTEN, new_spin_vector: UNWRITTEN };
        // SAFETY: see the module's comment.
        ask(self.table.resolve_bounce, |call| unsafe { call(self.table.user, state, surface, &mut out) }).map(|()| out)
    }
}

impl AerodynamicModel for Host<GolfAerodynamicModel> {
    fn acceleration(&self, state: &AerodynamicState) -> Result<Vec3, ModelError> {
        let mut out = UNWRITTEN;
        // SAFETY: see the module's comment.
        ask(self.table.compute_acceleration, |call| unsafe { call(self.table.user, state, &mut out) })
            .map(|()| just_written(&out))
    }

    fn spin_decay_tau(&self, state: &AerodynamicState) -> Result<f32, ModelError> {
        let mut out = f32::NAN;
        // SAFETY: see the module's comment.
        ask(self.table.compute_spin_decay_tau, |call| unsafe { call(self.table.user, state, &mut out) }).map(|()| out)
    }
}

impl Terrain for Host<GolfTerrain> {
    fn height(&self, x: f32, y: f32) -> Result<Option<f32>, ModelError> {
        let mut out = f32::NAN;
        // SAFETY: see the module's comment.
        match ask(self.table.get_height, |call| unsafe { call(self.table.user, x, y, &mut out) }) {
            Err(ModelError(GOLF_NO_GROUND)) => Ok(None),
            answer => answer.map(|()| Some(out)),
        }
    }

    fn normal(&self, x: f32, y: f32) -> Result<Vec3, ModelError> {
        let mut out = UNWRITTEN;
        // SAFETY: see the module's comment.
        ask(self.table.get_normal, |call| unsafe { call(self.table.user, x, y, &mut out) }).map(|()| out)
    }

    fn surface(&self, x: f32, y: f32) -> Result<(GroundSurface, u32), ModelError> {
        let (mut out, mut material) = (GroundSurface { restitution: f32::NAN, ..GroundSurface::default() }, 0);
        // SAFETY: see the module's comment.
        ask(self.table.get_surface, |call| unsafe { call(self.table.user, x, y, &mut out, &mut material) })
            .map(|()| (out, material))
    }
}

impl RollModel for Host<GolfRollModel> {
    fn step(&self, state: &RollState<'_>, surface: &GroundSurface) -> Result<RollResult, ModelError> {
        let RollState { position, velocity, spin_vector, surface_normal, ball_radius, dt, terrain } = *state;
        let lent = lend_terrain(&terrain);
        let state = GolfRollState { position, velocity, spin_vector, surface_normal, ball_radius, dt, terrain: &lent };
        let mut out =
            GolfRollResult { new_position: UNWRITTEN, new_velocity: UNWRITTEN, new_spin_vector: UNWRITTEN, at_rest: 0 };
        // SAFETY: see the module's comment.
        ask(self.table.step, |call| unsafe { call(self.table.user, &state, surface, &mut out) })?;
        let GolfRollResult { new_position, new_velocity, new_spin_vector, at_rest } = out;
        Ok(RollResult { new_position, new_velocity, new_spin_vector, at_rest: at_rest != 0 })
    }
}

impl Integrator for Host<GolfIntegrator> {
    fn step(&self, state: &mut BallState, dt: f32, field: &Field<'_>) -> Result<(), ModelError> {
        let lent = lend_field(&field);
        // SAFETY: see the module's comment.
        ask(self.table.step, |call| unsafe { call(self.table.user, state, dt, &lent) })
    }
}

impl Collider for Host<GolfCollider> {
    fn sweep(&self, from: Vec3, to: Vec3, radius: f32) -> Result<Option<Hit>, ModelError> {
        let mut out = Hit { fraction: 1.0, ..Hit::default() };
        // SAFETY: see the module's comment.
        ask(self.table.sweep, |call| unsafe { call(self.table.user, &from, &to, radius, &mut out) }).map(|()| Some(out))
    }
}
