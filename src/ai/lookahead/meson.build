ai_sources += files(
  'sand-lookahead.c',
  'sand-manoeuvre.c',
  'sand-playout.c',
  'sand-polish.c',
  'sand-race.c',
  'sand-trials.c',
  'sand-turn-memory.c',
)
