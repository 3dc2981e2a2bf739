rules_sources += files(
  'sand-trench-artillery.c',
  'sand-trench-board.c',
  'sand-trench-cards.c',
  'sand-trench-fight.c',
  'sand-trench-move.c',
  'sand-trench-orders.c',
  'sand-trench-rules.c',
  'sand-trench-scenario-file.c',
  'sand-trench-scenario.c',
  'sand-trench-text.c',
)
