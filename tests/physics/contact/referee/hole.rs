//! A cup of the Rules' size, in a surface of any shape.

use std::f64::consts::TAU;

use super::TOUCHING;
use crate::contact::scenes::*;
use crate::contact::solids::*;
use crate::contact::timeline::Placement;

/// The rim's height is measured at this many places.
const RIM_SAMPLES: usize = 48;

/// Places are as they were when it was cut.
pub struct Hole {
    /// What the END event of a ball in it must name.
    pub id: Option<u64>,
    /// The id of the body that it is cut in, and where that was.
    pub owner: Option<(u64, Placement)>,
    centre: Point,
    rim: [f64; RIM_SAMPLES],
    /// The most that the rim is above or below the centre.
    unevenness: f64,
    stick_radius: f64,
}

impl Hole {
    /// `height` gives that of the surface nearest to a place.
    pub fn new(near: Point, stick_radius: f64, height: impl Fn(Point) -> f64) -> Self {
        let centre = point(near.x, near.y, height(near));
        let rim: [f64; RIM_SAMPLES] =
            std::array::from_fn(|k| height(centre + turned(X * CUP_RADIUS, Z, TAU * k as f64 / RIM_SAMPLES as f64)));
        let unevenness = rim.iter().map(|z| (z - centre.z).abs()).fold(0.0, f64::max);
        Self { id: None, owner: None, centre, rim, unevenness, stick_radius }
    }

    fn offset(&self, at: Point) -> Point {
        point(at.x - self.centre.x, at.y - self.centre.y, 0.0)
    }

    /// Whether this is on its axis, to within its radius.
    pub fn surrounds(&self, at: Point) -> bool {
        self.offset(at).length() < CUP_RADIUS
    }

    /// Whether the cut has taken this point of a surface away.
    pub fn swallows(&self, at: Point) -> bool {
        self.surrounds(at) && (-CUP_DEPTH - 0.1..0.02 + self.unevenness).contains(&(at.z - self.centre.z))
    }

    /// Whether any of a ball with this centre is below its rim, within its wall.
    pub fn contains(&self, centre: Point) -> bool {
        self.surrounds(centre) && (-CUP_DEPTH..0.0).contains(&(centre.z - R - self.centre.z))
    }

    /// Whether a ball with this centre lies on its floor.
    pub fn holds(&self, centre: Point) -> bool {
        let off_floor = (centre.z - R - (self.centre.z - CUP_DEPTH)).abs();
        self.offset(centre).length() < CUP_RADIUS - R + SINK && off_floor < TOUCHING + self.unevenness
    }

    fn rim_toward(&self, outward: Point) -> Point {
        let place = libm::atan2(outward.y, outward.x).rem_euclid(TAU) / TAU * RIM_SAMPLES as f64;
        let [from, to] = [0, 1].map(|step| self.rim[(place as usize + step) % RIM_SAMPLES]);
        let beside = self.centre + outward * CUP_RADIUS;
        point(beside.x, beside.y, from + (to - from) * place.fract())
    }

    /// Visits the gaps and normals of the stick, the rim or wall, and the floor, where they may be within `reach`.
    pub fn contacts(&self, centre: Point, reach: f64, mut visit: impl FnMut(f64, Point)) {
        let offset = self.offset(centre);
        if offset.length() > CUP_RADIUS + R + reach {
            return;
        }
        let mut meet = |ends, radius| {
            let (distance, normal) = Convex::Capsule { ends, radius }.distance(centre);
            visit(distance - R, normal);
        };
        if self.stick_radius > 0.0 {
            meet([self.centre - Z * CUP_DEPTH, self.centre + Z * (7.0 - self.stick_radius)], self.stick_radius);
        }
        // On uneven ground the floor is somewhere between these two.
        let [lowest, highest] = [-1.0, 1.0].map(|side| self.centre.z - CUP_DEPTH + side * self.unevenness);
        let rim = self.rim_toward(if offset.length() > 0.0 { direction(offset) } else { X });
        if self.surrounds(centre) || centre.z < rim.z - R {
            meet([rim, point(rim.x, rim.y, highest.min(rim.z))], 0.0);
        }
        let is_over_lip = !self.surrounds(centre) && centre.z >= rim.z - R;
        if self.surrounds(centre) {
            meet([point(centre.x, centre.y, if centre.z > lowest { lowest } else { highest }); 2], 0.0);
        }
        // On a slope the ball may still be on the rim here. The surface itself says whether it has sunk.
        if is_over_lip {
            visit(((centre - rim).length() - R).max(0.0), direction(centre - rim));
        }
    }
}
