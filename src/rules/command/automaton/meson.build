rules_sources += files(
  'sand-automaton-log.c',
  'sand-automaton-survey.c',
  'sand-automaton.c',
  'sand-priorities-check.c',
  'sand-priorities.c',
)
