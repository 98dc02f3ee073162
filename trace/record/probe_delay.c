// Follows a delay scheduler: its pending list, its flag, and its workers.
//
// No lock orders these hooks. On real threads one may come after the hook of
// something that it caused, so each function here allows for that.
#include "record/probe.h"

#include "support/text.h"

void probe_delay_init(probe *self, event made) {
  const stpe_delay_scheduler *scheduler = self->hook->source;
  if (leaves_out(self, POOL_DELAY_SCHEDULER))
    return;
  add_pool(self, scheduler);
  add_part(self, &scheduler->owner);
  add_part(self, &scheduler->heap);
  add_part(self, &scheduler->termination);
  if (self->workers) {
    add_part(self, self->workers);
    add_part(self, &self->workers->termination);
    add_part(self, &self->workers->work_queue.available);
  }
  send_pool(self, POOL_DELAY_SCHEDULER);
  probe_add_worker(self, made);
  self->pool->owner = self->announced.items[self->announced.count - 1].thread;
}

void probe_delay_state(probe *self, event made) {
  made.kind = EVENT_RUN_STATE;
  made.run_state =
      self->hook->value & DELAY_STOP ? RUN_STATE_STOP : RUN_STATE_SHUTDOWN;
  if (!(self->hook->value & DELAY_SHUTDOWN))
    return;
  report_event(self, (event){EVENT_SHUTDOWN_CALL, .run_state = made.run_state});
  report_event(self, made);
}

// The executor's own queue and leader are left out. Its workers only come and
// go, sleep, and wake without a step.
bool probe_workers(probe *self) {
  const stpe_event *hook = self->hook;
  if (!self->workers)
    return false;
  if (hook->source == self->workers)
    return hook->kind == HOOK_SIZES || hook->kind == HOOK_RUN_STATE ||
           hook->kind == HOOK_FREE;
  if (hook->source != &self->workers->work_queue.available)
    return false;
  if (hook->kind == HOOK_AWAIT)
    report_event(self, (event){EVENT_AWAIT, .cause = CAUSE_POOL});
  else if (hook->kind == HOOK_WAKE)
    report_event(self, (event){.kind = EVENT_WORKER_BEGIN});
  return true;
}

// ---- Tasks

static const stpe_future *hooks_task(const probe *self) {
  return self->hook->task;
}

// The hook names the alarm, whose context is the task.
void probe_timed_task(probe *self, event made) {
  const stpe_future *alarm = hooks_task(self), *timed = alarm->future.context;
  text name = {0};
  text_format(&name, "%s" ALARM_SUFFIX,
              self->hook->name ? self->hook->name : "task");
  made.task = add_future(self, timed, self->hook->name);
  made.other_task = add_future(self, alarm, text_string(&name));
  text_free(&name);
  report_event(self, made);
}

// ---- The list

void probe_will_post(probe *self, event made) {
  const stpe_future *task = hooks_task(self);
  made.kind = EVENT_POST;
  made.task = known_task(self, task);
  made.pool = self->pool->number;
  made.thread = thread_number(self, stpe_current_thread());
  made.place = place_of_hook(self, NULL);
  made.cancelled = task->delayed.heap_index >= 0;
  if (container_of(task, stpe_delay_task, scheduled)->is_short)
    made.cause = CAUSE_SHORT;
  self->tasks.items[made.task].poster = (int)made.thread;
  calling_thread(self)->post = made;
}

static void report_post(probe *self, int thread) {
  event post = self->threads.items[thread].post;
  if (!post.task)
    return;
  self->threads.items[thread].post.task = 0;
  self->tasks.items[post.task].poster = 0;
  send_event(self, post, NO_TEXTS);
}

static int top_as_told(const probed_pool *pool) {
  return pool->posted.count ? pool->posted.items[pool->posted.count - 1] : 0;
}

// Faulty code may push a task in place of others. The real link shows that.
static void check_link(probe *self, event post) {
  const stpe_delay_scheduler *scheduler = self->pool->structure;
  const stpe_delay_task *top = scheduler->pending;
  if (!top || known_task(self, top) != post.task)
    return;
  int below = top->next_pending ? known_task(self, top->next_pending) : 0, lost;
  for (; (lost = top_as_told(self->pool)) && lost != below;
       self->pool->posted.count--)
    report_event(self,
                 (event){EVENT_OVERWRITE, .task = lost, .place = post.place});
  LIST_PUSH(self->pool->posted, (int)post.task);
}

void probe_post(probe *self, event made) {
  (void)made;
  if (self->is_simulated)
    check_link(self, calling_thread(self)->post);
  report_post(self, known_thread(self, stpe_current_thread()));
}

void probe_withdraw(probe *self, event made) {
  made.task = known_task(self, hooks_task(self));
  if (!made.task)
    return;
  self->pool->posted.count -= top_as_told(self->pool) == made.task;
  report_event(self, made);
}

// The thread is between two changes to the heap, so it is whole.
static void catch_up(probe *self) {
  bool was_told = self->pool->moves_were_told;
  self->pool->hole = -1;
  self->pool->moves_were_told = false;
  if (look_at_pool(self, -1) && !was_told)
    report_noticed(self, (event){.kind = EVENT_HEAP_CHANGED}, NO_TEXTS);
}

void probe_take_pending(probe *self, event made) {
  const stpe_delay_scheduler *scheduler = self->pool->structure;
  if (!scheduler->pending)
    self->pool->posted.count = 0;
  catch_up(self);
  for (const stpe_delay_task *node = self->hook->task; node;
       node = node->next_pending) {
    int task = known_task(self, node);
    if (!task)
      continue;
    report_post(self, self->tasks.items[task].poster);
    send_event(self,
               (event){EVENT_TAKEN, .pool = self->pool->number,
                       .thread = self->pool->owner, .task = task},
               NO_TEXTS);
    // Faulty code may have made a ring of it.
    if ((size_t)++made.count == self->tasks.count)
      break;
  }
  if (made.count)
    report_event(self, made);
}

void probe_process(probe *self, event made) {
  const stpe_future *task = hooks_task(self);
  catch_up(self);
  made.task = read_task(self, task);
  made.cancelled =
      self->tasks.items[made.task].cancelled && task->delayed.heap_index < 0;
  report_event(self, made);
}

// ---- The flag

void probe_unpark(probe *self, event made) {
  made.other_thread = self->pool->owner;
  made.cause = CAUSE_SIGNAL;
  self->pool->is_unparked = true;
  report_event(self, made);
}

void probe_activate(probe *self, event made) {
  made.other_thread = self->pool->owner;
  (self->hook->value ? probe_unpark : report_event)(self, made);
}

void probe_deactivate(probe *self, event made) {
  catch_up(self);
  report_event(self, made);
}

void probe_park(probe *self, event made) {
  catch_up(self);
  made.kind = EVENT_AWAIT;
  made.cause = self->hook->value ? CAUSE_NAP : CAUSE_UNKNOWN;
  made.place = place_of_hook(self, NULL);
  self->pool->alarm = self->hook->deadline;
  calling_thread(self)->is_asleep = true;
  calling_thread(self)->wait_place = (int)made.place;
  report_event(self, made);
}

static event_cause why_awake(const probe *self) {
  const probed_pool *pool = self->pool;
  if (pool->is_unparked)
    return CAUSE_SIGNAL;
  if (pool->alarm.timed &&
      nanos_from(probe_time(self, pool->alarm.time), self->now) >= 0)
    return CAUSE_TIMEOUT;
  return stpe_current_thread()->interrupted ? CAUSE_INTERRUPT : CAUSE_SPURIOUS;
}

// An unpark that came while it was awake ends its next park.
void probe_resume(probe *self, event made) {
  probed_thread *thread = calling_thread(self);
  if (thread->is_asleep) {
    made = (event){EVENT_WAKE, .cause = why_awake(self),
                   .place = thread->wait_place};
    thread->is_asleep = self->pool->is_unparked = false;
  }
  report_event(self, made);
}
