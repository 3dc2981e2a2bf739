model_sources += files(
  'sand-export.c',
  'sand-import.c',
  'sand-inventory.c',
  'sand-merge-battles.c',
  'sand-merge-campaigns.c',
  'sand-merge-material.c',
  'sand-merge.c',
  'sand-transfer-queue.c',
)
