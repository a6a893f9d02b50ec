//! Computes the solver's tables, and turns the console's artwork and fonts into constants.

#[cfg(feature = "console")]
mod art;
#[cfg(feature = "console")]
mod font;
#[allow(dead_code, reason = "shared with the library, which uses the rest")]
#[path = "../src/klotski/geometry.rs"]
mod geometry;
mod patterns;
#[allow(dead_code, reason = "shared with the library, which uses the rest")]
#[path = "../src/klotski/subset.rs"]
mod subset;

use std::env;
use std::path::PathBuf;

fn main() {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    patterns::write(&out);
    println!("cargo::rerun-if-changed=build");
    #[cfg(feature = "console")]
    if let Err(error) = art::write(&out).and_then(|()| font::write(&out)) {
        println!("cargo::error={error}");
    }
}
