engine_tests += {'warnings': files('test-warnings.c')}
window_tests += {'steady-controls': files('test-steady-controls.c')}

robot_dep = declare_dependency(
  sources: files('sand-robot.c'),
  dependencies: [window_support_dep, dependency('gtk4-x11'), dependency('x11'), dependency('xtst')],
)

foreach name : ['key-layouts', 'one-press']
  test(
    name,
    headless,
    args: executable('test-' + name, 'test-' + name + '.c', dependencies: robot_dep),
    env: test_env,
    depends: compiled_schema,
    protocol: 'tap',
    suite: 'window',
    timeout: 900,
  )
endforeach

monkey = executable(
  'test-monkey',
  'sand-monkey.c',
  'sand-scenes.c',
  'test-monkey.c',
  dependencies: robot_dep,
)

# Mesa and GTK's file chooser leak.
monkey_env = test_env + {'ASAN_OPTIONS': 'detect_leaks=0'}

foreach renderer : ['cairo', 'gl']
  test(
    'monkey-' + renderer,
    headless,
    args: [monkey, renderer, '300'],
    env: monkey_env,
    depends: compiled_schema,
    protocol: 'tap',
    suite: 'window',
    timeout: 900,
  )
endforeach

# Renderer, actions and seed. Without a graphics card, a frame takes four times as long under GL.
runs = [['cairo', '12000', '1'], ['cairo', '12000', '2'], ['cairo', '12000', '3'], ['gl', '15000', '1']]

foreach run : runs
  benchmark(
    'monkey-@0@-@1@'.format(run[0], run[2]),
    headless,
    args: [monkey] + run,
    env: monkey_env,
    depends: compiled_schema,
    suite: 'monkey',
    timeout: 0,
    verbose: true,
  )
endforeach
