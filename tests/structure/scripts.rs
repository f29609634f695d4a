//! The scripts use nothing that a Mac lacks. No Mac is at hand, so this only reads them.

/// Options of GNU's tools, and what came after bash 3.2.
const NOT_ON_A_MAC: [&str; 10] =
    ["realpath -m", "readlink -f", "sed -i ", "stat -c", "date -d", "mapfile", "readarray", "declare -A", "|&", "&>>"];

fn faults(script: &str) -> Vec<String> {
    let mut faults: Vec<_> = NOT_ON_A_MAC.into_iter().filter(|text| script.contains(text)).map(String::from).collect();
    // Under `set -u`, bash 3.2 takes an empty list for an unset one.
    for name in script.lines().filter_map(|line| line.trim().strip_suffix("=()")) {
        let is_known_to_be_filled = script.contains(&format!("((${{#{name}[@]}})) || exit"));
        let [uses, guards] =
            [format!("${{{name}[@]}}"), format!("${{{name}[@]+")].map(|text| script.matches(&text).count());
        if uses > guards && !is_known_to_be_filled {
            faults.push(format!("{name} may be empty"));
        }
    }
    faults
}

#[test]
fn the_scripts_use_nothing_that_a_mac_lacks() {
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts")).unwrap() {
        let path = file.unwrap().path();
        assert_eq!(faults(&std::fs::read_to_string(&path).unwrap()), [""; 0], "{}", path.display());
    }
    assert_eq!(faults("some=()\nrealpath -m \"${some[@]}\""), ["realpath -m", "some may be empty"]);
}
