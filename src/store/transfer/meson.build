store_sources += files(
  'sand-check.c',
  'sand-contents-read.c',
  'sand-contents-write.c',
  'sand-contents.c',
)
