//! Plays a shot frame by frame, and checks each frame against the tests' own geometry.

use std::f64::consts::TAU;

use golf::*;

use super::scenes::*;
use super::solids::*;
use super::statics::*;
use crate::support::*;

/// A ball this near to something may be held by it, in feet.
const TOUCHING: f64 = 0.01;
const FRAME: f64 = 1.0 / 60.0;

#[derive(Debug)]
pub struct Fault {
    pub kind: &'static str,
    pub detail: String,
}

pub fn require(holds: bool, kind: &'static str, detail: impl FnOnce() -> String) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault { kind, detail: detail() }) }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self { kind: "error", detail: error.to_string() }
    }
}

struct Mover {
    solids: Solids,
    pivot: Point,
    motion: Motion,
    /// No point of it is faster, in ft/s.
    top_speed: f64,
}

impl Mover {
    fn new(part: &Part) -> Self {
        let reach = part.scale
            * match &part.form {
                Form::Mesh { triangles, .. } => triangles.iter().flatten().map(|at| at.length()).fold(0.0, f64::max),
                Form::Capsule([a, b], radius) => a.length().max(b.length()) + radius,
                Form::Block(half_size) => half_size.length(),
            };
        let Motion { turn_rate, swing, travel, period, .. } = part.motion;
        let frequency = if period == 0.0 { 0.0 } else { TAU / f64::from(period) };
        let turning = f64::from(turn_rate.abs()) + f64::from(swing.abs()) * frequency;
        let top_speed = turning * reach + wide(travel).length() * frequency;
        Self { solids: solids_of([part]), pivot: part.position, motion: part.motion, top_speed }
    }

    /// The angle that it has turned by, and how far it has moved.
    fn pose(&self, time: f64) -> (f64, Point) {
        let Motion { turn_rate, swing, travel, period, phase, .. } = self.motion;
        let wave = if period == 0.0 { 0.0 } else { libm::sin(TAU * time / f64::from(period) + f64::from(phase)) };
        (f64::from(turn_rate) * time + f64::from(swing) * wave, wide(travel) * wave)
    }
}

/// A cup of the Rules' size, in a plane.
struct Hole {
    centre: Point,
    normal: Point,
    stick_radius: f64,
}

impl Hole {
    fn offset(&self, at: Point) -> Point {
        point(at.x - self.centre.x, at.y - self.centre.y, 0.0)
    }

    /// Whether the cut has taken this point of a surface away.
    fn swallows(&self, at: Point) -> bool {
        self.offset(at).length() < CUP_RADIUS && (-CUP_DEPTH - 0.1..0.02).contains(&(at.z - self.centre.z))
    }

    /// The gaps and normals of the rim or wall, and of the stick.
    fn contacts(&self, centre: Point) -> impl Iterator<Item = (f64, Point)> {
        let (offset, height) = (self.offset(centre), centre.z - self.centre.z);
        let outward = if offset.length() > 0.0 { direction(offset) } else { X } * CUP_RADIUS;
        let rim = self.centre + outward - Z * (outward.dot(self.normal) / self.normal.z);
        let wall = Convex::Capsule { ends: [rim, rim - Z * CUP_DEPTH], radius: 0.0 };
        let ends = [self.centre - Z * CUP_DEPTH, self.centre + Z * (7.0 - self.stick_radius)];
        let stick = Convex::Capsule { ends, radius: self.stick_radius };
        let is_over = offset.length() < CUP_RADIUS && height > -CUP_DEPTH;
        let present = [is_over.then_some(wall), (self.stick_radius > 0.0).then_some(stick)];
        present.into_iter().flatten().map(move |convex| convex.distance(centre)).map(|(far, normal)| (far - R, normal))
    }
}

/// A world, and what the tests know of it apart from the library.
pub struct Course {
    pub world: World,
    /// Prints each frame and event.
    pub verbose: bool,
    /// By material. The terrain is of material 0.
    surfaces: Vec<GroundSurface>,
    /// The height that the ball's lowest point must not be under.
    terrain: Option<Box<dyn Fn(f64, f64) -> f64>>,
    still: Solids,
    movers: Vec<Mover>,
    hole: Option<Hole>,
    clock: f64,
    windy: bool,
}

impl Course {
    /// Flat ground, in still air.
    pub fn new(surfaces: &[GroundSurface]) -> Self {
        let mut world = world_on(&surfaces[0]);
        (0..).zip(surfaces).for_each(|(material, surface)| world.set_material(material, surface, false).unwrap());
        let (surfaces, still) = (surfaces.to_vec(), solids_of([]));
        let terrain = Some(Box::new(|_, _| 0.0) as _);
        Self {
            world,
            verbose: false,
            surfaces,
            terrain,
            still,
            movers: Vec::new(),
            hole: None,
            clock: 0.0,
            windy: false,
        }
    }

    pub fn without_terrain(mut self, lowest_z: f32) -> Self {
        self.world.set_no_terrain(lowest_z).unwrap();
        Self { terrain: None, ..self }
    }

    /// For a terrain that the caller has given to the world.
    pub fn with_heights(self, height: impl Fn(f64, f64) -> f64 + 'static) -> Self {
        Self { terrain: Some(Box::new(height)), ..self }
    }

    pub fn on_host_terrain(mut self, shape: impl Shape + Copy) -> Self {
        self.world = shaped(self.world, &self.surfaces[0], shape);
        // Within rounding of a wall, either side's height will do.
        self.with_heights(move |x, y| shape(x, y - 1e-4)[0].min(shape(x, y + 1e-4)[0]))
    }

    pub fn on_map(mut self, map: Map, height: impl Fn(f64, f64) -> f64) -> Self {
        let ([x0, y0], spacing, side) = (map.origin().map(f64::from), f64::from(map.spacing), map.side as usize);
        let place = |k: usize| (x0 + (k % side) as f64 * spacing, y0 + (k / side) as f64 * spacing);
        let samples: Vec<f32> = (0..side * side).map(place).map(|(x, y)| height(x, y) as f32).collect();
        let index = move |from: f64, at: f64| ((at - from) / spacing + 0.5) as usize;
        let sample = move |x, y| f64::from(samples[index(y0, y) * side + index(x0, x)]);
        map.lay(&mut self.world, &sample, |_, _| 0);
        self.with_heights(move |x, y| crate::course::interpolate(&map, &sample, x as f32, y as f32).into())
    }

    pub fn with_parts(self, via: Via, parts: &[Part]) -> Self {
        let (still, moving): (Vec<&Part>, Vec<&Part>) = parts.iter().partition(|part| part.motion == Motion::default());
        let (still, movers) = (solids_of(still), moving.into_iter().map(Mover::new).collect());
        Self { world: with_parts(self.world, via, parts), still, movers, ..self }
    }

    /// The surface around `near` must be a plane.
    pub fn with_cup(mut self, near: Point, stick_radius: f64) -> Self {
        let cup = Cup { centre: narrow(near), stick_radius: stick_radius as f32, ..Cup::default() };
        self.world.cut_cup(&cup).unwrap();
        let (z, normal) = match (self.still.lower(near + Z * 0.5, 1e-6), &self.terrain) {
            (Some(touch), _) => (touch.centre.z, touch.normal),
            (None, height) => (height.as_ref().unwrap()(near.x, near.y), self.terrain_normal(near)),
        };
        Self { hole: Some(Hole { centre: point(near.x, near.y, z), normal, stick_radius }), ..self }
    }

    pub fn at_clock(mut self, clock: f64) -> Self {
        self.world.set_clock(clock).unwrap();
        Self { clock, ..self }
    }

    pub fn in_wind(mut self, air: &AtmosphericData, profile: &WindProfile) -> Self {
        self.world.set_atmosphere(air).unwrap();
        self.world.set_wind_profile(profile).unwrap();
        Self { windy: true, ..self }
    }

    /// The centre of a ball that is lowered from `from`, if it touches something and nothing that moves is near.
    pub fn set_down(&self, from: Point) -> Option<Point> {
        let on_terrain = self.terrain.as_ref().map(|height| height(from.x, from.y) + R);
        let z = on_terrain.into_iter().chain(self.still.lower(from, R).map(|touch| touch.centre.z)).reduce(f64::max)?;
        let (centre, mut clear) = (point(from.x, from.y, z), true);
        self.near(centre, 0.0, R, |contact| clear &= !contact.moves && contact.gap > -1e-6);
        clear.then_some(centre)
    }

    fn terrain_normal(&self, at: Point) -> Point {
        let height = |step: Point| self.terrain.as_ref().unwrap()(at.x + 0.01 * step.x, at.y + 0.01 * step.y);
        direction(point(height(-X) - height(X), height(-Y) - height(Y), 0.02))
    }

    /// Visits each solid within `reach` of the ball's surface, `time` seconds into the shot.
    fn near(&self, centre: Point, time: f64, reach: f64, mut visit: impl FnMut(Contact)) {
        let mut offer = |contact: Contact| {
            if contact.gap < reach {
                visit(contact);
            }
        };
        self.still.near(centre, centre, R + reach, |solid| {
            let (distance, normal) = solid.convex.distance(centre);
            if !self.hole.as_ref().is_some_and(|hole| hole.swallows(centre - normal * distance)) {
                offer(Contact { gap: distance - R, normal, material: solid.material, moves: false });
            }
        });
        for (gap, normal) in self.hole.iter().flat_map(|hole| hole.contacts(centre)) {
            offer(Contact { gap, normal, material: 0, moves: false });
        }
        for mover in &self.movers {
            let ((angle, shift), axis) = (mover.pose(self.clock + time), direction(wide(mover.motion.axis)));
            let unmoved = mover.pivot + turned(centre - shift - mover.pivot, axis, -angle);
            mover.solids.near(unmoved, unmoved, R + reach, |solid| {
                let (distance, normal) = solid.convex.distance(unmoved);
                let normal = turned(normal, axis, angle);
                offer(Contact { gap: distance - R, normal, material: solid.material, moves: true });
            });
        }
    }

    /// The height of the ball's lowest point above the terrain, where there is one and it is not cut away.
    fn above_terrain(&self, state: &BallState) -> Option<f64> {
        let at = wide(state.position);
        let is_cut = self.hole.as_ref().is_some_and(|hole| hole.offset(at).length() < CUP_RADIUS);
        self.terrain.as_ref().filter(|_| !is_cut).map(|height| at.z - height(at.x, at.y))
    }

    pub fn check_launch(&self, launch: &LaunchData) -> Result<Played, Fault> {
        self.check(Shot::new(&self.world, launch)?)
    }

    pub fn check_from(&self, state: &BallState) -> Result<Played, Fault> {
        self.check(Shot::from_state(&self.world, state)?)
    }

    /// Frames are so short that the ball cannot cross even a sheet in one without a jump. So a ball that neither
    /// jumps nor sinks has passed through nothing.
    fn check(&self, start: Shot) -> Result<Played, Fault> {
        let mut shot = start.clone();
        let has_solids = !self.still.is_empty() || !self.movers.is_empty() || self.hole.is_some();
        let pushed = 2.0 * self.movers.iter().map(|mover| mover.top_speed).fold(0.0, f64::max);
        let (mut frames, mut events) = (vec![shot.state()], Vec::<Event>::new());
        let (mut time, mut least_energy) = (0.0, f64::MAX);
        loop {
            let before = frames[frames.len() - 1];
            let closing = top_speed(&before) + 1.0 + pushed;
            let mut gap = closing * FRAME;
            self.near(centre(&before), time, (gap - 1.5 * R).max(0.0), |contact| gap = gap.min(contact.gap));
            require(gap > -SINK, "sank", || format!("{:.4} ft, at {}", -gap, show(&before)))?;
            let summary = shot.summary()?;
            if summary.end.is_some() {
                let played = Played { frames, events, summary };
                return self.check_end(&played, start).map(|()| played);
            }

            let frame = FRAME.min((gap + 1.5 * R) / closing);
            shot.advance(frame)?;
            let (now, seen) = (shot.state(), events.len());
            time = if shot.summary()?.end.is_some() { now.current_time.into() } else { time + frame };
            frames.push(now);
            events.extend(std::iter::from_fn(|| shot.next_event()));
            if self.verbose {
                events[seen..].iter().for_each(|event| println!("  {event:?}"));
                println!("{}", show(&now));
            }

            let step = || format!("from {}\n    to {}", show(&before), show(&now));
            let Vec3 { x, y, z } = wide(now.position);
            // Some tens of units in the last place of the position. A ball among solids may be lifted out of one.
            let rounding = 1e-4 + 2e-6 * (x.abs() + y.abs() + z.abs());
            let slack = if has_solids { rounding.max(SINK) } else { rounding };
            let height = self.above_terrain(&now).unwrap_or(0.0);
            require(height >= -slack, "under the terrain", || format!("{:.4} ft, {}", -height, step()))?;

            // That lift is allowed once, and not at each frame.
            least_energy = if has_solids { least_energy.min(energy(&before)) } else { energy(&before) };
            let gain = (energy(&now) - least_energy - 1e-5 * kinetic_energy(&before)) / GRAVITY;
            let is_driven = self.windy || pushed > 0.0;
            require(is_driven || gain <= slack, "gained energy", || format!("{gain:.4} ft of height, {}", step()))?;

            let struck = events[seen..].iter().map(|event| wide(event.velocity_after).length()).fold(0.0, f64::max);
            let fastest = if is_driven { closing.max(struck).max(top_speed(&now)) } else { closing };
            let moved = (wide(now.position) - wide(before.position)).length();
            require(moved <= fastest * frame + slack, "jumped", || format!("{moved:.4} ft, {}", step()))?;
        }
    }

    fn check_end(&self, played: &Played, start: Shot) -> Result<(), Fault> {
        let last = &played.frames[played.frames.len() - 1];
        let mut contacts = Vec::new();
        self.near(centre(last), last.current_time.into(), TOUCHING, |contact| contacts.push(contact));
        let (among_solids, on_terrain) = (!contacts.is_empty(), self.above_terrain(last).is_some_and(|z| z < TOUCHING));
        if on_terrain {
            let normal = self.terrain_normal(centre(last));
            contacts.push(Contact { gap: self.above_terrain(last).unwrap(), normal, material: 0, moves: false });
        }
        let place = || format!("at {}, touching {:.4?}", show(last), without_seams(&contacts));
        let on_mover = contacts.iter().any(|contact| contact.moves);
        match played.summary.end.unwrap() {
            End::Stuck => require(on_mover && contacts.len() > 1, "stuck", place),
            End::TimeLimit => {
                require(played.summary.total_time == 120.0, "ran out of work", place)?;
                // A long slope may keep a ball rolling, and so may a moving object.
                let earlier = played.frames.iter().find(|frame| frame.current_time >= 110.0).unwrap();
                let is_rolling = (last.position - earlier.position).length() > 10.0;
                let is_turf = self.surfaces[0].firmness < 1.0;
                require(is_rolling || !is_turf || !self.movers.is_empty(), "crept to the time limit", place)
            }
            End::Holed => {
                let hole = self.hole.as_ref().unwrap();
                let inside = hole.offset(centre(last)).length() < CUP_RADIUS - R + SINK;
                let off_floor = (f64::from(last.position.z) - (hole.centre.z - CUP_DEPTH)).abs();
                let on_floor = off_floor < TOUCHING + CUP_RADIUS * hole.normal.cross(Z).length();
                require(inside && on_floor && speed(last) == 0.0, "holed, but not at rest in the hole", place)
            }
            End::Rest if !on_mover => {
                let surfaces = contacts.iter().map(|contact| &self.surfaces[usize::from(contact.material)]);
                let slope = surfaces.clone().map(holding_slope).fold(0.0, f64::max);
                let friction = surfaces.map(|surface| surface.friction_static).fold(f32::MAX, f32::min);
                let stays = match &self.terrain {
                    Some(height) if on_terrain && !among_solids => terrain_holds(height, centre(last), slope),
                    _ => contacts_hold(&contacts, slope) || is_wedged(&contacts, friction.into()),
                };
                require(stays, "rested where it could not", place)?;
                check_it_had_stopped(played, start)
            }
            _ => Ok(()),
        }
    }
}

/// In a frame, even sand takes under 2 ft/s from a ball; only an impact or a wedge takes more.
fn check_it_had_stopped(played: &Played, mut again: Shot) -> Result<(), Fault> {
    let [.., before, _] = &played.frames[..] else { return Ok(()) };
    let is_impact = |event: &&Event| matches!(event.kind, EventKind::Bounce | EventKind::Obstacle);
    let impact = played.events.iter().rfind(is_impact).filter(|event| event.time >= before.current_time);
    let mut speed = impact.map_or(before.velocity, |event| event.velocity_after).length();
    if speed >= 2.0 {
        again.advance((f64::from(played.summary.total_time) - 1e-4).max(0.0))?;
        speed = again.state().velocity.length();
    }
    require(speed < 2.0, "stopped dead", || format!("from {speed} ft/s, after {}", show(before)))
}

/// Per unit mass, in ft²/s².
fn kinetic_energy(state: &BallState) -> f64 {
    let (velocity, spin) = (wide(state.velocity), wide(state.spin_vector));
    0.5 * velocity.dot(velocity) + 0.2 * R * R * spin.dot(spin)
}

fn energy(state: &BallState) -> f64 {
    kinetic_energy(state) + GRAVITY * f64::from(state.position.z)
}

/// If all of its spin became speed.
fn top_speed(state: &BallState) -> f64 {
    (2.0 * kinetic_energy(state)).sqrt()
}

pub fn show(state: &BallState) -> String {
    let [position, velocity, spin] = [state.position, state.velocity, state.spin_vector].map(|v| [v.x, v.y, v.z]);
    format!("{:.5} s: position {position:.5?}, velocity {velocity:.3?}, spin {spin:.1?}", state.current_time)
}
