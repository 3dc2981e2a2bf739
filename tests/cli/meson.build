engine_tests += {'cli': files('test-cli.c')}
