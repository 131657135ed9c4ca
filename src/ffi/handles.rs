//! What a host holds by pointer, with who owns it in the type; and what a callback may do with one that is in use.
//!
//! Only a host passes one in, and it promises that each is null, or came from this library and is not yet freed.

use std::cell::Cell;
use std::marker::PhantomData;
use std::ptr;

use super::boundary::{GOLF_ERROR_BUSY, GolfStatus, Outcome, guard, null, refuse};

/// A struct that is opaque to C, around the Rust value that it stands for.
pub trait Handle {
    type Value;
    /// Of the argument, in errors.
    const NAME: &str;
    /// How a call that only reads it holds it.
    const READER: Hold;

    fn value(&self) -> &Self::Value;
    fn value_mut(&mut self) -> &mut Self::Value;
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
            available(self.0, T::READER)?;
            // SAFETY: it is live and not null, and the hold keeps callbacks from changing it.
            holding(self.0, T::READER, || body(unsafe { &*self.0 }.value()))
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
            available(self.0, Hold::Exclusive)?;
            // SAFETY: it is live and not null, no call is using it, and the hold keeps callbacks from it.
            holding(self.0, Hold::Exclusive, || body(unsafe { &mut *self.0 }.value_mut()))
        })
    }

    /// Runs a setter. It works on a copy, so that a failure changes nothing, and so that the `release` of a table that
    /// it replaces finds the new value whole.
    pub(super) fn set(self, change: impl FnOnce(&mut T::Value) -> Outcome) -> GolfStatus
    where
        T: Clone,
    {
        guard(|| {
            available(self.0, Hold::Exclusive)?;
            // SAFETY: it is live and not null, and no call is using it.
            let mut changed = unsafe { &*self.0 }.clone();
            change(changed.value_mut())?;
            // SAFETY: as above.
            let old = unsafe { self.0.replace(changed) };
            holding(self.0, Hold::Shared, || drop(old));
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
        Self(Box::into_raw(Box::new(handle)))
    }

    /// Runs an export that frees it. Null does nothing.
    pub(super) fn free(self) -> GolfStatus {
        guard(|| {
            if !self.0.is_null() {
                available(self.0, Hold::Exclusive)?;
                // SAFETY: it came from `new`, no call is using it, and the hold keeps a `release` from it.
                holding(self.0, Hold::Exclusive, || drop(unsafe { Box::from_raw(self.0) }));
            }
            Ok(())
        })
    }
}

/// What the callbacks of a call may do with a handle that the call is using.
#[derive(Clone, Copy, PartialEq)]
pub enum Hold {
    /// Read it.
    Shared,
    /// Nothing.
    Exclusive,
}

/// A handle that a call is using. They form a list on the stack, so threads that share a world share no flag.
struct InUse {
    address: usize,
    hold: Hold,
    outer: *const InUse,
}

// It has no destructor, which would keep `dlclose` from unloading the library.
thread_local! {
    static INNERMOST: Cell<*const InUse> = const { Cell::new(ptr::null()) };
}

/// Runs `work` with this list as the thread's, and puts the old one back even after a panic.
#[inline]
fn with_list<R>(innermost: *const InUse, work: impl FnOnce() -> R) -> R {
    struct Restore(*const InUse);
    impl Drop for Restore {
        #[inline]
        fn drop(&mut self) {
            INNERMOST.set(self.0);
        }
    }
    let _restore = Restore(INNERMOST.replace(innermost));
    work()
}

#[inline]
fn holding<T, R>(handle: *const T, hold: Hold, work: impl FnOnce() -> R) -> R {
    let entry = InUse { address: handle.addr(), hold, outer: INNERMOST.get() };
    with_list(&raw const entry, work)
}

/// Refuses a handle that is null, or that a call which this one is inside holds in a way that rules out `wanted`.
#[inline]
fn available<T: Handle>(handle: *const T, wanted: Hold) -> Outcome {
    if handle.is_null() {
        return Err(null(T::NAME));
    }
    let mut next = INNERMOST.get();
    // SAFETY: each entry lives in a `holding` frame that has not returned: on this thread, or one that waits for it.
    while let Some(entry) = unsafe { next.as_ref() } {
        if entry.address == handle.addr() && (entry.hold, wanted) != (Hold::Shared, Hold::Shared) {
            let message = format_args!("{} is busy: this call is inside one of its callbacks", T::NAME);
            return Err(refuse(GOLF_ERROR_BUSY, message));
        }
        next = entry.outer;
    }
    Ok(())
}

/// Gives `spawn` a form of `work` for other threads, whose callbacks find busy all that this thread's would.
pub(super) fn sharing_holds(work: &(dyn Fn() + Sync), spawn: impl FnOnce(&(dyn Fn() + Sync))) {
    let innermost = INNERMOST.get().expose_provenance();
    // The borrow ends with this call, and the entries, which never change, outlive it.
    spawn(&|| with_list(ptr::with_exposed_provenance(innermost), work));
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
