engine_tests += {'editor-models': files('test-editor-models.c')}
window_tests += {'editor-window': files('test-editor-window.c')}
