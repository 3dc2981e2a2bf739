window_tests += {
  'restart': files('test-restart.c'),
  'shell': files('test-shell.c'),
  'theme': files('test-theme.c'),
}

tour = executable('test-tour', 'test-tour.c', dependencies: window_support_dep)

foreach language : ['en', 'de']
  test(
    'tour-' + language,
    headless,
    args: [tour, language],
    env: test_env + {'SANDTABLE_LOCALE_DIR': meson.project_build_root() / 'po'},
    depends: [compiled_schema, translations[0]],
    protocol: 'tap',
    suite: 'window',
    timeout: 900,
  )
endforeach

test(
  'install',
  headless,
  args: [files('check-install.sh'), meson.project_build_root(), get_option('prefix')],
  env: test_env,
  depends: [app, cli, desktop_file, metainfo, translations[0]],
  suite: 'window',
  timeout: 120,
)
