/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/solo/sand-solo-draft.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-text.h"
#include "store/sand-collection.h"

struct _SandSoloDraft
{
  GObject parent_instance;

  SandNode *document;
  char *id;
  gboolean modified;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SandSoloDraft, sand_solo_draft, G_TYPE_OBJECT)

static void
sand_solo_draft_finalize (GObject *object)
{
  SandSoloDraft *self = SAND_SOLO_DRAFT (object);

  sand_node_free (self->document);
  g_free (self->id);

  G_OBJECT_CLASS (sand_solo_draft_parent_class)->finalize (object);
}

static void
sand_solo_draft_class_init (SandSoloDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_solo_draft_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
sand_solo_draft_init (SandSoloDraft *self)
{
}

SandSoloDraft *
sand_solo_draft_open (const char *id, GError **error)
{
  const SandLibrary *library = sand_collection_get_library ();
  g_autoptr (SandNode) document = library->find (library, "deck", id, error);
  SandSoloDraft *self;

  if (document == NULL || !sand_system_check_document (&sand_solo_system, document, error))
    return NULL;

  self = g_object_new (SAND_TYPE_SOLO_DRAFT, NULL);
  self->document = g_steal_pointer (&document);
  sand_node_forget_origin (self->document);

  if (sand_collection_is_own ("deck", id))
    {
      self->id = g_strdup (id);
    }
  else
    {
      g_autofree char *name = g_strdup_printf (
        _ ("Copy of %s"), sand_text_translate (sand_node_get (self->document, "name")));

      sand_node_set (self->document, "name", name);
    }

  return self;
}

const char *
sand_solo_draft_get_id (SandSoloDraft *self)
{
  return self->id;
}

gboolean
sand_solo_draft_is_modified (SandSoloDraft *self)
{
  return self->modified;
}

SandNode *
sand_solo_draft_get_document (SandSoloDraft *self)
{
  return self->document;
}

void
sand_solo_draft_touch (SandSoloDraft *self)
{
  self->modified = TRUE;
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
read_card (const SandNode *node, SandSoloCard *card, GError **error)
{
  g_autoptr (SandReader) reader = sand_reader_new (node);

  sand_solo_card_read (card, node, reader);

  return sand_reader_finish (reader, error);
}

SandSoloCard
sand_solo_draft_get_card (SandSoloDraft *self, guint place)
{
  SandSoloCard card = { 0 };

  read_card (self->document->children[place], &card, NULL);

  return card;
}

int
sand_solo_draft_count_cards (SandSoloDraft *self)
{
  int count = 0;

  for (guint place = 0; place < self->document->n_children; place++)
    count += sand_solo_draft_get_card (self, place).count;

  return count;
}

void
sand_solo_draft_add_card (SandSoloDraft *self, guint place)
{
  SandNode *card = sand_node_insert (self->document, place + 1, sand_node_new ("card"));

  sand_node_set (card, "id", "card");
  sand_node_set (card, "name", _ ("New Card"));
  sand_node_set_int (card, "count", 1);
  sand_solo_draft_touch (self);
}

void
sand_solo_draft_remove_card (SandSoloDraft *self, guint place)
{
  sand_node_remove (self->document, self->document->children[place]);
  sand_solo_draft_touch (self);
}

/* The editor shows no ids, so they follow the names. Saved battles have their own copies. */
static gboolean
name_and_check_cards (SandSoloDraft *self, GError **error)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint place = 0; place < self->document->n_children; place++)
    {
      SandNode *node = self->document->children[place];
      const char *name = sand_node_get (node, "name");
      g_autofree char *stem = sand_text_to_id (name != NULL ? name : "", "card");
      char *id = g_hash_table_contains (taken, stem) ? g_strdup_printf ("%s--%u", stem, place + 1)
                                                     : g_strdup (stem);

      sand_node_set (node, "id", id);
      g_hash_table_add (taken, id);

      if (name == NULL)
        return sand_fail (error, SAND_ERROR_INVALID, _ ("Card %u in the list has no name"),
                          place + 1);

      if (!read_card (node, &(SandSoloCard){ 0 }, error))
        {
          g_prefix_error (error, "%s: ", name);
          return FALSE;
        }
    }

  return TRUE;
}

gboolean
sand_solo_draft_save (SandSoloDraft *self, GError **error)
{
  const char *name = sand_node_get (self->document, "name");
  g_autofree char *id = NULL;

  if (name == NULL)
    return sand_fail (error, SAND_ERROR_INVALID, _ ("The deck needs a name"));

  id = self->id != NULL ? g_strdup (self->id) : sand_collection_new_id ("deck", name);
  if (!name_and_check_cards (self, error)
      || !sand_system_check_document (&sand_solo_system, self->document, error)
      || !sand_collection_save (self->document, id, error))
    return FALSE;

  g_free (self->id);
  self->id = g_steal_pointer (&id);
  self->modified = FALSE;

  return TRUE;
}

gboolean
sand_solo_draft_delete (SandSoloDraft *self, GError **error)
{
  if (self->id != NULL && !sand_collection_delete ("deck", self->id, error))
    return FALSE;

  self->modified = FALSE;

  return TRUE;
}
