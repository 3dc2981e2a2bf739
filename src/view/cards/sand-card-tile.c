/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/cards/sand-card-tile.h"

#include "core/sand-text.h"
#include "view/cards/sand-deck-card-face.h"
#include "view/common/sand-common.h"

#define ORDERS_CHARS 28
#define TITLE_CHARS 24

struct _SandCardTile
{
  GtkButton parent_instance;

  GtkLabel *title;
  GtkLabel *key;
  GtkWidget *sections;
  GtkLabel *orders;
};

G_DEFINE_FINAL_TYPE (SandCardTile, sand_card_tile, GTK_TYPE_BUTTON)

static void
sand_card_tile_class_init (SandCardTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/cards/sand-card-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, SandCardTile, title);
  gtk_widget_class_bind_template_child (widget_class, SandCardTile, key);
  gtk_widget_class_bind_template_child (widget_class, SandCardTile, sections);
  gtk_widget_class_bind_template_child (widget_class, SandCardTile, orders);
}

static void
sand_card_tile_init (SandCardTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sand_card_tile_show (SandCardTile *self,
                     const SandRuleset *ruleset,
                     const SandDeckCard *card,
                     const char *key,
                     gboolean terse)
{
  const SandEmblem *emblem = sand_deck_card_get_emblem (card);
  const char *name = sand_text_translate (card->name);
  g_autofree char *effect = sand_ruleset_describe_card (ruleset, card);
  g_autofree char *whole = g_strjoin ("\n", name, effect, NULL);
  GtkWidget *cell = gtk_widget_get_first_child (self->sections);

  gtk_label_set_text (self->title, name);
  sand_label_show (self->key, key);
  sand_label_show (self->orders, emblem != NULL ? effect : NULL);
  /* A card with a rule of its own is found by its name, and any other by its orders. */
  gtk_label_set_max_width_chars (self->orders, card->orders.effect == 0 ? ORDERS_CHARS : 1);
  gtk_label_set_max_width_chars (self->title, terse ? TITLE_CHARS : 1);
  if (terse && card->orders.effect != 0)
    gtk_label_set_text (self->orders, "");
  gtk_widget_set_visible (self->sections, emblem == NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), whole);
  sand_widget_set_name (GTK_WIDGET (self), "%s", whole);

  for (SandSection section = 0; section < SAND_N_SECTIONS; section++)
    {
      const char *mark = sand_orders_get_mark (card->orders.sections[section]);

      gtk_label_set_text (GTK_LABEL (cell), mark != NULL ? mark : "");
      sand_widget_set_class (cell, "ordered", mark != NULL);
      cell = gtk_widget_get_next_sibling (cell);
    }
}
