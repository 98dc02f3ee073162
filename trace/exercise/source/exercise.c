#include "exercise/source/exercise.h"

#include <string.h>

#include "exercise/source/phrase.h"
#include "messages/messages.h"

static const char *const KIND_NAMES[] = {"write", "fix", "build", "predict"};

// The exercises point into these.
static LIST(char *) sources;

const char *kind_name(exercise_kind kind) {
  return KIND_NAMES[kind];
}

static char *keep(char *source) {
  LIST_PUSH(sources, source);
  return source;
}

bool asks_for(const exercise *ex, const char *name) {
  for (size_t i = 0; i < ex->functions.count; i++)
    if (strcmp(ex->functions.items[i], name) == 0)
      return true;
  return false;
}

const entry *find_entry(const exercise *ex, const char *word) {
  for (size_t i = 0; i < ex->entries.count; i++)
    if (strcmp(ex->entries.items[i].word, word) == 0)
      return &ex->entries.items[i];
  return NULL;
}

text chapter_file(const char *chapter, const char *name) {
  return project_file(
      phrase_of("chapters/%s/exercises/%s", chapter, name).text);
}

static char *load(const char *chapter, const char *name) {
  text contents = chapter_file(chapter, name);
  return keep(text_take(&contents));
}

// ---- list.txt

static void read_entry(exercise *ex, const char *word, char *rest) {
  for (exercise_kind kind = 0; kind <= KIND_PREDICT; kind++) {
    if (strcmp(word, kind_name(kind)) == 0) {
      ex->kind = kind;
      ex->subject = strtok_r(rest, " ", &rest);
      for (char *name; (name = strtok_r(NULL, " ", &rest));)
        LIST_PUSH(ex->functions, name);
      return;
    }
  }
  LIST_PUSH(ex->entries, (entry){word, rest});
}

static void read_list(exercise_list *all, const char *chapter, char *source) {
  char *lines;
  for (char *line = strtok_r(source, "\n", &lines); line;
       line = strtok_r(NULL, "\n", &lines)) {
    char *rest = line + strcspn(line, " ]");
    if (*rest)
      *rest++ = '\0';
    if (line[0] == '[')
      LIST_PUSH(*all, (exercise){.name = line + 1, .chapter = chapter});
    else if (line[0] != '#' && all->count)
      read_entry(&all->items[all->count - 1], line, rest + strspn(rest, " "));
  }
}

// ---- en.md

// Ends `part` before the first `mark`. Returns what follows the mark, or NULL.
static char *cut(char *part, const char *mark) {
  char *found = part ? strstr(part, mark) : NULL;
  if (!found)
    return NULL;
  *found = '\0';
  return found + strlen(mark);
}

static const char *trimmed(char *part) {
  for (size_t end = strlen(part); end > 0 && part[end - 1] == '\n';)
    part[--end] = '\0';
  return part + strspn(part, "\n");
}

static void read_section(exercise *ex, char *title, char *body) {
  char *reasoning = cut(body, "\n@reasoning\n");
  char *hint = cut(body, "\n@hint\n");
  ex->title = title;
  ex->statement = trimmed(body);
  ex->reasoning = reasoning ? trimmed(reasoning) : NULL;
  ex->hints.count = 0;
  for (char *next; hint; hint = next) {
    next = cut(hint, "\n@hint\n");
    LIST_PUSH(ex->hints, trimmed(hint));
  }
}

static void read_texts(exercise_list *all, char *source) {
  for (char *title = cut(source, "# "), *next; title; title = next) {
    next = cut(title, "\n# ");
    char *name = cut(title, " {#"), *body = cut(name, "}\n");
    for (size_t i = 0; body && i < all->count; i++)
      if (strcmp(all->items[i].name, name) == 0)
        read_section(&all->items[i], title, body);
  }
}

// An exercise that has not been translated stays in English.
void read_chapter(exercise_list *all, const char *chapter) {
  size_t first = all->count;
  read_list(all, keep(copy_string(chapter)), load(chapter, "list.txt"));
  read_texts(all, load(chapter, "en.md"));
  read_texts(all, load(chapter, phrase_of("%s.md", chosen_language()).text));
  for (size_t i = first; i < all->count; i++)
    if (!all->items[i].subject || !all->items[i].reasoning)
      GIVE_UP("exercise.incomplete", "name", all->items[i].name);
}
