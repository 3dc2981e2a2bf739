inject_dep = declare_dependency(
  sources: files('sand-inject.c') + samples,
  link_args: '-Wl,--wrap=open64,--wrap=write,--wrap=fsync,--wrap=link,--wrap=rename',
  dependencies: support_dep,
)

crashes = executable(
  'test-crashes',
  'sand-crash-check.c',
  'sand-crash-child.c',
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

faults_window = executable(
  'test-faults-window',
  'test-faults-window.c',
  dependencies: [inject_dep, window_support_dep],
)

# GTK's own file chooser leaks, in its sidebar and in libcloudproviders, with no symbols to suppress
# by. So the one case that opens it runs apart, with every check but that for leaks.
foreach name, run : {
  'faults-window': ['-s', test_env],
  'faults-export': ['-p', test_env + {'ASAN_OPTIONS': 'detect_leaks=0'}],
}
  test(
    name,
    headless,
    args: [faults_window, run[0], '/faults/window/export'],
    env: run[1],
    depends: [cli, compiled_schema],
    protocol: 'tap',
    suite: 'window',
    timeout: 900,
  )
endforeach
