//! What a world adds to its terrain, and the edits to it: bodies, and the cups that are cut in them.

use std::sync::Arc;

use super::bodies::Bodies;
use super::body::{Body, Object};
use super::bvh::SweptBox;
use super::contact::BodyKey;
use super::cup::{CupSite, SKY};
use super::timeline::Keyframes;
use super::tree::Tree;
use crate::data::course::{Cup, Role};
use crate::data::error::{Error, Result};
use crate::data::live::Effect;
use crate::math::{Bounds, Vec3};

const MOST_CUPS: u16 = 1024;

/// Each edit fails whole.
#[derive(Clone)]
pub struct Scenery {
    pub bodies: Bodies,
    pub(super) cups: Tree<CupSite>,
    cup_count: u16,
}

impl Scenery {
    pub const NONE: &'static Self = &Self { bodies: Bodies::new(), cups: Tree::new(CupSite::key), cup_count: 0 };

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.bodies.is_empty() && self.cups.is_empty()
    }

    /// Whether any body or cup ever comes into a box, `besides` one body.
    #[inline]
    pub(super) fn reaches(&self, bounds: &Bounds, besides: Option<BodyKey>) -> bool {
        let query = SweptBox::of(bounds);
        [&self.bodies.solids, &self.bodies.volumes]
            .iter()
            .any(|tree| tree.any(&query, &mut |body| Some(body.key) != besides))
            || self.cups.any(&query, &mut |_| true)
    }

    pub fn cup_count(&self) -> u16 {
        self.cup_count
    }

    pub fn has_same_cups(&self, other: &Self) -> bool {
        let cuts = |scenery: &Self| {
            let mut cuts = vec![None; scenery.cup_count.into()];
            scenery.for_each_cup(|site| cuts[usize::from(site.number)] = Some(site.cut()));
            cuts
        };
        self.cups.is(&other.cups) || cuts(self) == cuts(other)
    }

    pub fn for_each_cup(&self, mut visit: impl FnMut(&CupSite)) {
        self.cups.for_all(|site| visit(site));
    }

    /// Where a cup's centre is at this time, as seen from above.
    pub fn cup_position(&self, site: &CupSite, clock: f64) -> [f32; 2] {
        let carried = site.seat.filter(|seat| seat.carries && !site.is_in_terrain()).and_then(|seat| {
            let local = seat.placement.point_to_local(site.cup.centre.widened().with_z(seat.level.height));
            Some(self.bodies.get(seat.body)?.placement(clock).point_to_world(local).narrowed())
        });
        let Vec3 { x, y, .. } = carried.unwrap_or(site.cup.centre);
        [x, y]
    }

    fn with_bodies(&self, bodies: Bodies) -> Self {
        let mut scenery = Self { bodies, cups: Tree::new(CupSite::key), cup_count: self.cup_count };
        self.for_each_cup(|site| scenery.seat(site.clone()));
        scenery
    }

    pub fn set_objects<'a>(&mut self, count: usize, object: &dyn Fn(usize) -> Result<Object<'a>>) -> Result<()> {
        let mut bodies = Bodies::new();
        bodies.add(count, object)?;
        *self = self.with_bodies(bodies);
        Ok(())
    }

    pub fn add_objects<'a>(&mut self, count: usize, object: &dyn Fn(usize) -> Result<Object<'a>>) -> Result<()> {
        let added = self.bodies.add(count, object)?;
        added.iter().for_each(|body| self.offer_to_cups(body, body.bounds));
        Ok(())
    }

    pub fn remove_objects(&mut self, id: u64) -> Result<()> {
        for body in self.bodies.remove(id)? {
            for site in self.cups_within(&body.bounds) {
                if site.seat.is_some_and(|seat| seat.body == body.key) {
                    self.cups.remove(&site);
                    self.seat(site);
                }
            }
        }
        Ok(())
    }

    pub fn set_path(&mut self, id: u64, path: Option<Arc<Keyframes>>) -> Result<()> {
        let before = self.bodies.with_id(id).fold(Bounds::EMPTY, |all, body| all.union(body.bounds));
        let changed = self.bodies.change(id, |body| body.on_path(path.clone()))?;
        changed.iter().for_each(|body| self.offer_to_cups(body, before.union(body.bounds)));
        Ok(())
    }

    pub fn set_effect(&mut self, id: u64, effect: &Effect) -> Result<()> {
        self.bodies.named(id)?;
        effect.check()?;
        if effect.exit != 0 && self.exit(effect).is_none() {
            return Err(Error::unknown("exit", effect.exit, "the id of a trigger, or 0"));
        }
        self.bodies.change(id, |body| body.with_effect(effect)).map(drop)
    }

    /// The trigger at a teleporter's other end.
    pub fn exit(&self, effect: &Effect) -> Option<&Body> {
        self.bodies.with_id(effect.exit).take_while(|_| effect.exit != 0).find(|body| body.role == Role::Trigger)
    }

    pub fn clear_cups(&mut self) {
        (self.cups, self.cup_count) = (Tree::new(CupSite::key), 0);
    }

    /// `cup` has passed its checks. It is cut where things are at this time on the course's clock.
    pub fn add_cup(&mut self, cup: Cup, id: u64, clock: f64) -> Result<()> {
        if self.cup_count == MOST_CUPS {
            return Err(Error::invalid("cups", MOST_CUPS + 1, "at most 1024"));
        }
        self.seat(CupSite::new(cup, id, self.cup_count, clock));
        self.cup_count += 1;
        Ok(())
    }

    /// The same, in the terrain whatever the centre's z; or with none, in the highest ground.
    pub fn add_cup_in_terrain(&mut self, cup: Cup, clock: f64) -> Result<()> {
        self.add_cup(Cup { centre: cup.centre.with_z(SKY), ..cup }, 0, clock)
    }

    /// Puts a cup in the tree, in the nearest of all the bodies.
    fn seat(&mut self, site: CupSite) {
        let mut site = site.unseated();
        self.bodies.solids.for_each(&SweptBox::of(&site.column()), |body| {
            site.consider(body);
        });
        self.cups.put([&Arc::new(site)].into_iter());
    }

    /// Tells the cups within `bounds` of a body that is new, or has changed.
    fn offer_to_cups(&mut self, body: &Body, bounds: Bounds) {
        for mut site in self.cups_within(&bounds) {
            let old = site.clone();
            if site.consider(body) {
                self.cups.remove(&old);
                self.cups.put([&Arc::new(site)].into_iter());
            }
        }
    }

    fn cups_within(&self, bounds: &Bounds) -> Vec<CupSite> {
        let mut sites = Vec::new();
        self.cups.for_each(&SweptBox::of(bounds), |site| sites.push(CupSite::clone(site)));
        sites
    }
}
