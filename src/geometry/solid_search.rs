//! The first solid body along a ball's path, and where a ball that runs on one leaves its face.

use super::bodies::Bodies;
use super::body::{Body, LOOKING_RANGE, Proximity};
use super::bvh::SweptBox;
use super::contact::{Found, Source, Support, Touch};
use super::face_search;
use super::search::{Search, Stop, StopKind};
use super::shape::Form;
use super::track::Track;
use super::vantage::Vantage;
use crate::math::Real;

/// The first solid body on `track`, if that comes before `touch`. The `way` holds the ball until then. Each look at
/// what moves adds to `work`.
pub fn first_touch(
    bodies: &Bodies,
    (track, way): (&Track<'_>, &SweptBox),
    search: Search<'_>,
    touch: Touch,
    work: &mut u32,
) -> Touch {
    let mut first = None::<(Stop, &Body)>;
    bodies.solids.for_each(way, |body| {
        // A search may give up once it is beaten, but goes the same way until then, so their order changes nothing.
        let beaten = first.map_or(touch.time, |(stop, _)| stop.time);
        let is_first = |&stop: &Stop| first.is_none_or(|(first, other)| (stop, body.key) < (first, other.key));
        first = meets(body, track, search, [touch.time, beaten], work)
            .filter(is_first)
            .map(|stop| (stop, &**body))
            .or(first);
    });
    first.map_or(touch, |(stop, body)| found_at(stop, body, track, touch))
}

/// The same, where there is only one `body` to meet.
#[inline]
pub fn first_touch_of(body: &Body, track: &Track<'_>, search: Search<'_>, touch: Touch, work: &mut u32) -> Touch {
    meets(body, track, search, [touch.time; 2], work).map_or(touch, |stop| found_at(stop, body, track, touch))
}

/// Up to `end`, though it may give up after `beaten`.
#[inline]
fn meets(body: &Body, track: &Track<'_>, search: Search<'_>, [end, beaten]: [f32; 2], work: &mut u32) -> Option<Stop> {
    match search {
        Search::Rest(carrier) if body.moves_with(carrier) => None,
        Search::ImpulseStep(_) if body.moves => None,
        Search::Rest(None) => {
            meets_moving(body, track, Real::min(body.repeats_after(track.clock) as f32, beaten), work)
        }
        _ if body.moves => meets_moving(body, track, beaten, work),
        Search::Surface(_, on)
            if on.source == Source::Body && on.body == body.key && body.has_room_on(on.face, track.radius) =>
        {
            None
        }
        _ => meets_still(&Vantage::new(body, track, search), end, beaten),
    }
}

fn found_at(stop: Stop, body: &Body, track: &Track<'_>, touch: Touch) -> Touch {
    match stop.kind {
        StopKind::OnFace => Vantage::new(body, track, Search::Flight).on_face(stop.face, stop.time),
        kind => touch.or_stop(Some((stop.time, kind != StopKind::Unconverged)), Found::Solids),
    }
}

fn meets_still(ball: &Vantage<'_>, end: f32, beaten: f32) -> Option<Stop> {
    match &ball.body.shape.form {
        Form::Faces { faces, .. } => face_search::first_stop(ball, faces, end, beaten),
        Form::Convex(convex) if ball.is_shielded(0, |up| convex.height_over(ball.start, up)) => None,
        Form::Convex(convex) => ball
            .meets_piece([0.0, beaten], |centre| convex.nearest(centre))
            .map(|stop| Stop::new(stop, StopKind::OnFace, 0)),
    }
}

fn meets_moving(body: &Body, track: &Track<'_>, until: f32, work: &mut u32) -> Option<Stop> {
    let stop = track.advance_on_moving(until, work, |time| {
        let sighting = body.sight(track, time);
        let scale = sighting.placement.scale as f32;
        let clear = body.shape.bounds.distance(sighting.local.narrowed()) * scale - track.radius;
        if clear > LOOKING_RANGE {
            return sighting.within(clear);
        }
        let mut safe = sighting.within(LOOKING_RANGE);
        body.shape.for_each_nearest(
            sighting.local,
            (track.radius + LOOKING_RANGE) / scale,
            true,
            &mut |_, nearest, _| {
                safe = safe.sooner(sighting.toward(Proximity::of(nearest, &sighting.placement, track.radius)));
            },
        );
        safe
    });
    stop.map(|stop| Stop::new(stop, StopKind::Touching, 0))
}

/// When a ball that runs on a body's face passes one of its edges, and the face that it runs onto if that is known.
pub fn leaves_face(body: &Body, track: &Track<'_>, support: &Support) -> Touch {
    let ball = Vantage::new(body, track, Search::Flight);
    let way_off = match &body.shape.form {
        Form::Faces { faces, .. } => face_search::way_off(&ball, faces, support.feature.face),
        Form::Convex(convex) => {
            let normal = ball.placement.direction_to_local(support.normal.widened());
            let exit = convex.face_corners(normal).and_then(|corners| track.first_exit(&ball.corral(corners, normal)));
            exit.map(|(time, _)| (time, None))
        }
    };
    match way_off {
        None => Touch::clear_until(track.end),
        Some((time, None)) => Touch::solids(time),
        Some((time, Some(neighbour))) => ball.on_face(neighbour, time),
    }
}
