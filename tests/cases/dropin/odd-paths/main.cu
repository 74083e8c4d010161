#include <cstdio>
#include <value.h>
__global__ void fill(int *out) {
  *out = VALUE;
}
int main() {
  printf("%d %s\n", VALUE, __FILE__);
}
