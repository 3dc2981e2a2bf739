#!/bin/bash
# check-translations.sh SOURCE: the template is current, and every translation is sound and whole.
set -euo pipefail
cd "$1"

fresh=$(mktemp)
trap 'rm -f "$fresh"' EXIT
build-aux/extract-strings "$fresh"

if ! msgcmp --use-untranslated po/sandtable.pot "$fresh" || ! msgcmp --use-untranslated "$fresh" po/sandtable.pot; then
  echo "The template is out of date: run build-aux/update-translations" >&2
  exit 1
fi

while read -r language; do
  msgfmt --check --output-file=/dev/null "po/$language.po"
  msgcmp "po/$language.po" po/sandtable.pot
done <po/LINGUAS
