ai_sources = files(
  'sand-ai.c',
  'sand-chain-tally.c',
  'sand-simulation.c',
  'sand-tally.c',
  'sand-weights.c',
  'sand-work-clock.c',
)

subdir('analysis')
subdir('bidding')
subdir('board')
subdir('lookahead')
subdir('value')

foreach game : games
  subdir('games' / game)
endforeach

foreach system : systems
  subdir(system)
endforeach

ai_lib = static_library('sand-ai', ai_sources, dependencies: [rules_dep, gio_dep])
ai_dep = declare_dependency(link_with: ai_lib, dependencies: [rules_dep, gio_dep, material_dep])
