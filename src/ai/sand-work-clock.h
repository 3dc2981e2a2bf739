/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The processor time of this thread, in ms, with what other threads have done for it. Unlike the
 * wall clock or the process's, it does not depend on what else is going on. */
double sand_work_clock_read (void);

/* Counts @ms of another thread's time as this one's. */
void sand_work_clock_add (double ms);
