#include "wait_list.h"

void stpe_wait_list_append(stpe_wait_list *list, stpe_waiter *waiter) {
  waiter->thread->on_wait_list = true;
  waiter->next = NULL;
  if (list->first) {
    waiter->previous = list->first->previous;
    waiter->previous->next = waiter;
  } else {
    list->first = waiter;
  }
  list->first->previous = waiter;
}

void stpe_wait_list_unlink(stpe_wait_list *list, stpe_waiter *waiter) {
  stpe_waiter *follower = waiter->next ? waiter->next : list->first;
  follower->previous = waiter->previous;
  if (waiter == list->first)
    list->first = waiter->next;
  else
    waiter->previous->next = waiter->next;
  waiter->thread->on_wait_list = false;
}

bool stpe_has_waiters(const stpe_wait_list *list) {
  return volatile_read(&list->first) != NULL;
}
