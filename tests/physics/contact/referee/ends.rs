//! Whether a ball could end as it did: stuck, holed or at rest.

use golf::*;

use super::statics::*;
use super::{Course, Fault, TOUCHING, require, show};
use crate::contact::scenes::*;
use crate::contact::solids::*;
use crate::contact::timeline::Turn;

/// A ball that has just ended.
pub struct Ending<'a> {
    pub course: &'a Course,
    pub state: BallState,
    /// The course's time now, and when the stroke's time runs out.
    pub clock: f64,
    pub deadline: f64,
    /// The centres of the other balls in play.
    pub others: &'a [Point],
}

impl Ending<'_> {
    fn centre(&self) -> Point {
        centre(&self.state)
    }

    fn balls_touched(&self) -> impl Iterator<Item = Contact> {
        let offsets = self.others.iter().map(|&other| self.centre() - other);
        offsets.map(|away| Contact::fixed(away.length() - 2.0 * R, direction(away))).filter(|ball| ball.gap < TOUCHING)
    }

    /// With solids and balls.
    fn solids_touched(&self) -> Vec<Contact> {
        let mut contacts: Vec<Contact> = self.balls_touched().collect();
        self.course.near(self.centre(), self.clock, TOUCHING, |contact| contacts.push(contact));
        contacts
    }

    fn contacts(&self) -> Vec<Contact> {
        let (course, centre, mut contacts) = (self.course, self.centre(), self.solids_touched());
        course.near_map(centre, TOUCHING, |contact| contacts.push(contact));
        if let (Some(height), None) = (&course.terrain, &course.relief)
            && let Some(gap) = course.above_terrain(centre).filter(|&gap| gap < TOUCHING)
        {
            let beside = |step: Point| height(centre.x + 0.01 * step.x, centre.y + 0.01 * step.y);
            let normal = direction(point(beside(-X) - beside(X), beside(-Y) - beside(Y), 0.02));
            contacts.push(Contact::fixed(gap, normal));
        }
        contacts
    }

    pub fn place(&self) -> String {
        format!("at {}, touching {:.4?}", show(&self.state), without_seams(&self.contacts()))
    }

    /// Only something that moves can crush a ball, by itself or through other balls.
    pub fn check_stuck(&self) -> Result<(), Fault> {
        let reach = TOUCHING + self.balls_touched().next().map_or(0.0, |_| 2.0 * R * self.others.len() as f64);
        let mut is_pressed = false;
        self.course.near(self.centre(), self.clock, reach, |contact| {
            is_pressed |= contact.body.is_some_and(|index| self.course.bodies[index].top_speed() > 0.0);
        });
        require(is_pressed && self.contacts().len() > 1, "stuck", || self.place())
    }

    /// `object` is that of the END event.
    pub fn check_holed(&self, object: u64) -> Result<(), Fault> {
        let mut holes = self.course.holes.iter();
        let lies_on = |contact: Contact| contact.normal.z > 0.0 && contact.gap < TOUCHING;
        let mut is_on_something = self.balls_touched().any(lies_on);
        self.course.near(self.centre(), self.clock, TOUCHING, |at| is_on_something |= at.body.is_some() && lies_on(at));
        let hole = holes.find(|hole| {
            let centre = self.course.as_cut(hole, self.clock).apply(self.centre());
            hole.holds(centre) || (is_on_something && hole.contains(centre))
        });
        let is_still = hole.is_some_and(|hole| hole.owner.is_some() || speed(&self.state) == 0.0);
        require(is_still, "holed, but not at rest in the hole", || self.place())?;
        let id = hole.and_then(|hole| hole.id);
        require(id.is_none_or(|id| id == object), "holed in another cup", || format!("{object}, not {id:?}"))
    }

    /// Gives the velocity of each thing that the ball touches and can lie on. There is at least one.
    pub fn check_rest(&self) -> Result<Vec<Point>, Fault> {
        let mut contacts = self.contacts();
        contacts.sort_by(|a, b| a.gap.total_cmp(&b.gap));
        let moves = |index: &usize| self.course.bodies[*index].top_speed() > 0.0;
        let mut carriers: Vec<Option<usize>> = contacts.iter().map(|contact| contact.body.filter(moves)).collect();
        carriers.dedup();
        let (mut velocities, mut fault) = (Vec::new(), require(false, "rested on nothing", || self.place()));
        for carrier in carriers {
            match self.check_rest_on(carrier, &contacts) {
                Ok(velocity) => velocities.push(velocity),
                Err(why) => fault = Err(why),
            }
        }
        if velocities.is_empty() { fault.map(|()| velocities) } else { Ok(velocities) }
    }

    fn check_rest_on(&self, carrier: Option<usize>, contacts: &[Contact]) -> Result<Point, Fault> {
        let body = carrier.map(|index| &self.course.bodies[index]);
        let (velocity, acceleration) = body.map_or((ZERO, ZERO), |body| body.rates(self.centre(), self.clock));
        // The wind may hold a ball on a slope, and so may an effect.
        let is_held = self.course.wind_from < self.centre().z || self.is_affected();
        let stays = self.stays(contacts, acceleration) || (carrier.is_none() && self.stays_on_terrain());
        require(stays || is_held, "rested where it could not", || self.place())?;
        let leans = self.balls_touched().next().is_some();
        let conveys = |contact: &Contact| {
            let belt = contact.body.map_or(ZERO, |index| wide(self.course.bodies[index].part.effect.surface_velocity));
            belt.cross(contact.normal).length() > 0.1 && contact.normal.z > 0.99
        };
        require(is_held || !contacts.iter().all(conveys), "rested on a conveyor", || self.place())?;
        if let Some(index) = carrier.filter(|_| !is_held && !leans) {
            self.check_it_is_not_shaken_loose(index, contacts)?;
        }
        // A ball that lies on other balls may be carried with them.
        if !leans {
            self.check_nothing_reaches_it(carrier)?;
        }
        Ok(velocity)
    }

    /// Whether it is in a trigger that has an effect.
    fn is_affected(&self) -> bool {
        let mut is_inside = false;
        for (index, _) in self.course.bodies.iter().enumerate().filter(|(_, body)| !body.is_solid()) {
            self.course.near_body(index, self.centre(), self.clock, TOUCHING - R, |_| is_inside = true);
        }
        is_inside
    }

    /// Whether contacts that have this acceleration can keep the ball among them.
    fn stays(&self, contacts: &[Contact], acceleration: Point) -> bool {
        let surfaces = contacts.iter().map(|contact| &self.course.surfaces[usize::from(contact.material)]);
        let slope = surfaces.clone().map(holding_slope).fold(0.0, f64::max);
        let friction = surfaces.map(|surface| surface.friction_static).fold(f32::MAX, f32::min);
        let upright = Turn::between(direction(acceleration + Z * GRAVITY), Z);
        let felt: Vec<Contact> =
            contacts.iter().map(|&at| Contact { normal: upright.apply(at.normal), ..at }).collect();
        contacts_hold(&felt, slope) || is_wedged(contacts, friction.into())
    }

    /// For a ball that touches the terrain alone, and with its lowest point.
    fn stays_on_terrain(&self) -> bool {
        let (course, centre) = (self.course, self.centre());
        let within = if course.relief.is_some() { 0.001 } else { TOUCHING };
        let is_on_it = course.above_terrain(centre).is_some_and(|gap| gap < within) && self.solids_touched().is_empty();
        let slope = holding_slope(&course.surfaces[0]);
        is_on_it && course.terrain.as_ref().is_some_and(|height| terrain_holds(&**height, centre, slope))
    }

    fn check_it_is_not_shaken_loose(&self, carrier: usize, contacts: &[Contact]) -> Result<(), Fault> {
        let body = &self.course.bodies[carrier];
        let seconds = body.cycle(self.clock).min(self.deadline - self.clock).max(0.0);
        let undo = body.part.moved(self.clock).inverse();
        // The odd divisor keeps the times off a path's keys.
        (1..=50).map(|step| self.clock + seconds * f64::from(step) / 50.3).try_for_each(|later| {
            let since = body.part.moved(later).after(undo);
            let turned: Vec<_> =
                contacts.iter().map(|&at| Contact { normal: since.turn.apply(at.normal), ..at }).collect();
            let stays = self.stays(&turned, body.rates(since.apply(self.centre()), later).1);
            require(stays, "rested, but would be shaken loose", || format!("at clock {later:.3}, {}", self.place()))
        })
    }

    /// Follows the ball through the rest of its time, on its carrier if it has one.
    fn check_nothing_reaches_it(&self, carrier: Option<usize>) -> Result<(), Fault> {
        let (course, carrier) = (self.course, carrier.map(|index| &self.course.bodies[index]));
        let carried_speed = carrier.map_or(0.0, |body| body.top_speed());
        let follow = |closing: f64, seconds: f64, gap_at: &dyn Fn(Point, f64) -> f64| {
            let mut clock = self.clock;
            while closing > 0.0 && clock < self.deadline.min(self.clock + seconds) {
                let gap =
                    gap_at(carrier.map_or(self.centre(), |body| body.carry(self.centre(), self.clock, clock)), clock);
                require(gap > -SINK, "rested too soon", || format!("reached at clock {clock:.3}, {}", self.place()))?;
                clock += gap.max(0.5 * R) / closing;
            }
            Ok::<(), Fault>(())
        };
        follow(carried_speed, carrier.map_or(0.0, |body| body.cycle(self.clock)), &|centre, _| {
            let mut gap = 0.2f64;
            course.near_still(centre, gap, |contact| gap = gap.min(contact.gap));
            gap.min(course.above_terrain(centre).unwrap_or(gap))
        })?;
        for (index, body) in course.bodies.iter().enumerate().filter(|(_, body)| body.is_solid()) {
            let is_apart = carrier.map_or(!body.may_come_within(R, self.centre()), |own| own.part.id == body.part.id);
            let seconds = if carrier.is_some() { f64::INFINITY } else { body.cycle(self.clock) };
            follow(carried_speed + body.top_speed(), if is_apart { 0.0 } else { seconds }, &|centre, clock| {
                let mut gap = 2.0f64;
                course.near_body(index, centre, clock, gap, |contact| gap = gap.min(contact.gap));
                gap
            })?;
        }
        Ok(())
    }
}
