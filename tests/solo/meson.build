engine_tests += {'solo-play': files('test-solo-play.c')}
