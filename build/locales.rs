//! Writes `locales.rs`, which holds each language's text, and `keys.rs`, which has a struct for each
//! English message with a field for each argument. So a wrong key or argument does not compile.

use std::{
    collections::BTreeSet,
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Resource},
    parser, serializer,
};

type Fallible<T> = Result<T, Box<dyn Error>>;

pub fn generate() -> Fallible<()> {
    println!("cargo::rerun-if-changed=locales");
    let is_for_browser = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    let (mut locales, mut keys) = (String::new(), String::new());
    for folder in sorted_entries(Path::new("locales"))?.iter().filter(|path| path.is_dir()) {
        let code = folder.file_name().unwrap_or_default().to_string_lossy();
        let mut text = String::new();
        for file in
            sorted_entries(folder)?.iter().filter(|it| it.extension() == Some("ftl".as_ref()))
        {
            let resource = parse(file)?;
            if !is_for_browser || is_in_webassembly(file) {
                text += &serializer::serialize(&resource);
            }
            if code == "en" {
                keys.extend(resource.body.iter().filter_map(key_struct));
            }
        }
        locales += &format!("({code:?}, {text:?}),\n");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("locales.rs"), format!("&[{locales}]"))?;
    Ok(fs::write(out.join("keys.rs"), keys)?)
}

/// `scripts/build/words.js` packs each whole language, for the page to load.
fn is_in_webassembly(file: &Path) -> bool {
    file.ends_with("language.ftl") || file.ends_with("en/errors.ftl")
}

fn sorted_entries(folder: &Path) -> Fallible<BTreeSet<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

/// Comments are for translators, and are left out of the download.
fn parse(file: &Path) -> Fallible<Resource<String>> {
    let text = fs::read_to_string(file)?;
    parser::parse_runtime(text.clone()).map_err(|(_, errors)| {
        let line = text[..errors[0].pos.start].lines().count();
        format!("{}, near line {line}: {}", file.display(), errors[0]).into()
    })
}

fn key_struct(entry: &Entry<String>) -> Option<String> {
    let Entry::Message(message) = entry else { return None };
    let arguments = message.value.iter().flat_map(arguments).collect::<BTreeSet<_>>();
    let fields: String = arguments.iter().map(|name| format!("pub {name}: (),")).collect();
    Some(format!("pub struct {} {{ {fields} }}\n", message.id.name))
}

fn arguments(pattern: &Pattern<String>) -> Vec<&str> {
    fn variable(expression: &InlineExpression<String>) -> Option<&str> {
        match expression {
            InlineExpression::VariableReference { id } => Some(&id.name),
            _ => None,
        }
    }
    let mut found = Vec::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                found.extend(variable(inline));
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                found.extend(variable(selector));
                found.extend(variants.iter().flat_map(|variant| arguments(&variant.value)));
            }
        }
    }
    found
}
