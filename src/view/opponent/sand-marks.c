/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/opponent/sand-marks.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "model/opponent/sand-groups.h"
#include "view/opponent/sand-chain-marks.h"
#include "view/opponent/sand-table-marks.h"

typedef struct
{
  const SandOpponentState *state;
  const SandOpponentState *preview; /* with the chosen combat card in force */
  const SandIntent *intent;
  const SandGamePlay *play;
  SandBoardPicture picture;
  gboolean carrying; /* the board then draws the route that the piece has come by */
} Marker;

static void
light_all (Marker *marker, SandLight light, SandHexSet hexes)
{
  marker->picture.lights[light] = sand_hexes_or (marker->picture.lights[light], hexes);
}

static void
note_chance (Marker *marker, SandHex hex, double chance)
{
  /* What is not certain is never rounded up to it. */
  const double percent = chance < 1 - 1e-9 ? MIN (100 * chance, 99) : 100;

  /* Translators: a percentage, on a very small tag */
  sand_board_picture_note (&marker->picture, hex, _ ("%.0f%%"), percent);
}

static void
mark_shot (Marker *marker, SandSide side, SandHex from, SandHex to)
{
  sand_board_picture_light (&marker->picture, SAND_LIGHT_TARGET, to);
  sand_board_picture_join (&marker->picture, SAND_LINE_FIRE, side, from, to);
}

/* The hexes round the aim bear the numbers that send a shell there. */
static void
mark_aim (Marker *marker, SandHex aim)
{
  if (aim == SAND_HEX_NONE)
    return;

  light_all (marker, SAND_LIGHT_BLAST, sand_hexes_within (marker->state->board.grid, aim, 1));
  sand_board_picture_light (&marker->picture, SAND_LIGHT_TARGET, aim);

  for (int direction = 0; direction < SAND_HEX_DIRECTIONS; direction++)
    sand_board_picture_note (&marker->picture,
                             sand_hex_neighbour (marker->state->board.grid, aim, direction), "%d",
                             sand_d6_pips (direction));
}

static void
mark_path (Marker *marker, SandHex from, SandHex to, const SandList *between)
{
  SandStance end;
  SandList path;

  if (sand_opponent_find_path (marker->preview, &(SandMoveDetails){ from, to, *between }, &path,
                               &end, NULL)
      && path.length > 0)
    sand_board_picture_trace (&marker->picture, sand_question_find_mover (marker->state), from,
                              &path);
}

/* A legal action that has not been taken: a hint, or an instruction. */
static void
mark_action (Marker *marker, const SandAction *base)
{
  const SandOpponentAction *action = sand_opponent_action (base);
  const SandOpponentState *state = marker->state;
  const SandOpponentWait wait = sand_opponent_get_wait (state);
  SandBoardPicture *picture = &marker->picture;

  switch (action->kind)
    {
    case SAND_OPPONENT_PLAY:
      light_all (marker, SAND_LIGHT_CHOICE,
                 sand_opponent_preview_card (state, wait.side, action->play.card));
      break;
    case SAND_OPPONENT_SECTION:
      light_all (marker, SAND_LIGHT_AREA, sand_opponent_get_aims (state, action->section.section));
      break;
    case SAND_OPPONENT_ORDER_ARTILLERY:
      light_all (marker, SAND_LIGHT_AREA,
                 sand_opponent_get_aims (state, action->order_artillery.section));
      break;
    case SAND_OPPONENT_ORDER:
      for (int i = 0; i < action->order.hexes.length; i++)
        sand_board_picture_light (picture, SAND_LIGHT_CHOSEN, action->order.hexes.items[i]);
      break;
    case SAND_OPPONENT_COMBAT:
      if (action->combat.hexes.length > 0)
        sand_board_picture_light (picture, SAND_LIGHT_CHOSEN, action->combat.hexes.items[0]);
      break;
    case SAND_OPPONENT_MOVE:
      sand_board_picture_light (picture, SAND_LIGHT_CHOSEN, action->move.from);
      sand_board_picture_light (picture, SAND_LIGHT_REACH, action->move.to);
      mark_path (marker, action->move.from, action->move.to, &action->move.via);
      break;
    case SAND_OPPONENT_ATTACK:
      mark_shot (marker, wait.side, action->attack.from, action->attack.to);
      sand_board_picture_light (picture, SAND_LIGHT_CHOSEN, action->attack.from);
      break;
    case SAND_OPPONENT_CUT:
    case SAND_OPPONENT_WORK:
    case SAND_OPPONENT_LEAVE:
    case SAND_OPPONENT_DETACH:
    case SAND_OPPONENT_CHOOSE:
      sand_board_picture_light (picture, SAND_LIGHT_CHOSEN, action->choose.hex);
      break;
    case SAND_OPPONENT_BOMBARD:
      mark_aim (marker, action->bombard.aim);
      break;
    case SAND_OPPONENT_RETREAT:
    case SAND_OPPONENT_EVADE:
      if (action->retreat.hex != wait.hex)
        sand_board_picture_join (picture, SAND_LINE_MOVE, wait.side, wait.hex, action->retreat.hex);
      break;
    case SAND_OPPONENT_ADVANCE:
      sand_board_picture_join (picture, SAND_LINE_MOVE, wait.side, wait.hex,
                               sand_hexes_first (sand_opponent_get_choices (state).hexes));
      break;
    default:
      sand_chain_marks_add_order (picture, state, base);
      break;
    }
}

static void
mark_event (Marker *marker, const SandEvent *base)
{
  const SandOpponentEvent *event = sand_opponent_event (base);

  if (event->kind == SAND_OPPONENT_MOVED)
    sand_board_picture_trace (&marker->picture, event->side, event->moved.from, &event->moved.path);
  else if (event->kind == SAND_OPPONENT_LEADER_MOVED && event->leader_moved.path.length > 0)
    sand_board_picture_trace (&marker->picture, event->side, event->leader_moved.from,
                              &event->leader_moved.path);
  else if (event->kind == SAND_OPPONENT_STRUCK)
    sand_board_picture_light (&marker->picture, SAND_LIGHT_BLAST, event->struck.to);
  else if (event->kind == SAND_OPPONENT_ATTACKED)
    sand_board_picture_join (&marker->picture, SAND_LINE_FIRE, event->side, event->attacked.from,
                             event->attacked.to);
  else if (event->kind == SAND_OPPONENT_BOMBARDED)
    sand_board_picture_light (&marker->picture, SAND_LIGHT_BLAST, event->bombarded.aim);
}

static void
note_blow (Marker *marker, SandHex hex, const SandBlow *blow)
{
  note_chance (marker, hex,
               sand_blow_get_odds (blow, &sand_opponent_ruleset_of (marker->state)->die).hit);
}

/* Each target bears its chance of a loss. */
static void
mark_targets (Marker *marker, SandStance stance)
{
  SandHexSet targets = marker->play->find_targets (marker->preview, stance);
  SandHex target;

  light_all (marker, SAND_LIGHT_TARGET, targets);

  while (sand_hexes_pop (&targets, &target))
    {
      const SandBlow blow = marker->play->get_attack (marker->preview, stance, target);

      note_blow (marker, target, &blow);
    }
}

static void
mark_sight (Marker *marker, SandStance stance, SandHex to)
{
  const gboolean open = marker->play->check_attack (marker->preview, stance, to, NULL);

  sand_board_picture_join (&marker->picture, open ? SAND_LINE_FIRE : SAND_LINE_BLOCKED,
                           sand_question_find_mover (marker->state), stance.at, to);
  if (!open)
    light_all (marker, SAND_LIGHT_BLAST,
               marker->play->find_obstacles (marker->preview, stance, to));
}

static void
mark_reach (Marker *marker, const SandReach *reach)
{
  const SandOpponentState *state = marker->state;
  SandHexSet hexes = reach->hexes;
  SandHex hex;

  light_all (marker, SAND_LIGHT_REACH, hexes);

  while (sand_hexes_pop (&hexes, &hex))
    {
      const double chance = sand_opponent_chance_to_arrive (sand_opponent_setup_of (state),
                                                            state->base.active, reach->steps[hex]);

      if (!sand_opponent_moves_leader (marker->preview, reach->from) && !state->turn.second_move
          && sand_question_forfeits_attack (marker->preview, sand_reach_get_stance (reach, hex)))
        sand_board_picture_light (&marker->picture, SAND_LIGHT_FAR_REACH, hex);
      if (chance < 1)
        note_chance (marker, hex, chance);
    }
}

/* Pointing at a hex within reach shows the targets from there. */
static void
mark_chosen_unit (Marker *marker)
{
  const SandIntent *intent = marker->intent;
  const SandHex focus = sand_intent_get_focus (intent, marker->state);
  const SandHex to = intent->pointed;
  gboolean moving;
  SandStance stance;
  SandReach reach;

  sand_board_picture_light (&marker->picture, SAND_LIGHT_CHOSEN, intent->unit);
  sand_intent_get_reach (intent, marker->state, &reach);
  mark_reach (marker, &reach);

  moving = to != SAND_HEX_NONE && sand_hexes_has (reach.hexes, to);
  stance =
    moving ? sand_reach_get_stance (&reach, to) : sand_intent_get_stance (intent, marker->state);
  if (moving && to != intent->destination && !marker->carrying)
    mark_path (marker, intent->unit, to, &(SandList){ 0 });

  if (sand_opponent_moves_leader (marker->preview, intent->unit) || stance.flags & SAND_UNIT_FOUGHT)
    return;

  mark_targets (marker, stance);
  if (!moving && focus != SAND_HEX_NONE)
    mark_sight (marker, stance, focus);
}

static void
mark_unit (Marker *marker)
{
  light_all (marker, SAND_LIGHT_CHOICE, sand_intent_get_units (marker->intent, marker->state));
  if (marker->intent->unit != SAND_HEX_NONE)
    mark_chosen_unit (marker);
}

static void
mark_lift (Marker *marker, const SandLift *lift)
{
  Marker ahead = { &lift->state, &lift->state,    &lift->intent,
                   marker->play, marker->picture, .carrying = TRUE };

  mark_chosen_unit (&ahead);
  marker->picture = ahead.picture;
}

static void
mark_bid (Marker *marker)
{
  const SandHexSet card_hexes = sand_intent_get_card_hexes (marker->intent, marker->state);
  SandAction order;

  if (sand_hexes_any (card_hexes))
    light_all (marker, SAND_LIGHT_CHOICE, card_hexes);
  else
    mark_unit (marker);
  if (marker->intent->shelling)
    mark_aim (marker, sand_intent_get_focus (marker->intent, marker->state));
  if (sand_intent_get_action (marker->intent, marker->state, &order))
    mark_action (marker, &order);
}

/* Before anything is picked, the group that Space would order is ticked. */
static void
mark_orders (Marker *marker)
{
  const SandOpponentState *state = marker->state;
  const SandIntent *intent = marker->intent;
  const SandHexSet card_hexes = sand_intent_get_card_hexes (intent, state);

  /* A ring alone would be lost under the cursor's. */
  light_all (marker, SAND_LIGHT_TICKED, intent->picked);
  light_all (marker, SAND_LIGHT_CHOSEN, intent->picked);
  light_all (marker, SAND_LIGHT_CHOICE,
             sand_hexes_any (card_hexes) ? card_hexes
                                         : sand_opponent_get_orderable (state, intent->picked));

  if (!sand_hexes_any (intent->picked))
    light_all (marker, SAND_LIGHT_TICKED, sand_group_find_largest (state));
}

/* An answer bears the figures that it costs, or the chance that the blow which it calls down hits.
 */
static void
mark_answers (Marker *marker, SandOpponentPhase phase)
{
  const SandOpponentState *state = marker->state;
  const SandHex focus = sand_intent_get_focus (marker->intent, state);
  SandHexSet hexes = sand_opponent_get_choices (state).hexes;
  SandHex hex;

  sand_board_picture_light (&marker->picture, SAND_LIGHT_CHOSEN,
                            sand_opponent_get_wait (state).hex);

  while (sand_hexes_pop (&hexes, &hex))
    {
      const SandAction answer = sand_opponent_answer_with_hex (phase, hex);
      const SandConsequence next = sand_question_foresee (state, &answer);
      const gboolean aimed =
        next.strikes && next.strike.to == hex && phase == SAND_OPPONENT_PHASE_CHOOSE;

      sand_board_picture_light (&marker->picture,
                                aimed                                 ? SAND_LIGHT_TARGET
                                : state->board.units[hex].figures > 0 ? SAND_LIGHT_CHOICE
                                                                      : SAND_LIGHT_REACH,
                                hex);
      if (aimed)
        note_blow (marker, hex, &next.strike.blow);
      else if (next.losses > 0)
        sand_board_picture_note (&marker->picture, hex, "−%d", next.losses);

      if (hex == focus)
        mark_action (marker, &answer);
    }
}

static void
mark_picks (Marker *marker)
{
  const SandOpponentState *state = marker->state;
  const SandIntent *intent = marker->intent;
  const SandOpponentPhase phase = sand_intent_get_phase (intent, state);

  switch (phase)
    {
    case SAND_OPPONENT_PHASE_SECTION:
      light_all (marker, SAND_LIGHT_CHOICE,
                 sand_opponent_preview_card (state, state->base.active, state->turn.card));
      break;
    case SAND_OPPONENT_PHASE_ORDER:
      mark_orders (marker);
      break;
    case SAND_OPPONENT_PHASE_COMBAT_CARD:
      light_all (marker, SAND_LIGHT_CHOICE, sand_intent_get_card_hexes (intent, state));
      break;
    case SAND_OPPONENT_PHASE_MOVE:
    case SAND_OPPONENT_PHASE_FIGHT:
      mark_unit (marker);
      break;
    case SAND_OPPONENT_PHASE_COMMAND:
    case SAND_OPPONENT_PHASE_INTERRUPT:
      mark_bid (marker);
      break;
    case SAND_OPPONENT_PHASE_BOMBARD:
      light_all (marker, SAND_LIGHT_AREA,
                 sand_opponent_get_aims (state, state->turn.artillery_section));
      mark_aim (marker, sand_intent_get_focus (intent, state));
      sand_board_picture_light (&marker->picture, SAND_LIGHT_CHOSEN, intent->target);
      break;
    case SAND_OPPONENT_PHASE_RETREAT:
    case SAND_OPPONENT_PHASE_DEFEND:
    case SAND_OPPONENT_PHASE_CHOOSE:
      mark_answers (marker, phase);
      break;
    case SAND_OPPONENT_PHASE_ADVANCE:
      light_all (marker, SAND_LIGHT_REACH, sand_opponent_get_choices (state).hexes);
      mark_action (marker, &(SandAction){ SAND_OPPONENT_ADVANCE });
      break;
    default:
      break;
    }
}

static void
mark_position (Marker *marker)
{
  const SandOpponentState *state = marker->state;
  const SandOpponentCombat *combat = &state->combat;
  const SandSide side = state->base.active;
  SandStrike strike;
  SandHexSet ready;

  if (marker->play->find_supported != NULL)
    light_all (marker, SAND_LIGHT_SUPPORTED, marker->play->find_supported (state));

  if (state->base.outcome != SAND_OUTCOME_PLAYING)
    return;

  /* A unit that has fought may have a second move. */
  ready =
    sand_hexes_or (sand_opponent_get_movers (state),
                   sand_position_find (&state->board, side, SAND_UNIT_ORDERED, SAND_UNIT_FOUGHT));
  light_all (marker, SAND_LIGHT_TICKED, ready);

  /* The piece that a question is about is not faded either. */
  if (sand_opponent_get_wait (state).hex != SAND_HEX_NONE)
    sand_hexes_add (&ready, sand_opponent_get_wait (state).hex);
  light_all (
    marker, SAND_LIGHT_SPENT,
    sand_hexes_minus (sand_hexes_or (sand_position_find (&state->board, side, SAND_UNIT_FOUGHT, 0),
                                     sand_position_find (&state->board, side, SAND_UNIT_SPENT, 0)),
                      ready));

  if (state->march.left > 0)
    sand_board_picture_trace (&marker->picture, side, state->march.at, &state->march.path);

  if (combat->stage >= SAND_COMBAT_BOMBARDMENT)
    mark_aim (marker, combat->to);
  else if (sand_opponent_find_strike (state, &strike))
    mark_shot (marker, strike.side, strike.from, strike.to);
}

static void
mark_losses (Marker *marker, const SandTurnToll *toll)
{
  /* On these a tag would be read as a chance or a cost. */
  const SandHexSet lit = sand_hexes_or (marker->picture.lights[SAND_LIGHT_REACH],
                                        marker->picture.lights[SAND_LIGHT_TARGET]);

  for (SandHex hex = 0; hex < marker->state->board.grid->n_hexes; hex++)
    if (toll->losses[hex] > 0 && !sand_hexes_has (lit, hex) && *marker->picture.notes[hex] == '\0')
      sand_board_picture_note (&marker->picture, hex, "−%d", toll->losses[hex]);
}

/* Until the player turns to a card or a unit, the enemy's whole turn stays on the map. */
static void
mark_past (Marker *marker, const SandMarks *marks)
{
  const SandOpponentState *state = marks->state;
  const GArray *events = marks->recap->enemy_actions;
  const gboolean idle = !sand_intent_has_piece (marks->intent)
                        && marks->card == SAND_OPPONENT_NO_CARD && !marks->intent->hinted;

  if (idle && marks->recap->toll != NULL)
    mark_losses (marker, marks->recap->toll);

  if (idle && state->seats[marks->recap->turn_side] == SAND_SEAT_PERSON)
    for (guint i = 0; i < events->len; i++)
      mark_event (marker, &g_array_index (events, SandEvent, i));

  if (marks->recap->latest != NULL && marker->picture.n_lines == 0
      && (!marks->playing || sand_state_prompt (&state->base).actor != SAND_ACTOR_PLAYER))
    mark_event (marker, marks->recap->latest);
}

static char *
describe_hex (SandHex hex, gpointer data)
{
  const Marker *marker = data;
  const SandHexSet *lights = marker->picture.lights;
  const char *note = marker->picture.notes[hex];
  g_autofree char *plain = sand_opponent_describe_hex (marker->state, hex);
  GString *text = g_string_new (plain);

  if (marker->picture.pieces[hex].number.value > 0)
    sand_say (text, _ ("Order %d of the chain."), marker->picture.pieces[hex].number.value);
  else if (sand_hexes_has (lights[SAND_LIGHT_TICKED], hex)
           && sand_opponent_setup_of (marker->state)->orders == SAND_ORDERS_BY_POINTS)
    sand_say (text, _ ("It has had its order."));

  if (sand_hexes_has (lights[SAND_LIGHT_CHOSEN], hex))
    sand_say (text, _ ("Chosen."));
  else if (sand_hexes_has (lights[SAND_LIGHT_CHOICE], hex))
    sand_say (text, _ ("Can be chosen."));

  if (sand_hexes_has (lights[SAND_LIGHT_REACH], hex) && *note != '\0'
      && marker->intent->unit != SAND_HEX_NONE)
    sand_say (text, _ ("Within reach, with a chance of %s."), note);
  else if (sand_hexes_has (lights[SAND_LIGHT_REACH], hex))
    sand_say (text, _ ("Within reach."));
  else if (sand_hexes_has (lights[SAND_LIGHT_TARGET], hex) && strchr (note, '%') != NULL)
    sand_say (text, _ ("A target: the chance of a loss is %s."), note);

  if (sand_hexes_has (lights[SAND_LIGHT_FAR_REACH], hex))
    sand_say (text, _ ("It cannot fight after this move."));

  return g_string_free (text, FALSE);
}

void
sand_marks_show (const SandMarks *marks, SandBoard *board)
{
  const SandOpponentState preview = sand_intent_preview (marks->intent, marks->state);
  const SandOpponentState *state = marks->state;
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const SandAction proposal = sand_opponent_get_proposal (state);
  Marker marker = { state, &preview, marks->intent, sand_game_play_of (state),
                    .carrying = sand_board_is_dragging (board) };

  sand_board_picture_init (&marker.picture, &setup->scenario, &state->board);
  mark_position (&marker);
  if (setup->orders == SAND_ORDERS_BY_POINTS && state->base.outcome == SAND_OUTCOME_PLAYING)
    sand_chain_marks_add (&marker.picture, state, !sand_intent_has_piece (marks->intent));

  if (marks->intent->hinted)
    mark_action (&marker, &marks->intent->hint);
  else if (sand_opponent_get_wait (state).proposed && !marks->intent->overruling)
    mark_action (&marker, &proposal);
  else if (marks->playing)
    mark_picks (&marker);

  if (marks->card != SAND_OPPONENT_NO_CARD)
    marker.picture.lights[SAND_LIGHT_CHOICE] =
      sand_opponent_preview_card (state, state->base.active, marks->card);

  if (marks->lift != NULL)
    mark_lift (&marker, marks->lift);
  sand_table_marks_add_drags (&marker.picture, state, marks->drags);
  sand_table_marks_add_told (&marker.picture, state);

  if (marks->digest != NULL && !marks->digest->is_past)
    sand_table_marks_add_digest (&marker.picture, marks->digest);
  else if (marks->digest == NULL && marks->recap != NULL)
    mark_past (&marker, marks);

  if (marks->threats)
    {
      const SandThreats threats = sand_opponent_get_threats (state);

      light_all (&marker, SAND_LIGHT_FIRST_THREAT, threats.first);
      light_all (&marker, SAND_LIGHT_SECOND_THREAT, threats.second);
    }

  sand_board_show (board, &marker.picture, describe_hex, &marker);
}

/* A march is drawn as it was meant, whatever its checks made of it. */
static void
mark_deed (Marker *marker, const SandOpponentEvent *event, gboolean marching)
{
  if (event->kind == SAND_OPPONENT_ORDERED)
    sand_board_picture_light (&marker->picture, SAND_LIGHT_CHOSEN, event->ordered.hex);
  else if (event->kind == SAND_OPPONENT_MARCH_BEGUN && event->march_begun.path.length > 0)
    sand_board_picture_trace (&marker->picture, event->side, event->march_begun.from,
                              &event->march_begun.path);
  else if (event->kind == SAND_OPPONENT_ATTACKED)
    mark_shot (marker, event->side, event->attacked.from, event->attacked.to);
  else if (event->kind != SAND_OPPONENT_STRUCK ? !marching : event->struck.from == SAND_HEX_NONE)
    mark_event (marker, &event->base);
}

void
sand_marks_show_plan (const SandOpponentState *state,
                      SandSide side,
                      const GArray *events,
                      SandBoard *board)
{
  Marker marker = { state, state, .play = sand_game_play_of (state) };

  sand_board_picture_init (&marker.picture, &sand_opponent_setup_of (state)->scenario,
                           &state->board);

  for (guint i = 0; events != NULL && i < events->len; i++)
    if (g_array_index (events, SandEvent, i).side == side)
      mark_deed (&marker, sand_opponent_event (&g_array_index (events, SandEvent, i)),
                 i > 0
                   && g_array_index (events, SandEvent, i - 1).kind == SAND_OPPONENT_MARCH_CHECKED);

  sand_board_show (board, &marker.picture, NULL, NULL);
}
