// The last to let go of a task's owner frees it, and nobody else does.
#define SUITE "owner"
#include "support/probe.h"

#include "scheduled_future_task.h"

enum { THREADS = 3, TASKS_EACH = 2000 };

static stpe_task_owner owner;
static atomic_int times_freed;

static void count_free(stpe_task_owner *freed) {
  ck_assert_ptr_eq(freed, &owner);
  times_freed++;
}

static void open_owner(void) {
  owner = (stpe_task_owner){.free = count_free, .references = 1};
  times_freed = 0;
}

static stpe_future *new_task(void) {
  return stpe_future_new(&owner, (stpe_task){0}, 0, 0, NULL);
}

TEST_EVERYWHERE(the_creator_may_let_go_before_between_or_after_the_tasks) {
  for (int turn = 0; turn < 3; turn++) {
    open_owner();
    stpe_future *tasks[] = {new_task(), new_task()}, **next = tasks;
    for (int i = 0; i < 3; i++) {
      ck_assert_int_eq(times_freed, 0);
      if (i == turn)
        stpe_owner_release(&owner);
      else
        stpe_future_release(*next++);
    }
    ck_assert_int_eq(times_freed, 1);
  }
}

// Only the task in hand keeps the owner for the next.
static void replace_again_and_again(void *task) {
  for (int i = 0; i < TASKS_EACH; i++) {
    stpe_future *next = new_task();
    stpe_future_release(task);
    task = next;
  }
  ck_assert_int_eq(times_freed, 0);
  stpe_future_release(task);
}

TEST_EVERYWHERE(tasks_come_and_go_on_several_threads_after_the_creator) {
  open_owner();
  stpe_thread *threads[THREADS];
  for (int i = 0; i < THREADS; i++)
    threads[i] = start_test_thread(replace_again_and_again, new_task());
  stpe_owner_release(&owner);
  for (int i = 0; i < THREADS; i++)
    stpe_host->join_thread(threads[i]);
  ck_assert_int_eq(times_freed, 1);
}
