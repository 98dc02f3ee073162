# What the tables and the chart share. The files are the catalogue, rows.tsv
# and the results.
BEGIN { FS = "\t" }

FNR == 1 { file++ }
file == 1 && split($0, pair, " = ") == 2 { message[pair[1]] = pair[2] }
file == 2 && FNR > 1 {
  rows[++row_count] = $1
  unit[$1] = $4 == "-" ? "" : $4
  must[$1] = $5
  others[$1] = $6
}
file == 3 && /^#/ { notes = notes substr($0, 3) "\n" }
file == 3 && $3 + 0 {
  runs = $3
  q1[$1, $2] = $5
  median[$1, $2] = $6
  q3[$1, $2] = $7
}

function say(key) {
  return message["bench." key]
}

# Before JDK 25 there is nothing to hold the delay scheduler against.
function was_measured(row) {
  return row !~ /^delay-/ || (row, "ours") in median
}

# The collector that did better.
function jdk(row) {
  return median[row, "G1"] <= median[row, "Parallel"] ? "G1" : "Parallel"
}

function over(cost, other) {
  return cost >= 0 && other > 0 ? sprintf("%.2f", cost / other) : "-"
}

function ratio(row) {
  return over(median[row, "ours"], median[row, jdk(row)])
}
