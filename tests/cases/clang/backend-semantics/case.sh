# about: Behind nvcc's command line, Clang keeps nvcc's meaning: a device link, correct rounding, no fused multiply-add, and the per-thread stream.
# also: clang-19
# expect: builds
# stock: nvcc compiled this
export NVCC_COMPAT_BACKEND=clang++-19
flags=(-arch=sm_90 -O2 --fmad=false --default-stream per-thread)
$NVCC "${flags[@]}" -dc main.cu arithmetic.cu
$NVCC "${flags[@]}" -dlink main.o arithmetic.o -o link.o
g++ main.o arithmetic.o link.o -o app -L"$CUDA/lib64" -lcudadevrt -lcudart_static
[[ $(nm -u main.o) == *cudaLaunchKernel_ptsz* ]]
