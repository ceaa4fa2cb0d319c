use super::{
    DrawingAction, DrawingScreen, Edit, EditorScreen, draft::Draft, drawing::Drawing, library,
};
use crate::{
    engine::{Budget, Pending, Rules},
    model::{
        activity::{
            Activity, Context, Dialog, Outbox, Projector, ProjectorAction, ProjectorScreen,
            Request, Seeds,
        },
        homework::{Assignment, Solutions, Task, Worksheet, WrittenTask},
        settings::{Problem, Route, Setting, View},
        text::Message,
    },
};

#[derive(Clone, Debug)]
pub struct Teach {
    draft: Draft,
    refusal: Option<Message>,
    solutions: Solutions,
    drawing: Drawing,
    projector: Projector,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TeachAction {
    Edit(Edit),
    /// A new board, or that of the question at this place.
    Draw(Option<usize>),
    Drawing(DrawingAction),
    FinishDrawing,
    ProjectDraft,
    Projector(ProjectorAction),
    /// Goes to another view, and asks something more there.
    Visit(View, Request),
    Ask(Request),
}

#[derive(Clone, Debug, PartialEq)]
pub enum TeachScreen {
    Desk(Box<EditorScreen>),
    Drawing(Box<DrawingScreen>),
    Projector(Box<ProjectorScreen>),
    Worksheet(Worksheet),
}

impl From<Request> for TeachAction {
    fn from(request: Request) -> Self {
        Self::Ask(request)
    }
}

impl From<Edit> for TeachAction {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}

impl Teach {
    pub fn new(entropy: &str, context: &Context) -> Self {
        Self {
            draft: Draft::new(
                library::stored_draft(context).unwrap_or_default(),
                Seeds::new(entropy, "teach"),
            ),
            refusal: None,
            solutions: Solutions::default(),
            drawing: Drawing::default(),
            projector: Projector::default(),
        }
    }

    pub fn open_task(&mut self, written: &WrittenTask, context: &Context, outbox: &mut Outbox) {
        let (task, message) = written.readable();
        if !message.is_empty() {
            outbox.problems.report(Problem { setting: Setting::Task, message });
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
                outbox.requests.push(Request::Open(Dialog::Drawing));
            }
            TeachAction::Drawing(action) => self.drawing.update(action),
            TeachAction::FinishDrawing => {
                self.edit(self.drawing.finish(), context, outbox);
                outbox.requests.push(Request::CloseDialog);
            }
            TeachAction::ProjectDraft => {
                self.projector = Projector::default();
                outbox.requests.push(Request::Open(Dialog::Projector));
            }
            TeachAction::Projector(action) => self.projector.update(action),
            TeachAction::Visit(view, request) => {
                outbox.requests.extend([Request::Show(view), request])
            }
            TeachAction::Ask(request) => outbox.requests.push(request),
        }
    }

    pub fn screen(&self, dialog: Option<Dialog>, context: &Context) -> TeachScreen {
        let covering = match dialog {
            Some(Dialog::Drawing) => Some(TeachScreen::Drawing(Box::new(self.drawing.screen()))),
            Some(Dialog::Projector) => self
                .projector
                .screen(self.assignment(), context)
                .map(Box::new)
                .map(TeachScreen::Projector),
            Some(Dialog::Worksheet) => self
                .assignment()
                .map(|it| TeachScreen::Worksheet(it.worksheet(context.presentation))),
            _ => None,
        };
        covering.unwrap_or_else(|| {
            let editor =
                EditorScreen::new(&self.draft, &self.solutions, self.refusal.clone(), context);
            TeachScreen::Desk(Box::new(editor))
        })
    }

    fn edit(&mut self, edit: Edit, context: &Context, outbox: &mut Outbox) {
        let is_left = self.draft.is_left_by(&edit);
        self.refusal = self.draft.edit(edit, context).err();
        library::keep_draft(&self.draft.task, is_left, context, outbox);
    }

    /// The draft as pupils get it, once every answer is known.
    fn assignment(&self) -> Option<Assignment> {
        let task = self.draft.task.answerable(&self.solutions).ok();
        task.filter(|task| !task.questions.is_empty()).map(Assignment::Task)
    }
}

impl Activity for Teach {
    /// Only this holds the draft. It stays out of the address, which a teacher may copy and send:
    /// that would open the key.
    fn shared_route(&self, _: &Context) -> Route {
        let task = &self.draft.task;
        match task.answerable(&self.solutions).unwrap_or(task.clone()) {
            task if task.questions.is_empty() => Route::of(View::Teach, Rules::default()),
            task => task.route(),
        }
    }

    fn title(&self) -> Option<Message> {
        self.draft.task.title.as_ref().map(|_| self.draft.task.heading())
    }

    /// So that its codes can still be marked once the draft has changed.
    fn on_share(&self, context: &Context, outbox: &mut Outbox) {
        if let Some(Assignment::Task(task)) = self.assignment() {
            library::keep_as_set(task, context, outbox);
        }
    }

    fn rules(&self, _: &Context) -> Rules {
        self.draft.task.rules
    }

    fn think(
        &mut self,
        context: &Context,
        _: &mut Outbox,
        budget: &mut Budget,
    ) -> Result<(), Pending> {
        // The mark book has been deleted.
        if self.draft.task != Task::default() && library::stored_draft(context).is_none() {
            self.draft.clear();
        }
        self.solutions.search(&self.draft.task.questions, self.draft.task.rules, budget)
    }
}
