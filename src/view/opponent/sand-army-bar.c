/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/opponent/sand-army-bar.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "model/opponent/sand-questions.h"
#include "rules/turn/sand-turn-words.h"
#include "view/common/sand-common.h"

#define MAX_MEDALS_IN_ROW 10
#define MAX_LARGE_MEDALS 5

struct _SandArmyBar
{
  GtkBox parent_instance;

  GtkLabel *name;
  GtkGrid *medals;
  GtkLabel *score;
  GtkLabel *hq;
  GtkLabel *cards;
  GtkLabel *artillery;
  GtkLabel *points;
  SandFlow *tokens;
  GtkLabel *face_up;
};

G_DEFINE_FINAL_TYPE (SandArmyBar, sand_army_bar, GTK_TYPE_BOX)

static void
set_up_icon (GtkWidget *icon, gpointer emblem)
{
  sand_icon_set_emblem (SAND_ICON (icon), sand_emblem_find (emblem));
}

static void
show_medals (SandArmyBar *self, const SandGame *game, int won, int needed)
{
  const char *emblem = game->score_emblem != NULL ? game->score_emblem : "medal";
  const int rows = 1 + (needed - 1) / MAX_MEDALS_IN_ROW;
  const int columns = 1 + (needed - 1) / rows;

  gtk_widget_set_tooltip_text (GTK_WIDGET (self->score), sand_game_gettext (game, "Medals"));
  sand_widget_set_class (GTK_WIDGET (self->medals), "many", needed > MAX_LARGE_MEDALS);

  while (gtk_widget_get_first_child (GTK_WIDGET (self->medals)) != NULL)
    gtk_grid_remove_row (self->medals, 0);
  for (int i = 0; i < needed; i++)
    {
      GtkWidget *medal = g_object_new (SAND_TYPE_ICON, "emblem", emblem, NULL);

      sand_widget_set_class (medal, "won", i < won);
      gtk_grid_attach (self->medals, medal, i % columns, i / columns, 1, 1);
    }

  /* Translators: medals won, and medals needed */
  sand_label_printf (self->score, _ ("%d of %d"), won, needed);
  sand_widget_set_name (GTK_WIDGET (self->score), sand_game_gettext (game, "Medals: %d of %d"), won,
                        needed);
}

static void
show_pool (SandArmyBar *self, const SandOpponentState *state, SandSide side)
{
  const gboolean pooled = sand_opponent_setup_of (state)->orders == SAND_ORDERS_BY_POINTS;
  const int allotment = sand_bids_get_allotment (state, side);

  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->points)), pooled);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->cards)),
                          !pooled || sand_opponent_game_of (state)->has_headquarters);
  if (!pooled)
    return;

  sand_flow_resize (self->tokens, MAX (allotment, state->chain.pools[side]), SAND_TYPE_ICON,
                    set_up_icon, (gpointer) "token");
  for (GtkWidget *token = gtk_widget_get_first_child (GTK_WIDGET (self->tokens)); token != NULL;
       token = gtk_widget_get_next_sibling (token))
    sand_widget_set_class (token, "spent", sand_flow_index_of (token) >= state->chain.pools[side]);

  /* Translators: command points left, and those of a full pool */
  sand_label_printf (self->points, ngettext ("%d of %d point", "%d of %d points", allotment),
                     state->chain.pools[side], allotment);
}

/* Under the draw, the cards that @side could roll for. */
static void
show_face_up (SandArmyBar *self, const SandOpponentState *state, SandSide side)
{
  const SandOpponentArmy *army = &state->armies[side];
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *text = NULL;

  for (int i = 0; i < army->hand.length; i++)
    if (sand_opponent_get_command_card (state, army->hand.items[i]).reaction)
      sand_text_append (names, ", ",
                        sand_opponent_card_name (state, SAND_DECK_COMMAND, army->hand.items[i]));
  for (int i = 0; i < army->combat.length; i++)
    sand_text_append (names, ", ",
                      sand_opponent_card_name (state, SAND_DECK_COMBAT, army->combat.items[i]));

  if (names->len > 0 && sand_opponent_command_of (state, side)->face_up)
    /* Translators: the names of cards, and the chance that one of them gets played if it is tried
     */
    text = g_strdup_printf (_ ("Holds %s: %.0f %% to play"), names->str,
                            100 * sand_opponent_chance_to_play (state));

  sand_label_show (self->face_up, text);
}

/* Where no hand is kept on screen, the side's command stands for it. */
static void
show_cards (SandArmyBar *self, const SandOpponentState *state, SandSide side)
{
  g_autofree char *name = NULL;
  int count;

  if (sand_opponent_game_of (state)->has_headquarters)
    {
      count = sand_opponent_count_cards (state, side, SAND_DECK_COMBAT);
      name = g_strdup_printf (_ ("Combat cards: %d"), count);
    }
  else if (sand_opponent_command_of (state, side)->holds_hand && !state->real_command_cards[side])
    {
      count = sand_opponent_count_cards (state, side, SAND_DECK_COMMAND);
      name = g_strdup_printf (_ ("Command cards: %d of %d"), count, state->armies[side].command);
    }
  else
    {
      count = state->armies[side].command;
      name = g_strdup_printf (_ ("Command: %d"), count);
    }

  sand_label_printf (self->cards, "%d", count);
  sand_widget_set_name (GTK_WIDGET (self->cards), "%s", name);
  gtk_widget_set_tooltip_text (gtk_widget_get_parent (GTK_WIDGET (self->cards)), name);
}

void
sand_army_bar_show (SandArmyBar *self, const SandOpponentState *state, SandSide side)
{
  const SandArmy *army = &sand_opponent_setup_of (state)->scenario.armies[side];
  const gboolean headquarters = sand_opponent_setup_of (state)->game->has_headquarters;

  sand_widget_set_side (GTK_WIDGET (self), side);
  sand_widget_set_class (GTK_WIDGET (self), "to-move", sand_bids_get_turn_side (state) == side);
  gtk_label_set_text (self->name, state->base.setup->side_names[side]);
  show_medals (self, sand_opponent_game_of (state), state->base.score[side],
               state->armies[side].target);
  show_pool (self, state, side);
  show_cards (self, state, side);
  show_face_up (self, state, side);

  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->hq)), headquarters);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->artillery)), headquarters);
  sand_label_printf (self->hq, _ ("%d HQ"), state->armies[side].hq);
  sand_label_printf (self->artillery, "%d", army->artillery);
  sand_widget_set_name (GTK_WIDGET (self->artillery), _ ("Reserve artillery: %d"), army->artillery);
}

static void
sand_army_bar_class_init (SandArmyBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/opponent/sand-army-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SandArmyBar, name);
  gtk_widget_class_bind_template_child (widget_class, SandArmyBar, medals);
  gtk_widget_class_bind_template_child (widget_class, SandArmyBar, score);
  gtk_widget_class_bind_template_child (widget_class, SandArmyBar, hq);
  gtk_widget_class_bind_template_child (widget_class, SandArmyBar, cards);
  gtk_widget_class_bind_template_child (widget_class, SandArmyBar, artillery);
  gtk_widget_class_bind_template_child (widget_class, SandArmyBar, points);
  gtk_widget_class_bind_template_child (widget_class, SandArmyBar, tokens);
  gtk_widget_class_bind_template_child (widget_class, SandArmyBar, face_up);
}

static void
sand_army_bar_init (SandArmyBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
