//! The bodies and cups as triangles, for a host to draw. Those of a solid are wound anticlockwise as seen from outside.

use std::cell::Cell;
use std::f64::consts::{FRAC_PI_2, TAU};

use super::convex::Convex;
use super::course::Course;
use super::cup::{CupSite, RIM_POINTS, rim_directions};
use super::hole::{FLAGSTICK_ID, Hole};
use super::shape::{Form, Shape};
use crate::data::course::Role;
use crate::data::error::Result;
use crate::data::live::Triangle;
use crate::math::{List, Point, Vec3};

/// The facets around a capsule, and the bands from its side to each end.
const AROUND: u32 = 16;
const BANDS: u32 = 4;

/// At the course's clock: the bodies in the order of their ids, and then the cups.
pub fn for_each_triangle(course: &Course<'_>, visit: &mut dyn FnMut(Triangle)) -> Result<()> {
    course.check_cups()?;
    course.scenery.bodies.for_all(|body| {
        let placement = body.placement(course.clock);
        of_shape(&body.shape, &mut |corners, face| {
            let corners = corners.map(|corner| placement.point_to_world(corner).narrowed());
            visit(Triangle {
                object: body.key.id,
                corners,
                role: body.role,
                material: body.material(face),
                moves: body.moves,
            });
        });
    });
    let mut drawn = Ok(());
    course.scenery.for_each_cup(|site| drawn = drawn.and_then(|()| of_cup(course, site, visit)));
    drawn
}

fn of_cup(course: &Course<'_>, site: &CupSite, visit: &mut dyn FnMut(Triangle)) -> Result<()> {
    let rim = course.surveyor(&Cell::new(0)).rim(site)?;
    let hole = Hole::new(site, rim, &course.scenery.bodies);
    let (placed, moves) = (hole.at(course.clock), hole.carrier().is_some_and(|body| body.moves));
    let mut draw = |object: u64, role: Role, corners: [Point; 3]| {
        let corners = corners.map(|corner| placed.point_to_world(corner).narrowed());
        visit(Triangle { object, corners, role, material: rim.material, moves });
    };
    let points: List<Point, RIM_POINTS> = rim_directions().map(|direction| rim.point(direction).0.widened()).collect();
    let floor = |point: Point| point.with_z((-rim.cup.depth).into());
    for (&from, &to) in points.iter().zip(points.iter().cycle().skip(1)) {
        for corners in
            [[from, to, floor(to)], [from, floor(to), floor(from)], [floor(from), floor(to), floor(Point::default())]]
        {
            draw(site.id, Role::Ground, corners);
        }
    }
    if let Some(stick) = rim.stick() {
        of_convex(&stick, &mut |corners| draw(FLAGSTICK_ID, Role::Obstacle, corners));
    }
    Ok(())
}

/// Gives each triangle with its face.
fn of_shape(shape: &Shape, visit: &mut dyn FnMut([Point; 3], u32)) {
    match &shape.form {
        Form::Convex(convex) => of_convex(convex, &mut |corners| visit(corners, 0)),
        Form::Faces { faces, .. } => {
            for face in 0..faces.count() {
                faces
                    .tiles_of(face)
                    .iter()
                    .for_each(|tile| visit(tile.corners.map(|corner| faces.vertex(corner)), face));
            }
        }
    }
}

fn of_convex(convex: &Convex, visit: &mut dyn FnMut([Point; 3])) {
    let mut quad = |[a, b, c, d]: [Point; 4]| {
        // Those at a capsule's tips, and a sphere's whole side, have no area.
        [[a, b, c], [a, c, d]].into_iter().filter(|[a, b, c]| a != b && b != c && c != a).for_each(&mut *visit);
    };
    match *convex {
        Convex::Cuboid { half_size: Point { x, y, z } } => {
            let [x, y, z] = [Point::new(x, 0.0, 0.0), Point::new(0.0, y, 0.0), Point::new(0.0, 0.0, z)];
            for [out, u, v] in [[x, y, z], [y, z, x], [z, x, y], [-x, z, y], [-y, x, z], [-z, y, x]] {
                quad([out - u - v, out + u - v, out + u + v, out - u + v]);
            }
        }
        Convex::Capsule { ends: [bottom, top], radius } => {
            let up = if bottom == top { Vec3::UP.widened() } else { (top - bottom).unit() };
            let across = up.cross(if up.z.abs() < 0.5 { Vec3::UP.widened() } else { Point::new(1.0, 0.0, 0.0) }).unit();
            let corner = |ring: u32, spoke: u32| {
                let (end, bands_up) =
                    if ring <= BANDS { (bottom, f64::from(ring)) } else { (top, f64::from(ring - 1)) };
                let (rise, width) = libm::sincos(FRAC_PI_2 * (bands_up / f64::from(BANDS) - 1.0));
                let (sin, cos) = libm::sincos(TAU * f64::from(spoke % AROUND) / f64::from(AROUND));
                let width = if ring.is_multiple_of(2 * BANDS + 1) { 0.0 } else { width };
                end + (up * rise + (across * cos + up.cross(across) * sin) * width) * radius
            };
            for (ring, spoke) in (0..=2 * BANDS).flat_map(|ring| (0..AROUND).map(move |spoke| (ring, spoke))) {
                quad([
                    corner(ring, spoke),
                    corner(ring, spoke + 1),
                    corner(ring + 1, spoke + 1),
                    corner(ring + 1, spoke),
                ]);
            }
        }
    }
}
