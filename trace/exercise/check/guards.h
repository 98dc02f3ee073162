// Which lock guards which field. A line `guards NAME` in list.txt holds an
// answer to NAME_guards, for the object that is its first argument.
#ifndef EXERCISE_GUARDS_H
#define EXERCISE_GUARDS_H

#include "reentrant_lock.h"

enum { MAX_GUARDED_FIELDS = 8 };

typedef struct {
  const char *name;
  size_t offset, size;
} guarded_field;

#define GUARDED(type, member)                                                  \
  { #member, offsetof(type, member), sizeof(((type *)NULL)->member) }

// An array of these ends with one of all zeros. A function must return with
// each lock as it found it.
typedef struct lock_guard {
  const char *lock; // As the reader would write it.
  // How many times the calling thread holds it.
  int (*holds)(const void *object);
  guarded_field fields[MAX_GUARDED_FIELDS];
  // The name of what else it guards at this address, or NULL. May be NULL.
  const char *(*other_field)(const void *object, const void *address);
  const char *calls; // Any function that starts like this needs it too.
  // In the first guard alone. NULL: the argument is the object.
  const void *(*object_of)(const void *argument);
} lock_guard;

int holds_on(const stpe_reentrant_lock *lock);

// For the calling thread, which may have no `object`.

// Returns whether some lock guards the address.
bool check_field_is_locked(const void *object, const void *address);
void check_call_is_locked(const void *object, const char *callee);
// Packs how deeply it holds each lock into one number.
int count_holds(const void *object);
void check_holds(const void *object, int before, const char *function);

#endif
