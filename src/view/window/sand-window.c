/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/window/sand-window.h"

#include "model/sand-preferences.h"
#include "view/common/sand-common.h"
#include "view/window/sand-style.h"
#include "view/window/sand-toast-queue.h"

#define COMPACT_WIDTH 1040
#define COMPACT_HEIGHT 700
#define NOTICE_SECONDS 4
#define NOTICE_LINE 70

struct _SandWindow
{
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
  GtkStack *stack;

  const SandRoutes *routes;
  SandArchive *archive;
  GPtrArray *pages; /* the stack owns them */
  GBindingGroup *title;
  SandToastQueue *toast_queue;
  gboolean compact;
  guint compact_source;
};

enum
{
  PROP_COMPACT = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE (SandWindow, sand_window, ADW_TYPE_APPLICATION_WINDOW)

static gboolean
is_small (int width, int height)
{
  return width < COMPACT_WIDTH || height < COMPACT_HEIGHT;
}

static void
set_compact (SandWindow *self, gboolean compact)
{
  self->compact = compact;
  sand_widget_set_class (GTK_WIDGET (self), "compact", compact);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_COMPACT]);
}

static void
follow_size (gpointer data)
{
  SandWindow *self = data;

  self->compact_source = 0;
  set_compact (self, is_small (gtk_widget_get_width (data), gtk_widget_get_height (data)));
}

static void
sand_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SandWindow *self = SAND_WINDOW (widget);

  GTK_WIDGET_CLASS (sand_window_parent_class)->size_allocate (widget, width, height, baseline);

  /* Styles must not change during layout. */
  if (is_small (width, height) != self->compact && self->compact_source == 0)
    self->compact_source = g_idle_add_once (follow_size, self);
}

static void
on_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sand_window_pop (SAND_WINDOW (widget));
}

static gboolean
sand_window_close_request (GtkWindow *window)
{
  return !sand_window_leave_all (SAND_WINDOW (window))
         || GTK_WINDOW_CLASS (sand_window_parent_class)->close_request (window);
}

static void
sand_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_COMPACT)
    g_value_set_boolean (value, SAND_WINDOW (object)->compact);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_window_dispose (GObject *object)
{
  SandWindow *self = SAND_WINDOW (object);

  g_clear_handle_id (&self->compact_source, g_source_remove);
  g_clear_object (&self->toast_queue);
  g_clear_object (&self->title);

  G_OBJECT_CLASS (sand_window_parent_class)->dispose (object);
}

static void
sand_window_finalize (GObject *object)
{
  SandWindow *self = SAND_WINDOW (object);

  g_ptr_array_unref (self->pages);
  g_object_unref (self->archive);

  G_OBJECT_CLASS (sand_window_parent_class)->finalize (object);
}

static void
sand_window_class_init (SandWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = sand_window_get_property;
  object_class->dispose = sand_window_dispose;
  object_class->finalize = sand_window_finalize;
  widget_class->size_allocate = sand_window_size_allocate;
  GTK_WINDOW_CLASS (klass)->close_request = sand_window_close_request;

  props[PROP_COMPACT] =
    g_param_spec_boolean ("compact", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_install_action (widget_class, "win.back", NULL, on_back);

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/window/sand-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SandWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, SandWindow, stack);
}

static void
on_first_paint (SandWindow *self, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (clock, on_first_paint, self);
  sand_archive_load (self->archive);
  sand_style_complete ();
}

/* What the first frame does not need comes after it, so that many battles cannot delay it. */
static void
on_realize (GtkWidget *widget)
{
  g_signal_connect_object (gtk_widget_get_frame_clock (widget), "after-paint",
                           G_CALLBACK (on_first_paint), widget,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
sand_window_init (SandWindow *self)
{
  GSettings *settings = sand_preferences_get ();
  const int width = g_settings_get_int (settings, "window-width");
  const int height = g_settings_get_int (settings, "window-height");

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  g_object_set (self, "maximized", g_settings_get_boolean (settings, "window-maximized"), NULL);
  set_compact (self, is_small (width, height));

  self->title = g_binding_group_new ();
  g_binding_group_bind (self->title, "title", self, "title", G_BINDING_SYNC_CREATE);

  self->toast_queue = sand_toast_queue_new (self->toasts);
  self->pages = g_ptr_array_new ();
  self->archive = sand_archive_new ();
  g_signal_connect_after (self, "realize", G_CALLBACK (on_realize), NULL);
}

SandWindow *
sand_window_new (GtkApplication *application, const SandRoutes *routes)
{
  SandWindow *self = g_object_new (SAND_TYPE_WINDOW, "application", application, NULL);

  self->routes = routes;

  return self;
}

SandWindow *
sand_window_of (gpointer widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  while (window != NULL && !SAND_IS_WINDOW (window))
    window = gtk_window_get_transient_for (window);

  return SAND_WINDOW (window);
}

SandArchive *
sand_window_get_archive (SandWindow *self)
{
  return self->archive;
}

gboolean
sand_window_is_compact (SandWindow *self)
{
  return self->compact;
}

SandPage *
sand_window_get_page (SandWindow *self)
{
  return self->pages->pdata[self->pages->len - 1];
}

static void
show_top_page (SandWindow *self)
{
  SandPage *page = sand_window_get_page (self);

  sand_toast_queue_drop_notices (self->toast_queue);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (page));
  g_binding_group_set_source (self->title, sand_page_find_title (page));
  if (SAND_PAGE_GET_CLASS (page)->shown != NULL)
    SAND_PAGE_GET_CLASS (page)->shown (page);
}

void
sand_window_push (SandWindow *self, SandPage *page)
{
  g_ptr_array_add (self->pages, page);
  gtk_stack_add_child (self->stack, GTK_WIDGET (page));
  show_top_page (self);
}

static gboolean
leave (SandPage *page)
{
  return SAND_PAGE_GET_CLASS (page)->leave == NULL || SAND_PAGE_GET_CLASS (page)->leave (page);
}

/* Takes away the top page, in favour of @page or else of the one beneath. */
static gboolean
take_top_page (SandWindow *self, SandPage *page)
{
  SandPage *top = sand_window_get_page (self);

  if (self->pages->len == 1 || !leave (top))
    return FALSE;

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  g_ptr_array_remove (self->pages, top);

  if (page != NULL)
    sand_window_push (self, page);
  else
    show_top_page (self);

  gtk_stack_remove (self->stack, GTK_WIDGET (top));

  return TRUE;
}

gboolean
sand_window_pop (SandWindow *self)
{
  return take_top_page (self, NULL);
}

gboolean
sand_window_replace (SandWindow *self, SandPage *page)
{
  g_autoptr (SandPage) held = g_object_ref_sink (page);

  return take_top_page (self, held);
}

void
sand_window_open_campaign (SandWindow *self, SandCampaign *campaign)
{
  self->routes->open_campaign (self, campaign);
}

void
sand_window_return_to_campaign (SandWindow *self, SandCampaign *campaign)
{
  self->routes->return_to_campaign (self, campaign);
}

void
sand_window_open_review (SandWindow *self, SandSession *session)
{
  self->routes->open_review (self, session);
}

gboolean
sand_window_leave_all (SandWindow *self)
{
  GSettings *settings = sand_preferences_get ();
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (settings, "window-width", width);
  g_settings_set_int (settings, "window-height", height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
  sand_results_flush (sand_archive_get_results (self->archive));

  while (self->pages->len > 1)
    if (!sand_window_pop (self))
      return FALSE;

  return TRUE;
}

void
sand_window_add_toast (SandWindow *self, AdwToast *toast)
{
  sand_toast_queue_add (self->toast_queue, toast);
}

void
sand_window_notify (SandWindow *self, const char *text)
{
  AdwToast *toast = adw_toast_new ("");

  /* Unlike the toast's own title, a label wraps and is not markup. */
  adw_toast_set_custom_title (toast, g_object_new (GTK_TYPE_LABEL, "label", text, "wrap",
                                                   g_utf8_strlen (text, -1) > NOTICE_LINE,
                                                   "max-width-chars", NOTICE_LINE, NULL));
  adw_toast_set_timeout (toast, NOTICE_SECONDS);

  sand_window_add_toast (self, toast);
  sand_compat_announce (GTK_WIDGET (self), text);
}
