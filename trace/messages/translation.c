#include "messages/translation.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "messages/messages.h"
#include "support/memory.h"

// Cut into entries, in place, on first use.
static unsigned char catalogue_source[] = {
#include "translations_zh.inc"
    0};
static LIST(translation) entries;
// A demo's real threads may all be the first to print.
static pthread_mutex_t first_use = PTHREAD_MUTEX_INITIALIZER;

static int by_english(const void *left, const void *right) {
  return strcmp(((const translation *)left)->english,
                ((const translation *)right)->english);
}

static void read_catalogue(void) {
  const size_t label = strlen("en: ");
  char *rest, *line = strtok_r((char *)catalogue_source, "\r\n", &rest);
  for (; line; line = strtok_r(NULL, "\r\n", &rest)) {
    if (strncmp(line, "en: ", label) == 0)
      LIST_PUSH(entries, (translation){line + label, NULL});
    else if (strncmp(line, "zh: ", label) == 0 && line[label] && entries.count)
      entries.items[entries.count - 1].chinese = line + label;
  }
  qsort(entries.items, entries.count, sizeof(translation), by_english);
}

const translation *all_translations(size_t *count) {
  pthread_mutex_lock(&first_use);
  if (!entries.count)
    read_catalogue();
  pthread_mutex_unlock(&first_use);
  *count = entries.count;
  return entries.items;
}

const char *translated(const char *english) {
  pthread_mutex_lock(&first_use);
  bool is_chinese = strcmp(chosen_language(), "zh") == 0;
  pthread_mutex_unlock(&first_use);
  if (!is_chinese)
    return NULL;
  size_t count;
  const translation *all = all_translations(&count);
  const translation *found = bsearch(&(translation){english, NULL}, all, count,
                                     sizeof *all, by_english);
  return found ? found->chinese : NULL;
}

int columns_of(const char *bytes, size_t length) {
  int columns = 0;
  for (size_t i = 0; i < length; i++) {
    unsigned char byte = (unsigned char)bytes[i];
    bool starts_wide = byte >= 0xE3, goes_on = (byte & 0xC0) == 0x80;
    columns += starts_wide ? 2 : !goes_on;
  }
  return columns;
}
