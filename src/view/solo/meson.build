view_sources += files(
  'sand-solo-army-panel.c',
  'sand-solo-card-face.c',
  'sand-solo-combat-bar.c',
  'sand-solo-deck-page.c',
  'sand-solo-form.c',
  'sand-solo-kept-card.c',
  'sand-solo-scenario-menu.c',
  'sand-solo-screen.c',
  'sand-solo-turn-panel.c',
  'sand-solo-view.c',
)
