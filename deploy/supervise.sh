#!/bin/sh
# Restarts the bot inside its container. Discord resets a token after 1,000 logins in a day, and Docker's own
# restarts come a minute apart at most, whatever the exit status. So this script ends only when it is told to.

down=${TMPDIR:-/tmp}/cubilete-down # the health check looks for it
first=10 longest=900 steady=3600   # seconds
pause=$first child=

stop() {
    trap '' INT TERM
    [ -z "$child" ] || kill "$child" 2>/dev/null
    wait
    exit 0
}
trap stop INT TERM

# A shell takes no signal while a foreground command runs.
run() {
    "$@" &
    child=$!
    wait "$child"
    status=$?
    child=
}

while :; do
    rm -f "$down"
    started=$(date +%s)
    run cubilete
    touch "$down"
    if [ "$status" -eq 78 ]; then
        echo "Cubilete needs a person: mend what it says above, then restart this container." >&2
        while :; do run sleep 86400; done
    fi
    [ $(($(date +%s) - started)) -lt $steady ] || pause=$first
    echo "Cubilete ended with status $status. Next start in $pause s." >&2
    run sleep "$pause"
    pause=$((pause * 2 > longest ? longest : pause * 2))
done
