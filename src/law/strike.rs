//! A club's impact with the ball.
