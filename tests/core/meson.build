engine_tests += {
  'actions': files('test-actions.c'),
  'chance': files('test-chance.c'),
  'items': files('test-items.c'),
  'session': files('test-session.c'),
  'tally': files('test-tally.c'),
  'undo': files('test-undo.c'),
}
