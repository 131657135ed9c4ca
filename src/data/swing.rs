//! Clubs and swings.
