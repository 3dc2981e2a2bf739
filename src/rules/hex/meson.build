rules_sources += files('sand-hex.c')
