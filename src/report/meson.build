report_lib = static_library('sand-report', 'sand-log.c', dependencies: [ai_dep, store_dep])
report_dep = declare_dependency(link_with: report_lib, dependencies: [ai_dep, store_dep])
