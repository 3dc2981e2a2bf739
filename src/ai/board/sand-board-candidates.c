/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/board/sand-board-planner.h"

#include "ai/board/sand-board-draft.h"

static void
list_options (const SandBoardDraft *empty, int actor, GArray *candidates)
{
  const SandBoardActor *self = &empty->options->actors[actor];

  for (const SandBoardOption *option = self->options; option < self->options + self->n_options;
       option++)
    {
      SandBoardDraft draft = *empty;
      SandCandidate candidate = { self->hex, option->place->hex, option->action, SAND_HEX_NONE };

      sand_board_draft_add (&draft, actor, option);
      candidate.leader = self->leader && empty->options->state.board.units[self->hex].figures > 0;
      candidate.gain = draft.value - empty->value;
      if (option->action == SAND_UNIT_ACTION_ATTACK)
        {
          candidate.target = option->target;
          candidate.blow = MAX (0, option->attack.harm - option->attack.reply);
          candidate.stops = option->attack.destroyed + option->attack.retreats;
        }

      g_array_append_val (candidates, candidate);
    }
}

void
sand_board_planner_list_candidates (const SandGameAi *self,
                                    const SandOpponentState *observed,
                                    SandStyle style,
                                    SandSide side,
                                    SandHexSet pieces,
                                    GArray *candidates)
{
  const SandBoardSkill skill = sand_board_planner_get_skill (self, observed, style);
  g_autoptr (SandBoardSearch) search = sand_board_search_new ();
  SandBoardDraft empty;

  sand_appraiser_begin (&search->appraiser, &skill, observed, side);
  sand_board_options_begin (&search->options, &search->appraiser, observed);
  sand_board_draft_begin (&empty, &search->options);

  for (int i = 0; i < search->options.n_actors; i++)
    {
      SandBoardActor *actor = &search->options.actors[i];

      if (!sand_hexes_has (pieces, actor->hex))
        continue;

      sand_board_options_find (&search->options, actor);
      list_options (&empty, i, candidates);
    }
}
