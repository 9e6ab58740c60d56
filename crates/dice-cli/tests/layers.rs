//! Keeps `docs/architecture.md` true: imports point down its list, and never go in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module's path from the crate's root.
type Module = Vec<String>;

/// Each module below the root, with its source.
fn sources(folder: &Path, module: &Module, found: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let child = if name == "mod" { module.clone() } else { [&module[..], &[name]].concat() };
        if child.last().is_some_and(|name| name == "tests") {
            // They run whole commands, and so start at the top.
        } else if path.is_dir() {
            sources(&path, &child, found);
        } else if path.extension().unwrap() == "rs" && child != ["lib"] && child != ["main"] {
            found.insert(child, fs::read_to_string(path).unwrap());
        }
    }
}

/// The paths in the statements that start with `keyword`, with their braces multiplied out.
fn paths(source: &str, keyword: &str) -> Vec<Module> {
    let mut paths = Vec::new();
    for statement in source.split(&format!("\n{keyword} ")).skip(1) {
        let tree = statement.split(';').next().unwrap().trim_end_matches('}');
        let (stem, leaves) = tree.split_once('{').unwrap_or(("", tree));
        for leaf in leaves.split(',').map(str::trim).filter(|leaf| !leaf.is_empty()) {
            paths.push(format!("{stem}{leaf}").split("::").map(String::from).collect());
        }
    }
    paths
}

/// The file that defines what `from` imports as `path`, if it is one of ours.
fn definer(from: &Module, path: &Module, all: &BTreeMap<Module, String>) -> Option<Module> {
    let parents = path.iter().take_while(|part| *part == "super").count();
    let whole = match parents {
        0 => path.strip_prefix(&["crate".into()])?.to_vec(),
        _ => [&from[..from.len() - parents], &path[parents..]].concat(),
    };
    let module =
        (1..=whole.len()).rev().map(|end| whole[..end].to_vec()).find(|m| all.contains_key(m))?;
    let passed_on =
        paths(&all[&module], "pub use").into_iter().find(|used| used.last() == whole.last());
    Some(passed_on.map_or(module.clone(), |used| [&module[..], &used[..1]].concat()))
}

/// What each file imports, its own parents and children aside.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut all = BTreeMap::new();
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Vec::new(), &mut all);
    let imports_of = |(from, source): (&Module, &String)| {
        let used = paths(source, "use").into_iter().filter_map(|path| definer(from, &path, &all));
        (from.clone(), used.filter(|to| !to.starts_with(from) && !from.starts_with(to)).collect())
    };
    all.iter().map(imports_of).collect()
}

#[test]
fn imports_point_down_the_documented_list() {
    let map = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/architecture.md");
    let map = fs::read_to_string(map).unwrap();
    let depth = |module: &Module| {
        let row = map.find(&format!("\n| `{}/` |", module[0]));
        row.unwrap_or_else(|| panic!("{module:?} is not on the map"))
    };
    for (from, imports) in imports() {
        for to in imports {
            assert!(depth(&from) <= depth(&to), "{from:?} imports {to:?}, which is above it");
            let siblings = from[0] == to[0] && from.get(1) != to.get(1);
            let apart = from[0] == "games" && from.len() > 1;
            assert!(!(siblings && apart), "{from:?} imports its sibling {to:?}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = imports();
    assert!(left.values().flatten().count() > 100);
    while let Some(leaf) =
        left.keys().find(|&from| left[from].iter().all(|to| !left.contains_key(to)))
    {
        left.remove(&leaf.clone());
    }
    assert!(left.is_empty(), "there is a circle among {:?}", left.keys());
}
