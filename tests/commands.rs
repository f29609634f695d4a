//! The commands, run as a user runs them.

#![allow(clippy::unwrap_used, reason = "a test's helpers may panic as the test may")]

use std::io::{Read, Write};
use std::process::Stdio;

use serde_json::{Value, json};
use tempfile::TempDir;

const RUN: &str = "(name: \"Run\", map: [\"Z...A.......B\"])";
const WALLED: &str = "(map: [\"A#B\"])";
const CONTEST: &str = "3\n2 4\nZ..G\nZ..M\n5 5\nZ....\nZ...G\n.....\n.....\nM....\n2 6\nZZ..M.\n...GX.\n";

/// A folder of files to run commands in.
struct Folder(TempDir);

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
        Self(folder)
    }

    /// Runs the words of `call`, in which `_` stands for a space.
    fn pipe(&self, input: &str, call: &str) -> Ran {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_nightmaze"));
        command
            .args(call.split(' ').map(|word| word.replace('_', " ")))
            .current_dir(&self.0)
            .env_remove("CLICOLOR_FORCE");
        let output = command.write_stdin(input).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: output.status.code().unwrap(), out, err }
    }

    fn run(&self, call: &str) -> Ran {
        self.pipe("", call)
    }

    fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(name)).unwrap()
    }
}

impl Ran {
    #[track_caller]
    fn prints(&self, status: i32, out: &str) {
        assert_eq!((self.status, self.out.as_str()), (status, out), "{}", self.err);
    }

    #[track_caller]
    fn complains(&self, status: i32, part: &str) {
        assert_eq!(self.status, status, "{}", self.err);
        assert!(self.err.contains(part), "{}", self.err);
    }

    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

#[test]
fn check_goes_through_every_file_and_exits_with_the_highest_status() {
    let folder =
        Folder::with(&[("l/b.ron", WALLED), ("l/a.ron", RUN), ("l/deep/c.ron", "(map: [\"A?B\"])"), ("l/x.txt", "?")]);
    let ran = folder.run("check l --json");
    ran.complains(2, "c.ron:1:10");
    let found = ran.objects();
    let path = std::path::Path::new("l").join("a.ron");
    let solvable =
        json!({"path": path, "case": 1, "name": "Run", "status": "solvable", "rounds": 2, "line": "RRR/L RRR/L"});
    assert_eq!((found.len(), &found[0]), (3, &solvable));
    assert_eq!(
        [&found[1]["name"], &found[1]["status"], &found[1]["line"]],
        [&json!("b"), &json!("unsolvable"), &Value::Null]
    );
    assert!(found[1]["reason"].as_str().unwrap().contains("no path"));
    assert_eq!(found[2]["status"], "invalid");
    assert_eq!(
        ["check l/a.ron", "check l/a.ron l/b.ron", "check nothing.ron"].map(|call| folder.run(call).status),
        [0, 1, 2]
    );
}

#[test]
fn check_prints_an_aligned_table_with_a_total() {
    let folder = Folder::with(&[("a.ron", RUN), ("b.ron", &RUN.replace("Run", "噩梦\\u{1b}[2J"))]);
    let table = "\
Level    Name      Size    Verdict   Par  No ghosts  Slack  Instinct  Idle   Legs  Avoiding  Needs
./a.ron  Run       13 x 1  solvable  2    2          1      wins      loses  1
./b.ron  噩梦\u{fffd}[2J  13 x 1  solvable  2    2          1      wins      loses  1
2 levels: 2 solvable, 0 unsolvable, 0 invalid; 0 warnings
";
    folder.run("check . --stats").prints(0, &table.replace("./", &format!(".{}", std::path::MAIN_SEPARATOR)));
}

#[test]
fn check_adds_figures_and_is_strict_on_request() {
    let folder = Folder::with(&[("idle.ron", "(map: [\"A.B\"])"), ("empty/notes.txt", "")]);
    let found = folder.run("check idle.ron --json --stats").objects().remove(0);
    let figures = ["rounds_without_ghosts", "slack", "instinct_wins", "idle_wins"].map(|name| found[name].clone());
    assert_eq!(figures, [json!(1), Value::Null, json!(true), json!(true)]);
    folder.run("check idle.ron").complains(0, "standing still");
    folder.run("check idle.ron --strict").complains(1, "standing still");
    folder.run("check empty").complains(2, "no .ron or .in files");
}

#[test]
fn lamps_and_planks_work_in_every_command() {
    let rows = "#.Z..B.#.\n........#\n~~P~~p~#~\nl.A.~....\n..#..#...\n.#....##.\n.#..~....\n";
    let (wide, many) = (format!("AL{}B", ".".repeat(30)), "ALPLPLPLB");
    let folder = Folder::with(&[
        ("a.txt", rows),
        ("wide.txt", &wide),
        ("many.txt", many),
        ("titled.in", "Example.\n1\n1 3\nM.G\n"),
    ]);
    let found = folder.run("check a.txt --json --stats --strict").objects().remove(0);
    assert_eq!(
        [&found["rounds"], &found["legs"], &found["rounds_avoiding"]],
        [&json!(6), &json!(4), &json!({"L": null, "P": null})]
    );
    folder.pipe(&folder.run("solve a.txt").out, "verify a.txt -").prints(0, "6\n");
    let last_board = folder.run("solve a.txt --show").out.split("Round 6").nth(1).unwrap().to_owned();
    assert!(last_board.contains("\n!") && !last_board.contains('P'), "{last_board}");
    folder.run("render a.txt -o a.gif").prints(0, "");
    folder.pipe("APB", "convert - a.in").complains(2, "this level has plank");
    for name in ["a.txt", "titled.in"] {
        folder.run(&format!("convert {name} out.ron --force")).prints(0, "");
        assert!(std::fs::read_to_string(folder.0.path().join("out.ron")).unwrap().contains("version: 3"));
        assert_eq!(folder.run("solve out.ron").out, folder.run(&format!("solve {name}")).out);
    }
    folder.run("check wide.txt").complains(2, "lamps or planks is at most 32 cells a side");
    folder.run("check many.txt").complains(2, "at most 6 lamps and planks in all, and this one has 7");
    folder.run("generate --tiles lamps --size 33x9").complains(1, "at most 32 cells a side");
}

#[test]
fn sacks_work_in_every_command() {
    let rows = "#~.#~....\n...~~s..#\n.SB~~...#\n~~~~~#..~\n.~.....A~\n....~....\nZ...#~..~\n";
    let large = format!("AS{}B", ".".repeat(118));
    let folder = Folder::with(&[("a.txt", rows), ("large.txt", &large), ("titled.in", "Sample\n1\n1 3\nM.G\n")]);
    let found = folder.run("check a.txt --json --stats --strict").objects().remove(0);
    assert_eq!(
        [&found["rounds"], &found["legs"], &found["rounds_avoiding"]],
        [&json!(7), &json!(4), &json!({"S": null})]
    );
    folder.pipe(&folder.run("solve a.txt").out, "verify a.txt -").prints(0, "7\n");
    folder.pipe("AS#B", "verify - R/-").complains(1, "the sack cannot be pushed into a wall");
    let last_board = folder.run("solve a.txt --show").out.split("Round 7").nth(1).unwrap().to_owned();
    assert!(last_board.contains("::") && !last_board.contains('S'), "{last_board}");
    folder.run("render a.txt -o a.gif").prints(0, "");
    folder.run("convert a.txt a.ron").prints(0, "");
    assert_eq!(folder.run("solve a.ron").out, folder.run("solve a.txt").out);
    folder.pipe("AS.B", "convert - a.in").complains(2, "this level has sack");
    folder.run("judge titled.in").prints(0, "1\n");
    folder.run("check large.txt").complains(2, "at most 120 cells, and this one is 121 x 1");
    folder.pipe("ASSSB", "check -").complains(2, "at most 2 sacks, and this one has 3");
    folder.pipe("ASLLPPB", "check -").complains(2, "at most 3 lamps and planks in all, and this one has 4");
}

#[test]
fn solve_prints_a_line_that_verify_accepts() {
    let folder = Folder::with(&[("a.ron", RUN), ("b.ron", WALLED), ("c.in", CONTEST)]);
    folder.run("solve a.ron").prints(0, "RRR/L RRR/L\n");
    folder.pipe(&folder.run("solve c.in --case 2").out, "verify c.in - --case 2").prints(0, "2\n");
    folder.run("solve b.ron").prints(1, "");
    folder.run("solve c.in").complains(2, "--case");
    folder.run("solve c.in --case 4").complains(2, "no case 4");
    folder.pipe("A.B", "verify - -/L_-/L").prints(0, "2\n");
    folder.run("verify a.ron RRRR/-").complains(1, "round 1, step 4 of A");
    folder.run("verify a.ron R/L").complains(1, "before A and B meet");
    folder.run("verify a.ron RQ/L").complains(2, "not U, D, L or R");
}

#[test]
fn solve_shows_each_round_but_not_a_thousand() {
    let folder = Folder::with(&[("a.ron", RUN), ("long.txt", &format!("A{}B", ".".repeat(4001)))]);
    let shown = folder.run("solve a.ron --show").out;
    assert!(shown.contains("Round 1: RRR/L\nZ**....A...B.\n\nRound 2: RRR/L\nZ****.....@..\n"), "{shown}");
    folder.run("solve long.txt --show").complains(2, "1001 rounds");
    folder.run("render long.txt -o long.gif").complains(2, "1001 rounds");
}

#[test]
fn judge_answers_the_complete_cases_and_names_the_one_at_fault() {
    let folder = Folder::with(&[]);
    folder.pipe(CONTEST, "judge").prints(0, "1\n2\n-1\n");
    let broken = folder.pipe(&CONTEST.replace("Z...G", "Z..G"), "judge");
    broken.prints(2, "1\n");
    broken.complains(2, "case 2");
}

#[test]
fn a_short_last_case_is_judged_only_if_its_missing_rows_do_not_matter() {
    let folder = Folder::with(&[("c.out", "1 2 -1")]);
    let cut_short = CONTEST.replace("2 6", "3 6");
    let ran = folder.pipe(&cut_short, "judge");
    ran.prints(0, "1\n2\n-1\n");
    ran.complains(0, "warning");
    folder.pipe(&cut_short, "check -").complains(2, "promises 3 rows");
    folder.pipe(&cut_short.replace("ZZ", "Z."), "judge").prints(2, "1\n2\n");
    folder.pipe(&cut_short, "judge --compare c.out").prints(0, "No wrong answers in 3 cases.\n");
    folder.pipe(&cut_short[..cut_short.len() - 2], "judge").prints(2, "1\n2\n");

    let divided = "2\n1 2\nMG\n3 12\nZZ.......XXX\n.........MXG\n";
    let ran = folder.pipe(divided, "judge");
    ran.prints(2, "1\n");
    ran.complains(2, "the answer is 1 if the missing rows are floor, and -1 if they are wall");
}

#[test]
fn judge_keeps_many_cases_in_order_and_survives_a_closed_pipe() {
    let cases: String =
        (0..20_000).map(|index| format!("1 {0}\nM{1}G\n", index % 40 + 2, ".".repeat(index % 40))).collect();
    let folder = Folder::with(&[("many.in", &format!("20000\n{cases}"))]);
    folder
        .run("judge many.in")
        .prints(0, &(0..20_000).map(|index| format!("{}\n", index % 40 / 4 + 1)).collect::<String>());

    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_nightmaze"));
    command.args(["check", "many.in", "--json"]).current_dir(&folder.0).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[test]
fn compare_shows_the_smallest_wrong_case_with_its_proof() {
    let folder = Folder::with(&[("c.in", CONTEST)]);
    let compare = |answers| folder.pipe(answers, "judge c.in --compare -");
    for answers in ["1\r\n2\r\n-1", "1\r2\r-1\r\x1a", "1 2 -1\x1a"] {
        compare(answers).prints(0, "No wrong answers in 3 cases.\n");
    }
    let ran = compare("1 -1 1");
    assert!(
        ran.status == 1 && ran.out.contains("case 3:\n\n1\n2 6\nZZ..M.\n...GX.\n") && ran.out.contains("Why:"),
        "{}",
        ran.out
    );
    assert!(compare("-1 2 -1").out.contains("Line:  U/-"));
    compare("1 2").prints(1, "Expected 3 answers, but found 2.\n");
    compare("1\nCase 2: 2").complains(2, "<stdin>:2:1");
}

#[test]
fn convert_goes_both_ways_and_loses_nothing_silently() {
    let folder =
        Folder::with(&[("c.in", CONTEST), ("wet.txt", "A~B"), ("fast.ron", "(rules: (a_steps: 4), map: [\"AB\"])")]);
    folder.run("convert c.in x.ron --case 3").prints(0, "");
    folder.run("convert x.ron x.in").prints(0, "");
    assert_eq!(folder.read("x.in"), b"1\n2 6\nZZ..M.\n...GX.\n");
    folder.run("convert wet.txt x.ron").complains(2, "--force");
    folder.run("convert wet.txt x.ron --force").prints(0, "");
    folder.run("convert wet.txt y.in").complains(2, "water");
    folder.run("convert fast.ron y.in").complains(2, "speeds");
    folder.run("convert wet.txt y.png").complains(2, ".ron or .in");
}

#[test]
fn convert_names_what_it_leaves_in_a_folder() {
    let folder = Folder::with(&[
        ("p/a.ron", RUN),
        ("p/b.csv", "A,.,B"),
        ("p/more/c.ron", RUN),
        ("p/two.ron", "(name: \"Two\", levels: [(map: [\"AB\"])])"),
        ("p/.git/HEAD", ""),
        ("p/.hidden", ""),
    ]);
    let ran = folder.run("convert p sent.ron");
    for part in ["b.csv is left out", "more is left out", "two.ron is a pack"] {
        ran.complains(0, part);
    }
    assert_eq!(ran.err.lines().count(), 3);
    folder.run("judge sent.ron").prints(0, "2\n1\n");
    assert_eq!(folder.run("convert p/more -").err, "");
}

#[test]
fn convert_keeps_comments() {
    let level = "// Mine\n(map: [\n\"A.B\", // short\n])\n// Done";
    let folder = Folder::with(&[
        ("a.ron", level),
        ("p/pack.ron", "// Walks\n(name: \"P\", /* for now */\n order: [])"),
        ("p/1.ron", RUN),
        ("p/2.ron", level),
        ("hand.ron", "(levels: [\n// first\n(map: [\"AB\"]) /* 1 */, (map: [\"BA\"]), // last\n]) // end"),
    ]);
    let text = |name: &str| String::from_utf8(folder.read(name)).unwrap();
    folder.run("convert a.ron b.ron").prints(0, "");
    folder.run("convert a.ron a.ron --force").prints(0, "");
    assert!(
        text("a.ron").starts_with("// Mine\n(") && text("a.ron").ends_with("\"A.B\", // short\n    ],\n)\n// Done\n")
    );
    assert_eq!(text("b.ron"), text("a.ron"));
    assert!(folder.pipe(level, "convert - -").out.contains("// short"));
    folder.run("convert a.ron a.in").complains(0, "comments");

    folder.run("convert p sent.ron").prints(0, "");
    let sent = text("sent.ron");
    for part in
        ["// Walks\n(", "\"P\", /* for now */\n", "),\n        // Mine\n        (", "\"A.B\", // short\n", "// Done"]
    {
        assert!(sent.contains(part), "{sent}");
    }
    folder.run("convert sent.ron -").prints(0, &sent);
    assert!(folder.run("convert sent.ron - --case 2").out.starts_with("// Mine\n("));

    folder.run("convert hand.ron hand.ron --force").prints(0, "");
    assert!(
        ["// first", "/* 1 */", "// last", "// end"].iter().all(|part| text("hand.ron").matches(part).count() == 1)
    );
    folder.run("judge hand.ron").prints(0, "1\n1\n");
}

#[test]
fn recording_replaces_only_a_line() {
    let kept = [("a.ron", RUN), ("b.ron", WALLED), ("notes.txt", "RRR/L is best"), ("data.bin", "\0")];
    let folder = Folder::with(&[&kept[..], &[("empty", ""), ("won", "RRR/L R/-\n"), ("open", "RRD/+\r\n")]].concat());
    for (name, text) in kept {
        folder.run(&format!("play a.ron --record {name}")).complains(2, "is not a line of play");
        assert_eq!(folder.read(name), text.as_bytes());
    }
    // The level is missing, so that no window opens.
    for name in ["new", "empty", "won", "open"] {
        let ran = folder.run(&format!("play gone.ron --record {name}"));
        assert!(ran.status == 2 && !ran.err.contains("--record"), "{}", ran.err);
    }
}

#[cfg(feature = "gui")]
#[test]
fn play_refuses_a_bad_line_before_it_opens_a_window_or_empties_the_record() {
    let folder = Folder::with(&[("a.ron", RUN), ("p/a.ron", RUN), ("won", "R/L\n")]);
    folder.run("play a.ron --line RX/L").complains(2, "has a step that is not U, D, L or R");
    folder.run("play a.ron --line -/U --record won").complains(2, "round 1, step 1 of B: cannot go up");
    folder.run("play a.ron --line RRR/L_RRR/L_R/-").complains(2, "the line goes on");
    folder.run("play p --line R/L").complains(2, "this is a pack");
    folder.run("play p --case 1 --line U/L").complains(2, "cannot go up");
    assert_eq!(folder.read("won"), b"R/L\n");
}

#[test]
fn a_link_can_be_the_argument_and_its_line_changes_no_answer() {
    let (folder, link) = (Folder::with(&[]), "https://example.org/#level=08hLzE21UlDySM3JyVfSUchNLLBSiFZy1NPTc1KK1QQA");
    for line in ["", "&line=R/L", "&line=nonsense"] {
        folder.run(&format!("verify {link}{line} RRR/L")).prints(0, "1\n");
    }
    folder.run(&format!("solve {}", &link[..40])).complains(2, "the link is damaged or cut short");
}

#[test]
fn a_level_without_a_name_is_not_named_after_its_link() {
    let (folder, link) = (Folder::with(&[]), "https://example.org/#level=08hNLLBSiFZy1HNSitUEAA");
    assert!(folder.run(&format!("convert {link} -")).out.contains("name: \"Shared level\""));
    assert_eq!(folder.run(&format!("check {link} --json")).objects()[0]["name"], "Shared level");
}

#[test]
fn render_draws_small_and_large_levels() {
    let large = format!("A{0}\n{1}{0}B\n", ".".repeat(399), format!("{}\n", ".".repeat(400)).repeat(8));
    let folder = Folder::with(&[("a.ron", RUN), ("b.ron", WALLED), ("large.txt", &large)]);
    for (level, frames) in [("a.ron", 11), ("large.txt", 104)] {
        folder.run(&format!("render {level} -o x.png")).prints(0, "");
        assert!(resvg::tiny_skia::Pixmap::decode_png(&folder.read("x.png")).unwrap().width() > 800);
        folder.run(&format!("render {level} -o x.gif")).prints(0, "");
        let gif = folder.read("x.gif");
        assert_eq!(gif::Decoder::new(gif.as_slice()).unwrap().into_iter().map(Result::unwrap).count(), frames);
    }
    folder.run("render b.ron -o x.gif").complains(1, "unsolvable");
}

#[test]
fn render_keeps_the_scenery_of_a_pack_wherever_that_comes_from() {
    let pack = format!("(scenery: Stone, levels: [{WALLED}])");
    let folder = Folder::with(&[
        ("stone.ron", &pack),
        ("hedge.ron", WALLED),
        ("p/pack.ron", "(scenery: Stone)"),
        ("p/a.ron", WALLED),
    ]);
    let [from_file, piped, in_folder, alone] = ["stone.ron", "-", "p/a.ron", "hedge.ron"].map(|level| {
        folder.pipe(if level == "-" { &pack } else { "" }, &format!("render {level} -o x.png")).prints(0, "");
        folder.read("x.png")
    });
    assert!(piped == from_file && in_folder == from_file && alone != from_file);
}

#[test]
fn generate_reports_a_seed_that_gives_the_same_level_again() {
    let folder = Folder::with(&[]);
    let first = folder.run("generate --difficulty easy");
    let seed = first.err.trim().strip_prefix("seed: ").unwrap();
    folder.run(&format!("generate --difficulty easy --seed {seed}")).prints(0, &first.out);
    assert_eq!(folder.pipe(&first.out, "check - --strict").status, 0);
    folder.run("generate --size 3x3 --difficulty hard").complains(1, "no such level");
    folder.run("generate --size 0x3").complains(2, "19x11");
    folder.run("generate --tiles sacks --size 19x11").complains(1, "at most 120 cells");
    folder.run("generate --tiles planks --size 1x1").complains(1, "sooner with water");
    assert!(!folder.run("generate --tiles planks --size 40x40").err.contains("sooner with water"));
}

#[test]
fn every_command_has_an_example_and_completes() {
    let folder = Folder::with(&[]);
    let completions = folder.run("completions bash").out;
    for command in ["play", "edit", "check", "solve", "verify", "judge", "convert", "render", "generate"] {
        let help = folder.run(&format!("{command} --help")).out;
        let (_, example) = help.split_once("Example:").unwrap();
        assert!(example.contains(&format!("nightmaze {command} ")), "{help}");
        assert!(completions.contains(command), "{command}");
    }
}

#[test]
fn a_folder_becomes_one_file_whose_levels_are_cases() {
    let manifest = "(version: 2, name: \"Walks\", order: [\"run.ron\"])";
    let folder = Folder::with(&[
        ("p/pack.ron", manifest),
        ("p/run.ron", RUN),
        ("p/10.ron", WALLED),
        ("p/2.ron", RUN),
        ("p/._2.ron", ""),
    ]);
    let names = |call: &str| folder.run(call).objects().iter().map(|level| level["name"].clone()).collect::<Vec<_>>();
    assert_eq!(names("check p --json"), ["10", "Run", "Run"]);
    assert_eq!(names("check p/pack.ron --json"), ["10", "Run", "Run"]);

    folder.run("convert p sent.ron").prints(0, "");
    assert_eq!(names("check sent.ron --json"), ["Run", "Run", "10"]);
    assert_eq!(folder.run("convert sent.ron -").out.as_bytes(), folder.read("sent.ron"));
    assert!(folder.run("convert p - --case 3").out.contains("A#B"));
    folder.run("judge sent.ron").prints(0, "2\n2\n-1\n");
    folder.run("solve sent.ron --case 2").prints(0, "RRR/L RRR/L\n");
    folder.run("solve sent.ron").complains(2, "holds 3 cases");
    folder.run("convert p p.in").complains(2, "cannot hold a pack");
}

#[test]
fn a_manifest_that_names_a_missing_file_is_invalid_and_hides_no_level() {
    let folder = Folder::with(&[("p/pack.ron", "(order: [\"gone.ron\"])"), ("p/run.ron", RUN)]);
    let ran = folder.run("check p --json");
    let statuses: Vec<_> = ran.objects().iter().map(|level| level["status"].clone()).collect();
    assert_eq!((ran.status, statuses), (2, vec![json!("invalid"), json!("solvable")]));
    folder.run("convert p sent.ron").complains(2, "\"gone.ron\"");
}

#[test]
fn check_guards_the_idea_and_leaves_out_what_is_allowed() {
    let level = |fields: &str| include_str!("data/two-keys.ron").replace("version: 1,", fields);
    let check = |text: &str| Folder::with(&[]).pipe(text, "check - --strict");
    check(&level("must_use: [\"D\"],")).complains(1, "door 1 must be used, but can be avoided: that wins in 10 rounds");
    check(&level("solution: \"RRR/L RRR/-\",")).complains(1, "does not win: round 2, step 1 of A");
    check(&level("solution: \"north\",")).complains(1, "not a line of play");
    check("(solution: \"RRR/- RRR/L RR/-\", map: [\"Z...A.......B\"])").complains(1, "does not win");
    check("(solution: \"RRR/- RRR/L R/-\", map: [\"Z...A.......B\"])").complains(1, "wins in round 3, but par is 2");
    assert_eq!(check("(solution: \"RRR/L RRR/L\", map: [\"Z...A.......B\"])").status, 0);
    assert_eq!(check("(allow: [\"idle\"], map: [\"A1B\"])").status, 1);
    assert_eq!(check("(allow: [\"idle\", \"unpaired\"], map: [\"A1B\"])").status, 0);
}

/// The browser's tests expect the same file, so a change to the generator has to write it again.
#[test]
fn a_seed_gives_the_level_that_it_gives_in_a_browser() {
    Folder::with(&[]).run("generate --seed moon --tiles doors,lamps").prints(0, include_str!("data/seed-moon.ron"));
    let with_sacks = "generate --seed h --difficulty easy --tiles sacks";
    Folder::with(&[]).run(with_sacks).prints(0, include_str!("data/seed-sacks.ron"));
}

#[test]
fn a_link_is_checked_like_a_file() {
    let link = "https://example.org/#level=08hLzE21UlDySM3JyVfSUchNLLBSiFZy1NPTc1KK1QQA";
    Folder::with(&[]).pipe(link, "solve -").prints(0, "RRR/L\n");
    Folder::with(&[]).pipe(&format!("Try ({})!", link.replace('#', "%23")), "solve -").prints(0, "RRR/L\n");
    Folder::with(&[]).pipe(&link[..link.len() - 9], "solve -").complains(2, "the link is damaged");
}

#[test]
fn no_name_splits_a_line_of_output() {
    let name = "a\u{2028}b\u{2029}c\u{85}d\u{b}";
    let folder = Folder::with(&[("a.ron", &RUN.replace("Run", name))]);
    assert_eq!(folder.run("check a.ron --json").objects()[0]["name"], name);
    for call in ["check a.ron --json", "check a.ron"] {
        assert!(!folder.run(call).out.contains(['\u{2028}', '\u{2029}', '\u{85}', '\u{b}']));
    }
}

/// If reports were kept until the end, none would come while the input is still open.
#[test]
fn check_prints_as_it_goes_and_so_keeps_no_more_than_a_page() {
    for arguments in [&["check", "-"][..], &["check", "-", "--json"]] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_nightmaze"));
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let feeder = std::thread::spawn(move || {
            input.write_all(format!("200000\n{}", "1 3\nMXG\n".repeat(200_000)).as_bytes()).is_ok()
        });
        child.stdout.as_mut().unwrap().read_exact(&mut [0; 10]).unwrap();
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(!feeder.join().unwrap(), "all of the input was read first");
    }
}

#[test]
fn a_long_table_has_one_heading_and_one_total() {
    let many = format!("999\n{}", "1 3\nMXG\n".repeat(999));
    let out = Folder::with(&[("a.in", &many), ("b.in", CONTEST)]).run("check .").out;
    assert_eq!((out.lines().count(), out.matches("Verdict").count(), out.matches(".in #").count()), (1004, 1, 1002));
    assert!(out.lines().last().unwrap().starts_with("1002 levels: 2 solvable, 1000 unsolvable, 0 invalid"));
}

#[cfg(unix)]
#[test]
fn check_lists_each_real_level_once() {
    let folder = Folder::with(&[("a/a.ron", RUN), ("a/._a.ron", "\0\u{5}"), ("b/b.ron", RUN), (".git/c.ron", "")]);
    for (link, target) in [("a/to", "../b"), ("b/to", "../a"), ("b/up", "..")] {
        std::os::unix::fs::symlink(target, folder.0.path().join(link)).unwrap();
    }
    for call in ["check . --json", "check a --json", "check a b --json"] {
        let ran = folder.run(call);
        assert_eq!((ran.status, ran.objects().len()), (0, 2), "{call}");
    }
}

#[test]
fn nobody_walks_round_the_empty_edge_of_a_sheet() {
    let judge = |sheet: &str| Folder::with(&[]).pipe(sheet, "judge");
    judge("A,.,.,\n#,#,#,\nB,.,.,\n").prints(0, "-1\n");
    judge("A,,,\n#,#,#,\nB,,,\n").complains(2, "column 4 at the edge of the sheet is empty");
    judge("A,,,.\n#,#,#,\nB,,,\n").prints(0, "2\n");
}

#[test]
fn a_drawing_that_would_be_huge_is_refused() {
    let row = ".".repeat(999);
    let folder = Folder::with(&[("a.txt", &format!("A{row}\n{}{row}B\n", format!("{row}.\n").repeat(998)))]);
    for call in ["solve a.txt --show", "render a.txt -o a.gif"] {
        let ran = folder.run(call);
        ran.prints(2, "");
        ran.complains(2, "501 drawings of 1000 x 1000 are more than 200 million cells");
    }
}

#[test]
fn a_maze_that_the_contest_never_has_is_exported_with_a_warning() {
    let export = |map: &str| Folder::with(&[]).pipe(map, "convert - a.in");
    let wide = |cols: usize| format!("AZ{0}\nZB{0}\n", ".".repeat(cols - 2));
    for map in ["AZZ\nZ.B", "A.\nZB", "ZA.BZ", "A\nZ\nZ\nB", &wide(800)] {
        export(map).complains(0, "two ghosts and sides of 2 to 799");
    }
    assert_eq!([2, 799].map(|cols| export(&wide(cols)).err), ["", ""]);
}

#[test]
fn samples_are_judged_as_they_come_from_a_page() {
    let rows = "Z.........\n.....M.X.G\nZ......X..\n";
    for page in [
        format!("```text\n1\n3 10\n{rows}```\n"),
        format!("Sample Input\n1\n3 10\n{rows}\nSample Output\n2\n"),
        format!("1 3 10\n{rows}"),
        format!("> 1\n> 3 10\n> {}", rows.trim_end().replace('\n', "\n> ")),
        format!("(play_as: both, map: {:?})", rows.lines().collect::<Vec<_>>()),
    ] {
        Folder::with(&[]).pipe(&page, "judge").prints(0, "2\n");
        let ran = Folder::with(&[]).pipe(&page, "check - --json");
        assert_eq!((ran.status, ran.objects().len(), &ran.objects()[0]["rounds"]), (0, 1, &json!(2)));
    }
}

#[test]
fn the_files_of_version_2_open_and_are_written_with_only_a_new_version() {
    let text = |name: &str| std::fs::read_to_string(format!("tests/fixtures/v2/{name}")).unwrap();
    let run = |call: &str, name: &str, last: &str| {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_nightmaze"));
        command.args([call, &format!("tests/fixtures/v2/{name}"), last]).assert().success()
    };
    for (name, written) in [
        ("every-field.ron", "every-field.ron"),
        ("folder-pack", "one-file-pack.ron"),
        ("one-file-pack.ron", "one-file-pack.ron"),
        ("link.txt", "one-file-pack.ron"),
    ] {
        run("check", name, "--strict");
        // A pack of that release may hold a level of version 1.
        run("convert", name, "-")
            .stdout(text(written).replace("version: 1,", "version: 3,").replace("version: 2,", "version: 3,"));
    }
}

#[test]
fn the_files_of_version_3_open_and_are_written_as_they_are() {
    let folder = Folder::with(&[]);
    let path = |name: &str| format!("{}/tests/fixtures/v3/{name}", env!("CARGO_MANIFEST_DIR"));
    for (name, written) in
        [("sacks.ron", "sacks.ron"), ("link-with-line.txt", "sacks.ron"), ("one-file-pack.ron", "one-file-pack.ron")]
    {
        let [text, written] = [name, written].map(|name| std::fs::read_to_string(path(name)).unwrap());
        folder.pipe(&text, "convert - -").prints(0, &written);
    }
}

const SALTINGS: &str = ".B...~Z..\n...L.~...\n.....~...\n####....L\nA.....:..\n~~~.....#\n";

#[test]
fn check_lists_the_needs_among_the_figures() {
    let wide = format!("A{}=B", ".".repeat(30));
    let folder = Folder::with(&[("a.txt", SALTINGS), ("b.ron", WALLED), ("c.ron", RUN), ("d.txt", &wide)]);
    let found = folder.run("check a.txt b.ron c.ron d.txt --json --stats").objects();
    let lamps = json!([{"who": "B", "row": 2, "column": 4, "by": 3}, {"who": "A", "row": 4, "column": 9, "by": 4}]);
    let needs: Vec<_> = found.iter().map(|object| object.get("needs").unwrap().clone()).collect();
    assert_eq!(needs, [lamps, Value::Null, json!([]), Value::Null]);
    assert!(folder.run("check a.txt --stats").out.contains("B r2c4 by 3, A r4c9 by 4\n"));
    assert_eq!(folder.run("check a.txt --json").objects()[0].get("needs"), None);
}

#[test]
fn explain_says_in_words_what_every_win_needs_and_why_a_line_lost() {
    let folder = Folder::with(&[("a.txt", SALTINGS), ("all.in", CONTEST)]);
    let needs = "\
The level can be won, in round 6 at the earliest.
B must light the top lamp (row 2, column 4) by round 3.
Then A must light the right-hand lamp (row 4, column 9) by round 4.
";
    folder.run("explain a.txt").prints(0, needs);
    folder.pipe(SALTINGS, "explain - --format map").prints(0, needs);
    let loss = "\
The game was lost in A's turn in round 1.
A had to reach the salt at row 5, column 7 by round 2. After round 1, A was 3 steps too far away. \
That left A no time to light the right-hand lamp (row 4, column 9) before the haunt.
";
    folder.run("explain a.txt -/D").prints(1, loss);
    folder.pipe("-/D -/- -/-\n", "explain a.txt -").prints(1, loss);
    assert!(folder.run("explain all.in --case 2").status < 2);
    folder.run("explain all.in").complains(2, "--case");
    folder.run("explain a.txt RRX/D").complains(2, "not U, D, L or R");
    folder.run("explain - -").complains(2, "cannot both");
}

#[test]
fn explain_gives_each_status_as_json() {
    let folder = Folder::with(&[("a.txt", SALTINGS), ("b.ron", WALLED)]);
    let explain = |call: &str| {
        let ran = folder.run(&format!("explain {call} --json"));
        (ran.status, ran.objects().remove(0))
    };
    let lamp = json!([{"who": "A", "row": 4, "column": 9, "by": 4}]);
    assert_eq!(explain("a.txt RRR/D_RRR/R_-/R_R+"), (0, json!({"status": "winnable", "needs": lamp})));
    let why = "A had to light the right-hand lamp (row 4, column 9) by round 4. After round 4, A was 3 steps too far away. \
               The haunt gets there in round 5.";
    let lost = json!({"status": "lost", "round": 4, "who": "A", "why": why, "needs": lamp});
    assert_eq!(explain("a.txt RRR/D_RRR/R_-/R_-/+"), (1, lost));
    assert_eq!(explain("a.txt RRR/D_RRR/R_-/R_RRU/R_DLL/D_LLU/D"), (0, json!({"status": "won", "needs": []})));
    for (call, status, field) in [("a.txt U/-", "illegal", "error"), ("b.ron -/-", "unsolvable", "reason")] {
        let (exit, found) = explain(call);
        assert_eq!((exit, &found["status"], &found["needs"]), (1, &json!(status), &Value::Null));
        assert!(found[field].is_string() && found.get("why").is_none());
    }
}

#[test]
fn a_level_on_standard_input_is_untitled_and_a_folder_is_not_one_level() {
    let folder = Folder::with(&[("p/a.ron", RUN)]);
    assert_eq!(folder.pipe("A.B", "check - --json").objects()[0]["name"], "Untitled");
    folder.run("solve p").complains(2, "this is a folder");
}
