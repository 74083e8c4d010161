#pragma once

// The sum of the squares of 1 to n, computed on the GPU. Negative if there is none.
double sum_of_squares(int n);
