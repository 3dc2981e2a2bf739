inject_dep = declare_dependency(
  sources: files('sand-inject.c') + samples,
  link_args: '-Wl,--wrap=open64,--wrap=write,--wrap=fsync,--wrap=link,--wrap=rename',
  dependencies: support_dep,
)

crashes = executable(
  'test-crashes',
  'sand-inquest.c',
  'sand-victim.c',
  'test-crashes.c',
  dependencies: inject_dep,
)

foreach name, program : {
  'crashes': crashes,
  'saving': executable('test-saving', 'test-saving.c', dependencies: inject_dep),
}
  test(name, program, env: traced_env, protocol: 'tap', suite: 'engine', timeout: 600)
endforeach

benchmark('crashes', crashes, args: ['-m', 'thorough'], env: test_env, timeout: 0, verbose: true)

test(
  'faults-window',
  headless,
  args: executable(
    'test-faults-window',
    'test-faults-window.c',
    dependencies: [inject_dep, window_support_dep],
  ),
  env: test_env,
  depends: [cli, compiled_schema],
  protocol: 'tap',
  suite: 'window',
  timeout: 900,
)
