#ifdef _MSC_VER /* which has no #include_next */
#include <../include/cuda_runtime.h>
#else
#pragma GCC system_header
#include_next <cuda_runtime.h>
#endif
#include "runtime_additions.h"
