#include "wait_list.h"

// Those who hold the lock read `first` as a plain field. It is written as a
// volatile one, for stpe_has_waiters.
static void set_first(stpe_wait_list *list, stpe_waiter *waiter) {
  __atomic_store_n(&list->first, waiter, __ATOMIC_SEQ_CST);
}

void stpe_wait_list_append(stpe_wait_list *list, stpe_waiter *waiter) {
  waiter->thread->on_wait_list = true;
  waiter->next = NULL;
  if (list->first) {
    waiter->previous = list->first->previous;
    waiter->previous->next = waiter;
  } else {
    set_first(list, waiter);
  }
  list->first->previous = waiter;
}

void stpe_wait_list_unlink(stpe_wait_list *list, stpe_waiter *waiter) {
  stpe_waiter *follower = waiter->next ? waiter->next : list->first;
  follower->previous = waiter->previous;
  if (waiter == list->first)
    set_first(list, waiter->next);
  else
    waiter->previous->next = waiter->next;
  waiter->thread->on_wait_list = false;
}

bool stpe_has_waiters(const stpe_wait_list *list) {
  stpe_switch_point();
  return __atomic_load_n(&list->first, __ATOMIC_SEQ_CST) != NULL;
}
