window_tests += {'restart': files('test-restart.c'), 'shell': files('test-shell.c')}

benchmark(
  'startup',
  headless,
  args: [
    executable('bench-startup', 'bench-startup.c', dependencies: startup_dep),
    executable('empty-window', 'empty-window.c', dependencies: [gtk_dep, adwaita_dep]),
  ],
  env: test_env,
  depends: [app, compiled_schema],
  timeout: 0,
  verbose: true,
)
