#include "support/utf8.h"

#include <stdbool.h>
#include <string.h>

span span_of(const char *string) {
  return (span){string, string + strlen(string)};
}

int32_t take_character(span *rest) {
  static const int32_t smallest[] = {0, 0x80, 0x800, 0x10000};
  if (rest->at == rest->end)
    return NO_CHARACTER;
  unsigned char first = (unsigned char)*rest->at++;
  if (first < 0x80)
    return first;
  if (first < 0xC0 || first > 0xF4)
    return NOT_UTF8;
  int more = 1 + (first >= 0xE0) + (first >= 0xF0);
  int32_t code = first & (0x3F >> more);
  for (int i = 0; i < more; i++) {
    if (rest->at == rest->end || (*rest->at & 0xC0) != 0x80)
      return NOT_UTF8;
    code = code << 6 | (*rest->at++ & 0x3F);
  }
  bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  bool valid = code >= smallest[more] && code <= 0x10FFFF && !surrogate;
  return valid ? code : NOT_UTF8;
}
void text_add_printable(text *out, const char *name) {
  for (span rest = span_of(name); rest.at < rest.end;) {
    const char *start = rest.at;
    int32_t code = take_character(&rest);
    bool is_cut = code == NOT_UTF8 && rest.at == rest.end &&
                  (unsigned char)*start >= 0xC2 &&
                  (unsigned char)*start <= 0xF4;
    if (is_cut)
      return;
    if (code == NOT_UTF8 || code == 0xFFFE || code == 0xFFFF) // Not in XML.
      text_add(out, "\xEF\xBF\xBD");
    else if (code < ' ' || (code >= 0x7F && code <= 0x9F))
      text_add(out, " ");
    else
      text_add_bytes(out, start, (size_t)(rest.at - start));
  }
}
