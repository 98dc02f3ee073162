// Holds the catalogue in trace/messages/zh-source/ to the files that readers
// see, and prints each entry to add or delete.
//   check-translations FILE...
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "messages/messages.h"
#include "messages/translation.h"
#include "support/memory.h"

#define CATALOGUE "trace/messages/zh-source/"

static const char *path;
static LIST(char *) seen;
static int faults;

static bool was_seen(const char *english) {
  for (size_t i = 0; i < seen.count; i++)
    if (strcmp(seen.items[i], english) == 0)
      return true;
  return false;
}

static void note(const char *english, int line, const char *file) {
  if (was_seen(english))
    return;
  LIST_PUSH(seen, strdup(english));
  if (translated(english))
    return;
  faults++;
  printf("%s:%d: add this to " CATALOGUE "%s, with its Chinese:\n"
         "en: %s\nzh: \n\n",
         path, line, file, english);
}

static const char *note_comment(const char *english, int line) {
  bool is_library = strncmp(path, "src/", strlen("src/")) == 0;
  note(english, line,
       strstr(path, ".scn") ? "scenarios.txt"
       : is_library         ? "library.txt"
                            : "chapters.txt");
  return NULL;
}

// Joins the literals that stand side by side, as the compiler does.
static const char *read_literal(const char *at, text *literal) {
  for (;; at += strspn(at, " \n")) {
    if (strncmp(at, "PRId64", strlen("PRId64")) == 0) {
      text_add(literal, "d");
      at += strlen("PRId64");
    } else if (*at == '"') {
      for (at++; *at && *at != '"'; at++) {
        bool is_newline = *at == '\\' && *++at == 'n';
        text_add_bytes(literal, is_newline ? "\n" : at, 1);
      }
      at += *at == '"';
    } else {
      return at;
    }
  }
}

static bool follows(const char *call, const char *source, const char *at) {
  size_t length = strlen(call);
  return (size_t)(at - source) >= length && !strncmp(at - length, call, length);
}

// A single word may be a task's name, so it needs an entry only if it is the
// whole of a line.
static bool needs_entry(const char *key, bool is_whole_line) {
  int letters = 0;
  for (const char *at = key; *at && letters < 3; at++)
    letters = islower((unsigned char)*at) ? letters + 1 : 0;
  return letters == 3 && (is_whole_line || strpbrk(key, " :"));
}

static int line_of(const char *source, const char *at) {
  int line = 1;
  for (; source < at; source++)
    line += *source == '\n';
  return line;
}

static void note_strings(const char *source) {
  for (const char *at = source; *at;) {
    if (*at == '#' || strncmp(at, "//", 2) == 0) {
      at += strcspn(at, "\n");
    } else if (*at == '"' && !follows("'", source, at)) {
      text literal = {0}, key = {0};
      const char *end = read_literal(at, &literal);
      add_format_key(text_string(&literal), &key);
      if (translated(text_string(&key)) ||
          needs_entry(text_string(&key), follows("demo_log(", source, at)))
        note(text_string(&key), line_of(source, at), "output.txt");
      text_free(&literal);
      text_free(&key);
      at = end;
    } else {
      at++;
    }
  }
}

static void check_file(void) {
  text source = {0}, unused = {0};
  FILE *file = fopen(path, "r");
  if (!file) {
    perror(path);
    exit(EXIT_FAILURE);
  }
  text_add_file(&source, file);
  fclose(file);
  const char *words = text_string(&source);
  translate_comments_by(note_comment, path, words, &unused);
  // The demos print the names of statuses too.
  if (strstr(path, "demo.c") || strstr(words, "demo_log(") ||
      strcmp(path, "src/status.c") == 0)
    note_strings(words);
  text_free(&source);
  text_free(&unused);
}

static bool has_same_blanks(translation entry) {
  for (char blank[] = "{1}"; blank[1] <= '9'; blank[1]++)
    if (!strstr(entry.english, blank) != !strstr(entry.chinese, blank))
      return false;
  return true;
}

static const char *fault_of(const translation *all, size_t i) {
  if (i > 0 && strcmp(all[i - 1].english, all[i].english) == 0)
    return "delete one copy of this entry";
  if (!was_seen(all[i].english))
    return "delete this entry, since no file says it now";
  if (all[i].chinese && !has_same_blanks(all[i]))
    return "give this entry's Chinese the same blanks";
  return NULL;
}

int main(int argc, char **argv) {
  choose_language("zh");
  for (int i = 1; i < argc; i++) {
    path = argv[i];
    check_file();
  }
  size_t count;
  const translation *all = all_translations(&count);
  for (size_t i = 0; i < count; i++) {
    const char *fault = fault_of(all, i);
    if (fault)
      printf(CATALOGUE ": %s:\nen: %s\n\n", fault, all[i].english);
    faults += fault != NULL;
  }
  if (!faults)
    printf("The source is translated. Entries: %zu.\n", count);
  return faults ? EXIT_FAILURE : EXIT_SUCCESS;
}
