# Games, decks, rulesets and scenarios are built in, so the programs run from anywhere.
material_sources = []
foreach system : systems
  material_sources += gnome.compile_resources(
    system + '-material',
    system + '.gresource.xml',
    c_name: 'sand_' + system + '_material',
  )
endforeach

material_dep = declare_dependency(
  link_whole: static_library('sand-material', material_sources, dependencies: gio_dep),
)
