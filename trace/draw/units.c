#include "draw/units.h"

#include "support/text.h"

#define MILLISECOND INT64_C(1000000)
#define SECOND (1000 * MILLISECOND)
#define MINUTE (60 * SECOND)
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)
#define YEAR (365 * DAY)

typedef struct {
  const char *key;
  int64_t nanos;
  int64_t from;  // Shorter times read better in a smaller unit.
  int steps[10]; // Its round multiples, ended by a zero.
} unit;

static const unit units[] = {
    {"figure.unit.ns", 1, 0, {1, 2, 5, 10, 20, 50, 100, 200, 500}},
    {"figure.unit.us", 1000, 1000, {1, 2, 5, 10, 20, 50, 100, 200, 500}},
    {"figure.unit.ms",
     MILLISECOND,
     MILLISECOND,
     {1, 2, 5, 10, 20, 50, 100, 200, 500}},
    {"figure.unit.s", SECOND, 10 * SECOND, {1, 2, 5, 10, 15, 30}},
    {"figure.unit.min", MINUTE, 2 * MINUTE, {1, 2, 5, 10, 15, 30}},
    {"figure.unit.h", HOUR, HOUR, {1, 2, 3, 6, 12}},
    {"figure.unit.d", DAY, 2 * DAY, {1, 2, 5, 10, 20, 50, 100, 200}},
    {"figure.unit.y", YEAR, 3 * YEAR, {1, 2, 5, 10, 20, 50, 100, 200, 290}},
};

enum { UNITS = sizeof units / sizeof *units, MILLISECONDS = 2 };

static phrase whole_phrase(int64_t nanos, const unit *in) {
  return PHRASE(in->key, "number", decimal(nanos / in->nanos).text);
}

// With up to three decimals, and fewer as the whole part grows. A time that
// cannot be shown exactly gets fewer still, so as to fit a narrow box.
static phrase decimal_phrase(uint64_t nanos, const unit *in) {
  int64_t whole = (int64_t)(nanos / (uint64_t)in->nanos);
  int64_t rest = (int64_t)(nanos % (uint64_t)in->nanos);
  text number = {0};
  text_add(&number, decimal(whole).text);
  int digits = in->nanos <= SECOND && rest * 1000 % in->nanos == 0 ? 6 : 4;
  int decimals = in->nanos > SECOND ? 1 : digits - (int)number.length;
  for (int i = 0; rest && i < decimals && i < 3; i++) {
    rest *= 10;
    text_format(&number, "%s%d", i ? "" : ".", (int)(rest / in->nanos));
    rest %= in->nanos;
  }
  phrase result = PHRASE(in->key, "number", text_string(&number));
  text_free(&number);
  return rest ? PHRASE("figure.about", "time", result.text) : result;
}

// 90 min is better than 1.5 h, and 3601 s than about an hour.
static bool suits(const unit *candidate, int64_t nanos) {
  if (nanos < candidate->from)
    return false;
  return candidate->nanos <= SECOND || nanos % candidate->nanos == 0 ||
         nanos >= 1000000 * SECOND;
}

phrase time_phrase(int64_t nanos) {
  if (nanos == 0)
    return whole_phrase(0, &units[MILLISECONDS]);
  int64_t size = nanos > 0 ? nanos : nanos == INT64_MIN ? INT64_MAX : -nanos;
  const unit *in = &units[UNITS - 1];
  while (!suits(in, size))
    in--;
  phrase result = decimal_phrase((uint64_t)size, in);
  return nanos < 0 ? PHRASE("figure.minus", "time", result.text) : result;
}

bool is_ahead(int64_t time, int64_t now) {
  // The least time of all is where a timer's stops, when its clock jumps.
  return time > now || (time != INT64_MIN && now > 0 && time < INT64_MIN + now);
}

phrase due_phrase(int64_t time, int64_t now) {
  bool has_wrapped = time < now && is_ahead(time, now);
  return has_wrapped ? decimal_phrase((uint64_t)time, &units[UNITS - 1])
                     : time_phrase(time);
}

int64_t round_step(int64_t span, int most) {
  int64_t step = 1;
  for (const unit *in = units; in < units + UNITS; in++)
    for (const int *multiple = in->steps; *multiple; multiple++) {
      step = *multiple * in->nanos;
      if ((span - 1) / most < step)
        return step;
    }
  return step;
}

phrase tick_phrase(int64_t nanos, int64_t step) {
  const unit *in = &units[UNITS - 1];
  while (step % in->nanos != 0)
    in--;
  return whole_phrase(nanos, in);
}
