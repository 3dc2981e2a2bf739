/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/opponent/sand-chain-marks.h"

#include <glib/gi18n.h>

/* Where it is to end its move. */
static SandHex
get_goal (const SandMission *mission)
{
  return mission->n_steps > 0 ? mission->path[mission->n_steps - 1] : mission->origin;
}

/* A price of 0 gets no tag. A shot that is only being considered
 * stays under its target's tag, which gives the odds. */
static void
draw_mission (SandBoardPicture *picture,
              const SandMission *mission,
              SandBid bid,
              int number,
              gboolean given)
{
  const SandList path = sand_mission_get_path (mission);
  const gboolean waiting = mission->step == SAND_MISSION_WAITING;
  const SandHex hex = mission->hex != SAND_HEX_NONE ? mission->hex : mission->target;
  const int first_line = picture->n_lines;

  if (waiting)
    sand_board_picture_trace (picture, bid.side, mission->origin, &path);
  sand_board_picture_join (picture, SAND_LINE_FIRE, bid.side,
                           waiting ? get_goal (mission) : mission->hex, mission->target);
  for (int line = first_line; line < picture->n_lines; line++)
    picture->lines[line].raised = given || picture->lines[line].kind == SAND_LINE_MOVE;

  if (mission->hex == SAND_HEX_NONE)
    picture->lights[SAND_LIGHT_BLAST] = sand_hexes_or (
      picture->lights[SAND_LIGHT_BLAST], sand_hexes_within (picture->ground.grid, hex, 1));

  sand_board_picture_number (picture, hex, bid.side, number);
  if (bid.price > 0)
    /* Translators: a price in command points, on a very small tag */
    sand_board_picture_note (picture, hex, ngettext ("%d pt", "%d pts", bid.price), bid.price);
}

/* A broken line runs to what the piece could not reach. */
static void
draw_hindrance (SandBoardPicture *picture, const SandMission *mission, SandSide side)
{
  SandHex missed = mission->target != SAND_HEX_NONE ? mission->target : get_goal (mission);

  if (mission->blocker != SAND_HEX_NONE)
    missed = mission->blocker;

  sand_board_picture_join (picture, SAND_LINE_BLOCKED, side, mission->hex, missed);
  sand_board_picture_number (picture, mission->hex, side, mission->bid + 1);
}

void
sand_chain_marks_add (SandBoardPicture *picture, const SandOpponentState *state, gboolean hindsight)
{
  const SandOpponentChain *chain = &state->chain;
  SandHexSet used = { 0 };

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    used = sand_hexes_or (used, sand_hexes_minus (sand_hexes_or (state->board.occupied[side],
                                                                 state->board.leaders[side]),
                                                  sand_bids_find_free (state, side)));
  picture->lights[SAND_LIGHT_TICKED] = used;

  for (const SandMission *mission = chain->missions; mission < chain->missions + chain->n_missions;
       mission++)
    {
      SandBid bid = mission->bid < chain->n_bids ? chain->bids[mission->bid]
                                                 : (SandBid){ sand_bids_find_bidder (state), 0 };

      /* A group has one price. */
      if (mission > chain->missions && mission[-1].bid == mission->bid)
        bid.price = 0;

      if (mission->step != SAND_MISSION_OVER)
        draw_mission (picture, mission, bid, mission->bid + 1, TRUE);
      else if (mission->hindrance != SAND_HINDRANCE_NONE && hindsight)
        draw_hindrance (picture, mission, bid.side);

      if (mission->hex != SAND_HEX_NONE
          && (mission->bid < chain->n_waiting || mission->bid == chain->n_bids))
        sand_hexes_put (&used, mission->hex, FALSE);
    }

  if (sand_opponent_get_wait (state).hex != SAND_HEX_NONE)
    sand_hexes_put (&used, sand_opponent_get_wait (state).hex, FALSE);

  /* The enemy's stay at full strength, since they are targets, as does a piece that is asked about.
   */
  picture->lights[SAND_LIGHT_SPENT] =
    sand_hexes_and (used, state->board.occupied[sand_question_find_side (state)]);
}

void
sand_chain_marks_add_order (SandBoardPicture *picture,
                            const SandOpponentState *state,
                            const SandAction *order)
{
  const SandOpponentAction *action = sand_opponent_action (order);
  const SandCommandDetails *command = &action->command;
  SandBid bid = { sand_bids_find_bidder (state) };
  SandMissionDetails details = { SAND_HEX_NONE };
  SandMission mission;
  SandStance end;

  if (action->kind == SAND_OPPONENT_COMMAND_ARTILLERY)
    {
      details.target = action->command_artillery.aim;
      bid.price = action->command_artillery.price;
    }
  else if (action->kind == SAND_OPPONENT_COMMAND)
    {
      sand_bids_plan_mission (state, command, &details, &end, NULL);
      bid.price = command->price;
    }
  else
    return;

  mission = sand_mission_from_details (&details);
  draw_mission (picture, &mission, bid, state->chain.n_waiting + 1, FALSE);
  sand_board_picture_light (picture, SAND_LIGHT_CHOSEN, mission.hex);
  sand_board_picture_light (picture, SAND_LIGHT_TARGET, mission.target);
}
