rules_sources += files('sand-hands.c')
