//! A host's pointers, with what may be done through each in its type. The header shows them as plain pointers.
//!
//! Only a host makes one, by calling an export, and it promises that each is null or valid for that call. They are not
//! references, because an output may overlap an input.

use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::ptr::{self, NonNull};

use super::boundary::{GOLF_ERROR_INVALID, Outcome, null, refuse};
use crate::Vec3;

/// A `const T *` to read.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct In<'call, T>(*const T, PhantomData<&'call T>);

impl<'call, T: Copy> In<'call, T> {
    /// # Safety
    /// `pointer` is null, or points to a `T` for as long as the result lives.
    pub(super) unsafe fn from_raw(pointer: *const T) -> Self {
        Self(pointer, PhantomData)
    }

    /// A copy, or `None` for null.
    #[inline]
    pub(super) fn optional(self) -> Option<T> {
        // SAFETY: the promise of this type.
        unsafe { self.0.as_ref() }.copied()
    }

    /// A copy, or an error that names the argument as C spells it.
    #[inline]
    pub(super) fn read(self, name: &str) -> Outcome<T> {
        self.optional().ok_or_else(|| null(name))
    }

    /// The array that starts here. It may be null if it is empty.
    ///
    /// # Safety
    /// It has `count` items, and nothing writes to them while the result lives.
    pub(super) unsafe fn array(self, count: usize, name: &str) -> Outcome<&'call [T]> {
        // SAFETY: the caller's promise.
        Ok(unsafe { &*array(self.0, count, name)? })
    }

    /// The same, or `None` for null.
    ///
    /// # Safety
    /// As for [`Self::array`].
    pub(super) unsafe fn optional_array(self, count: usize, name: &str) -> Outcome<Option<&'call [T]>> {
        // SAFETY: the caller's promise.
        (!self.0.is_null()).then(|| unsafe { self.array(count, name) }).transpose()
    }
}

/// A `T *` to write. What it holds now may be uninitialised.
#[repr(transparent)]
pub struct Out<'call, T>(*mut T, PhantomData<&'call mut T>);

impl<'call, T> Out<'call, T> {
    /// # Safety
    /// `pointer` is null, or has room for a `T` for as long as the result lives.
    pub(super) unsafe fn from_raw(pointer: *mut T) -> Self {
        Self(pointer, PhantomData)
    }

    /// The place to write, or `None` for null.
    #[inline]
    pub(super) fn optional(self) -> Option<Place<'call, T>> {
        NonNull::new(self.0).map(|pointer| Place(pointer, PhantomData))
    }

    /// The place to write, or an error that names the argument. Ask for it first, so that a failure has no effects.
    #[inline]
    pub(super) fn place(self, name: &str) -> Outcome<Place<'call, T>> {
        self.optional().ok_or_else(|| null(name))
    }

    /// The array that starts here. It may be null if it is empty.
    ///
    /// # Safety
    /// It has room for `count` items, and nothing else uses them while the result lives.
    pub(super) unsafe fn array(self, count: usize, name: &str) -> Outcome<&'call mut [MaybeUninit<T>]> {
        // SAFETY: the caller's promise.
        Ok(unsafe { &mut *array(self.0.cast(), count, name)? })
    }
}

/// A `T *` to read and then write.
#[repr(transparent)]
pub struct InOut<'call, T>(*mut T, PhantomData<&'call mut T>);

impl<'call, T: Copy> InOut<'call, T> {
    /// A copy, and the place to write it back; or an error that names the argument.
    #[inline]
    pub(super) fn read(self, name: &str) -> Outcome<(T, Place<'call, T>)> {
        Ok((In(self.0, PhantomData).read(name)?, Out(self.0, PhantomData).place(name)?))
    }
}

/// An output that is not null.
pub(super) struct Place<'call, T>(NonNull<T>, PhantomData<&'call mut T>);

impl<T> Place<'_, T> {
    #[inline]
    pub fn write(self, value: T) {
        // SAFETY: the promise of the `Out` or `InOut` that it came from.
        unsafe { self.0.write(value) }
    }
}

/// A copy of a vector whose parts have just been stored. One load of two parts would stall, so they are read apart.
#[inline(always)]
pub(super) fn just_written(Vec3 { x, y, z }: &Vec3) -> Vec3 {
    // SAFETY: they are references.
    unsafe { Vec3::new(ptr::read_volatile(x), ptr::read_volatile(y), ptr::read_volatile(z)) }
}

/// Refuses a length that no array of `T` could have.
pub(super) fn check_length<T>(name: &str, length: usize, array: &str) -> Outcome {
    if length > isize::MAX as usize / size_of::<T>() {
        return Err(refuse(GOLF_ERROR_INVALID, format_args!("{name} is {length}; expected the length of {array}")));
    }
    Ok(())
}

fn array<T>(first: *const T, count: usize, name: &str) -> Outcome<*mut [T]> {
    check_length::<T>("count", count, name)?;
    match NonNull::new(first.cast_mut()).or((count == 0).then(NonNull::dangling)) {
        Some(first) => Ok(ptr::slice_from_raw_parts_mut(first.as_ptr(), count)),
        None => Err(null(name)),
    }
}
