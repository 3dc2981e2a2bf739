ai_sources += files(
  'sand-exchanges.c',
  'sand-survey-facts.c',
  'sand-survey-pieces.c',
  'sand-survey.c',
  'sand-value-network.c',
)
