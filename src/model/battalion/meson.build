model_sources += files(
  'sand-battalion-advisor.c',
  'sand-battalion-course.c',
  'sand-battalion-playback.c',
  'sand-battalion-record.c',
  'sand-battalion-salvo.c',
  'sand-battalion-warning.c',
)
