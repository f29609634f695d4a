#!/usr/bin/env bash
# Times a one-line edit in src/app/, from saving it until the window is on screen: benches/edit_to_window.sh SCRIPT
# Run it in the root of a checkout. The edited file is put back.
set -euo pipefail
script=$1
file=src/app/play/hud/top_bar.rs

scratch=$(mktemp -d)
cp $file "$scratch/original"
Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset >"$scratch/display" 2>/dev/null &
server=$!
trap 'cp "$scratch/original" $file; kill $server ${game:-} 2>/dev/null; rm -rf "$scratch"' EXIT
until [[ -s $scratch/display ]]; do sleep 0.1; done
DISPLAY=:$(<"$scratch/display")
export DISPLAY NIGHTMAZE_HOME=$scratch/home
unset WAYLAND_DISPLAY

times=()
for size in 19 20 21 22 23 24; do
    sed "s/position.round), 18.0/position.round), $size.0/" "$scratch/original" >$file
    ! cmp -s $file "$scratch/original" || { echo "The line to edit is no longer in $file." >&2; exit 1; }
    start=$(date +%s%3N)
    "$script" 2>/dev/null &
    game=$!
    until xdotool search --onlyvisible --name Nightmaze >/dev/null; do
        kill -0 $game
        sleep 0.05
    done
    times+=($(($(date +%s%3N) - start)))
    kill $game
    wait $game || true
done
# The first run only brings the build up to date.
echo "$script, five edits, in ms: $(printf '%s\n' "${times[@]:1}" | sort -n | xargs)"
