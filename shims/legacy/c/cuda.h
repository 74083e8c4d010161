#ifdef _MSC_VER /* which has no #include_next */
#include <../include/cuda.h>
#else
#pragma GCC system_header
#include_next <cuda.h>
#endif
#ifdef NVCC_COMPAT_OLD_DRIVER_CALLS
#include "../driver_signatures.h"
#endif
