//! Plays of 2 to 16 balls, in which the game strikes balls and edits the course. Then the machines are taken away, and
//! every ball must end.

use golf::*;

use super::cases::{Case, for_each_case};
use super::holes::SIZE;
use super::machines::{any_field, any_hull, any_route, party_hole};
use crate::contact::referee::{Course, Fault, RefereedPlay};
use crate::contact::scenes::*;
use crate::contact::solids::*;
use crate::contact::timeline::*;
use crate::support::*;

fn is_clear(play: &RefereedPlay, at: Point, radius: f64) -> bool {
    play.balls().all(|(_, state)| (centre(&state) - at).length() > radius + R)
}

/// Sets a ball down within `spread` feet of `home`, if there is room, and rolls it toward the middle of them.
fn place(play: &mut RefereedPlay, number: u32, (home, spread): (Point, f64), case: &mut Case) -> Result<(), Fault> {
    let random = &mut case.random;
    let mut tries = (0..30).map(|_| home + random.heading() * random.between(0.0, spread) + Z * 9.0);
    let Some(start) = tries.find_map(|above| play.course().set_down(above).filter(|&at| is_clear(play, at, R))) else {
        return Ok(());
    };
    let heading = direction(point(home.x - start.x, home.y - start.y, 0.0) + random.heading() * 0.1);
    let state = ball(start, heading * (random.pick(&[0.0, 3.0, 8.0, 20.0]) * random.between(0.0, 1.0)));
    case.note((number, state.position, state.velocity));
    play.place(number, &state)
}

/// Strikes one ball at another.
fn strike(play: &mut RefereedPlay, case: &mut Case) -> Result<(), Fault> {
    let (balls, random) = (play.balls().collect::<Vec<_>>(), &mut case.random);
    if balls.is_empty() {
        return Ok(());
    }
    let [(number, from), (_, to)] = [(); 2].map(|()| random.pick(&balls));
    let line = to.position - from.position;
    let direction_deg = libm::atan2f(line.x, line.y).to_degrees() + random.range(-2.0, 2.0);
    let (fastest, angle) = random.pick(&[(6.0, 0.0), (16.0, 0.0), (16.0, 0.0), (20.0, 25.0), (50.0, -2.0)]);
    let shot = launch([random.range(1.0, fastest), angle, direction_deg, random.range(-1500.0, 1500.0), 0.0]);
    case.note((number, shot));
    play.strike(number, &shot)
}

/// Adds a hull with this id, or takes something away, sends it somewhere else, or gives it another effect.
fn edit(play: &mut RefereedPlay, new_id: u64, case: &mut Case) -> Result<(), Fault> {
    let (parts, clock): (Vec<Part>, f64) = (play.course().lively_parts().cloned().collect(), play.play().clock());
    let random = &mut case.random;
    if parts.is_empty() || random.range(0.0, 3.0) < 1.0 {
        let home = random.heading() * random.between(3.0, 5.0);
        let hull =
            Part { id: new_id, route: any_route(home, random.pick(&[0.0, 1.2]), clock, random), ..any_hull(random) };
        case.note(("add", new_id, &hull.route));
        let is_free = is_clear(play, hull.moved(clock).shift, hull.form.reach());
        return if is_free { play.edit(|course| course.add(hull)) } else { Ok(()) };
    }
    let part = random.pick(&parts.iter().collect::<Vec<_>>());
    let keeps_it = random.pick(&[true, true, false]);
    if keeps_it && !part.route.keys.is_empty() {
        let now = part.route.at(clock);
        let next = turned_key(
            clock + random.between(0.3, 2.0),
            now.shift + random.heading() * 0.5,
            Z,
            random.between(-1.0, 1.0),
        );
        let route = Route::once(&[Key { time: clock, pose: now.pose(), smooth: random.pick(&[true, false]) }, next]);
        case.note(("reroute", part.id, &route));
        play.edit(|course| course.set_route(part.id, &route))
    } else if keeps_it && part.role == Role::Trigger {
        let effect = any_field(random);
        case.note((part.id, effect));
        play.edit(|course| course.set_effect(part.id, effect))
    } else {
        case.note(("remove", part.id));
        play.edit(|course| course.remove(part.id))
    }
}

fn play_a_party(course: &Course, (): &(), case: &mut Case) -> Result<Vec<End>, Fault> {
    let (mut play, random) = (RefereedPlay::new(course)?, &mut case.random);
    let (count, closing) =
        (random.between(2.0, 17.0) as u32, play.play().clock() + random.pick(&[2.0, 4.0, 4.0, 10.0]));
    let home = random.heading() * random.between(0.0, 0.5 * SIZE);
    let crowd = (home, random.pick(&[0.4, 1.0, 2.0]));
    for number in 0..count {
        place(&mut play, number, crowd, case)?;
    }
    for new_id in 100.. {
        let next = play.play().clock() + case.random.between(0.0, 1.0);
        play.run_until(next.min(closing))?;
        if next > closing {
            break;
        }
        case.note(format_args!("at clock {next}:"));
        match case.random.between(0.0, 5.0) as u8 {
            0 | 1 => strike(&mut play, case)?,
            2 => place(&mut play, case.random.between(0.0, count.into()) as u32, crowd, case)?,
            _ => edit(&mut play, new_id, case)?,
        }
    }
    let machines: Vec<u64> = play.course().lively_parts().map(|part| part.id).collect();
    play.edit(|course| machines.iter().for_each(|&id| course.remove(id)))?;
    play.finish()
}

#[test]
fn plays_with_paths_effects_and_edits_are_physical() {
    for_each_case(
        (40, &[106, 1079, 1605, 1734, 2072, 2592, 3557, 3630, 8431, 10_985, 11_840, 12_253]),
        5,
        party_hole,
        play_a_party,
    );
}
