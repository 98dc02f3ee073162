// Gives a program the members of Helpers.java that it uses, and its imports.
#include <ctype.h>
#include <string.h>

#include "java/writer.h"

static const char helpers[] = {
#include "java_helpers.inc"
    0};

// What stands before a member's name. A comment has a space after its slashes.
static const char marker[] = "\n  //";

// As an identifier, and not in a string or a comment.
static bool mentions(const char *source, const char *name) {
  for (const char *at = source; *at;) {
    size_t length = 0;
    while (isalnum((unsigned char)at[length]) || at[length] == '_')
      length++;
    if (length == strlen(name) && strncmp(at, name, length) == 0)
      return true;
    if (*at == '"')
      at = after_literal(at);
    else if (at[0] == '/' && (at[1] == '/' || at[1] == '*'))
      at += strcspn(at, "\n");
    else
      at += length ? length : 1;
  }
  return false;
}

// A TimerTask is a Runnable too.
static const char *for_timer(java_writer *self, const char *member) {
  static const char runnable[] = "implements Runnable";
  const char *at = strstr(member, runnable);
  return at ? code(self, "%.*sextends TimerTask%s", (int)(at - member), member,
                   at + strlen(runnable))
            : member;
}

// A member uses only those that follow it.
const char *helpers_for(java_writer *self, const char *source) {
  text out = {0};
  for (const char *at = strstr(helpers, marker), *next; at; at = next) {
    at += strlen(marker);
    next = strstr(at, marker);
    const char *start = strchr(at, '\n');
    const char *end = next ? next : strrchr(helpers, '}');
    const char *name = code(self, "%.*s", (int)(start - at), at);
    const char *member = code(self, "%.*s", (int)(end - start), start);
    if (mentions(source, name) || mentions(text_string(&out), name))
      text_add(&out, self->script->target == TARGET_TIMER
                         ? for_timer(self, member)
                         : member);
  }
  return code_from(self, &out);
}

const char *imports_for(java_writer *self, const char *source) {
  static const char *const packages[][2] = {
      {"java.math.BigInteger", "BigInteger"},
      {"java.util.*", "Collection Date Map Set Timer"},
      {"java.util.concurrent.*",
       "CompletableFuture ConcurrentHashMap ConcurrentSkipListMap ForkJoinPool "
       "ScheduledThreadPoolExecutor TimeUnit"},
      {"java.util.concurrent.atomic.*", "AtomicInteger AtomicIntegerArray"},
      {"java.util.function.Supplier", "Supplier"},
      {"java.util.stream.Collectors", "Collectors"}};
  text out = {0};
  text_add(&out, "import static java.util.concurrent.TimeUnit.*;\n\n");
  for (size_t i = 0; i < sizeof packages / sizeof *packages; i++) {
    bool is_used = false;
    for (const char *at = packages[i][1]; *at; at += strspn(at, " ")) {
      int length = (int)strcspn(at, " ");
      is_used |= mentions(source, code(self, "%.*s", length, at));
      at += length;
    }
    if (is_used)
      text_format(&out, "import %s;\n", packages[i][0]);
  }
  return code_from(self, &out);
}
