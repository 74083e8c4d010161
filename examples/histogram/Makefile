# One command from sources to program, with Thrust and a C file.
#   make NVCC=nvcc-compat
#   make NVCC=nvcc-compat NVCC_COMPAT_BACKEND=clang++-19
NVCC ?= nvcc
NVCCFLAGS ?= -O2 -std=c++17 -lineinfo -Xcompiler -Wall \
  -gencode arch=compute_80,code=sm_80 -gencode arch=compute_80,code=sm_90 -gencode arch=compute_80,code=compute_80

histogram: histogram.cu samples.c samples.h
	$(NVCC) $(NVCCFLAGS) histogram.cu samples.c -o $@

clean:
	rm -f histogram

.PHONY: clean
