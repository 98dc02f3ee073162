#include "explain/wording.h"

#include <stdlib.h>
#include <string.h>

#include "messages/messages.h"

#define MINUTE (60000 * MILLISECOND)

static const struct {
  const char *word;
  book_section section;
} advice_table[] = {
#define FINDING(...)
#define ADVICE(name, word, page, anchor) {word, {page, anchor}},
#include "explain/findings.def"
};

book_section section_for(advice_kind advice) {
  return advice_table[advice].section;
}

short_text chapter_of(book_section section) {
  return decimal(strtol(section.page, NULL, 10));
}

const char *word_for_finding(finding_kind kind) {
  static const char *const words[] = {
#define FINDING(name, word, rank) word,
#define ADVICE(...)
#include "explain/findings.def"
  };
  return words[kind];
}

// ---- Blanks

// What a message's blanks are filled from.
typedef struct {
  const explanation *all;
  const finding *one;
  const busy_worker *worker; // NULL stands for the first.
  holder held;
} subject;

static void add_name(const name_list *names, int number, const char *noun,
                     text *out) {
  if (names->items[number])
    text_add(out, names->items[number]);
  else
    text_format(out, "%s-%d", noun, number);
}

static void add_pool(const explanation *all, int pool, text *out) {
  const char *name = all->pool_names.items[pool];
  SAY(out, name ? "explain.named-pool" : "events.pool", "number",
      decimal(pool).text, "name", name ? name : "");
}

// On a real clock, what is finer than a millisecond is noise.
static void add_time(const explanation *all, int64_t nanos, text *out) {
  bool rounds =
      all->real_time && nanos > MILLISECOND && nanos < INT64_MAX - MILLISECOND;
  if (rounds)
    nanos = (nanos + MILLISECOND / 2) / MILLISECOND * MILLISECOND;
  if (nanos >= MINUTE && nanos % MINUTE == 0)
    text_format(out, "%smin", decimal(nanos / MINUTE).text);
  else
    text_add(out, milliseconds(nanos).text);
}

// Nobody reads 86400000ms as a day.
static void add_span(const explanation *all, int64_t nanos, text *out) {
  static const struct {
    const char *unit;
    double seconds;
  } units[] = {{"d", 86400}, {"h", 3600}, {"min", 60}};
  double seconds = (double)nanos / 1e9;
  for (size_t i = 0; i < sizeof units / sizeof *units; i++) {
    if (seconds >= units[i].seconds) {
      text_format(out, "%g%s",
                  (double)(int64_t)(seconds / units[i].seconds * 10 + 0.5) / 10,
                  units[i].unit);
      return;
    }
  }
  add_time(all, nanos, out);
}

static bool fill(const char *blank, text *out, const void *context) {
  const subject *of = context;
  const explanation *all = of->all;
  const finding *one = of->one;
  const busy_worker *worker = of->worker ? of->worker : &one->workers[0];
  const struct {
    const char *blank;
    enum { TASK, THREAD, POOL, TIME, SPAN, NUMBER } type;
    int64_t value;
  } blanks[] = {
      {"task", TASK, one->task},
      {"refused", TASK, one->refused_task},
      {"holder", TASK, of->held.task},
      {"awaited", TASK, worker->awaited},
      {"thread", THREAD, one->thread},
      {"blocked", THREAD, one->blocked_thread},
      {"worker", THREAD, worker->thread},
      {"runner", THREAD, worker->awaited_thread},
      {"pool", POOL, of->worker ? worker->awaited_pool : one->pool},
      {"time", TIME, one->at.time},
      {"since", TIME, one->since},
      {"until", TIME, one->until},
      {"span", SPAN, one->span},
      {"period", SPAN, llabs(one->period)},
      {"took", SPAN, one->took},
      {"held", SPAN, of->held.span},
      {"number", NUMBER, one->number},
      {"total", NUMBER, one->total},
      {"cases", NUMBER, one->cases},
      {"core", NUMBER, one->core},
      {"maximum", NUMBER, one->maximum},
      {"runs", NUMBER, worker->other_runs},
      {"workers", NUMBER, one->worker_count - NAMED_WORKERS},
  };
  for (size_t i = 0; i < sizeof blanks / sizeof *blanks; i++) {
    int64_t value = blanks[i].value;
    if (strcmp(blanks[i].blank, blank) != 0)
      continue;
    if (blanks[i].type == TASK)
      add_name(&all->task_names, (int)value, "task", out);
    else if (blanks[i].type == THREAD)
      add_name(&all->thread_names, (int)value, "thread", out);
    else if (blanks[i].type == POOL)
      add_pool(all, (int)value, out);
    else if (blanks[i].type == NUMBER)
      text_add(out, decimal(value).text);
    else
      (blanks[i].type == TIME ? add_time : add_span)(all, value, out);
    return true;
  }
  // Which run it was matters only if there are several.
  return strcmp(blank, "run") == 0 &&
         say_filling(out, one->period ? "explain.run" : "explain.only-run",
                     fill, of);
}

static void say_about(const subject *of, const char *prefix, const char *word,
                      text *out) {
  char key[64];
  snprintf(key, sizeof key, "%s.%s", prefix, word);
  say_filling(out, key, fill, of);
}

// ---- Evidence

// English puts a space between sentences, and Chinese none.
static void begin_sentence(text *out) {
  if (out->length && (unsigned char)out->bytes[out->length - 1] < 0x80 &&
      !strchr(" \n", out->bytes[out->length - 1]))
    text_add(out, " ");
}

static void add_evidence(const subject *of, const char *word, text *out) {
  begin_sentence(out);
  say_about(of, "evidence", word, out);
}

static void add_to_list(text *list, const char *item) {
  text longer = {0};
  if (list->length)
    SAY(&longer, "explain.list", "first", list->bytes, "next", item);
  else
    text_add(&longer, item);
  text_free(list);
  *list = longer;
}

static void add_phrase(const subject *of, const char *word, text *list) {
  text phrase = {0};
  say_about(of, "explain", word, &phrase);
  add_to_list(list, text_string(&phrase));
  text_free(&phrase);
}

static void add_holders(subject of, text *out) {
  text list = {0}, worker = {0};
  for (int i = 0; i < NAMED_HOLDERS && of.worker->holders[i].task; i++) {
    of.held = of.worker->holders[i];
    add_phrase(&of, i == 0 && of.worker->awaited ? "waiting-holder" : "holder",
               &list);
  }
  if (of.worker->other_runs)
    add_phrase(&of, "other-runs", &list);
  fill("worker", &worker, &of);
  begin_sentence(out);
  SAY(out, "evidence.held", "worker", worker.bytes, "holders",
      text_string(&list));
  text_free(&list);
  text_free(&worker);
}

static void add_wait(subject of, text *out) {
  const busy_worker *worker = of.worker;
  of.held = worker->holders[0];
  add_evidence(&of,
               worker->awaited == of.held.task        ? "waits-for-itself"
               : worker->awaited_thread               ? "waits-for-running"
               : worker->awaited_pool == of.one->pool ? "waits-for-queued"
                                                      : "waits-for-elsewhere",
               out);
}

static void add_workers(subject of, text *out) {
  const finding *one = of.one;
  for (int i = 0; i < NAMED_WORKERS && one->workers[i].thread; i++) {
    of.worker = &one->workers[i];
    (one->kind == FOUND_DEADLOCK ? add_wait : add_holders)(of, out);
  }
  if (one->worker_count > NAMED_WORKERS)
    add_evidence(&of, "more-workers", out);
}

static void add_other_tasks(subject of, text *out) {
  const finding *one = of.one;
  text list = {0};
  for (int i = 0; i < NAMED_TASKS && one->tasks[i]; i++) {
    of.held.task = one->tasks[i];
    if (of.held.task != one->task)
      add_phrase(&of, "name", &list);
  }
  if (one->has_more_tasks)
    add_phrase(&of, "more-tasks", &list);
  if (list.length) {
    begin_sentence(out);
    SAY(out, one->kind == FOUND_TIMER_DIED ? "evidence.lost" : "evidence.also",
        "tasks", list.bytes, "total", decimal(one->total).text);
  }
  text_free(&list);
}

void say_evidence(const explanation *all, const finding *one, text *out) {
  subject of = {.all = all, .one = one};
  bool is_at_once =
      one->kind == FOUND_BURST && one->until - one->at.time < MILLISECOND;
  add_evidence(&of, is_at_once ? "burst-at-once" : word_for_finding(one->kind),
               out);
  add_workers(of, out);
  if (one->kind == FOUND_DEADLOCK)
    return;
  if (one->maximum)
    add_evidence(&of, "maximum", out);
  if (one->exception) {
    begin_sentence(out);
    SAY(out, "evidence.exception", "exception", one->exception);
  }
  if (one->refused_task)
    add_evidence(&of, "refused", out);
  if (one->is_unread)
    add_evidence(&of, "unread", out);
  if (one->blocked_thread)
    add_evidence(&of, "blocked", out);
  if (one->cases > 1)
    add_evidence(&of, one->span ? "worst-case" : "cases", out);
  add_other_tasks(of, out);
}

// ---- The rest

void say_finding(const explanation *all, const finding *one, text *out) {
  subject of = {.all = all, .one = one};
  if (all->pool_names.count > 2) {
    say_about(&of, "explain", "in-pool", out);
    begin_sentence(out);
  }
  say_about(&of, "finding", word_for_finding(one->kind), out);
}

void say_cure(const finding *one, text *out) {
  text_add(out, message("explain.cure"));
  begin_sentence(out);
  say_about(NULL, "cure", advice_table[one->advice].word, out);
}

void say_section(const finding *one, text *out) {
  book_section section = section_for(one->advice);
  SAY(out, "explain.section", "chapter", chapter_of(section).text, "language",
      chosen_language(), "page", section.page, "anchor", section.anchor);
}

static void write_finding(const explanation *all, size_t index, text *out) {
  const finding *one = &all->findings.items[index];
  text_format(out, "%s%zu. ", index ? "\n" : "", index + 1);
  say_finding(all, one, out);
  text_add(out, "\n   ");
  say_evidence(all, one, out);
  text_add(out, "\n   ");
  say_cure(one, out);
  text_add(out, "\n   ");
  say_section(one, out);
  text_add(out, "\n");
}

void write_explanation(const explanation *all, text *out) {
  for (size_t i = 0; i < all->findings.count; i++)
    write_finding(all, i, out);
  if (all->is_broken)
    return;
  if (!all->findings.count) {
    SAY(out, all->real_time ? "explain.healthy-real" : "explain.healthy",
        "tasks", decimal(all->tasks).text, "runs", decimal(all->runs).text);
    text_add(out, "\n");
  }
  if (all->has_gaps)
    text_format(out, "%s%s\n", all->findings.count ? "\n" : "",
                message("explain.gaps"));
}
