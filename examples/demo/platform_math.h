// Some pairs of toolkit and C++ library (CUDA with Visual Studio 16.8, for one) declare this overload for device code
// and never define it. Declaring it here brings that fault to any machine.
#pragma once

extern __host__ __device__ double pow(double, int) throw();
