# about: The default GCC is too new, but the site's nvcc script names an older one. That choice stands, without a word.
# toolkit: cuda-12.4
# host: gcc-14
# also: gcc-13
# expect: unchanged
mkdir site
printf '#!/bin/sh\nexec "%s/bin/nvcc" -ccbin g++-12 "$@"\n' "$CUDA" >site/nvcc
chmod +x site/nvcc
echo 'static_assert(__GNUC__ == 12, "swapped");' >main.cu
$LAUNCH site/nvcc -c main.cu 2>errors.txt
[[ ! -s errors.txt ]]
