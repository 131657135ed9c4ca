//! The events that a host has yet to read.

use crate::data::outcome::Event;
use crate::solver::record::{flushed, flushed_vector};

const KEPT_EVENTS: u32 = 256;

/// The newest unread events. They are on the heap, since a job system's stack may be small.
#[derive(Clone)]
pub struct EventQueue {
    ring: Box<[Event]>,
    written: u32,
    read: u32,
}

impl EventQueue {
    pub fn new() -> Self {
        Self { ring: vec![Event::default(); KEPT_EVENTS as usize].into_boxed_slice(), written: 0, read: 0 }
    }

    /// Numbers a solver's event, and puts it on the host's clock, which read `start_time` when the shot began.
    pub fn push(&mut self, event: &Event, start_time: f32) {
        self.ring[(self.written % KEPT_EVENTS) as usize] = Event {
            sequence: self.written,
            time: flushed(start_time + event.time),
            position: flushed_vector(event.position),
            normal: flushed_vector(event.normal),
            velocity_before: flushed_vector(event.velocity_before),
            velocity_after: flushed_vector(event.velocity_after),
            spin_before: flushed_vector(event.spin_before),
            spin_after: flushed_vector(event.spin_after),
            ..*event
        };
        self.written += 1;
        self.read = self.read.max(self.written.saturating_sub(KEPT_EVENTS));
    }

    pub fn pop(&mut self) -> Option<Event> {
        let event = (self.read < self.written).then(|| self.ring[(self.read % KEPT_EVENTS) as usize])?;
        self.read += 1;
        Some(event)
    }
}
