/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/opponent/sand-digest.h"
#include "model/opponent/sand-drags.h"
#include "model/opponent/sand-offers.h"
#include "model/opponent/sand-outlook.h"
#include "model/opponent/sand-pacing.h"
#include "view/board/sand-board.h"
#include "view/cards/sand-card-picker.h"
#include "view/common/sand-common.h"
#include "view/common/sand-dice-entry.h"
#include "view/opponent/sand-army-bar.h"
#include "view/opponent/sand-battle-sheet.h"
#include "view/opponent/sand-board-screen.h"
#include "view/opponent/sand-draw-tray.h"
#include "view/opponent/sand-forecast-view.h"
#include "view/opponent/sand-hand.h"
#include "view/opponent/sand-turn-panel.h"

/* The keys of the first few offers. */
#define SAND_OFFER_KEYS "QWER"

typedef enum
{
  SAND_SHEET_NONE,
  SAND_SHEET_BRIEFING,
  SAND_SHEET_ENDING,
} SandSheetKind;

struct _SandBoardScreen
{
  SandScreen parent_instance;

  SandBoard *board;
  GtkWidget *hand_sheet;
  SandHand *hand;
  SandDrawTray *draw_tray;
  SandArmyBar *enemy;
  SandArmyBar *own;
  GtkLabel *turn;
  GtkLabel *clock;
  GtkProgressBar *time;
  GtkWidget *steps;
  SandDiceEntry *dice_entry;
  SandStepper *shells;
  SandStepper *price;
  GtkBox *chain;
  SandFlow *choices;
  GtkLabel *hint_label;
  GtkLabel *advice;
  GtkLabel *plan;
  GtkLabel *story;
  GtkBox *pointed_card;
  GtkBox *forecasts;
  SandTurnPanel *turn_panel;
  GtkBox *digest_list;
  GtkGrid *outcomes;
  GtkBox *laid_cards;
  GtkBox *enemy_card;
  GtkWidget *picker_sheet;
  SandCardPicker *picker;
  SandBattleSheet *sheet;

  /* These belong to one position. */
  guint position;
  SandRecap *recap;
  SandDigest *digest; /* NULL unless the A.I.'s turn is shown whole */
  SandIntent intent;
  SandOffers *offers;
  char *hint;
  gboolean awaits_hint;
  gboolean has_suggestion;
  SandAction suggestion;           /* the planner's answer to a defender's question */
  int pointed_cards[SAND_N_DECKS]; /* places in the hand, or SAND_NO_PLACE */

  /* While a step is shown order by order: the state on show, and the events that lie before it. */
  SandState *scene;
  guint scene_end;
  guint scene_source;
  guint scene_time;
  gboolean in_scenes; /* the latest step is shown so */

  SandOutlook *outlook;   /* NULL unless it is known, and still holds */
  SandOutlook *foresight; /* the same, for the plan of an A.I. that gives no instructions */
  SandDrags drags;
  SandLift *lift; /* or NULL */
  guint drag_source;
  SandSheetKind shown_sheet;
  SandPacer pacer;
  guint pause; /* after the step that is being presented, at the normal pace */
};

/* sand-board-screen.c */
SandSession *sand_board_screen_get_session (SandBoardScreen *self);
const SandOpponentState *sand_board_screen_get_state (SandBoardScreen *self);
const SandOpponentState *sand_board_screen_get_shown_state (SandBoardScreen *self); /* or a scene */
gboolean sand_board_screen_is_live (SandBoardScreen *self); /* not in review */
gboolean sand_board_screen_is_roomy (SandBoardScreen *self);

/* Whether the player has won, and another scenario follows. */
gboolean sand_board_screen_leads_on (SandBoardScreen *self);

/* sand-board-screen-panel.c; the first once for each position */
void sand_board_screen_show_standing (SandBoardScreen *self, const SandOpponentState *state);
void sand_board_screen_show_controls (SandBoardScreen *self, const SandOpponentState *state);

/* sand-board-screen-commands.c */
void sand_board_screen_add_commands (SandBoardScreen *self);
void sand_board_screen_update_commands (SandBoardScreen *self);
gboolean sand_board_screen_is_on (SandBoardScreen *self, const char *option);
void sand_board_screen_take_offer (SandBoardScreen *self, int place);
void sand_board_screen_ask_planner (SandBoardScreen *self);
void sand_board_screen_set_shells (SandBoardScreen *self, int shells);
void sand_board_screen_set_price (SandBoardScreen *self, int price);
void sand_board_screen_next (SandScreen *screen);

/* sand-board-screen-drags.c */
void sand_board_screen_watch_drags (SandBoardScreen *self);
void sand_board_screen_update_drags (SandBoardScreen *self);
void sand_board_screen_forget_drags (SandBoardScreen *self);

/* sand-board-screen-mirror.c; the last once for each position */
void sand_board_screen_add_table_commands (SandBoardScreen *self);
void sand_board_screen_update_table_commands (SandBoardScreen *self);
void sand_board_screen_show_instructions (SandBoardScreen *self);

/* sand-board-screen-story.c; the first once for each position, and the second during a pause */
void sand_board_screen_show_plan (SandBoardScreen *self);
void sand_board_screen_foresee (SandBoardScreen *self);
void sand_board_screen_show_story (SandBoardScreen *self);

/* sand-board-screen-playback.c */
void sand_board_screen_present (SandScreen *screen, const SandEvent *event);
void sand_board_screen_animate (SandBoardScreen *self, const SandEvent *base);

/* sand-board-screen-chain.c. The first starts the scenes of the step just taken, and returns their
 * time in milliseconds at the normal pace: 0 if the step needs none. */
gboolean sand_board_screen_play_scenes (SandBoardScreen *self);
void sand_board_screen_end_scenes (SandBoardScreen *self);
