model_sources += files(
  'sand-forecast.c',
  'sand-intent.c',
  'sand-offers.c',
  'sand-recap.c',
)
