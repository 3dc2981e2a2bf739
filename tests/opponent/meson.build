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

benchmarks += {
  'opponent-priorities': files('bench-opponent-priorities.c') + referee,
  'opponent-strength': files('bench-opponent-strength.c'),
  'opponent-tuning': files('bench-opponent-tuning.c') + self_play,
}

# Prints src/ai/opponent/sand-trench-weights.c; docs/planner.md says how to use it.
executable(
  'train-opponent',
  files('sand-trench-learner.c', 'train-opponent.c') + self_play,
  dependencies: support_dep,
)
