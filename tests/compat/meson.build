engine_tests += {
  'format-1': files('test-format-1.c', '../campaign/sand-test-campaign.c'),
  'traces': files('test-traces.c'),
  'weights': files('test-weights.c'),
}
