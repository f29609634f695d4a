#!/usr/bin/env python3
"""Times whole runs of the program and checks their answers. scripts/bench builds it and calls this.

    commands.py TARGET_DIR [SECTION...]
"""
import json
import os
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).parent
TARGET = Path(sys.argv[1])
WORK = TARGET / "bench"
NIGHTMAZE = TARGET / "release" / "nightmaze"


def timed(*command, stdin=None):
    """The seconds that a command takes, and what it prints."""
    with open(stdin or "/dev/null", "rb") as source:
        start = time.perf_counter()
        done = subprocess.run(command, stdin=source, capture_output=True)
        seconds = time.perf_counter() - start
    if done.returncode not in (0, 1):
        sys.exit(f"{command} failed: {done.stderr.decode()}")
    return seconds, done.stdout.decode()


def timed_on_one_core(*command, stdin):
    """The command inherits this process's cores, so no wrapper adds to its time."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        return timed(*command, stdin=stdin)
    finally:
        os.sched_setaffinity(0, cores)


def peak_megabytes(*command):
    done = subprocess.run(["time", "--format=%M", *command], capture_output=True)
    return int(done.stderr.split()[-1]) / 1024


def expect(what, found, wanted):
    if found != wanted:
        sys.exit(f"wrong answer for {what}: {str(found)[:200]}, not {str(wanted)[:200]}")


def contest_file(name, rows):
    path = WORK / f"{name}.in"
    path.write_text(f"1\n{len(rows)} {len(rows[0])}\n" + "\n".join(rows) + "\n")
    return path


def judge():
    baseline = WORK / "baseline"
    subprocess.run(["g++", "-O2", HERE / "baseline.cpp", "-o", baseline], check=True)
    print("judge, against the textbook solver: the median of 21 alternating runs, on all cores and on one")
    ratios = {}
    for kind in ("open", "rubble", "corridors", "sealed", "tiny"):
        cases = WORK / f"{kind}.in"
        if not cases.exists():
            cases.write_bytes(subprocess.check_output([sys.executable, HERE / "mazes.py", kind]))
        runs = [(timed(baseline, stdin=cases), timed(NIGHTMAZE, "judge", stdin=cases),
                 timed_on_one_core(NIGHTMAZE, "judge", stdin=cases)) for _ in range(21)]
        for (_, wanted), (_, on_all), (_, on_one) in runs:
            expect(kind, (on_all, on_one), (wanted, wanted))
        theirs, *ours = (statistics.median(seconds for seconds, _ in side) for side in zip(*runs))
        ratios[kind] = [theirs / seconds for seconds in ours]
        figures = "".join(f"  {seconds * 1000:6.1f} ms {theirs / seconds:5.1f} times" for seconds in ours)
        print(f"  {kind:10} {theirs * 1000:6.1f} ms{figures}  {peak_megabytes(NIGHTMAZE, 'judge', cases):5.1f} MB")
    on_all, on_one = map(statistics.geometric_mean, zip(*list(ratios.values())[:4]))
    print(f"  geometric mean of the first four: {on_all:.1f} times, and {on_one:.1f} on one core")
    many = WORK / "many.in"
    many.write_text("400\n" + (WORK / "open.in").read_text().split("\n", 1)[1] * 20)
    print(f"  400 open mazes: {peak_megabytes(NIGHTMAZE, 'judge', many):.1f} MB")
    many.unlink()


def winding(side):
    """One corridor through the whole map, and its par."""
    rows = []
    for row in range(side - 1):
        turn = "X" * (side - 1) + "."
        rows.append("." * side if row % 2 == 0 else turn if row % 4 == 1 else turn[::-1])
    rows[0] = "M" + rows[0][1:]
    rows[-1] = "G" + rows[-1][1:]
    steps = sum(side - row.count("X") for row in rows) - 1
    return rows, -(-steps // 4)


def haunted(side):
    """Open ground with a top row of nothing but ghosts, and its par."""
    return ["Z" * side] + ["." * side] * (side - 2) + ["M" + "." * (side - 2) + "G"], -(-(side - 1) // 4)


def growth():
    print("growth with the number of cells: judge, then solve, the best of 3 runs")
    for shape in (winding, haunted):
        for side in (1024, 2048, 4096):
            rows, par = shape(side)
            path = contest_file(shape.__name__, rows)
            figures = []
            for command, answer in (("judge", int), ("solve", lambda line: len(line.split()))):
                seconds, printed = min(timed(NIGHTMAZE, command, path) for _ in range(3))
                expect(f"{command} {shape.__name__} {side}", answer(printed), par)
                figures.append(f"{seconds * 1000:7.1f} ms {peak_megabytes(NIGHTMAZE, command, path):6.1f} MB")
            print(f"  {shape.__name__:8} {side:4}  " + "  ".join(figures))
            path.unlink()


def door_levels():
    """Levels of 64 x 64 that make the search over pairs of cells as long as it can be.

    Two who share ground soon meet, so the most pairs come from two halves, with three doors between them whose plates
    lie at the far end of B's. The ghost takes a long canal to the doors, so that finding the slack takes many searches.
    """
    def canal(row, col):
        is_bend = (row, col) in ((30, 63), (32, 2), (34, 63))
        return "#" if (row % 2 and col > 1) or is_bend or (row, col) == (29, 1) else "~"

    def rubble(row, col):
        return "#" if random.Random(row * 64 + col).random() < 0.25 and 0 < row < 63 and 0 < col < 63 else ":"

    def wired(row, col):
        if row > 60 and col > 50:
            return "123:"[(row + 2 * col) % 4]
        return "DEF:"[col % 4] if row % 3 == 1 and 3 < col < 60 else ":"

    textures = {
        "open": lambda row, col: ":",
        "pillars": lambda row, col: "#" if row % 2 == 0 and col % 2 and 0 < row < 62 and col < 63 else ":",
        "rubble": rubble,
        "slants": lambda row, col: "#" if (row + col) % 3 == 0 and 0 < row % 63 and 0 < col % 63 else ":",
        "wired": wired,
    }
    pieces = {(0, 0): "A", (63, 0): "B", (35, 2): "Z", (62, 1): "=", (37, 63): "1", (38, 63): "2", (39, 63): "3"}
    for name, texture in textures.items():
        for ending, gate in (("way through", ":.:D:E:F:"), ("no way", ":.:D:E:F~")):
            grid = [[(canal if 28 <= row <= 36 else texture)(row, col) for col in range(64)] for row in range(64)]
            for (row, col), glyph in {**pieces, **{(28 + step, 0): glyph for step, glyph in enumerate(gate)}}.items():
                grid[row][col] = glyph
            yield f"{name}, {ending}", ["".join(row) for row in grid]


def doors():
    print("64 x 64 with doors: solve, check, check --stats")
    for name, rows in door_levels():
        path = WORK / "doors.ron"
        path.write_text(f"(map: {json.dumps(rows)})")
        solving, line = timed(NIGHTMAZE, "solve", path)
        checking, _ = timed(NIGHTMAZE, "check", path)
        with_stats, report = timed(NIGHTMAZE, "check", path, "--stats", "--json")
        par, slack = (json.loads(report)[figure] for figure in ("rounds", "slack"))
        expect(name, int(timed(NIGHTMAZE, "verify", path, line.strip())[1]) if line else None, par)
        print(f"  {name:22} par {str(par):5} slack {str(slack):5}"
              f" {solving:5.2f} s  {checking:5.2f} s  {with_stats:5.2f} s")


def usable_levels():
    """Levels of 32 x 32 with six lamps and planks, in which nearly every pair of cells is reached with every set used.

    The two keep to their own halves, of salt, and the lamps and planks lie by the starts. With no way through, the
    search runs until nothing is left; with one, it ends late, after three doors whose plates lie far apart.
    """
    textures = {
        "open": lambda row, col: ":",
        "pillars": lambda row, col: "#" if row % 2 == 0 and col % 2 and 0 < row < 31 and col < 31 else ":",
        "rubble": lambda row, col: "#" if random.Random(row * 32 + col).random() < 0.2 and 3 < row < 28 and 0 < col < 31 else ":",
        "slants": lambda row, col: "#" if (row + col) % 3 == 0 and 3 < row < 28 and 0 < col < 31 and row != 17 else ":",
    }
    pieces = {(0, 0): "A", (31, 0): "B", (17, 31): "1", (31, 31): "2", (24, 31): "3", (15, 0): "D", (14, 0): "E", (14, 1): "#", (13, 0): "F", (13, 1): "#"}
    spots = [(1, 1), (1, 3), (3, 1), (30, 1), (30, 3), (28, 1)]
    for name, texture in textures.items():
        for changeables in ("LLLLLL", "LPPLPP"):
            for ending, changes in (("way through", {}), ("no way", {(15, 0): "#"})):
                grid = [["#" if row == 15 else texture(row, col) for col in range(32)] for row in range(32)]
                for (row, col), glyph in {**pieces, **dict(zip(spots, changeables)), **changes}.items():
                    grid[row][col] = glyph
                yield f"{name}, {changeables}, {ending}", ["".join(row) for row in grid]


def changeables():
    print("32 x 32 with six lamps and planks: solve, with its memory; check; check --stats")
    for name, rows in usable_levels():
        path = WORK / "changeables.ron"
        path.write_text(f"(map: {json.dumps(rows)})")
        solving, line = timed(NIGHTMAZE, "solve", path)
        checking, _ = timed(NIGHTMAZE, "check", path)
        with_stats, report = timed(NIGHTMAZE, "check", path, "--stats", "--json")
        par, legs = (json.loads(report)[figure] for figure in ("rounds", "legs"))
        expect(name, int(timed(NIGHTMAZE, "verify", path, line.strip())[1]) if line else None, par)
        print(f"  {name:30} par {str(par):5} legs {str(legs):5} {solving:5.2f} s"
              f" {peak_megabytes(NIGHTMAZE, 'solve', path):5.0f} MB  {checking:5.2f} s  {with_stats:5.2f} s", flush=True)


def sack_levels():
    """Levels of 120 cells with two sacks and three lamps, in which nearly every position is reached.

    A hedge keeps the two apart on open ground. With no way through, the search runs until nothing is
    left; with one, it ends late, once the sacks have been fetched to hold doors. The last three give the reason for
    the verdict the most searches to make. Slow walkers make the most steps to keep a record of.
    """
    shapes = {
        "a sack each": ["A...........", ".L.L.L......", "............", "........S...", "...........1", "###########D",
                        "B.........#E", "..S.......#.", "............", "2..........."],
        "both with A": ["A...........", ".L.L.L......", "............", "..S.........", "............", "..S.........",
                        "1..........2", "###########D", "..........#E", "B..........."],
        "both with B": ["A#..........", "D#.L.L.L....", "E#..........", "............", "...S........", "............",
                        "......S.....", "............", "............", "1.....B....2"],
        "a ghost in the way": ["A:::::::::::", ":L:L:L::::::", "::::::::::::", "::::::::S:::", "::::::::::::", "#########Z#.",
                               "B:::::::::#.", "::S:::::::::", "::::::::::::", "::::::::::::"],
        "a ghost in a cell": ["A:::::::::::", ":L:L:L::::::", "::::::::::::", "::::::::S:::", "::::::::::::", "Z###########",
                              "#B::::::::::", "::S:::::::::", "::::::::::::", "::::::::::::"],
        "a door with no plate": ["A:::::::::::", ":L:L:L::::::", "::::::::::::", "::::::::S:::", "::::::::::::", "###########E",
                                 "B:::::::::::", "::S:::::::::", "::::::::::::", "::::::::::::"],
    }
    for name, rows in shapes.items():
        for ending, door in (("as drawn", "D"), ("no way", "#")):
            for a, b in ((3, 1), (1, 1), (1, 9)):
                if door == "D" or "D" in "".join(rows):
                    yield f"{name}, {ending}, {a} and {b} steps", [row.replace("D", door) for row in rows], a, b


def sacks():
    sys.stdout.flush()
    subprocess.run([TARGET / "release" / "examples" / "editor-speed", "sacks"], check=True)
    print("120 cells with two sacks and three lamps: judge; solve, with its memory; at the usual speeds, check --stats too")
    for name, rows, a, b in sack_levels():
        path = WORK / "sacks.ron"
        path.write_text(f"(rules: (a_steps: {a}, b_steps: {b}), map: {json.dumps(rows)})")
        (judging, par), (solving, line) = timed(NIGHTMAZE, "judge", path), timed(NIGHTMAZE, "solve", path)
        expect(name, timed(NIGHTMAZE, "verify", path, line.strip())[1] if line else "-1\n", par)
        figures = f"{judging:5.2f} s  {solving:5.2f} s {peak_megabytes(NIGHTMAZE, 'solve', path):4.0f} MB"
        if (a, b) == (3, 1):
            stats = (NIGHTMAZE, "check", path, "--stats")
            figures += f"  {timed(*stats)[0]:5.2f} s {peak_megabytes(*stats):4.0f} MB"
        print(f"  {name:48} par {par.strip():3} {figures}", flush=True)


def crowded_levels():
    """Levels with a slow ghost and more positions than the graph holds, on which standing still loses."""
    def halves(side, pieces):
        grid = [["#" if row == side // 2 else "." for _ in range(side)] for row in range(side)]
        for (row, col), glyph in {(2, 0): "A", (side - 1, 0): "B", (side // 2, 0): ".", **pieces}.items():
            grid[row][col] = glyph
        # The ghost has to follow a canal along the top before it gets to anybody.
        return ["Z" + "#" * (side - 1), "~" * (side - 1) + "#", *("".join(row) for row in grid[2:])]

    for side in (32, 64, 799):
        yield f"open, {side}", halves(side, {})
    yield "a door, 64", halves(64, {(32, 0): "D", (40, 20): "1"})
    lamps = {(row, col): "L" for row in (3, 30) for col in (1, 3, 5)}
    for count in (2, 4, 6):
        yield f"{count} lamps, 32", halves(32, {(16, 0): "D", (20, 14): "1", **dict(list(lamps.items())[:count])})
    yield "two sacks, 10", halves(10, {(5, 0): "D", (9, 5): "1", (3, 3): "S", (7, 2): "S", (3, 1): "L"})


def explain():
    sys.stdout.flush()
    subprocess.run([TARGET / "release" / "examples" / "editor-speed", "explain", "levels"], check=True)
    print("levels beyond the budget that can be won: solve; explain, with its memory; explain of a line that waits and loses")
    levels = [(name, rows, 3, 1) for name, rows in (*door_levels(), *usable_levels())] + list(sack_levels())
    levels += [(name, rows, 3, 1) for name, rows in crowded_levels()]
    levels += [(f"corridor, {side}", winding(side)[0], 3, 1) for side in (1024, 4096)]
    for name, rows, a, b in levels:
        path = WORK / "explain.ron"
        path.write_text(f"(rules: (a_steps: {a}, b_steps: {b}, ghost_steps: 1), map: {json.dumps(rows)})")
        if timed(NIGHTMAZE, "judge", path)[1] == "-1\n":
            continue
        solving, _ = timed(NIGHTMAZE, "solve", path)
        explaining, account = timed(NIGHTMAZE, "explain", path, "--json")
        expect(name, json.loads(account)["status"], "winnable")
        figures = f"{solving:5.2f} s  {explaining:5.2f} s {peak_megabytes(NIGHTMAZE, 'explain', path):4.0f} MB"
        last_round = json.loads(timed(NIGHTMAZE, "explain", path, "-/- " * 2000, "--json")[1]).get("round")
        if last_round:
            figures += f"  {timed(NIGHTMAZE, 'explain', path, '-/- ' * last_round)[0]:5.2f} s"
        print(f"  {name:48} {figures}", flush=True)


def legs():
    print("generate --size 11x7 --legs 4, 21 seeds: median and slowest")
    for tiles in ("lamps,doors", "lamps,planks"):
        times, refusals = [], 0
        for seed in range(21):
            seconds, level = timed(NIGHTMAZE, "generate", "--size", "11x7", "--tiles", tiles, "--legs", "4", "--seed", str(seed))
            times.append(seconds)
            if not level:
                refusals += 1
                continue
            (WORK / "deep.ron").write_text(level)
            found = json.loads(timed(NIGHTMAZE, "check", WORK / "deep.ron", "--stats", "--json")[1])
            expect(f"seed {seed}", (found.get("legs", 0) >= 4, found.get("warnings")), (True, None))
        print(f"  {tiles:40} {statistics.median(times):6.3f} s  {max(times):6.3f} s  {refusals} refused", flush=True)


def generate():
    print("generate --difficulty hard, 21 seeds: median and slowest")
    for options in ([], ["--as", "b"], ["--tiles", "doors"], ["--tiles", "water,salt,crawlspace,doors"]):
        times = []
        for seed in range(21):
            seconds, level = timed(NIGHTMAZE, "generate", "--difficulty", "hard", "--seed", str(seed), *options)
            (WORK / "hard.ron").write_text(level)
            found = json.loads(timed(NIGHTMAZE, "check", WORK / "hard.ron", "--stats", "--json")[1])
            is_hard = found["rounds"] >= 8 and found["slack"] <= 1 and found["instinct_wins"] is False
            expect(f"seed {seed}", (is_hard, found.get("warnings")), (True, None))
            times.append(seconds)
        print(f"  {' '.join(options) or 'walls only':40} {statistics.median(times):6.3f} s  {max(times):6.3f} s")
    for size, options in (("3x3", []), ("64x64", ["--tiles", "water,salt,crawlspace,doors"])):
        seconds, level = timed(NIGHTMAZE, "generate", "--difficulty", "hard", "--seed", "0", "--size", size, *options)
        expect(size, level, "")
        print(f"  {'giving up on ' + size:40} {seconds:6.3f} s")
    generate_sacks()


def generate_sacks():
    options = ["--size", "9x7", "--tiles", "sacks,water,doors"]
    print(f"generate {' '.join(options)}, 21 seeds: median and slowest")
    times, sacks = [], []
    for seed in range(21):
        seconds, level = timed(NIGHTMAZE, "generate", "--seed", str(seed), *options)
        times.append(seconds)
        sacks.append(level.partition("map:")[2].count("S"))
        if level:
            (WORK / "sacks.ron").write_text(level)
            found = json.loads(timed(NIGHTMAZE, "check", WORK / "sacks.ron", "--json")[1])
            expect(f"seed {seed}", (sacks[-1] > 0, found["status"], found.get("warnings")), (True, "solvable", None))
    counts = f"{sacks.count(1)} with one sack, {sacks.count(2)} with two, {sacks.count(0)} refused"
    print(f"  {counts:40} {statistics.median(times):6.3f} s  {max(times):6.3f} s")
    seconds, level = timed(NIGHTMAZE, "generate", "--difficulty", "hard", "--seed", "0", "--size", "11x7", "--tiles", "sacks")
    expect("hard sacks on 11x7", level, "")
    print(f"  {'giving up on hard 11x7 without water':40} {seconds:6.3f} s")


def editor():
    sys.stdout.flush()
    subprocess.run([TARGET / "release" / "examples" / "editor-speed"], check=True)
    subprocess.run([TARGET / "release" / "examples" / "editor-speed", "story", "levels"], check=True)


WORK.mkdir(parents=True, exist_ok=True)
SECTIONS = {section.__name__: section for section in (judge, growth, doors, changeables, sacks, explain, generate, legs, editor)}
for name in sys.argv[2:] or SECTIONS:
    SECTIONS[name]()
