//! Several balls on one clock, in a world that may change.

use super::boundary::{GOLF_NO_EVENT, GOLF_OK, GolfStatus, Refusal};
use super::handles::{Handle, Mut, Owned, Ref};
use super::pointers::{In, Out};
use super::results::{GolfEvent, GolfSummary};
use super::world::GolfWorld;
use crate::{BallState, LaunchData, Play, Quat};

/// Up to 256 balls on one clock, which strike each other, in a world that may change. The host numbers them, from 0 to
/// 255. Balls that should pass through each other go in separate plays.
///
/// A ball at rest stays in play, and rides what it lies on. When something disturbs it, its `end` goes back to
/// `GOLF_END_NONE`, and it has another 120 s. Any other ending takes it out of play, but it can still be read.
pub struct GolfPlay(Play);

impl Handle for GolfPlay {
    type Value = Play;
    const NAME: &str = "play";

    fn value(&self) -> &Play {
        &self.0
    }

    fn value_mut(&mut self) -> &mut Play {
        &mut self.0
    }
}

/// A play with no balls, at the world's clock. It keeps the world as it is now, and belongs to one thread at a time.
/// Free it with `golf_play_free`. `GOLF_ERROR_UNSUPPORTED` in the libgolf physics.
#[unsafe(no_mangle)]
pub extern "C" fn golf_play_new(world: Ref<GolfWorld>, out: Out<Owned<GolfPlay>>) -> GolfStatus {
    world.with(|world| {
        out.place("out")?.write(Owned::new(GolfPlay(Play::new(world)?)));
        Ok(())
    })
}

/// For rollback and look-ahead: the copy has the same world and unread events, and the same calls at the same clock
/// times give it the same bits. Free it too.
#[unsafe(no_mangle)]
pub extern "C" fn golf_play_clone(play: Ref<GolfPlay>, out: Out<Owned<GolfPlay>>) -> GolfStatus {
    play.with(|play| {
        out.place("out")?.write(Owned::new(GolfPlay(play.clone())));
        Ok(())
    })
}

/// Null does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn golf_play_free(play: Owned<GolfPlay>) -> GolfStatus {
    play.free()
}

/// From the play's time on, it is in the world as that is now: objects, wind, materials, cups and models. The world's
/// own clock is ignored. A ball that something new overlaps is moved out, with no speed added, or is stuck. A trigger
/// that appears round a ball gives `GOLF_EVENT_ENTER`, and one that goes gives `GOLF_EVENT_LEAVE`.
/// `GOLF_ERROR_UNSUPPORTED` for a world in the libgolf physics.
#[unsafe(no_mangle)]
pub extern "C" fn golf_play_set_world(play: Mut<GolfPlay>, world: Ref<GolfWorld>) -> GolfStatus {
    play.with(|play| match world.with(|world| Ok(play.set_world(world)?)) {
        GOLF_OK => Ok(()),
        status => Err(Refusal(status)),
    })
}

/// Moves on by a finite time, 0 or more, without allocating. How time is sliced does not change the play.
/// A failure keeps the completed steps and their events, and the play can be advanced again.
#[unsafe(no_mangle)]
pub extern "C" fn golf_play_advance(play: Mut<GolfPlay>, seconds: f64) -> GolfStatus {
    play.with(|play| Ok(play.advance(seconds)?))
}

/// The course's time in seconds, for paths, motions and gusts: the clock that the play began at, and every advance.
#[unsafe(no_mangle)]
pub extern "C" fn golf_play_clock(play: Ref<GolfPlay>, out: Out<f64>) -> GolfStatus {
    play.with(|play| {
        out.place("out")?.write(play.clock());
        Ok(())
    })
}

/// Starts a new stroke and summary for a ball, 0 to 255. A ball in play is struck where it is, and the launch's start
/// is ignored; any other starts there, moved clear of the other balls. The velocity of what it lies on is added.
#[unsafe(no_mangle)]
pub extern "C" fn golf_play_strike(play: Mut<GolfPlay>, ball: u32, launch: In<LaunchData>) -> GolfStatus {
    play.with(|play| Ok(play.strike(ball, &launch.read("launch")?)?))
}

/// Sets the position, velocity and spin of a ball, 0 to 255, for a push, a drop or a power-up. The position is absolute,
/// and the state's time and acceleration are ignored. A ball in play keeps its stroke, its orientation and the
/// triggers that it is still in. One that overlaps another ball is moved clear, with no speed added.
#[unsafe(no_mangle)]
pub extern "C" fn golf_play_place(play: Mut<GolfPlay>, ball: u32, state: In<BallState>) -> GolfStatus {
    play.with(|play| Ok(play.place(ball, &state.read("state")?)?))
}

/// Forgets a ball. For this call and each that reads a ball, one that has not been struck or placed, or has been
/// removed since, is `GOLF_ERROR_INVALID`.
#[unsafe(no_mangle)]
pub extern "C" fn golf_play_remove(play: Mut<GolfPlay>, ball: u32) -> GolfStatus {
    play.with(|play| Ok(play.remove(ball)?))
}

/// The ball at the play's time, or as it left the play. Its time counts from its stroke.
#[unsafe(no_mangle)]
pub extern "C" fn golf_play_state(play: Ref<GolfPlay>, ball: u32, out: Out<BallState>) -> GolfStatus {
    play.with(|play| {
        out.place("out")?.write(play.state(ball)?);
        Ok(())
    })
}

/// How the ball has turned, for drawing. It does not depend on the frame rate.
#[unsafe(no_mangle)]
pub extern "C" fn golf_play_orientation(play: Ref<GolfPlay>, ball: u32, out: Out<Quat>) -> GolfStatus {
    play.with(|play| {
        out.place("out")?.write(play.orientation(ball)?);
        Ok(())
    })
}

/// The figures of the ball's stroke so far; `end` is `GOLF_END_NONE` while it moves.
#[unsafe(no_mangle)]
pub extern "C" fn golf_play_summary(play: Ref<GolfPlay>, ball: u32, out: Out<GolfSummary>) -> GolfStatus {
    play.with(|play| {
        out.place("out")?.write(play.summary(ball)?.into());
        Ok(())
    })
}

/// The oldest unread event up to the play's time, and its ball, else `GOLF_NO_EVENT`. They come in order of time, and
/// then of ball. An event's time counts from that ball's stroke, and its `sequence` counts the events of all the
/// balls. A play keeps its newest 1,024.
#[unsafe(no_mangle)]
pub extern "C" fn golf_play_next_event(play: Mut<GolfPlay>, ball: Out<u32>, out: Out<GolfEvent>) -> GolfStatus {
    play.with(|play| {
        let (ball, out) = (ball.place("ball")?, out.place("out")?);
        let (number, event) = play.next_event().ok_or(Refusal(GOLF_NO_EVENT))?;
        ball.write(number);
        out.write(event.into());
        Ok(())
    })
}
