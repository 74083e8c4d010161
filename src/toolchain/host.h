/* A host compiler, with the C and C++ libraries that it uses. */
#pragma once
#include "toolchain/toolkit.h"

typedef struct {
  const char *path;   /* NULL if there is none */
  const char *family; /* gcc, clang or msvc; NULL if it is none of them */
  Version version, glibc;
  Version libstdcxx; /* the GCC release of its C++ library */
  int dialect;       /* the default, as a year: 2017 */
  bool named;        /* by the user, so it is never swapped */
} Host;

typedef VECTOR(Host) Hosts;

Host host_at(const char *path, Strings flags);
Host host_of(const Command *command, const Toolkit *toolkit); /* under Clang or GCC, that compiler */
Hosts installed_hosts(void);                                  /* one of each version on PATH, newest first */

Version newest_host(HostLimits limits, const char *family);
bool host_is_too_new(const Host *host, HostLimits limits);
const char *family_title(const char *family); /* GCC, Clang, MSVC */
const char *host_text(const Host *host);      /* GCC 14.2 */
int dialect_year(const char *dialect);        /* c++17 and gnu++1z are 2017; 0 if it is no C++ dialect */
