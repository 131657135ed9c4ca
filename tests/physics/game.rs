//! What a game asks of the library, beyond moving the ball.

mod orientation;
mod rust;
mod trace;
