// Each client gives every request a timeout, and cancels it when the answer
// comes. How long do those two calls hold it up? An argument picks one table.
#include <stdio.h>
#include <string.h>

#include "hooks.h"
#include "stpe_delay_scheduler.h"
#include "support/demo_main.h"

enum {
  REQUESTS = 2000, // For each client.
  IN_FLIGHT = 250,
  OWN_WORK_MICROS = 10,
  TIMEOUT_SECONDS = 30,
  MAX_CLIENTS = 4,
};

// The one that is on trial. The other is NULL.
static stpe_executor *executor;
static stpe_delay_scheduler *scheduler;

static _Atomic long long steps, in_calls;

// Code takes no time in the simulator, so there we charge for each step of a
// sift. The thread that sifts pays, holding whatever lock it holds.
static void charge(const stpe_event *event) {
  stpe_hook kind = event->kind;
  if (kind != HOOK_SIFT_UP && kind != HOOK_END_UP && kind != HOOK_SIFT_DOWN &&
      kind != HOOK_END_DOWN)
    return;
  steps++;
  if (!demo_is_real())
    stpe_sleep(stpe_micros(1));
}

static stpe_outcome do_nothing(void *context) {
  return stpe_success(context);
}

static stpe_future *schedule(stpe_nanos delay) {
  stpe_task task = {.run = do_nothing};
  stpe_future *future;
  demo_check(executor ? stpe_schedule(executor, task, delay, &future)
                      : stpe_delay_schedule(scheduler, task, delay, &future));
  return future;
}

static void serve(void *unused) {
  (void)unused;
  stpe_future *timeouts[IN_FLIGHT] = {0};
  for (int i = 0; i < REQUESTS; i++) {
    stpe_sleep(stpe_micros(OWN_WORK_MICROS));
    stpe_future **oldest = &timeouts[i % IN_FLIGHT];
    stpe_nanos began = stpe_nano_time();
    stpe_future_cancel(*oldest, false);
    stpe_future_release(*oldest);
    *oldest = schedule(stpe_seconds(TIMEOUT_SECONDS));
    in_calls += stpe_nano_time() - began;
  }
  for (int i = 0; i < IN_FLIGHT; i++)
    stpe_future_release(timeouts[i]);
}

// Work that has only been posted is not done yet.
static void await_backlog(void) {
  stpe_future *last = schedule(0);
  demo_check(stpe_future_get(last, NULL));
  stpe_future_release(last);
}

static void print_row(int clients) {
  stpe_thread *threads[MAX_CLIENTS];
  steps = in_calls = 0;
  stpe_set_listener(charge);
  stpe_nanos began = stpe_nano_time();
  for (int i = 0; i < clients; i++)
    threads[i] = demo_start_thread("client", serve, NULL);
  for (int i = 0; i < clients; i++)
    demo_join_thread(threads[i]);
  await_backlog();
  double millis = (double)(stpe_nano_time() - began) / 1e6;
  stpe_set_listener(NULL);
  double requests = clients * REQUESTS;
  printf("%7d %7.0f %8.0fus %12.0f\n", clients, (double)steps / requests,
         (double)in_calls / 1e3 / requests, requests / millis);
}

static void try_executor(int clients) {
  demo_check(stpe_executor_new(1, &executor));
  demo_check(stpe_set_remove_on_cancel(executor, true));
  print_row(clients);
  demo_check(stpe_executor_destroy(executor));
  executor = NULL;
}

static void try_delay_scheduler(int clients) {
  demo_check(
      stpe_delay_scheduler_new(&(stpe_delay_scheduler_options){0}, &scheduler));
  print_row(clients);
  demo_check(stpe_delay_scheduler_destroy(scheduler));
  scheduler = NULL;
}

static void print_table(const char *name, const char *title,
                        void (*try_with)(int clients)) {
  if (*demo_argument() && strcmp(demo_argument(), name) != 0)
    return;
  printf("%s\n%7s %7s %10s %12s\n", title, "clients", "steps", "in calls",
         "requests/ms");
  for (int clients = 1; clients <= MAX_CLIENTS; clients++)
    try_with(clients);
}

static void demo(void) {
  print_table("lock", "executor, remove on cancel", try_executor);
  print_table("list", "delay scheduler", try_delay_scheduler);
}

int main(int argc, char **argv) {
  return demo_main(argc, argv, demo);
}
