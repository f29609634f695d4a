"""Times the window's frames under Xvfb, and measures it at rest. Usage: window.py PROGRAM [frames] [window] [sound] [storage]"""

import contextlib
import os
import random
import re
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from datetime import datetime
from pathlib import Path

PROGRAM = Path(sys.argv[1]).resolve()
SIZES = [(24, 14), (1024, 1024)]
# It has sacks, lamps, water and ghosts, and so shows nearly every mark.
EVERY_MARK = Path(__file__).parent.parent / "levels/12-the-last-hour/02-the-lily-pond.ron"
OWN_LEVELS = 500
STORED_LEVELS = 5000
# From linux/input.h.
EV_KEY, EV_ABS, ABS_X, BTN_DPAD_UP, BTN_DPAD_DOWN = 1, 3, 0, 0x220, 0x221


def maze(cols, rows, seed=0):
    """Rubble with a clear row for A to walk along, and a ghost that spreads all the while."""
    rng = random.Random(seed)
    cells = [[rng.choices(".#~", [70, 25, 5])[0] for _ in range(cols)] for _ in range(rows)]
    middle = rows // 2
    cells[middle] = list(":" * cols)
    cells[middle][1], cells[middle][cols - 2], cells[max(middle - 12, 0)][min(20, cols - 1)] = "A", "B", "Z"
    return "".join("".join(row) + "\n" for row in cells)


def xdotool(words):
    subprocess.run(["xdotool", *words.split()], check=True, stdout=subprocess.DEVNULL)


@contextlib.contextmanager
def window(home, *arguments, **variables):
    """Gives the process and its log, once it has finished starting."""
    log = home / "log"
    environment = {**os.environ, "NIGHTMAZE_HOME": str(home), "RUST_LOG": "off,frame_time=debug", "NO_COLOR": "1"}
    with log.open("w") as errors:
        game = subprocess.Popen([PROGRAM, *arguments], env=environment | variables, stdout=errors, stderr=errors)
    try:
        xdotool("search --sync --onlyvisible --name Nightmaze windowmove 0 0 windowfocus --sync mousemove 600 350")
        time.sleep(8)
        yield game, log
    finally:
        game.kill()
        game.wait()


def frames(log):
    return [int(time) / 1000 for time in re.findall(r"frame_time: (\d+) us", log.read_text())]


def time_frames(name, size, command, inputs):
    """`size` may be a level's file instead."""
    with tempfile.TemporaryDirectory() as folder:
        level, title = (size, size.stem) if isinstance(size, Path) else (Path(folder) / "maze.txt", "{} x {}".format(*size))
        if level != size:
            level.write_text(maze(*size))
        with window(Path(folder), command, level) as (_, log):
            first = len(frames(log))
            xdotool(inputs)
            time.sleep(1)
            times = frames(log)[first:]
    print(f"| {name} | {title} | {len(times)} | {statistics.median(times):.1f} ms | {max(times):.1f} ms |", flush=True)


def sweep(y):
    return "".join(f"mousemove {x} {y} sleep 0.03 " for x in range(300, 880, 8))


def stroke(y):
    return f"mousemove 300 {y} mousedown 1 {sweep(y)} mouseup 1 sleep 0.3 "


def processor_seconds(game):
    fields = Path(f"/proc/{game.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def megabytes(game):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{game.pid}/status").read_text())[1]) / 1024


def idle(name, *arguments):
    with tempfile.TemporaryDirectory() as folder, window(Path(folder), *arguments) as (game, _):
        time.sleep(4)
        before = processor_seconds(game)
        time.sleep(20)
        print(f"| Idle, {name} | {(processor_seconds(game) - before) / 20:.2%} of a core |", flush=True)


@contextlib.contextmanager
def sound_server(folder):
    """A server with no loudspeaker. Gives the variables that lead the game to it."""
    (folder / "alsa.conf").write_text("pcm.default { type pulse }")
    variables = {"ALSA_CONFIG_PATH": str(folder / "alsa.conf"), "PULSE_SERVER": f"unix:{folder}/sound", "HOME": str(folder)}
    modules = ["-L", "module-null-sink format=float32le rate=48000", "-L", f"module-native-protocol-unix auth-anonymous=1 socket={folder}/sound"]
    pulse = subprocess.Popen(["pulseaudio", "-n", "--exit-idle-time=-1", *modules], env=os.environ | variables, stderr=subprocess.DEVNULL)
    try:
        time.sleep(2)
        yield variables
    finally:
        pulse.kill()


def sound_section():
    """Also leaves what it recorded, as a spectrogram in the folder above the program."""
    print("| Idle with music | Of a core | Frames | Peak | Mean |\n|---|---|---|---|---|")
    chapters = sorted((Path(__file__).parent.parent / "levels").glob("[0-9]*"))
    for name, chapter in (("dusk", 0), ("midnight", 6), ("dawn", 11)):
        with tempfile.TemporaryDirectory() as folder, sound_server(Path(folder)) as variables:
            with window(Path(folder), "play", min(chapters[chapter].glob("0*")), **variables) as (game, log):
                time.sleep(12)
                tape, before, first = Path(folder) / "tape.wav", processor_seconds(game), len(frames(log))
                record = ["timeout", "-s", "INT", "60", "parec", "--device=null.monitor", "--channels=1", "--format=float32le", "--file-format=wav", tape]
                subprocess.run(record, env=os.environ | variables)
                used, drawn = (processor_seconds(game) - before) / 60, len(frames(log)) - first
            picture = ["rate", "4k", "spectrogram", "-Z", "-30", "-z", "60", "-t", name, "-o", PROGRAM.parent.parent / f"music-{name}.png"]
            stats = subprocess.run(["sox", tape, "-n", "stats", *picture], capture_output=True, text=True, check=True).stderr
        peak, mean = (re.search(rf"{figure} lev dB\s+(\S+)", stats)[1] for figure in ("Pk", "RMS"))
        print(f"| At {name} | {used:.1%} | {drawn} | {peak} dB | {mean} dB |", flush=True)


def send(gamepad, kind, code, value):
    """One event and its report, to each reader of the mock in gamepad.c."""
    seconds, microseconds = divmod(time.time_ns() // 1000, 10**6)
    events = (struct.pack("llHHi", seconds, microseconds, *event) for event in ((kind, code, value), (0, 0, 0)))
    report = b"".join(events)
    for reader in gamepad.glob("reader-*"):
        # A sleeping game reads nothing, and a real device then drops events too.
        with open(os.open(reader, os.O_WRONLY | os.O_NONBLOCK), "wb", buffering=0) as pipe:
            pipe.write(report)


def wake_time(gamepad, log, button):
    """From a press until the first frame has been handed to the renderer, in milliseconds."""
    seen, pressed = len(log.read_text()), time.time()
    send(gamepad, EV_KEY, button, 1)
    time.sleep(0.1)
    send(gamepad, EV_KEY, button, 0)
    time.sleep(3)
    frame = re.search(r"^(\S+) .*frame_time:", log.read_text()[seen:], re.MULTILINE)
    return (datetime.fromisoformat(frame[1]).timestamp() - pressed) * 1000


def with_gamepad():
    with tempfile.TemporaryDirectory() as folder:
        gamepad, mock = Path(folder) / "input", Path(folder) / "gamepad.so"
        gamepad.mkdir()
        (gamepad / "event0").touch()
        subprocess.run(["gcc", "-shared", "-fPIC", Path(__file__).with_name("gamepad.c"), "-o", mock], check=True)
        variables = {"LD_PRELOAD": str(mock), "MOCK_GAMEPAD": str(gamepad), "GILRS_DISABLE_UDEV": "1"}
        with window(Path(folder), **variables) as (game, log):
            time.sleep(4)
            times = [wake_time(gamepad, log, (BTN_DPAD_DOWN, BTN_DPAD_UP)[press % 2]) for press in range(21)]
            print(f"| A gamepad's press wakes it in | {statistics.median(times):.0f} ms, at worst {max(times):.0f} ms |")
            for name, tremble in (("at rest", 0), ("whose stick trembles", 1000)):
                before, end = processor_seconds(game), time.time() + 20
                while time.time() < end:
                    if tremble:
                        send(gamepad, EV_ABS, ABS_X, random.randint(-tremble, tremble))
                    time.sleep(0.008)
                print(f"| Idle, with a gamepad {name} | {(processor_seconds(game) - before) / 20:.2%} of a core |", flush=True)


def memory_with(levels):
    """After the whole list has been scrolled through."""
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "levels").mkdir()
        for number in range(levels):
            rows = ", ".join(f'"{row}"' for row in maze(24, 14, number).split())
            (Path(folder) / f"levels/{number}.ron").write_text(f"(map: [{rows}])")
        with window(Path(folder)) as (game, _):
            xdotool("key --delay 200 " + "Down " * (8 + OWN_LEVELS // 6))
            time.sleep(3)
            return megabytes(game)


def storage_section():
    """With every level in one ordered pack, and as many wins."""
    print(f"| With {STORED_LEVELS} levels and wins | Frames | Median | Worst |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        pack = Path(folder) / "levels/many"
        pack.mkdir(parents=True)
        for number in range(STORED_LEVELS):
            pattern = f"{number:022b}".replace("0", "~").replace("1", "#")
            (pack / f"{number}.ron").write_text(f'(name: "Level {number}", map: ["A{"." * 20}B", "{pattern}"])')
        order = ", ".join(f'"{number}.ron"' for number in reversed(range(STORED_LEVELS)))
        (pack / "pack.ron").write_text(f'(name: "Many", order: [{order}])')
        wins = "".join(f'(level: "{number:032x}", play_as: A, hinted: false, line: "RRR/L RRR/L"),\n' for number in range(STORED_LEVELS))
        (Path(folder) / "progress.ron").write_text(f"(version: 1, wins: [\n{wins}])")
        with window(Path(folder)) as (_, log):
            xdotool("key --delay 500 End Prior Right Right")
            for name, keys in (
                ("Moving the selection", "Right Left " * 8),
                ("Reordering", "ctrl+Right ctrl+Left " * 8),
                ("Deleting and undoing", "Delete ctrl+z " * 8),
                ("Opening, winning and leaving", ("Return " + "Right " * 16 + "Escape Right Return ") * 2),
                ("Editing and saving", "shift+e " + "x ctrl+s " * 8),
            ):
                first = len(frames(log))
                xdotool(f"key --delay 600 {keys}")
                time.sleep(2)
                times = frames(log)[first:]
                print(f"| {name} | {len(times)} | {statistics.median(times):.1f} ms | {max(times):.1f} ms |", flush=True)
        assert (Path(folder) / "progress.ron").read_text().count("level:") > STORED_LEVELS, "nothing was won"
        assert (Path(folder) / "levels/.trash").is_dir(), "nothing was deleted"


def frames_section():
    print("| While | Map | Frames | Median | Worst |\n|---|---|---|---|---|")
    pointing = "".join(sweep(y) for y in (230, 350, 440))
    time_frames("Walking", EVERY_MARK, "play", "key --delay 400 Left Up Left h h h v Right Down space z z r Left Up Left space space space space sleep 2")
    time_frames("Pointing", EVERY_MARK, "play", "key --delay 1200 h h h " + pointing)
    for size in SIZES:
        time_frames("Pointing", size, "play", pointing)
        time_frames("Walking", size, "play", "key --delay 250 " + "Right Right Right Right Left Right " * 3 + "r " + "Right " * 12)
        time_frames("Zooming", size, "play", ("click --repeat 24 --delay 80 5 click --repeat 30 --delay 80 4 ") * 2)
        time_frames("Painting", size, "edit", "".join(stroke(y) for y in (230, 290, 440)))


def window_section():
    print("| Measure | Figure |\n|---|---|")
    idle("on the level select")
    idle("in play", "play", Path(__file__).parent.parent / "levels/01-dusk-in-the-garden/01-hello-you.ron")
    idle("in the editor", "edit")
    with_gamepad()
    print(f"| {OWN_LEVELS} levels of one's own | {memory_with(OWN_LEVELS) - memory_with(0):+.0f} MB |")


server = subprocess.Popen("Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset".split(), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
try:
    os.environ.update(DISPLAY=f":{int(server.stdout.readline())}", WINIT_X11_SCALE_FACTOR="1", ALSA_CONFIG_PATH=os.devnull)
    os.environ.pop("WAYLAND_DISPLAY", None)
    for section in sys.argv[2:] or ["frames", "window", "sound", "storage"]:
        {"frames": frames_section, "window": window_section, "sound": sound_section, "storage": storage_section}[section]()
finally:
    server.terminate()
