model_sources += files('sand-review-filter.c', 'sand-review.c')
