ai_sources += files(
  'sand-battalion-advice.c',
  'sand-battalion-ai.c',
  'sand-battalion-features.c',
  'sand-battalion-greedy.c',
  'sand-battalion-network.c',
  'sand-battalion-reasons.c',
  'sand-battalion-search.c',
)
