#include "scenario/scanner.h"

#include <stdlib.h>
#include <string.h>

#include "scenario/synonyms.h"

static const char digits[] = "0123456789";

static const char *const units[] = {"ns",  "us", "ms", "s",
                                    "min", "h",  "d",  NULL};
static const int64_t nanos_per_unit[] = {
    1, 1000, 1000000, 1000000000, 60000000000, 3600000000000, 86400000000000};

static int32_t skip_spaces_and_peek(scanner *in) {
  for (span ahead = in->rest;; in->rest = ahead) {
    int32_t character = take_character(&ahead);
    if (!is_space(character))
      return folded(character);
  }
}

bool at_line_end(scanner *in) {
  int32_t next = skip_spaces_and_peek(in);
  return next == NO_CHARACTER || next == '#';
}

bool skip_mark(scanner *in, char mark) {
  if (skip_spaces_and_peek(in) != mark)
    return false;
  take_character(&in->rest);
  return true;
}

const char *scan_keyword(scanner *in) {
  text_clear(&in->word);
  skip_spaces_and_peek(in);
  for (span ahead = in->rest;; in->rest = ahead) {
    int32_t character = folded(take_character(&ahead));
    if (ends_word(character))
      return text_string(&in->word);
    if (character < 0x80)
      text_add_bytes(&in->word, &(char){(char)character}, 1);
    else
      text_add_bytes(&in->word, in->rest.at, (size_t)(ahead.at - in->rest.at));
  }
}

int index_of(const char *word, const char *const *words) {
  for (int i = 0; words[i]; i++)
    if (strcmp(word, words[i]) == 0)
      return i;
  return -1;
}

static bool refuse_among(scanner *in, const char *cause, const char *word,
                         const char *const *valid) {
  REPORT(in->error, *word ? cause : "scenario.no-value", "word", word);
  suggest_among(in->error, word, valid);
  return false;
}

bool scan_choice(scanner *in, const char *const *choices, int64_t *index) {
  const char *word = scan_keyword(in);
  *index = index_of(word, choices);
  return *index >= 0 || refuse_among(in, "scenario.bad-choice", word, choices);
}

bool scan_yes_or_no(scanner *in, bool *answer) {
  static const char *const answers[] = {"yes", "no",  "true", "false",
                                        "on",  "off", NULL};
  int64_t index;
  if (!scan_choice(in, answers, &index))
    return false;
  *answer = index % 2 == 0;
  return true;
}

// False if the number is too large.
static bool add_up_digits(const char *digit, size_t count, int64_t *number) {
  *number = 0;
  for (size_t i = 0; i < count; i++)
    if (__builtin_mul_overflow(*number, 10, number) ||
        __builtin_add_overflow(*number, digit[i] - '0', number))
      return false;
  return true;
}

bool scan_integer(scanner *in, int64_t least, int64_t most, int64_t *number) {
  const char *word = scan_keyword(in);
  if (!*word)
    return REFUSE(in->error, "scenario.no-value");
  const char *first = word + (*word == '+' || (*word == '-' && least < 0));
  size_t count = strspn(first, digits);
  if (count && !first[count] && add_up_digits(first, count, number)) {
    *number = *word == '-' ? -*number : *number;
    if (*number >= least && *number <= most)
      return true;
  }
  return REFUSE(in->error, "scenario.bad-integer", "word", word, "least",
                decimal(least).text, "most", decimal(most).text);
}

// A word such as "-1.5s", cut up.
typedef struct {
  bool negative;
  const char *whole, *fraction, *unit;
  size_t whole_digits, fraction_digits;
} quantity;

static quantity cut_quantity(const char *word) {
  quantity parts = {.negative = *word == '-'};
  parts.whole = word + (*word == '-' || *word == '+');
  parts.whole_digits = strspn(parts.whole, digits);
  parts.fraction = parts.whole + parts.whole_digits;
  parts.fraction += *parts.fraction == '.';
  parts.fraction_digits = strspn(parts.fraction, digits);
  parts.unit = parts.fraction + parts.fraction_digits;
  return parts;
}

// Exact, where a double would round: 0.1h is 360000000000 ns.
static bool to_nanos(scanner *in, quantity parts, int unit, int64_t *nanos) {
  const char *word = text_string(&in->word);
  int64_t fraction = 0;
  for (size_t i = parts.fraction_digits; i-- > 0; fraction /= 10) {
    fraction += (parts.fraction[i] - '0') * nanos_per_unit[unit];
    if (fraction % 10 != 0)
      return REFUSE(in->error, "scenario.too-fine", "word", word);
  }
  if (!add_up_digits(parts.whole, parts.whole_digits, nanos) ||
      __builtin_mul_overflow(*nanos, nanos_per_unit[unit], nanos) ||
      __builtin_add_overflow(*nanos, fraction, nanos))
    return REFUSE(in->error, "scenario.out-of-range", "word", word);
  if (parts.negative)
    *nanos = -*nanos;
  return true;
}

// Makes one word of "100 ms", and of "5 seconds" so as to refuse it well.
static void join_unit(scanner *in) {
  scanner ahead = {.rest = in->rest};
  const char *unit = scan_keyword(&ahead);
  if (index_of(unit, units) >= 0 || keyword_meant_by(unit, units)) {
    text_add(&in->word, unit);
    in->rest = ahead.rest;
  }
  text_free(&ahead.word);
}

// The number just read has no unit. Perhaps a comma has cut it in two.
static bool refuse_bare_number(scanner *in) {
  const char *number = text_string(&in->word);
  scanner ahead = {.rest = in->rest};
  const char *rest = skip_mark(&ahead, ',') ? scan_keyword(&ahead) : "";
  size_t rest_digits = strspn(rest, digits);
  if (!rest_digits) {
    REPORT(in->error, "scenario.no-unit", "word", number);
  } else {
    text meant = {0};
    text_format(&meant, "%s%s%s", number, rest_digits == 3 ? "" : ".", rest);
    REPORT(in->error, "scenario.comma-in-number", "word", number, "rest", rest,
           "meant", text_string(&meant));
    text_free(&meant);
  }
  text_free(&ahead.word);
  return false;
}

static bool refuse_unit(scanner *in, quantity parts) {
  const char *unit = keyword_meant_by(parts.unit, units);
  if (!unit)
    return refuse_among(in, "scenario.bad-unit", parts.unit, units);
  text meant = {0};
  text_add_bytes(&meant, in->word.bytes, (size_t)(parts.unit - in->word.bytes));
  text_add(&meant, unit);
  REPORT(in->error, "scenario.bad-unit", "word", parts.unit);
  if (meant.length < sizeof(short_text))
    suggest(in->error, &(suggestion){.nearest = text_string(&meant)});
  text_free(&meant);
  return false;
}

bool scan_duration(scanner *in, int64_t *nanos) {
  if (!*scan_keyword(in))
    return REFUSE(in->error, "scenario.no-value");
  if (!*cut_quantity(text_string(&in->word)).unit)
    join_unit(in);
  const char *word = text_string(&in->word);
  quantity parts = cut_quantity(word);
  if (strcmp(parts.whole, "max") == 0) {
    *nanos = parts.negative ? -INT64_MAX : INT64_MAX;
    return true;
  }
  if (parts.whole_digits + parts.fraction_digits == 0)
    return REFUSE(in->error, "scenario.bad-duration", "word", word);
  if (!*parts.unit) {
    *nanos = 0;
    return !strpbrk(word, "123456789") || refuse_bare_number(in);
  }
  int unit = index_of(parts.unit, units);
  if (unit < 0)
    return refuse_unit(in, parts);
  return to_nanos(in, parts, unit, nanos);
}
