//! Samples as they come from a blog, a forum or a judge's page.

use super::tests::{CONTEST, first_error, levels};
use super::{to_link, to_ron};
use crate::testing::level;

const MAP: &str = "Z..L.\n.A.#B\nZ.P..\n";

fn quoted(text: &str, mark: &str) -> String {
    text.lines().map(|line| format!("{mark}{line}\n")).collect()
}

#[test]
fn a_fence_or_a_quotation_changes_nothing() {
    let ron = to_ron(level("A1./.DB").draft());
    let link = to_link("https://example.org/", &ron).unwrap() + "\n";
    for sample in [CONTEST, MAP, "1,2,\n,,\n,,A\nB,,\n", &ron, &format!("// Mine\n{ron}"), &link] {
        for page in [
            format!("```\n{sample}```"),
            format!("```text\n{sample}```\n"),
            format!("Try this one:\n\n````maze\n{sample}````\n\nPar is\n```\n2\n```\n"),
            format!("试试这个（很难）：\n```C++\n{sample}```\n谢谢！\n").replace('\n', "\r\n"),
            format!("Puzzle (hard)\n```\n{sample}```\n"),
            format!("[CODE]\n{sample}[/CODE]\n").replace('\n', "\r"),
            format!("<pre>\n{sample}</pre>\n"),
            quoted(sample, "> "),
            quoted(sample, ">>"),
            quoted(sample, "// "),
            quoted(&format!("\n```\n{sample}```"), "> "),
            format!("On Monday, Mei wrote:\n{}\nIt is too hard.\n", quoted(sample, "> > ")),
        ] {
            if !(sample.starts_with("//") && page.starts_with("//")) {
                assert_eq!(levels(&page), levels(sample), "{page}");
            }
        }
    }
}

#[test]
fn a_quoted_sheet_keeps_its_rows_of_empty_cells() {
    assert_eq!(levels(quoted("A\t#\t\n\t\t\n\t#\tB\n", "> ")), [level("A#./.../.#B")]);
}

#[test]
fn what_a_judge_puts_above_and_below_a_sample_changes_nothing() {
    let statement = "Problem 3085\nTime Limit: 2000/1000 MS\n".to_owned() + &"The ghosts divide.\n".repeat(40);
    for (above, below) in [
        ("Sample Input\n", "\nSample Output\n1\n-1\n"),
        ("样例输入：\n", "样例输出：\n1\n-1\n"),
        ("输入 #1复制\n", "输出 #1复制\n1 -1\n说明/提示\n2 4\n"),
        ("", "\n1\n-1\n"),
        ("~~~\n", "~~~\n"),
        ("/*\n", "*/\n"),
        ("```cpp\nint main() {}\n```\n## Input\n```\n", "```\n## Output\n```\n1\n-1\n```\n"),
        ("1\n2\n3\n", "1\n2\n3\n"),
        ("2026 1 5\nInput\n", "Hint\nAfter a second:\nZZZG\nZZ.M\n"),
        (&statement, "Author\nMei\nSource\n2009\n"),
    ] {
        assert_eq!(levels(format!("{above}{CONTEST}{below}")), levels(CONTEST));
    }
}

#[test]
fn tags_may_share_a_line_with_a_sample() {
    for sample in [CONTEST, "2 4\nZ..G\nZ..M\n", MAP, "A,,\n,,B\n"] {
        let rows = sample.trim_end();
        for page in [
            format!("<pre><div style=\"font-family:Courier New,monospace;\">{sample}\n</div></pre>\n"),
            format!("<PRE class=io><code>{rows}</code></PRE>"),
            format!("<h2>Input</h2><pre>{rows}</pre><h2>Output</h2>\n"),
            format!("<p>{}</p>", rows.replace('\n', "<br />\r\n")),
            rows.lines().map(|row| format!("  <div>{row}</div> \n")).collect(),
        ] {
            assert_eq!(levels(&page), levels(sample), "{page}");
        }
    }
    let page = format!("<p>Input</p>\n<pre>{}</pre><p>Output</p><pre>1\n-1</pre>", CONTEST.trim_end());
    assert_eq!(levels(page), levels(CONTEST));
    assert!(first_error("<pre>A?B</pre>").starts_with("line 1, column 7: '?' is not a glyph"));
    assert!(first_error("A.<b>.</b>B").starts_with("line 1, column 3: '<' is not a glyph"));
}

#[test]
fn the_number_of_cases_may_share_a_line_with_the_first_size() {
    assert_eq!(levels(format!("Sample Input\n{}", CONTEST.replacen('\n', " ", 1))), levels(CONTEST));
    assert_eq!(levels("1 1 2\nMG\n"), [level("AB")]);
    assert_eq!(levels("1 1 3\nA . B\n"), [level("113/A.B")]);
}

#[test]
fn a_title_may_be_spelt_with_the_letters_of_lamps_and_planks() {
    for title in ["Example.", "Example", "Map.", "Lamp,,,", "P3", "Examp1e 1:", "// 2 4", "> 3085", "Input(a: b)"] {
        assert_eq!(levels(format!("{title}\n{CONTEST}")), levels(CONTEST));
        assert_eq!(levels(format!("{title}\n1 3\nM.G\n{title}\n")), [level("A.B")]);
    }
}

#[test]
fn a_title_may_be_spelt_with_the_letter_of_sacks() {
    for title in
        ["Sample", "SAMPLE", "Sample.", "SAMPLE #1", "Sample 1:", "EXAMPLES", "Maps.", "Seeds.", "S1", "P.S.", "PS."]
    {
        assert_eq!(levels(format!("{title}\n{CONTEST}")), levels(CONTEST), "{title}");
        assert_eq!(levels(format!("{title}\n1 3\nM.G\n{title}\n")), [level("A.B")], "{title}");
        assert_eq!(levels(format!("{title}\n```\nA.B\n```\n")), [level("A.B")], "{title}");
    }
    assert_eq!(levels("2026 12 6\nSample\n1 6\nM....G\nSeeds.\n"), [level("A....B")]);
}

#[test]
fn a_row_with_a_sack_is_a_row() {
    assert_eq!(levels("Sample\n1 2 4\nMs.G\n.S..\n"), [level("AS.B/.S..")]);
    assert_eq!(levels("1 2 6\nASXB..\n......\n"), [level("AS#B../......")]);
    assert_eq!(levels("SAB.\n....\n"), [level("SAB./....")]);
}

#[test]
fn no_maze_is_passed_over_with_the_page() {
    for (text, expected) in [
        ("1\n1 3\nM.G\nOutput\n1\nInput 2\n1\n1 2\nMG\n", "line 8, column 1: case 2: the file goes on"),
        ("1 1 3\nM.G\n1 1 2\nMG\n", "line 3, column 1: case 2: the file goes on"),
        ("1\n1 3\nM.G\nZ.\n", "line 4, column 1: case 2: the file goes on"),
        ("1\n1 3\nM.G\n.S\n", "line 4, column 1: case 2: the file goes on"),
        ("1\n1 3\nM.G\n.ZSEX.\n", "line 4, column 1: case 2: the file goes on"),
        ("1\n1 3\nM.G\n1 3\n", "line 4, column 1: case 2: the file goes on"),
        ("0\n1 3\nM.G\n", "line 2, column 1: case 1: the file goes on"),
        ("1 2 3\nM.\n..G\n", "line 2, column 3: case 1: this row has 2 cells"),
        ("```\nA.B\n```\nor\n```\nA#.B\n```\n", "line 6, column 1: only the first fenced"),
        ("1\n1 3\nM.G\n.X..\n", "line 4, column 1: case 2: the file goes on"),
        ("0\n1 3\n", "line 2, column 1: case 1: the file goes on"),
        (".~.\n> A#B\n", "line 1, column 1: only the first fenced"),
        ("> A # B\n. . .\n", "line 2, column 1: only the first fenced"),
        ("> A..\n..B\n", "line 2, column 1: only the first fenced"),
        ("```\n(map: [\"AB\"])\n```\n(map: [\"BA\"])", "line 4, column 1: only the first fenced"),
        ("```\n(map: [\"AB\"])\n```\n(map:[\"BA\"])", "line 4, column 1: only the first fenced"),
        ("```....\nA..B\n", "line 1, column 1: '`' is not a glyph"),
        ("````....\nA..B\n", "line 1, column 1: '`' is not a glyph"),
        ("``` ....\nA..B\n", "line 1, column "),
        ("```\n2 2\nA .\n. B\n```\n", "line 2, column 1: this reads both"),
        ("See:\n> A..\n> .?B\n", "line 3, column 4: '?' is not a glyph"),
    ] {
        assert!(first_error(text).starts_with(expected), "{text:?}: {}", first_error(text));
    }
}
