/* What libraries and objects hold. */
#pragma once
#include "command/targets.h"

/* For a shared library or an archive. The symbol may be demangled, as linkers print it. */
bool library_defines(const char *path, const char *symbol);

typedef struct {
  Numbers machine, ptx; /* architectures */
  bool relocatable;     /* it still needs a device link */
  int cuda_major;       /* of the toolkit that made it, or 0 */
} DeviceCode;

DeviceCode device_code_in(const char *path); /* an object or an archive */
