#include "draw/canvas.h"

#include <stdio.h>
#include <string.h>

enum { POINTS_PER_INCH = 72, ASIDE_GAP = 8 };

// Adds strings. With printf, a long run would spend half its time here.
#define ADD(out, ...) add_all(out, (const char *const[]){__VA_ARGS__, NULL})

static void add_all(text *out, const char *const *strings) {
  for (; *strings; strings++)
    text_add(out, *strings);
}

// With up to three decimals. Not %f, whose decimal point follows the locale.
static short_text number(double value) {
  short_text result = {0};
  char digits[sizeof result.text], *end = result.text;
  int count = 0, zeros = 0;
  for (int64_t rest = (int64_t)(greater(value, -value) * 1000 + 0.5);
       rest > 0 || count <= 3; rest /= 10)
    digits[count++] = (char)('0' + rest % 10);
  while (zeros < 3 && digits[zeros] == '0')
    zeros++;
  if (value < 0)
    *end++ = '-';
  while (count > zeros) {
    if (count == 3)
      *end++ = '.';
    *end++ = digits[--count];
  }
  return result;
}

// Graphviz expands \N and the like even in an HTML label, and XML has no way
// to write a control character, U+FFFE or U+FFFF.
static void add_words(text *out, const char *words) {
  for (const char *at = words; *at; at++) {
    if (*at == '\\') {
      text_add(out, "\\\\");
    } else if ((unsigned char)*at < ' ') {
      text_add(out, "\uFFFD");
    } else if (!strncmp(at, "\xEF\xBF\xBE", 3) ||
               !strncmp(at, "\xEF\xBF\xBF", 3)) {
      text_add(out, "\uFFFD");
      at += 2;
    } else {
      text_add_escaped(out, (char[]){*at, '\0'});
    }
  }
}

static short_text made_up_name(canvas *sheet) {
  short_text name;
  snprintf(name.text, sizeof name.text, "n%d", ++sheet->unnamed);
  return name;
}

// Leaves the attribute list open. Graphviz's y axis points up.
static void begin_node(canvas *sheet, const char *name, area place) {
  ADD(sheet->out, "  \"", name, "\" [pos=\"",
      number(place.x + place.width / 2).text, ",",
      number(-(place.y + place.height / 2)).text,
      "\", width=", number(place.width / POINTS_PER_INCH).text,
      ", height=", number(place.height / POINTS_PER_INCH).text);
}

static void add_unseen_node(canvas *sheet, const char *name, area place) {
  begin_node(sheet, name, place);
  text_add(sheet->out, ", style=invis];\n");
}

canvas canvas_begin(text *out, const char *name) {
  text_format(out,
              "digraph %s {\n"
              "  graph [layout=nop, splines=line, pad=0, bgcolor=\"%s\", "
              "class=\"stpe-%s\"];\n"
              "  node [shape=box, fixedsize=shape, margin=0, label=\"\", "
              "fontname=\"Helvetica\"];\n"
              "  edge [arrowhead=none, arrowsize=0.7];\n",
              name, paper_colour, name);
  return (canvas){.out = out};
}

// Graphviz crops a figure to its nodes, so one node is as large as the sheet.
void canvas_end(canvas *sheet, double width, double height) {
  add_unseen_node(sheet, "canvas", (area){0, 0, width, height});
  text_add(sheet->out, "}\n");
}

void canvas_region(canvas *sheet, const char *kind, area place) {
  begin_node(sheet, made_up_name(sheet).text, place);
  ADD(sheet->out, ", class=\"region ", kind, "\", color=transparent];\n");
}

static void add_pen(text *out, const char *role, const char *other_classes,
                    pen used, const char *other_styles) {
  static const char *const dashes[] = {"solid", "dashed", "dotted"};
  const colours *colour = colours_of(used.tone);
  ADD(out, "class=\"", role, " tone-", colour->name, other_classes,
      "\", style=\"", other_styles, dashes[used.dash], "\", color=\"",
      colour->line, "\"", used.heavy ? ", penwidth=2" : "");
}

static void add_span(text *out, const char *words, font face, bool struck) {
  if (!*words)
    return;
  ADD(out, "<font point-size=\"", number(face.size).text, "\">",
      face.bold ? "<b>" : "", struck ? "<s>" : "");
  add_words(out, words);
  ADD(out, struck ? "</s>" : "", face.bold ? "</b>" : "", "</font>");
}

static void begin_table(text *out) {
  text_add(out, ", label=<<table border=\"0\" cellspacing=\"0\" "
                "cellpadding=\"0\">");
}

// Each style of letter has a cell to itself. Side by side in one cell, they
// would collide in a browser whose font is wider than Graphviz's.
static void add_cell(text *out, const inscription *line, alignment aligned,
                     double width, int columns) {
  static const char *const alignments[] = {"center", "left", "right"};
  ADD(out, "<td align=\"", alignments[aligned], "\" width=\"",
      number((int)width).text, "\" height=\"",
      number(line_height(line->font)).text, "\"",
      // Graphviz sets bold letters a point too high.
      line->font.bold ? " valign=\"bottom\"" : "",
      columns == 2 ? " colspan=\"2\">" : ">");
  add_span(out, shorten(line->words, line->font, width).text, line->font,
           line->struck);
  text_add(out, "</td>");
}

static void add_row(text *out, const shape *drawn, const inscription *line) {
  int padding = SHAPE_PADDING * (drawn->alignment == CENTRED ? 1 : 2);
  double width = drawn->area.width - 2 * padding;
  text_add(out, "<tr>");
  if (line->aside) {
    inscription aside = {.words = line->aside,
                         .font = {.size = line->font.size - 1}};
    double aside_width =
        lesser(text_width(aside.words, aside.font) + ASIDE_GAP, width * 0.6);
    add_cell(out, line, FLUSH_LEFT, width - aside_width, 1);
    add_cell(out, &aside, FLUSH_RIGHT, aside_width, 1);
  } else {
    add_cell(out, line, drawn->alignment, width, drawn->lines[0].aside ? 2 : 1);
  }
  text_add(out, "</tr>");
}

// For view/regions.js, which aligns the words in the font that the page has.
static const char *alignment_class(const shape *drawn) {
  if (drawn->lines[0].aside)
    return " with-aside";
  return drawn->lines[0].words && drawn->alignment == CENTRED ? " centred" : "";
}

void canvas_shape(canvas *sheet, const shape *drawn) {
  static const char *const outlines[] = {
      [ROUNDED] = "",
      [SQUARE] = "",
      [DIAMOND] = ", shape=diamond",
      [POINTER] = ", shape=invtriangle",
      [NO_OUTLINE] = ", penwidth=0",
  };
  text *out = sheet->out;
  const colours *colour = colours_of(drawn->pen.tone);
  begin_node(sheet, drawn->id ? drawn->id : made_up_name(sheet).text,
             drawn->area);
  ADD(out, outlines[drawn->outline], ", fillcolor=\"",
      drawn->solid ? colour->line : colour->fill, "\", ");
  add_pen(out, drawn->role, alignment_class(drawn), drawn->pen,
          drawn->outline == ROUNDED ? "rounded,filled," : "filled,");
  if (drawn->id)
    ADD(out, ", id=\"", drawn->id, "\"");
  if (drawn->lines[0].words) {
    ADD(out, ", fontcolor=\"", colour->ink, "\"");
    begin_table(out);
    for (int i = 0; i < SHAPE_LINES && drawn->lines[i].words; i++)
      add_row(out, drawn, &drawn->lines[i]);
    text_add(out, "</table>>");
  }
  text_add(out, "];\n");
}

void canvas_edge(canvas *sheet, const char *from, const char *to,
                 stroke style) {
  ADD(sheet->out, "  \"", from, "\" -> \"", to, "\" [");
  add_pen(sheet->out, style.role, "", style.pen, "");
  text_add(sheet->out, style.arrow ? ", arrowhead=normal];\n" : "];\n");
}

void canvas_line(canvas *sheet, point from, point to, stroke style) {
  short_text tail = made_up_name(sheet), head = made_up_name(sheet);
  add_unseen_node(sheet, tail.text, (area){from.x - 0.5, from.y - 0.5, 1, 1});
  add_unseen_node(sheet, head.text, (area){to.x - 0.5, to.y - 0.5, 1, 1});
  canvas_edge(sheet, tail.text, head.text, style);
}

void canvas_rule(canvas *sheet, double y, double canvas_width) {
  canvas_line(sheet, (point){MARGIN, y}, (point){canvas_width - MARGIN, y},
              (stroke){.role = "rule", .pen = {.tone = TONE_FAINT}});
}

static void add_ink(text *out, const char *role, tone ink) {
  ADD(out, ", shape=none, class=\"", role, " tone-", colours_of(ink)->name,
      "\", fontcolor=\"", colours_of(ink)->ink, "\"");
}

// SVG anchors a plain label at its end or middle, which is right in any font.
// Only an HTML label can be bold.
void canvas_label(canvas *sheet, point left, double width, const char *words,
                  label_style style) {
  static const char *const line_ends[] = {"", "\\l", "\\r"};
  text *out = sheet->out;
  double height = line_height(style.font);
  begin_node(sheet, made_up_name(sheet).text,
             (area){left.x, left.y - height / 2, width, height});
  add_ink(out, style.role, style.tone);
  if (style.font.bold) {
    begin_table(out);
    text_add(out, "<tr>");
    add_cell(out, &(inscription){.words = words, .font = style.font},
             style.alignment, width, 1);
    text_add(out, "</tr></table>>];\n");
    return;
  }
  ADD(out, ", fontsize=", number(style.font.size).text, ", label=\"");
  add_words(out, shorten(words, style.font, width).text);
  ADD(out, line_ends[style.alignment], "\"];\n");
}

void canvas_heading(canvas *sheet, point left, double width, const char *words,
                    label_style style) {
  double height = line_height(style.font);
  canvas_region(sheet, "words",
                (area){left.x, left.y - height / 2, width, height});
  canvas_label(sheet, left, width, words, style);
}

void canvas_passage(canvas *sheet, const char *id, area place,
                    const char *heading, double heading_width,
                    const paragraph *body, font face) {
  text *out = sheet->out;
  begin_node(sheet, id, place);
  text_format(out, ", id=\"%s\"", id);
  add_ink(out, id, TONE_PLAIN);
  begin_table(out);
  for (int i = 0; i == 0 || i < body->count; i++) {
    inscription left = {.words = i ? "" : heading, .font = {face.size, true}};
    inscription right = {.words = body->lines[i].text, .font = face};
    text_add(out, "<tr>");
    add_cell(out, &left, FLUSH_LEFT, heading_width, 1);
    add_cell(out, &right, FLUSH_LEFT, place.width - heading_width, 1);
    text_add(out, "</tr>");
  }
  text_add(out, "</table>>];\n");
}
