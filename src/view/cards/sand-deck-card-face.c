/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/cards/sand-deck-card-face.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "rules/games/trench/sand-trench-cards.h"
#include "view/common/sand-widgets.h"

/* More would make the hand taller, and the map would jump as cards come and go. */
#define SMALL_LINES 6 /* shared by the words, the cost and the picture */
#define PICTURE_LINES 2
#define LETTERS_IN_LINE 17

const char *
sand_orders_get_mark (int count)
{
  if (count == SAND_ORDERS_ALL)
    return C_ ("every unit of a section, in a few letters", "All");
  if (count == SAND_ORDERS_HAND)
    return C_ ("as many orders as command cards, in a few letters", "Hand");

  return count > 0 ? sand_orders_count_words[count] : NULL;
}

static const char *
name_command_emblem (const SandDeckCard *card)
{
  const SandOrders *orders = &card->orders;

  if (card->emblem != NULL)
    return card->emblem;
  if (card->echoes)
    return "counter";
  if (orders->anywhere + orders->chosen == 0)
    return NULL;
  if (orders->kinds & 1U << SAND_ORDERS_ARTILLERY)
    return "artillery";
  if (orders->move > 0)
    return "march";
  if (orders->dice > 0)
    return "burst";

  return orders->kinds == SAND_ORDERS_ANY_UNIT ? "rally" : "soldier";
}

const SandEmblem *
sand_deck_card_get_emblem (const SandDeckCard *card)
{
  static const char *const moments[] = {
    [SAND_MOMENT_COMMAND] = "rally",   [SAND_MOMENT_BOMBARDMENT] = "artillery",
    [SAND_MOMENT_ATTACK] = "burst",    [SAND_MOMENT_ENEMY_COMMAND] = "alert",
    [SAND_MOMENT_SHELLED] = "counter", [SAND_MOMENT_DEFENCE] = "shield",
  };
  const char *id = card->effect != SAND_EFFECT_NONE ? moments[sand_effect_get_moment (card->effect)]
                                                    : name_command_emblem (card);

  return id != NULL ? sand_emblem_find (id) : NULL;
}

/* What the sections' diagram would say, on a card that has a picture instead; or NULL. */
static char *
dup_free_orders (const SandDeckCard *card)
{
  int count = card->echoes ? 0 : MAX (card->orders.anywhere, card->orders.chosen);

  for (SandSection section = 0; section < SAND_N_SECTIONS && card->emblem != NULL; section++)
    count = MAX (count, card->orders.sections[section]);

  return count > 0 && count <= SAND_ORDERS_MAX ? g_strdup_printf ("× %d", count)
                                               : g_strdup (sand_orders_get_mark (count));
}

/* With @lines above 0, the @words are kept within so many. */
static void
print (SandCard *widget,
       const SandRuleset *ruleset,
       const SandDeckCard *card,
       const char *words,
       int lines)
{
  g_autofree char *text = sand_ruleset_describe_card (ruleset, card);
  g_autofree char *cost =
    card->effect != SAND_EFFECT_NONE ? g_strdup_printf (_ ("%d HQ"), card->cost) : NULL;
  g_autofree char *orders = words == NULL ? dup_free_orders (card) : NULL;
  SandCardFace face = {
    .title = sand_text_translate (card->name),
    .text = words,
    .footer = cost != NULL ? cost : orders,
    .emblem = sand_deck_card_get_emblem (card),
  };
  g_autofree char *name = g_strjoin ("\n", face.title, text, cost, NULL);

  if (lines > 0 && words != NULL)
    {
      lines -= face.footer != NULL;
      face.without_picture = g_utf8_strlen (words, -1) / LETTERS_IN_LINE >= lines - PICTURE_LINES;
      face.max_lines = face.without_picture ? lines : lines - PICTURE_LINES;
    }

  for (SandSection section = 0; section < SAND_N_SECTIONS; section++)
    face.sections[section] = sand_orders_get_mark (card->orders.sections[section]);

  sand_card_show (widget, &face);
  sand_widget_set_name (GTK_WIDGET (widget), "%s", name);
}

void
sand_deck_card_face_show (SandCard *widget, const SandRuleset *ruleset, const SandDeckCard *card)
{
  g_autofree char *text = sand_ruleset_describe_card (ruleset, card);

  print (widget, ruleset, card, text, 0);
}

void
sand_deck_card_face_show_small (SandCard *widget,
                                const SandRuleset *ruleset,
                                const SandDeckCard *card,
                                gboolean roomy)
{
  /* A diagram of the sections says it all. */
  const gboolean worded = roomy && sand_deck_card_get_emblem (card) != NULL;
  g_autofree char *words = card->reminder != NULL ? g_strdup (sand_text_translate (card->reminder))
                                                  : sand_ruleset_describe_card (ruleset, card);

  print (widget, ruleset, card, worded ? words : NULL, SMALL_LINES);
  sand_widget_set_class (GTK_WIDGET (widget), "worded", worded);
}
