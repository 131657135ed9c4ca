//! Where a ball first meets a still mesh, and where one that runs on a face leaves it.

use super::convex::Nearest;
use super::faces::{Edge, FacePlane, Faces, Quadrangle};
use super::search::{Search, Shield, Stop, StopKind};
use super::track::Gap;
use super::vantage::{Chord, Vantage};
use crate::data::tolerance::{FLUSH, HAIR, SAME_NORMAL, SHORT_STEP, SLIGHT_CREASE_COS};
use crate::math::quad::Quad;
use crate::math::{Point, Real, Vec3};

/// A path is searched through a mesh along chords that it strays from by no more than this, in feet. It changes only
/// the speed: straighter chords meet fewer faces, but there are more of them.
const WIDEST_BOW: f32 = 1.0;
/// A path of the fifth degree comes back to one plane or line no more often than this.
const MOST_RETURNS: usize = 3;

/// Up to `end`, though it may give up after `beaten`.
pub fn first_stop(ball: &Vantage<'_>, faces: &Faces, end: f32, beaten: f32) -> Option<Stop> {
    let track = ball.track;
    let headroom = (track.start.z - f64::from(ball.body.bounds.high.z)) as f32 - track.radius - FLUSH * track.touch;
    let mut time = if headroom > 0.0 { track.gap(Vec3::UP, headroom).closes(0.0, end)?.0 } else { 0.0 };
    let (mut first, span) = (None::<Stop>, track.straight_for(WIDEST_BOW));
    loop {
        let next = Real::min(Real::max(time + span, time.next_up()), end);
        faces.tree.all_during(&ball.chord([time, next]).swept(ball.range()), |face, [enters, leaves]| {
            let (from, until) = (time + enters * (next - time), first.map_or(beaten, |stop| stop.time));
            if from <= until {
                let to = if leaves < 1.0 { time + leaves * (next - time) } else { next };
                Meeting { ball, faces, face, plane: faces.plane(face) }.search([from, to], until, &mut first);
            }
            true
        });
        if next >= end || next > beaten || first.is_some() {
            return first;
        }
        time = next;
    }
}

/// When a ball that runs on a face passes one of its edges, and the face beyond if there is just one.
pub fn way_off(ball: &Vantage<'_>, faces: &Faces, face: u32) -> Option<(f32, Option<u32>)> {
    let meeting = Meeting { ball, faces, face, plane: faces.plane(face) };
    if let Some(way_off) = meeting.runs_off_quad() {
        return way_off;
    }
    let chord = ball.chord([0.0, ball.track.end]);
    let mut first = None::<(f32, Option<u32>)>;
    faces.for_each_edge(
        face,
        || chord.swept(ball.range()),
        |edge| {
            first = meeting.runs_over(&edge, &chord, first.map_or(ball.track.end, |(time, _)| time)).or(first);
        },
    );
    first
}

/// A ball and one face.
struct Meeting<'a> {
    ball: &'a Vantage<'a>,
    faces: &'a Faces,
    face: u32,
    plane: FacePlane,
}

impl Meeting<'_> {
    /// Offers to `first` where they meet, during the `times` at which the ball is in the face's box. It may give up
    /// after `beaten`.
    #[inline]
    fn search(&self, times: [f32; 2], beaten: f32, first: &mut Option<Stop>) {
        let Self { ball, plane, .. } = self;
        let (chord, until) = (ball.chord(times), Real::min(times[1], beaten));
        if !plane.has_area() {
            return self.search_edges(&chord, 0.0, [times[0], until], first);
        }
        let normal = plane.facing(plane.height(chord.ends[0]));
        let radius = ball.track.radius - self.depth_allowed(normal);
        // A ball that is leaving the face may start a hair into it.
        let is_reached = ball.feet(chord.least_height(plane.point, normal)) < radius - HAIR * ball.track.touch
            || ball.feet((chord.ends[1] - plane.point).dot(normal)) < radius;
        // Shields come last: in a funnel there are eight of them to try for each face.
        if is_reached && !self.is_shielded() {
            self.search_slab(&chord, radius, [times[0], until], first);
        }
    }

    /// Whether all of the face is behind one of the ball's shields. A large one is known to be only if it is parallel.
    #[inline]
    fn is_shielded(&self) -> bool {
        let Self { ball, faces, face, plane } = self;
        if ball.search.shields().is_empty() {
            return false;
        }
        if let Some(Quadrangle { corners: [a, b, c, d], .. }) = faces.quadrangle(*face) {
            let corners = [a.widened(), b.widened(), c.widened(), d.widened()];
            let furthest = |up: Point| corners.iter().fold(f64::MIN, |most, corner| Real::max(most, corner.dot(up)));
            return ball.is_shielded(*face, |up| furthest(up) - ball.start.dot(up));
        }
        let height = plane.height(ball.start);
        let is_parallel = |up: Point| (up - plane.facing(height)).squared() < f64::from(SAME_NORMAL * SAME_NORMAL);
        ball.is_shielded(*face, |up| if is_parallel(up) { -height.abs() } else { f64::MAX })
    }

    /// How deep the ball may go into the face from the side with this `normal`, in feet.
    #[inline]
    fn depth_allowed(&self, normal: Point) -> f32 {
        let (ball, touch) = (self.ball, self.ball.track.touch);
        let is_slight = |shield: &Shield| shield.normal.dot(ball.to_world(normal)) > SLIGHT_CREASE_COS;
        match ball.search {
            Search::Flight => 0.0,
            // The ball gets to a slight crease by its own face's edge.
            Search::Surface(shields, _) if shields.iter().any(is_slight) => touch,
            search => search.depth_allowed(ball.feet(self.plane.height(ball.start).abs()) - ball.track.radius, touch),
        }
    }

    /// The ball can touch the face only in the slab that is within its `radius` of the plane. It may enter that over the
    /// face; or beside it, and then meet an edge or leave again.
    #[inline(never)]
    fn search_slab(&self, chord: &Chord, radius: f32, [from, until]: [f32; 2], first: &mut Option<Stop>) {
        let Self { ball, faces, face, plane } = self;
        faces.prefetch_outline(*face);
        let (track, normal, first_height) =
            (ball.track, ball.to_world(plane.normal), ball.feet(plane.height(ball.start)));
        let (mut time, mut centre) = (from, chord.ends[0]);
        for returns in 0..MOST_RETURNS {
            let side = plane.facing(plane.height(centre)).dot(plane.normal).signum() as f32;
            let gap = track.gap(normal * side, first_height * side - radius);
            if gap.at(time) >= -HAIR * track.touch || faces.covers(*face, plane, centre) {
                let Some((reached, touches)) = gap.closes(time, until) else { return };
                if !touches || faces.covers(*face, plane, ball.centre(reached)) {
                    return Stop::new((reached, touches), StopKind::OnFace, *face).offer_to(first);
                }
                time = reached;
            }
            if returns == 0 {
                self.search_edges(chord, radius, [time, until], first);
            }
            let rises = |side: f32| track.gap(normal * -side, radius - first_height * side).passes(time, until);
            let Some(clear) = rises(1.0).into_iter().chain(rises(-1.0)).reduce(Real::min) else { return };
            (time, centre) = (clear, ball.centre(clear));
        }
    }

    /// For a ball that is in the slab, beside the face, at the first of these `times`.
    fn search_edges(&self, chord: &Chord, radius: f32, times: [f32; 2], first: &mut Option<Stop>) {
        let (ball, centre) = (self.ball, self.ball.centre(times[0]));
        let height = self.plane.height(centre);
        self.faces.for_each_edge(
            self.face,
            || chord.swept(ball.range()),
            |edge| {
                let times = [times[0], first.map_or(times[1], |stop| Real::min(stop.time, times[1]))];
                let outward = (edge.ends[1] - edge.ends[0]).cross(self.plane.normal);
                let least = chord.least_height(edge.ends[0], outward);
                let is_beyond =
                    least > 0.0 && least * least > f64::from(ball.range() * ball.range()) * outward.squared();
                if let Some(stop) =
                    (edge.is_real(height) && !is_beyond).then(|| self.meets_edge(&edge, chord, times)).flatten()
                {
                    Stop::new(stop, StopKind::Touching, self.face).offer_to(first);
                }
                if least <= 0.0
                    && (centre - edge.ends[0]).dot(outward) > 0.0
                    && let Some(time) = self.grazes_onto(&edge, outward, radius, times)
                {
                    Stop::new((time, true), StopKind::Touching, self.face).offer_to(first);
                }
            },
        );
    }

    #[inline]
    fn meets_edge(&self, edge: &Edge, chord: &Chord, times: [f32; 2]) -> Option<(f32, bool)> {
        let (ball, [a, b]) = (self.ball, edge.ends);
        let is_beyond = |away: Point| {
            let least = chord.least_height(a, away);
            least > 0.0 && least * least > f64::from(ball.range() * ball.range()) * away.squared()
        };
        let (inward, beside) = (self.plane.normal.cross(b - a), (b - a).cross(chord.ends[1] - chord.ends[0]));
        let is_clear = ball.is_shielded(self.face, |up| Real::max((a - ball.start).dot(up), (b - ball.start).dot(up)))
            || is_beyond(inward)
            || is_beyond(beside)
            || is_beyond(-beside);
        if is_clear { None } else { ball.meets_piece(times, |centre| Nearest::of_segment(edge.ends, centre)) }
    }

    /// When the ball comes over the face by this edge without leaving the slab. It is then a hair into the edge, or into
    /// the neighbour at a hollow crease, and neither stops it for so little.
    fn grazes_onto(&self, edge: &Edge, outward: Point, radius: f32, [from, until]: [f32; 2]) -> Option<f32> {
        let (ball, time) = (self.ball, self.gap_to(edge.ends[0], outward).passes(from, until)?);
        let centre = ball.centre(time);
        (edge.spans(centre) && ball.feet(self.plane.height(centre).abs()) < radius + ball.track.touch).then_some(time)
    }

    /// From the ball's centre to a plane through a `point`, whose normal is along `direction`.
    #[inline]
    fn gap_to(&self, point: Point, direction: Point) -> Gap {
        let (ball, normal) = (self.ball, direction * (1.0 / direction.length()));
        ball.track.gap(ball.to_world(normal), ball.feet((ball.start - point).dot(normal)))
    }

    /// [`way_off`] for a face of one or two triangles, with all of its edges at once. `None` if the face is larger, or the
    /// ball crosses an edge's line beyond its ends.
    #[inline]
    fn runs_off_quad(&self) -> Option<Option<(f32, Option<u32>)>> {
        let (ball, outline) = (self.ball, self.faces.quadrangle(self.face)?);
        self.faces.prefetch_neighbours(&outline);
        let [a, b, c, d] = outline.corners;
        let corral = ball.corral([a.widened(), b.widened(), c.widened(), d.widened()], self.plane.normal);
        // Past a crest, a ball starts on the plane of the next face a little before its edge, but no further.
        if corral.distances.at_most(Quad::all(-SHORT_STEP)) != 0 {
            return None;
        }
        let Some((time, side)) = ball.track.first_exit(&corral) else { return Some(None) };
        let edge = outline.edge(side);
        edge.spans(ball.centre(time)).then(|| Some((time, edge.neighbour())))
    }

    /// When a ball on the face runs out over an edge, and the face beyond if there is just one.
    #[inline]
    fn runs_over(&self, edge: &Edge, chord: &Chord, until: f32) -> Option<(f32, Option<u32>)> {
        let (ball, [a, b]) = (self.ball, edge.ends);
        let inward = self.plane.normal.cross(b - a);
        let mut inside = (chord.least_height(a, inward) <= 0.0).then(|| self.gap_to(a, inward))?;
        let (mut time, mut is_outside) = (0.0, inside.at(0.0) < -SHORT_STEP);
        if !is_outside {
            inside = inside.starting_clear();
        }
        for _ in 0..MOST_RETURNS {
            if is_outside {
                time = self.gap_to(a, -inward).passes(time, until)?;
            }
            time = inside.passes(time, until)?;
            let centre = ball.centre(time);
            if edge.spans(centre) {
                return Some((time, edge.neighbour()));
            }
            if !self.faces.covers(self.face, &self.plane, centre) {
                return Some((time, None));
            }
            is_outside = true;
        }
        None
    }
}
