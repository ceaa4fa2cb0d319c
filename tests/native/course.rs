//! What a package tells a course system, given what the system already has.

use std::{cell::RefCell, collections::BTreeMap, time::Duration};

use crate::common::{class::score, driver::*};
use dawsons_kayles::model::{
    activity::{Command, Download, Request, learn::LearnAction},
    app::{Action, App, CourseVisit},
    settings::{Home, Query},
    shell::{Surroundings, scorm::*},
};

const TASK: &str = "task=outcome:row-5,outcome:row-4,outcome:row-3,outcome:row-9";
const SENT: &str = "Your score has gone to your course.";
const NO_ANSWERS: &str =
    "Your earlier answers are not here, but your course keeps your best score.";

#[derive(Default)]
struct System {
    record: RefCell<BTreeMap<String, String>>,
    writes: RefCell<Vec<(String, String)>>,
    /// As Open edX does.
    hides_marks: bool,
    /// It judges completed work at each commit.
    pass_mark: Option<usize>,
    refuses: &'static str,
}

impl System {
    fn new() -> Self {
        Self::default().with(STATUS, "not attempted")
    }

    fn open_edx() -> Self {
        Self { hides_marks: true, ..Self::new() }
    }

    fn with(self, name: &str, value: &str) -> Self {
        self.record.borrow_mut().insert(name.into(), value.into());
        self
    }

    fn holds(&self, name: &str) -> String {
        self.record.borrow().get(name).cloned().unwrap_or_default()
    }

    fn marks(&self) -> String {
        format!("{} {}", self.holds(STATUS), self.holds(SCORE)).trim().into()
    }

    fn written(&self, name: &str) -> Vec<String> {
        let writes = self.writes.borrow();
        writes.iter().filter(|(to, _)| to == name).map(|(_, value)| value.clone()).collect()
    }

    fn after(self, link: &str, answers: &str) -> Self {
        Package::open(&self, link).answer(answers).leave();
        self.writes.take();
        self
    }
}

impl CourseSystem for &System {
    fn get(&self, name: &str) -> String {
        let is_hidden = self.hides_marks && [STATUS, SCORE].contains(&name);
        if is_hidden { String::new() } else { self.holds(name) }
    }

    fn set(&self, name: &str, value: &str) -> bool {
        self.writes.borrow_mut().push((name.into(), value.into()));
        let takes = name != self.refuses;
        if takes {
            self.record.borrow_mut().insert(name.into(), value.into());
        }
        takes
    }

    fn commit(&self) -> bool {
        if let Some(mark) = self.pass_mark.filter(|_| self.holds(STATUS) == "completed") {
            let has_passed = self.holds(SCORE).parse::<usize>().unwrap() >= mark;
            let verdict = if has_passed { "passed" } else { "failed" };
            self.record.borrow_mut().insert(STATUS.into(), verdict.into());
        }
        self.refuses != "commit"
    }

    fn finish(&self) {
        // As Moodle does.
        if !self.hides_marks && self.holds(STATUS) == "not attempted" {
            self.record.borrow_mut().insert(STATUS.into(), "completed".into());
        }
    }
}

struct Package<'a> {
    app: App,
    visit: CourseVisit<&'a System>,
}

impl<'a> Package<'a> {
    fn open(system: &'a System, link: &str) -> Self {
        let around = Surroundings { home: Home::Course, ..Default::default() };
        let mut app = App::new(Query::parse(link), around);
        Self { visit: CourseVisit::begin(system, &mut app), app }
    }

    fn report(&mut self) {
        if let Some(grade) = self.app.take_report() {
            self.app.update(Action::Shell(self.visit.report(&grade, Duration::from_secs(65))));
        }
    }

    /// A `1` is a right answer, and a `0` a wrong one.
    fn answer(mut self, answers: &str) -> Self {
        for answer in answers.chars() {
            match answer {
                '1' => solve(&mut self.app),
                _ => assert!(slip(&mut self.app)),
            }
            self.report();
            go_on(&mut self.app);
            self.report();
        }
        self
    }

    fn last_word(&self) -> String {
        english(&score(&self.app).attempt)
    }

    fn leave(self) {
        self.visit.end(Duration::from_secs(3725));
    }
}

#[test]
fn a_first_attempt_is_incomplete_until_its_last_answer() {
    for status in ["not attempted", "browsed"] {
        let system = System::new().with(STATUS, status).after(TASK, "");
        assert_eq!([system.marks(), system.holds(EXIT)], ["incomplete", "suspend"]);
        let system = system.after(TASK, "10");
        assert_eq!([system.marks(), system.holds(EXIT)], ["incomplete 25", "suspend"]);
        let package = Package::open(&system, TASK).answer("11");
        assert_eq!((package.last_word(), problems(&package.app)), (SENT.into(), vec![]));
        assert_eq!([system.marks(), system.holds(EXIT)], ["completed 75", ""]);
    }
}

#[test]
fn reopening_alone_writes_no_mark() {
    let judging = |pass_mark| System { pass_mark: Some(pass_mark), ..System::new() };
    for dropped in [&[][..], &[STATE], &[STATE, LOCATION]] {
        for (system, marks) in [
            (System::new(), "completed 50"),
            (System::open_edx(), "completed 50"),
            (judging(50), "passed 50"),
            (judging(80), "failed 50"),
        ] {
            let system =
                dropped.iter().fold(system.after(TASK, "1001"), |it, name| it.with(name, ""));
            Package::open(&system, TASK).leave();
            assert_eq!(system.marks(), marks);
            assert_eq!([system.written(STATUS), system.written(SCORE)].concat(), [""; 0]);
        }
    }
}

#[test]
fn no_second_go_lowers_a_mark_even_for_a_moment() {
    let goes = ["0000", "0110", "1110", "1111"];
    let percent = |answers: &str| answers.matches('1').count() * 25;
    // Either the system's score or the package's own note must be enough.
    let systems = [(System::new as fn() -> System, LOCATION), (System::open_edx, EXIT)];
    for (first, second) in goes.into_iter().flat_map(|first| goes.map(|second| (first, second))) {
        for (system, also_dropped) in systems {
            let system = system().after(TASK, first).with(STATE, "").with(also_dropped, "");
            let package = Package::open(&system, TASK);
            assert_eq!(problems(&package.app), [NO_ANSWERS]);
            let last_word = package.answer(second).last_word();
            let (first, second) = (percent(first), percent(second));
            assert_eq!(system.marks(), format!("completed {}", first.max(second)));
            assert!(system.written(SCORE).iter().all(|it| it.parse::<usize>().unwrap() >= first));
            assert!(system.written(STATUS).iter().all(|it| it == "completed"));
            assert_eq!(last_word == SENT, second >= first, "{last_word}");
        }
    }
}

#[test]
fn a_score_stands_when_the_answers_are_old_cut_short_or_of_other_work() {
    let halfway = System::new().after(TASK, "11").holds(STATE);
    let other = System::new().after("task=outcome:row-6,outcome:row-7", "1").holds(STATE);
    let cut = &halfway[..halfway.find("marks=").unwrap() + 7];
    for state in [&halfway, &other, cut, "%"] {
        for system in [System::new(), System::open_edx()] {
            let system = system.after(TASK, "1111").with(STATE, state).after(TASK, "00");
            assert_eq!(system.marks(), "completed 100", "{state}");
        }
    }
}

#[test]
fn starting_the_challenge_again_keeps_the_best_run() {
    const CHALLENGE: &str = "lesson=challenge&seed=a";
    for system in [System::new(), System::open_edx()] {
        let mut package = Package::open(&system, CHALLENGE).answer("11");
        let marks = system.marks();
        package.app.update(Action::Learn(LearnAction::StartAgain));
        package.report();
        assert_eq!(package.app.grade().unwrap().score, 0);
        assert_eq!(system.marks(), marks);
        assert_eq!(problems(&Package::open(&system, CHALLENGE).app), [""; 0]);
    }
}

#[test]
fn a_score_is_read_however_the_system_writes_it() {
    for (held, after) in
        [("75.5", "75.5"), ("74.99", "75"), ("80,0", "80,0"), (" 100 ", " 100 "), ("NaN", "75")]
    {
        let system = System::new().with(STATUS, "Passed").with(SCORE, held).after(TASK, "1110");
        assert_eq!([system.holds(STATUS), system.holds(SCORE)], ["Passed", after]);
    }
}

#[test]
fn a_verdict_stands_and_only_a_better_finish_is_judged_again() {
    for (second, statuses, marks) in [
        ("11", vec![], "failed 50"),
        ("1000", vec![], "failed 50"),
        ("0011", vec![], "failed 50"),
        ("1110", vec!["completed"], "failed 75"),
        ("1111", vec!["completed"], "passed 100"),
    ] {
        let system = System { pass_mark: Some(80), ..System::new() };
        let system = system.after(TASK, "1100").with(STATE, "");
        Package::open(&system, TASK).answer(second).leave();
        assert_eq!(system.marks(), marks);
        assert_eq!(system.written(STATUS), statuses);
    }
}

#[test]
fn a_mark_that_changes_during_the_visit_stands() {
    let system = System::new();
    let package = Package::open(&system, TASK).answer("1");
    assert!((&system).set(STATUS, "passed") && (&system).set(SCORE, "90"));
    package.answer("100").leave();
    assert_eq!(system.marks(), "passed 90");
}

#[test]
fn a_new_attempt_owes_nothing_to_the_last() {
    let system = System::new().with(LOCATION, "best=100");
    let package = Package::open(&system, TASK).answer("1000");
    assert_eq!((system.marks(), problems(&package.app)), ("completed 25".into(), vec![]));
}

#[test]
fn finished_answers_without_their_mark_are_reported_on_opening() {
    let state = System::new().after(TASK, "1110").holds(STATE);
    for system in [System::new(), System::open_edx()] {
        let system = system.with(STATUS, "incomplete").with(STATE, &state).after(TASK, "");
        assert_eq!(system.marks(), "completed 75");
    }
}

#[test]
fn a_preview_or_review_shows_the_work_and_changes_nothing() {
    for (name, value) in [(MODE, "browse"), (MODE, "review"), (CREDIT, "no-credit")] {
        let system = System::new().after(TASK, "10").with(name, value);
        let package = Package::open(&system, TASK);
        assert_eq!(package.app.question().unwrap().number, 3);
        let told = "This visit is a preview or a review, so it does not count.";
        assert_eq!(problems(&package.app), [told]);
        let package = package.answer("11");
        assert_eq!(package.last_word(), "No score has gone to your course from this visit.");
        assert_eq!(score(&package.app).hand_in, None);
        package.leave();
        assert_eq!(system.writes.take(), []);

        assert_eq!(System::new().with(name, value).after(TASK, "1111").marks(), "browsed");
    }
}

#[test]
fn the_time_goes_with_each_answer_and_at_the_end() {
    let system = System::new();
    let package = Package::open(&system, TASK).answer("1");
    assert_eq!(system.holds(TIME), "00:01:05");
    package.leave();
    assert_eq!(system.holds(TIME), "01:02:05");
    let long = [Duration::from_secs(100 * 3600), Duration::MAX];
    assert_eq!(long.map(timespan), ["100:00:00", "9999:59:59"]);
}

#[test]
fn the_pupil_gets_a_code_if_anything_that_matters_is_refused() {
    for (refuses, marks, needs_code) in [
        (STATE, "completed 100", true),
        (SCORE, "incomplete", true),
        (STATUS, "not attempted 100", true),
        (EXIT, "completed 100", true),
        ("commit", "completed 100", true),
        (TIME, "completed 100", false),
        (LOCATION, "completed 100", false),
        (SCORE_MAX, "completed 100", false),
    ] {
        let system = System { refuses, ..System::new() };
        let app = Package::open(&system, TASK).answer("1111").app;
        assert_eq!(system.marks(), marks, "{refuses}");
        assert_eq!(score(&app).hand_in.is_some(), needs_code, "{refuses}");
        assert_eq!(problems(&app).concat().contains("hand in a code"), needs_code, "{refuses}");
    }
}

#[test]
fn the_manifest_has_the_text_that_open_edx_looks_for() {
    let mut app = open(&format!("view=teach&{TASK}"));
    ask(&mut app, Request::Package);
    let [Command::Download(Download::Package { manifest, .. })] = &app.take_commands()[..] else {
        panic!()
    };
    assert!(manifest.contains("lesson_status"));
}

/// Each line has a link, the question reached, the score, and the state that a host was given.
#[test]
fn version_1_states_restore() {
    for line in include_str!("../release/e6c2836/states.tsv").lines() {
        let [link, number, score, state] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!()
        };
        let mut framed = open(link);
        framed.update(Action::Restore(state.into()));
        assert_eq!(framed.take_report(), None);
        let packaged = Package::open(&System::new().with(STATE, state), link).app;
        for app in [framed, packaged] {
            let reached = (app.question().unwrap().number, app.grade().unwrap().share());
            assert_eq!(reached, (number.parse().unwrap(), score.parse().unwrap()), "{link}");
        }
    }
}
