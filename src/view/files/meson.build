view_sources += files(
  'sand-export-actions.c',
  'sand-file-job.c',
  'sand-file-notice.c',
)
