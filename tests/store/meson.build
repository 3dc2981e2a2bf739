samples = files('sand-samples.c')
