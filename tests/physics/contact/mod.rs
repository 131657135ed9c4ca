//! A ball among solids.
