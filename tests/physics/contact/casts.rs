//! Colliders that answer as engines' sphere casts do. Each fails a sweep of no length, as Bullet and Unity would.

use golf::*;

use super::solids::*;

const MILLIMETRE: f64 = 1.0 / 304.8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cast {
    Exact,
    /// Stops as soon as it is within 1 mm, so a touch that starts so near is at fraction 0.
    Bullet,
    /// Ignores the whole of any object that it starts inside, as Godot's does too.
    Unity,
}

pub const CASTS: [Cast; 3] = [Cast::Exact, Cast::Bullet, Cast::Unity];

fn line(from: Vec3, to: Vec3) -> Result<[Point; 2], ModelError> {
    if (to - from).length() > 1e-6 { Ok([wide(from), wide(to)]) } else { Err(ModelError(404)) }
}

pub struct Engine(pub Cast, pub Solids);

impl Collider for Engine {
    fn sweep(&self, from: Vec3, to: Vec3, radius: f32) -> Result<Option<Hit>, ModelError> {
        let (Self(cast, solids), line, radius) = (self, line(from, to)?, f64::from(radius));
        let mut ignored = Vec::new();
        if *cast == Cast::Unity {
            solids.near(line[0], line[0], radius, |solid| {
                ignored.extend((solid.convex.distance(line[0]).0 < radius).then_some(solid.object));
            });
        }
        let margin = if *cast == Cast::Bullet { MILLIMETRE } else { 1e-9 };
        Ok(solids.sweep(line, radius, margin, |solid| !ignored.contains(&solid.object)).map(|touch| Hit {
            object: touch.solid.object,
            fraction: touch.fraction as f32,
            normal: narrow(touch.normal),
            material: touch.solid.material.into(),
        }))
    }
}

/// The inside of a true cylinder of material 1, where it `exists`.
pub struct Bore {
    pub centre: Point,
    pub axis: Point,
    pub radius: f64,
    pub exists: fn(Point) -> bool,
}

impl Collider for Bore {
    fn sweep(&self, from: Vec3, to: Vec3, radius: f32) -> Result<Option<Hit>, ModelError> {
        let [from, to] = line(from, to)?;
        let across = |vector: Point| vector - self.axis * vector.dot(self.axis);
        let (start, path, room) = (across(from - self.centre), across(to - from), self.radius - f64::from(radius));
        let (a, b, c) = (path.dot(path), start.dot(path), start.dot(start) - room * room);
        let fraction = (((b * b - a * c).max(0.0).sqrt() - b) / a).max(0.0);
        let touches = a > 1e-18 && fraction < 1.0 && (self.exists)(from + (to - from) * fraction);
        let normal = narrow(-direction(start + path * fraction));
        Ok(touches.then_some(Hit { object: 1, fraction: fraction as f32, normal, material: 1 }))
    }
}
