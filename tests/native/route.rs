//! Reading and writing a route.

use std::collections::BTreeSet;

use dawsons_kayles::{engine::random::Random, model::settings::*};
use strum::VariantArray;

use crate::monkey::actions::any_value;

const FREE_TEXTS: &[&str] =
    &["a", "a.", " 7B ", "ü & <b>", "a%20b", "(x)?", "https://example.org/a?b"];

fn any_link(random: &mut Random) -> Query {
    let count = random.between(0, 12);
    let any_pair = |_| {
        let setting = random.pick(Setting::VARIANTS).unwrap();
        let text = match setting.is_free_text() {
            true => random.pick(FREE_TEXTS).unwrap().into(),
            false => any_value(setting, random),
        };
        (setting, text)
    };
    (0..count).map(any_pair).collect()
}

#[test]
fn writing_a_route_and_reading_it_gives_the_same_route() {
    let (mut random, mut written) = (Random::new("routes", ""), BTreeSet::new());
    for _ in 0..20_000 {
        let (route, _) = Route::read(&any_link(&mut random));

        let query = route.write();
        written.extend(query.iter().map(|(setting, _)| setting));
        for text in [query.to_string(), query.link("https://example.org/")] {
            assert_eq!(Route::read(&Query::parse(&text)), (route.clone(), Vec::new()), "{text}");
        }
    }
    assert_eq!(written.len(), Setting::VARIANTS.len());
}

#[test]
fn a_bad_value_is_named_and_costs_nothing_else() {
    let (route, problems) = Route::read(&Query::parse("board=9&level=7&theme=sepia&kind=move"));
    let named: Vec<Setting> = problems.iter().map(|problem| problem.setting).collect();
    assert_eq!(named, [Setting::Level, Setting::Theme]);
    assert_eq!(route.write().to_string(), "board=ring-9&view=practice&kind=move");
}

#[test]
fn the_reference_has_every_setting() {
    let reference = std::fs::read_to_string("docs/reference.md").unwrap();
    let names: String = reference.lines().filter_map(|line| line.split('|').nth(1)).collect();
    for setting in Setting::VARIANTS {
        assert!(names.contains(&format!("`{}`", setting.name())), "{setting:?}");
    }
}

#[test]
fn the_typescript_declarations_have_every_setting() {
    let declarations = std::fs::read_to_string("npm/dawsons-kayles.d.ts").unwrap();
    let props = &declarations[declarations.find("type Setting =").unwrap()..];
    for name in Setting::VARIANTS.iter().map(|setting| setting.name()) {
        let forms = [format!("| \"{name}\""), format!("  {name}?: ")];
        assert!(forms.iter().any(|form| props.contains(form)), "{name}");
    }
}
