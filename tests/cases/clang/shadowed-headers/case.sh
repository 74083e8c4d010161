# about: Another toolkit's headers in /usr/local/include come before those of --cuda-path. Clang must use the toolkit that was named.
# toolkit: cuda-11.8
# also: clang-19
# expect: builds
# stock: another toolkit
# says: clang-shadowed-headers
mkdir -p root/usr/local/include
ln -s /usr/include /usr/lib root/usr/
echo '#error this header belongs to another toolkit' >root/usr/local/include/cuda.h
echo 'static_assert(CUDA_VERSION == 11080, ""); __global__ void kernel() {}' >main.cu
clang=$(clang++-19 -print-prog-name=clang++) # the runner's script would put the toolkit first itself
$LAUNCH "$clang" --sysroot="$PWD/root" --cuda-path="$CUDA" --cuda-gpu-arch=sm_90 -c main.cu
