view_sources += files(
  'sand-file-actions.c',
  'sand-file-notice.c',
  'sand-home-page.c',
  'sand-import-dialog.c',
  'sand-saved-chooser.c',
  'sand-saved-list.c',
  'sand-saved-row.c',
  'sand-system-tile.c',
)
