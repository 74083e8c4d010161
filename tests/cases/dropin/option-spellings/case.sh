# about: Short, long, joined, "=" and comma-list options, and values that look like options or sources, all keep their meaning.
# expect: unchanged
# shellcheck disable=SC2054 # the commas are for nvcc
args=(-DA=1,B=2 -D C=3 -D=D=4 --define-macro=E=5 --define-macro 'PAIR=6\,7' '-DTEXT="x, y"' -DGONE -U GONE
  -Ione,two -isystem=three -O 2 -std c++17 -x=cu --gpu-architecture sm_80 -Werror all-warnings
  -Xptxas -O1 -I -arch=sm_35 -I absent.cu -t2 -ptx kernel.txt)
"$CUDA/bin/nvcc" "${args[@]}" -o=want.ptx 2>want.err
$NVCC "${args[@]}" -o=got.ptx 2>got.err
cmp want.ptx got.ptx
diff want.err got.err
grep -q '^\.target sm_80' got.ptx
