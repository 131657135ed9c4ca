//! Moving objects, foliage and wind.
