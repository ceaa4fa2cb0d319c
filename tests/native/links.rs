//! Links and typed values, as they arrive from email, chat and people.

use crate::common::driver::*;
use dawsons_kayles::model::{
    activity::play::Start,
    settings::{Link, Query, Setting},
};

#[track_caller]
fn assert_means(written: &str, meant: &str) {
    let (app, clean) = (open(written), open(meant));
    assert_eq!((problems(&app), app.address()), (problems(&clean), clean.address()), "{written}");
    assert!(clean.problems().is_empty() && clean.address() != open("").address(), "{meant}");
}

#[test]
fn a_mangled_query_is_read_as_meant() {
    for written in [
        "?view=practice&amp;analysis=locked&amp;seed=quiz1",
        "?view=practice&amp;amp;analysis=locked&amp;amp;seed=quiz1",
        "?view=practice&amp%3Banalysis=locked&amp%3Bseed=quiz1",
        "?view=practice&#038;analysis=locked&#38;seed=quiz1",
        "??view=practice&analysis=locked&seed=quiz1",
        "?utm_source=mail?view=practice?analysis=locked&seed=quiz1",
        "#view=practice&analysis=locked&seed=quiz1",
        "#/?view=practice&analysis=locked&seed=quiz1",
        "?view=practice#analysis=locked&seed=quiz1",
        "?view=practice;analysis=locked;seed=quiz1",
        "?view%3Dpractice%26analysis%3Dlocked%26seed%3Dquiz1",
        "?%3Fview%253Dpractice%2526analysis%253Dlocked%2526seed%253Dquiz1",
        "?view=practice%26analysis%3Dlocked%26seed%3Dquiz1",
        "?view%3Dpractice%26amp%3Banalysis%3Dlocked%26amp%3Bseed%3Dquiz1",
        "?VIEW=Practice&%20analysis%20=locked&seed=quiz1#top",
    ] {
        assert_means(written, "view=practice&analysis=locked&seed=quiz1");
    }
    assert_means("board=6%252C4&code=%257B1%252C3%257D", "board=rows-6-4&code={1,3}");
}

#[test]
fn rewriting_a_link_keeps_only_what_is_not_ours() {
    let rewritten = |link| Link::parse(link).rewritten(&Query::parse("board=9"));
    assert_eq!(rewritten("?utm=a%20b&amp;board=7&amp;seed=s#top"), "?board=9&utm=a%20b#top");
    assert_eq!(rewritten("??board%3D7#seed=s"), "?board=9");
}

#[test]
fn the_end_of_a_sentence_does_not_stick_to_a_setting() {
    for setting in [
        "ending=misere",
        "board=rows-6-4",
        "moves=1-2,5-6",
        "set=2",
        "level=3",
        "code=0.137",
        "code={1,3,4}",
        "lesson=p-and-n",
        "n=12",
    ] {
        for end in [".", ",", ")", ").", "!", "?", ":", ";", "%22", "%E2%80%9D.", "...", "]", "%3E"]
        {
            assert_means(&format!("{setting}{end}"), setting);
        }
    }
    assert_means("board=ooxo)", "board=ooxo");
}

#[test]
fn a_seed_stays_exact_and_never_ends_a_link_that_we_write() {
    for seed in ["a.", " a ", "a?b", "a%20b", "(a)", "a&b=c"] {
        let app = open_link(
            Query::of_names([("seed", seed), ("label", seed), ("practice-seed", "x.")]),
            "",
            None,
        );
        let reopened = open(&app.address().to_string());
        assert_eq!((reopened.state().seed.as_str(), problems(&reopened)), (seed, Vec::new()));
        assert!(app.address().to_string().ends_with("&view=practice&repeats=none"));
    }
    for rest in ["", "&first=you&ending=normal"] {
        let doubtful = open(&format!("view=practice&seed=quiz1%26analysis%3Dlocked{rest}"));
        assert!(problems(&doubtful)[0].contains("seems to hold other settings"));
        assert_eq!(doubtful.state().seed, "quiz1&analysis=locked");
    }
}

#[test]
fn a_setting_opens_its_view() {
    for (written, meant) in [
        ("level=2", "view=practice&level=2"),
        ("kind=move", "view=practice&kind=move"),
        ("set=4", "view=practice&set=4"),
        ("n=9", "view=table&n=9"),
        ("count=9", "view=table&count=9"),
        ("table=octal&code=0.137", "view=table&table=octal&code=0.137"),
        ("code=0.137", "view=table&table=octal&code=0.137"),
        ("code=0.6&first=you&ending=normal", "board=17&view=table&table=octal&code=0.6"),
        ("view=explore&code=0.137", "view=table&table=octal&code=0.137"),
    ] {
        assert_means(written, meant);
    }
    assert_eq!(open("view=play&level=2").question(), None);
    let of_rows = open("table=rows&code=.6").address();
    assert_eq!(open(&of_rows.to_string()).address(), of_rows);
}

#[test]
fn what_is_plain_to_a_person_is_read() {
    for (meant, spellings) in [
        ("n=1000", &["n=1,000", "n=1 000", "n=１，０００"][..]),
        ("count=20000", &["count=20,000."]),
        ("ending=misere", &["ending=MISÈRE", "ending=Mise\u{300}re"]),
        ("game=dawsons-chess", &["game=Dawson's Chess", "game=Dawson’s_chess"]),
        ("game=dawsons-kayles&n=1", &["game=Dawson's Kayles&n=1"]),
        ("lesson=nim-sum", &["lesson=Nim sum"]),
        (
            "board=rows-6-4-9",
            &[
                "board=6,4,9,",
                "board={6,4,9}",
                "board=[6, 4, 9]",
                "board=(6 4 9)",
                "board=rows of 6, 4, and 9",
            ],
        ),
        (
            "board=ring-19",
            &["board=19 skittles", "board=a ring of 19", "board=\"19\"", "board=19,"],
        ),
        ("board=row-6", &["board={6}", "board=a row of 6 skittles"]),
        ("board=rows-1-100", &["board=1,100"]),
        ("moves=1-2,5-6", &["moves=[\"1-2\", \"5-6\"]"]),
        ("code={1,3,4}", &["code=S(1,3,4)", "code=S = {1, 3, 4,}", "code=[1,3,4]"]),
    ] {
        spellings.iter().for_each(|written| assert_means(written, meant));
    }
}

#[test]
fn what_is_ambiguous_names_its_cause() {
    for (written, cause) in [
        ("n=1.000", "“1.000” is not a whole number"),
        ("n=10,00", "“10,00” is not a whole number"),
        ("level=-1", "“-1” is not one of"),
        ("board=1,000", "would have 1000"),
        ("board=skittles", "not a board"),
    ] {
        assert!(problems(&open(written)).concat().contains(cause), "{written}");
    }
    for (typed, said) in [
        ("6 4", "more than one number"),
        ("500", "would have 500"),
        ("1,000", "would have 1000"),
        ("6.5", "“6.5” is not"),
    ] {
        let mut app = open("");
        act(&mut app, Start::TypedSize(typed.into()));
        assert!(problems(&app).concat().contains(said), "{typed}");
        assert_eq!(app.address().text(Setting::Board), Some("ring-11"));
    }
}
