#include "scenario/characters.h"

span take_line(span *rest) {
  span line = {rest->at, rest->at};
  while (line.end < rest->end && *line.end != '\n' && *line.end != '\r')
    line.end++;
  rest->at = line.end;
  if (rest->at < rest->end && *rest->at == '\r')
    rest->at++;
  if (rest->at < rest->end && *rest->at == '\n')
    rest->at++;
  return line;
}

bool is_space(int32_t character) {
  switch (character) {
  case ' ':
  case '\t':
  case 0x00A0: // No-break space.
  case 0x2028: // Line separator.
  case 0x2029: // Paragraph separator.
  case 0x202F: // Narrow no-break space.
  case 0x205F: // Mathematical space.
  case 0x3000: // Full-width space.
  case 0xFEFF: // Byte-order mark.
    return true;
  default:
    return character >= 0x2000 && character <= 0x200B; // Typesetters' spaces.
  }
}

bool is_control(int32_t character) {
  return (character >= 0 && character < ' ' && character != '\t') ||
         (character >= 0x7F && character <= 0x9F);
}

bool ends_word(int32_t character) {
  return character < 0 || is_space(character) || character == '=' ||
         character == ',' || character == '#';
}

int32_t folded(int32_t character) {
  if (character >= 0xFF01 && character <= 0xFF5E) // Full-width ASCII.
    character += '!' - 0xFF01;
  switch (character) {
  case 0x3001: // Ideographic comma.
    return ',';
  case 0x3002: // Ideographic full stop.
    return '.';
  case 0x2010: // Hyphen.
  case 0x2011: // No-break hyphen.
  case 0x2013: // En dash.
  case 0x2212: // Minus sign.
    return '-';
  case 0x00B5: // Micro sign.
  case 0x03BC: // Greek mu.
    return 'u';
  default:
    return character >= 'A' && character <= 'Z' ? character + 'a' - 'A'
                                                : character;
  }
}
