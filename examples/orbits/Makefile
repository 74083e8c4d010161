# Separate compilation: relocatable objects, a static library, a device link, and a last link by the host compiler.
#   make NVCC=nvcc-compat
#   make NVCC=nvcc-compat NVCC_COMPAT_BACKEND=clang++-19
NVCC ?= nvcc
CUDA_PATH ?= /usr/local/cuda
ARCH ?= -arch=sm_90
NVCCFLAGS ?= -O2 --fmad=false -maxrregcount 64

orbits: orbits.o device_link.o libgravity.a
	$(CXX) $^ -o $@ -L$(CUDA_PATH)/lib64 -lcudadevrt -lcudart_static -ldl -lrt -pthread

device_link.o: orbits.o libgravity.a
	$(NVCC) $(ARCH) -dlink $^ -o $@

libgravity.a: gravity.o
	$(NVCC) $(ARCH) -lib $^ -o $@

%.o: %.cu
	$(NVCC) $(ARCH) $(NVCCFLAGS) -MMD -MP -dc $< -o $@

clean:
	rm -f orbits *.o *.a *.d

.PHONY: clean
-include $(wildcard *.d)
