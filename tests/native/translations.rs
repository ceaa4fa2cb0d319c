//! Each folder of `locales/` against the English one.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// What is the same in every language, if the English has it.
const NOTATION: [&str; 12] = [
    "ring-17",
    "ring-7",
    "rows-6-4-9",
    "rows-6-4",
    "move:rows-7-6",
    "ooxoooox",
    "3-4",
    "3-5",
    "0.137",
    "0.707",
    "{1,3,4}",
    "2027-01-31",
];

type Names = BTreeSet<String>;

/// What a message is made of, apart from its words.
#[derive(Debug, Default)]
struct Parts {
    arguments: Names,
    /// Each selector's argument, with its variants.
    selectors: Vec<(String, Names)>,
    /// Terms are in it by name, as `<ltr>`.
    text: String,
}

impl Parts {
    fn add(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
        self.text.push('\n');
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.arguments.insert(id.name.into());
                self.text.push('$');
            }
            Expression::Inline(InlineExpression::StringLiteral { value }) => self.text += value,
            Expression::Inline(InlineExpression::TermReference { id, .. }) => {
                self.text += &format!("<{}>", id.name);
            }
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                let keys = variants.iter().map(|variant| match variant.key {
                    VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key } => key.into(),
                });
                self.arguments.insert(id.name.into());
                self.selectors.push((id.name.into(), keys.collect()));
                variants.iter().for_each(|variant| self.add(&variant.value));
            }
            other => panic!("This test does not know {other:?}"),
        }
    }

    fn plurals(&self) -> impl Iterator<Item = &(String, Names)> {
        let is_plural = |key: &String| key != "other" && CATEGORIES.contains(&key.as_str());
        self.selectors.iter().filter(move |(_, keys)| keys.iter().any(is_plural))
    }

    /// Such as `player=you` and `count=0`.
    fn cases(&self) -> Names {
        let cases = self.selectors.iter().flat_map(|(argument, keys)| {
            let named = keys.iter().filter(|key| !CATEGORIES.contains(&key.as_str()));
            named.map(move |key| format!("{argument}={key}"))
        });
        cases.collect()
    }
}

fn messages(code: &str) -> BTreeMap<String, Parts> {
    let mut messages = BTreeMap::new();
    for file in fs::read_dir(format!("locales/{code}")).unwrap() {
        let path = file.unwrap().path();
        let resource = FluentResource::try_new(fs::read_to_string(&path).unwrap())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
        for entry in resource.entries() {
            let Entry::Message(message) = entry else { continue };
            let (key, mut parts) = (message.id.name, Parts::default());
            parts.add(message.value.as_ref().unwrap());
            assert!(messages.insert(key.into(), parts).is_none(), "{code} has {key} twice");
        }
    }
    messages
}

fn codes() -> impl Iterator<Item = String> {
    fs::read_dir("locales").unwrap().map(|it| it.unwrap().file_name().into_string().unwrap())
}

/// The plural forms that whole numbers take, by Fluent's own rules, and the one that any number may.
fn plural_forms(code: &str) -> Names {
    let variants = CATEGORIES.map(|it| format!("[{it}] {it}\n")).concat();
    let probe = format!("form = {{ $n ->\n{}}}", variants.replace("[other]", "*[other]"));
    let mut bundle = FluentBundle::new(vec![code.parse().unwrap()]);
    bundle.add_resource(FluentResource::try_new(probe).unwrap()).unwrap();
    let pattern = bundle.get_message("form").unwrap().value().unwrap();
    let form = |n: u32| {
        let arguments = FluentArgs::from_iter([("n", n)]);
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    };
    (0..200).map(form).chain(["other".into()]).collect()
}

/// Fails with all that `faults` finds in any message of any language, given the English beside it.
fn check(faults: impl Fn(&str, &Parts, &Parts) -> Vec<String>) {
    let (english, mut found) = (messages("en"), Vec::new());
    for code in codes() {
        for (key, parts) in messages(&code) {
            let faults = english.get(&key).into_iter().flat_map(|it| faults(&code, it, &parts));
            found.extend(faults.map(|fault| format!("{code}: {key} {fault}")));
        }
    }
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn each_language_has_every_message_and_no_other() {
    let for_people = |code: &str| -> Names {
        messages(code).into_keys().filter(|key| !key.starts_with("call_")).collect()
    };
    let (english, mut found) = (for_people("en"), Vec::new());
    for code in codes() {
        let keys = for_people(&code);
        found.extend(english.difference(&keys).map(|key| format!("{code}: {key} is missing")));
        found.extend(keys.difference(&english).map(|key| format!("{code}: {key} is unknown")));
    }
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn each_message_has_the_arguments_and_the_cases_of_the_english() {
    check(|_, english, parts| {
        let (wanted, had) = (english.cases(), parts.cases());
        let arguments = english.arguments.symmetric_difference(&parts.arguments);
        let arguments = arguments.map(|name| format!("differs from the English in ${name}"));
        arguments.chain(wanted.difference(&had).map(|it| format!("lacks the case {it}"))).collect()
    });
}

#[test]
fn each_plural_has_all_the_forms_of_its_language() {
    assert_eq!(["de", "uk", "ar"].map(|code| plural_forms(code).len()), [2, 4, 6]);
    let forms: BTreeMap<_, _> = codes().map(|code| (code.clone(), plural_forms(&code))).collect();
    check(|code, english, parts| {
        let lacking = parts.plurals().flat_map(|(argument, keys)| {
            forms[code].difference(keys).map(move |form| format!("lacks [{form}] for ${argument}"))
        });
        let has_lost_it = english.plurals().count() > 0 && parts.plurals().count() == 0;
        let lost = (has_lost_it && forms[code].len() > 1).then(|| "has no plural".into());
        lacking.chain(lost).collect()
    });
}

#[test]
fn notation_is_the_same_in_every_language_and_keeps_its_order() {
    let is_rtl = |code: &String| messages(code)["language_direction"].text.trim() == "rtl";
    let right_to_left: Names = codes().filter(is_rtl).collect();
    check(|code, english, parts| {
        let shown = NOTATION.into_iter().chain(["⊕", "="]).filter(|it| english.text.contains(it));
        let unprotected: String =
            parts.text.split("<ltr>").map(|it| it.rsplit("<end>").next().unwrap()).collect();
        let fault = |notation| match () {
            () if !parts.text.contains(notation) => Some(format!("lacks {notation}")),
            () if right_to_left.contains(code) && unprotected.contains(notation) => {
                Some(format!("needs {{ -ltr }} and {{ -end }} around {notation}"))
            }
            () => None,
        };
        shown.filter_map(fault).collect()
    });
}

#[test]
fn ukrainian_and_arabic_have_no_english() {
    let allowed = fs::read_to_string("tests/latin-words.txt").unwrap();
    let allowed: Vec<&str> = allowed.lines().skip(1).flat_map(str::split_whitespace).collect();
    check(|code, _, parts| {
        let text = parts.text.replace("<ltr>", " ").replace("<end>", " ").replace("\\u", " ");
        let words = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() > 1);
        let english = words.filter(|word| matches!(code, "uk" | "ar") && !allowed.contains(word));
        english.map(|word| format!("has the word {word}")).collect()
    });
}
