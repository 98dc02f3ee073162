#include "messages/error_text.h"

#include <errno.h>
#include <string.h>

#include "messages/messages.h"

static const struct {
  int number;
  const char *key;
} errors[] = {
    {ENOENT, "system.no-such-file"},    {EACCES, "system.no-permission"},
    {EPERM, "system.not-permitted"},    {EISDIR, "system.is-a-folder"},
    {ENOTDIR, "system.not-a-folder"},   {EEXIST, "system.exists"},
    {ENOTEMPTY, "system.not-empty"},    {ENOSPC, "system.disk-full"},
    {EROFS, "system.read-only"},        {EFBIG, "system.too-large"},
    {ENAMETOOLONG, "system.long-name"}, {ELOOP, "system.link-loop"},
    {EPIPE, "system.broken-pipe"},      {EIO, "system.device-error"},
    {EBADF, "system.not-open"},         {EMFILE, "system.too-many-files"},
    {ENOMEM, "system.no-memory"},       {EAGAIN, "system.try-again"},
    {ENOEXEC, "system.not-a-program"},
};

const char *error_text(int number) {
  for (size_t i = 0; i < sizeof errors / sizeof *errors; i++)
    if (errors[i].number == number)
      return message(errors[i].key);
  static _Thread_local char words[160];
  text said = {0};
  SAY(&said, "system.other", "number", decimal(number).text, "cause",
      strerror(number));
  snprintf(words, sizeof words, "%s", text_string(&said));
  text_free(&said);
  return words;
}
