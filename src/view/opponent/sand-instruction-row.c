/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/opponent/sand-instruction-row.h"

#include <glib/gi18n.h>

#include "view/common/sand-widgets.h"

struct _SandInstructionRow
{
  GtkBox parent_instance;

  GtkLabel *number;
  GtkLabel *text;
  GtkImage *mark;
};

G_DEFINE_FINAL_TYPE (SandInstructionRow, sand_instruction_row, GTK_TYPE_BOX)

static const struct
{
  const char *css_class;
  const char *icon;
  const char *words;
} statuses[] = {
  [SAND_INSTRUCTION_DONE] = { "done", "object-select-symbolic", N_ ("Carried out") },
  [SAND_INSTRUCTION_OVERRULED] = { "dropped", "window-close-symbolic", N_ ("Overruled") },
  [SAND_INSTRUCTION_WITHDRAWN] = { "dropped", "edit-undo-symbolic",
                                   N_ ("Withdrawn after a correction") },
  [SAND_INSTRUCTION_CURRENT] = { "current", NULL, N_ ("To do now") },
  [SAND_INSTRUCTION_PLANNED] = { "planned", NULL, N_ ("Planned") },
};

static void
sand_instruction_row_class_init (SandInstructionRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/opponent/sand-instruction-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SandInstructionRow, number);
  gtk_widget_class_bind_template_child (widget_class, SandInstructionRow, text);
  gtk_widget_class_bind_template_child (widget_class, SandInstructionRow, mark);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
}

static void
sand_instruction_row_init (SandInstructionRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sand_instruction_row_new (const SandInstruction *instruction)
{
  SandInstructionRow *self = g_object_new (SAND_TYPE_INSTRUCTION_ROW, NULL);
  const char *icon = statuses[instruction->status].icon;
  const char *words = _ (statuses[instruction->status].words);

  sand_label_printf (self->number, "%d", instruction->number);
  gtk_label_set_text (self->text, instruction->text);
  g_object_set (self->mark, "icon-name", icon, "visible", icon != NULL, "tooltip-text", words,
                NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), statuses[instruction->status].css_class);

  /* Translators: an instruction's number, what became of it, and its sentence */
  sand_widget_set_name (GTK_WIDGET (self), _ ("%d. %s: %s"), instruction->number, words,
                        instruction->text);

  return GTK_WIDGET (self);
}
