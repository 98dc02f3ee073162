// The dial by itself, with no thread to turn it.
#include "exercise/check/test.h"
#include "timing_wheel.h"

enum { SLOTS = 8 };

static const stpe_nanos TICKS[] = {MILLIS(100), 1, 7, MILLIS(5000)};
// Whole ticks, past one round, past an int, and past what a double holds
// exactly.
static const uint64_t COUNTS[] = {2,
                                  0,
                                  11,
                                  UINT64_C(3000000000),
                                  UINT64_C(5000000000),
                                  (UINT64_C(1) << 53) + 3};
static const int OFFSETS[] = {0, 1, -1};

static void play_place(int number) {
  static stpe_wheel wheel;
  static stpe_timeout timeout;
  int offset = PICK(&number, OFFSETS);
  uint64_t count = PICK(&number, COUNTS), length = (uint64_t)TICKS[number];
  if ((count == 0 && offset < 0) || count >= UINT64_MAX / length)
    return;
  wheel = (stpe_wheel){.options.tick = TICKS[number], .origin = MILLIS(12345)};
  timeout = (stpe_timeout){.time = count * length + (uint64_t)offset};
  GIVEN("given.value", "what", "timeout->time", "value",
        phrase_of("%llu", (unsigned long long)timeout.time).text);
  give_number("wheel->options.tick", TICKS[number]);
  stpe_dial_init(&wheel.dial, SLOTS);
  stpe_wheel_place(&wheel, &timeout);
  expect_count("wheel->dial.counts.waiting", 1, wheel.dial.counts.waiting);
  uint64_t tick = timeout.time / length + (timeout.time % length != 0);
  expect_count("timeout->entry.tick", (int64_t)tick,
               (int64_t)timeout.entry.tick);
  stpe_dial_destroy(&wheel.dial);
}

// How far ahead of the hand an entry's tick is. The last is too far for an int,
// in ticks and in rounds.
static const int64_t AHEAD[] = {0, SLOTS, INT64_C(2) * SLOTS, -SLOTS,
                                INT64_C(1) << 40};
enum { MAX_ENTRIES = 4, ROUNDS = COUNT_OF(AHEAD) };

static stpe_entry entries[MAX_ENTRIES + 1];

static void add_name(text *names, const stpe_entry *entry) {
  text_format(names, "%s%c", names->length ? ", " : "",
              (char)('a' + (entry - entries)));
}

static void expect_list(const char *what, text *expected,
                        const stpe_bucket *bucket) {
  text got = {0};
  int count = 0;
  for (const stpe_entry *entry = bucket->first; entry && count++ <= MAX_ENTRIES;
       entry = entry->next)
    add_name(&got, entry);
  expect_value(what, expected->length ? text_string(expected) : "-",
               got.length ? text_string(&got) : "-");
  expect_count(phrase_of("%s.count", what).text, count, bucket->count);
  text_free(&got);
  text_free(expected);
}

static phrase tick_text(uint64_t tick) {
  return phrase_of("%s", tick == STPE_NO_TICK ? "STPE_NO_TICK"
                                              : decimal((int64_t)tick).text);
}

// Every list of up to four entries.
static void play_expire(int number) {
  uint64_t now = pick(&number, 2) ? (UINT64_C(1) << 32) + 3 : SLOTS + 3;
  int count = 0;
  for (int lists = 1; number >= lists; lists *= ROUNDS, count++)
    number -= lists;
  stpe_dial dial;
  stpe_dial_init(&dial, SLOTS);
  give_number("tick", (int64_t)now);
  text due = {0}, staying = {0};
  uint64_t earliest = STPE_NO_TICK;
  for (int i = 0; i < count; i++) {
    uint64_t tick = now + (uint64_t)PICK(&number, AHEAD);
    GIVEN("given.entry", "task", phrase_of("%c", 'a' + i).text, "tick",
          tick_text(tick).text);
    stpe_dial_add(&dial, &entries[i], tick);
    add_name(tick <= now ? &due : &staying, &entries[i]);
    earliest = tick > now && tick < earliest ? tick : earliest;
  }
  ANSWER(void, expire, stpe_dial *, uint64_t)(&dial, now);
  const stpe_bucket *bucket = &dial.buckets[now % SLOTS];
  expect_list("dial->due", &due, &dial.due);
  expect_list("(*bucket)", &staying, bucket);
  expect_value("bucket->earliest", tick_text(earliest).text,
               tick_text(bucket->earliest).text);
  expect_count("dial->counts.waiting", count, dial.counts.waiting);
  stpe_dial_destroy(&dial);
}

const exercise_test placing_test = {.play = play_place,
                                    .cases = COUNT_OF(OFFSETS) *
                                             COUNT_OF(COUNTS) * COUNT_OF(TICKS),
                                    .undrawn = true};
const exercise_test expiring_test = {.play = play_expire,
                                     .cases = 2 * (1 + 5 + 25 + 125 + 625),
                                     .undrawn = true};
