//! Links the programs into the RP2040's RAM, where the firmware keeps its hot code.

fn main() {
    println!("cargo::rustc-link-arg=--image-base=0x20000000");
    println!("cargo::rustc-link-arg=--nmagic");
    println!("cargo::rustc-link-arg=--entry=run");
}
