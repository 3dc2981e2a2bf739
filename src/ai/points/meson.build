ai_sources += files('sand-points-bidder.c', 'sand-points-mind.c', 'sand-points-study.c')
