match = files('sand-match.c') + self_play

engine_tests += {
  'planner-lookahead': files('test-planner-lookahead.c') + match + referee,
  'planner-play': files('test-planner-play.c'),
  'planner-tactics': files('test-planner-tactics.c'),
  'planner-value': files('test-planner-value.c') + self_play,
}
