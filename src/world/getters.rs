//! Reading a world's settings back.
