//! The referee of one ball.

use golf::*;

use super::ends::Ending;
use super::frames::*;
use super::{Course, Fault, TIME_LIMIT, require, show};
use crate::contact::scenes::*;
use crate::contact::solids::*;
use crate::support::*;

impl Course {
    pub fn check_launch(&self, launch: &LaunchData) -> Result<Played, Fault> {
        self.check(Shot::new(&self.world, launch)?)
    }

    /// The state's time must be 0.
    pub fn check_from(&self, state: &BallState) -> Result<Played, Fault> {
        self.check(Shot::from_state(&self.world, state)?)
    }

    fn check(&self, start: Shot) -> Result<Played, Fault> {
        let mut shot = start.clone();
        let (mut frames, mut events, mut summary) = (vec![shot.state()], Vec::<Event>::new(), shot.summary()?);
        // A launch puts the lowest point on a map, and on a steep one the sphere must then be lifted clear.
        let mut lift = -2.0 * self.map_gap(centre(&frames[0]));
        let (mut time, mut last_driven, mut most_energy) = (0.0, 0.0, energy(&frames[0]) + GRAVITY * lift);
        loop {
            let before = frames[frames.len() - 1];
            let survey = self.survey(&before, self.clock + time, 0.0)?;
            if summary.end.is_some() {
                let played = Played { frames, events, summary };
                return self.check_end(&played, start, last_driven).map(|()| played);
            }

            let frame = survey.longest_frame();
            shot.advance(frame)?;
            let (now, seen) = (shot.state(), events.len());
            summary = shot.summary()?;
            time = if summary.end.is_some() { now.current_time.into() } else { time + frame };
            frames.push(now);
            events.extend(shot.events());
            if self.verbose {
                events[seen..].iter().for_each(|event| println!("  {event:?}"));
                println!("{}", show(&now));
            }

            if survey.is_driven(survey.speed, frame) {
                let furthest = furthest_when_driven(survey.speed, &now, events[seen..].iter(), frame);
                self.check_step(&before, &now, furthest + lift)?;
                (last_driven, most_energy) = (time, energy(&now));
            } else {
                self.check_step(&before, &now, survey.speed * frame + lift)?;
                let gain = (energy(&now) - most_energy - 1e-5 * kinetic_energy(&before)) / GRAVITY;
                let detail = || format!("{gain:.4} ft of height, {}", show_step(&before, &now));
                require(gain <= self.slack(&now), "gained energy", detail)?;
                // A lift out of a solid is allowed once, and not at each frame.
                most_energy = if self.has_solids() { most_energy.min(energy(&now)) } else { energy(&now) };
            }
            lift = 0.0;
        }
    }

    /// `last_driven` is the last time at which the wind, an effect or something that moves may have touched the ball.
    fn check_end(&self, played: &Played, start: Shot, last_driven: f64) -> Result<(), Fault> {
        let last = played.frames[played.frames.len() - 1];
        let (clock, deadline) = (self.clock + f64::from(last.current_time), self.clock + TIME_LIMIT);
        let ending = Ending { course: self, state: last, clock, deadline, others: &[] };
        let unmoved = played.frames.iter().rev().take_while(|frame| frame.position == last.position).last().unwrap();
        let idle = f64::from(last.current_time) - last_driven.max(unmoved.current_time.into());
        require(idle < 1.0, "waited for nothing", || format!("{idle:.2} s, {}", ending.place()))?;
        match played.summary.end.unwrap() {
            End::Stuck => ending.check_stuck(),
            End::TimeLimit => {
                require(played.summary.total_time == 120.0, "ran out of work", || ending.place())?;
                // A long slope may keep a ball rolling, and so may whatever drives it.
                let earlier = played.frames.iter().find(|frame| frame.current_time >= 110.0).unwrap();
                let is_rolling = (last.position - earlier.position).length() > 10.0;
                let is_turf = self.surfaces[0].firmness < 1.0;
                let is_kept_going = !self.bodies.is_empty() && last_driven > 100.0;
                require(is_rolling || !is_turf || is_kept_going, "crept to the time limit", || ending.place())
            }
            End::Holed => ending.check_holed(played.events.last().map_or(0, |end| end.object)),
            End::Rest => check_it_had_stopped(played, start, &ending.check_rest()?),
            _ => Ok(()),
        }
    }
}

/// In a frame, even sand takes under 2 ft/s from a ball; only an impact or a wedge takes more.
fn check_it_had_stopped(played: &Played, mut again: Shot, carriers: &[Point]) -> Result<(), Fault> {
    let [.., before, _] = &played.frames[..] else { return Ok(()) };
    let is_impact = |event: &&Event| matches!(event.kind, EventKind::Bounce | EventKind::Obstacle);
    let impact = played.events.iter().rfind(is_impact).filter(|event| event.time >= before.current_time);
    let relative = |velocity| carriers.iter().map(|&own| (wide(velocity) - own).length()).fold(f64::MAX, f64::min);
    let mut speed = relative(impact.map_or(before.velocity, |event| event.velocity_after));
    if speed >= 2.0 {
        again.advance((f64::from(played.summary.total_time) - 1e-4).max(0.0))?;
        speed = relative(again.state().velocity);
    }
    require(speed < 2.0, "stopped dead", || format!("from {speed} ft/s, after {}", show(before)))
}
