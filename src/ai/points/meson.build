ai_sources += files('sand-points-bidder.c', 'sand-points-ai.c', 'sand-points-study.c')
