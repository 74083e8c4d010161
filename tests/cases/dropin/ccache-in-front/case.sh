# about: With ccache in front, a repeat is a hit and a changed header is a miss.
# expect: unchanged
export CCACHE_DIR=$PWD/ccache
count() { ccache --print-stats | awk -v key="$1" '$1 ~ key {n += $2} END {print n}'; }
build() { rm -f k.o k.d; ccache "$NVCC" -arch=sm_80 -MD -MF k.d -c k.cu -o k.o; }
echo '#define NAME before' >name.h
build
build
[[ $(count '^cache_miss$') == 1 && $(count '_cache_hit$') == 1 ]]
grep -q name.h k.d
echo '#define NAME afterwards' >name.h
build
nm k.o | grep afterwards
