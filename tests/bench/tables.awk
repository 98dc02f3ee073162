# A timer that fires early has a negative lateness.
function figure(value,    size) {
  size = value < 0 ? -value : value
  return sprintf(size >= 100 ? "%.0f" : size >= 10 ? "%.1f" : "%.2f", value)
}

function cost(row, who) {
  return figure(median[row, who]) (unit[row] ? " " unit[row] : "") \
    " (" figure(q1[row, who]) "-" figure(q3[row, who]) ")"
}

# A Chinese character has three bytes, and fills two columns.
function pad(words, columns,    copy) {
  copy = words
  return sprintf("%-" (columns + gsub(/[\344-\351]/, "", copy)) "s", words)
}

function line(row, ours, theirs, collector, last) {
  print pad(row, width) pad(ours " ", 21) pad(theirs " ", 21) pad(collector, 10) last
}

function table_of(row) {
  return row ~ /^delay-/ ? "delay" : must[row] != "-" ? "main" : "more"
}

function against_jdk(table,    i, row, title, is_over, any_over) {
  title = say(table)
  sub(/[{]runs[}]/, runs, title)
  width = table == "delay" ? 21 : 14
  print title "\n"
  line(say("row"), say("ours"), say("jdk"), say("collector"), say("ratio"))
  for (i = 1; i <= row_count; i++) {
    row = rows[i]
    is_over = must[row] != "-" && ratio(row) + 0 > must[row] + 0
    if (table_of(row) != table || !was_measured(row))
      continue
    any_over += is_over
    line(row, cost(row, "ours"), cost(row, jdk(row)), jdk(row), ratio(row) (is_over ? " *" : ""))
  }
  if (any_over)
    print "* " say("over")
}

function short_cost(row, who) {
  return pad(figure(median[row, who]) " " unit[row], 12)
}

# Our three schedulers, on each row that they all take part in.
function side_by_side(    i, row) {
  print pad(say("row"), 14) pad(say("executor"), 12) pad(say("wheel"), 12) say("delay-scheduler")
  for (i = 1; i <= row_count; i++) {
    row = rows[i]
    if ((row, "delay") in median)
      print pad(row, 14) short_cost(row, "ours") short_cost(row, "wheel") \
        figure(median[row, "delay"]) " " unit[row]
  }
}

function against_ours(    i, k, row, names, count, format) {
  format = "%-14s%-16s%-24s%s\n"
  print say("others") "\n"
  print pad(say("row"), 14) pad(say("contender"), 16) pad(say("cost"), 24) \
    say("against-ours")
  for (i = 1; i <= row_count; i++) {
    row = rows[i]
    count = split(others[row], names, " ")
    for (k = 1; k <= count; k++)
      if ((row, names[k]) in median)
        printf format, row, names[k], cost(row, names[k]),
          over(median[row, names[k]], median[row, "ours"])
  }
}

# Chapter 15 asks for one `part` at a time.
END {
  if (part == "choice") {
    side_by_side()
  } else if (part == "delay") {
    against_jdk("delay")
  } else {
    print notes
    against_jdk("main")
    print ""
    against_jdk("more")
    print ""
    if (was_measured("delay-schedule"))
      against_jdk("delay")
    else
      print say("needs-jdk-25")
    print ""
    against_ours()
  }
}
