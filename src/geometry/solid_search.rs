//! The first solid body along a ball's path, and where a ball that runs on one leaves its face.

use super::bodies::Bodies;
use super::body::{Body, LOOKING_RANGE, Proximity};
use super::bvh::SweptBox;
use super::contact::{Found, Support, Touch};
use super::convex::{Convex, Nearest};
use super::faces::{Edge, FacePlane, Faces};
use super::shape::Form;
use super::timeline::Placement;
use super::track::{Track, advance, advance_within};
use crate::data::tolerance::{FLUSH, SAME_NORMAL, SEAM, SHORT_STEP, SLIGHT_CREASE_COS};
use crate::math::{Point, Real, Vec3};

/// A path is searched through a mesh along chords that it strays from by no more than this, in feet. It changes only
/// the speed: straighter chords meet fewer faces, but there are more of them.
const WIDEST_BOW: f32 = 0.5;
/// A path of the fifth degree comes back to one plane or line no more often than this.
const MOST_RETURNS: usize = 3;

/// A plane that the ball keeps to through a step, so that nothing behind it can be met.
#[derive(Clone, Copy, Default)]
pub struct Shield {
    pub normal: Vec3,
    pub gap: f32,
    /// If it is given, a piece of another material is not taken for a seam: it is to take the plane's place.
    pub material: Option<u8>,
}

/// What a search is for.
#[derive(Clone, Copy)]
pub enum Search<'a> {
    Flight,
    /// Along a surface, which shields the ball unless it is the terrain.
    Surface(&'a [Shield]),
    /// An impulse step, which has kept to its contacts, and has allowed for all that moves. A piece that they took
    /// for a seam may yet rise in its way.
    ImpulseStep(&'a [Shield]),
    /// For a ball at rest on this body, or on what is still. Nothing that moves along with it can be met.
    Rest(Option<&'a Body>),
}

impl Search<'_> {
    pub fn shields(&self) -> &[Shield] {
        if let Self::Surface(shields) | Self::ImpulseStep(shields) = self { shields } else { &[] }
    }

    /// How deep the ball may go into a piece that starts this `gap` from it.
    pub fn depth_allowed(&self, gap: f32, touch: f32) -> f32 {
        if matches!(self, Self::ImpulseStep(_) | Self::Rest(_)) && gap <= touch { SEAM + FLUSH * touch } else { 0.0 }
    }

    /// Whether a piece is a seam, given how far it reaches along a direction beyond the ball's centre.
    pub fn is_shielded(&self, track: &Track<'_>, material: u8, reach: impl Fn(Vec3) -> f32) -> bool {
        self.shields().iter().any(|shield| {
            let is_alike = shield.material.is_none_or(|own| own == material);
            reach(shield.normal) + track.radius + shield.gap <= if is_alike { SEAM } else { track.touch }
        })
    }
}

/// Where a search of one body stopped.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Stop {
    time: f32,
    kind: StopKind,
    face: u32,
}

/// The order breaks ties.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum StopKind {
    OnFace,
    Touching,
    Unconverged,
}

impl Stop {
    fn new((time, touches): (f32, bool), kind: StopKind, face: u32) -> Self {
        Self { time, kind: if touches { kind } else { StopKind::Unconverged }, face }
    }
}

/// The first solid body on `track`, if that comes before `touch`.
pub fn first_touch(bodies: &Bodies, track: &Track<'_>, search: Search<'_>, touch: Touch) -> Touch {
    if bodies.solids.is_empty() {
        return touch;
    }
    let mut first: Option<(Stop, &Body)> = None;
    bodies.solids.for_each(&track.swept_box(touch.time, track.radius), |body| {
        // A search may give up once it is beaten, but goes the same way until then, so their order changes nothing.
        let beaten = first.map_or(touch.time, |(stop, _)| stop.time);
        let stop = match search {
            Search::Rest(carrier) if body.moves_with(carrier) => None,
            Search::ImpulseStep(_) if body.moves => None,
            Search::Rest(None) => meets_moving(body, track, Real::min(body.repeats_after(track.clock) as f32, beaten)),
            _ if body.moves => meets_moving(body, track, beaten),
            _ => Still::new(body, track, search).first_stop(touch.time, beaten),
        };
        if let Some(stop) =
            stop.filter(|&stop| first.is_none_or(|(first, other)| (stop, body.key) < (first, other.key)))
        {
            first = Some((stop, body));
        }
    });
    match first {
        None => touch,
        Some((Stop { time, kind: StopKind::OnFace, face }, body)) => {
            Still::new(body, track, search).on_face(face, time)
        }
        Some((Stop { time, kind, .. }, _)) => touch.or_stop(Some((time, kind == StopKind::Touching)), Found::Solids),
    }
}

fn meets_moving(body: &Body, track: &Track<'_>, until: f32) -> Option<Stop> {
    let stop = advance_within(track.looks, 0.0, until, |time| {
        let sighting = body.sight(track, time);
        let scale = sighting.placement.scale as f32;
        let clear = body.shape.bounds.distance(sighting.local.narrowed()) * scale - track.radius;
        if clear > LOOKING_RANGE {
            return sighting.within(clear);
        }
        let mut safe = sighting.within(LOOKING_RANGE);
        body.shape.for_each_nearest(sighting.local, (track.radius + LOOKING_RANGE) / scale, &mut |_, nearest, _| {
            safe = safe.sooner(sighting.toward(Proximity::of(nearest, &sighting.placement, track.radius)));
        });
        safe
    });
    stop.map(|stop| Stop::new(stop, StopKind::Touching, 0))
}

/// When a ball that runs on a body's face passes one of its edges, and the face that it runs onto if that is known.
pub fn leaves_face(body: &Body, track: &Track<'_>, support: &Support) -> Touch {
    let still = Still::new(body, track, Search::Flight);
    let mut first = (track.end, None);
    match &body.shape.form {
        Form::Convex(convex) => {
            let normal = still.placement.direction_to_local(support.normal.widened());
            for &(inward, distance) in convex.face_edges(still.start, normal).iter() {
                let time = track.gap(still.to_world(inward), still.feet(distance)).passes(0.0, first.0);
                first = time.map_or(first, |time| (time, Some(None)));
            }
        }
        Form::Faces { faces, .. } => {
            let (face, chord) = (support.feature.face, still.chord(0.0, track.end));
            let plane = faces.plane(face);
            faces.for_each_edge(
                face,
                || chord.swept,
                |edge| {
                    first = still
                        .crosses(faces, (face, &plane), &edge, &chord, first.0)
                        .map_or(first, |(time, onto)| (time, Some(onto)))
                },
            );
        }
    }
    match first {
        (time, None) => Touch::clear_until(time),
        (time, Some(None)) => Touch::solids(time),
        (time, Some(Some(neighbour))) => still.on_face(neighbour, time),
    }
}

/// A part of a track, in a body's own axes.
struct Chord {
    times: [f32; 2],
    ends: [Point; 2],
    /// How far the centre strays from it along each axis.
    bow: Point,
    /// It holds the whole ball.
    swept: SweptBox,
}

impl Chord {
    /// The least that the centre is in front of a plane through `point`, in lengths of its `normal`.
    #[inline]
    fn least_height(&self, point: Point, normal: Point) -> f64 {
        let [first, last] = self.ends.map(|end| (end - point).dot(normal));
        Real::min(first, last) - self.bow.dot(normal.magnitudes())
    }
}

/// A track as one still body sees it.
struct Still<'a> {
    body: &'a Body,
    placement: Placement,
    track: &'a Track<'a>,
    search: Search<'a>,
    /// The centre at the start, in the body's own axes.
    start: Point,
}

impl<'a> Still<'a> {
    #[inline]
    fn new(body: &'a Body, track: &'a Track<'a>, search: Search<'a>) -> Self {
        let placement = body.placement(track.clock);
        Self { body, start: placement.point_to_local(track.start), placement, track, search }
    }

    #[inline]
    fn centre(&self, time: f32) -> Point {
        self.placement.point_to_local(self.track.centre(time))
    }

    #[inline]
    fn feet(&self, local: f64) -> f32 {
        (local * self.placement.scale) as f32
    }

    #[inline]
    fn to_world(&self, direction: Point) -> Vec3 {
        self.placement.direction_to_world(direction).narrowed()
    }

    #[inline]
    fn chord(&self, from: f32, to: f32) -> Chord {
        let (ends, bow) =
            ([self.centre(from), self.centre(to)], self.placement.half_size_to_local(self.track.bow(to - from)));
        let girth = bow + Vec3::all((self.track.radius + self.track.touch) / self.placement.scale as f32);
        Chord {
            times: [from, to],
            ends,
            bow: bow.widened(),
            swept: SweptBox::new(ends[0].narrowed(), ends[1].narrowed(), girth),
        }
    }

    /// Given how far a piece reaches along a direction beyond the start, in the body's own axes.
    #[inline]
    fn is_shielded(&self, face: u32, reach: impl Fn(Point) -> f64) -> bool {
        let reach = |up: Vec3| self.feet(reach(self.placement.direction_to_local(up.widened())));
        self.search.is_shielded(self.track, self.body.material(face), reach)
    }

    /// Toward a convex piece, between two times.
    #[inline]
    fn meets_piece(&self, [from, until]: [f32; 2], nearest: impl Fn(Point) -> Nearest) -> Option<(f32, bool)> {
        let mut allowed = None;
        advance(from, until, |time| {
            let Proximity { normal, gap } =
                Proximity::of(&nearest(self.centre(time)), &self.placement, self.track.radius);
            let allowed = *allowed.get_or_insert(self.search.depth_allowed(gap, self.track.touch));
            self.track.toward(time, normal, gap + allowed)
        })
    }

    /// Up to `end`, though it may give up after `beaten`.
    fn first_stop(&self, end: f32, beaten: f32) -> Option<Stop> {
        match &self.body.shape.form {
            Form::Convex(convex) => self.meets_convex(convex, beaten),
            Form::Faces { faces, .. } => self.meets_faces(faces, end, beaten),
        }
    }

    fn meets_convex(&self, convex: &Convex, until: f32) -> Option<Stop> {
        if self.is_shielded(0, |up| convex.height_over(self.start, up)) {
            return None;
        }
        self.meets_piece([0.0, until], |centre| convex.nearest(centre)).map(|stop| Stop::new(stop, StopKind::OnFace, 0))
    }

    fn meets_faces(&self, faces: &Faces, end: f32, beaten: f32) -> Option<Stop> {
        let track = self.track;
        let headroom = (track.start.z - f64::from(self.body.bounds.high.z)) as f32 - track.radius - FLUSH * track.touch;
        let mut time = if headroom > 0.0 { track.gap(Vec3::UP, headroom).closes(0.0, end)?.0 } else { 0.0 };
        let (mut first, mut span) = (None::<Stop>, end - time);
        loop {
            let chord = self.chord(time, Real::min(time + span, end));
            let next = chord.times[1];
            if track.bow(next - time).squared() <= WIDEST_BOW * WIDEST_BOW || time + 0.5 * span == time {
                faces.tree.for_each(&chord.swept, |face| self.meets_face(faces, face, &chord, beaten, &mut first));
            } else if faces.tree.any(&chord.swept, |_| true) {
                span *= 0.5;
                continue;
            }
            if next >= end || next > beaten || first.is_some() {
                return first;
            }
            time = next;
        }
    }

    /// Puts in `first` where the ball meets a face or its edges, if that is sooner.
    fn meets_face(&self, faces: &Faces, face: u32, chord: &Chord, beaten: f32, first: &mut Option<Stop>) {
        let (track, plane) = (self.track, faces.plane(face));
        let height = plane.height(chord.ends[0]);
        let normal = plane.facing(height);
        let least = self.feet(chord.least_height(chord.ends[0], normal) + height.abs()) - track.radius;
        if least > track.touch {
            return;
        }
        let times =
            |first: &Option<Stop>| [chord.times[0], first.map_or(Real::min(chord.times[1], beaten), |stop| stop.time)];
        let note = |stop: Option<(f32, bool)>, kind: StopKind, first: &mut Option<Stop>| {
            *first = stop
                .map(|stop| Stop::new(stop, kind, face))
                .filter(|&stop| first.is_none_or(|first| stop < first))
                .or(*first);
        };
        if plane.has_area() {
            let is_parallel = |up: Point| (up - normal).squared() < f64::from(SAME_NORMAL * SAME_NORMAL);
            if self.is_shielded(face, |up| if is_parallel(up) { -plane.height(self.start).abs() } else { f64::MAX }) {
                return;
            }
            let in_world = self.to_world(normal);
            let is_slight = |shield: &Shield| shield.normal.dot(in_world) > SLIGHT_CREASE_COS;
            let allowed = match self.search {
                // The ball gets to a slight crease by its own face's edge.
                Search::Surface(shields) if shields.iter().any(is_slight) => track.touch,
                _ => self.search.depth_allowed(self.feet(height.abs()) - track.radius, track.touch),
            };
            if least + allowed > 0.0 && allowed > 0.0 {
                return;
            }
            note(self.meets_inside(faces, (face, &plane), chord, times(first), allowed), StopKind::OnFace, first);
        }
        let range = f64::from(track.radius + track.touch) / self.placement.scale;
        faces.for_each_edge(
            face,
            || chord.swept,
            |edge| {
                let [a, b] = edge.ends;
                let is_beyond = |away: Point| {
                    let least = chord.least_height(a, away);
                    least > 0.0 && least * least > range * range * away.squared()
                };
                let beside = (b - a).cross(chord.ends[1] - chord.ends[0]);
                if edge.is_real(height)
                    && !self.is_shielded(face, |up| Real::max((a - self.start).dot(up), (b - self.start).dot(up)))
                    && ![beside, plane.normal.cross(b - a)].into_iter().any(|away| is_beyond(away) || is_beyond(-away))
                {
                    note(
                        self.meets_piece(times(first), |centre| Nearest::of_segment(edge.ends, centre)),
                        StopKind::Touching,
                        first,
                    );
                }
            },
        );
    }

    /// When the ball comes to a face's plane where the face is. It may reach the plane beside the face, and return.
    fn meets_inside(
        &self,
        faces: &Faces,
        (face, plane): (u32, &FacePlane),
        chord: &Chord,
        [from, until]: [f32; 2],
        allowed: f32,
    ) -> Option<(f32, bool)> {
        let (track, normal, first_height) =
            (self.track, self.to_world(plane.normal), self.feet(plane.height(self.start)));
        let (mut time, radius) = (from, track.radius - allowed);
        for _ in 0..MOST_RETURNS {
            let centre = self.centre(time);
            let side = plane.facing(plane.height(centre)).dot(plane.normal).signum() as f32;
            let gap = track.gap(normal * side, first_height * side - radius);
            if gap.at(time) >= 0.0 || faces.covers(face, plane, centre) {
                let (reached, touches) = gap.closes(time, until)?;
                if !touches || faces.covers(face, plane, self.centre(reached)) {
                    return Some((reached, touches));
                }
                time = reached;
            }
            let rises = |side: f32| track.gap(normal * -side, radius - first_height * side).passes(time, until);
            let clear = [1.0, -1.0].into_iter().filter_map(rises).reduce(Real::min);
            if let Some(entry) = self.enters_from_hollow(faces, (face, plane), chord, [time, clear.unwrap_or(until)]) {
                return Some((entry, true));
            }
            time = clear?;
        }
        None
    }

    /// For a ball that is nearer a face's plane than its radius between two times: when it comes over the face from a
    /// hollow crease. It is then a hair into the neighbour, which does not stop it for so little.
    fn enters_from_hollow(
        &self,
        faces: &Faces,
        (face, plane): (u32, &FacePlane),
        chord: &Chord,
        [from, until]: [f32; 2],
    ) -> Option<f32> {
        let (height, mut first) = (plane.height(self.centre(from)), None);
        faces.for_each_edge(
            face,
            || chord.swept,
            |edge| {
                let [a, b] = edge.ends;
                let outward = (b - a).cross(plane.normal);
                if edge.is_real(height) || chord.least_height(a, outward) > 0.0 {
                    return;
                }
                let outward = outward * (1.0 / outward.length());
                let gap = self.track.gap(self.to_world(outward), self.feet((self.start - a).dot(outward)));
                let entry = (gap.at(from) > -self.track.touch).then(|| gap.passes(from, first.unwrap_or(until)));
                first = entry.flatten().filter(|&time| edge.spans(self.centre(time))).or(first);
            },
        );
        first
    }

    /// When the ball runs out over an edge of its face, and the face beyond if there is just one.
    #[inline]
    fn crosses(
        &self,
        faces: &Faces,
        (face, plane): (u32, &FacePlane),
        edge: &Edge,
        chord: &Chord,
        until: f32,
    ) -> Option<(f32, Option<u32>)> {
        let [a, b] = edge.ends;
        let inward = plane.normal.cross(b - a);
        if chord.least_height(a, inward) > 0.0 {
            return None;
        }
        let inward = inward * (1.0 / inward.length());
        let (mut time, mut distance, inward) = (0.0, self.feet((self.start - a).dot(inward)), self.to_world(inward));
        // Past a crest, a ball starts on the plane of the next face a little before its edge.
        let mut is_outside = distance < -SHORT_STEP;
        distance = if is_outside { distance } else { distance.floored(0.0) };
        for _ in 0..MOST_RETURNS {
            if is_outside {
                time = self.track.gap(-inward, -distance).passes(time, until)?;
            }
            time = self.track.gap(inward, distance).passes(time, until)?;
            let centre = self.centre(time);
            if edge.spans(centre) {
                return Some((time, edge.neighbour()));
            }
            if !faces.covers(face, plane, centre) {
                return Some((time, None));
            }
            is_outside = true;
        }
        None
    }

    /// What a ball finds that has come to a face. Only its contacts can tell what a conveyor or a bumper does.
    fn on_face(&self, face: u32, time: f32) -> Touch {
        let (body, centre) = (self.body, self.centre(time));
        let nearest = match &body.shape.form {
            Form::Convex(convex) => convex.nearest(centre),
            Form::Faces { faces, .. } => {
                let plane = faces.plane(face);
                Nearest::of_face(plane.facing(plane.height(centre)), plane.height(centre).abs())
            }
        };
        let Proximity { normal, gap } = Proximity::of(&nearest, &self.placement, self.track.radius);
        let is_plain = body.effect.kick == 0.0 && body.effect.surface_velocity == Vec3::ZERO;
        if !(nearest.on_face && is_plain && gap.abs() <= FLUSH * self.track.touch) {
            return Touch::solids(time);
        }
        let position = self.track.path.position(time) - normal * gap;
        Touch {
            time,
            found: Found::Face { feature: body.feature(face), normal, position, smooth_cos: body.shape.smooth_cos },
        }
    }
}
