//! The battle's map at the console.

pub mod cells;
pub mod drawing;
pub mod pages;
pub mod tags;
