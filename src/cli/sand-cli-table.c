/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#include "ai/sand-ai.h"
#include "cli/sand-cli.h"
#include "core/sand-error.h"
#include "report/sand-log.h"
#include "store/sand-battle-file.h"

/* The dialogue of "play" and "resume": a line in, the events out, and a save. */

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define MAX_LINE_BYTES 4096

typedef struct
{
  SandBattle *battle;
  SandSummary *summary;
  const char *path; /* or NULL */
  guint n_printed;  /* events */
  gboolean unsaved;
  gboolean revealed; /* the window's battles of this deal have been dealt with */
} Table;

/* Merely looking at a saved battle gives nothing away, so this waits until it is played. */
static gboolean
reveal_deal (Table *table, GError **error)
{
  if (!table->revealed)
    table->revealed = sand_cli_reveal_deal (table->battle, table->summary, table->path, error);

  return table->revealed;
}

static void
print_prompt (const Table *table, const char *prefix)
{
  const SandState *state = sand_battle_get_state (table->battle);
  g_autofree char *prompt = state->setup->system->describe_prompt (state);

  printf ("%s%s\n", prefix, prompt);
}

static gboolean
show (Table *table, GError **error)
{
  const SandBattle *battle = table->battle;
  g_autoptr (SandState) state =
    sand_state_observe (sand_battle_get_state (battle), sand_battle_get_viewer (battle));
  g_autoptr (GString) lines = g_string_new (NULL);

  state->setup->system->show (state, lines);
  sand_show (lines, "seed", "%" G_GUINT64_FORMAT, sand_battle_get_seed (battle));
  sand_show (lines, "assisted", "%s", sand_battle_is_assisted (battle) ? "yes" : "no");
  fputs (lines->str, stdout);
  print_prompt (table, "prompt: ");

  return TRUE;
}

static gboolean
list_legal (Table *table, GError **error)
{
  const SandState *state = sand_battle_get_state (table->battle);
  g_autoptr (GArray) actions = sand_state_list_actions (state);

  for (guint i = 0; i < actions->len; i++)
    {
      g_autofree char *line =
        sand_action_format (&g_array_index (actions, SandAction, i), state->setup);

      printf ("legal: %s\n", line);
    }

  return TRUE;
}

static gboolean
help (Table *table, GError **error)
{
  for (const SandSyntax *syntax = sand_battle_get_system (table->battle)->actions;
       syntax->name != NULL; syntax++)
    {
      g_autofree char *usage = sand_action_usage (syntax);

      printf ("action: %s\n", usage);
    }

  return TRUE;
}

static gboolean
hint (Table *table, GError **error)
{
  const SandSetup *setup = sand_battle_get_setup (table->battle);
  g_autoptr (GArray) hints = sand_ai_list_hints (table->battle, NULL);

  for (guint i = 0; i < hints->len; i++)
    {
      const SandHint *advice = &g_array_index (hints, SandHint, i);
      g_autofree char *line = sand_action_format (&advice->action, setup);

      printf ("%s: %s\nreason: %s\n", i == 0 ? "hint" : "alternative", line, advice->text);
    }

  /* Where there is nothing to advise, saying what is wanted is the best hint, and no help. */
  if (hints->len == 0)
    {
      print_prompt (table, "hint: ");
      return TRUE;
    }

  sand_battle_mark_assisted (table->battle);
  table->unsaved = TRUE;

  return TRUE;
}

static gboolean
undo (Table *table, GError **error)
{
  if (!sand_battle_undo (table->battle, error))
    return FALSE;

  table->n_printed = sand_battle_count_events (table->battle);
  table->unsaved = TRUE;

  return TRUE;
}

static gboolean
redo (Table *table, GError **error)
{
  table->unsaved = sand_battle_redo (table->battle, error);

  return table->unsaved;
}

static gboolean
obey (Table *table, const char *line, GError **error)
{
  static const struct
  {
    const char *word;
    gboolean (*run) (Table *table, GError **error);
    gboolean plays;
  } requests[] = {
    { "show", show },       { "legal", list_legal }, { "help", help },
    { "hint", hint, TRUE }, { "undo", undo, TRUE },  { "redo", redo, TRUE },
  };

  if (*line == '\0' || *line == '#')
    return TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS (requests); i++)
    if (g_ascii_strcasecmp (line, requests[i].word) == 0)
      return (!requests[i].plays || reveal_deal (table, error)) && requests[i].run (table, error);

  table->unsaved = reveal_deal (table, error) && sand_battle_act_line (table->battle, line, error);

  return table->unsaved;
}

static void
print_new_events (Table *table)
{
  g_autoptr (SandLog) log =
    sand_log_new (table->battle, table->n_printed, sand_battle_get_viewer (table->battle));
  SandLogLine line;

  while (sand_log_next (log, &line))
    printf ("* %s\n", line.text);

  table->n_printed = sand_battle_count_events (table->battle);
}

/* The other program's version stays in the file, and ours goes beside it as a battle of its own. */
static void
save_beside (Table *table)
{
  g_autofree char *stem =
    g_strndup (table->path, strlen (table->path)
                              - (g_str_has_suffix (table->path, ".xml") ? strlen (".xml") : 0));
  g_autofree char *path = NULL;
  g_autoptr (GError) error = NULL;

  g_free (table->summary->id);
  table->summary->id = g_uuid_string_random ();
  path = g_strdup_printf ("%s-%.8s.xml", stem, table->summary->id);

  if (sand_battle_file_save (path, table->battle, table->summary, &error))
    fprintf (stderr, _ ("The battle as it was played here is saved as %s\n"), path);
  else
    sand_cli_fail (SAND_EXIT_FAULT, error);
}

static gboolean
save (Table *table)
{
  g_autoptr (GError) error = NULL;

  sand_summary_update (table->summary, table->battle);
  if (sand_battle_file_update (table->path, table->battle, table->summary, &error))
    return TRUE;

  sand_cli_fail (SAND_EXIT_FAULT, error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    save_beside (table);

  return FALSE;
}

/* Brings the battle to the player's next move, tells of it and saves it. */
static gboolean
settle (Table *table)
{
  const guint n_steps = sand_battle_count_steps (table->battle);

  sand_advance (table->battle);
  print_new_events (table);

  if (table->path != NULL && (table->unsaved || n_steps != sand_battle_count_steps (table->battle))
      && !save (table))
    return FALSE;

  table->unsaved = FALSE;
  if (isatty (STDIN_FILENO))
    print_prompt (table, "? ");
  fflush (stdout);

  return TRUE;
}

/* Gives the next line in @line, which stays NULL for one that is too long; FALSE at the end of the
 * input. Not getline(), which would hold a line of any length in memory. */
static gboolean
read_line (char **line)
{
  g_autoptr (GString) text = g_string_new (NULL);
  int byte;

  /* Room for the mark, a carriage return and one byte too many. */
  while ((byte = getchar ()) != EOF && byte != '\n')
    if (text->len < strlen (BYTE_ORDER_MARK) + MAX_LINE_BYTES + 2)
      g_string_append_c (text, (char) byte);

  if (byte == EOF && text->len == 0)
    return FALSE;

  if (g_str_has_prefix (text->str, BYTE_ORDER_MARK))
    g_string_erase (text, 0, strlen (BYTE_ORDER_MARK));
  if (text->len > 0 && text->str[text->len - 1] == '\r')
    g_string_truncate (text, text->len - 1);

  if (text->len <= MAX_LINE_BYTES)
    *line = g_strstrip (g_utf8_make_valid (text->str, (gssize) text->len));

  return TRUE;
}

SandExit
sand_cli_run_table (SandBattle *battle, SandSummary *summary, const char *path, gboolean unsaved)
{
  Table table = { battle, summary, path, sand_battle_count_events (battle), unsaved };
  const SandActor actor = sand_battle_get_prompt (battle).actor;
  SandExit status = SAND_EXIT_OK;
  g_autoptr (GError) refusal = NULL;

  if ((unsaved || actor == SAND_ACTOR_GENERATOR || actor == SAND_ACTOR_COMPUTER)
      && !reveal_deal (&table, &refusal))
    return sand_cli_fail (SAND_EXIT_FAULT, refusal);

  for (int number = 1;; number++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *line = NULL;

      if (!settle (&table))
        return SAND_EXIT_FAULT;

      if (!read_line (&line))
        return status;

      if (line == NULL)
        g_set_error (&error, SAND_ERROR, SAND_ERROR_ILLEGAL, _ ("The line is longer than %d bytes"),
                     MAX_LINE_BYTES);

      if (line == NULL || !obey (&table, line, &error))
        {
          g_prefix_error (&error, _ ("Line %d: "), number);
          status = sand_cli_fail (SAND_EXIT_FAULT, error);
        }
    }
}
