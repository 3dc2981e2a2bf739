# Templates are under /sandtable/ui. Every style sheet under /sandtable/css is loaded.
ui_sources = icon_sources
ui_sources += gnome.compile_resources('shell-ui', 'shell.gresource.xml', c_name: 'sand_shell_ui')

foreach folder : systems + features
  ui_sources += gnome.compile_resources(
    folder + '-ui',
    folder / folder + '.gresource.xml',
    c_name: 'sand_' + folder + '_ui',
  )
endforeach

ui_dep = declare_dependency(link_whole: static_library('sand-ui', ui_sources, dependencies: gio_dep))
