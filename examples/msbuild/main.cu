#include "squares.h"

#include <stdio.h>

int main() {
  double sum = sum_of_squares(100);
  cudaThreadSynchronize(); // removed in CUDA 13
  if (sum < 0)
    puts("built; running it needs a GPU");
  else
    printf("%.0f\n", sum);
}
