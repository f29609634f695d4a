//! What each file of `src/` defines and uses, tests left out.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Expr, Item, Pat, Token, UseTree, Visibility};

/// A module's path from the crate's root.
pub type Module = Vec<String>;

pub fn module(path: &str) -> Module {
    path.split_terminator("::").map(Into::into).collect()
}

pub struct Source {
    pub files: BTreeMap<Module, File>,
}

#[derive(Default)]
pub struct File {
    /// Its modules, in the order in which they are declared.
    pub children: Vec<String>,
    /// The structs, enums and traits at its top level.
    pub types: Vec<String>,
    /// Every path that it imports or writes.
    pub paths: Vec<Vec<String>>,
    re_exports: Vec<Vec<String>>,
    /// The names of the methods that it calls.
    pub methods: BTreeSet<String>,
    /// How many calls of `filter` or `take_while` ignore their item.
    pub hidden_ifs: usize,
}

impl Source {
    pub fn read() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let mut source = Self { files: BTreeMap::new() };
        for entry in walkdir::WalkDir::new(&root) {
            let path = entry.unwrap().into_path();
            let name = path.strip_prefix(&root).unwrap().with_extension("");
            let parts = name.iter().map(|part| part.to_str().unwrap().to_owned());
            let module: Module = parts.filter(|part| part != "mod" && part != "lib").collect();
            let is_rust = path.extension().is_some_and(|extension| extension == "rs");
            if is_rust && !module.iter().any(|part| part.starts_with("test")) {
                source.add(module, &std::fs::read_to_string(path).unwrap());
            }
        }
        source
    }

    /// Takes `code` as part of the file of `module`.
    pub fn add(&mut self, module: Module, code: &str) {
        let file = self.files.entry(module).or_default();
        for item in &syn::parse_file(code).unwrap().items {
            match item {
                Item::Mod(child) if child.ident == "tests" => continue,
                Item::Mod(child) => file.children.push(child.ident.to_string()),
                Item::Struct(found) => file.types.push(found.ident.to_string()),
                Item::Enum(found) => file.types.push(found.ident.to_string()),
                Item::Trait(found) => file.types.push(found.ident.to_string()),
                Item::Use(import) if !matches!(import.vis, Visibility::Inherited) => {
                    file.re_exports.extend(paths_in(&import.tree));
                }
                _ => {}
            }
            file.visit_item(item);
        }
    }

    /// For each file, the others that define something that it uses.
    pub fn imports(&self) -> BTreeMap<Module, BTreeSet<Module>> {
        let of_file = |(module, file): (&Module, &File)| {
            let definers = file.paths.iter().filter(|path| path.len() > 1).map(|path| self.definer(module, path));
            (module.clone(), definers.filter(|other| other != module).collect())
        };
        self.files.iter().map(of_file).collect()
    }

    /// The file that defines what `path` names in `module`, following re-exports.
    fn definer(&self, module: &Module, path: &[String]) -> Module {
        let mut place = module.clone();
        for part in path {
            let child = [place.clone(), vec![part.clone()]].concat();
            match part.as_str() {
                "crate" => place.clear(),
                "super" => drop(place.pop()),
                "self" => {}
                _ if self.files.contains_key(&child) => place = child,
                _ if place == *module => break,
                _ => {
                    let origin = self.files[&place].re_exports.iter().find(|path| path.last() == Some(part));
                    return origin.map_or(place.clone(), |origin| self.definer(&place, origin));
                }
            }
        }
        place
    }
}

/// The paths of an import, with its braces multiplied out.
fn paths_in(tree: &UseTree) -> Vec<Vec<String>> {
    match tree {
        UseTree::Path(path) => {
            paths_in(&path.tree).into_iter().map(|rest| [vec![path.ident.to_string()], rest].concat()).collect()
        }
        UseTree::Name(name) => vec![vec![name.ident.to_string()]],
        UseTree::Rename(rename) => vec![vec![rename.ident.to_string()]],
        UseTree::Glob(_) => vec![Vec::new()],
        UseTree::Group(group) => group.items.iter().flat_map(paths_in).collect(),
    }
}

impl Visit<'_> for File {
    fn visit_use_tree(&mut self, tree: &UseTree) {
        self.paths.extend(paths_in(tree));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// The path in `pub(in ...)` only says who may see an item.
    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_macro(&mut self, call: &syn::Macro) {
        for argument in call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated).iter().flatten() {
            self.visit_expr(argument);
        }
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        if (call.method == "filter" || call.method == "take_while")
            && let Some(Expr::Closure(test)) = call.args.first()
            && let Some(Pat::Wild(_)) = test.inputs.first()
        {
            self.hidden_ifs += 1;
        }
        self.methods.insert(call.method.to_string());
        visit::visit_expr_method_call(self, call);
    }
}
