model_sources += files('sand-solo-draft.c', 'sand-solo-scenarios.c', 'sand-solo-side.c')
