//! The ball against the world's solid objects.

use super::advance::{Advance, Track, advance};
use super::contact::{Contact, Feature, Source};
use super::course::{Course, Found, Surroundings, Touch};
use super::object::{Placed, Pose};
use super::primitive::Primitive;
use super::tree::SweptBox;
use crate::data::course::Role;
use crate::data::tolerance::{CONTACT_REACH, CURVED_IMPULSE_STEP, LONGEST_IMPULSE_STEP, SEAM, SHORT_STEP};
use crate::math::{Bounds, Point, Vec3};

/// A path is searched through a mesh along chords that it strays from by no more than this, in feet. It changes only
/// the speed: straighter chords meet fewer triangles, but there are more of them.
const WIDEST_BOW: f32 = 0.5;
/// How far around the ball a moving object is looked at, in feet. It too changes only the speed.
const LOOKING_RANGE: f32 = 0.25;

/// How far around a step empty space is looked for, in feet; a foot of it allows for rounding. It too changes only the speed.
const OPEN_SPACE: [f32; 2] = [16.0, 4.0];

fn cube(centre: Point, half_size: f32) -> SweptBox {
    SweptBox::still(centre.narrowed(), Vec3::new(half_size, half_size, half_size))
}

/// A plane that the ball keeps to through a step, so that nothing behind it can be met.
#[derive(Clone, Copy, Default)]
pub(super) struct Shield {
    pub normal: Vec3,
    pub gap: f32,
    /// If it is given, a piece of another material is not taken for a seam: it is to take the plane's place.
    pub material: Option<u8>,
}

/// What a search among the objects is for.
#[derive(Clone, Copy)]
pub(super) enum Search<'a> {
    Flight,
    /// Along a surface, which shields the ball unless it is the terrain.
    Surface(&'a [Shield]),
    /// An impulse step, which has kept to its contacts. A piece that they took for a seam may yet rise in its way.
    ImpulseStep(&'a [Shield]),
}

/// A piece's nearest point to a place, in the world's axes and feet.
pub(super) struct Proximity {
    pub normal: Vec3,
    /// Less the radius that it was asked for.
    pub gap: f32,
    pub on_face: bool,
}

#[inline(always)]
pub(super) fn proximity(piece: &Primitive, pose: &Pose, local: Point, radius: f32) -> Proximity {
    let nearest = piece.nearest(local);
    let gap = (nearest.distance * pose.scale - f64::from(radius)) as f32;
    Proximity { normal: pose.direction_to_world(nearest.normal).narrowed(), gap, on_face: nearest.on_face }
}

fn feature(placed: &Placed, object: u32, piece: u32) -> Feature {
    Feature {
        source: Source::Piece { object, piece },
        id: placed.id,
        material: placed.material(piece),
        is_obstacle: placed.role == Role::Obstacle,
        moves: placed.moves,
    }
}

/// When a sphere on `track` may first touch a moving object, by [`advance`].
pub(super) fn advance_to_moving(placed: &Placed, track: &Track<'_>, radius: f32, until: f32) -> Option<(f32, bool)> {
    let (pace, top_speed) = (placed.pace(), track.top_speed());
    let closing = top_speed + pace.surface_speed;
    advance(0.0, until, |time| {
        let (pose, centre) = (placed.pose(track.clock + f64::from(time)), track.centre(time));
        let local = pose.point_to_local(centre);
        let clear = placed.pieces.bounds.distance(local.narrowed()) * pose.scale as f32 - radius;
        let mut safe = Advance::clear_for(clear.max(LOOKING_RANGE) / closing);
        if clear > LOOKING_RANGE {
            return safe;
        }
        // Seen from a turning object, the ball also has Coriolis, centrifugal and Euler accelerations.
        let arm = pose.distance_from_origin(centre) + LOOKING_RANGE;
        let turning = 2.0 * pace.turn_rate * (top_speed + pace.speed)
            + (pace.turn_rate * pace.turn_rate + pace.turn_acceleration) * arm;
        let pull = track.strongest_acceleration.length() + pace.acceleration + turning;
        let velocity = track.path.velocity(time) - pose.velocity_at(centre);
        placed.pieces.for_each(&cube(local, (radius + LOOKING_RANGE) / pose.scale as f32), |piece| {
            let Proximity { normal, gap, .. } = proximity(&placed.pieces.piece(piece), &pose, local, radius);
            safe = safe.sooner(Advance::toward(gap, velocity.dot(normal), pull, track.touch));
        });
        safe
    })
}

/// The same for one piece of a still object. If the sphere `passes_seams`, it may sink a seam's height into a piece
/// that it is touching from the start.
#[inline]
pub(super) fn advance_to_still(
    piece: &Primitive,
    pose: &Pose,
    track: &Track<'_>,
    (radius, passes_seams): (f32, bool),
    [from, until]: [f32; 2],
) -> Option<(f32, bool)> {
    let mut allowed = None;
    advance(from, until, |time| {
        let Proximity { normal, gap, .. } = proximity(piece, pose, pose.point_to_local(track.centre(time)), radius);
        let allowed =
            *allowed.get_or_insert(if passes_seams && gap <= track.touch { SEAM + 2.0 * track.touch } else { 0.0 });
        track.toward(time, normal, gap + allowed)
    })
}

impl Course<'_> {
    pub(super) fn placed(&self, object: u32) -> Option<&Placed> {
        self.scenery.objects.as_ref()?.placed.get(object as usize)
    }

    /// Whether any object may be within `bounds`. Most of a course is open, so a wide box that was found empty is kept.
    #[inline]
    pub(super) fn has_objects_within(&self, bounds: Bounds, near: &mut Surroundings) -> bool {
        let Some(objects) = &self.scenery.objects else { return false };
        if near.is_among_objects {
            return true;
        }
        if near.open_space.contains(&bounds) {
            return false;
        }
        // Only a ball that is near the ground takes steps so short that a narrow box is worth finding.
        let is_short = bounds.half_size().length() < OPEN_SPACE[0];
        for &margin in &OPEN_SPACE[..if is_short { 2 } else { 1 }] {
            let wide = bounds.padded(Vec3::new(margin, margin, margin));
            if ![&objects.solids, &objects.volumes]
                .iter()
                .any(|tree| tree.any(&SweptBox::still(wide.centre(), wide.half_size()), |_| true))
            {
                near.open_space = wide.padded(Vec3::new(-1.0, -1.0, -1.0));
                return false;
            }
        }
        near.is_among_objects = is_short;
        true
    }

    /// Offers each piece that the ball can touch within an impulse step.
    pub(super) fn object_contacts(&self, centre: Point, clock: f64, offer: &mut impl FnMut(Contact)) {
        let Some(objects) = &self.scenery.objects else { return };
        objects.for_each_solid(
            || cube(centre, self.radius + CONTACT_REACH),
            |object| {
                let placed = &objects.placed[object as usize];
                let pose = placed.pose(clock);
                // What is still and further off is found along the step.
                let (mut reach, mut moving_time, mut velocity) = (SHORT_STEP, None, Vec3::ZERO);
                if placed.moves {
                    let pace = placed.pace();
                    let turning = pace.turn_rate * pace.turn_rate + pace.turn_acceleration;
                    let acceleration = pace.acceleration + turning * pose.distance_from_origin(centre);
                    reach = CONTACT_REACH + pace.surface_speed * LONGEST_IMPULSE_STEP;
                    moving_time = Some((SEAM / (acceleration + 1.0)).sqrt().min(CURVED_IMPULSE_STEP));
                    velocity = pose.velocity_at(centre);
                }
                let local = pose.point_to_local(centre);
                let range = (self.radius + reach) / pose.scale as f32;
                placed.pieces.for_each(&cube(local, range), |piece| {
                    let primitive = placed.pieces.piece(piece);
                    if primitive.is_surely_clear([local; 2], range.into()) {
                        return;
                    }
                    let Proximity { normal, gap, on_face } = proximity(&primitive, &pose, local, self.radius);
                    if gap < reach {
                        offer(Contact {
                            feature: feature(placed, object, piece),
                            normal,
                            gap,
                            on_face,
                            smooth_cos: placed.pieces.smooth_cos,
                            velocity,
                            spin: pose.spin,
                            valid_distance: SHORT_STEP,
                            valid_time: moving_time.unwrap_or(if on_face {
                                LONGEST_IMPULSE_STEP
                            } else {
                                CURVED_IMPULSE_STEP
                            }),
                        });
                    }
                });
            },
        );
    }

    /// The edges of a still object's face, each as the direction into the face and the ball's distance inside it.
    fn face_edges(&self, [object, piece]: [u32; 2], centre: Point, normal: Vec3, mut visit: impl FnMut(Vec3, f32)) {
        let Some(placed) = self.placed(object) else { return };
        let pose = placed.pose(0.0);
        let (place, normal) = (pose.point_to_local(centre), pose.direction_to_local(normal.widened()));
        for &(inward, distance) in placed.pieces.piece(piece).face_edges(place, normal).iter() {
            visit(pose.direction_to_world(inward).narrowed(), (distance * pose.scale) as f32);
        }
    }

    /// How much further than its `valid_distance` a contact holds, that was gathered for a ball at `at` with this velocity.
    /// On a still face, that is for as far as the ball stays over it.
    pub fn distance_along_face(&self, contact: &Contact, (at, velocity): (Point, Vec3)) -> f32 {
        let Source::Piece { object, piece } = contact.feature.source else { return 0.0 };
        if !contact.on_face || contact.feature.moves {
            return 0.0;
        }
        let (heading, mut ahead) = (velocity.unit(), CONTACT_REACH);
        self.face_edges([object, piece], self.centre(at), contact.normal, |inward, distance| {
            let closing = -heading.dot(inward);
            if distance < ahead * closing {
                ahead = distance.max(0.0) / closing.max(1e-6);
            }
        });
        ahead
    }

    /// When a ball that runs on a face passes one of its edges.
    pub(super) fn leaves_face(&self, track: &Track<'_>, object: u32, piece: u32, normal: Vec3) -> Option<f32> {
        let mut soonest = None;
        self.face_edges([object, piece], track.centre(0.0), normal, |inward, distance| {
            soonest = track.crosses(inward, distance, soonest.unwrap_or(track.end)).or(soonest);
        });
        soonest
    }

    /// The first solid object on `track`, if that comes before `touch`.
    pub(super) fn object_touch(&self, track: &Track<'_>, search: Search<'_>, touch: Touch) -> Touch {
        let Some(objects) = &self.scenery.objects else { return touch };
        // The time, then the object and the piece, which break ties.
        let mut first = (touch.time, u32::MAX, u32::MAX);
        objects.for_each_solid(
            || track.swept_box(touch.time, self.radius),
            |object| {
                let placed = &objects.placed[object as usize];
                let found = if placed.moves && matches!(search, Search::ImpulseStep(_)) {
                    None
                } else if placed.moves {
                    advance_to_moving(placed, track, self.radius, first.0).map(|(time, _)| (time, 0))
                } else {
                    self.still_object_touch(placed, track, search, [touch.time, first.0])
                };
                first =
                    found.map(|(time, piece)| (time, object, piece)).filter(|found| *found < first).unwrap_or(first);
            },
        );
        let (time, object, piece) = first;
        let Some(placed) = self.placed(object) else { return touch };
        if !placed.moves && matches!(search, Search::Flight) {
            let pose = placed.pose(0.0);
            let local = pose.point_to_local(track.centre(time));
            let Proximity { normal, gap, on_face } = proximity(&placed.pieces.piece(piece), &pose, local, self.radius);
            if on_face && gap.abs() <= track.touch {
                let position = track.path.position(time) - normal * gap;
                return Touch {
                    time,
                    found: Found::Face { feature: feature(placed, object, piece), normal, position },
                };
            }
        }
        Touch { time, found: Found::Solids }
    }

    /// The time and the piece of the first touch up to `end`. The search may give up after `beaten`, but goes the
    /// same way until then, so the order in which objects are searched changes nothing.
    fn still_object_touch(
        &self,
        placed: &Placed,
        track: &Track<'_>,
        search: Search<'_>,
        [end, beaten]: [f32; 2],
    ) -> Option<(f32, u32)> {
        let (pose, pieces) = (placed.pose(0.0), &*placed.pieces);
        let mut from = pose.point_to_local(track.centre(0.0));
        let (start, shields) =
            (from, if let Search::Surface(shields) | Search::ImpulseStep(shields) = search { shields } else { &[] });
        let is_shielded = |index: u32, piece: &Primitive| {
            shields.iter().any(|shield| {
                let up = pose.direction_to_local(shield.normal.widened());
                let height = (piece.height_over(start, up) * pose.scale) as f32 + self.radius + shield.gap;
                height
                    <= if shield.material.is_none_or(|material| material == placed.material(index)) {
                        SEAM
                    } else {
                        track.touch
                    }
            })
        };
        let passes_seams = matches!(search, Search::ImpulseStep(_));

        let (mut first, mut time, mut span) = ((beaten, u32::MAX), 0.0, end);
        loop {
            let next = (time + span).min(end);
            let (to, girth) = (pose.point_to_local(track.centre(next)), track.girth(next - time, self.radius));
            let chord = SweptBox::new(from.narrowed(), to.narrowed(), pose.half_size_to_local(girth));
            let bow = track.girth(next - time, -track.touch).length();
            let range = f64::from(self.radius + bow + track.touch) / pose.scale;
            if bow <= WIDEST_BOW || pieces.is_convex() || time + 0.5 * span == time {
                pieces.for_each(&chord, |index| {
                    let piece = pieces.piece(index);
                    if !is_shielded(index, &piece)
                        && !piece.is_surely_clear([from, to], range)
                        && let Some((time, _)) = advance_to_still(
                            &piece,
                            &pose,
                            track,
                            (self.radius, passes_seams),
                            [time, next.min(first.0)],
                        )
                        && (time, index) < first
                    {
                        first = (time, index);
                    }
                });
            } else if pieces.any(&chord, |_| true) {
                span *= 0.5;
                continue;
            }
            if next >= end || next > first.0 {
                return (first.1 != u32::MAX).then_some(first);
            }
            (time, from) = (next, to);
        }
    }

    /// The longest cycle, in seconds, of the moving objects that could reach a ball here; 0 if there are none.
    pub fn longest_cycle(&self, at: Vec3) -> f32 {
        let mut longest = 0.0f32;
        if let Some(objects) = self.scenery.objects.as_ref().filter(|objects| objects.any_move) {
            let centre = self.centre(at.widened());
            objects.solids.for_each(&cube(centre, self.radius + self.touch_distance(at)), |object| {
                let placed = &objects.placed[object as usize];
                longest = if placed.moves { longest.max(placed.pace().cycle) } else { longest };
            });
        }
        longest
    }
}
