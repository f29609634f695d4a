//! Nightmaze: two people must meet in a maze before the ghosts reach them.
//!
//! The library is for tools that read, solve and check levels. Depend on it with `default-features = false` to
//! leave the game and Bevy out.
//!
//! ```
//! use nightmaze::Level;
//!
//! let levels = Level::read_all(br#"(name: "Run", map: ["Z...A.......B"])"#.as_slice())?;
//! let level = &levels[0];
//! assert_eq!((level.name(), level.par()), ("Run", Some(2)));
//!
//! let line = level.best_line().expect("it has a par");
//! assert_eq!(line, "RRR/L RRR/L");
//! assert_eq!(level.verify(&line)?, 2);
//! assert!(level.verify("L/L").is_err());
//! assert_eq!(Level::read_all(level.to_ron().as_bytes())?, levels);
//! # Ok::<(), nightmaze::Error>(())
//! ```

#![cfg_attr(
    not(feature = "gui"),
    allow(
        dead_code,
        unused_imports,
        reason = "some of the puzzle serves only the window, whose build checks for these"
    )
)]
#![cfg_attr(
    target_family = "wasm",
    allow(dead_code, unused_imports, reason = "a page has no commands, which use the rest")
)]

// Each module may use those listed before it, and none after.
mod shipped;

mod text;

mod level;

mod rules;

mod format;

mod solver;

mod explain;

mod design;

mod picture;

#[cfg(feature = "gui")]
mod app;

#[cfg(not(all(feature = "gui", target_family = "wasm")))]
mod cli;

mod api;

#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzzing;

#[cfg(test)]
mod testing;

pub use api::{Error, Level};
#[doc(hidden)]
#[cfg(all(feature = "gui", target_family = "wasm"))]
pub use app::main;
#[doc(hidden)]
#[cfg(not(all(feature = "gui", target_family = "wasm")))]
pub use cli::main;
