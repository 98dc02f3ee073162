// Reads an answer as people type it: any case, any punctuation between the
// parts, full-width forms, and times with or without a unit.
#include "quiz/rules.h"

#include <stdlib.h>
#include <string.h>

#include "messages/messages.h"
#include "scenario/characters.h"

typedef enum { GAP, DIGIT, LETTER } character_class;

static bool is_digit(int32_t character) {
  return character >= '0' && character <= '9';
}

static bool is_wide_punctuation(int32_t character) {
  return (character >= 0x2010 && character <= 0x2027) || // Dashes and quotes.
         (character >= 0x2190 && character <= 0x21FF) || // Arrows.
         (character >= 0x3000 && character <= 0x301F);   // Chinese brackets.
}

// Of the first character. A full stop is a decimal point if a digit follows.
static character_class class_of(span rest) {
  int32_t first = folded(take_character(&rest));
  if (is_digit(first) ||
      (first == '.' && is_digit(folded(take_character(&rest)))))
    return DIGIT;
  if (first == NOT_UTF8 || (first >= 'a' && first <= 'z'))
    return LETTER;
  return first < 0x80 || is_space(first) || is_wide_punctuation(first) ? GAP
                                                                       : LETTER;
}

static bool starts_with_hyphen(span rest) {
  return folded(take_character(&rest)) == '-';
}

static bool starts_with_minus_sign(span rest) {
  return folded(take_character(&rest)) == '-' && class_of(rest) == DIGIT;
}

// Takes the next number or word, folded. Returns GAP if none is left.
static character_class take_word(span *rest, text *word) {
  text_clear(word);
  while (rest->at < rest->end && class_of(*rest) == GAP) {
    if (starts_with_minus_sign(*rest))
      text_add(word, "-");
    take_character(rest);
  }
  character_class class = class_of(*rest);
  while (class != GAP && class_of(*rest) == class) {
    const char *start = rest->at;
    int32_t character = folded(take_character(rest));
    if (character < 0x80)
      text_format(word, "%c", character < 0 ? '?' : (char)character);
    else
      text_add_bytes(word, start, (size_t)(rest->at - start));
  }
  // Straight after a word it is no minus sign: "worker-2", "200-400".
  if (starts_with_hyphen(*rest))
    take_character(rest);
  return class;
}

static bool is_listed(const char *word, const char *message_key) {
  text list = {0};
  text wanted = {0};
  text_format(&list, " %s ", message(message_key));
  text_format(&wanted, " %s ", word);
  bool listed = strstr(list.bytes, wanted.bytes) != NULL;
  text_free(&list);
  text_free(&wanted);
  return listed;
}

// Takes the number's unit too, if one follows.
static bool read_time(const char *number, span *rest, short_text *value) {
  span ahead = *rest;
  text word = {0};
  take_word(&ahead, &word);
  bool seconds = is_listed(text_string(&word), "quiz.word.seconds");
  if (seconds || is_listed(text_string(&word), "quiz.word.milliseconds"))
    *rest = ahead;
  text_clear(&word);
  text_format(&word, "%s%s", number, seconds ? "s" : "ms");
  int64_t nanos = 0;
  bool read = parse_duration(word.bytes, &nanos);
  *value = milliseconds(nanos);
  text_free(&word);
  return read;
}

static bool read_count(const char *number, short_text *value) {
  char *end;
  *value = decimal(strtoll(number, &end, 10));
  return !*end;
}

static bool look_up(const quiz_key *key, const char *word, short_text *value) {
  for (size_t i = 0; i < key->spellings.count; i++)
    if (strcmp(key->spellings.items[i].typed.text, word) == 0) {
      *value = key->spellings.items[i].value;
      return true;
    }
  return false;
}

// Such as "and", or the task's name in "a=done", if that task is next.
static bool is_padding(const quiz_key *key, const char *word, size_t next) {
  return is_listed(word, "quiz.word.padding") ||
         (next < key->parts.count &&
          strcmp(word, key->parts.items[next].place.text) == 0);
}

bool read_answer(const quiz *asked, const char *typed, value_list *values,
                 text *stray) {
  number_meaning numbers = asked->kind->rules->numbers;
  span rest = span_of(typed);
  for (character_class class; (class = take_word(&rest, stray)) != GAP;) {
    const char *word = text_string(stray);
    short_text value;
    bool read = look_up(asked->key, word, &value);
    if (!read && class == DIGIT && numbers != ONLY_WORDS)
      read = numbers == TIMES ? read_time(word, &rest, &value)
                              : read_count(word, &value);
    if (read)
      LIST_PUSH(*values, value);
    else if (class == DIGIT || !is_padding(asked->key, word, values->count))
      return false;
  }
  return true;
}
