use super::{DrawingAction, Edit, board_editor::BoardEditor, draft::Draft, library};
use crate::{
    engine::{Budget, Game, MayWait, Pending, Rules},
    model::{
        activity::{
            Activity, Context, InPlay, Outbox, Projector, ProjectorAction, Request, RuleChoice,
            Seeds, Shareable, Subject,
        },
        book::{Book, ChosenClass, Projecting},
        homework::{Task, WrittenTask},
        settings::{Problem, Route, Setting, TaskTitle, TeachChoice, TeachRoute, Value, View},
        text::{Message, message},
    },
};

#[derive(Clone, Debug)]
pub struct Teach {
    /// With none, the choices are shown.
    pub(super) choice: Option<TeachChoice>,
    pub(super) draft: Draft,
    pub(super) refusal: Option<Message>,
    pub(super) drawing: BoardEditor,
    pub(super) projector: Projector,
    pub(super) sheet_length: Option<usize>,
    pub(super) sub_page: Option<TeachPage>,
    /// For its line among the choices.
    pub(super) book: Book,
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
    /// Whom the ready tasks are for.
    SetClass(String),
    /// Opens the builder on a copy of the ready task.
    ChangeReady,
    Edit(Edit),
    /// A new board, or that of the question at this place.
    Draw(Option<usize>),
    Drawing(DrawingAction),
    FinishDrawing,
    Project,
    ShowWorksheet,
    SheetLength(usize),
    AddFromPlay,
    Projector(ProjectorAction),
    EmbedTheGame,
    Ask(Request),
}

impl From<Edit> for TeachAction {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}

impl Teach {
    pub fn new(entropy: &str, in_play: InPlay, context: &Context) -> Self {
        Self {
            choice: None,
            draft: Draft::new(
                library::stored_draft(context).unwrap_or_default(),
                Seeds::new(entropy, "teach"),
            ),
            refusal: None,
            drawing: BoardEditor::default(),
            projector: Projector::default(),
            sheet_length: None,
            sub_page: None,
            book: Book::default(),
            in_play,
        }
    }

    pub fn open(&mut self, route: &TeachRoute) {
        (self.choice, self.refusal) = (route.choice, None);
    }

    pub fn open_task(&mut self, written: &WrittenTask, context: &Context, outbox: &mut Outbox) {
        let (task, message) = written.readable();
        if !message.is_empty() {
            outbox.add_problem(Problem { setting: Setting::Task, message });
        }
        self.choice = Some(TeachChoice::Builder);
        if !task.questions.is_empty() {
            self.build_on(task, context, outbox);
        }
    }

    pub fn update(&mut self, action: TeachAction, context: &Context, outbox: &mut Outbox) {
        match action {
            TeachAction::SetClass(text) => {
                let mut route = Route::default();
                let refused = route.set(Setting::TaskClass, &text).err();
                self.refusal = refused.map(|it| Problem::naming(Setting::TaskClass, it).message);
                if self.refusal.is_none() {
                    outbox.change_records(vec![ChosenClass(route.task.class).put()]);
                }
            }
            TeachAction::ChangeReady => self.build_on(self.task(context), context, outbox),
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
            TeachAction::Project => {
                if let Some(task) = self.answerable(context) {
                    self.projector.show(&Projecting::whole(task), outbox);
                    self.sub_page = Some(TeachPage::Projector);
                }
            }
            TeachAction::ShowWorksheet => {
                (self.sub_page, self.sheet_length) = (Some(TeachPage::Worksheet), None)
            }
            TeachAction::SheetLength(length) => self.sheet_length = Some(length),
            TeachAction::AddFromPlay => {
                self.edit(Edit::AddPlayed(self.in_play.board, self.in_play.rules), context, outbox)
            }
            TeachAction::Projector(action) => self.projector.update(action, context, outbox),
            TeachAction::EmbedTheGame => {
                outbox.requests.extend([Request::Show(View::Play), Request::Embed])
            }
            TeachAction::Ask(request) => outbox.ask(request),
        }
    }

    /// The ready task that is open, or else the draft.
    pub(super) fn task(&self, context: &Context) -> Task {
        match self.choice {
            Some(TeachChoice::Ready(name)) => {
                Task { class: ChosenClass::read(context.stored.records()).0, ..Task::ready(name) }
            }
            _ => self.draft.task.clone(),
        }
    }

    /// The task as pupils get it, once every answer is known.
    pub(super) fn answerable(&self, context: &Context) -> Option<Task> {
        let task = self.task(context).answerable(context.searches, &mut { Budget::GLANCE }).ok();
        task.filter(|task| self.choice.is_some() && !task.questions.is_empty())
    }

    /// A ready task gets its name as a title, since it loses the name once it is changed.
    fn build_on(&mut self, task: Task, context: &Context, outbox: &mut Outbox) {
        let name = || TaskTitle(context.presentation.language().say_unmarked(&task.heading()));
        let title = task.title.clone().or(task.ready_name().map(|_| name()));
        self.edit(Edit::Replace(Task { title, ..task }), context, outbox);
    }

    fn edit(&mut self, edit: Edit, context: &Context, outbox: &mut Outbox) {
        let is_left = self.draft.is_left_by(&edit);
        self.choice = Some(TeachChoice::Builder);
        self.refusal = self.draft.edit(edit, context.searches).err();
        library::keep_draft(&self.draft.task, is_left, context, outbox);
    }
}

impl Activity for Teach {
    /// Only this holds the task. It stays out of the address, which a teacher may copy and send:
    /// that would open the key.
    fn shareable(&self, context: &Context) -> Option<Shareable> {
        let task = self.answerable(context).unwrap_or_else(|| self.task(context));
        let (route, subject) = match self.choice.is_none() || task.questions.is_empty() {
            true => {
                (Route::of(View::Teach, Rules::default()), Subject::Page(message!(share_teach)))
            }
            false => (task.route(), Subject::Work(message!(share_task))),
        };
        Some(Shareable { route, subject })
    }

    fn choose(&mut self, _: Setting, route: Route, _: &Context, _: &mut Outbox) {
        self.open(&route.teach);
        self.sub_page = None;
    }

    fn write_route(&self, route: &mut Route) {
        route.teach.choice = self.choice;
    }

    fn history_settings(&self) -> &'static [Setting] {
        TeachRoute::SETTINGS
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
        match self.choice? {
            TeachChoice::Ready(name) => Some(Task::ready(name).heading()),
            TeachChoice::Builder => {
                self.draft.task.title.as_ref().map(|_| self.draft.task.heading())
            }
        }
    }

    /// So that its codes can still be marked once the draft has changed.
    fn on_share(&self, context: &Context, outbox: &mut Outbox) {
        if let Some(task) = self.answerable(context) {
            library::keep_as_set(task, context, outbox);
        }
    }

    fn rules(&self, _: &Context) -> Rules {
        if self.choice == Some(TeachChoice::Builder) {
            self.draft.task.rules
        } else {
            Rules::default()
        }
    }

    fn think(&mut self, context: &Context, outbox: &mut Outbox, budget: &mut Budget) -> MayWait {
        // The mark book has been deleted.
        if self.draft.task != Task::default() && library::stored_draft(context).is_none() {
            self.draft.clear();
        }
        self.sub_page
            .take_if(|it| *it == TeachPage::Projector && !Projector::has_question(context));
        if self.sub_page == Some(TeachPage::Projector) {
            self.projector.think(context, budget)?;
        }
        if self.choice.is_none() {
            let filing = self.book.follow(context.stored.records(), context.searches, budget)?;
            if !filing.is_empty() {
                outbox.change_records(filing);
                return Err(Pending);
            }
        } else if self.rules(context).needs_search() {
            self.draft.task.answerable(context.searches, budget)?;
        }
        Ok(())
    }
}
