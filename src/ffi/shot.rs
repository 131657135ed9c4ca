//! A ball in play.

use super::boundary::{GOLF_NO_EVENT, GolfStatus, Outcome, Refusal, free, guard, idle, output, read, using};
use super::results::{GolfEvent, GolfSummary};
use super::world::with_world;
use crate::{BallState, LaunchData, Shot, World};

/// The body of an export that uses a shot, which is bound to the same name by `$borrow`.
macro_rules! with_shot {
    ($shot:ident = $borrow:expr, $body:expr) => {
        guard(|| {
            idle($shot, "shot")?;
            using($shot.addr(), || -> Outcome {
                // SAFETY: the host promises a live handle on one thread; it is not null, and no call is using it.
                let $shot = unsafe { $borrow };
                $body;
                Ok(())
            })
        })
    };
}

fn handle(shot: Shot) -> *mut Shot {
    Box::into_raw(Box::new(shot))
}

/// Strikes a ball. The shot keeps the world as it is now, and belongs to one thread at a time.
/// Free it with `golf_shot_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_shot_new(
    world: *const World,
    launch: *const LaunchData,
    out: *mut *mut Shot,
) -> GolfStatus {
    let body = |world: &World| {
        output!(out).write(handle(Shot::new(world, &read!(launch))?));
        Ok(())
    };
    // SAFETY: the host's promise about its handles.
    unsafe { with_world(world, body) }
}

/// The same, from a state that counts as the start. Its position is absolute, and its acceleration is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_shot_from_state(
    world: *const World,
    state: *const BallState,
    out: *mut *mut Shot,
) -> GolfStatus {
    let body = |world: &World| {
        output!(out).write(handle(Shot::from_state(world, &read!(state))?));
        Ok(())
    };
    // SAFETY: the host's promise about its handles.
    unsafe { with_world(world, body) }
}

/// For rollback and look-ahead: the copy has the same unread events, and finishes with the same bits. Free it too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_shot_clone(shot: *const Shot, out: *mut *mut Shot) -> GolfStatus {
    with_shot!(shot = &*shot, output!(out).write(handle(shot.clone())))
}

/// Null does nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_shot_free(shot: *mut Shot) -> GolfStatus {
    // SAFETY: the host's promise about its handles.
    unsafe { free(shot, "shot") }
}

/// Moves on by a finite time, 0 or more, without allocating. How time is sliced does not change the shot.
/// A failure keeps the completed steps and their events, and the shot can be advanced again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_shot_advance(shot: *mut Shot, seconds: f64) -> GolfStatus {
    with_shot!(shot = &mut *shot, shot.advance(seconds)?)
}

/// The same, but a frame counts for 0.25 s at most.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_shot_advance_frame(shot: *mut Shot, seconds: f64) -> GolfStatus {
    with_shot!(shot = &mut *shot, shot.advance_frame(seconds)?)
}

/// Between the solver's steps the state is interpolated; after the end it is the final state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_shot_state(shot: *const Shot, out: *mut BallState) -> GolfStatus {
    with_shot!(shot = &*shot, output!(out).write(shot.state()))
}

/// The figures so far; `end` is `GOLF_END_NONE` while the ball moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_shot_summary(shot: *const Shot, out: *mut GolfSummary) -> GolfStatus {
    with_shot!(shot = &*shot, output!(out).write(shot.summary()?.into()))
}

/// The oldest unread event up to the shot's time, else `GOLF_NO_EVENT`. A shot keeps its newest 256.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn golf_shot_next_event(shot: *mut Shot, out: *mut GolfEvent) -> GolfStatus {
    with_shot!(shot = &mut *shot, output!(out).write(shot.next_event().ok_or(Refusal(GOLF_NO_EVENT))?.into()))
}
