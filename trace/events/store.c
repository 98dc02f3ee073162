// An event is its kind, the time since the last, each field that is not 0 with
// its place among the fields, a 0, and its texts with their count.
#include "events/store.h"

#include <string.h>

#include "events/format.h"

enum { MORE = 0x80, BITS = 7, LONGEST_NUMBER = 10 };

static char *put_number(char *at, uint64_t number) {
  for (; number >= MORE; number >>= BITS)
    *at++ = (char)(number | MORE);
  *at++ = (char)number;
  return at;
}

static uint64_t take_number(const char **at) {
  uint64_t number = 0;
  for (int shift = 0;; shift += BITS) {
    unsigned char byte = (unsigned char)*(*at)++;
    number |= (uint64_t)(byte & ~MORE) << shift;
    if (byte < MORE)
      return number;
  }
}

void store_event(event_store *store, const event *happened, event_texts texts) {
  char packed[sizeof *happened / sizeof(int64_t) * (1 + LONGEST_NUMBER)];
  char *at = put_number(packed, happened->kind);
  at = put_number(at, (uint64_t)(happened->time - store->latest_time));
  store->latest_time = happened->time;
  for (int k = 0; event_fields[k].name; k++) {
    int64_t value = field_value(happened, &event_fields[k]);
    if (value)
      at = put_number(put_number(at, (uint64_t)k + 1), (uint64_t)value);
  }
  size_t count = 0;
  while (texts[count])
    count++;
  at = put_number(put_number(at, 0), count);
  text_add_bytes(&store->bytes, packed, (size_t)(at - packed));
  for (size_t i = 0; i < count; i++)
    text_add_bytes(&store->bytes, texts[i], strlen(texts[i]) + 1);
}

void replay_events(const event_store *store, int64_t until, event_sink *sink,
                   void *context) {
  const char *at = text_string(&store->bytes), *end = at + store->bytes.length;
  for (int64_t time = 0; at < end && time <= until;) {
    event made = {.kind = (event_kind)take_number(&at)};
    made.time = time += (int64_t)take_number(&at);
    for (uint64_t place; (place = take_number(&at));)
      *field_in(&made, &event_fields[place - 1]) = (int64_t)take_number(&at);
    const char *texts[MOST_TEXTS + 1];
    uint64_t count = take_number(&at);
    for (uint64_t i = 0; i < count; at += strlen(at) + 1)
      texts[i++] = at;
    texts[count] = NULL;
    sink(&made, texts, context);
  }
}

void event_store_free(event_store *store) {
  text_free(&store->bytes);
}
