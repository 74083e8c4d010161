# about: Build systems identify nvcc and find the toolkit from these answers, so they are the same to the byte.
# expect: unchanged
for query in --version -V --list-gpu-arch --list-gpu-code; do
  "$CUDA/bin/nvcc" $query >want.out
  $NVCC $query >got.out 2>got.err
  cmp want.out got.out
  [[ ! -s got.err ]]
done
$NVCC --help >help.out
grep -q -e --gpu-architecture help.out

# CMake reads the toolkit's folder from a call that fails.
if $NVCC -v no_such_input >got.out 2>got.err; then exit 1; fi
top=$(sed -n 's/^#\$ TOP=//p' got.err)
[[ ! -s got.out && $top -ef $CUDA ]]

# Compiler caches run the commands that --dryrun prints.
plan() { "$@" --dryrun --keep -arch=sm_80 -c k.cu 2>&1 | sed -E 's/tmpxft_[0-9a-f_]+-[0-9]+/TMP/g'; }
diff <(plan "$CUDA/bin/nvcc") <(plan "$NVCC")
[[ ! -e k.o ]]
