//! Names the shared library so that a program on an Apple system finds it wherever it is shipped.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // The default is the path at which it was built, and every program linked to it would look there.
    if std::env::var("CARGO_CFG_TARGET_VENDOR").is_ok_and(|vendor| vendor == "apple") {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-install_name,@rpath/libpeleja_c.dylib");
    }
}
