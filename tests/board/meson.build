window_tests += {'board-window': files('test-board-window.c')}
