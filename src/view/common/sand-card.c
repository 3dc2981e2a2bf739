/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-card.h"

#include "view/common/sand-art.h"
#include "view/common/sand-compat.h"
#include "view/common/sand-widgets.h"

#define LONGEST_WHOLE_WORD 16

struct _SandCard
{
  GtkButton parent_instance;

  GtkLabel *title;
  GtkDrawingArea *picture;
  GtkLabel *text;
  GtkLabel *footer;
  GtkLabel *key;

  const SandEmblem *emblem;
  char *sections[SAND_CARD_N_SECTIONS];
};

G_DEFINE_FINAL_TYPE (SandCard, sand_card, GTK_TYPE_BUTTON)

static void
draw_section (GtkWidget *area,
              cairo_t *cr,
              const char *mark,
              double x,
              double y,
              double width,
              double height)
{
  const GdkRGBA colour = sand_compat_get_colour (area);
  const double middle = x + width / 2;

  sand_art_rounded_rectangle (cr, x, y, width, height, 3);
  sand_palette_use_faded (cr, SAND_COLOUR_KHAKI, mark != NULL ? 0.55 : 0.25);
  cairo_fill (cr);

  if (mark == NULL)
    return;

  cairo_move_to (cr, middle, y + 3);
  cairo_line_to (cr, x + width - 1, y + height * 0.38);
  cairo_line_to (cr, x + width * 0.86, y + height * 0.38);
  cairo_line_to (cr, x + width * 0.86, y + height);
  cairo_line_to (cr, x + width * 0.14, y + height);
  cairo_line_to (cr, x + width * 0.14, y + height * 0.38);
  cairo_line_to (cr, x + 1, y + height * 0.38);
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_fill (cr);

  sand_palette_use (cr, SAND_COLOUR_CARD);
  sand_art_text (cr, area, mark, middle, y + height * 0.64,
                 MIN (height * 0.45, width * 1.15 / (double) MAX (2, g_utf8_strlen (mark, -1))));
}

/* Players know these by their colours, which must not give way to the side's. */
static gboolean
is_troop_class (const SandEmblem *emblem)
{
  return g_strv_contains ((const char *const[]){ "light", "medium", "heavy", NULL }, emblem->id);
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const SandCard *self = data;
  const GdkRGBA colour = sand_compat_get_colour (GTK_WIDGET (area));
  const double gap = 3;
  const double column = (width - 2 * gap) / SAND_CARD_N_SECTIONS;
  const double tall = MIN (height, column * 2);

  if (self->emblem != NULL && is_troop_class (self->emblem))
    sand_palette_use (cr, self->emblem->colour);
  else
    gdk_cairo_set_source_rgba (cr, &colour);

  if (self->emblem != NULL)
    sand_emblem_draw (self->emblem, cr, width / 2.0, height / 2.0, MIN (tall, width));
  else
    for (int i = 0; i < SAND_CARD_N_SECTIONS; i++)
      draw_section (GTK_WIDGET (area), cr, self->sections[i], i * (column + gap),
                    (height - tall) / 2, column, tall);
}

static void
sand_card_finalize (GObject *object)
{
  for (int i = 0; i < SAND_CARD_N_SECTIONS; i++)
    g_free (SAND_CARD (object)->sections[i]);

  G_OBJECT_CLASS (sand_card_parent_class)->finalize (object);
}

static void
sand_card_class_init (SandCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_card_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/common/sand-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SandCard, title);
  gtk_widget_class_bind_template_child (widget_class, SandCard, picture);
  gtk_widget_class_bind_template_child (widget_class, SandCard, text);
  gtk_widget_class_bind_template_child (widget_class, SandCard, footer);
  gtk_widget_class_bind_template_child (widget_class, SandCard, key);
}

static void
sand_card_init (SandCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->picture, draw_picture, self, NULL);
}

/* A card grows for a long word, unless that is a player's own and would crowd out the others. */
static PangoWrapMode
choose_wrapping (const char *title)
{
  g_auto (GStrv) words = g_strsplit (title != NULL ? title : "", " ", -1);

  for (char **word = words; *word != NULL; word++)
    if (g_utf8_strlen (*word, -1) > LONGEST_WHOLE_WORD)
      return PANGO_WRAP_WORD_CHAR;

  return PANGO_WRAP_WORD;
}

void
sand_card_show (SandCard *self, const SandCardFace *face)
{
  const char *parts[] = { face->title, face->text, face->footer };
  g_autoptr (GString) name = g_string_new (NULL);

  sand_label_show (self->title, face->title);
  gtk_label_set_wrap_mode (self->title, choose_wrapping (face->title));
  sand_label_show (self->text, face->text);
  gtk_label_set_lines (self->text, face->max_lines > 0 ? face->max_lines : -1);
  gtk_label_set_ellipsize (self->text,
                           face->max_lines > 0 ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
  sand_label_show (self->footer, face->footer);
  sand_label_show (self->key, face->key);

  gtk_widget_set_visible (GTK_WIDGET (self->picture), !face->without_picture);
  self->emblem = face->emblem;
  for (int i = 0; i < SAND_CARD_N_SECTIONS; i++)
    {
      g_free (self->sections[i]);
      self->sections[i] = g_strdup (face->sections[i]);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self->picture));

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL && *parts[i] != '\0')
      g_string_append_printf (name, "%s%s", name->len > 0 ? "\n" : "", parts[i]);
  sand_widget_set_name (GTK_WIDGET (self), "%s", name->str);
}
