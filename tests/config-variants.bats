#!/usr/bin/env bats
# Configs and sources as people really save them give the same result as clean ones, or a message that names the cause.
load stress

setup() {
  start_stress
  cat >clean.yaml <<'YAML'
version: 1
gpus: [86, 9.0]
rules:
  - id: old-name
    when:
      cuda: ">=12.0 <13.10"
    uses: oldName
    cause: the café renamed {name}
    cure:
      - define: oldName=newName
    done: renamed it
    fix: Write newName.
YAML
  printf '%s\n' '// A comment.' "#define TWICE(x) \\" '  (2 * x)' 'int main() { return oldName() + cudaThreadExit(); }' >k.cu
  unset NVCC_COMPAT_GPUS
}

# plan_with FILTER...: the config goes through the filter.
plan_with() {
  "$@" <clean.yaml >.nvcc-compat.yaml
  run "$NVCC_COMPAT" plan -arch=sm_70 -c k.cu
}

with_bom() {
  printf '\xef\xbb\xbf' && cat
}

@test "a BOM, UTF-16, other line ends, letter case and stray blanks change nothing in a config" {
  plan_with cat
  says 'the café renamed oldName'
  says 'sm_86, sm_90'
  clean=$output
  same() { plan_with "$@" && [[ $output == "$clean" ]] || { echo "after $*: $output" && return 1; }; }
  same with_bom
  same iconv -f UTF-8 -t UTF-16
  same sed 's/$/\r/'
  same tr '\n' '\r'
  same sed -E 's/^( *(- )?)([a-z]+):/\1\U\3:/; s/old-name/Old-Name/'
  same sed -E 's/: /:\t/; s/$/ \t/; G'
  same sed '1i ---'
  same sed 's/\[86, 9.0\]/SM_86; sm_90/'
  same head -c -1
}

@test "a config that cannot be read gets its line and a cause that a person can act on" {
  named() { plan_with "${@:2}" && ((status == 2)) && says "\.nvcc-compat\.yaml:$1"; }
  named '4: .*indented with a tab' sed 's/^  - id/\t- id/'
  named '8: this is not UTF-8' iconv -f UTF-8 -t LATIN1
  named '1: .*Markdown fence' sed '1i ```yaml'
  named '2: .*no-break space' sed 's/^gpus: /gpus:\xc2\xa0/'
  named '6: put quotes around' tr -d '"'
  named '2: .*use single quotes' sed '2i nvcc: "C:\\CUDA\\bin"'
  named '6: expected version tests' sed 's/">=12.0 <13.10"/“>=12.0”/'
  named "7: 'oldName, other' is not one identifier" sed 's/uses: oldName/&, other/'
  named "3: 'gpus' is given twice" sed '2p'
}

@test "13.10 is not 13.1, with quotes or without" {
  applies() { plan_with sed "s/\">=12.0 <13.10\"/$1/" && ((status == 0)) && [[ $output == *old-name* ]]; }
  use_toolchain cuda-13.1
  applies 13.1
  applies '"<13.10"'
  applies '"<=13.1"'
  for test in 13.10 '"=13.10"' '">=13.10"' '"<13.1"'; do
    if applies "$test" || ((status)); then echo "$test: $output" && false; fi
  done
}

@test "a BOM, UTF-16 or other line ends hide nothing in a source from the scan" {
  cp clean.yaml .nvcc-compat.yaml
  mv k.cu clean.cu
  for filter in cat with_bom 'iconv -t UTF-16' 'sed s/$/\r/' 'tr \n \r'; do
    $filter <clean.cu >k.cu
    run -0 "$NVCC_COMPAT" plan -c k.cu
    says '\[old-name\]'
    says '\[thread-api\]'
  done
}
