view_sources += files(
  'sand-balance-panel.c',
  'sand-brush-button.c',
  'sand-deck-page.c',
  'sand-draft-notice.c',
  'sand-draft-notices.c',
  'sand-draft-page.c',
  'sand-editors.c',
  'sand-ruleset-page.c',
  'sand-scenario-form.c',
  'sand-scenario-page.c',
  'sand-toolbox.c',
  'sand-trench-deck-page.c',
)
