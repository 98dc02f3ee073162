// A contender is a program that reads "WORK COUNT" lines and answers each with
// a number. contender.c has the work that any set of timers can do, and each
// set of timers fills in the functions below. JdkTimers.java is its twin.
#ifndef BENCH_CONTENDER_H
#define BENCH_CONTENDER_H

#include <time.h>

#include "stpe.h"

typedef struct {
  const char *name;
  double (*measure)(int count);
} work;

// Timers are numbered from 0, and there are at most `count`.
void timers_open(int workers, int count);
void timers_set(int timer, stpe_task task, stpe_nanos delay);
void timers_cancel(int timer);
// Returns once no other thread has work left from those two.
void timers_catch_up(void);
// Lets timers fire for so long.
void timers_wait(stpe_nanos duration);
// Cancels and frees them all.
void timers_close(void);

// What only this contender can do. The list ends with an entry of zeros.
extern const work own_work[];

// contender.c

extern const stpe_task nothing;

// Ends the program unless the status is STPE_OK.
void require(stpe_status status);
void *zeroed(int count, size_t size);
double nanos_each(stpe_nanos start, int count);
double cpu_micros(clockid_t clock);
// Closes the timers, frees the samples, and returns in microseconds the one
// that `fraction` of them are below.
double close_with_micros(stpe_nanos *samples, int count, double fraction);

// The time to cancel one of `count` timers at random, and set it again.
double churn(int count);

// Sets `count` timers 1 ms apart. Each notes how late it starts.
stpe_nanos *set_ticks(int count);
// Returns once they have all fired.
void await_ticks(int count);

#endif
