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

    /// The list must have room. Where more items than `N` can come, the caller decides what gives way.
    #[inline]
    pub fn push(&mut self, item: T) {
        self.items[usize::from(self.count)] = item;
        self.count += 1;
    }

    /// Its place is taken by the last item.
    pub fn swap_remove(&mut self, index: usize) {
        self.items[index] = self.items[self.len() - 1];
        self.count -= 1;
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&T) -> bool) {
        for index in 0..usize::from(std::mem::take(&mut self.count)) {
            if keep(&self.items[index]) {
                self.push(self.items[index]);
            }
        }
    }

    pub fn truncate(&mut self, most: usize) {
        self.count = self.len().min(most) as u8;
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
