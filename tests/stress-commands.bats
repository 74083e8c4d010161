#!/usr/bin/env bats
# A command that we read and write out again means what it did.
load stress

setup() {
  start_stress
}

@test "random commands give the same --dryrun as bare nvcc, cured or not" {
  "$ROOT/tests/random-commands" "$NVCC_COMPAT" 1 50
}

@test "each way of quoting in an options file keeps its meaning when a cure flattens it" {
  while read -r text; do
    printf '%s' "$text" >options
    run nvcc --dryrun -E k.cu -optf options -DEND -Xcompiler -fPIC
    bare=$status bare_line=${lines[-1]}
    run "-$bare" "$NVCC_COMPAT" --dryrun -E k.cu -optf options -DEND -fPIC
    ((bare)) || [[ ${lines[-1]} == "$bare_line" ]] || { echo "$text: ${lines[-1]}" && false; }
  done <<'TEXTS'
-DVERSION=\"1.0\"
-DVERSION=\\\"1.0\\\"
-DA="x\\" -DB
-I ""
-DA="b,c" -DD=e\\,f
-DA="left open
-DA=b\
TEXTS
}

@test "a response file of GCC's keeps its meaning when a cure flattens it" {
  echo "rules: {id: mark, foresee: always, cause: c, cure: {define: MARK}, done: d, fix: f}" >.nvcc-compat.yaml
  cat >options <<'TEXT'
-DA=\"a\" "-DB=b c" '-DC=d "e"' -DD=f\ g -DE="h\"i\"" -I ''
TEXT
  echo 'A B C D E MARK' >k.c
  run -0 --separate-stderr "$NVCC_COMPAT" gcc @options -E -P k.c
  [[ $output == "$(gcc @options -DMARK -E -P k.c)" && $output == *' 1' ]]
}
