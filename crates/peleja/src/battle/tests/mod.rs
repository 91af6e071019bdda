//! Tests of what no public call reaches.

mod gaining;
mod turns_on_the_plane;
