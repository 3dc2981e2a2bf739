samples = files('sand-samples.c')

engine_tests += {
  'recovery': files('test-recovery.c') + samples,
  'refusals': files('test-refusals.c') + samples,
  'variants': files('test-variants.c') + samples,
}
