#include "record/recorder.h"

#include <pthread.h>

#include "messages/messages.h"
#include "record/probe.h"

// Most events come with a step. This bounds a trace whose events do not.
enum { MOST_EVENTS_FOR_A_STEP = 64 };

// Hooks come from many threads at once. Simulated threads never switch while it
// is held, because nothing under it goes through a switch point.
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static atomic_bool listening;
static _Atomic int64_t hooks_dropped;

// The mutex guards these.
static recorder_options options;
static probe the_probe;
static step_maker *steps; // NULL outside a recording.
static size_t events_taken;
static bool is_full;

// Takes the mutex, unless the recorder has stopped. The clock is read first,
// since on the simulator a reading may be the one that ends the run.
static bool enter(void) {
  if (!listening)
    return false;
  stpe_nanos time = stpe_nano_time();
  pthread_mutex_lock(&mutex);
  if (!listening) {
    pthread_mutex_unlock(&mutex);
    return false;
  }
  if (!is_full && probe_time(&the_probe, time) > the_probe.now)
    the_probe.now = probe_time(&the_probe, time);
  return true;
}

static void leave(void) {
  pthread_mutex_unlock(&mutex);
}

static void count_dropped(const stpe_event *hook) {
  (void)hook;
  atomic_fetch_add_explicit(&hooks_dropped, 1, memory_order_relaxed);
}

static void pass_on(const event *happened, event_texts texts) {
  step_maker_take(happened, texts, steps);
  if (options.on_event)
    options.on_event(happened, texts, options.event_context);
}

static void take_event(const event *happened, event_texts texts, void *unused) {
  (void)unused;
  if (options.is_trace && !is_full &&
      (!step_maker_has_room(steps) ||
       ++events_taken / MOST_EVENTS_FOR_A_STEP > options.keep)) {
    is_full = true;
    stpe_set_listener(count_dropped); // No hook need wait for the mutex again.
  }
  if (is_full)
    count_dropped(NULL);
  else
    pass_on(happened, texts);
  the_probe.wants_snapshots = options.on_event || step_maker_has_room(steps);
}

static void listen(const stpe_event *hook) {
  if (!enter())
    return;
  probe_hear(&the_probe, hook);
  leave();
}

void recorder_start(const recorder_options *chosen) {
  options = *chosen;
  steps = step_maker_new(step_options_in(&options));
  events_taken = 0;
  hooks_dropped = 0;
  is_full = false;
  probe_init(&the_probe);
  the_probe.sink = take_event;
  the_probe.skips_strangers = options.is_trace;
  the_probe.follows_one_executor = options.follows_one_executor;
  the_probe.merges_workers = options.merges_workers;
  the_probe.is_simulated = !options.is_trace && !options.real_time;
  if (!the_probe.is_simulated)
    send_event(&the_probe, (event){.kind = EVENT_REAL_TIME}, NO_TEXTS);
  if (options.joins)
    probe_join(&the_probe, options.joins);
  listening = true;
  stpe_set_listener(listen);
}

void recorder_stop(void) {
  if (!enter())
    return;
  listening = false;
  stpe_set_listener(NULL);
  leave();
}

// Last steps, so that the narration, the figures and the page all say it.
static void close_trace(void) {
  event last = {EVENT_NOTE, .time = the_probe.now,
                .pool = the_probe.pools.count > 1, .topic = TOPIC_RECORDING};
  step_maker_keep_all(steps);
  if (step_maker_is_empty(steps))
    pass_on(&last, TEXTS("", "trace.empty"));
  if (the_probe.pools_left_out)
    pass_on(&last, TEXTS("", "trace.ignored", "count",
                         decimal(the_probe.pools_left_out).text));
  if (hooks_dropped)
    pass_on(&(event){EVENT_DROPPED, .time = last.time, .pool = last.pool,
                     .count = hooks_dropped, .cause = CAUSE_FULL},
            NO_TEXTS);
}

recording *recorder_finish(void) {
  recorder_stop();
  if (options.is_trace)
    close_trace();
  pass_on(&(event){EVENT_END, .time = the_probe.now}, NO_TEXTS);
  recording *record = step_maker_finish(steps);
  record->pools_left_out = the_probe.pools_left_out;
  steps = NULL;
  probe_free(&the_probe);
  return record;
}

bool recorder_is_listening(void) {
  return listening;
}

// ---- What hooks cannot tell

void recorder_watch(const stpe_heap *heap, const stpe_condition *available) {
  if (!enter())
    return;
  probe_watch(&the_probe, heap, available);
  leave();
}

void recorder_name_task(const stpe_delayed *task, const char *name) {
  if (!enter())
    return;
  add_task(&the_probe, task, facts_of_delayed(&the_probe, task), name);
  leave();
}

void recorder_jump_wall_clock(stpe_nanos jump) {
  if (!enter())
    return;
  probe_jump_wall_clock(&the_probe, jump);
  leave();
}

void recorder_pause(stpe_nanos duration) {
  if (!enter())
    return;
  int64_t room = INT64_MAX - the_probe.now;
  send_event(&the_probe,
             (event){EVENT_PAUSE,
                     .until = the_probe.now + stpe_shorter(duration, room)},
             NO_TEXTS);
  leave();
}

static void turn_to_callers_pool(void) {
  turn_to_pool_of(&the_probe, known_thread(&the_probe, stpe_current_thread()));
}

void recorder_note_placement(const char *file, const char *function, int line) {
  if (!enter())
    return;
  turn_to_callers_pool();
  if (may_look(&the_probe))
    probe_placement(&the_probe,
                    probe_place(&the_probe, file, function, line, NULL));
  leave();
}

const stpe_queue *recorder_queue(void) {
  return steps ? the_probe.pools.items[the_probe.pools.count - 1].queue : NULL;
}

// ---- Clients and notes

static void send_for_caller(event made) {
  if (!enter())
    return;
  turn_to_callers_pool();
  made.thread = thread_number(&the_probe, stpe_current_thread());
  send_event(&the_probe, made, NO_TEXTS);
  leave();
}

void recorder_begin_action(const void *identity, const char *name) {
  if (!enter())
    return;
  index_map *clients = &the_probe.client_with_identity;
  int client = index_map_get(clients, (uintptr_t)identity);
  if (client < 0) {
    client = add_thread(&the_probe, name);
    index_map_put(clients, (uintptr_t)identity, client);
  }
  index_map_put(&the_probe.thread_with_id, (uint64_t)stpe_current_thread()->id,
                client);
  send_event(&the_probe, (event){EVENT_ARRIVE, .thread = client}, NO_TEXTS);
  leave();
}

void recorder_end_action(void) {
  send_for_caller((event){.kind = EVENT_LEAVE});
}

void recorder_set_line(int line) {
  send_for_caller((event){EVENT_LINE, .line = line});
}

typedef struct {
  const char *texts[MOST_TEXTS + 1];
} note_texts;

static note_texts texts_of_note(const char *brief,
                                const char *const *key_and_pairs) {
  message(key_and_pairs[0]); // Stops the program if there is no such key.
  note_texts note = {{brief ? brief : ""}};
  for (int i = 1; i < MOST_TEXTS && key_and_pairs[i - 1]; i++)
    note.texts[i] = key_and_pairs[i - 1];
  return note;
}

void recorder_note(step_kind kind, const char *brief,
                   const char *const *key_and_pairs) {
  if (!enter())
    return;
  note_texts note = texts_of_note(brief, key_and_pairs);
  turn_to_callers_pool();
  report_noticed(&the_probe,
                 (event){EVENT_NOTE, .topic = kind == STEP_TASK ? TOPIC_HANDLER
                                              : kind == STEP_WAIT ? TOPIC_SWITCH
                                                                  : TOPIC_LINE},
                 note.texts);
  leave();
}

// The rest come only from the simulator, so there is no call for the mutex.
// They may come from a signal's handler, while it is held.

static void send_impersonal(event made, const char *const *key_and_pairs) {
  note_texts note = texts_of_note(NULL, key_and_pairs);
  made.pool = the_probe.pool->number;
  send_event(&the_probe, made, note.texts);
}

static void read_clock(void) {
  the_probe.now = probe_time(&the_probe, stpe_nano_time());
}

void recorder_remark(const char *const *key_and_pairs) {
  if (!listening)
    return;
  read_clock();
  turn_to_callers_pool();
  if (may_look(&the_probe))
    look_at_pool(&the_probe, NO_SLOT);
  send_impersonal((event){EVENT_NOTE, .topic = TOPIC_SWITCH}, key_and_pairs);
}

// Once the recorder has stopped, the clearing up has freed what there was.
void recorder_fault(fault_place place, const char *const *key_and_pairs) {
  if (!steps)
    return;
  event fault = {EVENT_NOTE, .topic = TOPIC_FAULT, .to = NO_SLOT};
  turn_to_pool_of(&the_probe, 0);
  if (listening) {
    read_clock();
    fault.task = known_task(&the_probe, place.task);
    fault.other_thread = thread_number(&the_probe, place.thread);
    fault.to = place.compared_slot;
    if (the_probe.pool->structure)
      look_at_pool(&the_probe, NO_SLOT);
  }
  send_impersonal(fault, key_and_pairs);
}
