//! The solid bodies near a ball.

use super::bodies::Bodies;
use super::body::{Body, Proximity};
use super::bvh::SweptBox;
use super::contact::{Contact, Travel};
use super::timeline::Placement;
use crate::data::tolerance::{
    BODY_TURN, FLUSH, FREE_IMPULSE_STEP, LONGEST_IMPULSE_STEP, PAST_KEY, SEAM, SHORT_STEP, TOUCH,
};
use crate::math::polynomial::fall_time;
use crate::math::{Point, Real, Vec3};

/// A ball at the start of an impulse step.
pub struct Sphere {
    /// In the world.
    pub centre: Point,
    pub radius: f32,
    /// The course's time.
    pub clock: f64,
    pub travel: Travel,
}

/// How a body moves where a ball is.
pub struct Passing {
    /// With the velocities of the body's surface, and the time for which they hold.
    pub contact: Contact,
    /// The most that the ball accelerates as the body sees it, and the most speed that it can have.
    pull: f32,
    top_speed: f32,
    /// The seconds for which the body keeps its pace.
    lasts: f32,
}

impl Passing {
    pub fn new(body: &Body, placement: &Placement, ball: &Sphere) -> Self {
        let (pace, speed) = (body.pace(ball.clock), ball.travel.top_speed());
        let arm = (ball.centre - placement.position).length() as f32;
        let lasts = Real::max(pace.lasts, PAST_KEY);
        // In this time the surface strays by no more than a touch from where its velocity would take it.
        let steady = Real::min((FLUSH * TOUCH / pace.acceleration_at(arm)).sqrt(), BODY_TURN / pace.turn_rate);
        let contact = Contact {
            velocity: placement.velocity_at(ball.centre),
            velocity_change: placement.velocity_change_at(ball.centre, ball.travel.velocity),
            spin: placement.spin,
            valid_time: Real::min(Real::min(steady, lasts), LONGEST_IMPULSE_STEP),
            ..Contact::default()
        };
        let pull = ball.travel.pull + pace.apparent_acceleration(arm, speed);
        Self { contact, pull, top_speed: speed + pace.speed_at(body.reach()), lasts }
    }

    /// The seconds in which the ball surely closes on a piece of the body by no more than these `feet`.
    pub fn time_to_close(&self, piece: &Contact, feet: f32, travel: &Travel) -> f32 {
        Real::min(fall_time(feet, piece.separation(travel.velocity) - travel.speed_gain(), self.pull), self.lasts)
    }

    /// The seconds for which a piece of the body holds good as a contact.
    pub fn time_to(&self, piece: &Contact, travel: &Travel) -> f32 {
        Real::max(self.time_to_close(piece, piece.gap.floored(0.0), travel), self.contact.valid_time)
    }
}

/// Offers each piece that is within a short step of the ball. What is still and further off is found along the step.
/// Gives the seconds for which what moves and is further off stays clear.
pub fn offer_contacts(bodies: &Bodies, ball: &Sphere, offer: &mut dyn FnMut(&Contact)) -> f32 {
    let mut clear_for = FREE_IMPULSE_STEP;
    let stride = if bodies.any_moves() { ball.travel.top_speed() * FREE_IMPULSE_STEP } else { 0.0 };
    bodies.solids.for_each(&SweptBox::cube(ball.centre, ball.radius + SHORT_STEP + stride), |body| {
        let placement = body.placement(ball.clock);
        let passing = body.moves.then(|| Passing::new(body, &placement, ball));
        let reach = SHORT_STEP + passing.as_ref().map_or(0.0, |passing| passing.top_speed * LONGEST_IMPULSE_STEP);
        if let Some(passing) = &passing {
            clear_for = Real::min(clear_for, Real::min(passing.lasts, LONGEST_IMPULSE_STEP));
        }
        let (local, range) = (placement.point_to_local(ball.centre), (ball.radius + reach) / placement.scale as f32);
        body.shape.for_each_nearest(local, range, body.moves, &mut |face, nearest, is_real| {
            let Proximity { normal, gap } = Proximity::of(nearest, &placement, ball.radius);
            if gap >= reach {
                return;
            }
            let still = Contact {
                valid_time: if nearest.on_face { FREE_IMPULSE_STEP } else { LONGEST_IMPULSE_STEP },
                ..Contact::default()
            };
            let mut contact = Contact {
                feature: body.feature(face),
                normal,
                gap,
                on_face: nearest.on_face,
                is_flat: nearest.on_face,
                smooth_cos: body.shape.smooth_cos,
                kick: body.effect.kick,
                ..passing.as_ref().map_or(still, |passing| passing.contact)
            };
            if let Some(passing) = &passing {
                // What is far off is not offered, and an edge may be taken for a seam.
                if gap >= SHORT_STEP || !nearest.on_face {
                    let feet = gap.floored(0.0) + if gap < SHORT_STEP { 0.5 * SEAM } else { 0.0 };
                    clear_for = Real::min(clear_for, passing.time_to_close(&contact, feet, &ball.travel));
                }
                if gap >= SHORT_STEP || !is_real {
                    return;
                }
                contact.valid_time = passing.time_to(&contact, &ball.travel);
            }
            if !nearest.on_face {
                let straight = placement.direction_to_world(nearest.straight).narrowed().unit();
                contact.curve(straight, (nearest.turning_radius * placement.scale) as f32, &ball.travel);
            }
            if body.effect.surface_velocity != Vec3::ZERO {
                contact.belt = placement.vector_to_world(body.effect.surface_velocity).tangential(normal);
                contact.velocity = contact.velocity + contact.belt;
            }
            offer(&contact);
        });
    });
    clear_for
}
