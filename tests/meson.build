test_env = environment(
  {
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'G_SLICE': 'always-malloc',
    'LANGUAGE': 'C',
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'lsan.supp',
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
    'SAND_TEST_CLI': cli.full_path(),
  },
)

test_includes = include_directories('.')

support_dep = declare_dependency(
  link_with: static_library(
    'sand-test',
    'support/sand-random-play.c',
    'support/sand-test.c',
    include_directories: test_includes,
    dependencies: report_dep,
  ),
  include_directories: test_includes,
  dependencies: report_dep,
)

# Each folder adds its programs to these, as name: sources.
engine_tests = {}
window_tests = {}
benchmarks = {}

foreach folder : systems
  subdir(folder)
endforeach

foreach name, sources : engine_tests
  test(
    name,
    executable('test-' + name, sources, dependencies: support_dep),
    env: test_env,
    depends: cli,
    protocol: 'tap',
    suite: 'engine',
    timeout: 300,
  )
endforeach

foreach name, sources : benchmarks
  benchmark(
    name,
    executable('bench-' + name, sources, dependencies: support_dep),
    env: test_env,
    timeout: 0,
    verbose: true,
  )
endforeach

test('layers', find_program('check-layers.sh'), args: meson.project_source_root(), suite: 'source')
