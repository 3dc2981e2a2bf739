model_sources += files('sand-agenda.c', 'sand-muster.c', 'sand-progress.c', 'sand-transfer.c')
