//! Peleja.
