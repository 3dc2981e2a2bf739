/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/value/sand-exchanges.h"

#include <string.h>

#define FIGURE_HARM 0.15F /* in medals */
#define KILL_HARM 0.55F   /* beyond its figures */
#define TRIES_PER_DISTANCE 2

typedef struct
{
  SandAttackValue blow;
  SandAttackValue reply; /* if the target stands; no dice at all if there is none */
  float stands;
} Clash;

void
sand_exchanges_init (SandExchanges *exchanges)
{
  memset (exchanges->post_keys, 0, sizeof exchanges->post_keys);
  memset (exchanges->attack_keys, 0, sizeof exchanges->attack_keys);
}

static SandAttackValue
weigh_blow (const SandOpponentState *state, const SandBlow *blow)
{
  SandAttackValue value = *sand_recall_odds (blow, &sand_opponent_ruleset_of (state)->die);

  value.harm = FIGURE_HARM * value.expected + KILL_HARM * value.destroyed;

  return value;
}

/* The target evades if that is better for it. */
static void
foresee_clash (const SandEvaluator *evaluator,
               const SandOpponentState *state,
               SandStance stance,
               SandHex target,
               int shots,
               Clash *clash)
{
  const SandGamePlay *play = sand_game_play_of (state);
  SandBlow blow = play->get_attack (state, stance, target);

  blow.dice = MIN (blow.dice * shots, SAND_MAX_DICE);
  clash->blow = weigh_blow (state, &blow);
  clash->stands = 0;
  if (play->get_reply == NULL || sand_hex_distance (state->board.grid, stance.at, target) > 1)
    return;

  blow = play->get_reply (state, stance, target);
  clash->reply = weigh_blow (state, &blow);
  clash->stands = 1 - clash->blow.destroyed - clash->blow.retreats;
  clash->blow.reply = clash->stands * clash->reply.harm;

  if (evaluator->find_evasion != NULL && evaluator->find_evasion (state, stance, target, &blow))
    {
      const SandAttackValue evaded = weigh_blow (state, &blow);

      if (evaded.harm < clash->blow.harm - clash->blow.reply)
        {
          clash->blow = evaded;
          clash->blow.retreats = 1 - evaded.destroyed;
          clash->stands = 0;
        }
    }
}

static void
strike (SandPieceOutlook *piece, const SandAttackValue *blow, float chance)
{
  sand_fate_lose_figures (&piece->fate, piece->figures, blow->losses, chance);
  piece->fate.unshaken *= 1 - chance * sand_attack_get_shaking (blow);
}

static float
get_worth (const SandPieceOutlook *piece, const SandFate *fate)
{
  float worth = KILL_HARM * (1 - fate->left[0]);

  for (int figures = 1; figures <= piece->figures; figures++)
    worth += FIGURE_HARM * (float) figures * fate->left[figures];

  return worth;
}

/* The unit takes the target on which it adds most to the attacks before it, if any is worth it. */
static void
fight_now (SandExchanges *exchanges,
           const SandEvaluator *evaluator,
           const SandOpponentState *state,
           SandPieceOutlook *unit,
           SandHexSet targets)
{
  const SandStance stance = sand_stance (&state->board, unit->hex);
  const int shots = evaluator->profile_order (state, unit->hex).shots;
  SandPieceOutlook *victim = NULL;
  Clash best = { 0 };
  SandHex target;

  while (sand_hexes_pop (&targets, &target))
    {
      SandPieceOutlook *piece = exchanges->on_hex[target];
      SandFate fate;
      float gain;
      Clash clash;

      if (piece == NULL)
        continue;

      foresee_clash (evaluator, state, stance, target, shots, &clash);
      clash.stands *= sand_fate_get_within_reach (&piece->fate) * (1 - piece->fate.left[0]);
      fate = piece->fate;
      sand_fate_lose_figures (&fate, piece->figures, clash.blow.losses,
                              sand_fate_get_within_reach (&piece->fate));
      gain = get_worth (piece, &piece->fate) - get_worth (piece, &fate)
             - (clash.stands > 0 ? clash.stands * clash.reply.harm : 0);
      if (gain > unit->dealt)
        {
          unit->dealt = gain;
          victim = piece;
          best = clash;
        }
    }

  if (victim != NULL)
    strike (victim, &best.blow, sand_fate_get_within_reach (&victim->fate));
  if (best.stands > 0)
    strike (unit, &best.reply, best.stands);
}

/* Units with one target go first, so that the others can see where they would help. */
static void
fight_all_now (SandExchanges *exchanges,
               const SandEvaluator *evaluator,
               const SandOpponentState *state,
               SandSide side)
{
  SandHexSet targets[SAND_MAX_PIECES];

  for (int i = 0; i < exchanges->n_pieces[side]; i++)
    {
      SandPieceOutlook *unit = &exchanges->pieces[side][i];
      const SandStance stance = sand_stance (&state->board, unit->hex);

      targets[i] = (stance.flags & (SAND_UNIT_ORDERED | SAND_UNIT_FOUGHT)) == SAND_UNIT_ORDERED
                     ? sand_game_play_of (state)->find_targets (state, stance)
                     : (SandHexSet){ 0 };
      if (sand_hexes_any (targets[i]) && sand_hexes_count (targets[i]) == 1)
        {
          fight_now (exchanges, evaluator, state, unit, targets[i]);
          targets[i] = (SandHexSet){ 0 };
        }
    }

  for (int i = 0; i < exchanges->n_pieces[side]; i++)
    if (sand_hexes_any (targets[i]))
      fight_now (exchanges, evaluator, state, &exchanges->pieces[side][i], targets[i]);
}

static guint64
mix (guint64 key, guint64 more)
{
  key = (key ^ more) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  return key ^ key >> 32;
}

/* Stands for the unit on @hex, and for where there are pieces among the hexes @near. */
static guint64
get_key (const SandPosition *board, SandHex hex, SandHexSet near)
{
  const SandHexSet leaders = sand_hexes_or (board->leaders[0], board->leaders[1]);
  guint64 key = mix (hex + 1, (guint64) board->units[hex].kind << 8);

  for (int word = 0; word < 2; word++)
    key = mix (key, mix (1, board->occupied[0].bits[word] & near.bits[word])
                      + 3 * mix (2, board->occupied[1].bits[word] & near.bits[word])
                      + 5 * mix (3, leaders.bits[word] & near.bits[word]));

  return key;
}

static const SandPosts *
find_posts (SandExchanges *exchanges, const SandPieceOutlook *unit)
{
  const SandPosition *board = &exchanges->calm.board;
  const guint64 key =
    get_key (board, unit->hex, sand_hexes_within (board->grid, unit->hex, unit->profile.stride));
  SandPosts *posts;
  SandReach reach;
  SandHex hex;

  posts = &exchanges->posts[key % SAND_KNOWN_POSTS];
  if (exchanges->post_keys[key % SAND_KNOWN_POSTS] == key)
    return posts;

  exchanges->post_keys[key % SAND_KNOWN_POSTS] = key;
  posts->hexes = (SandHexSet){ 0 };
  if (unit->profile.stride == 0)
    return posts;

  sand_game_play_of (&exchanges->calm)->reach (&exchanges->calm, unit->hex, &reach);
  while (sand_hexes_pop (&reach.hexes, &hex))
    if (!(reach.flags[hex] & SAND_UNIT_BARRED) && reach.steps[hex] <= unit->profile.stride)
      {
        sand_hexes_add (&posts->hexes, hex);
        posts->steps[hex] = reach.steps[hex];
        posts->flags[hex] = reach.flags[hex];
      }

  return posts;
}

/* A place from which the unit could attack @target at less than @distance, as near as may be. */
static gboolean
find_approach (SandExchanges *exchanges,
               const SandPieceOutlook *unit,
               SandHex target,
               int distance,
               SandStance *stance)
{
  const SandOpponentState *calm = &exchanges->calm;
  const SandPosts *posts = find_posts (exchanges, unit);
  SandHexSet untried = posts->hexes;

  for (int away = 1; away < distance; away++)
    {
      SandHexSet ring =
        sand_hexes_and (untried, sand_hexes_within (calm->board.grid, target, away));
      SandHex post;

      untried = sand_hexes_minus (untried, ring);
      for (int i = 0; i < TRIES_PER_DISTANCE && sand_hexes_pop (&ring, &post); i++)
        {
          *stance = (SandStance){ unit->hex, post, posts->steps[post], posts->flags[post] };
          if (sand_game_play_of (calm)->check_attack (calm, *stance, target, NULL))
            return TRUE;
        }
    }

  return FALSE;
}

static void
note_threat (SandPieceOutlook *unit, SandPieceOutlook *victim, const SandAttackValue *blow)
{
  const float presence = sand_fate_get_presence (&unit->fate);
  const float harm = (blow->harm - blow->reply) * (1 - victim->fate.left[0]);
  int place = MIN (victim->n_threats, SAND_N_THREATS);

  unit->n_targets++;
  unit->kill = MAX (unit->kill, blow->destroyed * (1 - victim->fate.left[0]));
  if (harm > unit->shot)
    {
      unit->shot = harm;
      unit->reply = blow->reply;
    }

  victim->n_threats++;
  victim->all_harm += presence * MAX (0, harm);
  for (; place > 0 && victim->threats[place - 1].harm < presence * harm; place--)
    if (place < SAND_N_THREATS)
      victim->threats[place] = victim->threats[place - 1];

  if (place < SAND_N_THREATS)
    {
      victim->threats[place].harm = presence * harm;
      victim->threats[place].presence = presence;
      victim->threats[place].retreats = blow->retreats;
      memcpy (victim->threats[place].losses, blow->losses, sizeof blow->losses);
    }
}

/* The unit attacks from where it stands, or from as near as it can come. */
static void
find_next_attack (SandExchanges *exchanges,
                  const SandEvaluator *evaluator,
                  const SandPieceOutlook *unit,
                  SandHex target,
                  SandNextAttack *attack)
{
  const SandOpponentState *calm = &exchanges->calm;
  const int distance = sand_hex_distance (calm->board.grid, unit->hex, target);
  SandStance stance = sand_stance (&calm->board, unit->hex);
  Clash clash;

  *attack =
    (SandNextAttack){ distance <= unit->profile.range
                      && sand_game_play_of (calm)->check_attack (calm, stance, target, NULL) };
  if (attack->possible)
    {
      foresee_clash (evaluator, calm, stance, target, 1, &clash);
      attack->best = clash.blow;
      attack->standing_shot = clash.blow.harm - clash.blow.reply;
    }

  if (!find_approach (exchanges, unit, target,
                      attack->possible ? distance : unit->profile.range + 1, &stance))
    return;

  foresee_clash (evaluator, calm, stance, target, 1, &clash);
  if (!attack->possible || clash.blow.harm - clash.blow.reply > attack->standing_shot)
    attack->best = clash.blow;
  attack->possible = TRUE;
}

/* It hangs on the unit's way, on its sight, and on the room that the target has to retreat. */
static const SandNextAttack *
recall_next_attack (SandExchanges *exchanges,
                    const SandEvaluator *evaluator,
                    const SandPieceOutlook *unit,
                    const SandPieceOutlook *victim)
{
  const SandPosition *board = &exchanges->calm.board;
  const SandSightLine *line = &board->grid->lines[unit->hex][victim->hex];
  const SandHexSet near = sand_hexes_or (
    sand_hexes_or (sand_hexes_within (board->grid, unit->hex, MAX (1, unit->profile.stride)),
                   sand_hexes_within (board->grid, victim->hex, 2)),
    sand_hexes_or (line->left, line->right));
  const guint64 key = mix (get_key (board, unit->hex, near),
                           victim->hex | (guint64) board->units[victim->hex].kind << 8
                             | (guint64) victim->figures << 16 | (guint64) unit->figures << 24);
  const guint64 place = key % SAND_KNOWN_ATTACKS;

  if (exchanges->attack_keys[place] != key)
    find_next_attack (exchanges, evaluator, unit, victim->hex, &exchanges->attacks[place]);
  exchanges->attack_keys[place] = key;

  return &exchanges->attacks[place];
}

static void
fight_next_turn (SandExchanges *exchanges,
                 const SandEvaluator *evaluator,
                 SandPieceOutlook *unit,
                 SandHexSet enemies)
{
  SandHexSet targets =
    sand_hexes_and (enemies, sand_hexes_within (exchanges->calm.board.grid, unit->hex,
                                                unit->profile.stride + unit->profile.range));
  SandHex target;

  while (sand_hexes_pop (&targets, &target))
    {
      SandPieceOutlook *victim = exchanges->on_hex[target];
      const SandNextAttack *attack =
        victim != NULL ? recall_next_attack (exchanges, evaluator, unit, victim) : NULL;

      if (attack == NULL || !attack->possible)
        continue;

      unit->standing_shot = MAX (unit->standing_shot, attack->standing_shot);
      note_threat (unit, victim, &attack->best);
    }
}

static void
find_doom (SandPieceOutlook *piece)
{
  static const float chances[SAND_N_THREATS] = { 1, 0.7F, 0.4F };
  SandFate fate = piece->fate;

  for (int i = 0; i < MIN (piece->n_threats, SAND_N_THREATS); i++)
    sand_fate_lose_figures (&fate, piece->figures, piece->threats[i].losses,
                            chances[i] * piece->threats[i].presence);

  piece->doom = fate.left[0] - piece->fate.left[0];
}

static void
list_pieces (SandExchanges *exchanges, const SandEvaluator *evaluator, SandSide side)
{
  const SandOpponentState *calm = &exchanges->calm;
  SandHexSet hexes = sand_position_get_pieces (&calm->board, side);
  int n = 0;
  SandHex hex;

  while (sand_hexes_pop (&hexes, &hex))
    {
      const int figures = calm->board.units[hex].figures;
      SandPieceOutlook *piece = n < SAND_MAX_PIECES ? &exchanges->pieces[side][n++] : NULL;

      exchanges->on_hex[hex] = piece;
      if (piece == NULL)
        continue;

      *piece = (SandPieceOutlook){
        hex, MAX (1, figures), { .medals = 1 }, sand_fate_untouched (MAX (1, figures))
      };
      if (figures > 0)
        piece->profile = evaluator->profile_unit (calm, hex);
    }

  exchanges->n_pieces[side] = n;
}

void
sand_exchanges_find (SandExchanges *exchanges,
                     const SandEvaluator *evaluator,
                     const SandOpponentState *state,
                     SandSide side)
{
  exchanges->calm = *state;
  sand_put_card_away (&exchanges->calm);
  for (SandSide each = 0; each < SAND_N_SIDES; each++)
    list_pieces (exchanges, evaluator, each);

  if (state->base.active == side)
    fight_all_now (exchanges, evaluator, state, side);

  for (SandSide each = 0; each < SAND_N_SIDES; each++)
    {
      const SandSide other = sand_side_other (each);

      for (int i = 0; i < exchanges->n_pieces[each]; i++)
        if (exchanges->pieces[each][i].profile.range > 0)
          fight_next_turn (exchanges, evaluator, &exchanges->pieces[each][i],
                           sand_position_get_pieces (&state->board, other));
      for (int i = 0; i < exchanges->n_pieces[other]; i++)
        find_doom (&exchanges->pieces[other][i]);
    }
}
