#include "value.h"
#ifdef WRONG_FILE
#error the nested file was looked up beside its parent
#endif
constexpr int list[] = {LIST};
static_assert(list[1] == 2 && sizeof(TEXT) == 4 && LETTER == 'q');
__global__ void fill(int *out) {
  *out = VALUE;
}
