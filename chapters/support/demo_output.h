// A demo prints in the reader's language, with no change to its source: these
// stand in for stdio's, and look their words up in trace/messages/zh-source/.
#ifndef CHAPTERS_DEMO_OUTPUT_H
#define CHAPTERS_DEMO_OUTPUT_H

#include <stdio.h>

__attribute__((format(printf, 1, 2))) void demo_printf(const char *format, ...);
__attribute__((format(printf, 3, 4))) void
demo_snprintf(char *out, size_t size, const char *format, ...);

// A fortified libc may have made macros of them already.
#undef printf
#undef snprintf
#define printf(...) demo_printf(__VA_ARGS__)
#define snprintf(...) demo_snprintf(__VA_ARGS__)
#define puts(line) demo_printf("%s\n", line)

#endif
