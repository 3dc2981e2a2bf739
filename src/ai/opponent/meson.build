ai_sources += files(
  'sand-judge.c',
  'sand-opponent-hint.c',
  'sand-opponent-mind.c',
  'sand-plan-options.c',
  'sand-plan.c',
  'sand-planner-cards.c',
  'sand-planner.c',
  'sand-skill.c',
)
