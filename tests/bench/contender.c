#include "contender.h"

#include <malloc.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CHURN_STEPS = 300000, FILL_TOTAL = 300000 };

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

static int ascending(const void *a, const void *b) {
  stpe_nanos x = *(const stpe_nanos *)a, y = *(const stpe_nanos *)b;
  return (x > y) - (x < y);
}

double percentile(stpe_nanos *samples, int count, double fraction) {
  qsort(samples, (size_t)count, sizeof *samples, ascending);
  return (double)samples[(int)(count * fraction)];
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

stpe_nanos distant_delay(uint64_t *state) {
  return (3600000 + random_below(state, 3600000)) * 1000000;
}

static void set_distant(int timer) {
  timers_set(timer, nothing, distant_delay(&seed));
}

void fill(int count) {
  for (int i = 0; i < count; i++)
    set_distant(i);
}

// One small fill is over too soon to time.
static double schedule(int count) {
  int fills = count < FILL_TOTAL ? FILL_TOTAL / count : 1;
  double sum = 0;
  for (int i = 0; i < fills; i++) {
    timers_open(1, count);
    stpe_nanos start = stpe_nano_time();
    fill(count);
    sum += nanos_each(start, count);
    timers_close();
  }
  return sum / fills;
}

static double churn(int count) {
  timers_open(1, count);
  fill(count);
  stpe_nanos start = stpe_nano_time();
  for (int i = 0; i < CHURN_STEPS; i++) {
    int timer = (int)random_below(&seed, count);
    timers_cancel(timer);
    set_distant(timer);
  }
  double cost = nanos_each(start, CHURN_STEPS);
  timers_close();
  return cost;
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
  await_ticks(count);
  timers_close();
  double median = percentile(samples, count, 0.5);
  free(samples);
  return median / 1000;
}

static const work common_work[] = {{"schedule", schedule},
                                   {"churn", churn},
                                   {"bytes", bytes},
                                   {"lateness", lateness},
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
    printf("%f\n", asked->measure(count));
    fflush(stdout);
  }
  return 0;
}
