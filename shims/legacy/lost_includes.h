// Standard headers that others used to bring in. Each comes only when a rule asks for it: under `using namespace std`,
// a header that the source does not need can clash with its own names.
#ifdef __cplusplus

#ifdef NVCC_COMPAT_INCLUDE_ALGORITHM
#include <algorithm>
#endif
#ifdef NVCC_COMPAT_INCLUDE_ARRAY
#include <array>
#endif
#ifdef NVCC_COMPAT_INCLUDE_ATOMIC
#include <atomic>
#endif
#ifdef NVCC_COMPAT_INCLUDE_CASSERT
#include <cassert>
#endif
#ifdef NVCC_COMPAT_INCLUDE_CFLOAT
#include <cfloat>
#endif
#ifdef NVCC_COMPAT_INCLUDE_CSTDINT
#include <cstdint>
#include <stdint.h>
#endif
#ifdef NVCC_COMPAT_INCLUDE_CSTDIO
#include <cstdio>
#endif
#ifdef NVCC_COMPAT_INCLUDE_CSTRING
#include <cstring>
#endif
#ifdef NVCC_COMPAT_INCLUDE_CTIME
#include <ctime>
#endif
#ifdef NVCC_COMPAT_INCLUDE_FUNCTIONAL
#include <functional>
#endif
#ifdef NVCC_COMPAT_INCLUDE_IOSTREAM
#include <iostream>
#endif
#ifdef NVCC_COMPAT_INCLUDE_ITERATOR
#include <iterator>
#endif
#ifdef NVCC_COMPAT_INCLUDE_LIMITS
#include <limits>
#endif
#ifdef NVCC_COMPAT_INCLUDE_MEMORY
#include <memory>
#endif
#ifdef NVCC_COMPAT_INCLUDE_NUMERIC
#include <numeric>
#endif
#ifdef NVCC_COMPAT_INCLUDE_STDEXCEPT
#include <stdexcept>
#endif
#ifdef NVCC_COMPAT_INCLUDE_STRING
#include <string>
#endif
#ifdef NVCC_COMPAT_INCLUDE_UNISTD
#include <unistd.h>
#endif
#ifdef NVCC_COMPAT_INCLUDE_UTILITY
#include <utility>
#endif

#endif
