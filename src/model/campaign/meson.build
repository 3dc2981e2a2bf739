model_sources += files('sand-muster.c', 'sand-planner.c', 'sand-transfer.c')
