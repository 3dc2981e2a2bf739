/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/opponent/sand-chain-list.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "view/common/sand-widgets.h"

static GtkLabel *
get_label (GtkBuilder *builder, const char *id)
{
  return GTK_LABEL (gtk_builder_get_object (builder, id));
}

static const char *
describe_status (const SandOpponentChain *chain, int place, int n_pieces, int n_hindered)
{
  if (n_hindered == n_pieces)
    return C_ ("an order", "Forestalled");
  if (place >= chain->n_waiting)
    return n_hindered > 0 ? C_ ("an order", "Partly Done") : C_ ("an order", "Done");
  if (place < chain->n_waiting - 1)
    return C_ ("an order", "Waits");

  return chain->carrying ? C_ ("an order", "Now") : C_ ("an order", "Next");
}

static void
add_order (GtkBox *box, const SandOpponentState *state, int place)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource ("/sandtable/ui/opponent/chain-order.ui");
  GtkWidget *row = GTK_WIDGET (gtk_builder_get_object (builder, "order"));
  const SandOpponentChain *chain = &state->chain;
  const SandBid bid = chain->bids[place];
  g_autoptr (GString) words = g_string_new (NULL);
  g_autoptr (GString) reasons = g_string_new (NULL);
  int n_pieces = 0, n_hindered = 0;

  for (int i = 0; i < chain->n_missions; i++)
    n_pieces += chain->missions[i].bid == place;

  for (int i = 0; i < chain->n_missions; i++)
    if (chain->missions[i].bid == place)
      {
        g_autofree char *mission = sand_bids_describe_mission (state, &chain->missions[i]);
        const char *reason = sand_bids_describe_hindrance (chain->missions[i].hindrance);

        sand_text_append (words, "\n", mission);
        if (reason == NULL)
          continue;

        n_hindered++;
        if (n_pieces > 1)
          sand_say (reasons, C_ ("prompt", "%s:"),
                    sand_opponent_label (state, chain->missions[i].origin));
        sand_say (reasons, "%s", reason);
      }

  sand_label_printf (get_label (builder, "number"), "%d", place + 1);
  /* Translators: a side, and what it has paid for an order */
  sand_label_printf (get_label (builder, "bid"),
                     ngettext ("%s, %d point", "%s, %d points", bid.price),
                     state->base.setup->side_names[bid.side], bid.price);
  sand_label_show (get_label (builder, "status"),
                   describe_status (chain, place, n_pieces, n_hindered));
  sand_label_show (get_label (builder, "words"), words->str);
  sand_label_show (get_label (builder, "reason"), reasons->str);

  sand_widget_set_side (row, bid.side);
  sand_widget_set_class (row, "current", place == chain->n_waiting - 1);
  sand_widget_set_class (row, "done", place >= chain->n_waiting);
  gtk_box_prepend (box, row);
}

static gboolean
is_worth_showing (const SandOpponentChain *chain)
{
  for (int i = 0; i < chain->n_missions; i++)
    if (chain->missions[i].hindrance != SAND_HINDRANCE_NONE)
      return TRUE;

  return chain->n_bids > 1;
}

void
sand_chain_list_show (GtkBox *box, const SandOpponentState *state, gboolean hindsight)
{
  sand_widget_remove_children (GTK_WIDGET (box));

  if (state->base.outcome == SAND_OUTCOME_PLAYING
      && (state->chain.n_waiting > 0 || (hindsight && is_worth_showing (&state->chain))))
    for (int place = 0; place < state->chain.n_bids; place++)
      add_order (box, state, place);

  sand_widget_hide_if_empty (GTK_WIDGET (box));
}
