// The program that scripts/verify-hosts builds for each toolkit and host compiler. `app host` checks the standard
// library; `app` checks kernels and Thrust as well. Either prints "ok", or each check that failed.
#include "check.h"
#include "device_checks.cuh"
#include "library_checks.h"

int main(int argc, char **) {
  check_library();
  if (argc == 1) {
    check_kernels();
    check_thrust();
  }
  if (failures == 0)
    std::puts("ok");
  return failures != 0;
}
