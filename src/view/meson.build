view_sources = files(
  'battle/sand-battle-page.c',
  'battle/sand-recovery-dialog.c',
  'battle/sand-save-notice.c',
  'battle/sand-setup-page.c',
  'common/sand-art.c',
  'common/sand-banner.c',
  'common/sand-binder.c',
  'common/sand-card.c',
  'common/sand-choice-row.c',
  'common/sand-common.c',
  'common/sand-compat.c',
  'common/sand-concession.c',
  'common/sand-dialogs.c',
  'common/sand-dice-bar.c',
  'common/sand-dice.c',
  'common/sand-die-view.c',
  'common/sand-drawing.c',
  'common/sand-emblems.c',
  'common/sand-ending.c',
  'common/sand-flow.c',
  'common/sand-icon.c',
  'common/sand-input-filter.c',
  'common/sand-key-button.c',
  'common/sand-log-view.c',
  'common/sand-map-bin.c',
  'common/sand-menus.c',
  'common/sand-narrator.c',
  'common/sand-page.c',
  'common/sand-palette.c',
  'common/sand-screen.c',
  'common/sand-setup-form.c',
  'common/sand-sidebar-bin.c',
  'common/sand-spin-row.c',
  'common/sand-stepper.c',
  'common/sand-switch-row.c',
  'common/sand-toast-queue.c',
  'common/sand-widgets.c',
  'help/sand-help-window.c',
  'help/sand-preferences-window.c',
  'sand-application.c',
  'sand-style.c',
  'sand-system-view.c',
  'sand-window.c',
)

foreach folder : systems + features + ['board']
  subdir(folder)
endforeach

view_lib = static_library(
  'sand-view',
  view_sources,
  dependencies: [model_dep, gtk_dep, adwaita_dep],
)
view_dep = declare_dependency(
  link_with: view_lib,
  dependencies: [model_dep, ui_dep, gtk_dep, adwaita_dep],
)
