//! Choosing a language, passing it on, and typing in it.

use crate::common::{class::*, driver::*, *};
use dawsons_kayles::{
    engine::Rules,
    model::{
        activity::{Command, Dialog, Download, Request, marks::MarksAction},
        app::{Action, App, Content},
        settings::{Home, Query, Setting},
        shell::{ShareAction, ShellAction, Surroundings, WayToShare},
        text::Language,
    },
};

const TASK: &str = "task=outcome:row-5,move:rows-6-4,side:ring-7";

fn in_a_french_browser(link: &str, stored: Option<&str>) -> App {
    let surroundings = Surroundings {
        home: Home::Page,
        language: Language::find("fr").unwrap(),
        stored: [stored.map(Into::into), None],
        page_url: Some("https://example.org/".into()),
        ..Default::default()
    };
    App::new(Query::parse(link), surroundings)
}

fn spoken(app: &App) -> &'static str {
    app.screen().appearance.language.code()
}

fn shared_language(app: &mut App) -> Option<String> {
    ask(app, Request::Open(Dialog::Share));
    let Content::Share(dialog) = app.screen().content else { panic!("not Share") };
    let WayToShare::Link(link) = &dialog.way else { panic!("no link") };
    let language = Query::parse(link).text(Setting::Lang).map(String::from);
    assert_eq!(dialog.fixes_language, language.is_some());
    assert_eq!(dialog.attributes.unwrap().contains(" lang="), language.is_some());
    language
}

#[test]
fn each_language_has_its_own_name_and_direction() {
    let described = ["en", "es", "fr", "de", "uk", "ar"]
        .map(|code| Language::find(code).map(|it| format!("{} {}", it.name(), it.direction())));
    assert_eq!(
        described.map(Option::unwrap),
        [
            "English ltr",
            "Español ltr",
            "Français ltr",
            "Deutsch ltr",
            "Українська ltr",
            "العربية rtl"
        ]
    );
}

#[test]
fn a_link_counts_for_more_than_a_stored_choice_and_that_for_more_than_the_browser() {
    let german = Some("version 1\nlang=de");
    for (link, stored, code) in [
        ("", None, "fr"),
        ("lang=", None, "fr"),
        ("", german, "de"),
        ("lang=es-MX", german, "es"),
        ("lang=ES_mx", None, "es"),
        ("lang=en", german, "en"),
        ("lang=tlh", german, "en"),
        ("lang=ar\u{60c}", None, "ar"),
    ] {
        let app = in_a_french_browser(link, stored);
        assert_eq!((spoken(&app), problems(&app)), (code, vec![]), "{link} {stored:?}");
    }
}

#[test]
fn a_choice_from_the_menu_is_kept_and_a_links_is_not() {
    let (mut browser, mut app) = (Browser::default(), open("lang=es"));
    assert_eq!(spoken(&browser.reload(&mut app)), "es");
    assert_eq!(spoken(&browser.open("")), "en");
    choose(&mut app, Setting::Lang, "uk");
    assert!(!app.address().has(Setting::Lang));
    assert_eq!(spoken(&browser.reload(&mut app)), "uk");
}

#[test]
fn changing_the_language_changes_nothing_else() {
    let under_way = ["lesson=mex", "view=practice&seed=a", TASK].map(|link| {
        let mut app = open(link);
        step(&mut app);
        app
    });
    let others =
        ["moves=1-2,5-6", "puzzle=20", "view=table&n=9", &format!("view=teach&{TASK}")].map(open);
    for mut app in under_way.into_iter().chain(others) {
        let seen = |app: &App| (app.state(), app.question(), app.address());
        let (before, screen) = (seen(&app), app.screen());
        for code in ["ar", "de", "en"] {
            choose(&mut app, Setting::Lang, code);
            assert_eq!((spoken(&app), seen(&app)), (code, before.clone()));
        }
        assert_eq!(app.screen(), screen);
    }
}

#[test]
fn a_shared_link_fixes_a_language_that_was_chosen_unless_the_box_says_otherwise() {
    let tick = |app: &mut App, fixes| {
        app.update(Action::Shell(ShellAction::Share(ShareAction::FixLanguage(fixes))));
    };
    for link in ["", "lesson=mex", "puzzle=3", "view=table", &format!("view=teach&{TASK}")] {
        let mut app = in_a_french_browser(link, None);
        assert_eq!(shared_language(&mut app), None);
        choose(&mut app, Setting::Lang, "en");
        assert_eq!(shared_language(&mut app).as_deref(), Some("en"));
        tick(&mut app, false);
        assert_eq!(shared_language(&mut app), None);

        let mut app = in_a_french_browser(link, None);
        tick(&mut app, true);
        assert_eq!(shared_language(&mut app).as_deref(), Some("fr"));
    }
}

#[test]
fn a_package_can_fix_the_language() {
    let mut app = open(&format!("view=teach&lang=uk&{TASK}"));
    ask(&mut app, Request::Package);
    let [Command::Download(Download::Package { attributes, .. })] = &app.take_commands()[..] else {
        panic!()
    };
    assert!(attributes.contains(" lang=\"uk\""), "{attributes}");
}

#[test]
fn codes_from_every_language_are_read_together_in_any() {
    let pupils = [("ar", "ليلى"), ("de", "Jürgen"), ("en", "Ada"), ("uk", "Ґанна")];
    let codes = pupils.map(|(code, name)| hand_in(&format!("{TASK}&lang={code}"), name, &[2]));
    assert_eq!(codes[0], hand_in(TASK, "ليلى", &[2]));
    let in_arabic_digits =
        |c: char| c.to_digit(10).map_or(c, |it| ('٠'..='٩').nth(it as usize).unwrap());
    let retyped: String = codes[0].chars().map(in_arabic_digits).collect();
    let chat = format!("رمزي هو \u{2066}{retyped}\u{2069}، شكرًا\n{}", codes[1..].join("\n"));
    for language in Language::all() {
        let mut teacher = open(&format!("view=marks&lang={}&{TASK}", language.code()));
        let book = paste(&mut teacher, &chat);
        let scores: Vec<_> =
            book.table.unwrap().results.pupils.iter().map(|it| it.score()).collect();
        assert_eq!((scores, book.report.damaged), (vec![2; 4], vec![]));

        let text = saved_text(&mut teacher, Action::Marks(MarksAction::DownloadCsv));
        assert!(pupils.iter().all(|(_, name)| text.contains(name)));
        assert!(!text.contains(['\u{200f}', '\u{2066}', '\u{2068}', '\u{2069}']), "{text:?}");
    }
}

#[test]
fn notation_can_be_typed_on_an_arabic_or_a_cyrillic_keyboard() {
    for (typed, meant) in [
        ("١٧", "17"),
        ("۱۷", "17"),
        ("rows-٦-٤-٩", "6+4+9"),
        ("٦، ٤؛ ٩", "6+4+9"),
        ("\u{2066}rows-6-4\u{2069}\u{61c}", "6+4"),
        ("«ring-7»", "7"),
        ("„ring-7“", "7"),
        ("\u{43e}\u{41e}\u{445}\u{43e}", "ooxo"),
    ] {
        assert_eq!(board(typed), board(meant), "{typed}");
    }
    assert_eq!(board("17").read_move("١٠ـ١١", Rules::default()).unwrap().to_string(), "10-11");
    for (typed, meant) in [
        ("code=٠٫١٣٧&count=١٬٠٠٠", "code=0.137&count=1000"),
        ("code={١،٣،٤}", "code={1,3,4}"),
        ("puzzle=٢٠٢٧-٠١-٣١", "puzzle=2027-01-31"),
        ("level=٢&set=٥&seed=a", "level=2&set=5&seed=a"),
        ("n=٣٤", "n=34"),
        ("task=move:rows-٧-٦", "task=move:rows-7-6"),
    ] {
        let app = open(typed);
        assert_eq!((app.address(), problems(&app)), (open(meant).address(), vec![]), "{typed}");
    }
}
