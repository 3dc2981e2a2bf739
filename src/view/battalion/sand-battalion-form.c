/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battalion/sand-battalion-form.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "model/battalion/sand-battalion-course.h"
#include "model/sand-archive-deals.h"
#include "store/sand-collection.h"
#include "view/battalion/sand-battalion-editor.h"
#include "view/battalion/sand-battalion-paint.h"
#include "view/battalion/sand-battalion-statistics.h"
#include "view/battle/sand-battle-page.h"
#include "view/common/sand-common.h"
#include "view/common/sand-drawing.h"

#define SHIPPED_PREFIX "battalion-"
#define MOST_DIGITS 18
#define RANDOM_DEALS 1000000

struct _SandBattalionForm
{
  SandSetupForm parent_instance;

  GtkDrawingArea *fan;
  SandChoiceRow *deck;
  GtkWidget *edit_button;
  GtkEditable *deal;
  AdwActionRow *deal_warning;
};

G_DEFINE_FINAL_TYPE (SandBattalionForm, sand_battalion_form, SAND_TYPE_SETUP_FORM)

static void
draw_fan (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const double scale = MIN (width / 330.0, height / 180.0);

  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, scale, scale);
  sand_battalion_paint_fan (cr);
}

/* The difficulty whose deck has @id, or NULL for one of the player's own. */
static const char *
find_difficulty (const char *id)
{
  const char *word = g_str_has_prefix (id, SHIPPED_PREFIX) ? id + strlen (SHIPPED_PREFIX) : "";

  return sand_text_find_word (sand_battalion_difficulty_words, word) >= 0 ? word : NULL;
}

static void
store (SandSetupForm *form, SandNode *settings)
{
  const char *id = sand_choice_row_get_id (SAND_BATTALION_FORM (form)->deck);

  SAND_SETUP_FORM_CLASS (sand_battalion_form_parent_class)->store (form, settings);

  if (find_difficulty (id) != NULL)
    sand_node_set (settings, "difficulty", find_difficulty (id));
  else
    sand_node_set (settings, "deck", id);
}

static void
on_deck_chosen (SandBattalionForm *self)
{
  const char *id = sand_choice_row_get_id (self->deck);
  g_autoptr (SandNode) settings = sand_node_new ("settings");
  g_autoptr (GError) error = NULL;
  g_autoptr (SandSetup) setup = NULL;
  g_autofree char *contents = NULL;

  sand_node_set (settings, "deck", id);
  setup = sand_setup_new (&sand_battalion_system, settings, sand_collection_get_library (), &error);
  contents = setup != NULL ? sand_battalion_deck_describe (&sand_battalion_setup (setup)->deck)
                           : g_strdup (error->message);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->deck), contents);
  gtk_widget_set_visible (self->edit_button, sand_collection_is_own ("deck", id));
}

static void
load (SandSetupForm *form, const SandNode *settings)
{
  SandBattalionForm *self = SAND_BATTALION_FORM (form);
  g_autofree char *shipped =
    g_strconcat (SHIPPED_PREFIX, sand_node_get (settings, "difficulty"), NULL);
  const char *own = sand_node_get (settings, "deck");

  SAND_SETUP_FORM_CLASS (sand_battalion_form_parent_class)->load (form, settings);

  sand_choice_row_clear (self->deck);
  sand_choice_row_add_documents (self->deck, "deck", sand_battalion_system.id, NULL, NULL);
  if (own == NULL || !sand_choice_row_set_id (self->deck, own))
    sand_choice_row_set_id (self->deck, shipped);

  on_deck_chosen (self);
}

static guint64
get_seed (SandSetupForm *form)
{
  const char *text = gtk_editable_get_text (SAND_BATTALION_FORM (form)->deal);

  return *text != '\0' ? g_ascii_strtoull (text, NULL, 10)
                       : (guint64) g_random_int_range (1, RANDOM_DEALS);
}

/* What starting the @fresh game would cost, or NULL. */
static char *
describe_marks (SandArchive *archive, const SandBattle *fresh)
{
  g_autoptr (SandSummary) deal = sand_summary_new (fresh);
  g_autoptr (GPtrArray) at_stake = sand_archive_list_at_stake (archive, deal);
  g_autoptr (GError) error = NULL;

  if (!sand_archive_may_reveal_deal (archive, deal, &error))
    return g_strdup (error->message);
  if (at_stake->len > 0)
    return g_strdup (_ ("The new game and your unfinished one will both be marked as assisted."));
  if (sand_archive_has_seen_deal (archive, fresh))
    return g_strdup (_ ("The new game will be marked as assisted."));

  return NULL;
}

static void
on_deal_changed (SandBattalionForm *self)
{
  /* Any deck will do: the number alone makes the deal. */
  g_autoptr (SandSetup) setup =
    sand_setup_new (&sand_battalion_system, NULL, sand_collection_get_library (), NULL);
  g_autofree char *marks = NULL;

  if (setup != NULL && *gtk_editable_get_text (self->deal) != '\0')
    {
      g_autoptr (SandBattle) fresh = sand_battle_new (setup, get_seed (SAND_SETUP_FORM (self)));

      marks = describe_marks (sand_window_get_archive (sand_window_of (self)), fresh);
    }

  gtk_widget_set_visible (GTK_WIDGET (self->deal_warning), marks != NULL);
  if (marks == NULL)
    return;

  adw_action_row_set_subtitle (self->deal_warning, marks);
  sand_compat_announce (GTK_WIDGET (self), marks);
}

static void
on_deal_typed (GtkEditable *text, const char *typed, int length, int *position, gpointer unused)
{
  const size_t n_typed = length < 0 ? strlen (typed) : (size_t) length;

  if (strspn (typed, "0123456789") >= n_typed
      && strlen (gtk_editable_get_text (text)) + n_typed <= MOST_DIGITS)
    return;

  gtk_widget_error_bell (GTK_WIDGET (text));
  g_signal_stop_emission_by_name (text, "insert-text");
}

static void
on_edit (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SandBattalionForm *self = SAND_BATTALION_FORM (widget);
  g_autoptr (GError) error = NULL;
  SandPage *editor = sand_battalion_editor_new (sand_choice_row_get_id (self->deck),
                                                g_str_equal (action, "form.copy"), &error);

  if (editor != NULL)
    sand_setup_form_open_editor (SAND_SETUP_FORM (self), editor, self->deck);
  else
    sand_dialog_show_error (widget, _ ("This Deck Cannot Be Read"), error);
}

static void
on_learn (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SandWindow *window = sand_window_of (widget);
  g_autoptr (SandNode) settings = sand_battalion_course_settings ();
  g_autoptr (GError) error = NULL;
  g_autoptr (SandSetup) setup =
    sand_setup_new (&sand_battalion_system, settings, sand_collection_get_library (), &error);

  if (setup != NULL)
    sand_window_replace (window,
                         sand_battle_page_begin (window, setup, SAND_BATTALION_COURSE_DEAL, NULL));
  else
    sand_dialog_show_error (widget, _ ("This Deck Cannot Be Read"), error);
}

static void
on_statistics (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sand_window_push (sand_window_of (widget), g_object_new (SAND_TYPE_BATTALION_STATISTICS, NULL));
}

static void
sand_battalion_form_class_init (SandBattalionFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SandSetupFormClass *form_class = SAND_SETUP_FORM_CLASS (klass);

  form_class->load = load;
  form_class->store = store;
  form_class->get_seed = get_seed;

  gtk_widget_class_install_action (widget_class, "form.copy", NULL, on_edit);
  gtk_widget_class_install_action (widget_class, "form.edit", NULL, on_edit);
  gtk_widget_class_install_action (widget_class, "form.learn", NULL, on_learn);
  gtk_widget_class_install_action (widget_class, "form.statistics", NULL, on_statistics);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/battalion/sand-battalion-form.ui");
  gtk_widget_class_bind_template_child (widget_class, SandBattalionForm, fan);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionForm, deck);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionForm, edit_button);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionForm, deal);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionForm, deal_warning);
}

static void
sand_battalion_form_init (SandBattalionForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sand_drawing_area_set_func (self->fan, draw_fan, NULL);

  g_signal_connect_object (self->deck, "notify::selected", G_CALLBACK (on_deck_chosen), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->deal, "changed", G_CALLBACK (on_deal_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (gtk_editable_get_delegate (self->deal), "insert-text",
                    G_CALLBACK (on_deal_typed), NULL);
}
