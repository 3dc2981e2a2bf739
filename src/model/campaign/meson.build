model_sources += files(
  'sand-archive-add.c',
  'sand-carry-over.c',
  'sand-copies.c',
  'sand-progress.c',
  'sand-rematch.c',
)
