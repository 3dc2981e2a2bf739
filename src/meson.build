# Each layer may use only those before it; tests/check-layers.sh holds includes to that.
subdir('core')
subdir('rules')
subdir('ai')
subdir('store')
subdir('report')
subdir('cli')
subdir('model')
subdir('view')

app = executable('sandtable', 'view/main.c', dependencies: view_dep, install: true)
