# Games, decks, rulesets and scenarios are built in, so the programs run from anywhere.
material_sources = []
foreach system : systems + (import('fs').exists('campaign.gresource.xml') ? ['campaign'] : [])
  material_sources += gnome.compile_resources(
    system + '-material',
    system + '.gresource.xml',
    c_name: 'sand_' + system + '_material',
  )
endforeach

material_dep = declare_dependency(
  link_whole: static_library('sand-material', material_sources, dependencies: gio_dep),
)

id_config = {'APP_ID': app_id, 'APP_PATH': '/' + app_id.replace('.', '/')}

schema = configure_file(
  input: 'sandtable.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: id_config,
  install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
)

# For running from the build folder.
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', meson.current_build_dir()],
  build_by_default: true,
)
