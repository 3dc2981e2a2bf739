view_sources += files(
  'sand-saved-chooser.c',
  'sand-saved-list.c',
  'sand-saved-row.c',
)
