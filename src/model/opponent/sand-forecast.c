/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/opponent/sand-forecast.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "rules/turn/sand-turn-words.h"

static SandForecast *
new_blank (void)
{
  SandForecast *self = g_new0 (SandForecast, 1);

  self->text = g_string_new (NULL);

  return self;
}

/* @self while it is blank, or else a new part at its end. */
static SandForecast *
open_part (SandForecast *self)
{
  while (self->next != NULL)
    self = self->next;

  return self->heading == NULL ? self : (self->next = new_blank ());
}

static void
add_chance (SandForecast *self, const char *label, double value)
{
  self->chances[self->n_chances++] = (SandForecastChance){ label, CLAMP (value, 0, 1) };
}

static void
add_chance_to_play (SandForecast *self, const SandOpponentState *state)
{
  if (sand_opponent_chance_to_play (state) < 1)
    add_chance (self, _ ("Gets played"), sand_opponent_chance_to_play (state));
}

static void
say_and_free (SandForecast *self, char *sentences)
{
  if (*sentences != '\0')
    sand_say (self->text, "%s", sentences);
  g_free (sentences);
}

static SandOdds
tell_odds (SandForecast *self, const SandOpponentState *state, const SandBlow *blow)
{
  const SandOdds odds = sand_blow_get_odds (blow, &sand_opponent_ruleset_of (state)->die);

  add_chance (self, _ ("Any loss"), odds.hit);
  if (odds.destroyed > 0)
    add_chance (self, _ ("Destroyed"), odds.destroyed);
  if (odds.retreats > 0)
    add_chance (self, _ ("Driven back"), odds.retreats);

  return odds;
}

static char *
describe_dice (const SandOpponentState *state, int dice, SandHex target)
{
  /* Translators: the dice, then the kind of unit and its hex */
  return g_strdup_printf (ngettext ("%d die on %s, %s", "%d dice on %s, %s", dice), dice,
                          sand_opponent_kind_name (state, target),
                          sand_opponent_label (state, target));
}

/* Under a @title, if that is not NULL. */
static void
tell_strike (SandForecast *self,
             const SandOpponentState *state,
             const char *title,
             const SandStrike *strike)
{
  g_autofree char *dice = describe_dice (state, strike->blow.dice, strike->to);

  /* Translators: an answer such as Evade, and the dice that follow it */
  self->heading =
    title != NULL ? g_strdup_printf (C_ ("forecast", "%s: %s"), title, dice) : g_strdup (dice);
  tell_odds (self, state, &strike->blow);
}

static void
tell_reply (SandForecast *self, const SandOpponentState *state, SandStance stance, SandHex target)
{
  const SandGamePlay *play = sand_game_play_of (state);
  const SandBlow reply =
    play->get_reply != NULL ? play->get_reply (state, stance, target) : (SandBlow){ 0 };
  const SandBlow attack = play->get_attack (state, stance, target);
  SandOdds odds;

  if (reply.dice <= 0)
    return;

  self = open_part (self);
  self->heading = g_strdup_printf (
    ngettext ("Battle back: %d die", "Battle back: %d dice", reply.dice), reply.dice);
  tell_odds (self, state, &reply);

  odds = sand_blow_get_odds (&attack, &sand_opponent_ruleset_of (state)->die);
  sand_say (self->text,
            _ ("Only if it stands and holds its hex, which it can in %.0f %% of cases."),
            100 * MAX (0, 1 - odds.destroyed - odds.retreats));
}

static void
tell_attack (SandForecast *self, const SandOpponentState *state, SandStance stance, SandHex to)
{
  const SandGamePlay *play = sand_game_play_of (state);
  const SandBlow blow = play->get_attack (state, stance, to);
  const int range = sand_hex_distance (state->board.grid, stance.at, to);

  self->heading = describe_dice (state, blow.dice, to);
  if (range == 1)
    sand_say (self->text, _ ("Close combat."));
  else
    sand_say (self->text, _ ("Range %d."), range);

  play->say_attack (self->text, state, stance, to);
  sand_say (self->text, _ ("Average loss: %.2f."), tell_odds (self, state, &blow).expected);
  tell_reply (self, state, stance, to);
}

static void
tell_target (SandForecast *self, const SandOpponentState *state, SandStance stance, SandHex to)
{
  g_autoptr (GError) error = NULL;

  if (sand_game_play_of (state)->check_attack (state, stance, to, &error))
    {
      tell_attack (self, state, stance, to);
      return;
    }

  self->heading = g_strdup_printf (_ ("No shot at %s"), sand_opponent_label (state, to));
  g_string_append (self->text, error->message);
}

static void
tell_shelling (SandForecast *self, const SandOpponentState *state, SandHex aim, int hq)
{
  const SandTrenchField field = sand_opponent_get_field (state);
  const SandSide side = sand_question_find_mover (state);
  const int dice = sand_trench_targeting_dice (&field, hq);
  const SandTrenchShelling shelling = sand_trench_shelling (&field, aim, dice);

  self->heading =
    g_strdup_printf (ngettext ("%d targeting die on %s", "%d targeting dice on %s", dice), dice,
                     sand_opponent_label (state, aim));
  sand_say (self->text, _ ("Average loss: %.2f to the enemy, %.2f to the guns’ own side."),
            shelling.losses[sand_side_other (side)], shelling.losses[side]);

  add_chance (self, _ ("On the aim"), 1 - sand_trench_chance_on_aim (dice, 0));
  add_chance (self, _ ("Each beside"), sand_trench_chance_beside_aim (dice));
  add_chance (self, _ ("A crater"), shelling.crater);
}

/* If @named, each is named before what it does. */
static void
say_pieces (SandForecast *self,
            const SandOpponentState *state,
            SandPieceList list,
            guint64 bits,
            gboolean named)
{
  const SandRuleset *ruleset = sand_opponent_ruleset_of (state);

  for (int piece = 0; piece < ruleset->n_pieces[list]; piece++)
    if (bits >> piece & 1)
      {
        if (named)
          /* Translators: such as Forest; what it does follows */
          sand_say (self->text, C_ ("piece", "%s:"),
                    sand_text_translate (ruleset->pieces[list][piece].name));
        say_and_free (self, sand_ruleset_describe (ruleset, list, piece));
      }
}

/* Open ground goes without saying. */
static void
say_ground (SandForecast *self, const SandOpponentState *state, SandHex hex)
{
  const int terrain = state->board.terrain[hex];

  if (terrain != SAND_OPEN_GROUND)
    say_pieces (self, state, SAND_PIECES_TERRAINS, G_GUINT64_CONSTANT (1) << terrain, TRUE);
  say_pieces (self, state, SAND_PIECES_OVERLAYS, sand_position_get_overlays (&state->board, hex),
              TRUE);
}

static void
say_targets (SandForecast *self, const SandOpponentState *state, SandStance stance)
{
  const int targets = sand_hexes_count (sand_game_play_of (state)->find_targets (state, stance));

  if (targets > 0)
    sand_say (self->text, ngettext ("%d target from there.", "%d targets from there.", targets),
              targets);
  else if (sand_question_forfeits_attack (state, stance))
    sand_say (self->text, _ ("It cannot fight after this move."));
  else
    sand_say (self->text, _ ("No target from there."));
}

static void
tell_move (SandForecast *self, const SandOpponentState *state, SandStance stance)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);

  self->heading = g_strdup_printf (ngettext ("%d hex to %s", "%d hexes to %s", stance.moved),
                                   stance.moved, sand_opponent_label (state, stance.at));

  if (!sand_opponent_moves_leader (state, stance.from) && !state->turn.second_move)
    say_targets (self, state, stance);
  say_ground (self, state, stance.at);

  if (setup->movement_checks)
    add_chance (self, _ ("Gets there"),
                sand_opponent_chance_to_arrive (setup, state->base.active, stance.moved));
}

static void
tell_hex (SandForecast *self, const SandOpponentState *state, SandHex hex)
{
  const SandUnit *unit = &state->board.units[hex];

  self->heading = sand_opponent_describe_hex (state, hex);

  if (unit->figures > 0)
    {
      say_pieces (self, state, SAND_PIECES_KINDS, 1U << unit->kind, FALSE);
      say_pieces (self, state, SAND_PIECES_TRAITS, unit->traits, TRUE);
    }

  say_ground (self, state, hex);
}

static void
tell_card (SandForecast *self, const SandOpponentState *state, SandDeckKind deck, int number)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const SandSide side = sand_question_find_side (state);
  const SandDeckCard card = deck == SAND_DECK_COMMAND
                              ? sand_opponent_get_command_card (state, number)
                              : setup->decks[deck].cards[number];

  self->heading = g_strdup (sand_text_translate (card.name));
  say_and_free (self, sand_ruleset_describe_card (setup->ruleset, &card));
  if (card.orders.anywhere == SAND_ORDERS_HAND)
    sand_say (self->text, _ ("Your command is %d."), state->armies[side].command);
  if (deck == SAND_DECK_COMBAT || card.reaction)
    add_chance_to_play (self, state);

  if (deck == SAND_DECK_COMMAND
      && !sand_hexes_any (sand_opponent_preview_card (state, side, number))
      && sand_opponent_get_wait (state).phase == SAND_OPPONENT_PHASE_PLAY
      && card.orders.effect == 0)
    sand_say (self->text, _ ("None of your units could take its orders."));
  if (side != SAND_OPPONENT_PLAYER && sand_orders_favour_a_flank (&card.orders))
    sand_say (self->text, _ ("Your left is on the right of the map."));
}

/* The combat that has been declared, while it waits for a reaction or for dice. */
static void
tell_combat (SandForecast *self, const SandOpponentState *state)
{
  const SandOpponentCombat *combat = &state->combat;
  SandStrike strike;

  if (combat->stage == SAND_COMBAT_BOMBARDMENT)
    tell_shelling (self, state, combat->to, combat->paid);
  else if (!sand_opponent_find_strike (state, &strike))
    return;
  else if (combat->stage == SAND_COMBAT_ATTACK && strike.to == combat->to)
    tell_attack (self, state, sand_stance (&state->board, strike.from), strike.to);
  else
    tell_strike (self, state, NULL, &strike);
}

/* @title names the answer. */
static void
tell_answer (SandForecast *self,
             const SandOpponentState *state,
             const char *title,
             SandAction answer)
{
  const SandConsequence consequence = sand_question_foresee (state, &answer);

  self = open_part (self);
  if (answer.kind == SAND_OPPONENT_REACT)
    add_chance_to_play (self, state);

  if (consequence.strikes)
    tell_strike (self, state, title, &consequence.strike);
  else
    self->heading = g_strdup (title);

  if (consequence.losses > 0)
    sand_say (self->text,
              sand_game_ngettext (sand_opponent_game_of (state), "It costs %d figure.",
                                  "It costs %d figures.", consequence.losses),
              consequence.losses);
}

/* Every way to meet the attack. The dice are the same wherever the unit evades to. */
static void
tell_defence (SandForecast *self, const SandOpponentState *state)
{
  const SandOpponentPhase phase = SAND_OPPONENT_PHASE_DEFEND;
  const SandChoices choices = sand_opponent_get_choices (state);
  SandStrike strike;

  if (!sand_opponent_find_strike (state, &strike))
    return;

  if (choices.may_decline)
    tell_answer (self, state, _ ("Stand"), (SandAction){ SAND_OPPONENT_DECLINE });
  if (sand_hexes_any (choices.hexes))
    tell_answer (self, state, _ ("Evade"),
                 sand_opponent_answer_with_hex (phase, sand_hexes_first (choices.hexes)));

  for (int i = 0; i < choices.cards.length; i++)
    tell_answer (self, state,
                 sand_opponent_card_name (state, SAND_DECK_COMMAND, choices.cards.items[i]),
                 sand_opponent_answer_with_card (phase, choices.cards.items[i]));

  if (strike.from != SAND_HEX_NONE)
    tell_reply (self, state, sand_stance (&state->board, strike.from), strike.to);
}

static void
tell_hex_answer (SandForecast *self, const SandOpponentState *state, SandHex hex)
{
  const SandOpponentWait wait = sand_opponent_get_wait (state);
  const SandAction answer = sand_opponent_answer_with_hex (wait.phase, hex);
  g_autofree char *title = sand_question_label_answer (state, &answer);

  tell_answer (self, state, title, answer);
  if (self->n_chances == 0)
    say_ground (self, state, hex);
}

/* The attacks that the enemy has just ordered, which an interrupt might forestall. */
static void
tell_threats (SandForecast *self, const SandOpponentState *state)
{
  const SandOpponentChain *chain = &state->chain;
  const SandGamePlay *play = sand_game_play_of (state);

  for (const SandMission *mission = chain->missions; mission < chain->missions + chain->n_missions;
       mission++)
    {
      const SandList path = sand_mission_get_path (mission);
      SandStance end;

      if (mission->bid != chain->n_waiting - 1 || mission->hex == SAND_HEX_NONE
          || mission->target == SAND_HEX_NONE)
        continue;

      end = sand_stance (&state->board, mission->hex);
      if (path.length == 0 || play->check_path (state, mission->hex, &path, &end, NULL))
        tell_strike (open_part (self), state, _ ("Threat"),
                     &(SandStrike){ .to = mission->target,
                                    .blow = play->get_attack (state, end, mission->target) });
    }
}

static void
tell_picks (SandForecast *self, const SandIntent *intent, const SandOpponentState *state)
{
  const SandOpponentPhase phase = sand_intent_get_phase (intent, state);
  const SandHex focus = sand_intent_get_focus (intent, state);
  const SandHex pointed = intent->pointed;
  SandReach reach;

  sand_intent_get_reach (intent, state, &reach);

  if (pointed != SAND_HEX_NONE && sand_hexes_has (reach.hexes, pointed)
      && (pointed != intent->destination || focus == SAND_HEX_NONE))
    tell_move (self, state, sand_reach_get_stance (&reach, pointed));
  else if (focus == SAND_HEX_NONE)
    return;
  else if (sand_question_has_choices (phase))
    tell_hex_answer (self, state, focus);
  else if (intent->unit != SAND_HEX_NONE && !intent->leader_only
           && !sand_opponent_moves_leader (state, intent->unit))
    tell_target (self, state, sand_intent_get_stance (intent, state), focus);
  else if (phase == SAND_OPPONENT_PHASE_BOMBARD && intent->shells > 0)
    tell_shelling (self, state, focus, intent->shells);
  else if (intent->shelling)
    tell_shelling (self, state, focus,
                   sand_opponent_get_max_shells (state, sand_question_find_mover (state)));
}

SandForecast *
sand_forecast_new (const SandIntent *intent, const SandOpponentState *state)
{
  const SandOpponentState preview = sand_intent_preview (intent, state);
  SandForecast *self = new_blank ();
  gboolean has_odds;

  if (sand_intent_get_phase (intent, state) == SAND_OPPONENT_PHASE_DEFEND)
    tell_defence (self, state);
  if (self->heading == NULL)
    tell_picks (self, intent, &preview);
  if (self->heading == NULL)
    tell_combat (self, &preview);

  has_odds = self->heading != NULL;
  if (!has_odds && sand_intent_get_phase (intent, state) == SAND_OPPONENT_PHASE_INTERRUPT)
    tell_threats (self, state);

  for (SandDeckKind deck = 0; deck < SAND_N_DECKS; deck++)
    if (intent->places[deck] != SAND_NO_PLACE)
      tell_card (open_part (self), state, deck, sand_intent_get_card (intent, state, deck));

  if (!has_odds && intent->pointed != SAND_HEX_NONE)
    tell_hex (open_part (self), state, intent->pointed);

  return self;
}

SandForecast *
sand_forecast_new_for_card (const SandOpponentState *state, SandDeckKind deck, int card)
{
  SandForecast *self = new_blank ();

  tell_card (self, state, deck, card);

  return self;
}

void
sand_forecast_free (SandForecast *self)
{
  g_clear_pointer (&self->next, sand_forecast_free);
  g_free (self->heading);
  g_string_free (self->text, TRUE);
  g_free (self);
}
