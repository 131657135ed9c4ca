//! A ball's state, and what a step works with.

use crate::data::launch::BallState;
use crate::math::{Lane, Vec3, lanes};
use crate::solver::host::AeroQuery;
use crate::solver::stops::Stops;
use crate::solver::{Models, Scene};

#[derive(Clone, Copy, Debug, Default)]
pub struct Ball<L> {
    pub state: BallState<L>,
    /// Over the ground, as the aerial phase last computed it, in ft/s.
    pub speed: L,
    /// 1/τ, as the aerial phase last computed it.
    pub spin_decay: L,
    /// 1 if the last roll step said so.
    pub at_rest: L,
    pub bounces: L,
    /// The greatest z of the aerial phase.
    pub apex: L,
}
lanes!(Ball { state, speed, spin_decay, at_rest, bounces, apex });

impl<L: Lane> Ball<L> {
    /// At the start of a shot, before [`Stepper::initialize`].
    #[cfg_attr(native, inline(always))]
    pub fn new(state: &BallState<L>) -> Self {
        let (apex, zero) = (state.position.z, state.position.z.zero());
        let state = BallState { acceleration: state.velocity.zeroed(), current_time: zero, ..*state };
        Self { state, speed: zero, spin_decay: zero, at_rest: zero, bounces: zero, apex }
    }
}

/// Steps the `active` lanes. `PLAIN` promises `is_plain`, which leaves no call in the hot loops; `OWN_LAWS` promises
/// only `has_own_laws`.
pub struct Stepper<'s, 'l, const PLAIN: bool, const OWN_LAWS: bool = PLAIN> {
    pub scene: &'s Scene<'s>,
    pub stops: &'s mut Stops<'l>,
    pub active: u32,
    /// The velocity and spin just after the last bounce of lane 0, for its event.
    pub rebound: [Vec3; 2],
    pub(super) query: AeroQuery,
    /// Whether `query` holds the ball as the last aerial step left it.
    pub(super) query_is_current: bool,
    /// The ground's height under a lone ball, if its last step was a hop's.
    pub(super) under_hop: Option<f32>,
}

impl<'s, 'l, const PLAIN: bool, const OWN_LAWS: bool> Stepper<'s, 'l, PLAIN, OWN_LAWS> {
    #[cfg_attr(native, inline(always))]
    pub fn new(scene: &'s Scene<'s>, stops: &'s mut Stops<'l>, active: u32) -> Self {
        Self {
            scene,
            stops,
            active,
            rebound: [Vec3::ZERO; 2],
            query: AeroQuery::new(scene),
            query_is_current: false,
            under_hop: None,
        }
    }

    /// The host's models that this stepper may call at every step. Only a lone ball has any.
    #[inline(always)]
    pub(super) fn models<L: Lane>(&self) -> Models<'s> {
        if OWN_LAWS || L::WIDTH > 1 { Models::default() } else { self.scene.models }
    }
}
