//! A short list that lives on the stack, since a moving ball must not allocate.

use std::ops::{Deref, DerefMut};

/// Up to `N` items.
#[derive(Clone, Copy, Debug)]
pub struct List<T, const N: usize> {
    items: [T; N],
    count: u8,
}

impl<T: Copy + Default, const N: usize> Default for List<T, N> {
    fn default() -> Self {
        Self { items: [T::default(); N], count: 0 }
    }
}

impl<T: Copy, const N: usize> List<T, N> {
    pub fn is_full(&self) -> bool {
        self.len() == N
    }

    /// Does nothing to a full list.
    pub fn push(&mut self, item: T) {
        if let Some(place) = self.items.get_mut(usize::from(self.count)) {
            *place = item;
            self.count += 1;
        }
    }

    /// Puts `item` at `index`, which is at most the length. A full list loses what is then its last item.
    pub fn insert(&mut self, index: usize, item: T) {
        if index < N {
            self.count += u8::from(!self.is_full());
            self.items.copy_within(index..usize::from(self.count) - 1, index + 1);
            self.items[index] = item;
        }
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&T) -> bool) {
        for index in 0..usize::from(std::mem::take(&mut self.count)) {
            if keep(&self.items[index]) {
                self.push(self.items[index]);
            }
        }
    }

    pub fn clear(&mut self) {
        self.count = 0;
    }
}

impl<T, const N: usize> Deref for List<T, N> {
    type Target = [T];
    fn deref(&self) -> &[T] {
        &self.items[..usize::from(self.count).min(N)]
    }
}

impl<T, const N: usize> DerefMut for List<T, N> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..usize::from(self.count).min(N)]
    }
}

impl<T: Copy + Default, const N: usize> FromIterator<T> for List<T, N> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut list = Self::default();
        items.into_iter().for_each(|item| list.push(item));
        list
    }
}
