#include "draw/cards.h"

#include <stdio.h>

#include "draw/units.h"
#include "messages/messages.h"

enum { HEADING_HEIGHT = 26, CARD_HEIGHT = 44, REMARK_HEIGHT = 16 };

static const font name_font = {.size = 12, .bold = true};
static const font detail_font = {.size = 11};

// What a card says about its thread.
typedef struct {
  const char *status; // A key in the catalogue.
  phrase detail;
  pen pen;
} report;

static phrase time_detail(const char *key, int64_t time) {
  return PHRASE(key, "time", time_phrase(time).text);
}

// The name gives way, so that the rest of the line stays whole.
static phrase task_detail(const thread_states *threads, const char *key,
                          int task, int64_t time) {
  if (task == NO_TASK)
    return time_detail("figure.card.since", time);
  phrase when = time_phrase(time);
  double room =
      CARD_WIDTH - 4 * SHAPE_PADDING -
      text_width(PHRASE(key, "task", "", "time", when.text).text, detail_font);
  phrase name =
      shorten(threads->record->tasks.items[task].name, detail_font, room);
  return PHRASE(key, "task", name.text, "time", when.text);
}

static phrase get_detail(const thread_states *threads,
                         const thread_change *get) {
  enum { NAME_WIDTH = 80 };
  if (get->task == NO_TASK || get->awaited == NO_TASK)
    return task_detail(threads, "figure.card.gets", get->awaited, get->since);
  const recorded_task *tasks = threads->record->tasks.items;
  return PHRASE(
      "figure.card.gets-within", "outer",
      shorten(tasks[get->task].name, detail_font, NAME_WIDTH).text, "task",
      shorten(tasks[get->awaited].name, detail_font, NAME_WIDTH).text);
}

static report report_wait(const thread_states *threads,
                          const thread_change *wait) {
  phrase until = due_phrase(wait->until, threads->step->time);
  phrase detail = wait->until == NO_TIME
                      ? PHRASE("figure.card.asleep")
                      : PHRASE("figure.card.asleep-until", "time", until.text);
  if (!threads->has_leaders)
    return (report){"figure.card.waiting", detail, {0}};
  if (wait->thread == threads->step->leader)
    return (report){"figure.card.leader", detail, {.tone = TONE_LEADER}};
  if (wait->as_leader)
    return (report){"figure.card.former-leader",
                    PHRASE("figure.card.still-asleep", "time", until.text),
                    {TONE_LEADER, DASHED, false}};
  // With no task in the heap, there is nothing to lead or to follow.
  if (threads->step->size == 0)
    return (report){"figure.card.idle", detail, {0}};
  // With an alarm of its own and no leader, it follows nobody.
  if (threads->step->leader == NOBODY && wait->until != NO_TIME)
    return (report){"figure.card.waiting", detail, {0}};
  return (report){"figure.card.follower", detail, {0}};
}

static report report_awake(const thread_states *threads, int thread) {
  report awake = {.status = "figure.card.awake"};
  if (thread == threads->step->lock_owner)
    awake.detail = PHRASE("figure.card.holds-lock");
  else
    awake.detail = PHRASE("figure.card.in-library");
  return awake;
}

static phrase waking_detail(const thread_states *threads) {
  return PHRASE(threads->record->subject == SUBJECT_DELAY_SCHEDULER
                    ? "figure.card.will-wake"
                    : "figure.card.needs-lock");
}

static report report_activity(const thread_states *threads, int thread) {
  const thread_change *now = threads->latest[thread];
  switch (activity_of(threads, thread)) {
  case THREAD_STARTING:
    return (report){
        "figure.card.starting", PHRASE("figure.card.first-step"), {0}};
  case THREAD_WAITING:
    return report_wait(threads, now);
  case THREAD_SIGNALLED:
    return (report){"figure.card.signalled", waking_detail(threads), {0}};
  case THREAD_INTERRUPTED:
    return (report){"figure.card.interrupted", waking_detail(threads), {0}};
  case THREAD_RUNNING:
    return (report){"figure.card.running",
                    task_detail(threads, "figure.card.runs", now->task,
                                threads->run_start[thread]),
                    {.tone = TONE_RUNNING}};
  case THREAD_GETTING:
    return (report){"figure.card.getting",
                    get_detail(threads, now),
                    {.tone = TONE_COMPARED}};
  case THREAD_AWAITING_TERMINATION:
    return (report){"figure.card.blocked",
                    PHRASE("figure.card.awaits-termination"),
                    {.tone = TONE_COMPARED}};
  case THREAD_EXITED:
    return (report){"figure.card.exited",
                    time_detail("figure.card.exited-at", now->since),
                    {TONE_QUIET, DASHED, false}};
  default:
    return report_awake(threads, thread);
  }
}

static report report_on(const thread_states *threads, int thread) {
  const recorded_step *step = threads->step;
  report result = report_activity(threads, thread);
  // It leads from the moment it says so, and until it is back to give that up.
  if (thread == step->leader) {
    result.pen.tone = TONE_LEADER;
    if (activity_of(threads, thread) == THREAD_AWAKE)
      result.status = "figure.card.leader";
  }
  result.pen.heavy = thread == step->thread || thread == step->other_thread;
  if (step->kind == STEP_FAULT && result.pen.heavy)
    result.pen.tone = TONE_FAULT;
  else if (result.pen.heavy && result.pen.tone == TONE_PLAIN)
    result.pen.tone = TONE_FOCUS;
  return result;
}

static void paint_card(canvas *sheet, const thread_states *threads, int thread,
                       area place) {
  canvas_region(sheet, "card", place);
  if (activity_of(threads, thread) == THREAD_ABSENT) {
    if (threads->record->threads.items[thread].is_worker)
      canvas_shape(sheet,
                   &(shape){.role = "vacancy",
                            .area = place,
                            .pen = {TONE_FAINT, DASHED, false},
                            .lines = {{.words = message("figure.cards.vacancy"),
                                       .font = detail_font}}});
    return;
  }
  report said = report_on(threads, thread);
  phrase status = PHRASE(said.status);
  if (said.pen.tone == TONE_FAULT)
    status = PHRASE("figure.card.fault", "status", status.text);
  short_text id;
  snprintf(id.text, sizeof id.text, "thread-%d", thread);
  canvas_shape(
      sheet,
      &(shape){
          .id = id.text,
          .role = "thread",
          .area = place,
          .pen = said.pen,
          .alignment = FLUSH_LEFT,
          .lines = {{.words = threads->record->threads.items[thread].name,
                     .font = name_font,
                     .aside = status.text},
                    {.words = said.detail.text, .font = detail_font}},
      });
}

static phrase leader_name(const thread_states *threads, int thread) {
  if (thread == NOBODY)
    return PHRASE("figure.nobody");
  return shorten(threads->record->threads.items[thread].name, name_font, 84);
}

static void paint_heading(canvas *sheet, const thread_states *threads,
                          area place) {
  const recorded_step *step = threads->step;
  label_style style = {"heading", detail_font, TONE_QUIET, FLUSH_LEFT};
  phrase leader = leader_name(threads, step->leader);
  phrase words = PHRASE("figure.cards.leader", "thread", leader.text);
  if (!threads->has_leaders) {
    words = PHRASE("figure.cards.threads");
  } else if (step->leader != step->previous_leader) {
    words = PHRASE("figure.cards.leader-change", "old",
                   leader_name(threads, step->previous_leader).text, "new",
                   leader.text);
    style.font.bold = true;
    style.tone = TONE_LEADER;
  }
  canvas_heading(sheet, (point){place.x, place.y + 8}, place.width, words.text,
                 style);
}

static void paint_rest(canvas *sheet, const thread_states *threads,
                       area place) {
  int64_t all = 0, waiting = 0, running = 0;
  for (int thread = 0; thread < (int)threads->record->threads.count; thread++) {
    thread_activity activity = activity_of(threads, thread);
    if (!threads->needs_card[thread] || has_card(threads, thread) ||
        activity == THREAD_ABSENT || activity == THREAD_EXITED)
      continue;
    all++;
    waiting += activity == THREAD_WAITING;
    running += activity == THREAD_RUNNING;
  }
  if (all == 0)
    return;
  phrase words =
      PHRASE("figure.cards.more", "count", decimal(all).text, "waiting",
             decimal(waiting).text, "running", decimal(running).text);
  double y = place.y + cards_height(threads, place.width) - REMARK_HEIGHT;
  canvas_heading(sheet, (point){place.x, y}, place.width, words.text,
                 (label_style){"remark", detail_font, TONE_QUIET, CENTRED});
}

static int columns_in(double width) {
  return (int)((width + CARD_GAP) / (CARD_WIDTH + CARD_GAP));
}

double cards_height(const thread_states *threads, double width) {
  int rows = (threads->card_count + columns_in(width) - 1) / columns_in(width);
  return HEADING_HEIGHT + rows * (CARD_HEIGHT + CARD_GAP) +
         (threads->crowded ? REMARK_HEIGHT + 4 : 0);
}

void paint_cards(canvas *sheet, const thread_states *threads, area place) {
  int columns = columns_in(place.width);
  double pitch = (place.width + CARD_GAP) / columns;
  paint_heading(sheet, threads, place);
  for (int card = 0; card < threads->card_count; card++) {
    int row = card / columns, column = card % columns;
    paint_card(sheet, threads, threads->cards[card],
               (area){place.x + column * pitch,
                      place.y + HEADING_HEIGHT + row * (CARD_HEIGHT + CARD_GAP),
                      pitch - CARD_GAP, CARD_HEIGHT});
  }
  if (threads->crowded)
    paint_rest(sheet, threads, place);
}
