# Each layer may use only those before it; tests/check-layers.sh holds includes to that.
subdir('core')
subdir('rules')
subdir('ai')
subdir('store')
subdir('report')
subdir('cli')
