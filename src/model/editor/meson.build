model_sources += files(
  'sand-balance.c',
  'sand-brush.c',
  'sand-deck-cards.c',
  'sand-deck-list.c',
  'sand-draft-file.c',
  'sand-draft-resume.c',
  'sand-draft.c',
  'sand-history.c',
  'sand-ruleset-parts.c',
  'sand-scenario-editor.c',
  'sand-trial.c',
)
