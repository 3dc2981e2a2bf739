view_sources += files(
  'sand-home-page.c',
  'sand-import-actions.c',
  'sand-import-dialog.c',
  'sand-system-tile.c',
)
