#pragma GCC system_header
#include_next <cuda.h>
#ifdef NVCC_COMPAT_OLD_DRIVER_CALLS
#include "../driver_signatures.h"
#endif
