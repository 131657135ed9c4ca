//! The referee of several balls.

use golf::*;

use super::ends::Ending;
use super::frames::*;
use super::{Course, FRAME, Fault, TIME_LIMIT, TOUCHING, require, show};
use crate::contact::scenes::*;
use crate::contact::solids::*;

/// A ball, as of the last frame.
#[derive(Clone, Copy)]
struct Watched {
    number: u32,
    state: BallState,
    end: Option<End>,
    /// The course's time at its stroke.
    struck_at: f64,
    /// If it is called at rest, nothing that moves may reach it before this.
    deadline: f64,
    /// It may have this much, and the lift out of one overlap more.
    most_energy: f64,
    survey: Survey,
    /// The same for all the balls that may have met in the frame, directly or through others.
    group: usize,
}

/// A play whose every frame is checked.
pub struct RefereedPlay {
    course: Course,
    play: Play,
    /// Those in play.
    balls: Vec<Watched>,
    pub events: Vec<(u32, Event)>,
    /// How each ball that has left the play ended.
    left: Vec<End>,
}

fn gap_between(a: &BallState, b: &BallState) -> f64 {
    (wide(a.position) - wide(b.position)).length() - 2.0 * R
}

impl RefereedPlay {
    pub fn new(course: &Course) -> Result<Self, Fault> {
        let (course, play) = (course.clone(), Play::new(&course.world)?);
        Ok(Self { course, play, balls: Vec::new(), events: Vec::new(), left: Vec::new() })
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn course(&self) -> &Course {
        &self.course
    }

    /// The numbers and the states of the balls in play.
    pub fn balls(&self) -> impl Iterator<Item = (u32, BallState)> {
        self.balls.iter().map(|ball| (ball.number, ball.state))
    }

    pub fn place(&mut self, number: u32, state: &BallState) -> Result<(), Fault> {
        self.play.place(number, state)?;
        let struck_at = self.balls.iter().find(|ball| ball.number == number).map(|ball| ball.struck_at);
        self.watch(number, struck_at.unwrap_or(self.play.clock()))
    }

    pub fn strike(&mut self, number: u32, launch: &LaunchData) -> Result<(), Fault> {
        self.play.strike(number, launch)?;
        self.watch(number, self.play.clock())
    }

    fn watch(&mut self, number: u32, struck_at: f64) -> Result<(), Fault> {
        let (state, survey) = (self.play.state(number)?, Survey::default());
        self.balls.retain(|ball| ball.number != number);
        let (deadline, most_energy) = (struck_at + TIME_LIMIT, energy(&state));
        self.balls.push(Watched { number, state, end: None, struck_at, deadline, most_energy, survey, group: 0 });
        Ok(())
    }

    /// The change must put nothing where a ball is.
    pub fn edit(&mut self, change: impl FnOnce(&mut Course)) -> Result<(), Fault> {
        change(&mut self.course);
        // A ball that is still at rest after a frame is judged again on the new course, but only as that is now.
        for ball in self.balls.iter_mut().filter(|ball| ball.end.is_some()) {
            (ball.end, ball.deadline) = (None, f64::NEG_INFINITY);
        }
        Ok(self.play.set_world(&self.course.world)?)
    }

    pub fn run_until(&mut self, clock: f64) -> Result<(), Fault> {
        while self.play.clock() < clock - 1e-9 {
            self.run_frame(clock - self.play.clock())?;
        }
        Ok(())
    }

    /// Runs until no ball moves, which must be within the time of one stroke. Gives how each ended.
    pub fn finish(&mut self) -> Result<Vec<End>, Fault> {
        let deadline = self.play.clock() + TIME_LIMIT;
        while let Some(ball) = self.balls.iter().find(|ball| ball.end.is_none()) {
            require(self.play.clock() < deadline, "never ended", || {
                format!("ball {} at {}", ball.number, show(&ball.state))
            })?;
            self.run_frame(FRAME)?;
        }
        Ok(self.balls.iter().filter_map(|ball| ball.end).chain(self.left.iter().copied()).collect())
    }

    fn run_frame(&mut self, at_most: f64) -> Result<(), Fault> {
        let (frame, fastest) = self.plan_frame(at_most)?;
        self.play.advance(frame)?;
        self.course.clock = self.play.clock();
        let seen = self.events.len();
        self.events.extend(self.play.events());
        let before = self.balls.clone();
        for ball in &mut self.balls {
            (ball.state, ball.end) = (self.play.state(ball.number)?, self.play.summary(ball.number)?.end);
            if ball.end.is_none() {
                ball.deadline = ball.deadline.max(ball.struck_at + TIME_LIMIT);
            }
        }
        if self.course.verbose {
            println!("clock {:.5}", self.play.clock());
            self.events[seen..].iter().for_each(|(ball, event)| println!("  ball {ball}: {event:?}"));
            for (ball, _) in
                self.balls.iter().zip(&before).filter(|(now, before)| now.state.position != before.state.position)
            {
                println!("  ball {}: {}", ball.number, show(&ball.state));
            }
        }
        for (index, (_, event)) in self.events.iter().enumerate().skip(seen) {
            require(event.sequence as usize == index, "lost an event", || format!("{event:?} is number {index}"))?;
        }
        for group in (0..before.len()).filter(|&index| before[index].group == index) {
            self.check_group(group, &before, seen, (frame, fastest))?;
        }
        for (ball, _) in self.balls.iter().zip(&before).filter(|(now, before)| now.end != before.end) {
            self.check_end(ball, &before).map_err(|fault| self.blame(ball.number, fault))?;
        }
        let is_in_play = |end: &End| *end == End::Rest;
        self.left.extend(self.balls.iter().filter_map(|ball| ball.end).filter(|end| !is_in_play(end)));
        self.balls.retain(|ball| ball.end.as_ref().is_none_or(is_in_play));
        self.check_no_two_overlap()
    }

    fn blame(&self, number: u32, Fault { kind, detail }: Fault) -> Fault {
        Fault { kind, detail: format!("ball {number} at clock {:.5}: {detail}", self.play.clock()) }
    }

    /// Surveys and groups the balls. Gives a frame in which none can pass through anything, and their greatest speed.
    fn plan_frame(&mut self, at_most: f64) -> Result<(f64, f64), Fault> {
        let struck = top_speed(self.balls.iter().map(|ball| kinetic_energy(&ball.state)).sum());
        let (mut frame, mut fastest) = (at_most.min(FRAME), struck);
        for index in 0..self.balls.len() {
            let Watched { number, state, .. } = self.balls[index];
            let survey =
                self.course.survey(&state, self.play.clock(), struck).map_err(|fault| self.blame(number, fault))?;
            (frame, fastest) = (frame.min(survey.longest_frame()), fastest.max(struck + survey.push));
            for other in &self.balls[..index] {
                frame = frame.min((gap_between(&state, &other.state) + 2.0 * R) / (survey.speed + other.survey.speed));
            }
            (self.balls[index].survey, self.balls[index].group) = (survey, index);
        }
        for (a, b) in (0..self.balls.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            if gap_between(&self.balls[a].state, &self.balls[b].state) < 2.0 * fastest * frame + TOUCHING {
                let (merged, kept) = (self.balls[a].group, self.balls[b].group);
                self.balls.iter_mut().filter(|ball| ball.group == merged).for_each(|ball| ball.group = kept);
            }
        }
        Ok((frame, fastest))
    }

    /// Balls may trade energy within their group, but the group gains none unless something drives one of them.
    fn check_group(
        &mut self,
        group: usize,
        before: &[Watched],
        seen: usize,
        (frame, fastest): (f64, f64),
    ) -> Result<(), Fault> {
        let members = || (0..before.len()).filter(|&index| before[index].group == group);
        let (count, events) = (members().count() as f64, &self.events[seen..]);
        let speed = if count > 1.0 { fastest } else { before[group].survey.speed };
        // A ball that a teleporter sends may arrive beside any other.
        let has_arrival = events.iter().any(|(_, event)| event.kind == EventKind::Teleport);
        let is_driven = has_arrival || members().any(|index| before[index].survey.is_driven(speed, frame));
        let (mut gain, mut allowed) = (0.0, 0.0);
        for (before, now) in members().map(|index| (&before[index], &self.balls[index])) {
            let own_events = events.iter().filter(|(number, _)| *number == now.number).map(|(_, event)| event);
            let furthest =
                if is_driven { furthest_when_driven(speed, &now.state, own_events, frame) } else { speed * frame };
            // It may also have to make room for that ball.
            let room = if has_arrival { 2.0 * R } else { 0.0 };
            if now.state.position != before.state.position {
                let step = self.course.check_step(&before.state, &now.state, furthest + room);
                step.map_err(|fault| self.blame(now.number, fault))?;
            }
            gain += energy(&now.state) - before.most_energy;
            allowed += GRAVITY * SINK + 1e-5 * kinetic_energy(&before.state);
        }
        require(is_driven || gain <= allowed, "gained energy", || {
            let step = |k: usize| {
                format!("\n    ball {} {}", before[k].number, show_step(&before[k].state, &self.balls[k].state))
            };
            format!(
                "{:.4} ft of height at clock {:.5}{}",
                gain / GRAVITY,
                self.play.clock(),
                members().map(step).collect::<String>()
            )
        })?;
        let owed = if is_driven { 0.0 } else { gain.max(0.0) / count };
        members().for_each(|index| self.balls[index].most_energy = energy(&self.balls[index].state) - owed);
        Ok(())
    }

    fn check_no_two_overlap(&self) -> Result<(), Fault> {
        for (index, a) in self.balls.iter().enumerate() {
            for b in &self.balls[..index] {
                let gap = gap_between(&a.state, &b.state);
                let detail = || {
                    format!("{:.4} ft into ball {}, at {}\n    and {}", -gap, b.number, show(&a.state), show(&b.state))
                };
                require(gap > -SINK, "overlapped a ball", detail).map_err(|fault| self.blame(a.number, fault))?;
            }
        }
        Ok(())
    }

    fn check_end(&self, ball: &Watched, before: &[Watched]) -> Result<(), Fault> {
        let Some(end) = ball.end else { return Ok(()) };
        let is_its_end = |(number, event): &&(u32, Event)| *number == ball.number && event.kind == EventKind::End;
        let event = self.events.iter().rfind(is_its_end).map(|(_, event)| event);
        require(event.is_some(), "ended with no event", || show(&ball.state))?;
        // A ball at rest keeps up with the play. Any other stopped within the frame, when the others were in between.
        let (clock, earlier) = match end {
            End::Rest => (self.play.clock(), &[][..]),
            _ => (ball.struck_at + f64::from(ball.state.current_time), before),
        };
        let others = self.balls.iter().chain(earlier).filter(|other| other.number != ball.number);
        let others: Vec<Point> = others.map(|other| centre(&other.state)).collect();
        let ending =
            Ending { course: &self.course, state: ball.state, clock, deadline: ball.deadline, others: &others };
        match end {
            End::Rest => ending.check_rest().map(|_| ()),
            End::Stuck => ending.check_stuck(),
            End::Holed => ending.check_holed(event.map_or(0, |event| event.object)),
            End::TimeLimit => require(false, "ran out of time", || ending.place()),
            _ => Ok(()),
        }
    }
}
