// The characters of a scenario file, which is UTF-8.
#ifndef TRACE_CHARACTERS_H
#define TRACE_CHARACTERS_H

#include <stdbool.h>

#include "support/utf8.h"

// Takes one line off the front, and returns it without its LF, CRLF or CR.
span take_line(span *rest);

bool is_space(int32_t character);
bool is_control(int32_t character);
// White space, `=`, `,`, `#` or the end of the line.
bool ends_word(int32_t character);
// What the typist meant outside a name: lower case, and ASCII in place of the
// full-width forms that a Chinese keyboard gives.
int32_t folded(int32_t character);

#endif
