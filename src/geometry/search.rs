//! What a search along a path is for, and so what it may pass over.

use super::body::Body;
use super::contact::Feature;
use super::track::Track;
use crate::data::tolerance::{FLUSH, SEAM};
use crate::math::Vec3;

/// A plane that the ball keeps to through a step, so that nothing behind it can be met.
#[derive(Clone, Copy, Default)]
pub struct Shield {
    pub normal: Vec3,
    pub gap: f32,
    /// If it is given, a piece of another material is not taken for a seam: it is to take the plane's place.
    pub material: Option<u8>,
}

#[derive(Clone, Copy)]
pub enum Search<'a> {
    Flight,
    /// Along a surface, which shields the ball unless it is the terrain.
    Surface(&'a [Shield], &'a Feature),
    /// An impulse step, which has kept to its contacts, and has allowed for all that moves. A piece that they took
    /// for a seam may yet rise in its way.
    ImpulseStep(&'a [Shield]),
    /// For a ball at rest on this body, or on what is still. Nothing that moves along with it can be met.
    Rest(Option<&'a Body>),
}

impl Search<'_> {
    #[inline]
    pub fn shields(&self) -> &[Shield] {
        if let Self::Surface(shields, _) | Self::ImpulseStep(shields) = self { shields } else { &[] }
    }

    /// How deep the ball may go into a piece that starts this `gap` from it.
    #[inline]
    pub fn depth_allowed(&self, gap: f32, touch: f32) -> f32 {
        if matches!(self, Self::ImpulseStep(_) | Self::Rest(_)) && gap <= touch { SEAM + FLUSH * touch } else { 0.0 }
    }

    /// Whether a piece is a seam, given how far it reaches along a direction beyond the ball's centre.
    #[cfg_attr(native, inline(always))]
    pub fn is_shielded(&self, track: &Track<'_>, material: impl Fn() -> u8, reach: impl Fn(Vec3) -> f32) -> bool {
        for shield in self.shields() {
            let height = reach(shield.normal) + track.radius + shield.gap;
            if height <= track.touch || (height <= SEAM && shield.material.is_none_or(|own| own == material())) {
                return true;
            }
        }
        false
    }
}

/// Where a search of one body stopped. The order of the fields breaks ties.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Stop {
    pub time: f32,
    pub kind: StopKind,
    pub face: u32,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum StopKind {
    OnFace,
    Touching,
    Unconverged,
}

impl Stop {
    #[inline]
    pub fn new((time, touches): (f32, bool), kind: StopKind, face: u32) -> Self {
        Self { time, kind: if touches { kind } else { StopKind::Unconverged }, face }
    }

    /// Puts this in `first`, if it comes before what is there.
    #[inline]
    pub fn offer_to(self, first: &mut Option<Self>) {
        if first.is_none_or(|first| self < first) {
            *first = Some(self);
        }
    }
}
