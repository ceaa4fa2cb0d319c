use super::{
    DrawingAction, DrawingScreen, Edit, EditorScreen, board_editor::BoardEditor, draft::Draft,
    library,
};
use crate::{
    engine::{Budget, Game, MayWait, Rules},
    model::{
        activity::{
            Activity, ActivityScreen, Context, InPlay, Outbox, Projector, ProjectorAction,
            ProjectorScreen, Request, RuleChoice, Seeds, Shareable, Subject,
        },
        homework::{Assignment, Task, Worksheet, WrittenTask},
        settings::{Problem, Route, Setting, Value, View},
        text::{Message, message},
    },
};

#[derive(Clone, Debug)]
pub struct Teach {
    draft: Draft,
    refusal: Option<Message>,

    drawing: BoardEditor,
    projector: Projector,
    sub_page: Option<TeachPage>,
    /// For the button that adds its board.
    in_play: InPlay,
}

/// The sub-pages of Teach.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum TeachPage {
    Drawing,
    Projector,
    Worksheet,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TeachAction {
    Edit(Edit),
    /// A new board, or that of the question at this place.
    Draw(Option<usize>),
    Drawing(DrawingAction),
    FinishDrawing,
    ProjectDraft,
    ShowWorksheet,
    AddFromPlay,
    Projector(ProjectorAction),
    EmbedTheGame,
    Ask(Request),
}

#[derive(Clone, Debug, PartialEq)]
pub enum TeachScreen {
    Desk(Box<EditorScreen>),
    Drawing(Box<DrawingScreen>),
    Projector(Box<ProjectorScreen>),
    Worksheet(Worksheet),
}

impl From<Edit> for TeachAction {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}

impl Teach {
    pub fn new(entropy: &str, in_play: InPlay, context: &Context) -> Self {
        Self {
            draft: Draft::new(
                library::stored_draft(context).unwrap_or_default(),
                Seeds::new(entropy, "teach"),
            ),
            refusal: None,

            drawing: BoardEditor::default(),
            projector: Projector::default(),
            sub_page: None,
            in_play,
        }
    }

    pub fn open_task(&mut self, written: &WrittenTask, context: &Context, outbox: &mut Outbox) {
        let (task, message) = written.readable();
        if !message.is_empty() {
            outbox.add_problem(Problem { setting: Setting::Task, message });
        }
        if !task.questions.is_empty() {
            self.edit(Edit::Replace(task), context, outbox);
        }
    }

    pub fn update(&mut self, action: TeachAction, context: &Context, outbox: &mut Outbox) {
        match action {
            TeachAction::Edit(edit) => self.edit(edit, context, outbox),
            TeachAction::Draw(index) => {
                self.drawing.begin(index, &self.draft.task.questions);
                self.sub_page = Some(TeachPage::Drawing);
            }
            TeachAction::Drawing(action) => self.drawing.update(action),
            TeachAction::FinishDrawing => {
                self.edit(self.drawing.finish(), context, outbox);
                self.sub_page = None;
            }
            TeachAction::ProjectDraft => {
                self.projector = Projector::default();
                self.sub_page = Some(TeachPage::Projector);
            }
            TeachAction::ShowWorksheet => self.sub_page = Some(TeachPage::Worksheet),
            TeachAction::AddFromPlay => {
                self.edit(Edit::AddPlayed(self.in_play.board, self.in_play.rules), context, outbox)
            }
            TeachAction::Projector(action) => self.projector.update(action),
            TeachAction::EmbedTheGame => {
                outbox.requests.extend([Request::Show(View::Play), Request::Embed])
            }
            TeachAction::Ask(request) => outbox.ask(request),
        }
    }

    fn edit(&mut self, edit: Edit, context: &Context, outbox: &mut Outbox) {
        let is_left = self.draft.is_left_by(&edit);
        self.refusal = self.draft.edit(edit, context.searches).err();
        library::keep_draft(&self.draft.task, is_left, context, outbox);
    }

    /// The draft as pupils get it, once every answer is known.
    fn assignment(&self, context: &Context) -> Option<Assignment> {
        let task = self.draft.answerable(context.searches);
        task.filter(|task| !task.questions.is_empty()).map(Assignment::Task)
    }
}

impl Activity for Teach {
    /// Only this holds the draft. It stays out of the address, which a teacher may copy and send:
    /// that would open the key.
    fn shareable(&self, context: &Context) -> Option<Shareable> {
        let task = self.draft.answerable(context.searches).unwrap_or(self.draft.task.clone());
        let (route, subject) = match task.questions.is_empty() {
            true => {
                (Route::of(View::Teach, Rules::default()), Subject::Page(message!(share_teach)))
            }
            false => (task.route(), Subject::Work(message!(share_task))),
        };
        Some(Shareable { route, subject })
    }

    fn sub_page(&self) -> Option<&'static str> {
        self.sub_page.map(Into::into)
    }

    fn show_sub_page(&mut self, name: Option<&str>) {
        self.sub_page = name.and_then(|name| name.parse().ok());
    }

    fn rule_choice(&self) -> RuleChoice {
        RuleChoice::Own
    }

    fn use_rule(&mut self, game: Game, context: &Context, outbox: &mut Outbox) {
        self.edit(Edit::Set(Setting::Game, game.write()), context, outbox);
    }

    fn after_change(&mut self, game: InPlay, _: &Context, _: &mut Outbox) {
        self.in_play = game;
    }

    fn title(&self) -> Option<Message> {
        self.draft.task.title.as_ref().map(|_| self.draft.task.heading())
    }

    /// So that its codes can still be marked once the draft has changed.
    fn on_share(&self, context: &Context, outbox: &mut Outbox) {
        if let Some(Assignment::Task(task)) = self.assignment(context) {
            library::keep_as_set(task, context, outbox);
        }
    }

    fn rules(&self, _: &Context) -> Rules {
        self.draft.task.rules
    }

    fn think(&mut self, context: &Context, _: &mut Outbox, budget: &mut Budget) -> MayWait {
        // The mark book has been deleted.
        if self.draft.task != Task::default() && library::stored_draft(context).is_none() {
            self.draft.clear();
        }
        let task = &self.draft.task;
        if task.rules.needs_search() {
            task.answerable(context.searches, budget)?;
        }
        Ok(())
    }
}

impl ActivityScreen for TeachScreen {
    type Of = Teach;

    fn new(teach: &Teach, context: &Context) -> Self {
        let sub_page = teach.sub_page.and_then(|page| {
            Some(match page {
                TeachPage::Drawing => Self::Drawing(Box::new(teach.drawing.screen())),
                TeachPage::Projector => Self::Projector(Box::new(
                    teach.projector.screen(teach.assignment(context), context)?,
                )),
                TeachPage::Worksheet => Self::Worksheet(Worksheet::new(
                    &teach.assignment(context)?,
                    context.presentation,
                    context.searches,
                )),
            })
        });
        let editor = || EditorScreen::new(&teach.draft, teach.refusal.clone(), context);
        sub_page.unwrap_or_else(|| Self::Desk(Box::new(editor())))
    }
}
