ai_sources += files('sand-solo-mind.c')
