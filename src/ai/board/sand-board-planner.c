/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/board/sand-board-planner.h"

#include "ai/board/sand-board-foresight.h"
#include "ai/board/sand-board-steps.h"

gboolean
sand_board_planner_choose (SandBoardSearch *search,
                           const SandBoardSkill *skill,
                           const SandOpponentState *observed,
                           SandAction *action)
{
  const SandOpponentWait wait = sand_opponent_get_wait (observed);

  if (wait.proposed || wait.side == SAND_SIDE_NONE)
    return FALSE;

  sand_appraiser_begin (&search->appraiser, skill, observed, wait.side);

  return sand_board_find_step (search, observed, action)
         || sand_board_find_best_answer (search, observed, action);
}

SandBoardSkill
sand_board_planner_get_skill (const SandGameAi *ai,
                              const SandOpponentState *observed,
                              SandStyle style)
{
  if (style == SAND_STYLE_GREEDY)
    return sand_board_skill_greedy (ai->evaluator);
  if (style == SAND_STYLE_QUICK)
    return sand_board_skill_quick (ai->evaluator);

  return sand_board_skill_for (ai->evaluator, style == SAND_STYLE_BEST
                                                ? SAND_OPPONENT_VETERAN
                                                : sand_opponent_setup_of (observed)->level);
}

static gboolean
choose (const SandGameAi *self,
        const SandOpponentState *observed,
        SandStyle style,
        SandAction *action)
{
  g_autoptr (SandBoardSearch) search = sand_board_search_new ();
  const SandBoardSkill skill = sand_board_planner_get_skill (self, observed, style);

  return sand_board_planner_choose (search, &skill, observed, action);
}

static gboolean
choose_in_manner (const SandGameAi *self,
                  const SandOpponentState *state,
                  const SandManner *manner,
                  SandAction *action)
{
  g_autoptr (SandBoardSearch) search = sand_board_search_new ();
  const SandBoardSkill skill = sand_board_skill_in_manner (self->evaluator, manner);

  return sand_board_planner_choose (search, &skill, state, action);
}

static double
appraise (const SandGameAi *self, const SandOpponentState *before, const SandOpponentState *after)
{
  g_autoptr (SandBoardSearch) search = sand_board_search_new ();
  const SandBoardSkill skill = sand_board_skill_in_manner (self->evaluator, &SAND_MANNER_HASTY);
  const SandList *hand = &after->armies[before->base.active].hand;
  SandBoardPlan plan;

  sand_appraiser_begin (&search->appraiser, &skill, before, before->base.active);
  sand_board_search_plan (search, after, &plan);
  for (int i = 0; i < hand->length; i++)
    plan.value += sand_appraise_card (&search->appraiser, before, hand->items[i]);

  return plan.value;
}

const SandPlanner sand_board_planner = {
  .choose = choose,
  .hint = sand_board_planner_hint,
  .list_candidates = sand_board_planner_list_candidates,
  .choose_in_manner = choose_in_manner,
  .appraise = appraise,
  .appraise_change = appraise,
};
