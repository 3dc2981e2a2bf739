/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battalion/sand-battalion-coach.h"

#include "view/common/sand-common.h"

struct _SandBattalionCoach
{
  GtkBox parent_instance;

  GtkLabel *step;
  GtkLabel *title;
  GtkLabel *text;
};

G_DEFINE_FINAL_TYPE (SandBattalionCoach, sand_battalion_coach, GTK_TYPE_BOX)

static void
read_out (GtkWidget *widget)
{
  sand_compat_announce (widget, gtk_label_get_text (SAND_BATTALION_COACH (widget)->text));
}

static void
sand_battalion_coach_class_init (SandBattalionCoachClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/battalion/sand-battalion-coach.ui");
  gtk_widget_class_bind_template_child (widget_class, SandBattalionCoach, step);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionCoach, title);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionCoach, text);
}

static void
sand_battalion_coach_init (SandBattalionCoach *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "map", G_CALLBACK (read_out), NULL);
}

void
sand_battalion_coach_show (SandBattalionCoach *self, const SandBattalionLesson *lesson)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (lesson != NULL && !g_str_equal (lesson->text, gtk_label_get_text (self->text)))
    {
      sand_label_printf (self->step, "%d/%d", lesson->number, lesson->total);
      gtk_label_set_text (self->title, lesson->title);
      gtk_label_set_text (self->text, lesson->text);

      if (gtk_widget_get_mapped (widget))
        read_out (widget);
    }

  gtk_widget_set_visible (widget, lesson != NULL);
}
