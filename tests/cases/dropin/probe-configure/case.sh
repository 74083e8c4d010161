# about: A configure script compiles conftest.cu to find the oldest architecture on offer, and gives the answer to ptxas. It must learn the truth.
# expect: unchanged
# stock: Unsupported gpu architecture
echo '__global__ void probe() {}' >conftest.cu
for arch in 35 52 70 75 80; do
  if $NVCC -arch=sm_$arch -c conftest.cu -o conftest.o; then break; fi
done
$NVCC -arch="compute_$arch" -ptx k.cu
"$CUDA/bin/ptxas" -arch="sm_$arch" k.ptx -o k.cubin
[[ $arch == 75 ]]
