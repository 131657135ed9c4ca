//! Runs numbered, seeded cases, and counts all that fail.
//!
//! `GOLF_CASES=100000` sets how many each test tries. `GOLF_CASE=1234` replays one, and prints its every frame.

use std::collections::BTreeMap;
use std::fmt::{Debug, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

use golf::*;

use crate::contact::referee::{Course, Fault};
use crate::support::Random;

/// How many of each kind of fault are described in full, and how many are listed by number.
const DESCRIBED: usize = 3;
const LISTED: usize = 20;

/// The chances and the description of one course, or of one shot on it.
pub struct Case {
    pub random: Random,
    notes: String,
}

impl Case {
    pub fn seeded(seed: u64) -> Self {
        Self { random: Random(seed.wrapping_mul(0xD134_2543_DE82_EF95)), notes: String::new() }
    }

    /// Adds to what a failure prints.
    pub fn note(&mut self, fact: impl Debug) {
        write!(self.notes, "\n    {fact:?}").unwrap();
    }

    pub fn launch(&mut self, course: &Course, launch: &LaunchData) -> Result<Summary, Fault> {
        self.note(launch);
        Ok(course.check_launch(launch)?.summary)
    }
}

/// What a sound case gives.
pub trait Outcome {
    /// One for each ball.
    fn ends(self) -> Vec<End>;
}

impl Outcome for Summary {
    fn ends(self) -> Vec<End> {
        vec![self.end.unwrap()]
    }
}

impl Outcome for Vec<End> {
    fn ends(self) -> Vec<End> {
        self
    }
}

fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|text| text.parse().unwrap_or_else(|_| panic!("{name} is {text}; expected a number")))
}

/// Builds a course for each `per_course` cases, and plays each case on its course. The error is a report.
/// The `hard` cases are rare ones that only a long run would otherwise reach.
pub fn run<Extra, Sound: Outcome>(
    (default_count, hard): (u64, &[u64]),
    per_course: u64,
    build: impl Fn(&mut Case) -> (Course, Extra),
    play: impl Fn(&Course, &Extra, &mut Case) -> Result<Sound, Fault>,
) -> Result<(), String> {
    let only = setting("GOLF_CASE");
    let numbers = only.map_or(0..setting("GOLF_CASES").unwrap_or(default_count), |only| only..only + 1);
    let (mut ends, mut faults) = (BTreeMap::<String, u64>::new(), BTreeMap::<&str, Vec<u64>>::new());
    let mut report = String::new();
    let hard = hard.iter().copied().filter(|number| only.is_none() && !numbers.contains(number));
    let all: Vec<u64> = numbers.clone().chain(hard).collect();
    for on_course in all.chunk_by(|a, b| a / per_course == b / per_course) {
        let course_number = on_course[0] / per_course;
        let mut setup = Case::seeded(2 * course_number + 1);
        let (mut course, extra) = build(&mut setup);
        course.verbose = only.is_some();
        for &number in on_course {
            let mut case = Case::seeded(2 * number + 2);
            let outcome = catch_unwind(AssertUnwindSafe(|| play(&course, &extra, &mut case)));
            match outcome.unwrap_or_else(|_| Err(Fault { kind: "panicked", detail: String::new() })) {
                Ok(sound) => sound.ends().iter().for_each(|end| *ends.entry(format!("{end:?}")).or_default() += 1),
                Err(Fault { kind, detail }) => {
                    let alike = faults.entry(kind).or_default();
                    alike.push(number);
                    if alike.len() <= DESCRIBED {
                        writeln!(report, "GOLF_CASE={number} {kind}: {detail}{}{}", setup.notes, case.notes).unwrap();
                    }
                }
            }
        }
    }
    assert!(!numbers.is_empty(), "GOLF_CASES is 0");
    println!("{}: cases {numbers:?}, sound ones ended {ends:?}", std::thread::current().name().unwrap_or_default());
    for (kind, alike) in &faults {
        writeln!(report, "{} {kind}, first {:?}", alike.len(), &alike[..alike.len().min(LISTED)]).unwrap();
    }
    if faults.is_empty() { Ok(()) } else { Err(report) }
}

#[track_caller]
pub fn for_each_case<Extra, Sound: Outcome>(
    cases: (u64, &[u64]),
    per_course: u64,
    build: impl Fn(&mut Case) -> (Course, Extra),
    play: impl Fn(&Course, &Extra, &mut Case) -> Result<Sound, Fault>,
) {
    if let Err(report) = run(cases, per_course, build, play) {
        panic!("\n{report}");
    }
}
