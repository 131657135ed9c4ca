//! Turf, sand and rough.
