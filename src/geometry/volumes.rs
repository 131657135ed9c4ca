//! Foliage and triggers: which ones the ball's centre is in, and when that changes.
//!
//! No list of them is kept, so there is no limit to how many may overlap. A ball keeps only a [`Mark`].

use super::bodies::Bodies;
use super::body::{Body, Proximity};
use super::bvh::SweptBox;
use super::contact::{BodyKey, Found, Touch};
use super::track::{Track, advance};
use crate::data::tolerance::PROBE_DEPTH;
use crate::math::{Bounds, Point, Real, Vec3};

/// The way out of a volume is first bracketed by at most this many looks, and then halved this many times.
const MOST_CHORDS: f32 = 256.0;
const HALVINGS: u32 = 16;

/// Where and when a ball last crossed a boundary. It has been in the same volumes ever since.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mark {
    centre: Point,
    clock: f64,
    /// A ball enters at a volume's surface and leaves a touch outside it, so that it cannot flicker. This is halfway, in
    /// feet; or 0 for a ball that started clear of all volumes.
    margin: f32,
}

/// From a point to a volume's surface, in feet; negative inside.
fn distance(volume: &Body, point: Point, clock: f64) -> f32 {
    let placement = volume.placement(clock);
    (volume.shape.bounding_plane(placement.point_to_local(point)).distance * placement.scale) as f32
}

impl Mark {
    pub fn new(centre: Point, clock: f64, touch: f32) -> Self {
        Self { centre, clock, margin: 0.5 * touch }
    }

    /// It reaches every volume that the ball is in. `None` if it started clear of all.
    pub fn bounds(&self) -> Option<Bounds> {
        (self.margin > 0.0).then(|| Bounds::around(self.centre.narrowed(), Vec3::all(self.margin)))
    }

    fn is_in(&self, volume: &Body) -> bool {
        self.bounds().is_some_and(|bounds| bounds.meets(&volume.bounds))
            && distance(volume, self.centre, self.clock) <= self.margin
    }

    /// Visits the volumes that the ball is in, in an order that only they decide.
    pub fn for_each<'b>(&self, bodies: &'b Bodies, mut visit: impl FnMut(&'b Body)) {
        let Some(bounds) = self.bounds() else { return };
        bodies.volumes.for_each(&SweptBox::of(&bounds), |volume| {
            if self.is_in(volume) {
                visit(volume);
            }
        });
    }
}

/// A volume that the ball has entered or left.
pub struct Crossing<'b> {
    pub volume: &'b Body,
    pub entered: bool,
}

/// Of the volumes that a ball is in at only one of two marks, each among its own bodies, the first `after` this one.
pub fn next_crossing<'b>(
    old: (&'b Bodies, &Mark),
    new: (&'b Bodies, &Mark),
    after: Option<BodyKey>,
) -> Option<Crossing<'b>> {
    let mut first = None::<Crossing<'b>>;
    for (entered, (bodies, mark), (other_bodies, other_mark)) in [(false, old, new), (true, new, old)] {
        mark.for_each(bodies, |volume| {
            let is_next = Some(volume.key) > after && first.as_ref().is_none_or(|first| volume.key < first.volume.key);
            if is_next && !other_bodies.get(volume.key).is_some_and(|twin| !twin.is_solid() && other_mark.is_in(twin)) {
                first = Some(Crossing { volume, entered });
            }
        });
    }
    first
}

/// The first boundary on `track`, if that comes before `touch`. The `way` holds the ball until then. Only the
/// volumes that `count` do. Each look at one that moves adds to `work`.
pub(super) fn first_boundary(
    bodies: &Bodies,
    (track, way): (&Track<'_>, &SweptBox),
    mark: &Mark,
    touch: Touch,
    counts: impl Fn(&Body) -> bool,
    work: &mut u32,
) -> Touch {
    if bodies.volumes.is_empty() {
        return touch;
    }
    let mut first = None::<(f32, bool)>;
    bodies.volumes.for_each(way, |volume| {
        let stop = match (counts(volume), mark.is_in(volume)) {
            (false, _) => None,
            (true, true) => leaves(volume, track, touch.time, work).map(|time| (time, true)),
            (true, false) => enters(volume, track, touch.time, work),
        };
        first =
            stop.filter(|&(time, touches)| first.is_none_or(|first| (time, !touches) < (first.0, !first.1))).or(first);
    });
    touch.or_stop(first, Found::Boundary)
}

/// When the centre is first just outside. A volume is convex, so a chord whose ends are inside it is inside it too.
fn leaves(volume: &Body, track: &Track<'_>, until: f32, work: &mut u32) -> Option<f32> {
    let depth = |time: f32| track.touch - distance(volume, track.centre(time), track.clock + f64::from(time));
    let (mut inside, mut outside, top_speed) = (0.0, 0.0, track.top_speed());
    loop {
        let depth = depth(outside);
        if depth < 0.0 {
            break;
        }
        if outside >= until {
            return None;
        }
        let (pace, arm) = (volume.pace(track.clock + f64::from(outside)), volume.reach());
        let swerve = track.strongest_acceleration.length() + pace.apparent_acceleration(arm, top_speed);
        let straight = Real::max((8.0 * PROBE_DEPTH / swerve).sqrt(), depth / (top_speed + pace.speed_at(arm)));
        let chord = Real::max(Real::min(straight, pace.lasts), until / MOST_CHORDS);
        (inside, outside) = (outside, Real::min(outside + chord, until));
        *work = work.saturating_add(volume.moves.into());
    }
    for _ in 0..if outside > 0.0 { HALVINGS } else { 0 } {
        let middle = 0.5 * (inside + outside);
        *(if depth(middle) < 0.0 { &mut outside } else { &mut inside }) = middle;
    }
    Some(outside)
}

/// When the centre first reaches it, and whether the search converged.
fn enters(volume: &Body, track: &Track<'_>, until: f32, work: &mut u32) -> Option<(f32, bool)> {
    if volume.moves {
        return track.advance_on_moving(until, work, |time| {
            let sighting = volume.sight(track, time);
            sighting.toward(Proximity::of(&volume.shape.bounding_plane(sighting.local), &sighting.placement, 0.0))
        });
    }
    let placement = volume.placement(track.clock);
    advance(0.0, until, |time| {
        let nearest = volume.shape.bounding_plane(placement.point_to_local(track.centre(time)));
        let Proximity { normal, gap } = Proximity::of(&nearest, &placement, 0.0);
        track.toward(time, normal, gap)
    })
}
