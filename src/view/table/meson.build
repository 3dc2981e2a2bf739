view_sources += files(
  'sand-shell-plot.c',
  'sand-table-army.c',
  'sand-table-dice-bar.c',
  'sand-table-ruling.c',
  'sand-table-rulings.c',
  'sand-table-screen.c',
  'sand-table-section.c',
  'sand-table-stage.c',
)
