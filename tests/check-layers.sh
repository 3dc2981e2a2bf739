#!/bin/bash
# Refuses an include that reaches into a later layer, or that uses a library outside its own layer.
set -euo pipefail
cd "$1/src"

layers=(core rules ai store report cli model view)
status=0

refuse() { # PATTERN FOLDER
  if [ -d "$2" ] && grep -rnE "^ *# *include +$1" "$2"; then
    echo "src/$2 may not include that" >&2
    status=1
  fi
}

for i in "${!layers[@]}"; do
  layer=${layers[i]}
  for later in "${layers[@]:i+1}"; do
    refuse "[\"<]$later/" "$layer"
  done
  refuse '"\.\./' "$layer"
  [ "$layer" = store ] || refuse '<libxml' "$layer"
  [ "$layer" = view ] || refuse '<(gtk|gdk|gsk|adwaita)' "$layer"
done
refuse '<(gio|glib-object)' core
refuse '<(gio|glib-object)' rules

exit "$status"
