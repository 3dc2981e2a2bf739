model_sources += files(
  'sand-forecast.c',
  'sand-instructions.c',
  'sand-intent.c',
  'sand-offers.c',
  'sand-opponent-warning.c',
  'sand-outlook.c',
  'sand-recap.c',
  'sand-rulings.c',
  'sand-table-words.c',
)
