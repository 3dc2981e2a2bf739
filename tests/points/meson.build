engine_tests += {
  'points-enemy': files('test-points-enemy.c'),
  'points-play': files('test-points-play.c'),
  'points-rules': files('test-points-rules.c'),
}
window_tests += {'points-window': files('test-points-window.c')}
