//! Sets `for_speed`, unless the build is optimised for size.
//!
//! The compiler obeys `inline(always)` at every level, and that would add a tenth to a small WebAssembly module.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(for_speed)");
    if !matches!(std::env::var("OPT_LEVEL").as_deref(), Ok("s" | "z")) {
        println!("cargo::rustc-cfg=for_speed");
    }
}
