model_sources += files('sand-agenda.c', 'sand-copies.c', 'sand-muster.c', 'sand-progress.c')
