engine_tests += {
  'actions': files('test-actions.c'),
  'chance': files('test-chance.c'),
  'session': files('test-session.c'),
  'tally': files('test-tally.c'),
  'undo': files('test-undo.c'),
}
