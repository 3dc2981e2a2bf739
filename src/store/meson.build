store_lib = static_library(
  'sand-store',
  'sand-battle-file.c',
  'sand-check.c',
  'sand-collection.c',
  'sand-files.c',
  'sand-log-format.c',
  'sand-values.c',
  'sand-xml-read.c',
  'sand-xml-write.c',
  dependencies: [rules_dep, gio_dep, xml_dep],
)

store_dep = declare_dependency(
  link_with: store_lib,
  dependencies: [rules_dep, gio_dep, material_dep],
)
