//! The builder of embeds.

use crate::common::{driver::*, *};
use dawsons_kayles::{
    engine::random::Random,
    model::{
        activity::Request,
        app::{Action, App, Content},
        board::Gesture,
        settings::{Choice, Setting, Value},
        shell::{Builder, EmbedKind, RecordingAction, ShareAction, ShellAction, WayToShare},
    },
};
use strum::VariantArray;

fn builder(app: &mut App) -> Builder {
    settle(app);
    let Content::Share(dialog) = app.screen().content else { panic!("not Send") };
    let WayToShare::Embed(builder) = dialog.way else { panic!("not the builder") };
    *builder
}

fn pick(app: &mut App, action: ShareAction) {
    app.update(Action::Shell(ShellAction::Share(action)));
}

fn opened(query: &str) -> App {
    let mut app = open(query);
    settle(&mut app);
    ask(&mut app, Request::Embed);
    app
}

/// Every choice that is on offer now.
fn offered(builder: &Builder) -> Vec<ShareAction> {
    let menus = builder.menus.iter().flat_map(|menu| {
        menu.choices.iter().map(|it| ShareAction::SetEmbed(menu.setting, it.action.clone()))
    });
    let switches = builder
        .switches
        .iter()
        .map(|it| ShareAction::SetEmbed(Setting::Controls, it.offer.action.clone()));
    let moves = builder.recording.iter().flat_map(|it| &it.board.scene.targets).take(3);
    let moves =
        moves.map(|&(_, mv)| ShareAction::Record(RecordingAction::Board(Gesture::Play(mv))));
    let marks = ["2-3", "150", "x"].map(|text| ShareAction::SetEmbed(Setting::Mark, text.into()));
    let kinds = EmbedKind::VARIANTS.iter().map(|&kind| ShareAction::Make(kind));
    let others =
        [ShareAction::ToggleLock, ShareAction::FromStart(true), ShareAction::FromStart(false)];
    menus.chain(switches).chain(moves).chain(marks).chain(kinds).chain(others).collect()
}

#[test]
fn no_choice_gives_an_embed_that_fails() {
    let mut random = Random::new("builder", "");
    let games = all_rules().flat_map(|rules| {
        [
            "rows-4-4",
            "rows-4-4&moves=1-2",
            "ring-2&moves=1-2",
            "deal-12",
            "oxox",
            "7&seed=a%26board%3D5",
        ]
        .map(|board| {
            format!("board={board}&game={}&ending={}", rules.game.write(), rules.ending.name())
        })
    });
    let others = [
        "puzzle=9",
        "lesson=mex",
        "view=practice",
        "table=graph",
        "range=0-12",
        "code=0.6",
        "view=teach&task=move:rows-4-4,value:row-3",
    ];
    for query in games.chain(others.map(String::from)) {
        let mut app = opened(&query);
        for _ in 0..60 {
            let shown = builder(&mut app);
            let mut embedded = open_link(shown.embed.settings(), "elsewhere", None);
            settle(&mut embedded);
            assert_eq!(problems(&embedded), [""; 0], "{query}: {}", shown.embed.settings());
            let mut choices = offered(&shown);
            pick(&mut app, choices.swap_remove(random.below(choices.len())));
        }
    }
}

#[test]
fn only_questions_with_an_answer_are_offered() {
    for (board, kinds) in [
        ("rows-4-4", "outcome value side"),
        ("rows-6-4", "outcome value move side win"),
        ("oxox", "outcome value"),
    ] {
        let mut app = opened(&format!("board={board}"));
        pick(&mut app, ShareAction::Make(EmbedKind::Question));
        let names: Vec<_> =
            builder(&mut app).menus[0].choices.iter().map(|it| it.action.clone()).collect();
        assert_eq!(names.join(" "), kinds);
    }
}

#[test]
fn a_replay_is_made_by_playing_it_and_outlasts_the_dialog() {
    let mut app = opened("board=rows-4-4&opponent=human");
    pick(&mut app, ShareAction::Make(EmbedKind::Replay));
    for (step, written, caption) in
        [(1, "1-2", " <b>One</b> "), (2, "6-7", ""), (3, "3-4", "Taken back")]
    {
        let mv = board("rows-4-4").read_move(written, Default::default()).unwrap();
        pick(&mut app, ShareAction::Record(RecordingAction::Board(Gesture::Play(mv))));
        pick(&mut app, ShareAction::Record(RecordingAction::Caption(step, caption.into())));
    }
    pick(&mut app, ShareAction::Record(RecordingAction::Undo));
    ask(&mut app, Request::Close);
    assert!(!matches!(share_dialog(&mut app).way, WayToShare::Embed(_)));
    ask(&mut app, Request::Embed);
    let shown = builder(&mut app);
    assert_eq!(shown.embed.settings().to_string(), "board=rows-4-4&moves=1-2,6-7&controls=replay");
    assert!(shown.codes[0].text.ends_with(
        "</span>\n  <p slot=\"step-1\">&#60;b&#62;One&#60;/b&#62;</p></dawsons-kayles>"
    ));
    assert_eq!((moves(&app).len(), shown.recording.unwrap().captions.len()), (0, 3));
}
