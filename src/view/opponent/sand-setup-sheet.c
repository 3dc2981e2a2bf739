/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/opponent/sand-setup-sheet.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "model/opponent/sand-inventory.h"
#include "view/board/sand-board-art.h"
#include "view/window/sand-window.h"

/* The title and the map, and then text that runs on over as many pages as it needs. In points. */
#define TEXT_SIZE 10
#define TITLE_SIZE 18
#define GAP 12
#define MAP_SHARE 0.55 /* of the page's height, at most */

typedef struct
{
  GtkWidget *widget;
  const SandOpponentSetup *setup;
  PangoLayout *title;
  PangoLayout *text;
  double map_top, map_scale, text_top;
  GArray *breaks; /* the first line of each page, and the number of lines */
} Sheet;

static void
free_sheet (gpointer data)
{
  Sheet *self = data;

  g_clear_object (&self->title);
  g_clear_object (&self->text);
  g_array_unref (self->breaks);
  g_free (self);
}

static void
add_paragraph (GString *markup, const char *heading, const char *text)
{
  g_autofree char *paragraph = g_markup_printf_escaped ("<b>%s</b>\n%s", heading, text);

  if (*text != '\0')
    sand_text_append (markup, "\n\n", paragraph);
}

static void
say_command (GString *text, const SandOpponentSetup *setup, SandSide side)
{
  const SandCommandSystem *command = setup->commands[side];
  const int cards = setup->scenario.armies[side].command;
  const int points = setup->allotments[side];

  if (command->without_cards)
    sand_say (text, ngettext ("%d command point.", "%d command points.", points), points);
  else if (command->holds_hand)
    sand_say (text, ngettext ("A hand of %d command card.", "A hand of %d command cards.", cards),
              cards);
  else if (command->face_up)
    sand_say (text, _ ("Command %d, and no hand."), cards);
  else
    sand_say (text, _ ("A face-down pile in place of a hand."));

  if (!command->without_cards && !setup->real_command_cards[side]
      && sand_opponent_is_mirrored (setup))
    sand_say (text, _ ("Its cards are dealt on screen."));
}

static void
add_side (GString *markup, const SandOpponentSetup *setup, SandSide side)
{
  const SandScenario *scenario = &setup->scenario;
  const SandArmy *army = &scenario->armies[side];
  g_autofree char *victory = sand_scenario_describe_victory (scenario, side);
  g_autofree char *places = sand_inventory_list_unit_places (scenario, side);
  g_autoptr (GString) text = g_string_new (victory);

  say_command (text, setup, side);
  if (setup->game->has_headquarters)
    sand_say (text, _ ("Combat cards: %d. HQ: %d. Reserve artillery: %d."), army->combat_cards,
              army->hq, army->artillery);
  if (scenario->starts == side)
    sand_say (text, _ ("Moves first."));

  sand_text_append (text, "\n", places);
  add_paragraph (markup, setup->base.side_names[side], text->str);
}

static char *
write_text (const SandOpponentSetup *setup)
{
  g_autofree char *ground = sand_inventory_list_ground_places (&setup->scenario);
  g_autofree char *rules = sand_scenario_describe_rules (&setup->scenario);
  GString *markup = g_string_new (NULL);

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    add_side (markup, setup, side);
  add_paragraph (markup, _ ("Terrain"), ground);
  add_paragraph (markup, _ ("Special Rules"), rules);
  add_paragraph (markup, _ ("Briefing"), sand_text_translate (setup->scenario.briefing));

  return g_string_free (markup, FALSE);
}

static PangoLayout *
new_layout (const Sheet *self, GtkPrintContext *context, int size)
{
  PangoLayout *layout = gtk_print_context_create_pango_layout (context);
  g_autoptr (PangoFontDescription) font = pango_font_description_copy (
    pango_context_get_font_description (gtk_widget_get_pango_context (self->widget)));

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_font_description_set_weight (font,
                                     size == TITLE_SIZE ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, pango_units_from_double (gtk_print_context_get_width (context)));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);

  return layout;
}

static PangoRectangle
measure_line (const Sheet *self, int line)
{
  PangoRectangle extents;

  pango_layout_line_get_extents (pango_layout_get_line_readonly (self->text, line), NULL, &extents);

  return extents;
}

static void
break_pages (Sheet *self, double height)
{
  const int n_lines = pango_layout_get_line_count (self->text);
  double y = self->text_top;

  g_array_set_size (self->breaks, 0);
  g_array_append_vals (self->breaks, &(int){ 0 }, 1);

  for (int line = 0; line < n_lines; line++)
    {
      const double needed = pango_units_to_double (measure_line (self, line).height);

      if (y + needed > height)
        {
          g_array_append_val (self->breaks, line);
          y = 0;
        }
      y += needed;
    }

  g_array_append_val (self->breaks, n_lines);
}

static void
on_begin (GtkPrintOperation *operation, GtkPrintContext *context, Sheet *self)
{
  const SandGrid *grid = self->setup->scenario.board.grid;
  const double height = gtk_print_context_get_height (context);
  g_autofree char *markup = write_text (self->setup);
  int title_height;

  g_clear_object (&self->title);
  g_clear_object (&self->text);
  self->title = new_layout (self, context, TITLE_SIZE);
  self->text = new_layout (self, context, TEXT_SIZE);
  pango_layout_set_text (self->title, sand_text_translate (self->setup->scenario.name), -1);
  pango_layout_set_markup (self->text, markup, -1);
  pango_layout_get_pixel_size (self->title, NULL, &title_height);

  self->map_top = title_height + GAP;
  self->map_scale = MIN (gtk_print_context_get_width (context) / sand_map_width (grid),
                         MAP_SHARE * height / sand_map_height (grid));
  self->text_top = self->map_top + self->map_scale * sand_map_height (grid) + GAP;

  break_pages (self, height);
  gtk_print_operation_set_n_pages (operation, (int) self->breaks->len - 1);
}

static void
draw_map (const Sheet *self, cairo_t *cr, double width)
{
  const SandScenario *scenario = &self->setup->scenario;
  g_autofree SandBoardPicture *picture = g_new (SandBoardPicture, 1);

  sand_board_picture_init (picture, scenario, &scenario->board);
  cairo_save (cr);
  cairo_translate (cr, (width - self->map_scale * sand_map_width (scenario->board.grid)) / 2,
                   self->map_top);
  cairo_scale (cr, self->map_scale, self->map_scale);
  sand_palette_set_printing (TRUE);
  sand_map_draw_ground (cr, self->widget, &picture->ground);

  for (SandHex hex = 0; hex < scenario->board.grid->n_hexes; hex++)
    {
      const SandPoint centre = sand_map_centre (&picture->ground, hex);

      cairo_save (cr);
      cairo_translate (cr, centre.x, centre.y);
      sand_map_draw_face (cr, self->widget,
                          &(SandHexFace){ picture->ground.ruleset, picture->pieces[hex] });
      cairo_restore (cr);
    }

  sand_palette_set_printing (FALSE);
  cairo_restore (cr);
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, Sheet *self)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  const int *lines = &g_array_index (self->breaks, int, page);
  double y = page == 0 ? self->text_top : 0;

  if (page == 0)
    {
      pango_cairo_show_layout (cr, self->title);
      draw_map (self, cr, gtk_print_context_get_width (context));
    }

  for (int line = lines[0]; line < lines[1]; line++)
    {
      const PangoRectangle extents = measure_line (self, line);

      cairo_move_to (cr, 0, y - pango_units_to_double (extents.y));
      pango_cairo_show_layout_line (cr, pango_layout_get_line_readonly (self->text, line));
      y += pango_units_to_double (extents.height);
    }
}

GtkPrintOperation *
sand_setup_sheet_new (GtkWidget *widget, const SandOpponentSetup *setup)
{
  GtkPrintOperation *operation = gtk_print_operation_new ();
  g_autoptr (GtkPrintSettings) settings = gtk_print_settings_new ();
  g_autofree char *basename =
    g_strdelimit (g_strdup (sand_text_translate (setup->scenario.name)), "/", '-');
  Sheet *self = g_new (Sheet, 1);

  *self = (Sheet){ widget, setup, .breaks = g_array_new (FALSE, FALSE, sizeof (int)) };
  g_object_set_data_full (G_OBJECT (operation), "sand-sheet", self, free_sheet);

  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, basename);
  gtk_print_operation_set_print_settings (operation, settings);
  gtk_print_operation_set_job_name (operation, sand_text_translate (setup->scenario.name));
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_embed_page_setup (operation, TRUE);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin), self);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), self);

  return operation;
}

void
sand_setup_sheet_print (GtkWidget *widget, const SandOpponentSetup *setup)
{
  g_autoptr (GtkPrintOperation) operation = sand_setup_sheet_new (widget, setup);
  g_autoptr (GError) error = NULL;

  if (gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                               GTK_WINDOW (gtk_widget_get_root (widget)), &error)
      == GTK_PRINT_OPERATION_RESULT_ERROR)
    sand_window_notify (sand_window_of (widget), error->message);
}
