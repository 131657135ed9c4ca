//! What a host holds by pointer, with who owns it in the type; and what a callback may do with one that is in use.
//!
//! Only a host passes one in, and it promises that each is null, or came from this library and is not yet freed.

use std::marker::PhantomData;
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

use super::boundary::{GOLF_ERROR_BUSY, GolfStatus, Outcome, guard, null, refuse};

/// A struct that is opaque to C, around the Rust value that it stands for.
pub trait Handle {
    type Value;
    /// Of the argument, in errors.
    const NAME: &str;

    fn value(&self) -> &Self::Value;
    fn value_mut(&mut self) -> &mut Self::Value;

    /// Whether a call that only reads it may run a callback. If not, threads that share it write to no common flag.
    fn may_call_host(&self) -> bool {
        true
    }
}

/// A `const T *` that the host lends for a call.
#[repr(transparent)]
pub struct Ref<'call, T>(*const T, PhantomData<&'call T>);

impl<T> Clone for Ref<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Ref<'_, T> {}

impl<'call, T: Handle> Ref<'call, T> {
    /// The value, or `None` for null. Only for use while no callback can run, since it takes no hold.
    pub(super) fn peek(self) -> Option<&'call T::Value> {
        // SAFETY: it is null or live.
        unsafe { self.0.as_ref() }.map(T::value)
    }

    /// Runs an export that reads the value, which its callbacks then cannot change or free.
    #[inline]
    pub(super) fn with(self, body: impl FnOnce(&T::Value) -> Outcome) -> GolfStatus {
        guard(|| {
            let users = available(self.0, Hold::Shared)?;
            // SAFETY: it is live and not null, and the hold keeps callbacks from changing it.
            let handle = unsafe { &*self.0 };
            let _held = handle.may_call_host().then(|| users.hold(Hold::Shared));
            body(handle.value())
        })
    }
}

/// A `T *` that the host lends for a call, and no other thread uses meanwhile.
#[repr(transparent)]
pub struct Mut<'call, T>(*mut T, PhantomData<&'call mut T>);

impl<T: Handle> Mut<'_, T> {
    /// Runs an export that changes the value in place. Its callbacks cannot use it at all.
    #[inline]
    pub(super) fn with(self, body: impl FnOnce(&mut T::Value) -> Outcome) -> GolfStatus {
        guard(|| {
            let _held = available(self.0, Hold::Exclusive)?.hold(Hold::Exclusive);
            // SAFETY: it is live and not null, no call is using it, and the hold keeps callbacks from it.
            body(unsafe { &mut *self.0 }.value_mut())
        })
    }

    /// Runs a setter. It works on a copy, so that a failure changes nothing, and so that the `release` of a table that
    /// it replaces finds the new value whole.
    pub(super) fn set(self, change: impl FnOnce(&mut T::Value) -> Outcome) -> GolfStatus
    where
        T: Clone,
    {
        guard(|| {
            let users = available(self.0, Hold::Exclusive)?;
            // SAFETY: it is live and not null, and no call is using it.
            let mut changed = unsafe { &*self.0 }.clone();
            change(changed.value_mut())?;
            // SAFETY: as above.
            let old = unsafe { self.0.replace(changed) };
            let _held = users.hold(Hold::Shared);
            drop(old);
            Ok(())
        })
    }
}

/// A `T *` whose ownership passes: to the host when it is made, and back when it is freed.
#[repr(transparent)]
pub struct Owned<T>(*mut T);

impl<T: Handle> Owned<T> {
    #[inline]
    pub(super) fn new(handle: T) -> Self {
        Self(Box::into_raw(Box::new(Slot { handle: ManuallyDrop::new(handle), users: Users::default() })).cast())
    }

    /// Runs an export that frees it. Null does nothing.
    pub(super) fn free(self) -> GolfStatus {
        guard(|| {
            if !self.0.is_null() {
                let held = available(self.0, Hold::Exclusive)?.hold(Hold::Exclusive);
                // SAFETY: it is live, no call is using it, and the hold keeps a `release` from it.
                unsafe { self.0.drop_in_place() };
                drop(held);
                // SAFETY: it came from `new`, and the slot does not drop the handle again.
                drop(unsafe { Box::from_raw(self.0.cast::<Slot<T>>()) });
            }
            Ok(())
        })
    }
}

/// What the callbacks of a call may do with a handle that the call is using.
#[derive(Clone, Copy)]
enum Hold {
    /// Read it.
    Shared = 1,
    /// Nothing.
    Exclusive = -1,
}

/// What a host's pointer points to. The count of its users is kept here and not by the thread, since on fibers the calls
/// of one thread need not end in the order that they began.
#[repr(C)]
struct Slot<T> {
    handle: ManuallyDrop<T>,
    users: Users,
}

/// The sum of the holds of the calls that are using a handle. The host orders its threads' changes; this only counts.
#[derive(Default)]
struct Users(AtomicIsize);

/// Lets go when it is dropped, even after a panic.
struct Held<'slot>(&'slot Users, Hold);

impl Users {
    #[inline]
    fn hold(&self, hold: Hold) -> Held<'_> {
        self.0.fetch_add(hold as isize, Relaxed);
        Held(self, hold)
    }
}

impl Drop for Held<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.0.fetch_sub(self.1 as isize, Relaxed);
    }
}

/// Refuses a handle that is null, or that an unfinished call holds in a way that rules out `wanted`.
#[inline]
fn available<'call, T: Handle>(handle: *const T, wanted: Hold) -> Outcome<&'call Users> {
    if handle.is_null() {
        return Err(null(T::NAME));
    }
    // SAFETY: a live handle is the first field of the slot that `Owned::new` made.
    let users = unsafe { &(*handle.cast::<Slot<T>>()).users };
    match (users.0.load(Relaxed), wanted) {
        (0, _) | (1.., Hold::Shared) => Ok(users),
        _ => Err(refuse(GOLF_ERROR_BUSY, format_args!("{} is busy: one of its callbacks has not returned", T::NAME))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ffi::boundary::{GOLF_ERROR_INTERNAL, GOLF_OK};
    use crate::ffi::world::GolfWorld;
    use crate::{Physics, World};

    #[test]
    fn a_panic_becomes_a_status_and_lets_go_of_the_handle() {
        let world = Owned::new(GolfWorld(World::new(Physics::Realistic)));
        assert_eq!(Mut(world.0, PhantomData).with(|_| panic!("on purpose")), GOLF_ERROR_INTERNAL);
        assert_eq!(world.free(), GOLF_OK);
    }
}
