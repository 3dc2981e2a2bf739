view_sources += files(
  'sand-chart.c',
)
