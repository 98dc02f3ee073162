#include "view/save_file.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "messages/error_text.h"
#include "messages/messages.h"

bool cannot_write(const char *path, text *error) {
  SAY(error, "command.cannot-write", "file", path, "cause", error_text(errno));
  return false;
}

static bool write_all(int file, const text *contents) {
  for (size_t done = 0; done < contents->length;) {
    ssize_t count =
        write(file, contents->bytes + done, contents->length - done);
    if (count >= 0)
      done += (size_t)count;
    else if (errno != EINTR)
      return false;
  }
  return true;
}

// Not stdio, which gives up if the path is a pipe and a signal of the caller's
// interrupts the wait for its reader.
bool save_file(const char *path, const text *contents, text *error) {
  int file;
  do
    file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  while (file < 0 && errno == EINTR);
  if (file < 0)
    return cannot_write(path, error);
  bool written = write_all(file, contents) || cannot_write(path, error);
  bool closed = close(file) == 0 || errno == EINTR;
  return written && (closed || cannot_write(path, error));
}
