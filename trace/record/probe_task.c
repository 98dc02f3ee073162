// Follows tasks: an executor's, a timer's, a wheel's, and bare ones.
#include "record/probe.h"

#include "timer.h"
#include "timing_wheel.h"

int known_task(const probe *self, const void *address) {
  int task = index_map_get(&self->task_at, (uintptr_t)address);
  return task > 0 ? task : 0;
}

// With 0, forgets it: a task that is not followed may get the memory that one
// of ours has given back.
static void set_address(probe *self, const void *address, int task) {
  int earlier = known_task(self, address);
  if (earlier != task)
    self->tasks.items[earlier].address = NULL;
  if (task || earlier)
    index_map_put(&self->task_at, (uintptr_t)address, task);
}

static void send_task(probe *self, int task, const char *name) {
  const probed_task *facts = &self->tasks.items[task];
  send_event(self,
             (event){EVENT_TASK, .task = task, .period = facts->period,
                     .due = facts->rank.due, .order = facts->rank.order,
                     .cancelled = facts->cancelled},
             TEXTS(name));
}

int add_task(probe *self, const void *address, probed_task facts,
             const char *name) {
  int task = (int)self->tasks.count;
  LIST_PUSH(self->tasks, facts);
  set_address(self, address, task);
  send_task(self, task, name);
  return task;
}

void update_task(probe *self, int task, probed_task facts) {
  probed_task *known = &self->tasks.items[task];
  bool differs = known->rank.due != facts.rank.due ||
                 known->rank.order != facts.rank.order ||
                 known->period != facts.period ||
                 known->cancelled != facts.cancelled;
  *known = facts;
  if (differs)
    send_task(self, task, NULL);
}

// ---- Reading a task

static task_rank rank_of_delayed(const probe *self, const stpe_delayed *task) {
  return (task_rank){probe_time(self, task->time), task->sequence_number};
}

probed_task facts_of_delayed(const probe *self, const stpe_delayed *delayed) {
  return (probed_task){.rank = rank_of_delayed(self, delayed)};
}

bool is_as_known(const probe *self, int task, const stpe_delayed *queued) {
  const probed_task *known = &self->tasks.items[task];
  return queued && known->address == queued &&
         known->rank.due == probe_time(self, queued->time) &&
         known->rank.order == queued->sequence_number &&
         (!known->future ||
          known->cancelled == (known->future->state >= TASK_CANCELLED));
}

// Where a time on the wall clock falls, once that clock has jumped.
static int64_t less_jump(int64_t time, stpe_nanos jump) {
  if (jump < 0 && time > INT64_MAX + jump)
    return INT64_MAX;
  if (jump > 0 && time < INT64_MIN + jump)
    return INT64_MIN;
  return time - jump;
}

// It is due when the wall clock will show its time, unless that jumps again.
static void read_timer_task(const probe *self, const stpe_timer_task *task,
                            probed_task *facts) {
  facts->rank.due =
      less_jump(stpe_millis(task->next_execution_time - self->wall_origin),
                self->wall_jumps);
  facts->period = task->period < 0 ? -stpe_millis(-task->period)
                                   : stpe_millis(task->period);
}

static void read_timeout(const probe *self, const stpe_timeout *timeout,
                         probed_task *facts) {
  uint64_t due =
      timeout->time + (uint64_t)probe_time(self, timeout->wheel->origin);
  facts->rank.due = due > INT64_MAX ? INT64_MAX : (int64_t)due;
  facts->period = timeout->period;
}

// Its name was never stored, so it gets a number.
static int adopt(probe *self, const stpe_delayed *queued, probed_task facts) {
  const stpe_future *inner =
      stpe_inner_task(container_of(queued, stpe_future, delayed));
  facts.future = &inner->future;
  facts.period = inner->period;
  facts.cancelled = inner->future.state >= TASK_CANCELLED;
  int task = add_task(self, queued, facts, NULL);
  set_address(self, &inner->future, task);
  set_address(self, &inner->delayed, task);
  return task;
}

int read_task(probe *self, const void *address) {
  _Static_assert(offsetof(stpe_timeout, entry) == 0, "one address, one task");
  if (!address)
    return 0;
  int task = known_task(self, address);
  probed_task facts = self->tasks.items[task];
  facts.address = address;
  facts.pool = self->pool->number;
  if (self->pool->type == POOL_TIMER)
    read_timer_task(self, address, &facts);
  else if (self->pool->type == POOL_WHEEL)
    read_timeout(self, address, &facts);
  else
    facts.rank = rank_of_delayed(self, address);
  if (facts.future)
    facts.cancelled = facts.future->state >= TASK_CANCELLED;
  if (task) {
    update_task(self, task, facts);
    return task;
  }
  return self->pool->was_joined ? adopt(self, address, facts)
                                : add_task(self, address, facts, NULL);
}

// The clock is moved without any timer's lock.
void probe_jump_wall_clock(probe *self, stpe_nanos jump) {
  self->wall_jumps = stpe_time_plus(self->wall_jumps, jump);
  for (size_t i = 1; i < self->pools.count; i++) {
    const probed_pool *pool = &self->pools.items[i];
    if (pool->type == POOL_TIMER && pool->image.size > 0)
      send_event(self,
                 (event){EVENT_CLOCK_JUMP, .pool = pool->number,
                         .task = pool->image.slots[0].task, .period = jump},
                 NO_TEXTS);
    for (int k = 0; pool->type == POOL_TIMER && k < VISIBLE_SLOTS; k++) {
      int task = pool->image.slots[k].task;
      probed_task facts = self->tasks.items[task];
      facts.rank.due = less_jump(facts.rank.due, jump);
      if (task)
        update_task(self, task, facts);
    }
  }
}

// ---- An executor's hooks

static probed_pool *pool_that_owns(const probe *self, const stpe_future *task) {
  probed_pool *delay_scheduler = pool_with(self, task->owner);
  if (delay_scheduler && delay_scheduler->type == POOL_DELAY_SCHEDULER)
    return delay_scheduler;
  // The owner may be no executor, so this address is only looked up.
  uintptr_t pool = (uintptr_t)task->owner - offsetof(stpe_executor, owner) +
                   offsetof(stpe_executor, pool);
  int number = index_map_get(&self->pool_at, pool);
  bool is_executor = number > 0 && self->pools.items[number].pool;
  return is_executor ? &self->pools.items[number] : NULL;
}

int add_future(probe *self, const stpe_future *future, const char *name) {
  probed_task facts = facts_of_delayed(self, &future->delayed);
  facts.future = &future->future;
  facts.period = future->period;
  facts.pool = self->pool->number;
  int task = add_task(self, &future->delayed, facts, name);
  set_address(self, &future->future, task);
  return task;
}

void probe_new_task(probe *self, event made) {
  const stpe_event *hook = self->hook;
  const stpe_future *future = container_of(hook->source, stpe_future, future);
  probed_pool *pool = pool_that_owns(self, future);
  if (!pool && (self->skips_strangers || self->merges_workers)) {
    set_address(self, hook->source, 0);
    set_address(self, hook->task, 0);
    return;
  }
  if (pool)
    self->pool = pool;
  made = (event){made.kind, .task = add_future(self, future, hook->name)};
  self->tasks.items[made.task].pool = pool ? pool->number : 0;
  report_event(self, made);
}

void probe_decorate(probe *self, event made) {
  made.task = known_task(self, self->hook->source);
  set_address(self, self->hook->task, (int)made.task);
  if (!made.task)
    return;
  self->pool = &self->pools.items[self->tasks.items[made.task].pool];
  report_event(self, made);
}

void probe_read(probe *self, event made) {
  if (self->hook->value)
    send_event(self,
               (event){EVENT_READ_FAILURE, .pool = self->pool->number,
                       .task = made.task},
               NO_TEXTS);
}

// ---- A timer's and a wheel's

void probe_name_task(probe *self, event made) {
  (void)made;
  if (self->follows_one_executor)
    set_address(self, self->hook->source, 0);
  else
    add_task(self, self->hook->source, (probed_task){0}, self->hook->name);
}

// A task does not know its timer, but the caller holds that one's lock.
void probe_sched(probe *self, event made) {
  (void)made;
  for (size_t i = self->pools.count; i-- > 1;) {
    self->pool = &self->pools.items[i];
    if (self->pool->available && self->pool->type >= POOL_TIMER &&
        may_look(self)) {
      report_event(self, (event){EVENT_NEW_TASK,
                                 .task = read_task(self, self->hook->source)});
      return;
    }
  }
}

void probe_fire(probe *self, event made) {
  (void)made;
  int task = read_task(self, self->hook->task);
  self->tasks.items[task].fired_due = self->tasks.items[task].rank.due;
}

void probe_reschedule(probe *self, event made) {
  made.kind = EVENT_NEXT_RUN;
  made.task = read_task(self, self->hook->task);
  report_event(self, made);
}
