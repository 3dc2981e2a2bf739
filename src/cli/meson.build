cli = executable(
  'sandtable-cli',
  'main.c',
  'sand-cli-deal.c',
  'sand-cli-files.c',
  'sand-cli-list.c',
  'sand-cli-options.c',
  'sand-cli-play.c',
  'sand-cli-report.c',
  'sand-cli-simulate.c',
  'sand-cli-table.c',
  dependencies: report_dep,
  install: true,
)
