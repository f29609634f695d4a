//! The names of generated levels: a mood and a place.

use rand::prelude::*;
use rand_pcg::Pcg32;

use crate::level::Details;
use crate::text::{Language, t};

const MOODS: [&str; 12] = [
    "Moonlit",
    "Silent",
    "Hollow",
    "Misty",
    "Frosted",
    "Crooked",
    "Sleeping",
    "Pale",
    "Forgotten",
    "Tangled",
    "Cold",
    "Ashen",
];
const PLACES: [&str; 10] =
    ["Garden", "Court", "Cloister", "Walk", "Orchard", "Close", "Terrace", "Arbour", "Yard", "Grounds"];

pub fn random_name(rng: &mut Pcg32) -> Option<String> {
    Some(format!("{} {}", MOODS.choose(rng)?, PLACES.choose(rng)?))
}

/// Gives a level that the generator has named, with a mood and a place, that name in the current language too.
pub fn translate_generated_name(details: &mut Details) {
    let Some((mood, place)) = details.name.split_once(' ') else { return };
    let name = t!("generated-name", mood, place);
    if name != details.name {
        details.translations.entry(Language::current().tag().into()).or_default().name = name;
    }
}
