engine_tests += {'opponent-play': files('test-opponent-play.c')}
benchmarks += {'opponent-tuning': files('bench-opponent-tuning.c')}
