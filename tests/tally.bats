#!/usr/bin/env bats
# The count that scripts/test ends with must not hide a failure.

tally() {
  printf '%s\n' "$@" >"$BATS_TEST_TMPDIR/suite.tap"
  run awk -f "$BATS_TEST_DIRNAME/../scripts/lib/tally.awk" "$BATS_TEST_TMPDIR/suite.tap"
}

@test "tally: only a test that needs a GPU may be left out" {
  tally 'ok 1 a' 'ok 2 b # skip no GPU' 'exit 0'
  [[ $status == 0 && $output == '1 passed, 0 failed, 1 skipped' ]]
  tally 'ok 1 a' 'ok 2 GPU names # skip no Clang' 'exit 0'
  [[ $status == 1 && ${lines[-1]} == '1 passed, 1 failed, 0 skipped' ]]
}

@test "tally: a suite that fails, dies or runs nothing counts once" {
  tally 'ok 1 a' 'not ok 2 b' 'exit 1'
  [[ $status == 1 && ${lines[-1]} == '1 passed, 1 failed, 0 skipped' ]]
  tally 'ok 1 a' 'exit 139'
  [[ $status == 1 && ${lines[-1]} == '1 passed, 1 failed, 0 skipped' ]]
  tally '1..0' 'exit 0'
  [[ $status == 1 && ${lines[-1]} == '0 passed, 1 failed, 0 skipped' ]]
}
