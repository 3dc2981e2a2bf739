#!/bin/bash
# check-install.sh BUILD PREFIX: installs into a private folder, which no search path names, and
# plays what is there. It runs under build-aux/headless.
set -euo pipefail
root=$HOME/root
bin=$root$2/bin

meson install -C "$1" --no-rebuild --quiet --destdir "$root"
glib-compile-schemas "$root$2/share/glib-2.0/schemas"
unset GSETTINGS_SCHEMA_DIR
cd "$HOME"

for system in $("$bin/sandtable-cli" list systems); do
  echo legal | "$bin/sandtable-cli" play "$system" | grep '^legal: ' >/dev/null
done

"$bin/sandtable" &
app=$!

until xdotool search --onlyvisible --name '^Sandtable$' >/dev/null; do
  kill -0 "$app"
  sleep 0.1
done

kill "$app"
wait "$app"
