//! Distances to triangles, capsules and boxes, in double precision and apart from the library.

use golf::Vec3;

pub type Point = Vec3<f64>;
/// A triangle.
pub type Corners = [Point; 3];

pub const X: Point = point(1.0, 0.0, 0.0);
pub const Y: Point = point(0.0, 1.0, 0.0);
pub const Z: Point = point(0.0, 0.0, 1.0);
pub const ZERO: Point = point(0.0, 0.0, 0.0);

pub const fn point(x: f64, y: f64, z: f64) -> Point {
    Vec3::new(x, y, z)
}

pub fn wide(vector: Vec3) -> Point {
    point(vector.x.into(), vector.y.into(), vector.z.into())
}

pub fn narrow(vector: Point) -> Vec3 {
    Vec3::new(vector.x as f32, vector.y as f32, vector.z as f32)
}

/// Zero stays zero.
pub fn direction(vector: Point) -> Point {
    vector * (1.0 / vector.length().max(1e-300))
}

/// Right-handed, about a unit axis.
pub fn turned(vector: Point, axis: Point, radians: f64) -> Point {
    let (sin, cos) = libm::sincos(radians);
    vector * cos + axis.cross(vector) * sin + axis * (axis.dot(vector) * (1.0 - cos))
}

/// The faces of the convex hull of a few points: each triangle that has all the other points on one side.
pub fn hull_faces(points: &[Point]) -> Vec<Corners> {
    let triples = (0..points.len()).flat_map(|a| (0..a).flat_map(move |b| (0..b).map(move |c| [a, b, c])));
    let is_face = |&[a, b, c]: &Corners| {
        let heights = || points.iter().map(|&other| (other - a).dot((b - a).cross(c - a)));
        heights().all(|height| height < 1e-9) != heights().all(|height| height > -1e-9)
    };
    triples.map(|triple| triple.map(|index| points[index])).filter(is_face).collect()
}

/// Something convex.
#[derive(Clone, Copy, Debug)]
pub enum Convex {
    Triangle(Corners),
    Capsule { ends: [Point; 2], radius: f64 },
    Block { centre: Point, axes: [Point; 3], half_size: [f64; 3] },
}

fn nearest_on_segment(a: Point, b: Point, to: Point) -> Point {
    a + (b - a) * ((to - a).dot(b - a) / (b - a).dot(b - a).max(1e-300)).clamp(0.0, 1.0)
}

fn nearest_on_triangle([a, b, c]: Corners, to: Point) -> Point {
    let (normal, edges) = ((b - a).cross(c - a), [(a, b), (b, c), (c, a)]);
    if normal.dot(normal) > 1e-24 && edges.iter().all(|&(from, end)| (end - from).cross(to - from).dot(normal) >= 0.0) {
        return to - normal * ((to - a).dot(normal) / normal.dot(normal));
    }
    let square = |place: &Point| (to - *place).dot(to - *place);
    let on_edges = edges.map(|(from, end)| nearest_on_segment(from, end, to));
    on_edges.into_iter().min_by(|a, b| square(a).total_cmp(&square(b))).unwrap()
}

impl Convex {
    /// The distance to a point, which is not positive inside, and the direction in which it grows.
    pub fn distance(&self, to: Point) -> (f64, Point) {
        let (nearest, radius) = match *self {
            Self::Triangle(corners) => (nearest_on_triangle(corners, to), 0.0),
            Self::Capsule { ends: [a, b], radius } => (nearest_on_segment(a, b, to), radius),
            Self::Block { centre, axes, half_size } => {
                let along = |i: usize| axes[i] * (to - centre).dot(axes[i]).clamp(-half_size[i], half_size[i]);
                (centre + along(0) + along(1) + along(2), 0.0)
            }
        };
        ((to - nearest).length() - radius, direction(to - nearest))
    }

    /// The fraction of `path` at which a sphere that closes on this comes within `margin` of it, and the normal.
    /// The distance is convex along a line, so Newton's method never steps past the touch.
    pub fn first_touch(&self, from: Point, path: Point, radius: f64, margin: f64) -> Option<(f64, Point)> {
        let mut fraction = 0.0;
        while fraction < 1.0 {
            let (distance, normal) = self.distance(from + path * fraction);
            let closing = -normal.dot(path);
            if closing <= 1e-12 {
                return None;
            }
            if distance - radius <= margin {
                return Some((fraction, normal));
            }
            fraction += (distance - radius) / closing;
        }
        None
    }

    fn bounds(&self) -> Bounds {
        match *self {
            Self::Triangle([a, b, c]) => Bounds::around(a, b, 0.0).and(Bounds::around(c, c, 0.0)),
            Self::Capsule { ends: [a, b], radius } => Bounds::around(a, b, radius),
            Self::Block { centre, axes, half_size } => {
                let reach = |along: Point| (0..3).map(|i| axes[i].dot(along).abs() * half_size[i]).sum();
                let corner = point(reach(X), reach(Y), reach(Z));
                Bounds::around(centre - corner, centre + corner, 0.0)
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Bounds {
    low: [f64; 3],
    high: [f64; 3],
}

impl Bounds {
    fn around(a: Point, b: Point, margin: f64) -> Self {
        Self {
            low: [a.x.min(b.x) - margin, a.y.min(b.y) - margin, a.z.min(b.z) - margin],
            high: [a.x.max(b.x) + margin, a.y.max(b.y) + margin, a.z.max(b.z) + margin],
        }
    }

    fn and(self, other: Self) -> Self {
        Self {
            low: [0, 1, 2].map(|i| self.low[i].min(other.low[i])),
            high: [0, 1, 2].map(|i| self.high[i].max(other.high[i])),
        }
    }

    fn meets(&self, other: &Self) -> bool {
        (0..3).all(|i| self.low[i] <= other.high[i] && other.low[i] <= self.high[i])
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Solid {
    pub convex: Convex,
    pub object: u64,
    pub material: u8,
}

/// Solids in a tree of bounding boxes.
pub struct Solids(Bounds, Branch);

enum Branch {
    Empty,
    Leaf(Solid),
    Fork(Box<[Solids; 2]>),
}

impl Solids {
    pub fn new(solids: &mut [Solid]) -> Self {
        let bounds = solids.iter().map(|solid| solid.convex.bounds()).reduce(Bounds::and);
        let Some(bounds) = bounds else { return Self(Bounds::around(ZERO, ZERO, 0.0), Branch::Empty) };
        if let [solid] = solids {
            return Self(bounds, Branch::Leaf(*solid));
        }
        let size = |i: &usize| bounds.high[*i] - bounds.low[*i];
        let longest = (0..3).max_by(|a, b| size(a).total_cmp(&size(b))).unwrap();
        let middle = |solid: &Solid| solid.convex.bounds().low[longest] + solid.convex.bounds().high[longest];
        solids.select_nth_unstable_by(solids.len() / 2, |a, b| middle(a).total_cmp(&middle(b)));
        let (left, right) = solids.split_at_mut(solids.len() / 2);
        Self(bounds, Branch::Fork(Box::new([Self::new(left), Self::new(right)])))
    }

    pub fn is_empty(&self) -> bool {
        matches!(self.1, Branch::Empty)
    }

    /// Visits at least those within `reach` of the line from `from` to `to`.
    pub fn near(&self, from: Point, to: Point, reach: f64, mut visit: impl FnMut(&Solid)) {
        self.within(&Bounds::around(from, to, reach), &mut visit);
    }

    fn within(&self, bounds: &Bounds, visit: &mut impl FnMut(&Solid)) {
        match &self.1 {
            Branch::Leaf(solid) if self.0.meets(bounds) => visit(solid),
            Branch::Fork(halves) if self.0.meets(bounds) => halves.iter().for_each(|half| half.within(bounds, visit)),
            _ => {}
        }
    }

    /// The first that a swept sphere comes within `margin` of, among those that `count`.
    pub fn sweep(
        &self,
        [from, to]: [Point; 2],
        radius: f64,
        margin: f64,
        counts: impl Fn(&Solid) -> bool,
    ) -> Option<Touch> {
        let mut first = None::<Touch>;
        self.near(from, to, radius + margin, |solid| {
            if let Some((fraction, normal)) = solid.convex.first_touch(from, to - from, radius, margin)
                && first.is_none_or(|touch| fraction < touch.fraction)
                && counts(solid)
            {
                first = Some(Touch { fraction, centre: from + (to - from) * fraction, normal, solid: *solid });
            }
        });
        first
    }

    /// Where a sphere that is lowered from `from` first touches.
    pub fn lower(&self, from: Point, radius: f64) -> Option<Touch> {
        self.sweep([from, from - Z * 1000.0], radius, 1e-9, |_| true)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub fraction: f64,
    pub centre: Point,
    pub normal: Point,
    pub solid: Solid,
}
