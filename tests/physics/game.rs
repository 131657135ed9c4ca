//! What a game asks of the library, beyond moving the ball.

mod caddie_among_objects;
mod caddie_with_clubs;
mod holes;
mod orientation;
mod round;
mod rust;
mod trace;
