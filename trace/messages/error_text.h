// libc has its errors in Chinese only where that locale is installed.
#ifndef TRACE_ERROR_TEXT_H
#define TRACE_ERROR_TEXT_H

// strerror, in the chosen language. Valid until this thread's next call.
const char *error_text(int number);

#endif
