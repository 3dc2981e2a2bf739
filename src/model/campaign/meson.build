model_sources += files('sand-muster.c', 'sand-planner.c', 'sand-progress.c', 'sand-transfer.c')
