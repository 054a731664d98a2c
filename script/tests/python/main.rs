//! Holds scripts to CPython: they print what it prints, or stop with a message on the way.
//!
//! `PROGRAMS=1000000 FIRST_SEED=5000` tries more random programs, or others.

mod cpython;
mod generator;
#[path = "../script/run.rs"]
mod run;
mod verdict;

use std::{collections::BTreeSet, env, fs};

use verdict::Verdict;

/// How many programs one `python3` is given.
const BATCH: usize = 3000;

fn setting(name: &str, usual: u32) -> u32 {
    env::var(name).map_or(usual, |value| value.parse().expect("a whole number"))
}

#[test]
fn random_programs_print_what_cpython_prints() {
    let (first, count) = (setting("FIRST_SEED", 0), setting("PROGRAMS", 3000));
    let seeds: Vec<_> = (first..first + count).collect();
    let (mut ended, mut raised, mut at_limit) = (0, 0, 0);
    for seeds in seeds.chunks(BATCH) {
        let programs: Vec<_> = seeds.iter().copied().map(generator::program).collect();
        for ((seed, program), expected) in seeds.iter().zip(&programs).zip(cpython::run(&programs))
        {
            match verdict::judge(program, &expected) {
                Verdict::Ended => ended += 1,
                Verdict::Raised => raised += 1,
                Verdict::AtLimit(_) => at_limit += 1,
                Verdict::Wrong(why) => panic!("{program}\nFIRST_SEED={seed} PROGRAMS=1: {why}"),
            }
        }
    }
    println!("{ended} ended, {raised} stopped where CPython raised, {at_limit} met a limit");
    // A few programs say nothing about shares.
    if count >= 1000 {
        assert!(ended >= count / 5 * 4, "too few programs run to their end");
        assert!(raised >= count / 50, "too few programs go wrong");
    }
}

#[test]
fn any_short_text_is_a_number_just_when_it_is_to_cpython() {
    let pieces = ["", " ", "\\n", "-", "+", "_", "0", "7", "x"];
    let longer = |start: String| pieces.map(|piece| start.clone() + piece);
    let texts =
        longer(String::new()).into_iter().flat_map(longer).flat_map(longer).flat_map(longer);
    let programs =
        Vec::from_iter(BTreeSet::from_iter(texts.map(|it| format!("print(int('{it}'))"))));
    for (program, expected) in programs.iter().zip(cpython::run(&programs)) {
        if let Verdict::Wrong(why) | Verdict::AtLimit(why) = verdict::judge(program, &expected) {
            panic!("{program}: {why}");
        }
    }
}

#[test]
fn pupils_programs_run_to_their_end() {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/python/pupils")).unwrap();
    let paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    assert!(paths.len() >= 36);
    let programs: Vec<_> = paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    let mut failures = Vec::new();
    for ((path, program), expected) in paths.iter().zip(&programs).zip(cpython::run(&programs)) {
        match verdict::judge(program, &expected) {
            Verdict::Ended => {}
            Verdict::Raised => failures.push(format!("{path:?} is wrong in Python too")),
            Verdict::AtLimit(why) | Verdict::Wrong(why) => {
                failures.push(format!("{path:?}: {why}"))
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
