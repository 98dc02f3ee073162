# usage: awk -f statements.awk trace/events/kinds.def SOURCE...
# For each hook in the sources, finds the statement that acts: the nearest line
# that holds one of the snippets in the hook's row, in its own function if there
# is one. Prints a row of record/statements.c's table. With lenient=1, as for a
# planted bug, a hook that has lost its statement gets the line below.

FILENAME ~ /\.def$/ {
  if (match($0, /^(HOOK|PROBE)\([A-Z_]+/)) {
    name = substr($0, 1, RLENGTH)
    sub(/.*\(/, "", name)
  }
  if (name != "" && match($0, /"[^"]*"\)$/)) {
    snippets[name] = substr($0, RSTART + 1, RLENGTH - 3)
    name = ""
  }
  next
}

FNR == 1 { print_rows(); count = 0; file = FILENAME }
/^[a-z].*\(/ && match($0, /[a-z_]+\(/) { inside = substr($0, RSTART, RLENGTH - 1) }
{
  lines[++count] = $0
  owner[count] = inside
  in_hook = in_hook || /^ *TRACE\(/
  is_code[count] = !in_hook && /^ / && !/^ *\/\//
  if (/;$/) in_hook = 0
}
END { print_rows(); exit failed }

# A % in a snippet stands for the hook's value.
function nearest(at, wanted, anywhere,    choices, n, value, distance, side, line, i) {
  value = lines[at]
  sub(/.*\.value = /, "", value)
  sub(/\);$/, "", value)
  gsub(/%/, value, wanted)
  n = split(wanted, choices, "|")
  for (distance = 1; distance < count; distance++)
    for (side = -1; side <= 1; side += 2) {
      line = at + side * distance
      if (line < 1 || line > count || !is_code[line]) continue
      if (!anywhere && owner[line] != owner[at]) continue
      for (i = 1; i <= n; i++)
        if (index(lines[line], choices[i])) return line
    }
  return 0
}

function print_rows(    at, hook, last, line, leader) {
  for (at = 1; at <= count; at++) {
    if (!match(lines[at], /^ *TRACE\([A-Z_]+/)) continue
    hook = substr(lines[at], 1, RLENGTH)
    sub(/.*\(/, "", hook)
    if (snippets[hook] == "") continue
    for (last = at; last < count && lines[last] !~ /;$/; last++) continue
    line = nearest(at, snippets[hook], index(snippets[hook], "%"))
    if (!line && !lenient) {
      printf "%s:%d: no statement near this hook has %s\n", file, at, snippets[hook] | "cat 1>&2"
      failed = 1
    }
    if (!line) line = last + 1
    leader = nearest(at, "leader = ", 0)
    printf "{HOOK_%s, \"%s\", %d, %d, \"%s\", %d, %d},\n", hook, owner[at], at, last,
      owner[line], line, leader ? leader : line
  }
}
