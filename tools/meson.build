# Programs that find the computer's weights. The pages in docs/development say how to use them.

executable('train-battalion', 'train-battalion.c', dependencies: support_dep)

executable(
  'train-opponent',
  'sand-trench-learner.c',
  'sand-varied-scenario.c',
  'train-opponent.c',
  self_play,
  dependencies: support_dep,
)

benchmark(
  'opponent-tuning',
  executable('tune-opponent', 'tune-opponent.c', self_play, dependencies: support_dep),
  env: test_env,
  timeout: 0,
  verbose: true,
)

executable('tune-board', 'tune-board.c', self_play, dependencies: support_dep)

executable('record-battles', 'record-battles.c', 'sand-varied-scenario.c', dependencies: support_dep)

executable('train-value', 'train-value.c', dependencies: support_dep)
