review_battles = files('sand-review-battles.c')

engine_tests += {
  'assistance': files('test-assistance.c', '../campaign/sand-test-campaign.c'),
  'luck': files('test-luck.c') + review_battles,
  'report': files('test-report.c') + review_battles,
  'review': files('test-review.c') + review_battles,
}

window_tests += {'review-window': files('test-review-window.c') + review_battles}

benchmark(
  'review',
  headless,
  args: executable('bench-review', 'bench-review.c', review_battles, dependencies: window_support_dep),
  env: test_env,
  depends: [cli, compiled_schema],
  timeout: 0,
  verbose: true,
)
