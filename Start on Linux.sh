#!/bin/sh
# To start Cajun Cards on Linux, double-click this file.
# If that shows you this text, right-click the file instead, and choose "Run as a Program".

self=$(readlink -f "$0")

# A file manager may run this with no window, and it has things to ask and to say.
if [ ! -t 0 ] && [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && [ "$1" != --in-window ]; then
    for terminal in xdg-terminal-exec 'ptyxis --' 'gnome-terminal --' 'kgx --' 'konsole -e' \
        'xfce4-terminal -x' 'mate-terminal -x' 'x-terminal-emulator -e' 'xterm -e'; do
        # shellcheck disable=SC2086 # a program and its flag
        command -v "${terminal% *}" >/dev/null && exec $terminal sh "$self" --in-window
    done
fi

start=$(dirname "$self")/scripts/start.sh
[ -f "$start" ] && exec sh "$start"
echo "This file works only inside the Cajun Cards folder. Extract the whole zip, and try there."
printf 'Press Enter to close this window. '
read -r _
exit 1
