core_lib = static_library(
  'sand-core',
  'sand-action.c',
  'sand-battle.c',
  'sand-chance.c',
  'sand-error.c',
  'sand-items.c',
  'sand-material.c',
  'sand-node.c',
  'sand-pile.c',
  'sand-random.c',
  'sand-reader.c',
  'sand-settings.c',
  'sand-setup.c',
  'sand-syntax.c',
  'sand-system.c',
  'sand-text.c',
  include_directories: includes,
  dependencies: glib_dep,
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: includes,
  dependencies: [glib_dep, math_dep],
)
