//! A world, and what the tests know of it apart from the library.

use std::rc::Rc;

use golf::*;

use super::body::Body;
use super::hole::Hole;
use super::relief::{Relief, SKIN};
use super::statics::Contact;
use crate::contact::scenes::*;
use crate::contact::solids::*;
use crate::contact::timeline::{Placement, Route};
use crate::support::*;

/// A clone shares what no edit changes.
#[derive(Clone)]
pub struct Course {
    pub world: World,
    /// Prints each frame and event.
    pub verbose: bool,
    /// By material. The terrain is of material 0.
    pub(super) surfaces: Vec<GroundSurface>,
    /// The height that the ball's lowest point must not be under.
    pub(super) terrain: Option<Rc<dyn Fn(f64, f64) -> f64>>,
    /// The same terrain, if it is a height map.
    pub(super) relief: Option<Rc<Relief>>,
    still: Rc<Solids>,
    pub(super) bodies: Vec<Rc<Body>>,
    pub(super) holes: Vec<Rc<Hole>>,
    /// When a shot starts, or how far a play has got.
    pub(super) clock: f64,
    /// The air is still below this z.
    pub(super) wind_from: f64,
}

impl Course {
    /// Flat ground, in still air.
    pub fn new(surfaces: &[GroundSurface]) -> Self {
        let mut world = world_on(&surfaces[0]);
        (0..).zip(surfaces).for_each(|(material, surface)| world.set_material(material, surface, false).unwrap());
        Self {
            world,
            verbose: false,
            surfaces: surfaces.to_vec(),
            terrain: Some(Rc::new(|_, _| 0.0)),
            relief: None,
            still: Rc::new(solids_of([])),
            bodies: Vec::new(),
            holes: Vec::new(),
            clock: 0.0,
            wind_from: f64::INFINITY,
        }
    }

    pub fn without_terrain(mut self, lowest_z: f32) -> Self {
        self.world.set_no_terrain(lowest_z).unwrap();
        Self { terrain: None, ..self }
    }

    pub fn on_host_terrain(mut self, shape: impl Shape + Copy) -> Self {
        self.world = shaped(self.world, &self.surfaces[0], shape);
        // Within rounding of a wall, either side's height will do.
        Self { terrain: Some(Rc::new(move |x, y| shape(x, y - 1e-4)[0].min(shape(x, y + 1e-4)[0]))), ..self }
    }

    pub fn on_height_map(mut self, map: &HeightMap) -> Self {
        self.world.set_height_map(map).unwrap();
        let relief = Rc::new(Relief::new(map));
        Self { relief: Some(relief.clone()), terrain: Some(Rc::new(move |x, y| relief.surface(x, y).0.z)), ..self }
    }

    pub fn on_map(self, map: Map, height: impl Fn(f64, f64) -> f64) -> Self {
        let (origin, Map { side, spacing, interpolation }) = (map.origin(), map);
        let along = |axis: usize, index: u32| f64::from(origin[axis]) + f64::from(index) * f64::from(spacing);
        let heights: Vec<f32> =
            (0..side * side).map(|k| height(along(0, k % side), along(1, k / side)) as f32).collect();
        let (heights, spacing) = (&heights[..], [spacing; 2]);
        self.on_height_map(&HeightMap {
            heights,
            materials: None,
            columns: side,
            rows: side,
            interpolation,
            origin,
            spacing,
        })
    }

    pub fn with_parts(self, via: Via, parts: &[Part]) -> Self {
        let is_still = |part: &&Part| {
            part.motion == Motion::default() && part.route.keys.is_empty() && part.effect == Effect::default()
        };
        let (still, lively): (Vec<&Part>, Vec<&Part>) = parts.iter().partition(is_still);
        let bodies = lively.into_iter().map(|part| Rc::new(Body::new(part.clone()))).collect();
        Self { world: with_parts(self.world, via, parts), still: Rc::new(solids_of(still)), bodies, ..self }
    }

    /// Replaces all cups with one in the surface nearest to `near`, where things are at the course's clock.
    pub fn with_cup(mut self, near: Point, stick_radius: f64) -> Self {
        let cup = Cup { centre: narrow(near), stick_radius: stick_radius as f32, ..Cup::default() };
        self.world.cut_cup(&cup).unwrap();
        Self { holes: vec![Rc::new(self.measure_hole(near, stick_radius))], ..self }
    }

    /// One more cup, with no stick.
    pub fn and_cup(mut self, near: Point, id: u64) -> Self {
        self.world.add_cup(&Cup { centre: narrow(near), ..Cup::default() }, id).unwrap();
        let mut hole = self.measure_hole(near, 0.0);
        hole.id = Some(id);
        self.holes.push(Rc::new(hole));
        self
    }

    pub fn at_clock(mut self, clock: f64) -> Self {
        self.world.set_clock(clock).unwrap();
        Self { clock, ..self }
    }

    /// A wind that starts at a height needs ground that is nowhere below z = 0.
    pub fn in_wind(mut self, air: &AtmosphericData, profile: &WindProfile) -> Self {
        self.world.set_atmosphere(air).unwrap();
        self.world.set_wind_profile(profile).unwrap();
        Self { wind_from: if air.h_wind == 0.0 { f64::NEG_INFINITY } else { air.h_wind.into() }, ..self }
    }

    /// Adds a part whose id is new.
    pub fn add(&mut self, part: Part) {
        part.add_to(&mut self.world);
        self.bodies.push(Rc::new(Body::new(part)));
    }

    /// The parts that move, have an effect or were added. Only they can be edited.
    pub fn lively_parts(&self) -> impl Iterator<Item = &Part> {
        self.bodies.iter().map(|body| &body.part)
    }

    pub fn remove(&mut self, id: u64) {
        self.world.remove_objects(id).unwrap();
        self.bodies.retain(|body| body.part.id != id);
    }

    pub fn set_route(&mut self, id: u64, route: &Route) {
        self.world.set_path(id, &route.keys, route.loops).unwrap();
        self.change(id, |part| Part { route: route.clone(), ..part });
    }

    pub fn set_effect(&mut self, id: u64, effect: Effect) {
        self.world.set_effect(id, &effect).unwrap();
        self.change(id, |part| Part { effect, ..part });
    }

    fn change(&mut self, id: u64, changed: impl Fn(Part) -> Part) {
        for body in self.bodies.iter_mut().filter(|body| body.part.id == id) {
            *body = Rc::new(Body::new(changed(body.part.clone())));
        }
    }

    /// The heights at which the vertical through `at` meets the terrain or the top of a solid, each with its body.
    fn tops(&self, at: Point, radius: f64) -> Vec<(f64, Option<&Body>)> {
        let mut tops: Vec<_> = self.terrain.iter().map(|height| (height(at.x, at.y) + radius, None)).collect();
        let bodies = self.bodies.iter().filter(|body| body.is_solid());
        let placed = bodies.map(|body| (&body.solids, body.part.moved(self.clock).inverse(), Some(&**body)));
        for (solids, undo, body) in placed.chain([(&*self.still, Placement::NONE, None)]) {
            let [from, to] = [9.0, -9.0].map(|rise| undo.apply(at + Z * rise));
            solids.near(from, to, radius + 1e-6, |solid| {
                let touch = solid.convex.first_touch(from, to - from, radius, 1e-9);
                tops.extend(touch.map(|(fraction, _)| (at.z + 9.0 - 18.0 * fraction, body)));
            });
        }
        tops
    }

    fn measure_hole(&self, near: Point, stick_radius: f64) -> Hole {
        let nearest = |at: Point| {
            let tops = self.tops(at, 1e-6).into_iter();
            tops.min_by(|a, b| (a.0 - at.z).abs().total_cmp(&(b.0 - at.z).abs())).expect("a surface for the cup")
        };
        let mut hole = Hole::new(near, stick_radius, |at| nearest(at).0);
        hole.owner = nearest(near).1.map(|body| (body.part.id, body.part.moved(self.clock)));
        hole
    }

    /// The centre of a ball that is lowered from `from`, if it touches something and nothing that moves is near.
    pub fn set_down(&self, from: Point) -> Option<Point> {
        let on_terrain = self.terrain.as_ref().map(|height| height(from.x, from.y) + R);
        let z = on_terrain.into_iter().chain(self.still.lower(from, R).map(|touch| touch.centre.z)).reduce(f64::max)?;
        let (mut centre, mut clear) = (point(from.x, from.y, z), true);
        while self.map_gap(centre) < -SKIN {
            centre.z -= self.map_gap(centre);
        }
        self.near(centre, self.clock, R, |contact| clear &= contact.body.is_none() && contact.gap > -1e-6);
        // Only a hull's faces are known here, so a ball deep inside one would seem to be clear.
        let may_enclose = |part: &Part| {
            let offset = part.moved(self.clock).apply(part.position) - centre;
            matches!(part.form, Form::Hull(_)) && offset.length() < part.scale * part.form.reach()
        };
        (clear && !self.lively_parts().any(may_enclose)).then_some(centre)
    }

    /// The centre of a ball on the highest thing at a place, even if that moves.
    pub fn set_on_top(&self, at: Point) -> Option<Point> {
        self.tops(at, R).into_iter().map(|(z, _)| z).reduce(f64::max).map(|z| point(at.x, at.y, z))
    }

    /// Whether a ball may be lifted out of an overlap somewhere.
    pub(super) fn has_solids(&self) -> bool {
        let is_steep = self.relief.as_ref().is_some_and(|relief| relief.is_steep);
        is_steep || !self.still.is_empty() || !self.bodies.is_empty() || !self.holes.is_empty()
    }

    fn fixed_holes(&self) -> impl Iterator<Item = &Hole> {
        self.holes.iter().map(|hole| &**hole).filter(|hole| hole.owner.is_none())
    }

    /// Takes a place at this time to where it was when the hole was cut.
    pub(super) fn as_cut(&self, hole: &Hole, clock: f64) -> Placement {
        let Some((id, then)) = hole.owner else { return Placement::NONE };
        let owner = self.bodies.iter().find(|body| body.part.id == id).expect("the body that the cup is in");
        then.after(owner.part.moved(clock).inverse())
    }

    /// Visits each solid within `reach` of the ball's surface, but not the terrain.
    pub(super) fn near(&self, centre: Point, clock: f64, reach: f64, mut visit: impl FnMut(Contact)) {
        self.near_still(centre, reach, &mut visit);
        for index in (0..self.bodies.len()).filter(|&index| self.bodies[index].is_solid()) {
            self.near_body(index, centre, clock, reach, &mut visit);
        }
    }

    pub(super) fn near_still(&self, centre: Point, reach: f64, mut visit: impl FnMut(Contact)) {
        self.still.near(centre, centre, R + reach, |solid| {
            let (distance, normal) = solid.convex.distance(centre);
            if distance - R < reach && !self.fixed_holes().any(|hole| hole.swallows(centre - normal * distance)) {
                visit(Contact { material: solid.material, ..Contact::fixed(distance - R, normal) });
            }
        });
        for hole in self.fixed_holes() {
            hole.contacts(centre, reach, |gap, normal| {
                if gap < reach {
                    visit(Contact::fixed(gap, normal));
                }
            });
        }
    }

    /// The same for one body, which may be a trigger, and the cups in it.
    pub(super) fn near_body(
        &self,
        index: usize,
        centre: Point,
        clock: f64,
        reach: f64,
        mut visit: impl FnMut(Contact),
    ) {
        let body = &self.bodies[index];
        if !body.may_come_within(R + reach, centre) {
            return;
        }
        let moved = body.part.moved(clock);
        let unmoved = moved.inverse().apply(centre);
        let mut offer = |gap: f64, normal: Point, material: u8| {
            if gap < reach {
                visit(Contact { gap, normal: moved.turn.apply(normal), material, body: Some(index) });
            }
        };
        let holes = || {
            let cut_in_it = |&(id, _): &(u64, Placement)| id == body.part.id;
            self.holes.iter().filter_map(move |hole| hole.owner.filter(cut_in_it).map(|(_, then)| (hole, then)))
        };
        body.solids.near(unmoved, unmoved, R + reach, |solid| {
            let (distance, normal) = solid.convex.distance(unmoved);
            if !holes().any(|(hole, then)| hole.swallows(then.apply(unmoved - normal * distance))) {
                offer(distance - R, normal, solid.material);
            }
        });
        for (hole, then) in holes() {
            hole.contacts(then.apply(unmoved), reach, |gap, normal| offer(gap, then.inverse().turn.apply(normal), 0));
        }
    }

    /// Visits each place within `reach` where the ball may touch a height map.
    pub(super) fn near_map(&self, centre: Point, reach: f64, mut visit: impl FnMut(Contact)) {
        let Some(relief) = &self.relief else { return };
        relief.contacts(centre, reach, |gap, normal| {
            if gap < reach && !self.fixed_holes().any(|hole| hole.swallows(centre - normal * (gap + R))) {
                visit(Contact::fixed(gap, normal));
            }
        });
    }

    /// How far the sphere is into a height map, as a negative number; otherwise 0.
    pub(super) fn map_gap(&self, centre: Point) -> f64 {
        let mut gap = 0.0f64;
        self.near_map(centre, 0.0, |contact| gap = gap.min(contact.gap));
        gap
    }

    /// The height of the ball's lowest point above the terrain, where there is one and it is not cut away.
    pub(super) fn above_terrain(&self, centre: Point) -> Option<f64> {
        let is_cut = self.fixed_holes().any(|hole| hole.surrounds(centre));
        self.terrain.as_ref().filter(|_| !is_cut).map(|height| centre.z - R - height(centre.x, centre.y))
    }
}
