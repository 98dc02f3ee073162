// A page is made inside the user's own program, whose signals we do not choose.
#define SUITE "view_signals"
#include "support/suite.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "view/graphviz.h"
#include "view/save_file.h"

static void do_nothing(int signal) {
  (void)signal;
}

static void interrupt_every_millisecond(void) {
  sigaction(SIGALRM, &(struct sigaction){.sa_handler = do_nothing}, NULL);
  setitimer(ITIMER_REAL, &(struct itimerval){{0, 1000}, {0, 1000}}, NULL);
}

static bool renders(const char *dot) {
  text graph = {0}, svg = {0}, error = {0};
  text_add(&graph, dot);
  bool rendered = render_svg(&graph, &svg, &error);
  ck_assert_int_eq(rendered, error.length == 0);
  text_free(&graph);
  text_free(&svg);
  text_free(&error);
  return rendered;
}

TEST(signals_do_not_end_the_wait_for_dot) {
  interrupt_every_millisecond();
  ck_assert(renders("digraph { a }"));
}

TEST(with_no_exit_status_dot_is_judged_by_what_it_drew) {
  signal(SIGCHLD, SIG_IGN);
  ck_assert(renders("digraph { a }"));
  ck_assert(!renders(""));
}

// It is slow to open the pipe, and slow to empty it.
static _Noreturn void read_slowly(const char *path, size_t expected) {
  const struct timespec pause = {.tv_nsec = 20000000};
  nanosleep(&pause, NULL);
  FILE *file = fopen(path, "r");
  nanosleep(&pause, NULL);
  text page = {0};
  text_add_file(&page, file);
  _exit(page.length != expected);
}

TEST(signals_do_not_cut_short_a_page_that_goes_to_a_pipe) {
  char folder[] = "/tmp/stpe-XXXXXX";
  text path = {0}, page = {0}, error = {0};
  text_format(&path, "%s/pipe", mkdtemp(folder));
  text_format(&page, "%1000000s", "");
  ck_assert_int_eq(mkfifo(path.bytes, 0600), 0);
  pid_t reader = fork();
  if (reader == 0)
    read_slowly(path.bytes, page.length);
  interrupt_every_millisecond();
  ck_assert_msg(save_file(path.bytes, &page, &error), "%s", error.bytes);
  signal(SIGALRM, SIG_IGN);
  int status;
  ck_assert_int_eq(waitpid(reader, &status, 0), reader);
  ck_assert_int_eq(status, 0);
  remove(path.bytes);
  remove(folder);
  text_free(&path);
  text_free(&page);
}
