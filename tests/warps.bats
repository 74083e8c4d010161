#!/usr/bin/env bats
# What the PTX of real kernels shows about lockstep warps and about waits.
load helpers

setup() {
  isolate
  use_toolchain cuda-13.0
}

kernel() {
  printf '%s\n__global__ void k(int *g, int *h, int m) { int t = threadIdx.x; %s }\n' "${2:-}" "$1" >k.cu
}

# Strict mode fails the build, which saves the second compile.
needs_lockstep() {
  kernel "$@"
  NVCC_COMPAT_STRICT=1 run -1 "$NVCC_COMPAT" -w -ptx k.cu
  says 'rule: lockstep-without-arch'
  [[ ! -e k.ptx ]]
}

is_left_alone() {
  kernel "$@"
  run -0 "$NVCC_COMPAT" -w -ptx k.cu
  [[ -z $output ]]
  grep -q '^\.target sm_75' k.ptx
}

# with_old_shuffle STATUS BODY
with_old_shuffle() {
  kernel "$2" '__global__ void old(int *p) { *p = __shfl(*p, 0); }'
  run "-$1" "$NVCC_COMPAT" -w -arch=sm_90 -ptx k.cu
}

would_hang() {
  with_old_shuffle 1 "$1"
  says 'k waits for another thread'
}

cannot_hang() {
  with_old_shuffle 0 "$1"
  grep -q '^\.target sm_61' k.ptx
}

@test "a lane that reads what another wrote needs lockstep" {
  needs_lockstep 'extern __shared__ int s[]; s[t]=g[t]; __syncthreads(); for(int d=blockDim.x/2;d>32;d>>=1){ if(t<d) s[t]+=s[t+d]; __syncthreads();} if(t<32){volatile int*v=s; v[t]+=v[t+32]; v[t]+=v[t+16]; v[t]+=v[t+8]; v[t]+=v[t+1];} if(!t) h[0]=s[0];'
  needs_lockstep '__shared__ int s[64]; s[t]=g[t]; if(t<16) s[t]+=s[t+16]; if (t<8) s[t]+=s[t+8]; h[t]=s[t];'
  needs_lockstep 'volatile int*v=g+blockIdx.x*32; v[t]+=v[t+16]; v[t]+=v[t+8];'
  needs_lockstep '__shared__ volatile float s[8][48]; int x=threadIdx.x,y=threadIdx.y; s[y][x]=g[x]; s[y][x]+=s[y][x+16]; h[y]=s[y][0];'
  needs_lockstep '__shared__ volatile int p[8][2]; int l=t&31,w=t/32; if(l<2) p[w][l]=g[w+l]; h[t]=p[w][1]-p[w][0];'
  needs_lockstep '__shared__ volatile unsigned b[256]; unsigned c; int d=g[t]; do { c=(b[d]&0x7ffffff)+1|t<<27; b[d]=c;} while(b[d]!=c); __syncthreads(); h[t]=b[t];'
  needs_lockstep '__shared__ int s[64]; s[t] = g[t]; __syncthreads(); fold(s, t); h[t] = s[0];' \
    '__device__ __noinline__ void fold(volatile int *v, int t) { v[t] += v[t + 16]; v[t] += v[t + 8]; }'
}

@test "barriers, and cells of a lane's own, need no lockstep" {
  is_left_alone '__shared__ volatile int s[256]; s[t]=g[t]; __syncthreads(); for(int d=blockDim.x/2;d;d>>=1){ if(t<d) s[t]+=s[t+d]; __syncthreads();} if(!t) h[0]=s[0];'
  is_left_alone '__shared__ volatile int s[64]; s[t]=g[t]; __syncwarp(); for(int d=16;d;d/=2){int v=s[t+d]; __syncwarp(); s[t]+=v; __syncwarp();} h[t]=s[0];'
  is_left_alone '__shared__ volatile int s[256]; s[t]=0; for(int i=0;i<m;i++) s[t]+=g[i*256+t]; __syncthreads(); h[t]=s[255-t];'
  is_left_alone '__shared__ volatile int s[256*4]; for(int j=0;j<m;j++) s[j*256+t]=g[j]; int a=0; for(int j=0;j<m;j++) a+=s[j*256+t]; h[t]=a;'
  is_left_alone '__shared__ volatile int s[256*4]; for(int j=0;j<m;j++) s[t*4+j]=g[j]; int a=0; for(int j=0;j<m;j++) a+=s[t*4+j]; h[t]=a;'
  is_left_alone '__shared__ volatile int last; if(!t){ g[blockIdx.x]=1; __threadfence(); last=atomicAdd(h,1)==gridDim.x-1;} __syncthreads(); if(last) g[t]=((volatile int*)g)[t+1];'
  is_left_alone '__shared__ volatile int f; if(!t){ f=g[0]; h[1]=f; } __syncthreads(); h[t]=f;'
}

@test "a wait for a lane of the same warp rules out the old scheduling" {
  would_hang 'while(atomicCAS(g,0,1)); h[0]++; __threadfence(); atomicExch(g,0);'
  would_hang '__shared__ volatile int f; f=0; __syncthreads(); if(t==0){ while(!f); h[0]=1;} else if(t==1){ g[0]=2; f=1; }'
  would_hang 'while(atomicAdd(g,0)!=t); atomicAdd(g,1);'
  would_hang 'int k=atomicAdd(g,1); while(((volatile int*)g)[1]!=k); h[0]++; atomicAdd(g+1,1);'
}

@test "a wait for the host or for another block does not" {
  cannot_hang 'int o=*g,a; do{a=o;o=atomicCAS(g,a,a*2);}while(a!=o);'
  cannot_hang 'while(!*(volatile int*)g); h[threadIdx.x]=1;'
  cannot_hang 'if(!threadIdx.x){ while(atomicCAS(g,0,1)); h[0]++; __threadfence(); atomicExch(g,0);}'
  cannot_hang '__syncthreads(); if(threadIdx.x==0){ atomicAdd(g,1); while(*(volatile int*)g!=m);} __syncthreads(); h[threadIdx.x]=1;'
}

LOCKSTEP='__shared__ volatile int s[64]; s[t] = g[t]; s[t] += s[t + 16]; h[t] = s[t];'

@test "lockstep code is found behind a macro of the command, in a header that a macro names, and under -G" {
  kernel "${LOCKSTEP/volatile/FRESH}"
  run -0 "$NVCC_COMPAT" -DFRESH=volatile -ptx k.cu
  says lockstep-without-arch
  echo '#include KERNEL' >outer.cu
  run -0 "$NVCC_COMPAT" -G -DFRESH=volatile '-DKERNEL="k.cu"' -ptx outer.cu
  grep -q '^\.target sm_61' outer.ptx
}

@test "a build that works is only warned about, if the old scheduling would change more" {
  kernel "$LOCKSTEP" '__global__ void turns(volatile int *v) { while (*v != threadIdx.x) {} *v = threadIdx.x + 1; }'
  run -0 "$NVCC_COMPAT" -ptx k.cu
  says 'warning: .*turns waits for another thread'
  kernel "$LOCKSTEP" $'__global__ void newer(int *v) {\n#if __CUDA_ARCH__ >= 700\n*v = 1;\n#endif\n}'
  run -0 "$NVCC_COMPAT" -ptx k.cu
  says 'warning: .*other code for sm_75'
  kernel "$LOCKSTEP __nanosleep(1);"
  run -0 "$NVCC_COMPAT" -ptx k.cu
  says 'warning: .*lockstep-without-arch'
  grep -q '^\.target sm_75' k.ptx
}

@test "a relocatable file that works keeps what other files may need of it" {
  kernel "$LOCKSTEP"
  run -0 "$NVCC_COMPAT" -dc k.cu
  says 'note: .*lockstep-without-arch'
  run -1 grep -aq __nv_relfatbin k.o
  kernel "$LOCKSTEP" '__device__ int total;'
  run -0 "$NVCC_COMPAT" -dc --keep k.cu
  says 'note: .*lockstep-without-arch'
  grep -aq __nv_relfatbin k.o
  grep -q '^\.target sm_61' k.ptx
  kernel "$LOCKSTEP" '__device__ int twice(int x) { return 2 * x; }'
  run -0 "$NVCC_COMPAT" -dc k.cu
  says 'warning: .*other files may use its device code'
  grep -aq __nv_relfatbin k.o
}

@test "a named architecture keeps its scheduling, whatever the code" {
  kernel "$LOCKSTEP"
  run -0 "$NVCC_COMPAT" -arch=sm_75 -ptx k.cu
  [[ -z $output ]]
}

@test "reading the PTX costs no run of the compiler" {
  kernel '__shared__ volatile int s[64]; s[t] = g[t]; __syncthreads(); h[t] = s[t + 1];'
  NVCC_COMPAT_LOG=log "$NVCC_COMPAT" -c k.cu
  NVCC_COMPAT_LOG=log "$NVCC_COMPAT" -arch=sm_35 -dc k.cu
  [[ $(jq -s -c 'map(.attempts)' log) == '[1,1]' ]]
}

@test "rescued code with a wait keeps today's scheduling, unless it reads differently for sm_52" {
  wait='volatile int *v = g; while (*v != t) {} *v = t + 1;'
  kernel "$wait" 'void finish() { cudaThreadSynchronize(); }'
  run -0 "$NVCC_COMPAT" -ptx k.cu
  grep -q '^\.target sm_75' k.ptx
  kernel $'while (!*(volatile int *)g) {}\n#if __CUDA_ARCH__ < 600\n*h = 1;\n#endif\n' 'void finish() { cudaThreadSynchronize(); }'
  run -0 "$NVCC_COMPAT" -ptx k.cu
  says old-default-arch-needed
  grep -q 'st\.global' k.ptx
}

@test "rescued code that never built for sm_52 keeps today's default" {
  kernel '__nanosleep(1);' 'void finish() { cudaThreadSynchronize(); }'
  run -0 "$NVCC_COMPAT" -ptx k.cu
  grep -q '^\.target sm_75' k.ptx
}

@test "fast maths is the old architecture's too" {
  kernel '((volatile int *)g)[t] += ((volatile int *)g)[t + 1]; *(float *)h = tanhf(m);'
  nvcc --use_fast_math -ptx k.cu
  grep -q 'tanh\.approx' k.ptx
  run -0 "$NVCC_COMPAT" -arch=sm_35 --use_fast_math -ptx k.cu
  grep -q '^\.target sm_35' k.ptx
  run -1 grep 'tanh\.approx' k.ptx
}

@test "one lane that fills its warp's cell for the others needs lockstep" {
  needs_lockstep '__shared__ volatile int s[8]; if (t % 32 == 31) s[threadIdx.x / 32] = g[t]; h[t] = s[threadIdx.x / 32];'
  needs_lockstep '__shared__ volatile int s[8]; if (!(t & 31)) s[t >> 5] = g[t]; h[t] = s[t >> 5];'
  is_left_alone '__shared__ volatile int s[256]; if (m) s[t] = g[t]; h[t] = s[t];'
}

@test "behind ccache the verdict is the same, and its PTX is a hit too" {
  export CCACHE_DIR=$PWD/ccache
  kernel '__shared__ volatile int s[64]; asm volatile("{\n.reg .u32 a;\n}\n\n"); s[t] = g[t]; g[t] = s[t + 1];'
  for _ in miss hit; do
    ccache --zero-stats
    run -0 "$NVCC_COMPAT" ccache nvcc -w -c k.cu
    says '\[lockstep-without-arch\]'
  done
  # Two for the object, before and after the cure, and the others for PTX.
  (($(ccache --print-stats | awk '/^(direct|preprocessed)_cache_hit/ { sum += $2 } END { print sum }') > 2))
}
