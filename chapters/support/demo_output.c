#include "support/demo_output.h"

#include "messages/translation.h"

void demo_printf(const char *format, ...) {
  text words = {0};
  va_list arguments;
  va_start(arguments, format);
  translate_format(&words, format, arguments);
  va_end(arguments);
  fputs(text_string(&words), stdout);
  text_free(&words);
}

void demo_snprintf(char *out, size_t size, const char *format, ...) {
  text words = {0};
  va_list arguments;
  va_start(arguments, format);
  translate_format(&words, format, arguments);
  va_end(arguments);
  (snprintf)(out, size, "%s", text_string(&words));
  text_free(&words);
}
