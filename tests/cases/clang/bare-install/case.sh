# about: Clang 22 is installed without clang-linker-wrapper, and -Werror meets its warning about a newer CUDA. It builds.
# also: clang-22
# expect: builds
# stock: error: CUDA version
# says: clang-unknown-toolkit
# says: clang-linker-wrapper
mkdir bin
cp -L "$(clang++-22 -print-prog-name=clang++)" bin/clang++
echo '__global__ void kernel() {} int main() {}' >main.cu
$LAUNCH bin/clang++ -resource-dir="$(clang++-22 -print-resource-dir)" -Werror --offload-arch=sm_90 main.cu -o program \
  -L"$CUDA/lib64" -lcudart_static
./program
