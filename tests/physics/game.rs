//! What a game asks of the library, beyond moving the ball.

mod caddie_among_objects;
mod orientation;
mod round;
mod rust;
mod trace;
