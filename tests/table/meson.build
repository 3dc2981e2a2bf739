if 'opponent' in views
  window_tests += {'table-window': files('test-table-window.c')}
endif
