# Writes bench.tsv.
END {
  OFS = "\t"
  print "row", "ours", "jdk", "ratio"
  for (i = 1; i <= row_count; i++) {
    row = rows[i]
    if (was_measured(row))
      print row, median[row, "ours"], median[row, jdk(row)], ratio(row)
  }
}
