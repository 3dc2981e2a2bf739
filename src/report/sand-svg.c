/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "report/sand-svg.h"

#include <stdarg.h>

/* No font is at hand, so text is measured by a generous guess, in percent of its size. */
#define LETTER_WIDTH 56
#define MAX_MARK 22

const char *
sand_svg_side_class (SandSide side)
{
  return side != SAND_SIDE_NONE ? sand_side_words[side] : "nobody";
}

void
sand_svg_open_group (GString *svg, const char *classes)
{
  g_string_append_printf (svg, "<g class=\"%s\">", classes);
}

void
sand_svg_close_group (GString *svg)
{
  g_string_append (svg, "</g>\n");
}

void
sand_svg_box (GString *svg, const char *classes, SandBox box, int radius)
{
  g_string_append_printf (
    svg, "<rect class=\"%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\"/>", classes,
    box.x, box.y, MAX (box.width, 0), MAX (box.height, 0), radius);
}

void
sand_svg_circle (GString *svg, const char *classes, int x, int y, int radius)
{
  g_string_append_printf (svg, "<circle class=\"%s\" cx=\"%d\" cy=\"%d\" r=\"%d\"/>", classes, x, y,
                          radius);
}

void
sand_svg_path (GString *svg, const char *classes, int x, int y, const char *path)
{
  if (*path == '\0')
    return;

  g_string_append_printf (svg, "<path class=\"%s\" d=\"%s\"", classes, path);
  if (x != 0 || y != 0)
    g_string_append_printf (svg, " transform=\"translate(%d %d)\"", x, y);
  g_string_append (svg, "/>");
}

/* Where the part of @text that fits in @room ends. */
static const char *
find_fit (const char *text, int size, int room)
{
  for (room *= 100; *text != '\0'; text = g_utf8_next_char (text))
    {
      room -= size * (g_unichar_iswide (g_utf8_get_char (text)) ? 100 : LETTER_WIDTH);
      if (room < 0)
        break;
    }

  return text;
}

void
sand_svg_text (GString *svg, SandSvgLabel label, const char *format, ...)
{
  g_autofree char *text = NULL;
  g_autofree char *escaped = NULL;
  const char *end;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  end = find_fit (text, label.size, label.room);
  if (*end != '\0')
    end = find_fit (text, label.size, label.room - label.size);
  escaped = g_markup_escape_text (text, end - text);

  g_string_append_printf (svg, "<text class=\"%s\" x=\"%d\" y=\"%d\" font-size=\"%d\">%s%s</text>",
                          label.classes, label.x, label.y, label.size, escaped,
                          *end != '\0' ? "…" : "");
}

static GPtrArray *
break_lines (const char *text, int size, int room, guint max_lines)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

  while (*text != '\0')
    {
      const char *end = find_fit (text, size, room);
      const char *space = *end != '\0' ? g_strrstr_len (text, end - text + 1, " ") : NULL;
      const char *hyphen = *end != '\0' ? g_strrstr_len (text, end - text, "-") : NULL;

      if (end == text || lines->len + 1 >= max_lines)
        end = text + strlen (text);
      else if (space != NULL)
        end = space;
      else if (hyphen != NULL)
        end = hyphen + 1;

      g_ptr_array_add (lines, g_strndup (text, end - text));
      text = *end == ' ' ? end + 1 : end;
    }

  return lines;
}

void
sand_svg_wrap (GString *svg, const char *classes, SandBox box, int size, const char *text)
{
  const int pitch = size * 6 / 5;
  g_autoptr (GPtrArray) lines = break_lines (text, size, box.width, MAX (1, box.height / pitch));
  g_autofree char *centred = g_strconcat (classes, " middle", NULL);
  SandSvgLabel label = { centred, box.x + box.width / 2, 0, size, box.width };

  label.y = box.y + (box.height - (int) lines->len * pitch) / 2 + size - 1;

  for (guint i = 0; i < lines->len; i++, label.y += pitch)
    sand_svg_text (svg, label, "%s", (const char *) lines->pdata[i]);
}

void
sand_svg_tally (GString *svg, SandBox box, int won, int total)
{
  const int pitch = MIN (MAX_MARK, box.width / MAX (1, total));

  for (int i = 0; i < total && pitch > 2; i++)
    sand_svg_circle (svg, i < won ? "tint" : "hollow", box.x + i * pitch + pitch / 2,
                     box.y + box.height / 2, MAX (1, pitch * 2 / 5));
}
