//! What is said about a pack of levels.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Everything about a pack but its levels.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackDetails {
    pub name: String,
    pub author: String,
    pub note: String,
    pub scenery: Scenery,
    pub translations: Translations,
}

/// How the ground and the walls of a pack's levels look. It changes no rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Scenery {
    #[default]
    Hedge,
    Stone,
    Reeds,
}

/// The words of a level or a pack in other languages, by a tag such as `zh-CN`.
pub type Translations = BTreeMap<String, Translation>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Translation {
    pub name: String,
    pub note: String,
    pub hint: String,
}
