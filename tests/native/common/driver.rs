//! Drives the model as the element does, and reads its screens as a person would.

use std::{collections::BTreeMap, rc::Rc};

use dawsons_kayles::{
    engine::Budget,
    model::{
        activity::{
            Command, Dialog, Effect, Event, Grade, Request,
            learn::{LearnAction, LearnScreen},
            play::{GameScreen, PlayAction, PlayScreen},
            practice::{PracticeAction, PracticeScreen},
            puzzles::PuzzlesAction,
        },
        app::{Action, App, Content},
        board::Gesture,
        figure::{BoxStage, Pieces},
        question::{Answer, Input, Picture, QuestionScreen, RunAction, Verdict},
        settings::{Home, Query, Setting, Value, View, date},
        shell::{ShareDialog, ShellAction, Surroundings, WayToShare},
        store::{Area, Change, Entry, Item, Write},
        text::{Language, Message},
    },
};

pub fn open(query: &str) -> App {
    open_with(query, None)
}

pub fn open_with(query: &str, stored: Option<&str>) -> App {
    open_link(Query::parse(query), "entropy", stored)
}

pub fn open_link(link: Query, entropy: &str, stored: Option<&str>) -> App {
    open_page(link, entropy, [stored.map(Into::into), None], Vec::new())
}

fn open_page(link: Query, entropy: &str, stored: [Option<String>; 2], records: Vec<Change>) -> App {
    let surroundings = Surroundings {
        home: Home::Page,
        entropy: entropy.into(),
        stored,
        records,
        today: date(2027, 1, 29),
        searches: super::searches(),
        ..Default::default()
    };
    let mut app = App::new(link, surroundings);
    app.update(Action::Shell(ShellAction::InView(true)));
    app
}

/// A browser's storage, as one tab sees it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Browser {
    pub items: [Item; 2],
    pub records: BTreeMap<String, Rc<str>>,
    pub tab_records: BTreeMap<String, Rc<str>>,
    /// It refuses to save any record.
    pub is_full: bool,
}

impl Browser {
    pub fn with_items(items: [Item; 2]) -> Self {
        Self { items, ..Self::default() }
    }

    pub fn save(&mut self, app: &mut App) {
        for write in app.take_writes() {
            match write {
                Write::Remember(entry) => self.remember(&entry),
                Write::Forget => self.items = Default::default(),
                Write::Records { changes, replaced_work } => {
                    let refused: Vec<_> =
                        changes.into_iter().skip_while(|it| self.change(it)).collect();
                    if refused.is_empty() {
                        replaced_work
                            .into_iter()
                            .for_each(|key| self.remember(&Entry::Dropped(key)));
                    } else {
                        app.update(Action::Shell(ShellAction::RecordsRefused(refused)));
                    }
                }
            }
        }
    }

    pub fn open(&self, link: &str) -> App {
        let areas = [(Area::Browser, &self.records), (Area::Tab, &self.tab_records)];
        let records = areas.into_iter().flat_map(|(area, records)| {
            records.iter().map(move |(name, text)| Change::put(area, name, text.clone()))
        });
        let items = self.items.each_ref().map(|item| Some(item.text()));
        open_page(Query::parse(link), "another visit", items, records.collect())
    }

    pub fn reload(&mut self, app: &mut App) -> App {
        self.save(app);
        self.open(&app.address().to_string())
    }

    pub fn close_tab(&mut self) {
        self.tab_records.clear();
    }

    fn remember(&mut self, entry: &Entry) {
        self.items[entry.item_name() as usize].remember(entry);
    }

    fn change(&mut self, Change { area, name, text }: &Change) -> bool {
        let records = if *area == Area::Tab { &mut self.tab_records } else { &mut self.records };
        match text {
            Some(_) if self.is_full => return false,
            Some(text) => records.insert(name.clone(), text.clone()),
            None => records.remove(name),
        };
        true
    }
}

/// Each takes all the effects, and keeps those of one sort.
pub trait Takes {
    fn take_events(&mut self) -> Vec<Event>;
    fn take_writes(&mut self) -> Vec<Write>;
    fn take_commands(&mut self) -> Vec<Command>;
    fn take_report(&mut self) -> Option<Grade>;
}

macro_rules! taken {
    ($app:expr, $sort:ident) => {
        $app.take_effects().into_iter().filter_map(|effect| match effect {
            Effect::$sort(it) => Some(it),
            _ => None,
        })
    };
}

impl Takes for App {
    fn take_events(&mut self) -> Vec<Event> {
        taken!(self, Event).collect()
    }

    fn take_writes(&mut self) -> Vec<Write> {
        taken!(self, Save).collect()
    }

    fn take_commands(&mut self) -> Vec<Command> {
        taken!(self, Command).collect()
    }

    fn take_report(&mut self) -> Option<Grade> {
        taken!(self, Report).next_back()
    }
}

/// Lets every search finish.
pub fn settle(app: &mut App) {
    while app.think(&mut Budget(1500)).is_err() {}
}

/// As when a script sets these attributes.
pub fn configure(app: &mut App, query: &str) {
    let query = Query::parse(query);
    let changed: Vec<Setting> = query.iter().map(|(setting, _)| setting).collect();
    app.configure(query, &changed, Query::default());
}

pub fn ask(app: &mut App, request: Request) {
    app.update(Action::Shell(request.into()));
}

/// As when a person uses a control.
pub fn choose(app: &mut App, setting: Setting, text: &str) {
    match setting {
        Setting::View => ask(app, Request::Show(View::read(text).unwrap())),
        _ => ask(app, Request::Set(setting, text.into())),
    }
}

pub fn act(app: &mut App, action: impl Into<PlayAction>) {
    app.update(Action::Play(action.into()));
}

/// The action for whichever run of questions is on screen.
pub fn in_run(app: &App, action: RunAction) -> Action {
    match (app.screen().content, action) {
        (Content::Puzzles(_), RunAction::Input(input)) => {
            Action::Puzzles(PuzzlesAction::Input(input))
        }
        (Content::Learn(_), _) => Action::Learn(LearnAction::Run(action)),
        (Content::Practice(_), _) => Action::Practice(PracticeAction::Run(action)),
        _ => Action::Play(PlayAction::Retry(action)),
    }
}

pub fn go_on(app: &mut App) {
    app.update(in_run(app, RunAction::Next));
}

pub fn input(app: &mut App, input: Input) {
    app.update(in_run(app, RunAction::Input(input)));
}

pub fn give(app: &mut App, answer: Answer) {
    input(app, Input::Answer(answer));
}

/// Lets every pending timer fire.
pub fn wait(app: &mut App) {
    while let Some(alarm) = app.alarm() {
        app.update(Action::Reply(alarm));
    }
}

pub fn play(app: &mut App, mv: &str) {
    app.play_written(mv).unwrap();
    wait(app);
}

pub fn moves(app: &App) -> Vec<String> {
    app.state().moves
}

pub fn english(message: &Message) -> String {
    Language::english().say(message)
}

pub fn problems(app: &App) -> Vec<String> {
    app.problems().iter().map(english).collect()
}

pub fn share_dialog(app: &mut App) -> ShareDialog {
    ask(app, Request::Open(Dialog::Share));
    let Content::Share(dialog) = app.screen().content else { panic!("not Share") };
    ask(app, Request::Close);
    *dialog
}

/// The app needs a `share-url`.
pub fn shared_link(app: &mut App) -> String {
    match share_dialog(app).way {
        WayToShare::Link(link) => link,
        other => panic!("not a link: {other:?}"),
    }
}

pub fn game_screen(app: &App) -> GameScreen {
    match app.screen().content {
        Content::Play(PlayScreen::Game(screen)) => *screen,
        other => panic!("not a game: {other:?}"),
    }
}

pub fn question_screen(app: &App) -> QuestionScreen {
    match app.screen().content {
        Content::Learn(LearnScreen::Step { question, .. })
        | Content::Practice(PracticeScreen::Asking { question, .. })
        | Content::Play(PlayScreen::Retry(question, _)) => *question,
        other => panic!("not a question: {other:?}"),
    }
}

/// Everything that can be done to the question on screen.
fn offered(app: &App) -> Vec<Input> {
    let screen = question_screen(app);
    let mut answers: Vec<Answer> = screen.choices.iter().map(|choice| choice.action).collect();
    let mut others = Vec::new();
    match screen.picture {
        Picture::Boxes(_, boxes) if boxes.stage == BoxStage::Choosing => {
            answers.extend(boxes.boxes.iter().map(|it| Answer::Number(it.value.0)))
        }
        Picture::Board(_, Some(offer)) if offer.action != Input::PutBack => {
            others.push(offer.action)
        }
        Picture::Board(board, _) | Picture::Boxes(board, _) if answers.is_empty() => {
            others
                .extend(board.scene.targets.iter().map(|&(_, mv)| Input::Board(Gesture::Play(mv))));
        }
        _ => {}
    }
    answers.into_iter().map(Input::Answer).chain(others).collect()
}

/// Tries every move that mex boxes want, and crosses out every twin.
fn prepare(app: &mut App) {
    match question_screen(app).picture {
        Picture::Boxes(_, boxes) if boxes.stage == BoxStage::Filling => {
            offered(app).into_iter().for_each(|it| input(app, it))
        }
        Picture::Pieces(pieces) if pieces.can_cross => {
            for size in Pieces::SIZES {
                pieces
                    .holders(size)
                    .chunks_exact(2)
                    .flatten()
                    .for_each(|&row| give(app, Answer::Piece(row, size)));
            }
        }
        _ => {}
    }
}

fn is_wrong(app: &App, tried: Input) -> bool {
    let mut copy = app.clone();
    copy.take_events();
    input(&mut copy, tried);
    let told = |event: &Event| matches!(event, Event::Answered { question } if question.verdict == Some(Verdict::Wrong));
    copy.take_events().iter().any(told)
}

/// Gives a wrong answer to the question on screen, if it offers one now.
pub fn slip(app: &mut App) -> bool {
    prepare(app);
    let wrong = offered(app).into_iter().find(|&it| is_wrong(app, it));
    wrong.map(|it| input(app, it)).is_some()
}

pub fn solve(app: &mut App) {
    prepare(app);
    while app.question().unwrap().verdict != Some(Verdict::Right) {
        wait(app);
        // Under misère it is the computer's move that wins the game.
        if app.question().unwrap().verdict != Some(Verdict::Right) {
            input(app, offered(app).into_iter().find(|&it| !is_wrong(app, it)).unwrap());
        }
    }
}

/// Makes one right move or answer, unless the question is solved.
pub fn step(app: &mut App) {
    if app.question().unwrap().verdict != Some(Verdict::Right) {
        wait(app);
        if let Some(right) = offered(app).into_iter().find(|&it| !is_wrong(app, it)) {
            input(app, right);
        }
    }
}

/// Solves this many steps, and goes on from each.
pub fn pass(app: &mut App, steps: usize) {
    for _ in 0..steps {
        solve(app);
        go_on(app);
    }
}
