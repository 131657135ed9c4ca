//! The calls of a play, and a check that it can be rolled back.

use std::ptr::null_mut;

use super::abi::*;
use super::edits::PEN;
use super::{FUEL, Host, assert_unit, next_event, ok, output};

/// The balls that inputs mostly use, and that are read after each call.
const BALLS: [u32; 6] = [0, 1, 2, 3, 4, 255];
/// A valid advance is no longer, in seconds: balls that are woken again and again take work for as long as it lasts.
const LONGEST_ADVANCE: f64 = 256.0;

/// A call that changes a play.
enum Move {
    /// A clone, which is freed with the move.
    SetWorld(Pointer),
    Strike(u32, Launch),
    Place(u32, State),
    Remove(u32),
    Advance(f64),
}

/// All that a play tells, as bits.
#[derive(Debug, PartialEq)]
struct View {
    clock: Option<f64>,
    balls: Vec<Result<(Record<0, 13>, Record<0, 4>, Summary), i32>>,
    events: Vec<(u32, Record<5, 19>)>,
}

/// A play, an earlier clone of it, and what has been done to it since. Either may be null.
pub(super) struct Game {
    play: Pointer,
    saved: Pointer,
    /// Each with its status, and what was seen after it.
    moves: Vec<(Move, i32, View)>,
}

impl Game {
    pub(super) const NONE: Self = Self { play: null_mut(), saved: null_mut(), moves: Vec::new() };
}

impl Host<'_> {
    pub(super) fn live_step(&mut self) {
        let choice = self.input.byte();
        let world = self.worlds[usize::from(choice >= 224)];
        self.call.begin(world.pointer, null_mut(), FUEL);
        match choice % 32 {
            0..=5 => self.edit(world.pointer),
            6..=9 => {
                self.edit(world.pointer);
                self.set_world(world.pointer);
            }
            10 => self.set_world(world.pointer),
            11..=15 => self.strike_ball(world.pointer),
            16 | 17 => self.place_ball(world.pointer),
            18 => {
                let ball = self.ball();
                self.make(Move::Remove(ball));
            }
            19..=24 => self.advance_play(),
            25 => self.roll_back(),
            26 => self.look_at_course(world.pointer),
            27 if !world.finely_stepped => self.compare_one_ball(world.pointer),
            28 => self.end_game(),
            _ => self.course_step(),
        }
    }

    pub(super) fn clock(&self) -> Option<f64> {
        clock_of(self.game.play)
    }

    fn ball(&mut self) -> u32 {
        let number = self.input.constant(6);
        BALLS.get(number as usize).copied().unwrap_or(number)
    }

    /// Null if it is refused.
    fn new_play(&mut self, world: Pointer) -> Pointer {
        let mut play = null_mut();
        self.call.begin(world, null_mut(), FUEL);
        // SAFETY: see `Host`.
        let made = ok(unsafe { golf_play_new(world, &mut play) });
        assert_eq!(made, !play.is_null());
        play
    }

    fn free_play(&mut self, play: Pointer) {
        self.call.begin_play(null_mut(), play, FUEL);
        // SAFETY: see `Host`; and the caller uses it no more.
        assert!(ok(unsafe { golf_play_free(play) }));
        self.call.begin(null_mut(), null_mut(), FUEL);
    }

    fn start_game(&mut self, world: Pointer) {
        if self.game.play.is_null() {
            self.game.play = self.new_play(world);
            self.save();
        }
    }

    pub(super) fn end_game(&mut self) {
        self.roll_back();
        let Game { play, saved, .. } = std::mem::replace(&mut self.game, Game::NONE);
        self.free_play(play);
        self.free_play(saved);
    }

    /// Forgets the moves so far, and makes the play as it is the one to roll back to.
    fn save(&mut self) {
        for (past, ..) in std::mem::take(&mut self.game.moves) {
            if let Move::SetWorld(world) = past {
                self.call.begin(world, null_mut(), FUEL);
                // SAFETY: see `Host`.
                assert!(ok(unsafe { golf_world_free(world) }));
            }
        }
        let saved = std::mem::replace(&mut self.game.saved, null_mut());
        self.free_play(saved);
        // SAFETY: see `Host`.
        ok(unsafe { golf_play_clone(self.game.play, &mut self.game.saved) });
    }

    fn set_world(&mut self, world: Pointer) {
        let mut clone = null_mut();
        // SAFETY: see `Host`.
        ok(unsafe { golf_world_clone(world, &mut clone) });
        self.make(Move::SetWorld(clone));
    }

    /// Mostly a putt, and toward the middle of the pen.
    fn launch_in_the_pen(&mut self) -> Launch {
        let style = self.input.byte();
        if style >= 240 {
            return self.input.launch();
        }
        let [speed, x, y] = self.input.floats([(0.0, 16.0), PEN, PEN]);
        let [angle, z] = if style & 1 == 0 { [0.0; 2] } else { self.input.floats([(-16.0, 64.0), (0.0, 2.0)]) };
        // Four ways to start, whose lines cross in the middle.
        let [direction, x, y] = match style >> 1 & 7 {
            0 => [0.0, 8.0, y],
            1 => [180.0, 8.0, y],
            2 => [90.0, x, 8.0],
            3 => [-90.0, x, 8.0],
            _ => [self.input.float(0.0, 360.0), x, y],
        };
        [speed, angle, direction, 0.0, 0.0, x, y, z]
    }

    fn strike_ball(&mut self, world: Pointer) {
        self.start_game(world);
        let strike = Move::Strike(self.ball(), self.launch_in_the_pen());
        self.make(strike);
    }

    fn place_ball(&mut self, world: Pointer) {
        self.start_game(world);
        let (ball, style) = (self.ball(), self.input.byte());
        let mut state = if style >= 224 { self.input.state() } else { [0.0; 13] };
        // Often in the middle, and so on or in another ball.
        let across = if style & 1 == 0 { (7.9, 8.1) } else { PEN };
        state[..3].copy_from_slice(&self.input.floats([across, across, (0.0, 1.0)]));
        self.make(Move::Place(ball, state));
    }

    fn advance_play(&mut self) {
        let seconds = match self.input.byte() {
            240.. => f64::from(self.input.float(0.0, 200.0)),
            byte => f64::from(byte) / 64.0,
        };
        self.make(Move::Advance(if seconds <= 1e10 { seconds.min(LONGEST_ADVANCE) } else { seconds }));
    }

    /// Gives the status of a move. An advance is made in `slices` equal parts.
    fn apply(&mut self, play: Pointer, next: &Move, slices: u32) -> i32 {
        let world = if let Move::SetWorld(world) = *next { world } else { null_mut() };
        self.call.begin_play(world, play, FUEL);
        // SAFETY: see `Host`.
        let status = unsafe {
            match *next {
                Move::SetWorld(world) => golf_play_set_world(play, world),
                Move::Strike(ball, launch) => golf_play_strike(play, ball, &launch),
                Move::Place(ball, state) => golf_play_place(play, ball, &state),
                Move::Remove(ball) => golf_play_remove(play, ball),
                Move::Advance(seconds) => (0..slices)
                    .map(|_| golf_play_advance(play, seconds / f64::from(slices)))
                    .find(|&status| status != OK)
                    .unwrap_or(OK),
            }
        };
        ok(status);
        status
    }

    fn make(&mut self, next: Move) {
        let play = self.game.play;
        let before = self.view(play);
        let status = self.apply(play, &next, 1);
        let (had_fuel, after) = (self.call.has_fuel(), self.view(play));
        let stopped_part_way = status != OK && matches!(next, Move::Advance(seconds) if seconds > 0.0);
        if status != OK && !stopped_part_way {
            assert_eq!(before, after, "a failed call changed the play");
        }
        self.game.moves.push((next, status, after));
        // Where the fuel runs out depends on how the time was sliced.
        if !had_fuel || stopped_part_way {
            self.save();
        }
    }

    /// Makes the same moves on the saved clone, in finer slices. It must show the same at each.
    fn roll_back(&mut self) {
        let (saved, moves) = (self.game.saved, std::mem::take(&mut self.game.moves));
        for (past, status, view) in &moves {
            // Times that are not whole 64ths would round differently in slices.
            let is_exact = |seconds: f64| (64.0 * seconds).fract() == 0.0 && seconds.abs() < 1e9;
            let exact =
                matches!(*past, Move::Advance(seconds) if is_exact(seconds) && view.clock.is_some_and(is_exact));
            let again = self.apply(saved, past, if exact { 8 } else { 1 });
            if !self.call.has_fuel() {
                break;
            }
            assert_eq!((again, &self.view(saved)), (*status, view), "a play against its rollback");
            self.shots_played += u32::from(matches!(past, Move::Strike(..)) && again == OK);
        }
        self.game.moves = moves;
        self.save();
    }

    /// Reads the clock, the usual balls, and every waiting event.
    fn view(&mut self, play: Pointer) -> View {
        self.call.begin_play(null_mut(), play, FUEL);
        // SAFETY: see `Host`.
        let read = |ball| unsafe {
            let state = output(|out| golf_play_state(play, ball, out))?;
            let orientation = output(|out| golf_play_orientation(play, ball, out))?;
            assert_unit(&orientation.floats);
            Ok((state, orientation, output(|out| golf_play_summary(play, ball, out))?))
        };
        let (mut events, mut ball) = (Vec::<(u32, Record<5, 19>)>::new(), u32::MAX);
        // SAFETY: see `Host`.
        while let Ok(event) = next_event(|out| unsafe { golf_play_next_event(play, &mut ball, out) }) {
            assert!(ball < 256 && events.last().is_none_or(|(_, last)| event.words[4] == last.words[4] + 1));
            events.push((ball, event));
        }
        View { clock: clock_of(play), balls: BALLS.map(read).into(), events }
    }

    fn compare_one_ball(&mut self, world: Pointer) {
        let launch = self.launch_in_the_pen();
        let Some(Ok(whole)) = self.play(world, &launch, FUEL) else { return };
        let play = self.new_play(world);
        // To its end and little further, since a ball at rest may be disturbed later. As with frames, a play may meet a
        // failure of its own.
        let total_time = f64::from(whole.floats[7]);
        if self.apply(play, &Move::Strike(0, launch), 1) == OK
            && self.apply(play, &Move::Advance(total_time + 1e-3), 3) == OK
            && total_time < 119.0
        {
            // SAFETY: see `Host`.
            assert_eq!(output(|out| unsafe { golf_play_summary(play, 0, out) }), Ok(whole), "a play against one call");
        }
        self.free_play(play);
    }
}

/// None for null.
fn clock_of(play: Pointer) -> Option<f64> {
    let mut clock = f64::NAN;
    // SAFETY: see `Host`.
    ok(unsafe { golf_play_clock(play, &mut clock) }).then(|| {
        assert!(clock.is_finite());
        clock
    })
}
