/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/editor/sand-draft-file.h"

#include <glib/gi18n.h>

#include "rules/sand-systems.h"
#include "store/sand-values.h"
#include "store/sand-xml.h"

#define FORMAT_VERSION 1
#define SUFFIX ".xml"

struct _SandDraftFile
{
  GObject parent_instance;

  SandSaver *saver;
  SandNode *contents;
  GError *error; /* why there are none */
  gboolean exists;
};

G_DEFINE_FINAL_TYPE (SandDraftFile, sand_draft_file, G_TYPE_OBJECT)

static void
sand_draft_file_finalize (GObject *object)
{
  SandDraftFile *self = SAND_DRAFT_FILE (object);

  sand_saver_flush (self->saver);
  g_object_unref (self->saver);
  g_clear_pointer (&self->contents, sand_node_free);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (sand_draft_file_parent_class)->finalize (object);
}

static void
sand_draft_file_class_init (SandDraftFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_draft_file_finalize;
}

static void
sand_draft_file_init (SandDraftFile *self)
{
}

static char *
get_folder (void)
{
  g_autofree char *data = sand_files_get_data_dir ();

  return g_build_filename (data, "drafts", NULL);
}

static gboolean
check_contents (const SandNode *contents, GError **error)
{
  g_autoptr (SandReader) reader = sand_values_open (contents, "draft", FORMAT_VERSION);

  sand_systems_read (reader, contents);
  if (sand_draft_contents_find (contents, "present") == NULL)
    sand_reader_fail (reader, contents, _ ("The draft is damaged"));

  /* Only the editor can tell whether the contents are sound. */
  return !sand_reader_failed (reader) || sand_reader_finish (reader, error);
}

static GBytes *
encode (gconstpointer contents)
{
  return sand_xml_write_bytes (contents);
}

static SandDraftFile *
open_file (const char *file_name)
{
  SandDraftFile *self = g_object_new (SAND_TYPE_DRAFT_FILE, NULL);
  g_autofree char *folder = get_folder ();
  g_autofree char *path = g_build_filename (folder, file_name, NULL);
  SandStamp stamp = { 0 };
  g_autoptr (SandNode) contents = sand_xml_read_stamped (path, &stamp, &self->error);

  self->exists = !g_error_matches (self->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  self->saver = sand_saver_new (path, encode, (GDestroyNotify) sand_node_free);

  /* With no stamp, a file that we cannot understand is never written over. */
  if (contents != NULL && check_contents (contents, &self->error))
    {
      self->contents = g_steal_pointer (&contents);
      sand_saver_set_stamp (self->saver, &stamp);
    }

  return self;
}

SandDraftFile *
sand_draft_file_new (const char *id)
{
  g_autofree char *stem = id != NULL ? g_strdup (id) : g_uuid_string_random ();
  g_autofree char *file_name = g_strconcat (stem, SUFFIX, NULL);

  return open_file (file_name);
}

GPtrArray *
sand_draft_files_list (void)
{
  g_autofree char *folder = get_folder ();
  g_auto (GStrv) names = sand_files_list (folder, SUFFIX);
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  for (char **name = names; *name != NULL; name++)
    g_ptr_array_add (files, open_file (*name));

  return files;
}

const SandNode *
sand_draft_file_get_contents (SandDraftFile *self, GError **error)
{
  if (self->contents == NULL)
    g_propagate_error (error, g_error_copy (self->error));

  return self->contents;
}

void
sand_draft_file_write (SandDraftFile *self, SandNode *contents)
{
  self->exists = TRUE;
  sand_saver_save (self->saver, contents);
}

void
sand_draft_file_remove (SandDraftFile *self)
{
  if (!self->exists)
    return;

  /* This waits for a write under way, which would bring the file back. */
  sand_saver_set_stamp (self->saver, &(SandStamp){ 0 });
  sand_files_remove_tree (sand_saver_get_path (self->saver));
  self->exists = FALSE;
}

SandSaver *
sand_draft_file_get_saver (SandDraftFile *self)
{
  return self->saver;
}

SandNode *
sand_draft_contents_new (const SandSystem *system, const SandNode *document)
{
  SandNode *contents = sand_node_new ("draft");

  sand_node_set_int (contents, "version", FORMAT_VERSION);
  sand_node_set (contents, "system", system->id);
  sand_node_append (sand_node_add (contents, "present"), sand_node_copy (document));

  return contents;
}

const SandNode *
sand_draft_contents_find (const SandNode *contents, const char *part)
{
  const SandNode *node = sand_node_find (contents, part);

  return node != NULL && node->n_children == 1 ? node->children[0] : NULL;
}
