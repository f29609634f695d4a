//! The campaign is embedded from a folder, whose new and deleted files Cargo would not otherwise notice.

fn main() {
    println!("cargo::rerun-if-changed=levels");
}
