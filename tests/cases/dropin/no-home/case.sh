# about: A package build has no HOME, or one that can't be written. The compile works, silently, and leaves nothing else in the folder.
# expect: unchanged
"$CUDA/bin/nvcc" -ptx k.cu -o want.ptx
mkdir build
cd build
env -i PATH="$PATH" "$NVCC" -ptx ../k.cu -o a.ptx 2>../err
HOME=/dev/null/home XDG_CACHE_HOME=/dev/null/cache XDG_CONFIG_HOME=/dev/null/config $NVCC -ptx ../k.cu -o b.ptx 2>>../err
cmp ../want.ptx a.ptx
cmp ../want.ptx b.ptx
diff /dev/null ../err
[[ $(ls -A) == $'a.ptx\nb.ptx' ]]
