/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/battalion/sand-battalion-features.h"

/* One company's cards in hand, by type. */
typedef struct
{
  guint8 types[SAND_BATTALION_N_TYPES];
  int fighters; /* those that are not recon */
} Holding;

typedef struct
{
  SandBattalionCompany company;
  int left;    /* objectives */
  int held;    /* cards in hand that count towards a run */
  int recon;   /* in hand */
  int reach;   /* see sand_battalion_reach() */
  int in_deck; /* cards that count towards a run */
  int coming;  /* those among the cards seen */
  int helpful; /* those that could follow the run as it stands */
  int spare;   /* cards beyond what its objectives take */
} Company;

typedef struct
{
  const SandBattalionState *state;
  SandBattalionRun run;
  SandBattalionType barred;
  SandPile deck;
  Company companies[SAND_BATTALION_N_COMPANIES];
  float *next;
} Survey;

/* The most cards, up to @wanted, that can be laid after @barred with no type following itself. */
static int
count_playable (Holding *holding, SandBattalionType barred, int wanted)
{
  const int most = MIN (wanted, holding->fighters);
  int best = 0;

  for (SandBattalionType type = 0; type < SAND_BATTALION_N_TYPES && best < most; type++)
    if (type != barred && holding->types[type] > 0)
      {
        const int counts = type != SAND_BATTALION_RECON;
        int length;

        holding->types[type]--;
        holding->fighters -= counts;
        length = counts + count_playable (holding, type, wanted - counts);
        holding->fighters += counts;
        holding->types[type]++;

        best = MAX (best, length);
      }

  return best;
}

static void
sort_hand (const SandBattalionState *state, Holding holdings[SAND_BATTALION_N_COMPANIES])
{
  for (int place = 0; place < state->n_hand; place++)
    {
      const int card = state->hand[place].card;
      Holding *holding = &holdings[sand_battalion_company_of (card)];

      holding->types[sand_battalion_type_of (card)]++;
      holding->fighters += sand_battalion_type_of (card) != SAND_BATTALION_RECON;
    }
}

int
sand_battalion_reach (const SandBattalionState *state, SandBattalionCompany company)
{
  const SandBattalionRun run = sand_battalion_run (state);
  const int laid = run.company == company ? run.strength : 0;
  Holding holdings[SAND_BATTALION_N_COMPANIES] = { 0 };

  sort_hand (state, holdings);

  return laid
         + count_playable (&holdings[company], sand_battalion_barred (state),
                           SAND_BATTALION_RUN - laid);
}

static Company
survey_company (const Survey *survey, SandBattalionCompany id, Holding *holding)
{
  const SandBattalionState *state = survey->state;
  const int laid = survey->run.company == id ? survey->run.strength : 0;
  Company company = { .company = id, .left = sand_battalion_objectives_left (state, id) };

  if (company.left == 0)
    return company;

  company.held = holding->fighters;
  company.recon = holding->types[SAND_BATTALION_RECON];
  company.reach = laid + count_playable (holding, survey->barred, SAND_BATTALION_RUN - laid);

  for (SandBattalionType type = 0; type < SAND_BATTALION_RECON; type++)
    {
      const int copies = survey->deck.copies[sand_battalion_unit_card (id, type)];

      company.in_deck += copies;
      company.helpful += type != survey->barred && holding->types[type] == 0 ? copies : 0;
    }

  for (int i = 0; i < state->seen.length; i++)
    company.coming += sand_battalion_company_of (state->seen.items[i]) == id
                      && sand_battalion_type_of (state->seen.items[i]) != SAND_BATTALION_RECON;

  company.spare = company.in_deck + company.held + laid - SAND_BATTALION_RUN * company.left;

  return company;
}

/* Companies differ only in name, so they are ranked: the run's first, then the readiest. */
static int
rank_of (const Survey *survey, const Company *company)
{
  if (company->company == survey->run.company && company->left > 0)
    return G_MAXINT;

  return ((company->reach * 8 + company->held) * 4 + company->left) * 256 - company->in_deck;
}

static void
survey_companies (Survey *survey)
{
  Holding holdings[SAND_BATTALION_N_COMPANIES] = { 0 };
  Company *companies = survey->companies;

  sort_hand (survey->state, holdings);

  for (SandBattalionCompany id = 0; id < SAND_BATTALION_N_COMPANIES; id++)
    {
      const Company company = survey_company (survey, id, &holdings[id]);
      int at = (int) id;

      for (; at > 0 && rank_of (survey, &companies[at - 1]) < rank_of (survey, &company); at--)
        companies[at] = companies[at - 1];
      companies[at] = company;
    }
}

static void
put (Survey *survey, int value, int scale)
{
  *survey->next++ = (float) value * (1 / (float) scale);
}

static void
put_flag (Survey *survey, gboolean flag)
{
  *survey->next++ = flag ? 1 : 0;
}

static void
measure_company (Survey *survey, const Company *company)
{
  const gboolean fighting = company->left > 0;

  put_flag (survey, fighting);
  put (survey, company->left, 3);
  put (survey, company->held, 2);
  put (survey, company->recon, 2);
  put_flag (survey, company->reach >= 2);
  put_flag (survey, company->reach >= 3);
  put (survey, company->coming, 2);
  put (survey, 2 * company->helpful, survey->deck.size + 2);
  put (survey, fighting ? CLAMP (6 - company->spare, 0, 9) : 0, 6);
  put (survey, fighting ? CLAMP (2 - company->spare, 0, 5) : 0, 3);
  put (survey, fighting ? CLAMP (-company->spare, 0, 3) : 0, 1);
}

static void
measure_line (Survey *survey)
{
  const SandBattalionState *state = survey->state;
  const SandBattalionRun run = survey->run;
  const SandBattalionRun under = sand_battalion_run_at (state, state->n_line - run.length);
  const gboolean live = run.length > 0 && sand_battalion_objectives_left (state, run.company) > 0;
  int recoverable = 0;
  int barred_in_deck = 0;

  for (SandBattalionType type = 0; live && type < SAND_BATTALION_RECON; type++)
    recoverable |= type != survey->barred
                   && sand_battalion_can_choose (state, SAND_BATTALION_RECOVER,
                                                 sand_battalion_unit_card (run.company, type));

  for (int card = survey->barred;
       survey->barred != SAND_BATTALION_NO_TYPE && card < SAND_BATTALION_N_UNITS;
       card += SAND_BATTALION_N_TYPES)
    barred_in_deck += survey->deck.copies[card];

  put_flag (survey, live);
  put_flag (survey, live && run.strength >= 1);
  put_flag (survey, live && run.strength >= 2);
  put_flag (survey, recoverable);
  put (survey, MIN (state->n_line - (live ? run.length : 0), 3), 3);
  put (survey,
       run.length == 1 && under.length > 0
           && sand_battalion_objectives_left (state, under.company) > 0
         ? under.strength
         : 0,
       2);
  put (survey, 2 * barred_in_deck, survey->deck.size + 2);
}

/* An ability costs least on a card whose company has nothing left to take. */
static void
measure_hand (Survey *survey)
{
  const SandBattalionState *state = survey->state;
  int leading[SAND_BATTALION_N_ABILITIES] = { 0 };
  int waiting[SAND_BATTALION_N_ABILITIES] = { 0 };
  int idle[SAND_BATTALION_N_ABILITIES] = { 0 };
  int barred = 0;

  for (int place = 0; place < state->n_hand; place++)
    {
      const int card = state->hand[place].card;
      const SandBattalionCompany company = sand_battalion_company_of (card);
      const SandBattalionAbility ability = sand_battalion_ability_of (state, card);

      if (sand_battalion_objectives_left (state, company) == 0)
        idle[ability]++;
      else if (company == survey->companies[0].company)
        leading[ability]++;
      else
        waiting[ability]++;

      barred += sand_battalion_type_of (card) == survey->barred;
    }

  for (SandBattalionAbility ability = 0; ability < SAND_BATTALION_NO_ABILITY; ability++)
    {
      put (survey, leading[ability], 2);
      put (survey, waiting[ability], 2);
      put (survey, idle[ability], 2);
    }

  put (survey, barred, 3);
}

static void
measure_deck (Survey *survey)
{
  const SandBattalionState *state = survey->state;
  const int units = survey->deck.size - sand_battalion_count_fire (&survey->deck);
  const int left = SAND_BATTALION_VICTORY - sand_battalion_points (state);
  const int laid = survey->companies[0].company == survey->run.company ? survey->run.strength : 0;
  const int slack = units + state->n_hand + laid - SAND_BATTALION_RUN * left - 4;
  int abilities[SAND_BATTALION_N_ABILITIES] = { 0 };
  int effects[SAND_BATTALION_N_EFFECTS] = { 0 };

  for (SandBattalionType type = 0; type < SAND_BATTALION_N_TYPES; type++)
    for (SandBattalionCompany company = 0; company < SAND_BATTALION_N_COMPANIES; company++)
      abilities[sand_battalion_deck (state)->abilities[type]] +=
        survey->deck.copies[sand_battalion_unit_card (company, type)];

  for (int card = SAND_BATTALION_N_UNITS; card < SAND_BATTALION_N_CARDS; card++)
    effects[sand_battalion_effect_of (state, card)] += survey->deck.copies[card];

  for (SandBattalionAbility ability = 0; ability < SAND_BATTALION_NO_ABILITY; ability++)
    put (survey, MIN (abilities[ability], 32), 16);
  for (SandBattalionEffect effect = 0; effect < SAND_BATTALION_N_EFFECTS; effect++)
    put (survey, effects[effect], 6);

  put (survey, left, SAND_BATTALION_VICTORY);
  put (survey, MIN (units, 100), 60);
  put (survey, MAX (8 - units, 0), 8);
  put (survey, CLAMP (slack, -10, 50), 16);
  put (survey, CLAMP (4 - slack, 0, 8), 4);
  put (survey, CLAMP (slack - 2 * left, -20, 20), 8);
  put (survey, MIN (slack, 60) * 2, 2 * left + 4);
}

/* What is about to happen: a position is judged straight after a move, before chance answers. */
static void
measure_moment (Survey *survey)
{
  const SandBattalionState *state = survey->state;
  const gboolean looking = state->phase == SAND_BATTALION_USING;
  const gboolean under_fire = state->phase == SAND_BATTALION_UNDER_FIRE;
  const int top = state->seen.length > 0 ? state->seen.items[0] : SAND_BATTALION_NO_CARD;
  int fire_seen = 0;

  for (int i = 0; i < state->seen.length; i++)
    fire_seen += sand_battalion_is_fire (state->seen.items[i]);

  put_flag (survey, state->phase == SAND_BATTALION_DEALING);
  put_flag (survey, state->phase == SAND_BATTALION_FILLING);
  put_flag (survey, looking && state->ability == SAND_BATTALION_BARRAGE);
  put_flag (survey, looking && state->ability == SAND_BATTALION_SCOUT);
  put_flag (survey, under_fire);
  put_flag (survey,
            under_fire && sand_battalion_effect_of (state, state->fire) == SAND_BATTALION_HIT_DECK);
  put_flag (survey, state->suppressing);
  put (survey, SAND_BATTALION_HAND - state->n_hand, 4);
  put (survey, state->seen.length - fire_seen, 3);
  put (survey, fire_seen, 2);
  put_flag (survey, sand_battalion_is_fire (top));
  put_flag (survey, top != SAND_BATTALION_NO_CARD
                      && sand_battalion_company_of (top) == survey->companies[0].company);
  put_flag (survey, state->n_line == 0);
  put_flag (survey, survey->barred == SAND_BATTALION_RECON);
  put_flag (survey, survey->deck.size == 0);
  put_flag (survey, TRUE);
}

void
sand_battalion_measure (const SandBattalionState *state, float features[SAND_BATTALION_N_FEATURES])
{
  Survey survey = {
    .state = state,
    .run = sand_battalion_run (state),
    .barred = sand_battalion_barred (state),
    .deck = sand_battalion_deck_left (state),
  };

  survey.next = features;
  survey_companies (&survey);

  for (int rank = 0; rank < SAND_BATTALION_N_COMPANIES; rank++)
    measure_company (&survey, &survey.companies[rank]);
  measure_line (&survey);
  measure_hand (&survey);
  measure_deck (&survey);
  measure_moment (&survey);

  g_assert (survey.next == features + SAND_BATTALION_N_FEATURES);
}
