//! Clubs and strikes.
