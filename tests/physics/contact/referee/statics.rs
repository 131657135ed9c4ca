//! Whether a still ball could stay where it is.

use std::f64::consts::TAU;

use golf::GroundSurface;

use crate::contact::scenes::R;
use crate::contact::solids::*;

/// Something near the ball.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    /// Feet from the ball's surface.
    pub gap: f64,
    pub normal: Point,
    pub material: u8,
    /// Its index among the course's bodies, if it is one.
    pub body: Option<usize>,
}

impl Contact {
    /// With the terrain, or with something else of its material that never moves.
    pub fn fixed(gap: f64, normal: Point) -> Self {
        Self { gap, normal, material: 0, body: None }
    }
}

/// The tangent of the steepest slope that holds a ball: the rolling law's, and a tenth more on grass.
pub fn holding_slope(surface: &GroundSurface) -> f64 {
    1.4 * f64::from(surface.friction_dynamic) * if surface.firmness < 1.0 { 1.1 } else { 1.0 }
}

/// What a measured slope may be out by.
const SLOPE_ERROR: f64 = 0.004;

/// Whether a ball can stay on a terrain: no line through it falls too steeply on both sides. A crease holds it better.
pub fn terrain_holds(height: impl Fn(f64, f64) -> f64, at: Point, holding_slope: f64) -> bool {
    const REACH: f64 = 0.01;
    let here = height(at.x, at.y);
    (0..32).map(|k| turned(X * REACH, Z, TAU * f64::from(k) / 32.0)).all(|step| {
        let (fall, rise) = (here - height(at.x + step.x, at.y + step.y), height(at.x - step.x, at.y - step.y) - here);
        // Sides at an angle φ bear 1/cos φ of the weight, which has cos φ of its lever: together, 1 + tan² φ.
        let sides = height(at.x + step.y, at.y - step.x) + height(at.x - step.y, at.y + step.x) - 2.0 * here;
        let tan = (0.5 * sides / REACH).max(0.0);
        fall.min(rise) / REACH <= 1.01 * holding_slope * (1.0 + tan * tan) + SLOPE_ERROR
    })
}

/// Whether a sphere can stay among contacts: it can roll away neither on one of them, nor along the groove of two.
pub fn contacts_hold(contacts: &[Contact], holding_slope: f64) -> bool {
    let normals = without_seams(contacts);
    let is_open = |way: Point| normals.iter().all(|normal| normal.dot(way) > -1e-4);
    let rolls_on = |normal: Point| {
        let downhill = normal * normal.z - Z;
        normal.z > 0.0 && downhill.length() > holding_slope * normal.z + SLOPE_ERROR && is_open(direction(downhill))
    };
    let rolls_between = |a: Point, b: Point| {
        let (along, cos) = (direction(a.cross(b)), a.dot(b));
        let loads = [a.z - cos * b.z, b.z - cos * a.z].map(|load| load / (1.0 - cos * cos));
        // The ball turns about the line through both contacts, so its weight has a shorter lever. It also pivots on
        // each, for which the resistance is doubled.
        let drive = -along.z * (0.5 + 0.5 * cos).sqrt();
        let resistance = 2.0 * holding_slope * (loads[0] + loads[1]);
        cos.abs() < 1.0 - 1e-9 && loads[0] >= 0.0 && loads[1] >= 0.0 && drive > resistance && is_open(along)
    };
    !is_open(-Z) && !normals.iter().any(|&a| rolls_on(a) || normals.iter().any(|&b| rolls_between(a, b)))
}

/// Whether friction can lock a sphere between two contacts: the line through both lies within each one's cone.
pub fn is_wedged(contacts: &[Contact], friction: f64) -> bool {
    let locks = |a: Point, b: Point| (a + b).length() < friction * (a - b).length();
    contacts.iter().any(|a| contacts.iter().any(|b| locks(a.normal, b.normal)))
}

/// The normals, less those of points that lie on or behind the tangent plane of a nearer one. An edge that the ball has
/// sunk into counts as just touched, or it would hide the face that the ball lies on.
pub fn without_seams(contacts: &[Contact]) -> Vec<Point> {
    let (mut sorted, mut kept) = (contacts.to_vec(), Vec::<Contact>::new());
    sorted.sort_by(|a, b| a.gap.total_cmp(&b.gap));
    for next in sorted {
        if kept.iter().all(|near| (R + next.gap) * next.normal.dot(near.normal) < R + near.gap.max(0.0) - 1e-6) {
            kept.push(next);
        }
    }
    kept.iter().map(|contact| contact.normal).collect()
}
