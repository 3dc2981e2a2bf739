window_tests += {'table-window': files('test-table-window.c')}
