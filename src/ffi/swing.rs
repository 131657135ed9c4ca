//! Clubs, strikes and calibration.
