store_sources += files(
  'sand-campaign-folder.c',
  'sand-campaign-index.c',
  'sand-campaign-map.c',
  'sand-standing.c',
  'sand-storyline.c',
)
