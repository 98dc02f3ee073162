# A bar for each row that has a limit, as a DOT graph with every place fixed.
# It is narrow enough for a phone.
function x_of(value) {
  return 155 + 90 * (value > MOST ? MOST : value)
}

function node(x, y, attributes) {
  printf "  n%d [pos=\"%.1f,%.1f\", %s]\n", ++nodes, x, y, attributes
}

function words(x, y, label) {
  node(x, y, "label=\"" label "\"")
}

function box(left, right, y, height, colour) {
  node((left + right) / 2, y, sprintf("shape=box, style=filled, label=\"\", " \
    "fixedsize=true, penwidth=0, width=%.3f, height=%.3f, fillcolor=\"%s\"",
    (right - left) / 72, height / 72, colour))
}

function bar(row, y,    other, low, high) {
  other = jdk(row)
  low = x_of(over(q1[row, "ours"], q3[row, other]) + 0)
  high = x_of(over(q3[row, "ours"], q1[row, other]) + 0)
  words(55, y, row)
  box(x_of(0), x_of(ratio(row) + 0), y, 20, BAR)
  box(low, high, y, 2, INK)
  node(x_of(must[row]), y + 8, "shape=invtriangle, style=filled, label=\"\", " \
    "fixedsize=true, penwidth=0, width=0.14, height=0.14, fillcolor=\"" INK "\"")
  words(x_of(0) - 20, y, ratio(row))
  if (ratio(row) + 0 > MOST)
    words(x_of(MOST) + 10, y, "...")
}

END {
  MOST = 1.75
  BAR = "#e8e4f7"
  INK = "#1c2430"
  print "digraph bench {\n  layout=nop; bgcolor=transparent; pad=0.15"
  print "  node [shape=plain, fontname=Helvetica, fontsize=13, fontcolor=\"" INK "\"]"
  for (i = 1; i <= row_count; i++)
    if (must[rows[i]] != "-" && was_measured(rows[i]))
      bar(rows[i], -30 * ++bars)
  box(x_of(1) - 0.5, x_of(1) + 0.5, -15 * bars - 15, 30 * bars + 10, INK)
  words(x_of(1), 0, say("jdk"))
  for (tick = 0; tick <= 1.5; tick += 0.5)
    words(x_of(tick), -30 * bars - 32, tick)
  words(x_of(0), -30 * bars - 56, say("axis"))
  print "}"
}
