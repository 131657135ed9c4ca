//! Coming to rest. Motion is a function of time, so a ball that has stopped looks ahead: it is at rest unless something
//! will reach it or shake it loose, and else waits for that in long steps.

use super::airspace::ground_wind;
use super::ball::{Ball, Regime};
use super::dense_output::DenseOutput;
use super::impulse_step::ImpulseStep;
use super::log::Log;
use super::manifold::Manifold;
use super::memory::{Memory, Rest};
use super::presence;
use super::stillness::Stillness;
use super::transitions::end;
use crate::data::error::Result;
use crate::data::launch::BallState;
use crate::data::outcome::End;
use crate::data::tolerance::{FLUSH, GRAZING, HELD, LEANING, PAST_KEY, SEAM, STEP_WORK, TIME_LIMIT, WORK_LIMIT};
use crate::geometry::{Body, BodyKey, Contact, Course, Found, InCup, Placement, Source, Touch, Travel};
use crate::law::rolling;
use crate::math::{Bounds, Path, Point, Real, Vec3};
use crate::solver::Scene;

/// A step of a ball that rides lasts this many radians of its carrier's cycle. A cubic then follows it to a millionth.
const RIDE_TURN: f32 = 0.1;
/// A step of a waiting ball lasts no longer than this, in seconds, so that one whose time is started again never runs out.
const LONGEST_WAIT: f32 = 0.5 * TIME_LIMIT;
/// In a field that may move, a step lasts no longer than this, in seconds.
const STEP_IN_FIELD: f32 = 0.05;
/// A jump in a carrier's velocity is felt as an acceleration for this long, in seconds. An engine's keys have one in
/// each frame, which stands for the acceleration through that frame.
const JOLT_TIME: f32 = 1.0 / 60.0;
/// A pull that has changed by less than this part of gravity is held as it was.
const SAME_PULL: f32 = 1e-3;
/// By the Rules, a ball that leans on the flagstick is holed if any of it is below the surface: this part of its radius.
const HOLED_DEPTH: f32 = 0.1;

/// What moves that an impulse step has left a ball lying on, unless something still holds it back.
pub fn carrier(step: &ImpulseStep, floor: Option<usize>) -> Option<BodyKey> {
    let floor = &step.manifold.contacts.list[floor?].feature;
    (floor.moves && step.manifold.pressing().all(|(_, contact)| contact.feature.moves)).then_some(floor.body)
}

/// Whether an impulse step from `first` has left a ball stopped on its `floor`, or among its `neighbours`: its
/// contacts held it through the whole step, or it has stayed in one place. It may ride a `carrier`.
pub fn has_stopped(
    scene: &Scene<'_>,
    ball: &Ball<f32>,
    memory: &mut Memory,
    (step, first): (&ImpulseStep, &BallState),
    floor: Option<usize>,
    carrier: Option<BodyKey>,
    neighbours: u8,
) -> bool {
    let (course, manifold) = (scene.course(ball.origin), &step.manifold);
    let (bearing, floor) = (floor, floor.map(|index| &manifold.contacts.list[index]));
    let (mut place, mut velocity) = (memory.grip.position(ball), ball.velocity);
    if let Some(body) = carrier.and_then(|key| scene.scenery.bodies.get(key)) {
        let (placement, centre) = (body.placement(course.clock_at(ball.time)), course.locale().centre(place));
        // On a lift, the ball and the floor are up to a step apart along the normal.
        let lowered = floor.map_or(centre, |floor| centre - (floor.normal * floor.gap).widened());
        (place, velocity) =
            (placement.point_to_local(lowered) * placement.scale, velocity - placement.velocity_at(centre));
    }
    let touch = manifold.touch * if carrier.is_some() { FLUSH } else { 1.0 };
    memory.stillness.count_neighbours(neighbours);
    let has_stayed = memory.stillness.watch(place, ball.time, velocity.length(), touch);
    let is_held = |index: usize| {
        let (floor, last) = (&manifold.contacts.list[index], manifold.constraints[index].velocity);
        // A ball that spins on the spot may yet get going.
        let rim_speed = (first.spin_vector - floor.spin).tangential(floor.normal).length() * scene.air.ball_radius;
        ball.time > first.current_time
            && (first.velocity - floor.velocity).length() < if carrier.is_some() { GRAZING } else { HELD }
            && (step.last.0 - last).tangential(floor.normal).length() < HELD
            && velocity.length() < GRAZING
            && rim_speed < GRAZING
            && floor.belt == Vec3::ZERO
            && floor.feature.moves == carrier.is_some()
    };
    let is_told =
        step.told_to_rest && velocity.length() < LEANING && floor.is_some_and(|floor| floor.belt == Vec3::ZERO);
    // A field may hold a ball to a wall or a ceiling.
    let is_borne =
        floor.is_some() || neighbours > 0 || (memory.presence.has_field && manifold.pressing().next().is_some());
    is_borne && (has_stayed || is_told || bearing.is_some_and(is_held))
}

/// For a ball that [`has_stopped`]. Other balls push on it in the direction of `lean`.
pub fn stop(
    scene: &Scene<'_>,
    ball: &mut Ball<f32>,
    memory: &mut Memory,
    manifold: &Manifold,
    carrier: Option<BodyKey>,
    lean: Vec3,
) -> Result<()> {
    // A map's steep parts are met as they are, and not by planes.
    let is_plane = |contact: &Contact| {
        contact.feature.source == Source::Terrain
            && !scene.land().stand_off().is_some_and(|ball| ball.is_steep(contact.normal))
    };
    if lean == Vec3::ZERO && manifold.contacts.list.len() > 1 && manifold.contacts.list.iter().all(is_plane) {
        let slope = rolling::steepest_rest(&ball.footing.surface);
        if let Some(place) = scene.course(ball.origin).way_out_of_vertex(manifold.at, slope, &mut memory.near)? {
            memory.let_go();
            memory.grip.move_to(ball, place);
            return Ok(());
        }
    }
    let ride = Ride::at(&scene.course(ball.origin), carrier.and_then(|key| scene.scenery.bodies.get(key)), ball.time);
    memory.rest = Rest { carrier, lean: ride.0.vector_to_local(lean), ..Rest::default() };
    ball.set_regime(true, Regime::Stopped);
    Ok(())
}

/// Decides whether a ball that has stopped is holed, is at rest, or must wait.
pub fn judge(scene: &Scene<'_>, ball: &mut Ball<f32>, memory: &mut Memory, log: &mut Log<'_>) -> Result<()> {
    let (course, at) = (scene.course(ball.origin), ball.position);
    let touch = course.locale().touch(at);
    // Long steps know the normal of a curved bank only as it was a little way back, so its contacts must agree.
    let is_on_bank = course.land.stand_off().is_some_and(|stand_off| stand_off.is_steep(ball.footing.normal));
    if is_on_bank && course.land.is_curved() && memory.grip.normals.is_empty() {
        memory.grip.owes_step = true;
        ball.set_regime(true, Regime::Solids);
        return Ok(());
    }
    if memory.touched.source == Source::Terrain
        && let Some(ground) = course.land.ground(at.widened())?
        && (-FLUSH * touch..=touch * ground.normal.z).contains(&ground.gap)
    {
        ball.position = course.land.seat(at, &ground)?;
    }
    if let Some(cup) = course.in_cup(at.widened(), ball.time, &mut memory.near)?
        && is_holed(scene, &cup)
    {
        log.object = cup.id;
        end(ball, log, End::Holed);
        return Ok(());
    }
    if scene.scenery.bodies.any_moves() {
        lie_down(scene, ball, memory);
        if will_be_disturbed(scene, ball, memory)? {
            return Ok(());
        }
    }
    end(ball, log, End::Rest);
    Ok(())
}

fn is_holed(scene: &Scene<'_>, cup: &InCup) -> bool {
    cup.depth > HOLED_DEPTH * scene.air.ball_radius
}

/// Starts a stopped ball waiting, as still as what it lies on.
pub fn lie_down(scene: &Scene<'_>, ball: &mut Ball<f32>, memory: &mut Memory) {
    let (course, bodies) = (scene.course(ball.origin), &scene.scenery.bodies);
    // A body that a path has only placed may yet be moved by the next.
    let placed = bodies
        .get(memory.touched.body)
        .filter(|body| memory.touched.source == Source::Body && body.has_timeline() && !body.moves);
    let carrier = memory.rest.carrier.and_then(|key| bodies.get(key)).or(placed);
    let ride = Ride::at(&course, carrier, ball.time);
    let centre = course.locale().centre(ball.position.widened());
    let lean = if memory.rest.carrier.is_some() { memory.rest.lean } else { ride.0.vector_to_local(memory.rest.lean) };
    (ball.velocity, ball.spin) = (ride.0.velocity_at(centre), ride.0.spin);
    let pull = ride.pull(scene, ball, memory, ball.time, centre, Vec3::ZERO);
    memory.let_go();
    memory.rest = Rest { carrier: carrier.map(|body| body.key), spot: ride.0.point_to_local(centre), pull, lean };
    ball.set_regime(true, Regime::Waiting);
}

/// Everywhere that a waiting ball may be taken, in the world.
pub fn range(scene: &Scene<'_>, ball: &Ball<f32>, rest: &Rest) -> Bounds {
    let (centre, radius) = ((ball.origin + ball.position) + Vec3::UP * scene.air.ball_radius, scene.air.ball_radius);
    let carrier = rest.carrier.and_then(|key| scene.scenery.bodies.get(key)).filter(|body| body.moves);
    carrier
        .map_or(Bounds::around(centre, Vec3::ZERO), |body| body.bounds.padded(Vec3::all(radius)))
        .padded(Vec3::all(FLUSH * radius))
}

/// Whether nothing that moves ever comes near a waiting ball.
pub fn is_undisturbable(scene: &Scene<'_>, ball: &Ball<f32>, rest: &Rest) -> bool {
    !scene.scenery.bodies.any_moves_within(&range(scene, ball, rest), None)
}

/// Within the rest of the ball's time. Looking ahead is part of its work, and if that runs out it may be.
fn will_be_disturbed(scene: &Scene<'_>, ball: &mut Ball<f32>, memory: &Memory) -> Result<bool> {
    if is_undisturbable(scene, ball, &memory.rest) {
        return Ok(false);
    }
    let (course, bodies, mut until) = (scene.course(ball.origin), &scene.scenery.bodies, TIME_LIMIT);
    if let Some(carrier) = memory.rest.carrier.and_then(|key| bodies.get(key)).filter(|body| body.moves) {
        let clock = course.clock_at(ball.time);
        let is_alone = !bodies.any_moves_within(&range(scene, ball, &memory.rest), Some(carrier));
        let seconds =
            carrier.foreseen_for(clock).min(if is_alone { carrier.repeats_after(clock) } else { f64::INFINITY });
        until = Real::min(ball.time + seconds as f32, until);
    }
    let (mut ahead, mut memory) = (*ball, *memory);
    while ahead.time < until {
        let started = ahead.time;
        let found = ride_on(scene, &mut ahead, &mut memory, &mut Log::default(), until, &|volume| {
            presence::acts(&course, volume)
        })?;
        ball.work += STEP_WORK;
        ball.count_work(0, &mut memory.near);
        if !matches!(found, Found::Nothing) || ahead.time == started || ball.work > WORK_LIMIT {
            return Ok(true);
        }
    }
    Ok(false)
}

/// One step of a waiting ball.
pub fn wait(scene: &Scene<'_>, ball: &mut Ball<f32>, memory: &mut Memory, log: &mut Log<'_>) -> Result<()> {
    match ride_on(scene, ball, memory, log, Real::min(ball.time + LONGEST_WAIT, TIME_LIMIT), &|_| true)? {
        Found::Nothing => {}
        Found::Boundary => {
            (memory.found, memory.came_from) = (Found::Boundary, Regime::Waiting);
            ball.set_regime(true, Regime::Encounter);
        }
        _ => {
            (memory.grip.owes_step, memory.rest, memory.stillness) = (true, Rest::default(), Stillness::default());
            ball.set_regime(true, Regime::Solids);
        }
    }
    Ok(())
}

/// Where a ball's carrier is, or else the world.
struct Ride(Placement);

impl Ride {
    fn at(course: &Course<'_>, carrier: Option<&Body>, time: f32) -> Self {
        Self(carrier.map_or(Placement::WORLD, |body| body.placement(course.clock_at(time))))
    }

    /// Whether a ball's contacts hold it against a `pull` in the carrier's axes.
    fn holds(&self, scene: &Scene<'_>, manifold: &Manifold, rest: &Rest, pull: Vec3) -> bool {
        manifold.holds(self.0.vector_to_world(pull), self.0.vector_to_world(rest.lean), scene.air.ball_radius)
    }

    /// All that pulls on a ball with this centre, as its carrier sees it and in its axes. It has just had this `jolt`.
    fn pull(&self, scene: &Scene<'_>, ball: &Ball<f32>, memory: &Memory, time: f32, centre: Point, jolt: Vec3) -> Vec3 {
        let (course, velocity) = (scene.course(ball.origin), self.0.velocity_at(centre));
        let pull = memory.presence.pull(&course, &memory.near.mark, scene.gravity, centre, course.clock_at(time));
        let wind = ground_wind(scene, ball).map_or(Vec3::ZERO, |wind| scene.ground_air.push(wind, velocity));
        let carried = self.0.velocity_change_at(centre, velocity) + jolt * (1.0 / JOLT_TIME);
        self.0.vector_to_local(pull.acceleration - velocity * pull.drag + wind - carried)
    }
}

/// Takes a waiting ball on by a step, up to `until` or to what it finds. Only the volumes that `count` are looked for.
fn ride_on(
    scene: &Scene<'_>,
    ball: &mut Ball<f32>,
    memory: &mut Memory,
    log: &mut Log<'_>,
    until: f32,
    counts: &dyn Fn(&Body) -> bool,
) -> Result<Found> {
    let (course, rest, time) = (scene.course(ball.origin), memory.rest, ball.time);
    let carrier = rest.carrier.and_then(|key| scene.scenery.bodies.get(key));
    let mut h = until - time;
    if let Some(pace) = carrier.map(|body| body.pace(course.clock_at(time))) {
        h = Real::min(h, Real::max(Real::min(RIDE_TURN / pace.frequency, pace.lasts), PAST_KEY));
    }
    if memory.presence.has_field && !is_undisturbable(scene, ball, &rest) {
        h = Real::min(h, STEP_IN_FIELD);
    }
    let h = Real::max((time + h) - time, time.next_up() - time);
    // The last velocity is taken just before the end, which may be at a key.
    let [first, late, last] =
        [time, time + (h - PAST_KEY).floored(0.0), time + h].map(|time| Ride::at(&course, carrier, time));
    let [from, to] = [&first, &last].map(|ride| ride.0.point_to_world(rest.spot));
    let (start, velocity, last_velocity) =
        (course.locale().position(from), first.0.velocity_at(from), late.0.velocity_at(to));
    let pulls = [
        first.pull(scene, ball, memory, time, from, velocity - ball.velocity),
        late.pull(scene, ball, memory, time + h, to, Vec3::ZERO),
    ];
    if pulls.iter().any(|&pull| (pull - rest.pull).length() > SAME_PULL * scene.gravity) {
        let manifold = contacts_at_rest(scene, ball, memory)?;
        if !manifold.is_some_and(|manifold| pulls.into_iter().all(|pull| first.holds(scene, &manifold, &rest, pull))) {
            return Ok(Found::Solids);
        }
    }

    let carrier = carrier.filter(|body| body.moves);
    let path = match carrier {
        Some(_) => Path::cubic([start.narrowed(), velocity], (to - from).narrowed(), last_velocity, h),
        None => Path::line(ball.position, Vec3::ZERO),
    };
    let Touch { time: seconds, found } =
        course.first_disturbance(&path, [time, h], carrier, counts, &mut memory.near)?;
    log.describe(|| DenseOutput::along(path, h, [first.0.spin, late.0.spin]));
    (ball.time, ball.position, ball.velocity) = (time + seconds, path.position(seconds), path.velocity(seconds));
    ball.spin = first.0.spin.lerp(late.0.spin, seconds / h);
    Ok(found)
}

/// `None` off the map.
fn contacts_at_rest(scene: &Scene<'_>, ball: &Ball<f32>, memory: &mut Memory) -> Result<Option<Manifold>> {
    let (mut manifold, travel) = (Manifold::default(), Travel { velocity: ball.velocity, pull: scene.gravity });
    let is_on_map =
        manifold.gather(&scene.course(ball.origin), ball.position.widened(), ball.time, travel, &mut memory.near)?;
    Ok(is_on_map.then_some(manifold))
}

/// Whether a waiting ball can lie as it did, in a world that has changed: its carrier is where it was, nothing overlaps it
/// or sets it moving, and its contacts hold it.
pub fn can_stay(scene: &Scene<'_>, ball: &Ball<f32>, memory: &mut Memory) -> Result<bool> {
    let (course, bodies, rest) = (scene.course(ball.origin), &scene.scenery.bodies, memory.rest);
    let carrier = rest.carrier.and_then(|key| bodies.get(key));
    let (ride, centre) = (Ride::at(&course, carrier, ball.time), course.locale().centre(ball.position.widened()));
    let has_jumped =
        (ride.0.point_to_world(rest.spot) - centre).narrowed().length() > SEAM + course.locale().touch(ball.position);
    let Some(manifold) = contacts_at_rest(scene, ball, memory)?.filter(|_| !has_jumped) else { return Ok(false) };
    let disturbs = |(index, contact): (usize, &Contact)| {
        let moves_apart =
            contact.feature.moves && !bodies.get(contact.feature.body).is_some_and(|body| body.moves_with(carrier));
        contact.gap < -SEAM || manifold.covers[index].hazard || contact.belt != Vec3::ZERO || moves_apart
    };
    let pull = ride.pull(scene, ball, memory, ball.time, centre, Vec3::ZERO);
    Ok(!manifold.touching().any(disturbs)
        && ride.holds(scene, &manifold, &rest, pull)
        && course.in_cup(manifold.at, ball.time, &mut memory.near)?.is_none_or(|cup| !is_holed(scene, &cup)))
}
