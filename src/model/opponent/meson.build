model_sources += files(
  'sand-forecast.c',
  'sand-instructions.c',
  'sand-intent.c',
  'sand-offers.c',
  'sand-outlook.c',
  'sand-recap.c',
)
