rules_sources += files(
  'sand-companion-apply.c',
  'sand-companion-flow.c',
  'sand-companion-reports.c',
  'sand-companion-words.c',
  'sand-companion.c',
)
