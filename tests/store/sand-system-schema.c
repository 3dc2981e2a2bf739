/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/sand-system-schema.h"

static void
append_value (GString *out, const SandParameter *parameter)
{
  if (parameter->type == SAND_PARAMETER_TEXT)
    g_string_append (out, "<text/>");
  else if (parameter->word != NULL || parameter->die != NULL)
    g_string_append (out, "<ref name=\"word\"/>");
  else if (parameter->words == NULL)
    g_string_append_printf (out,
                            "<data type=\"int\"><param name=\"minInclusive\">%d</param>"
                            "<param name=\"maxInclusive\">%d</param></data>",
                            parameter->min, parameter->max);
  else
    {
      g_string_append (out, "<choice>");
      for (const char *const *word = parameter->words; *word != NULL; word++)
        g_string_append_printf (out, "<value>%s</value>", *word);
      g_string_append (out, "</choice>");
    }
}

static void
append_parameter (GString *out, const SandParameter *parameter)
{
  const gboolean list = parameter->type == SAND_PARAMETER_LIST;

  g_string_append_printf (out, "        %s<attribute name=\"%s\">%s",
                          parameter->optional ? "<optional>" : "", parameter->name,
                          list ? "<list><oneOrMore>" : "");
  append_value (out, parameter);
  g_string_append_printf (out, "%s</attribute>%s\n", list ? "</oneOrMore></list>" : "",
                          parameter->optional ? "</optional>" : "");
}

static void
append_events (GString *out, const SandSyntax *syntaxes)
{
  g_string_append (out, "  <define name=\"event\">\n    <choice>\n");

  for (const SandSyntax *syntax = syntaxes; syntax->name != NULL; syntax++)
    {
      g_string_append_printf (out, "      <element name=\"%s\">\n        <ref name=\"doer\"/>\n",
                              syntax->name);
      for (const SandParameter *parameter = syntax->parameters; parameter->name != NULL;
           parameter++)
        append_parameter (out, parameter);
      g_string_append (out, "      </element>\n");
    }

  g_string_append (out, "    </choice>\n  </define>\n");
}

/* As many optional attributes would take libxml2 exponential time. */
static void
append_settings (GString *out, const SandSystem *system)
{
  g_string_append (out, "  <define name=\"settings\">\n    <element name=\"settings\">\n"
                        "      <ref name=\"strict\"/>\n      <zeroOrMore><attribute><choice>\n");

  for (const SandSetting *setting = system->settings; setting->key != NULL; setting++)
    g_string_append_printf (out, "        <name>%s</name>\n", setting->key);
  g_string_append (out, "      </choice></attribute></zeroOrMore>\n");

  if (g_str_equal (system->id, "points"))
    g_string_append (out, "      <ref name=\"rosters\"/>\n");

  g_string_append (out, "    </element>\n  </define>\n");
}

char *
sand_system_schema_generate (const SandSystem *system)
{
  GString *out = g_string_new (
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
    "<!-- Generated from the system's tables; docs/files.md says how. Do not edit. -->\n"
    "<grammar xmlns=\"http://relaxng.org/ns/structure/1.0\" "
    "datatypeLibrary=\"http://www.w3.org/2001/XMLSchema-datatypes\">\n");

  g_string_append_printf (out, "  <define name=\"own-system\"><value>%s</value></define>\n",
                          system->id);
  append_settings (out, system);
  append_events (out, system->events);

  return g_string_free (g_string_append (out, "</grammar>\n"), FALSE);
}
