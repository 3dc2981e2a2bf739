engine_tests += {'solo-play': files('test-solo-play.c')}
window_tests += {'solo-window': files('test-solo-window.c')}
