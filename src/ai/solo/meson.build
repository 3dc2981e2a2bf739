ai_sources += files('sand-solo-ai.c')
