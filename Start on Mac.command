#!/bin/sh
# Double-click this to start Cajun Cards on a Mac.

start=$(dirname "$0")/scripts/start.sh
[ -f "$start" ] && exec sh "$start"
echo "This file works only inside the Cajun Cards folder. Put it back there, and try again."
printf 'Press Enter to close this window. '
read -r _
exit 1
