#include "contender.h"

#include <malloc.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CHURN_STEPS = 300000, FILL_TOTAL = 300000 };
enum { CLIENTS = 4, TIMEOUTS_EACH = 100000 };
// Between two clients' timers, so that their handles share no cache line.
enum { CLIENT_GAP = 16 };

void require(stpe_status status) {
  if (status == STPE_OK)
    return;
  fprintf(stderr, "bench: %s\n", stpe_status_name(status));
  exit(EXIT_FAILURE);
}

void *zeroed(int count, size_t size) {
  void *memory = calloc((size_t)count, size);
  require(memory ? STPE_OK : STPE_NO_MEMORY);
  return memory;
}

double nanos_each(stpe_nanos start, int count) {
  return (double)(stpe_nano_time() - start) / count;
}

double cpu_micros(clockid_t clock) {
  struct timespec time;
  clock_gettime(clock, &time);
  return (double)time.tv_sec * 1e6 + (double)time.tv_nsec / 1e3;
}

// What the stretches of one work took, in all threads.
static double timed_nanos, timed_cpu_nanos, timed_steps;

static void read_clocks(int sign) {
  timers_catch_up();
  timed_nanos += sign * (double)stpe_nano_time();
  timed_cpu_nanos += sign * 1e3 * cpu_micros(CLOCK_PROCESS_CPUTIME_ID);
}

static void begin_stretch(void) {
  read_clocks(-1);
}

static void end_stretch(int steps) {
  read_clocks(1);
  timed_steps += steps;
}

static int ascending(const void *a, const void *b) {
  stpe_nanos x = *(const stpe_nanos *)a, y = *(const stpe_nanos *)b;
  return (x > y) - (x < y);
}

double close_with_micros(stpe_nanos *samples, int count, double fraction) {
  timers_close();
  qsort(samples, (size_t)count, sizeof *samples, ascending);
  stpe_nanos sample = samples[(int)(count * fraction)];
  free(samples);
  return (double)sample / 1000;
}

static stpe_outcome do_nothing(void *context) {
  (void)context;
  return (stpe_outcome){0};
}

const stpe_task nothing = {.run = do_nothing};

// Java draws the same numbers.
static uint64_t seed;

static int64_t random_below(uint64_t *state, int64_t limit) {
  *state = *state * 6364136223846793005U + 1442695040888963407U;
  return (int64_t)((*state >> 33) * (uint64_t)limit >> 31);
}

// Between one hour and two, so that it stays pending.
static stpe_nanos distant_delay(uint64_t *state) {
  return (3600000 + random_below(state, 3600000)) * 1000000;
}

static void set_distant(int timer) {
  timers_set(timer, nothing, distant_delay(&seed));
}

static void fill(int count) {
  for (int i = 0; i < count; i++)
    set_distant(i);
}

// One small fill is over too soon to time.
static double schedule(int count) {
  do {
    timers_open(1, count);
    begin_stretch();
    fill(count);
    end_stretch(count);
    timers_close();
  } while (timed_steps + count <= FILL_TOTAL);
  return timed_nanos / timed_steps;
}

double churn(int count) {
  timers_open(1, count);
  fill(count);
  begin_stretch();
  for (int i = 0; i < CHURN_STEPS; i++) {
    int timer = (int)random_below(&seed, count);
    timers_cancel(timer);
    set_distant(timer);
  }
  end_stretch(CHURN_STEPS);
  timers_close();
  return timed_nanos / timed_steps;
}

static void *set_and_cancel_timeouts(void *own_timer) {
  int timer = *(int *)own_timer;
  uint64_t state = (uint64_t)timer;
  for (int i = 0; i < TIMEOUTS_EACH; i++) {
    timers_set(timer, nothing, distant_delay(&state));
    timers_cancel(timer);
  }
  return NULL;
}

static double timeouts_4(int count) {
  timers_open(1, count + CLIENTS * CLIENT_GAP);
  fill(count);
  pthread_t clients[CLIENTS];
  int timers[CLIENTS];
  begin_stretch();
  for (int i = 0; i < CLIENTS; i++) {
    timers[i] = count + i * CLIENT_GAP;
    if (pthread_create(&clients[i], NULL, set_and_cancel_timeouts, &timers[i]))
      require(STPE_NO_MEMORY);
  }
  for (int i = 0; i < CLIENTS; i++)
    pthread_join(clients[i], NULL);
  end_stretch(CLIENTS * TIMEOUTS_EACH);
  timers_close();
  return timed_nanos / timed_steps;
}

// How long the slowest pairs of calls take, for a client that never pauses.
static double timeout_time(int count, double fraction) {
  timers_open(1, 1);
  stpe_nanos *samples = zeroed(count, sizeof *samples);
  for (int i = 0; i < count; i++) {
    stpe_nanos start = stpe_nano_time();
    set_distant(0);
    timers_cancel(0);
    samples[i] = stpe_nano_time() - start;
  }
  return close_with_micros(samples, count, fraction);
}

static double timeout_p99(int count) {
  return timeout_time(count, 0.99);
}

static double timeout_p9999(int count) {
  return timeout_time(count, 0.9999);
}

// With the allocator's own overhead.
static double bytes_in_use(void) {
  struct mallinfo2 heap = mallinfo2();
  return (double)(heap.uordblks + heap.hblkhd);
}

static double bytes(int count) {
  timers_open(1, count);
  double before = bytes_in_use();
  fill(count);
  timers_catch_up();
  double each = (bytes_in_use() - before) / count;
  timers_close();
  return each;
}

static atomic_int ticks_fired;

// The sample comes holding the time that is due.
static stpe_outcome note_lateness(void *context) {
  stpe_nanos *sample = context;
  *sample = stpe_nano_time() - *sample;
  ticks_fired++;
  return stpe_success(NULL);
}

stpe_nanos *set_ticks(int count) {
  stpe_nanos *samples = zeroed(count, sizeof *samples);
  stpe_nanos first = stpe_nano_time() + stpe_millis(20);
  ticks_fired = 0;
  for (int i = 0; i < count; i++) {
    samples[i] = first + stpe_millis(i);
    stpe_task task = {.run = note_lateness, .context = &samples[i]};
    timers_set(i, task, samples[i] - stpe_nano_time());
  }
  return samples;
}

void await_ticks(int count) {
  while (ticks_fired < count)
    timers_wait(stpe_millis(20 + count - ticks_fired));
}

static double lateness(int count) {
  timers_open(1, count);
  stpe_nanos *samples = set_ticks(count);
  begin_stretch();
  await_ticks(count);
  end_stretch(count);
  return close_with_micros(samples, count, 0.5);
}

// How late timers are while a client schedules and cancels without pause.
static double busy_lateness(int count, double fraction) {
  timers_open(1, count + 1);
  stpe_nanos *samples = set_ticks(count);
  while (ticks_fired < count) {
    timers_set(count, nothing, stpe_hours(1));
    timers_cancel(count);
  }
  return close_with_micros(samples, count, fraction);
}

static double busy_p50(int count) {
  return busy_lateness(count, 0.5);
}

static double busy_p99(int count) {
  return busy_lateness(count, 0.99);
}

static double last_cpu_nanos;

// The processor time for each step of the work before this one.
static double cpu(int count) {
  (void)count;
  return last_cpu_nanos;
}

static double cpu_in_micros(int count) {
  return cpu(count) / 1000;
}

static const work common_work[] = {{"schedule", schedule},
                                   {"churn", churn},
                                   {"timeouts-4", timeouts_4},
                                   {"cpu", cpu},
                                   {"cpu-us", cpu_in_micros},
                                   {"timeout-p99", timeout_p99},
                                   {"timeout-p99.99", timeout_p9999},
                                   {"bytes", bytes},
                                   {"lateness", lateness},
                                   {"busy-p50", busy_p50},
                                   {"busy-p99", busy_p99},
                                   {0}};

static const work *find(const work *list, const char *name) {
  for (; list->name; list++)
    if (strcmp(list->name, name) == 0)
      return list;
  return NULL;
}

int main(void) {
  for (char line[64]; fgets(line, sizeof line, stdin);) {
    char *name = strtok(line, " "), *digits = strtok(NULL, "\n");
    const work *common = find(common_work, name);
    const work *asked = common ? common : find(own_work, name);
    int count = digits ? (int)strtol(digits, NULL, 10) : 0;
    if (!asked || count <= 0)
      require(STPE_ILLEGAL_ARGUMENT);
    seed = 1;
    last_cpu_nanos = timed_cpu_nanos / timed_steps;
    timed_nanos = timed_cpu_nanos = timed_steps = 0;
    printf("%f\n", asked->measure(count));
    fflush(stdout);
  }
  return 0;
}
