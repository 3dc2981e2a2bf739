ai_sources += files('sand-opponent-mind.c')
