/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/sand-campaign.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "store/sand-campaign-file.h"

struct _SandCampaign
{
  SandSaved parent_instance;

  SandCampaignIndex *index;
  GListStore *battles;
};

G_DEFINE_FINAL_TYPE (SandCampaign, sand_campaign, SAND_TYPE_SAVED)

static const char *
get_title (SandSaved *saved)
{
  return SAND_CAMPAIGN (saved)->index->name;
}

static char *
dup_detail (SandSaved *saved)
{
  const guint count = g_list_model_get_n_items (G_LIST_MODEL (SAND_CAMPAIGN (saved)->battles));

  return g_strdup_printf (ngettext ("%u battle", "%u battles", count), count);
}

static gint64
get_time (SandSaved *saved)
{
  return SAND_CAMPAIGN (saved)->index->created;
}

static gboolean
rename_campaign (SandSaved *saved, const char *name, GError **error)
{
  SandCampaign *self = SAND_CAMPAIGN (saved);
  g_autoptr (SandCampaignIndex) index = sand_campaign_index_new (name);

  if (*index->name == '\0')
    return sand_fail (error, SAND_ERROR_INVALID, _ ("A campaign needs a name"));

  if (self->index != NULL)
    index->created = self->index->created;
  if (!sand_campaign_index_save (index, sand_saved_get_path (saved), error))
    return FALSE;

  g_clear_pointer (&self->index, sand_campaign_index_free);
  self->index = g_steal_pointer (&index);
  sand_saved_notify (saved);

  return TRUE;
}

static void
sand_campaign_finalize (GObject *object)
{
  SandCampaign *self = SAND_CAMPAIGN (object);

  g_clear_pointer (&self->index, sand_campaign_index_free);
  g_object_unref (self->battles);

  G_OBJECT_CLASS (sand_campaign_parent_class)->finalize (object);
}

static void
sand_campaign_class_init (SandCampaignClass *klass)
{
  SandSavedClass *saved_class = SAND_SAVED_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_campaign_finalize;

  saved_class->get_title = get_title;
  saved_class->dup_detail = dup_detail;
  saved_class->get_time = get_time;
  saved_class->rename = rename_campaign;
}

static void
sand_campaign_init (SandCampaign *self)
{
  self->battles = g_list_store_new (SAND_TYPE_SAVED_BATTLE);
  g_signal_connect_object (self->battles, "items-changed", G_CALLBACK (sand_saved_notify), self,
                           G_CONNECT_SWAPPED);
}

SandCampaign *
sand_campaign_create (const char *folder, const char *name, GError **error)
{
  g_autoptr (SandCampaign) self = g_object_new (SAND_TYPE_CAMPAIGN, NULL);

  sand_saved_set_path (SAND_SAVED (self), folder);

  return rename_campaign (SAND_SAVED (self), name, error) ? g_steal_pointer (&self) : NULL;
}

SandCampaign *
sand_campaign_read (const char *folder)
{
  SandCampaign *self = g_object_new (SAND_TYPE_CAMPAIGN, NULL);
  g_autoptr (GError) error = NULL;

  self->index = sand_campaign_index_load (folder, &error);
  sand_saved_set_path (SAND_SAVED (self), folder);
  sand_saved_set_problem (SAND_SAVED (self), error);

  return self;
}

GListStore *
sand_campaign_get_battles (SandCampaign *self)
{
  return self->battles;
}
