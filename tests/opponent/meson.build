position = files('sand-test-position.c')
referee = files('sand-referee.c')
self_play = files('sand-self-play.c')

engine_tests += {
  'opponent-files': files('test-opponent-files.c'),
  'opponent-mirror': files('test-opponent-mirror.c') + position,
  'opponent-network': files('test-opponent-network.c') + self_play,
  'opponent-planner': files('test-opponent-planner.c') + position + referee,
  'opponent-play': files('test-opponent-play.c'),
  'opponent-priorities': files('test-opponent-priorities.c') + position,
  'opponent-procedure': files('test-opponent-procedure.c') + position,
  'trench-cards': files('test-trench-cards.c') + position,
  'trench-rules': files('test-trench-rules.c') + position,
}
