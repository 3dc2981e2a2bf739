/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/editor/sand-draft-file.h"
#include "model/editor/sand-draft.h"
#include "view/common/sand-page.h"

/* What every editor shares: a header that undoes, saves, imports, exports and deletes, a notice of
 * what keeps the draft from being played, a file that keeps changes until they are saved, and a
 * question before they are discarded.
 *
 * Properties for a template: "title", "tools" (a widget for the header), "content", and
 * "shows-faults". The signal "saved" gives the id. */
#define SAND_TYPE_DRAFT_PAGE (sand_draft_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (SandDraftPage, sand_draft_page, SAND, DRAFT_PAGE, SandPage)

struct _SandDraftPageClass
{
  SandPageClass parent_class;

  const SandDraftKind *kind;

  /* Shows a draft that is new to the page. */
  void (*load) (SandDraftPage *self);

  /* Brings the document up to date with the rows, a number that is still being typed included. */
  void (*store) (SandDraftPage *self);

  /* Shows the draft after an undo or a redo, turning to its @part: see SandDraft. Unless it is
   * overridden, it loads the draft afresh. */
  void (*restore) (SandDraftPage *self, int part);

  /* What undo works on: the draft's own history, unless it is overridden. */
  SandHistory *(*get_history) (SandDraftPage *self);

  /* Whether a sound document from a file belongs in this page. May be NULL. */
  gboolean (*accepts) (SandDraftPage *self, const SandNode *document, GError **error);
};

/* NULL until one is set. */
SandDraft *sand_draft_page_get_draft (gpointer self);
SandNode *sand_draft_page_get_document (gpointer self);
void sand_draft_page_set_draft (SandDraftPage *self, SandDraft *draft);

/* Goes on from @file, which must have contents. */
gboolean sand_draft_page_resume (SandDraftPage *self, SandDraftFile *file, GError **error);

/* Whatever else it takes to open the same editor again. They are kept with the draft. */
SandNode *sand_draft_page_get_settings (gpointer self);

/* If the document cannot be read, the page says why and keeps the draft that it has. */
gboolean sand_draft_page_open (SandDraftPage *self, const char *id);
void sand_draft_page_import (SandDraftPage *self, GFile *file);
void sand_draft_page_export (SandDraftPage *self, GFile *file);

void sand_draft_page_set_subtitle (SandDraftPage *self, const char *subtitle);

extern const SandShortcut sand_draft_page_shortcuts[];
