//! The events that a host has yet to read.

use crate::data::outcome::Event;
use crate::solver::record::{flushed, flushed_vector};

/// An event of one of a play's balls.
#[derive(Clone, Copy, Default)]
pub struct Notice {
    /// The play's time.
    pub time: f64,
    pub ball: u8,
    pub event: Event,
}

/// Where balls announce their events.
pub trait Notices {
    fn push(&mut self, notice: Notice);
}

/// For events that count only if a call succeeds.
impl Notices for Vec<Notice> {
    fn push(&mut self, notice: Notice) {
        Vec::push(self, notice);
    }
}

/// The newest unread events, in order of time and then of ball. They are on the heap, since a job system's stack may be
/// small.
#[derive(Clone)]
pub struct EventQueue {
    ring: Box<[Notice]>,
    written: u64,
    read: u64,
}

impl EventQueue {
    pub fn new(kept: usize) -> Self {
        Self { ring: vec![Notice::default(); kept].into_boxed_slice(), written: 0, read: 0 }
    }

    fn slot(&self, number: u64) -> usize {
        (number % self.ring.len() as u64) as usize
    }

    pub fn pop(&mut self) -> Option<(u8, Event)> {
        let Notice { ball, event, .. } = (self.read < self.written).then(|| self.ring[self.slot(self.read)])?;
        let event = Event {
            sequence: self.read as u32,
            time: flushed(event.time),
            position: flushed_vector(event.position),
            normal: flushed_vector(event.normal),
            velocity_before: flushed_vector(event.velocity_before),
            velocity_after: flushed_vector(event.velocity_after),
            spin_before: flushed_vector(event.spin_before),
            spin_after: flushed_vector(event.spin_after),
            ..event
        };
        self.read += 1;
        Some((ball, event))
    }
}

impl Notices for EventQueue {
    fn push(&mut self, notice: Notice) {
        let mut place = self.written;
        self.written += 1;
        self.read = self.read.max(self.written.saturating_sub(self.ring.len() as u64));
        let is_later = |other: &Notice| (other.time, other.ball) > (notice.time, notice.ball);
        while place > self.read && is_later(&self.ring[self.slot(place - 1)]) {
            self.ring[self.slot(place)] = self.ring[self.slot(place - 1)];
            place -= 1;
        }
        self.ring[self.slot(place)] = notice;
    }
}
