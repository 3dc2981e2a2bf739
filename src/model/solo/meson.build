model_sources += files('sand-solo-scenarios.c', 'sand-solo-side.c')
