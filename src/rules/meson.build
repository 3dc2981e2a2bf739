rules_sources = files('sand-systems.c')

foreach folder : ['hex', 'games/trench'] + systems
  subdir(folder)
endforeach

rules_lib = static_library('sand-rules', rules_sources, dependencies: core_dep)
rules_dep = declare_dependency(link_with: rules_lib, dependencies: core_dep)
