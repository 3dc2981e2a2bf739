/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/board/sand-board-draft.h"

#include <math.h>

static const SandAppraiser *
get_appraiser (const SandBoardDraft *draft)
{
  return draft->options->appraiser;
}

static const SandBoardWeights *
get_weights (const SandBoardDraft *draft)
{
  return &get_appraiser (draft)->skill->weights;
}

static double
get_caution (const SandBoardDraft *draft)
{
  return draft->wariness * get_appraiser (draft)->caution;
}

static SandDraftEnemy *
get_enemy (SandBoardDraft *draft, SandHex hex)
{
  return &draft->enemies[draft->slots[hex]];
}

/* An enemy attacks only one piece, so a second in his reach adds less than the first. The root of
 * the sum of squares is a smooth stand-in for his best attack. */
static double
appraise_threats (SandBoardDraft *draft, const SandPlaceValue *place)
{
  const SandBoardWeights *weights = get_weights (draft);
  double cost = 0;

  for (int i = 0; i < place->n_threats; i++)
    {
      const SandDraftEnemy *enemy = get_enemy (draft, place->enemies[i]);
      const float harm = place->harms[i];

      cost += enemy->present * enemy->orders
              * (weights->danger * (sqrtf (enemy->menace + harm * harm) - sqrtf (enemy->menace))
                 + weights->exposure * harm);
    }

  return -get_caution (draft) * cost;
}

static void
count_threats (SandBoardDraft *draft, const SandPlaceValue *place, float sign)
{
  for (int i = 0; i < place->n_threats; i++)
    {
      SandDraftEnemy *enemy = get_enemy (draft, place->enemies[i]);

      enemy->menace = MAX (0, enemy->menace + sign * place->harms[i] * place->harms[i]);
    }
}

/* What a unit on @hex adds to the line: its own neighbours, and its being one of theirs. */
static double
appraise_links (const SandBoardDraft *draft, SandHex hex)
{
  const SandGrid *grid = draft->options->state.board.grid;
  const double next[] = { get_weights (draft)->link, get_weights (draft)->support, 0 };
  SandHexSet friends = sand_hexes_and (sand_hexes_around (grid, hex), draft->units);
  double value = 0;
  SandHex friend;

  for (int n = 0; sand_hexes_pop (&friends, &friend); n++)
    {
      const int others =
        sand_hexes_count (sand_hexes_and (sand_hexes_around (grid, friend), draft->units));

      value += next[MIN (n, 2)] + next[MIN (others, 2)];
    }

  return get_caution (draft) * value;
}

/* A leader does most with a strong unit, and among others, near the enemy. */
static double
appraise_leaders (const SandBoardDraft *draft, SandHexSet units, SandHexSet leaders)
{
  const SandPosition *board = &draft->options->state.board;
  const SandHexSet enemies = board->occupied[sand_side_other (get_appraiser (draft)->side)];
  double value = 0;
  SandHex hex;

  while (sand_hexes_pop (&leaders, &hex))
    {
      SandHexSet escort = sand_hexes_and (sand_hexes_around (board->grid, hex), units);
      const gboolean engaged = sand_hexes_meet (sand_hexes_within (board->grid, hex, 3), enemies);
      double own =
        sand_hexes_has (units, hex) ? get_weights (draft)->leader * draft->strengths[hex] : 0;
      SandHex unit;

      while (sand_hexes_pop (&escort, &unit))
        own += get_weights (draft)->escort * draft->strengths[unit];

      value += engaged ? own : 0.7 * own;
    }

  return get_caution (draft) * value;
}

static gboolean
brings_leader (const SandBoardDraft *draft, const SandBoardActor *actor)
{
  return actor->leader
         || (sand_hexes_has (draft->leaders, actor->hex)
             && !sand_hexes_has (draft->arrivals[TRUE], actor->hex));
}

/* An actor that has been taken off the draft's board, to be tried in other places. */
typedef struct
{
  const SandBoardActor *actor;
  gboolean with_leader;
} Lifted;

static Lifted
lift (SandBoardDraft *draft, const SandBoardActor *actor)
{
  Lifted lifted = { actor, brings_leader (draft, actor) };

  count_threats (draft, &actor->home, -1);
  if (lifted.with_leader)
    sand_hexes_remove (&draft->leaders, actor->hex);
  if (!actor->leader)
    sand_hexes_remove (&draft->units, actor->hex);

  return lifted;
}

static void
set_down (SandBoardDraft *draft, const Lifted *lifted, const SandPlaceValue *place)
{
  count_threats (draft, place, 1);
  if (lifted->with_leader)
    sand_hexes_add (&draft->leaders, place->hex);
  if (!lifted->actor->leader)
    {
      sand_hexes_add (&draft->units, place->hex);
      draft->strengths[place->hex] = get_appraiser (draft)->pieces[lifted->actor->hex].strength;
    }
}

static double
appraise_placing (SandBoardDraft *draft, const Lifted *lifted, const SandPlaceValue *place)
{
  const SandAppraiser *appraiser = get_appraiser (draft);
  SandHexSet units = draft->units;
  SandHexSet leaders = draft->leaders;
  double value = place->value + appraise_threats (draft, place);

  if (lifted->with_leader)
    sand_hexes_add (&leaders, place->hex);

  if (!lifted->actor->leader)
    {
      sand_hexes_add (&units, place->hex);
      draft->strengths[place->hex] = appraiser->pieces[lifted->actor->hex].strength;
      value += appraise_links (draft, place->hex);
      if (sand_hexes_has (appraiser->objective_hexes, place->hex))
        value += sand_appraise_objectives (appraiser, units)
                 - sand_appraise_objectives (appraiser, draft->units);
    }

  return value + appraise_leaders (draft, units, leaders);
}

static SandDraftEnemy
suffer (const SandDraftEnemy *before, int figures, const SandAttackValue *attack)
{
  SandDraftEnemy after = *before;

  sand_fate_lose_figures (&after.fate, figures, attack->losses,
                          sand_fate_get_within_reach (&before->fate));
  after.fate.unshaken *= 1 - sand_attack_get_shaking (attack);
  after.present = sand_fate_get_presence (&after.fate);

  return after;
}

static double
appraise_enemy (const SandBoardDraft *draft,
                const SandDraftEnemy *enemy,
                const SandPieceValue *piece)
{
  const float alive = 1 - enemy->fate.left[0];
  double value = alive * enemy->fate.unshaken * enemy->dislodging
                 - alive * (1 - enemy->fate.unshaken) * get_weights (draft)->dislodge
                 + get_caution (draft) * get_weights (draft)->danger * enemy->present
                     * enemy->orders * sqrtf (enemy->menace);

  for (int left = 1; left <= piece->figures; left++)
    value += enemy->fate.left[left] * piece->worth[left];

  return value;
}

static double
appraise_attack (SandBoardDraft *draft, const SandBoardOption *option)
{
  const SandPieceValue *piece = &get_appraiser (draft)->pieces[option->target];
  const SandDraftEnemy *before = get_enemy (draft, option->target);
  const SandDraftEnemy after = suffer (before, piece->figures, &option->attack);
  const float made = (1 - before->fate.left[0]) * sand_fate_get_within_reach (&before->fate);

  return appraise_enemy (draft, before, piece) - appraise_enemy (draft, &after, piece)
         - made * option->attack.reply
         + (1 - made) * get_weights (draft)->reserve * option->reserve;
}

static gboolean
fits (const SandBoardDraft *draft, const Lifted *lifted, const SandBoardOption *option)
{
  const SandHex at = option->place->hex;

  if (sand_hexes_meet (option->lane, draft->arrivals[FALSE]))
    return FALSE;

  return at == lifted->actor->hex
         || !(sand_hexes_has (draft->lanes, at)
              || (lifted->with_leader && sand_hexes_has (draft->leaders, at))
              || (!lifted->actor->leader && sand_hexes_has (draft->units, at)));
}

static double
appraise_option (SandBoardDraft *draft, const SandBoardOption *option, double placing)
{
  if (option->action == SAND_UNIT_ACTION_LEAVE)
    return option->value + option->place->value
           + appraise_leaders (draft, draft->units, draft->leaders);

  return option->value + placing
         + (option->action == SAND_UNIT_ACTION_ATTACK ? appraise_attack (draft, option) : 0);
}

const SandBoardOption *
sand_board_draft_find_best (SandBoardDraft *draft, int actor, SandHex focus, double *gain)
{
  const SandBoardActor *self = &draft->options->actors[actor];
  const Lifted lifted = lift (draft, self);
  const double staying = appraise_placing (draft, &lifted, &self->home);
  const SandPlaceValue *place = &self->home;
  const SandBoardOption *best = NULL;
  double placing = staying;

  *gain = -G_MAXDOUBLE;
  for (const SandBoardOption *option = self->options; option < self->options + self->n_options;
       option++)
    {
      double value;

      if (!fits (draft, &lifted, option))
        continue;

      if (option->place != place)
        {
          place = option->place;
          placing = appraise_placing (draft, &lifted, place);
        }

      value = appraise_option (draft, option, placing) - staying;
      if (option->action == SAND_UNIT_ACTION_ATTACK && option->target == focus)
        value += option->attack.harm;
      if (value > *gain)
        {
          *gain = value;
          best = option;
        }
    }

  set_down (draft, &lifted, &self->home);

  return best;
}

void
sand_board_draft_add (SandBoardDraft *draft, int actor, const SandBoardOption *option)
{
  const SandBoardActor *self = &draft->options->actors[actor];
  const SandAppraiser *appraiser = get_appraiser (draft);
  const Lifted lifted = lift (draft, self);

  draft->value += appraise_option (draft, option, appraise_placing (draft, &lifted, option->place))
                  - appraise_placing (draft, &lifted, &self->home);
  draft->sequence[draft->n_orders++] = actor;
  draft->chosen[actor] = option;
  draft->lanes = sand_hexes_or (draft->lanes, option->lane);
  if (option->action == SAND_UNIT_ACTION_LEAVE)
    return;

  set_down (draft, &lifted, option->place);
  if (option->place != &self->home)
    sand_hexes_add (&draft->arrivals[self->leader], option->place->hex);

  if (option->action == SAND_UNIT_ACTION_ATTACK && appraiser->skill->concentrates)
    *get_enemy (draft, option->target) =
      suffer (get_enemy (draft, option->target), appraiser->pieces[option->target].figures,
              &option->attack);
}

/* The enemy units that could attack as things stand. */
static SandHexSet
find_engaged (const SandBoardOptions *options)
{
  SandHexSet engaged = { 0 };

  for (const SandBoardActor *actor = options->actors; actor < options->actors + options->n_actors;
       actor++)
    for (int i = 0; i < actor->home.n_threats; i++)
      sand_hexes_add (&engaged, actor->home.enemies[i]);

  return engaged;
}

static void
add_enemies (SandBoardDraft *draft)
{
  const SandHexSet engaged = find_engaged (draft->options);
  const SandAppraiser *appraiser = get_appraiser (draft);
  SandHexSet pieces =
    sand_position_get_pieces (&appraiser->calm.board, sand_side_other (appraiser->side));
  SandHex hex;

  for (int slot = 0; sand_hexes_pop (&pieces, &hex); slot++)
    {
      const int rivals = sand_hexes_count (engaged) - sand_hexes_has (engaged, hex);
      SandDraftEnemy *enemy;

      draft->slots[hex] = MIN (slot, SAND_BOARD_MAX_ACTORS - 1);
      enemy = get_enemy (draft, hex);
      *enemy = (SandDraftEnemy){ .fate = sand_fate_untouched (appraiser->pieces[hex].figures),
                                 .present = 1,
                                 .orders = (float) (1 / (1 + get_weights (draft)->crowd * rivals)),
                                 .dislodging = (float) sand_appraise_dislodging (appraiser, hex) };
    }
}

void
sand_board_draft_begin (SandBoardDraft *draft, const SandBoardOptions *options)
{
  const SandAppraiser *appraiser = options->appraiser;

  *draft = (SandBoardDraft){ .options = options, .wariness = 1 };
  add_enemies (draft);

  for (int i = 0; i < options->n_actors; i++)
    {
      const SandBoardActor *actor = &options->actors[i];

      draft->value += actor->home.value + appraise_threats (draft, &actor->home)
                      + (actor->leader ? 0 : appraise_links (draft, actor->hex));
      set_down (draft, &(Lifted){ actor, actor->leader }, &actor->home);
    }

  draft->value += sand_appraise_armies (appraiser)
                  + sand_appraise_objectives (appraiser, draft->units)
                  + appraise_leaders (draft, draft->units, draft->leaders);
}
