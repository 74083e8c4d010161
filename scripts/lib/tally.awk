# Count the TAP logs of several suites, repeat each failure, and end with the totals. Exits 1 unless all is well.
# scripts/test ends each log with "exit STATUS", so that a suite that dies or runs nothing counts as a failure too.

function fail(text) {
  print "FAILED " suite ": " text
  failed++
  suite_failed++
}

FNR == 1 {
  suite = FILENAME
  gsub(/^.*\/|\.tap$/, "", suite)
  suite_tests = suite_failed = 0
}

/^not ok [0-9]/ {
  suite_tests++
  fail($0)
}

/^ok [0-9]/ {
  suite_tests++
  if (!match(tolower($0), /# skip/)) passed++
  else if (substr($0, RSTART) ~ /GPU/) skipped++
  else fail("only a test that needs a GPU may skip: " $0)
}

/^exit [0-9]+$/ && !suite_failed {
  if ($2 != 0) fail("it ended with status " $2)
  else if (!suite_tests) fail("it ran no tests")
}

END {
  printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped
  exit (failed > 0 || passed == 0)
}
