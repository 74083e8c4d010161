# about: 64 calls start at once with an empty cache. Each gets its own output and its own warning, and nothing else.
# expect: unchanged
jobs=()
for i in {1..64}; do
  if ((i % 8)); then mode=(-x c++ -E); else mode=(-ptx); fi
  mkdir "d$i"
  printf '#warning job_%d_\n#ifdef __CUDACC__\n__device__\n#endif\nint unit_%d_ = 1;\n' "$i" "$i" >"d$i/k.cu"
  (cd "d$i" && exec $NVCC "${mode[@]}" k.cu -o out 2>err) &
  jobs+=($!)
done
failed=0
for job in "${jobs[@]}"; do wait "$job" || failed=1; done
((!failed))
for i in {1..64}; do
  grep -q "unit_${i}_" "d$i/out"
  [[ $(grep -o 'job_[0-9]*_' "d$i/err" | sort -u) == "job_${i}_" ]]
done
if grep '^nvcc-compat' d*/err; then exit 1; fi
