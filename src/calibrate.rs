//! Fits a world's laws to measured shots.
