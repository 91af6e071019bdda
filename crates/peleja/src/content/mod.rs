//! Content: read from files, checked, and compiled into the dense form that the rules run on.

pub(crate) mod model;
