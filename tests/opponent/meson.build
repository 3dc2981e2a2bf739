engine_tests += {'opponent-play': files('test-opponent-play.c')}
