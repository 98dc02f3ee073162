#include "draw/lettering.h"

#include <string.h>

#include "messages/messages.h"

static const char ellipsis[] = "…";

// A line's bytes leave room for an ellipsis and the closing zero.
enum { MOST_BYTES = sizeof(phrase) - sizeof ellipsis };

static bool is_continuation(char byte) {
  return ((unsigned char)byte & 0xC0) == 0x80;
}

static const char *next_character(const char *at) {
  do
    at++;
  while (is_continuation(*at));
  return at;
}

static const char *character_start(const char *at) {
  while (is_continuation(*at))
    at--;
  return at;
}

// From U+3000 on: Chinese, Japanese, Korean and emoji.
static bool is_ideograph(const char *at) {
  return (unsigned char)*at >= 0xE3;
}

static phrase phrase_of(const char *start, const char *end) {
  phrase result = {0};
  if (end - start > MOST_BYTES)
    end = character_start(start + MOST_BYTES);
  memcpy(result.text, start, (size_t)(end - start));
  return result;
}

phrase phrase_from(const char *const *key_and_pairs) {
  text said = {0};
  say(&said, key_and_pairs);
  const char *start = text_string(&said);
  phrase result = phrase_of(start, start + said.length);
  text_free(&said);
  return result;
}

phrase count_phrase(const char *key, size_t count) {
  return PHRASE(key, "count", decimal((int64_t)count).text);
}

// In ems, after DejaVu Sans, which is wider than Helvetica and Arial.
static double latin_width(char letter) {
  static const struct {
    const char *letters;
    double width;
  } groups[] = {
      {"ijl'", 0.29},     {" .,:;/\\|IJ", 0.34}, {"frt-()[]!", 0.41},
      {"csz\"*_?", 0.55}, {"mwMW@%", 1.0},       {"#&+<=>^~", 0.84},
  };
  for (size_t i = 0; i < sizeof groups / sizeof *groups; i++)
    if (strchr(groups[i].letters, letter))
      return groups[i].width;
  return letter >= 'A' && letter <= 'Z' ? 0.76 : 0.635;
}

static double character_width(const char *at, font face) {
  unsigned char first = (unsigned char)*at;
  // An ideograph is one em wide. Graphviz in the browser takes it for less, and
  // so sets it off centre.
  if (is_ideograph(at))
    return face.size * (first >= 0xF0 ? 1.4 : 1.12);
  double ems = first >= ' ' && first < 0x7F ? latin_width(*at) : 1.0;
  return ems * face.size * (face.bold ? 1.13 : 1.0);
}

double text_width(const char *string, font face) {
  double width = 0;
  for (const char *at = string; *at; at = next_character(at))
    width += character_width(at, face);
  return width;
}

// Where the longest beginning that fits ends.
static const char *fitting_end(const char *string, font face, double width) {
  const char *at = string;
  for (; *at; at = next_character(at)) {
    width -= character_width(at, face);
    if (width < -0.01 || next_character(at) - string > MOST_BYTES)
      break;
  }
  return at;
}

phrase shorten(const char *string, font face, double width) {
  const char *end = string + strlen(string);
  if (fitting_end(string, face, width) == end)
    return phrase_of(string, end);

  // Take from the two ends in turn, the tail first.
  const char *head = string, *tail = end;
  double room = width - text_width(ellipsis, face);
  for (bool from_tail = true; head < tail; from_tail = !from_tail) {
    const char *next = from_tail ? character_start(tail - 1) : head;
    room -= character_width(next, face);
    if (room < 0 || (head - string) + (end - tail) + 4 > MOST_BYTES)
      break;
    if (from_tail)
      tail = next;
    else
      head = next_character(head);
  }
  phrase result = phrase_of(string, head);
  char *rest = result.text + (head - string);
  memcpy(rest, ellipsis, sizeof ellipsis);
  memcpy(rest + strlen(ellipsis), tail, (size_t)(end - tail) + 1);
  return result;
}

static bool is_one_of(const char *marks, const char *at) {
  char character[5] = {0};
  memcpy(character, at, (size_t)(next_character(at) - at));
  return strstr(marks, character) != NULL;
}

// A mark that closes never begins a line, and one that opens never ends it.
static bool may_break_before(const char *at) {
  if (*at == ' ')
    return true;
  const char *before = character_start(at - 1);
  return (is_ideograph(at) || is_ideograph(before)) &&
         !is_one_of(",.:;!?)，。、：；！？）》」”", at) &&
         !is_one_of("(（《「“", before);
}

static const char *line_end(const char *string, font face, double width) {
  const char *limit = fitting_end(string, face, width);
  if (!*limit)
    return limit;
  for (const char *at = limit; at > string; at = character_start(at - 1))
    if (may_break_before(at))
      return at;
  return limit;
}

paragraph wrap(const char *string, font face, double width) {
  paragraph result = {0};
  while (*string && result.count < MOST_LINES - 1) {
    const char *end = line_end(string, face, width);
    result.lines[result.count++] = phrase_of(string, end);
    string = end + strspn(end, " ");
  }
  if (*string)
    result.lines[result.count++] = shorten(string, face, width);
  return result;
}
