//! The layout that docs/architecture.md draws.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{Item, UseTree, visit::Visit};

type Module = Vec<String>;

/// Each may import only from those before it.
const LAYERS: [&str; 16] = [
    "engine",
    "model::text",
    "model::settings",
    "model::store",
    "model::board",
    "model::game",
    "model::figure",
    "model::question",
    "model::homework",
    "model::book",
    "model::activity",
    "model::shell",
    "model::app",
    "web::components",
    "web::screens",
    "web::host",
];

/// Every path that a file names, with `use` trees flattened.
#[derive(Default)]
struct Paths(Vec<Module>);

impl Paths {
    fn flatten(&mut self, mut before: Module, tree: &UseTree) {
        match tree {
            UseTree::Path(path) => {
                before.push(path.ident.to_string());
                self.flatten(before, &path.tree);
            }
            UseTree::Name(name) => self.0.push([before, vec![name.ident.to_string()]].concat()),
            UseTree::Rename(name) => self.0.push([before, vec![name.ident.to_string()]].concat()),
            UseTree::Glob(_) => self.0.push(before),
            UseTree::Group(group) => {
                group.items.iter().for_each(|it| self.flatten(before.clone(), it))
            }
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_use_tree(&mut self, tree: &UseTree) {
        self.flatten(Vec::new(), tree);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        syn::visit::visit_path(self, path);
    }
}

struct Crate(BTreeMap<Module, syn::File>);

impl Crate {
    fn read() -> Self {
        fn walk(path: &Path, module: Module, files: &mut BTreeMap<Module, syn::File>) {
            for entry in fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()) {
                let name = entry.file_stem().unwrap().to_str().unwrap();
                let own =
                    [module.clone(), (name != "mod").then(|| name.into()).into_iter().collect()]
                        .concat();
                if entry.is_dir() {
                    walk(&entry, own, files);
                } else {
                    files.insert(
                        own,
                        syn::parse_file(&fs::read_to_string(&entry).unwrap()).unwrap(),
                    );
                }
            }
        }
        let mut files = BTreeMap::new();
        walk(Path::new("src"), Vec::new(), &mut files);
        Self(files)
    }

    /// The file that defines what `path` means in `from`, following re-exports.
    fn resolve(&self, from: &Module, path: &[String]) -> Option<Module> {
        let (first, rest) = path.split_first()?;
        let child = [from.clone(), vec![first.clone()]].concat();
        let module = match first.as_str() {
            "crate" => Vec::new(),
            "super" => from[..from.len() - 1].to_vec(),
            "self" => from.clone(),
            _ if self.0.contains_key(&child) => child,
            _ => return None,
        };
        let re_exported = || {
            let mut uses = Paths::default();
            let items = self.0.get(&module)?.items.iter();
            items
                .filter(|item| matches!(item, Item::Use(_)))
                .for_each(|item| uses.visit_item(item));
            self.resolve(&module, uses.0.iter().find(|used| used.last() == rest.first())?)
        };
        self.resolve(&module, rest).or_else(re_exported).or(Some(module))
    }

    fn imports(&self) -> BTreeMap<Module, BTreeSet<Module>> {
        let imports = self.0.iter().map(|(module, file)| {
            let mut paths = Paths::default();
            paths.visit_file(file);
            let outside = paths.0.iter().filter(|path| path.len() > 1);
            let files = outside.filter_map(|path| self.resolve(module, path));
            (module.clone(), files.filter(|file| file != module).collect())
        });
        imports.collect()
    }
}

fn each_import(mut check: impl FnMut(&str, &str)) {
    let imports = Crate::read().imports();
    assert!(imports.values().map(BTreeSet::len).sum::<usize>() > 500, "the imports were not found");
    for (from, files) in imports {
        files.iter().for_each(|to| check(&from.join("::"), &to.join("::")));
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = Crate::read().imports();
    while let Some(free) =
        left.keys().find(|&it| left[it].iter().all(|to| !left.contains_key(to))).cloned()
    {
        left.remove(&free);
    }
    while let Some(top) = left.keys().find(|&it| left.values().all(|to| !to.contains(it))).cloned()
    {
        left.remove(&top);
    }
    let circles = left.iter().flat_map(|(from, to)| {
        to.iter().filter(|to| left.contains_key(*to)).map(move |to| (from, to))
    });
    let circles: Vec<_> =
        circles.map(|(from, to)| format!("{} > {}", from.join("::"), to.join("::"))).collect();
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn each_layer_imports_only_from_those_before_it() {
    let layer = |module: &str| LAYERS.iter().position(|layer| module.starts_with(layer));
    each_import(|from, to| assert!(layer(to) <= layer(from), "{from} imports {to}"));
}

#[test]
fn no_activity_imports_another() {
    let activity = |module: &str| {
        let name = module.strip_prefix("model::activity::")?.split("::").next()?;
        Path::new("src/model/activity").join(name).is_dir().then(|| name.to_owned())
    };
    each_import(|from, to| {
        if let (Some(one), Some(other)) = (activity(from), activity(to)) {
            assert_eq!(one, other, "{from} imports {to}");
        }
    });
}
