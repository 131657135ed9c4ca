//! One ball, advanced by frames.

use super::boundary::{GOLF_NO_EVENT, GolfStatus, Refusal};
use super::handles::{Handle, Mut, Owned, Ref};
use super::pointers::{In, Out};
use super::results::{GolfEvent, GolfSummary};
use super::world::GolfWorld;
use crate::{BallState, LaunchData, Quat, Shot};

/// One ball in a world that does not change, advanced by a host's frames. For more, see `GolfPlay`.
pub struct GolfShot(pub(super) Shot);

impl Handle for GolfShot {
    type Value = Shot;
    const NAME: &str = "shot";

    fn value(&self) -> &Shot {
        &self.0
    }

    fn value_mut(&mut self) -> &mut Shot {
        &mut self.0
    }
}

/// Strikes a ball, adding the velocity of what it lies on. The shot keeps the world as it is now, and belongs to one
/// thread at a time. Free it with `golf_shot_free`.
#[unsafe(no_mangle)]
pub extern "C" fn golf_shot_new(
    world: Ref<GolfWorld>,
    launch: In<LaunchData>,
    out: Out<Owned<GolfShot>>,
) -> GolfStatus {
    world.with(|world| {
        out.place("out")?.write(Owned::new(GolfShot(Shot::new(world, &launch.read("launch")?)?)));
        Ok(())
    })
}

/// The same, from a state that counts as the start. Its position is absolute, and its acceleration is ignored.
/// Realistic: the course's time is the world's clock plus the state's time.
#[unsafe(no_mangle)]
pub extern "C" fn golf_shot_from_state(
    world: Ref<GolfWorld>,
    state: In<BallState>,
    out: Out<Owned<GolfShot>>,
) -> GolfStatus {
    world.with(|world| {
        out.place("out")?.write(Owned::new(GolfShot(Shot::from_state(world, &state.read("state")?)?)));
        Ok(())
    })
}

/// For rollback and look-ahead: the copy has the same unread events, and finishes with the same bits. Free it too.
#[unsafe(no_mangle)]
pub extern "C" fn golf_shot_clone(shot: Ref<GolfShot>, out: Out<Owned<GolfShot>>) -> GolfStatus {
    shot.with(|shot| {
        out.place("out")?.write(Owned::new(GolfShot(shot.clone())));
        Ok(())
    })
}

/// Null does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn golf_shot_free(shot: Owned<GolfShot>) -> GolfStatus {
    shot.free()
}

/// Moves on by a finite time, 0 or more, without allocating. How time is sliced does not change the shot.
/// A failure keeps the completed steps and their events, and the shot can be advanced again.
#[unsafe(no_mangle)]
pub extern "C" fn golf_shot_advance(shot: Mut<GolfShot>, seconds: f64) -> GolfStatus {
    shot.with(|shot| Ok(shot.advance(seconds)?))
}

/// The same, but a frame counts for 0.25 s at most.
#[unsafe(no_mangle)]
pub extern "C" fn golf_shot_advance_frame(shot: Mut<GolfShot>, seconds: f64) -> GolfStatus {
    shot.with(|shot| Ok(shot.advance_frame(seconds)?))
}

/// Between the solver's steps the state is interpolated; after the end it is the final state.
#[unsafe(no_mangle)]
pub extern "C" fn golf_shot_state(shot: Ref<GolfShot>, out: Out<BallState>) -> GolfStatus {
    shot.with(|shot| {
        out.place("out")?.write(shot.state());
        Ok(())
    })
}

/// How the ball has turned since the strike, for drawing. It does not depend on the frame rate. Any physics.
#[unsafe(no_mangle)]
pub extern "C" fn golf_shot_orientation(shot: Ref<GolfShot>, out: Out<Quat>) -> GolfStatus {
    shot.with(|shot| {
        out.place("out")?.write(shot.orientation());
        Ok(())
    })
}

/// The figures so far; `end` is `GOLF_END_NONE` while the ball moves.
#[unsafe(no_mangle)]
pub extern "C" fn golf_shot_summary(shot: Ref<GolfShot>, out: Out<GolfSummary>) -> GolfStatus {
    shot.with(|shot| {
        out.place("out")?.write(shot.summary()?.into());
        Ok(())
    })
}

/// The oldest unread event up to the shot's time, else `GOLF_NO_EVENT`. A shot keeps its newest 256.
#[unsafe(no_mangle)]
pub extern "C" fn golf_shot_next_event(shot: Mut<GolfShot>, out: Out<GolfEvent>) -> GolfStatus {
    shot.with(|shot| {
        out.place("out")?.write(shot.next_event().ok_or(Refusal(GOLF_NO_EVENT))?.into());
        Ok(())
    })
}
