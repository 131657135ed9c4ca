//! What a game asks of the library.
