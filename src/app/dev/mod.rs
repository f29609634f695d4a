//! What only a development build has. `scripts/dev` runs one.

mod entities;
mod reloading;

use bevy::prelude::*;
// Using it is what makes Bevy a shared library.
#[cfg(unix)]
use bevy_dylib as _;

pub fn plugin(app: &mut App) {
    app.add_plugins((entities::plugin, reloading::plugin));
}
