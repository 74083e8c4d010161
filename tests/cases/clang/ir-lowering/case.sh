# about: IR with vector and half intrinsics, libm calls, frem and 128-bit operations, as text and as bitcode, becomes PTX that loads and is right.
# also: clang-14 clang-16 clang-19 clang-22
# expect: builds
# stock: error in backend|no libcall available
# says: clang-ir-runtime
target=(--target=nvptx64-nvidia-cuda -march=sm_80)
cp kernel.ll before
$LAUNCH clang-16 "${target[@]}" -O2 -S kernel.ll -o 1.ptx
$LAUNCH clang-19 "${target[@]}" -O0 -S -x ir - <kernel.ll >2.ptx
clang-19 "${target[@]}" -c -emit-llvm kernel.ll -o 3.bc
$LAUNCH clang-19 "${target[@]}" -O2 -S 3.bc
mv 3.s 3.ptx
$LAUNCH clang-22 "${target[@]}" -O2 -S kernel.ll -o 4.ptx
cmp kernel.ll before
for module in [1-4].ptx; do
  ptxas -arch=sm_90 "$module" -o /dev/null
  grep -q 'text\[20\]' "$module"
  { echo 'R"ptx(' && cat "$module" && echo ')ptx",'; } >>modules.inc
done
nvcc load.cu -o app

# Typed pointers, and debug information.
echo 'double frexp(double, int *); double f(double x, int *e) { return frexp(__builtin_sin(x), e); }' >typed.c
clang-14 "${target[@]}" -g -fno-math-errno -S -emit-llvm typed.c
$LAUNCH clang-14 "${target[@]}" -O2 -S typed.ll -o typed.ptx
ptxas -arch=sm_90 typed.ptx -o /dev/null

# A function with a library name and other types is not the library's.
echo 'declare i32 @log(i32) define i32 @f(i32 %x) { %y = call i32 @log(i32 %x) ret i32 %y }' >own.ll
$LAUNCH clang-19 "${target[@]}" -w -S own.ll -o own.ptx
grep -q '^\.extern .* log$' own.ptx
