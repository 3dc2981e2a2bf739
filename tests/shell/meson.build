window_tests += {'restart': files('test-restart.c'), 'shell': files('test-shell.c')}
