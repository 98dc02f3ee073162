// Under a chooser each client is a thread of its own, and nothing settles: a
// line races with everything but its own client's earlier lines.
#include "run/state.h"

#include <stdio.h>

static bool follows_at_once(const action *line, const action *first_line) {
  return line != first_line && line[-1].client == line->client &&
         line[-1].time == line->time && !line[-1].settle;
}

// Returns false if the run ended first.
static bool await_named_tasks(const live_line *line) {
  const action *order = line->action;
  for (int i = 0; order->follows_submission && i < order->name_count; i++)
    if (!await_submission(line->run, order->first_name + i))
      return false;
  return !line->run->over;
}

static void act_as_client(void *argument) {
  const live_client *client = argument;
  scenario_run *run = client->run;
  for (live_line *line = client->first; line; line = line->next_of_client) {
    if (!follows_at_once(line->action, run->script->actions.items))
      sim_take_turn(earliest_time(line), line - run->lines);
    if (!await_named_tasks(line))
      return;
    perform_line(line);
  }
}

static void start_clients(scenario_run *run) {
  const scenario *script = run->script;
  run->clients = allocate(script->clients.count, sizeof *run->clients);
  for (size_t i = script->actions.count; i-- > 0;) {
    live_line *line = &run->lines[i];
    live_client *client = &run->clients[line->action->client];
    if (line->action->verb != VERB_END) {
      line->next_of_client = client->first;
      client->first = line;
    }
  }
  for (size_t i = 0; i < script->clients.count; i++) {
    live_client *client = &run->clients[i];
    stpe_thread_options options = {0};
    snprintf(options.name, sizeof options.name, "%s", script->clients.items[i]);
    client->run = run;
    if (client->first)
      client->thread = stpe_host->start_thread(&options, act_as_client, client);
  }
}

bool race_lines(scenario_run *run) {
  start_clients(run);
  // Each client goes as far as the wait for its first line.
  stpe_host->yield();
  sim_ask_chooser(true);
  size_t count = run->script->actions.count;
  if (!count || run->lines[count - 1].action->verb != VERB_END)
    return false;
  sim_settle_at(earliest_time(&run->lines[count - 1]));
  sim_ask_chooser(false);
  perform_line(&run->lines[count - 1]);
  return true;
}

void join_clients(scenario_run *run) {
  for (size_t i = 0; run->clients && i < run->script->clients.count; i++)
    stop_thread(run->clients[i].thread);
}
