//! The steep parts of a height map, which meet the whole ball and not only its lowest point.

use std::cell::Cell;

use super::grid::Grid;
use super::land::Land;
use super::pyramid::Relief;
use super::stand_off::StandOff;
use crate::data::tolerance::{LONGEST_IMPULSE_STEP, MAP_SKIN, RIM_STEP, SAMPLED_SMOOTH_COS, SHORT_STEP, TOUCH};
use crate::geometry::contact::{Contact, Found, Touch, Travel};
use crate::geometry::convex::Nearest;
use crate::geometry::locale::Locale;
use crate::geometry::search::Search;
use crate::geometry::track::{Advance, Track, advance, advance_within};
use crate::math::{Bounds, List, Point, Real, Vec3};

/// How far ahead empty air is looked for, in feet. It changes only the speed.
const LOOKS_AHEAD: [f32; 3] = [24.0, 3.0, 0.4];
/// A search that has looked this often stops where it is, and the next step goes on from there.
const MOST_LOOKS: u32 = 1000;
/// Where a smooth map's curvature times the ball's radius may be more than this, the ball may touch it in two places.
const SHARP: f32 = 0.3;
/// There, the search for the nearest points also starts this far from the ball's centre along x and y, in its radii.
const STARTS: [[f32; 2]; 9] =
    [[0.0, 0.0], [1.0, 0.0], [0.7, 0.7], [0.0, 1.0], [-0.7, 0.7], [-1.0, 0.0], [-0.7, -0.7], [0.0, -1.0], [0.7, -0.7]];
/// Each goes downhill in distance this often at most, or until it would move by less than [`SETTLED`] feet.
const MOST_DESCENTS: u32 = 24;
const SETTLED: f64 = 0.1 * TOUCH as f64;
/// Two that end with normals this near have found one point, in radians.
const SAME_POINT: f32 = 0.03;

pub struct Banks<'a> {
    grid: &'a Grid,
    ball: StandOff,
    locale: Locale,
    /// Counts the looks.
    work: &'a Cell<u32>,
}

impl<'a> Banks<'a> {
    /// `None` unless the terrain is a map that is somewhere steep.
    #[inline]
    pub fn of(land: &Land<'a>, work: &'a Cell<u32>) -> Option<Self> {
        Some(Self { grid: land.grid()?, ball: land.stand_off()?, locale: land.locale, work })
    }

    /// Of all the ground within `range` of a place in the world.
    fn relief(&self, centre: Point, range: f32) -> Relief {
        self.grid.relief(centre.narrowed(), &Bounds::around(Vec3::ZERO, Vec3::all(range + SHORT_STEP)))
    }

    /// Whether any reaches into a box in the world.
    pub fn reach_into(&self, bounds: &Bounds) -> bool {
        let relief = self.grid.relief(Vec3::ZERO, bounds);
        self.ball.matters_at(relief.slope) && relief.top >= bounds.low.z
    }

    /// A bound on a smooth map's curvature, in 1/ft.
    fn curvature(&self, relief: &Relief) -> f32 {
        2.0 * relief.bend / (self.grid.cell_size * self.grid.cell_size)
    }

    /// How far a ball may go along a smooth map before that may have bent up by `depth` from its plane.
    fn flat_for(&self, relief: &Relief, depth: f32) -> f32 {
        Real::max((2.0 * depth / self.curvature(relief)).sqrt(), 0.5 * RIM_STEP)
    }

    /// A nearest point's normal, and the ball's gap from it.
    fn side(&self, nearest: &Nearest) -> (Vec3, f32) {
        (nearest.normal.narrowed(), nearest.distance as f32 - self.ball.reach(nearest.normal.narrowed()))
    }

    /// Visits each steep triangle, or `every` one, that may be within `range` of the line between two places.
    fn for_each_triangle(&self, [from, to]: [Point; 2], range: f32, every: bool, mut visit: impl FnMut([Point; 3])) {
        let range = Vec3::all(range).widened();
        let (low, high) = (from.least(to) - range, from.greatest(to) + range);
        self.grid.for_each_triangle([low, high], |[a, b, c]| {
            let across = (b - a).cross(c - a);
            self.work.update(|looks| looks + 1);
            if Real::max(Real::max(a.z, b.z), c.z) >= low.z
                && (every || self.ball.matters_at((across.horizontal_length() / across.z) as f32))
            {
                visit([a, b, c]);
            }
        });
    }

    /// The points of a smooth map that are nearer to a ball's centre than those around them. The first is found from
    /// straight below.
    fn nearest_points(&self, centre: Point, relief: &Relief) -> List<(Vec3, f32), { STARTS.len() }> {
        let (mut found, radius) = (List::<(Vec3, f32), { STARTS.len() }>::default(), self.locale.radius);
        let is_sharp = self.curvature(relief) * radius > SHARP;
        for [x, y] in &STARTS[..if is_sharp { STARTS.len() } else { 1 }] {
            let side = self.side(&self.descend(centre, centre + Vec3::new(x * radius, y * radius, 0.0).widened()));
            if found.iter().all(|other| (other.0 - side.0).squared() > SAME_POINT * SAME_POINT) {
                found.push(side);
            }
        }
        found
    }

    /// By Gauss and Newton's method, with each move halved until it comes nearer.
    fn descend(&self, centre: Point, start: Point) -> Nearest {
        let datum = self.locale.origin.z;
        let on_map = |at: Point| {
            self.work.update(|looks| looks + 1);
            let sample = self.grid.sample(self.grid.nearest(at.x, at.y), datum);
            (at.with_z(f64::from(datum) + f64::from(sample.height)), sample.normal().widened())
        };
        let ((mut point, mut normal), mut share) = (on_map(start), 1.0);
        for _ in 0..MOST_DESCENTS {
            let shift = (centre - point).tangential(normal) * share;
            if shift.squared() < SETTLED * SETTLED {
                break;
            }
            let next = on_map(point + shift);
            if (centre - next.0).squared() < (centre - point).squared() {
                ((point, normal), share) = (next, Real::min(1.5 * share, 1.0));
            } else {
                share *= 0.5;
            }
        }
        let offset = centre - point;
        // Far out on a crest, or short of converging, the line to the centre is a truer normal than the map's.
        let is_square = offset.tangential(normal).squared() <= f64::from(SAME_POINT * SAME_POINT) * offset.squared();
        if centre.z <= on_map(centre).0.z || (is_square && offset.dot(normal) > 0.0) {
            Nearest::of_face(normal, offset.dot(normal))
        } else {
            Nearest::of_face(offset.unit(), offset.length())
        }
    }

    /// Offers what is within a short step of the ball. Gives the seconds for which nothing else can be met.
    pub fn offer_contacts(&self, centre: Point, travel: &Travel, offer: &mut dyn FnMut(&Contact)) -> f32 {
        let (range, contact) = (
            self.locale.radius + SHORT_STEP,
            Contact { valid_time: LONGEST_IMPULSE_STEP, smooth_cos: 1.0, ..Contact::default() },
        );
        let relief = self.relief(centre, range + travel.top_speed() * LONGEST_IMPULSE_STEP);
        if !self.ball.matters_at(relief.slope) {
            return LONGEST_IMPULSE_STEP;
        }
        if !self.grid.is_smooth() {
            self.for_each_triangle([centre; 2], range, false, |corners| {
                let nearest = Nearest::of_triangle(corners, centre);
                let ((normal, gap), on_face) = (self.side(&nearest), nearest.on_face);
                let mut contact = Contact { normal, gap, on_face, is_flat: on_face, ..contact };
                if !on_face {
                    contact.curve(nearest.straight.narrowed().unit(), nearest.turning_radius as f32, travel);
                }
                if gap < SHORT_STEP {
                    offer(&contact);
                }
            });
            return LONGEST_IMPULSE_STEP;
        }
        let mut stride = self.locale.radius;
        for &(normal, gap) in self.nearest_points(centre, &relief).iter() {
            stride = Real::min(stride, self.flat_for(&relief, gap.floored(0.0) + 0.5 * MAP_SKIN));
            if gap < self.locale.radius && self.ball.is_steep(normal) {
                offer(&Contact {
                    normal,
                    gap,
                    on_face: true,
                    is_flat: true,
                    smooth_cos: SAMPLED_SMOOTH_COS,
                    ..contact
                });
            }
        }
        travel.time_for(stride)
    }

    /// How far a ball here surely is from every bank, in feet, if that is more than its radius.
    fn clearance(&self, centre: Point) -> Option<f32> {
        let radius = self.locale.radius;
        LOOKS_AHEAD.into_iter().find_map(|range| {
            let relief = self.relief(centre, range + radius);
            let over_all = (centre.z - f64::from(relief.top)) as f32;
            let over_ground =
                || (centre.z - f64::from(self.grid.sample(self.grid.nearest(centre.x, centre.y), 0.0).height)) as f32;
            let clear = if self.ball.matters_at(relief.slope) {
                Real::max(over_all, over_ground() / (1.0 + relief.slope * relief.slope).sqrt()) - radius
            } else {
                range
            };
            (clear > Real::max(radius, range / 8.0)).then_some(Real::min(clear, range))
        })
    }

    /// The first bank on `track`, if that comes before `touch`. A ball that `rolls` on the map itself follows it, and
    /// can meet only another part. An impulse step has allowed for a smooth map.
    pub fn first_touch(&self, track: &Track<'_>, search: Search<'_>, rolls: bool, touch: Touch) -> Touch {
        if self.grid.is_smooth() && matches!(search, Search::ImpulseStep(_)) {
            return touch;
        }
        // Its lowest point is then beside the one that it runs on, and may come to gentle ground first.
        let is_on_bank = rolls && search.shields().iter().any(|support| self.ball.is_steep(support.normal));
        let stop = advance_within(MOST_LOOKS, 0.0, touch.time, |time| {
            let (centre, speed) = (track.centre(time), track.path.velocity(time).length());
            let pull = track.strongest_acceleration.length();
            let within = |feet: f32| 2.0 * feet / (speed + (speed * speed + 2.0 * pull * feet).sqrt());
            if let Some(clear) = self.clearance(centre) {
                return Advance::clear_for(within(clear));
            }
            let stride = LOOKS_AHEAD[LOOKS_AHEAD.len() - 1];
            if self.grid.is_smooth() {
                return self.toward_curves(track, time, rolls, stride, &within);
            }
            let until = Real::min(time + within(stride), touch.time.next_up());
            let mut first = Advance::clear_for(Real::max(until - time, time.next_up() - time));
            self.for_each_triangle(
                [centre, track.centre(until)],
                track.radius + track.touch + 0.125 * pull * (until - time) * (until - time),
                is_on_bank,
                |corners| {
                    let reach = |up: Vec3| {
                        corners
                            .into_iter()
                            .map(|corner| (corner - track.start).narrowed().dot(up))
                            .fold(f32::MIN, Real::max)
                    };
                    if search.is_shielded(track, || 0, reach) {
                        return;
                    }
                    let mut allowed = None;
                    let stop = advance(time, until, |time| {
                        let (normal, gap) = self.side(&Nearest::of_triangle(corners, track.centre(time)));
                        track.toward(time, normal, gap + *allowed.get_or_insert(search.depth_allowed(gap, track.touch)))
                    });
                    first =
                        stop.map_or(first, |(stop, _)| first.sooner(Advance { seconds: stop - time, touches: true }));
                },
            );
            first
        });
        touch.or_stop(stop, Found::Solids)
    }

    /// `within` gives the seconds in which the ball surely goes no further than some feet.
    fn toward_curves(
        &self,
        track: &Track<'_>,
        time: f32,
        rolls: bool,
        stride: f32,
        within: &dyn Fn(f32) -> f32,
    ) -> Advance {
        let (centre, radius) = (track.centre(time), track.radius);
        let relief = self.relief(centre, radius + stride);
        let is_sharp = self.curvature(&relief) * radius > SHARP;
        let mut safe = Advance::clear_for(within(if is_sharp { radius } else { stride }));
        if rolls && !is_sharp {
            return safe;
        }
        for &(normal, gap) in self.nearest_points(centre, &relief).iter().skip(rolls.into()) {
            let flat = within(Real::max(self.flat_for(&relief, 0.5 * gap.floored(0.0) + 0.5 * MAP_SKIN), gap));
            safe = safe.sooner(Advance::clear_for(flat));
            if self.ball.is_steep(normal) {
                // The other half of the gap is left for the map to bend into.
                safe = safe.sooner(track.toward(time, normal, if gap > MAP_SKIN { 0.5 * gap } else { gap }));
            }
        }
        safe
    }
}
