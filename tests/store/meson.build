samples = files('sand-samples.c')

engine_tests += {
  'fixtures': files('test-fixtures.c') + samples,
  'recovery': files('test-recovery.c') + samples,
  'refusals': files('test-refusals.c') + samples,
  'variants': files('test-variants.c') + samples,
}

test(
  'schemas',
  executable('test-schemas', 'test-schemas.c', samples, dependencies: [support_dep, xml_dep]),
  env: traced_env,
  protocol: 'tap',
  suite: 'engine',
  timeout: 300,
)
