view_sources += files(
  'sand-card-picker.c',
  'sand-card-tile.c',
  'sand-orders-form.c',
  'sand-trench-card-face.c',
)
