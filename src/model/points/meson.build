model_sources += files(
  'sand-points-decliner.c',
  'sand-points-draft.c',
  'sand-points-rosters.c',
  'sand-points-warning.c',
)
