view_sources += files(
  'sand-campaign-choice.c',
  'sand-campaign-form.c',
  'sand-campaign-list.c',
  'sand-campaign-page.c',
  'sand-campaign-row.c',
  'sand-dispatch.c',
  'sand-landscape.c',
  'sand-new-campaign-page.c',
  'sand-route-map.c',
  'sand-scoreboard.c',
)
