//! What a step asks of the terrain.

use super::stepper::Stepper;
use crate::data::outcome::End;
use crate::data::surface::GroundSurface;
use crate::geometry::terrain::TerrainKind;
use crate::math::{Lane, Lanes, Vec3, lanes};
use crate::solver::stops::Stop;

/// What the ground is at a point.
#[derive(Clone, Copy)]
pub struct Spot<L> {
    pub normal: Vec3<L>,
    pub surface: GroundSurface<L>,
}
lanes!(Spot { normal, surface });

impl<'s, const PLAIN: bool, const OWN_LAWS: bool> Stepper<'s, '_, PLAIN, OWN_LAWS> {
    #[cfg_attr(native, inline(always))]
    fn flat(&self) -> Option<&'s GroundSurface> {
        match &self.scene.terrain.kind {
            TerrainKind::Flat(surface) => Some(surface),
            _ if PLAIN => unreachable!("a plain scene is flat"),
            _ => None,
        }
    }

    #[cfg_attr(native, inline(always))]
    pub(super) fn height<L: Lane>(&mut self, at: Vec3<L>) -> L {
        if let Some(surface) = self.flat() {
            return at.z.splat(surface.height);
        }
        let terrain = &self.scene.terrain;
        self.stops.gather(
            self.active,
            at.z,
            #[inline(always)]
            move |lane| terrain.height_at(at.x.lane(lane), at.y.lane(lane))?.ok_or(Stop::Ended(End::OffMap)),
        )
    }

    /// Between two steps of a hop, when the terrain need not be asked again.
    #[cfg_attr(native, inline(always))]
    pub(super) fn height_in_hop<L: Lane>(&mut self, at: Vec3<L>) -> L {
        match self.under_hop {
            Some(height) if !PLAIN && L::WIDTH == 1 => at.z.splat(height),
            _ => self.height(at),
        }
    }

    #[cfg_attr(native, inline(always))]
    pub(super) fn normal<L: Lane>(&mut self, at: Vec3<L>, lanes: u32) -> Vec3<L> {
        let (terrain, up) = (&self.scene.terrain, Vec3::spread(at.z, Vec3::UP));
        if self.flat().is_some() {
            return up;
        }
        self.stops.gather(
            lanes,
            up,
            #[inline(always)]
            move |lane| Ok(terrain.normal_at(at.x.lane(lane), at.y.lane(lane))?),
        )
    }

    #[cfg_attr(native, inline(always))]
    pub(super) fn spot<L: Lane>(&mut self, at: Vec3<L>, lanes: u32) -> Spot<L> {
        let terrain = &self.scene.terrain;
        if let Some(&surface) = self.flat().filter(|_| PLAIN || terrain.paint.is_none()) {
            return Spot::spread(at.z, Spot { normal: Vec3::UP, surface });
        }
        let unused = Spot::spread(at.z, Spot { normal: Vec3::UP, surface: GroundSurface::default() });
        self.stops.gather(
            lanes,
            unused,
            #[cfg_attr(native, inline(always))]
            move |lane| {
                let (x, y) = (at.x.lane(lane), at.y.lane(lane));
                let (normal, cover) = (terrain.normal_at(x, y)?, terrain.cover_at(x, y)?);
                if cover.hazard { Err(Stop::Ended(End::Hazard)) } else { Ok(Spot { normal, surface: cover.surface }) }
            },
        )
    }
}
