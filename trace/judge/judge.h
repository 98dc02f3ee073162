// Holds a simulated run to the invariants, and ends it at the first fault.
//
// The judge goes by the real structures and by what the scenario's own lines
// and task bodies tell it. It listens to no hook and calls none of the
// library's functions, since any of those may be a reader's answer, and wrong.
#ifndef TRACE_JUDGE_H
#define TRACE_JUDGE_H

#include "judge/verdict.h"
#include "scenario/scenario.h"
#include "sim/sim.h"
#include "stpe_delay_scheduler.h"
#include "stpe_timer.h"
#include "stpe_wheel.h"

// These two stand on either side of sim_run. There is one judge at a time.
void judge_begin(const scenario *script, sim_options *options);
verdict judge_end(sim_result simulated);

// The rest do nothing while there is no judge, as on real threads. A task is an
// index: that of its name, or a higher one if it is a later task of that name.

// Without one of these, a run is held only to the invariants that need no
// structure.
void judge_watch_executor(const stpe_executor *executor);
void judge_watch_timer(const stpe_timer *timer);
void judge_watch_wheel(const stpe_wheel *wheel);
void judge_watch_delay_scheduler(const stpe_delay_scheduler *scheduler);
// The last line has run. What follows is only clearing up.
void judge_last_look(void);

void judge_line_begins(void);
// It borrows `name` and `line` until judge_end.
void judge_submitting(int task, const char *name, const action *line,
                      int64_t after);
void judge_submitted(int task, const void *handle);
void judge_cancelling(int task, bool interrupt);
void judge_cancelled(int task, bool interrupt);
// Around any call that may hand tasks back.
void judge_expect_hand_back(void);
void judge_handed_back(const stpe_future_list *tasks);
// Knows a future from the moment it is queued. NONE if it is a stranger.
int judge_task_of(const stpe_future *future);

void judge_run_begins(int task);
// `awaited` is NONE once the wait is over.
void judge_run_awaits(int task, int awaited);
void judge_run_interrupted(int task);
void judge_run_ends(int task);
void judge_released(int task);

#endif
