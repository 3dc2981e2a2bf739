report_sources = files('sand-locale.c', 'sand-log.c')

report_lib = static_library('sand-report', report_sources, dependencies: [ai_dep, store_dep])
report_dep = declare_dependency(link_with: report_lib, dependencies: [ai_dep, store_dep])
