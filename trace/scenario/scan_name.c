// Where a name ends. White space, `=`, `,` and `#` always end one. Their
// full-width forms, which a Chinese keyboard gives, end it wherever they are
// plainly punctuation, and otherwise belong to it: "你好，世界" is one name.
#include "scenario/scanner.h"

#include <string.h>

#include "scenario/vocabulary.h"
#include "support/hash.h"

// A longer word is no name, however it is cut. This keeps the search short.
enum { MOST_MARKS = 32 };

// "1", or "1-2" for a member of a group.
static bool is_number(span word) {
  bool found = word.at < word.end;
  while (found && word.at < word.end) {
    int32_t character = folded(take_character(&word));
    found = (character >= '0' && character <= '9') || character == '-';
  }
  return found;
}

static bool holds_equals_sign(span word) {
  while (word.at < word.end)
    if (folded(take_character(&word)) == '=')
      return true;
  return false;
}

static bool ends_with_key(const char *word) {
  size_t length = strlen(word);
  for (int key = 0; key_words[key]; key++) {
    size_t key_length = strlen(key_words[key]);
    if (key_length <= length &&
        strcmp(word + length - key_length, key_words[key]) == 0)
      return true;
  }
  return false;
}

static bool last_word_ends_with_key(span words) {
  scanner in = {.rest = words};
  for (scan_keyword(&in); in.rest.at < in.rest.end; scan_keyword(&in))
    take_character(&in.rest);
  bool found = ends_with_key(text_string(&in.word));
  text_free(&in.word);
  return found;
}

bool holds_option(span rest) {
  scanner in = {.rest = rest};
  bool found = false;
  while (!found && in.rest.at < in.rest.end) {
    const char *word = scan_keyword(&in);
    found = index_of(word, key_words) >= 0 && skip_mark(&in, '=');
    if (!*word)
      take_character(&in.rest);
  }
  text_free(&in.word);
  return found;
}

static uint64_t hash_of(span word) {
  return hash_bytes(EMPTY_HASH, word.at, (size_t)(word.end - word.at)) | 1;
}

// It is a number sign in "任务＃1", and no comment where options follow or the
// same word has been a name before.
static bool hash_mark_ends_name(scanner *in, span word, span before,
                                span after) {
  if (before.at == before.end || is_number(after) ||
      index_map_get(&in->names_with_hash_mark, hash_of(word)) >= 0)
    return false;
  scanner next = {.rest = {word.end, in->rest.end}};
  bool option_follows =
      index_of(scan_keyword(&next), key_words) >= 0 && skip_mark(&next, '=');
  text_free(&next.word);
  if (option_follows)
    index_map_put(&in->names_with_hash_mark, hash_of(word), 0);
  return !option_follows;
}

// `before` and `after` are the parts of `word` on either side of the mark.
static bool mark_ends_name(scanner *in, int32_t mark, span word, span before,
                           span after) {
  if (mark == '#')
    return hash_mark_ends_name(in, word, before, after);
  if (after.at == after.end)
    return true;
  return mark == ',' ? holds_equals_sign(after)
                     : last_word_ends_with_key(before);
}

static const char *end_of_name(scanner *in, span word) {
  int marks = 0;
  for (span after = word; after.at < after.end && marks < MOST_MARKS;) {
    span before = {word.at, after.at};
    int32_t character = folded(take_character(&after));
    if (!ends_word(character))
      continue;
    if (mark_ends_name(in, character, word, before, after))
      return before.end;
    marks++;
  }
  return word.end;
}

const char *scan_name(scanner *in) {
  at_line_end(in); // Skips the spaces.
  span word = {in->rest.at, in->rest.at};
  for (span ahead = in->rest; !ends_word(take_character(&ahead));)
    word.end = ahead.at;
  // Cutting off a comment may leave another mark at the end.
  word.end = end_of_name(in, word);
  in->rest.at = end_of_name(in, word);
  text_clear(&in->word);
  text_add_bytes(&in->word, word.at, (size_t)(in->rest.at - word.at));
  return text_string(&in->word);
}

const char *full_width_mark_in(const char *name) {
  static const char *const marks[] = {"＝", "，", "、", "＃", NULL};
  const char *const *mark = marks;
  while (*mark && !strstr(name, *mark))
    mark++;
  return *mark;
}
