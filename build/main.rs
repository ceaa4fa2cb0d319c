//! Turns `locales/` into Rust. The engine alone needs none of it.

#[cfg(feature = "app")]
mod locales;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build");
    #[cfg(feature = "app")]
    locales::generate()?;
    Ok(())
}
