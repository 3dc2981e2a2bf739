view_sources += files(
  'sand-campaign-page.c',
  'sand-home-page.c',
  'sand-saved-list.c',
  'sand-saved-row.c',
  'sand-system-tile.c',
)
