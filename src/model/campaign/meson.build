model_sources += files(
  'sand-agenda.c',
  'sand-carry-over.c',
  'sand-copies.c',
  'sand-progress.c',
  'sand-rematch.c',
)
