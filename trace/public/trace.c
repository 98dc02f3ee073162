// The public face of the recorder and of what is drawn from it.
#include "public/stpe_trace.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "events/event_file.h"
#include "messages/error_text.h"
#include "messages/messages.h"
#include "record/recorder.h"
#include "scheduled_executor.h"
#include "steps/narration.h"
#include "support/terminal.h"
#include "view/figure_files.h"
#include "view/save_file.h"
#include "view/view_page.h"

enum { DEFAULT_MAX_STEPS = 2000 };

struct stpe_trace {
  recording *record, *first_pool;
  stpe_trace_counts counts;
  text events, error;
};

// Not a mutex: starting takes the executor's locks, where a simulated thread
// may give way to another.
enum { IDLE, CHANGING, TRACING };
static atomic_int state;
static text events; // Of the running trace. The recorder's mutex guards them.

static bool begin_change(int from) {
  return atomic_compare_exchange_strong(&state, &from, CHANGING);
}

stpe_status stpe_trace_start(const stpe_trace_options *options) {
  stpe_trace_options chosen = options ? *options : (stpe_trace_options){0};
  if (!begin_change(IDLE))
    return STPE_ILLEGAL_STATE;
  stpe_executor *busy = chosen.executor;
  if (busy) {
    stpe_lock(&busy->pool.main_lock);
    stpe_lock(&busy->pool.work_queue.lock);
  }
  recorder_start(&(recorder_options){
      .keep = chosen.max_steps ? chosen.max_steps : DEFAULT_MAX_STEPS,
      .on_event = add_event_to_text,
      .event_context = &events,
      .is_trace = true,
      .follows_one_executor = !chosen.every_pool,
      .joins = busy});
  if (busy) {
    stpe_unlock(&busy->pool.work_queue.lock);
    stpe_unlock(&busy->pool.main_lock);
  }
  state = TRACING;
  return STPE_OK;
}

// The closing notes, which no thread takes, are not counted.
static stpe_trace_counts counts_of(const recording *record) {
  size_t steps = record->steps.count;
  while (steps && record->steps.items[steps - 1].thread == NOBODY)
    steps--;
  return (stpe_trace_counts){steps, record->tasks.count, record->threads.count,
                             record->events_dropped, record->pools_left_out};
}

stpe_trace *stpe_trace_stop(void) {
  if (!begin_change(TRACING))
    return NULL;
  stpe_trace *trace = allocate(1, sizeof *trace);
  trace->record = recorder_finish();
  trace->counts = counts_of(trace->record);
  trace->events = events;
  events = (text){0};
  state = IDLE;
  return trace;
}

void stpe_trace_free(stpe_trace *trace) {
  if (!trace)
    return;
  recording_free(trace->record);
  recording_free(trace->first_pool);
  text_free(&trace->events);
  text_free(&trace->error);
  free(trace);
}

stpe_trace_counts stpe_trace_get_counts(const stpe_trace *trace) {
  return trace ? trace->counts : (stpe_trace_counts){0};
}

const char *stpe_trace_error(const stpe_trace *trace) {
  return trace ? text_string(&trace->error) : "";
}

stpe_status stpe_trace_narrate(stpe_trace *trace, FILE *out) {
  if (!trace || !out)
    return STPE_ILLEGAL_ARGUMENT;
  text_clear(&trace->error);
  narration style = {.out = out, .colour = wants_colour(out)};
  for (size_t i = 0; i < trace->record->steps.count; i++)
    narrate_step(trace->record, &trace->record->steps.items[i], &style);
  if (fflush(out) == 0 && !ferror(out))
    return STPE_OK;
  SAY(&trace->error, "command.cannot-print", "cause", error_text(errno));
  return STPE_FAILED;
}

stpe_status stpe_trace_save(stpe_trace *trace, const char *path) {
  if (!trace || !path)
    return STPE_ILLEGAL_ARGUMENT;
  text_clear(&trace->error);
  return save_file(path, &trace->events, &trace->error) ? STPE_OK : STPE_FAILED;
}

// Figures are of one pool, so among several the first one's steps are made
// anew.
static recording *first_pool_of(stpe_trace *trace) {
  if (trace->record->pools.count > 1 && !trace->first_pool)
    trace->first_pool = steps_of_pool(&trace->events, 1, SIZE_MAX);
  return trace->first_pool ? trace->first_pool : trace->record;
}

stpe_status stpe_trace_draw(stpe_trace *trace, const char *folder) {
  if (!trace || !folder || !*folder)
    return STPE_ILLEGAL_ARGUMENT;
  text_clear(&trace->error);
  bool saved = write_figure_files(first_pool_of(trace), folder, &trace->error);
  return saved ? STPE_OK : STPE_FAILED;
}

stpe_status stpe_trace_view(stpe_trace *trace, const char *page) {
  if (!trace || !page)
    return STPE_ILLEGAL_ARGUMENT;
  text_clear(&trace->error);
  bool saved = save_view_page(first_pool_of(trace), page, page, &trace->error);
  return saved ? STPE_OK : STPE_FAILED;
}
