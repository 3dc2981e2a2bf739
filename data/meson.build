# Games, decks, rulesets and scenarios are built in, so the programs run from anywhere.
material_sources = []
foreach system : systems + ['campaign']
  material_sources += gnome.compile_resources(
    system + '-material',
    system + '.gresource.xml',
    c_name: 'sand_' + system + '_material',
  )
endforeach

material_dep = declare_dependency(
  link_whole: static_library('sand-material', material_sources, dependencies: gio_dep),
)

datadir = get_option('datadir')
id_config = {
  'APP_ID': app_id,
  'APP_PATH': '/' + app_id.replace('.', '/'),
  'VERSION': meson.project_version(),
}

schema = configure_file(
  input: 'sandtable.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: id_config,
  install_dir: datadir / 'glib-2.0' / 'schemas',
)

# For running from the build folder.
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', meson.current_build_dir()],
  build_by_default: true,
)

desktop_file = i18n.merge_file(
  input: configure_file(
    input: 'sandtable.desktop.in.in',
    output: 'sandtable.desktop.in',
    configuration: id_config,
  ),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo = i18n.merge_file(
  input: configure_file(
    input: 'sandtable.metainfo.xml.in',
    output: 'sandtable.metainfo.xml',
    configuration: id_config,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

install_data('sandtable.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime' / 'packages')
install_data(
  'icons/sandtable.svg',
  'icons/sandtable-symbolic.svg',
  rename: ['scalable/apps' / app_id + '.svg', 'symbolic/apps' / app_id + '-symbolic.svg'],
  install_dir: datadir / 'icons' / 'hicolor',
)
install_man('man/sandtable.6', 'man/sandtable-cli.6')

# So that the icon also shows when nothing is installed.
icon_sources = gnome.compile_resources(
  'icons',
  configure_file(
    input: 'icons/icons.gresource.xml.in',
    output: 'icons.gresource.xml',
    configuration: id_config,
  ),
  c_name: 'sand_icons',
)

install_subdir('schemas', install_dir: datadir / meson.project_name())
