/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/board/sand-board-picture.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "rules/board/sand-game-play.h"

/* Long text is cut between characters. */
static void
copy_text (char *to, gsize size, const char *text)
{
  const char *end;

  g_utf8_validate_len (text, MIN (strlen (text), size - 1), &end);
  memset (to, 0, size);
  memcpy (to, text, (gsize) (end - text));
}

static SandHexGround
get_ground (const SandScenario *scenario, const SandPosition *board, SandHex hex)
{
  SandHexGround ground = {
    .overlays = sand_position_get_overlays (board, hex),
    .terrain = board->terrain[hex],
    .owners = { sand_position_get_owner (board, hex),
                sand_position_get_overlay_owner (board, hex) },
  };

  for (SandLevel level = 0; level < SAND_N_LEVELS; level++)
    ground.links[level] = sand_position_get_links (board, scenario->ruleset, level, hex);
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    ground.exits |= sand_hexes_has (scenario->armies[side].exits, hex) << side;

  return ground;
}

static SandUnit
get_unit (const SandScenario *scenario, const SandPosition *board, SandHex hex)
{
  const SandUnit unit =
    board == &scenario->board ? sand_scenario_get_unit (scenario, hex) : board->units[hex];
  const int full =
    unit.full > 0 ? unit.full : sand_ruleset_kind (scenario->ruleset, unit.kind)->figures;

  if (unit.figures == 0)
    return (SandUnit){ 0 };

  return (SandUnit){ MIN (unit.figures, full), unit.side, unit.kind, unit.traits, full };
}

static void
add_objective (SandBoardPicture *picture, const SandObjective *objective, int letter)
{
  SandHexSet hexes = sand_objective_get_hexes (objective);
  const SandObjectiveMark mark = { sand_hexes_count (hexes), MAX (1, objective->needed),
                                   objective->medals,        objective->side,
                                   objective->flags,         letter };
  SandHex hex;

  while (sand_hexes_pop (&hexes, &hex))
    {
      SandObjectiveMark *shown = &picture->pieces[hex].objective;

      /* Of several, a hex shows the first, but as counting for each of their sides. */
      if (shown->hexes == 0)
        *shown = mark;
      else if (shown->side != mark.side)
        shown->side = SAND_SIDE_NONE;

      shown->aside = picture->ground.hexes[hex].overlays != 0;
      picture->ground.hexes[hex].objective = TRUE;
    }
}

static void
add_objectives (SandBoardPicture *picture, const SandScenario *scenario)
{
  int letter = 'A';

  for (int i = 0; i < scenario->n_objectives; i++)
    {
      const SandObjective *objective = &scenario->objectives[i];
      const gboolean grouped = sand_hexes_count (sand_objective_get_hexes (objective)) > 1;

      add_objective (picture, objective, grouped ? letter++ : 0);
    }
}

static const SandTerm *
get_marker_term (const SandBoardPicture *picture, int kind)
{
  return &picture->ground.ruleset->game->play->mode.markers[kind];
}

static void
add_markers (SandBoardPicture *picture, const SandPosition *board)
{
  for (int i = 0; i < board->n_markers; i++)
    {
      const SandMarker *marker = &board->markers[i];

      if (marker->hex != SAND_HEX_NONE && get_marker_term (picture, marker->kind)->words != NULL)
        {
          picture->pieces[marker->hex].marker = marker->kind;
          picture->pieces[marker->hex].marker_value = marker->value;
        }
    }
}

void
sand_board_picture_init (SandBoardPicture *picture,
                         const SandScenario *scenario,
                         const SandPosition *board)
{
  SandBoardGround *ground = &picture->ground;
  const SandHexSet no_mans_land = scenario->ruleset->game->has_headquarters
                                    ? sand_scenario_get_zones (scenario).no_mans_land
                                    : (SandHexSet){ 0 };

  memset (picture, 0, sizeof *picture);
  ground->ruleset = scenario->ruleset;
  ground->grid = board->grid;
  ground->scenery = scenario->scenery;
  ground->top = board->top;
  ground->turned = board->top == SAND_SIDE_FIRST;

  for (SandHex hex = 0; hex < board->grid->n_hexes; hex++)
    {
      ground->hexes[hex] = get_ground (scenario, board, hex);
      ground->hexes[hex].no_mans_land = sand_hexes_has (no_mans_land, hex);
      picture->pieces[hex].unit = get_unit (scenario, board, hex);
      picture->pieces[hex].leader = sand_position_get_leader (board, hex);
    }

  for (int i = 0; i < scenario->n_places; i++)
    copy_text (ground->hexes[scenario->places[i].hex].place, SAND_BOARD_PLACE_SIZE,
               sand_text_translate (scenario->places[i].name));

  add_objectives (picture, scenario);
  add_markers (picture, board);
}

static void
say_pieces (GString *text, const SandRuleset *ruleset, SandPieceList list, guint pieces)
{
  for (int piece = 0; piece < ruleset->n_pieces[list]; piece++)
    if ((pieces >> piece & 1) != 0)
      sand_say (text, _ ("%s."), sand_text_translate (ruleset->pieces[list][piece].name));
}

static const char *
name_side (SandSide side)
{
  return side == SAND_SIDE_FIRST ? C_ ("a side, by its colour", "Blue")
                                 : C_ ("a side, by its colour", "Red");
}

char *
sand_board_picture_describe (const SandBoardPicture *picture, SandHex hex)
{
  const SandRuleset *ruleset = picture->ground.ruleset;
  const SandHexGround *ground = &picture->ground.hexes[hex];
  const SandHexPieces *pieces = &picture->pieces[hex];
  const SandUnit unit = pieces->unit;
  GString *text = g_string_new (NULL);

  sand_say (text, _ ("%s: %s."), sand_hex_label (picture->ground.grid, hex),
            sand_text_translate (sand_ruleset_terrain (ruleset, ground->terrain)->name));
  if (ground->place[0] != '\0')
    sand_say (text, _ ("%s."), ground->place);
  say_pieces (text, ruleset, SAND_PIECES_OVERLAYS, ground->overlays);

  if (unit.figures > 0)
    sand_say (
      text,
      sand_game_ngettext (ruleset->game, "%s: %s, %d figure.", "%s: %s, %d figures.", unit.figures),
      name_side (unit.side), sand_text_translate (sand_ruleset_kind (ruleset, unit.kind)->name),
      unit.figures);
  say_pieces (text, ruleset, SAND_PIECES_TRAITS, unit.traits);
  if (pieces->leader != SAND_SIDE_NONE)
    sand_say (text, _ ("%s: %s."), name_side (pieces->leader), _ ("Leader"));
  if (pieces->objective.hexes > 0)
    sand_say (text, _ ("That hex is an objective."));
  if (pieces->marker_value != 0)
    sand_say (text, C_ ("marker", "%s: %d."),
              sand_text_translate (get_marker_term (picture, pieces->marker)->words),
              pieces->marker_value);

  return g_string_free (text, FALSE);
}

void
sand_board_picture_light (SandBoardPicture *picture, SandLight light, SandHex hex)
{
  if (hex != SAND_HEX_NONE)
    sand_hexes_add (&picture->lights[light], hex);
}

void
sand_board_picture_note (SandBoardPicture *picture, SandHex hex, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  if (hex == SAND_HEX_NONE)
    return;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  copy_text (picture->notes[hex], SAND_BOARD_NOTE_SIZE, text);
}

void
sand_board_picture_number (SandBoardPicture *picture, SandHex hex, SandSide side, int number)
{
  if (hex != SAND_HEX_NONE)
    picture->pieces[hex].number = (SandHexNumber){ number, side };
}

static void
add_line (SandBoardPicture *picture,
          SandLineKind kind,
          SandSide side,
          SandHex from,
          const SandList *path)
{
  SandBoardLine line = { kind, side };

  if (from == SAND_HEX_NONE || path->length == 0 || picture->n_lines == SAND_BOARD_MAX_LINES)
    return;

  sand_list_append (&line.hexes, from);
  for (int i = 0; i < MIN (path->length, SAND_LIST_MAX - 1); i++)
    sand_list_append (&line.hexes, path->items[i]);

  line.ends_on_empty_hex =
    picture->pieces[line.hexes.items[line.hexes.length - 1]].unit.figures == 0;
  picture->lines[picture->n_lines++] = line;
}

void
sand_board_picture_join (SandBoardPicture *picture,
                         SandLineKind kind,
                         SandSide side,
                         SandHex from,
                         SandHex to)
{
  if (to != SAND_HEX_NONE && to != from)
    add_line (picture, kind, side, from, &(SandList){ 1, { (gint16) to } });
}

void
sand_board_picture_trace (SandBoardPicture *picture,
                          SandSide side,
                          SandHex from,
                          const SandList *path)
{
  add_line (picture, SAND_LINE_MOVE, side, from, path);
}
