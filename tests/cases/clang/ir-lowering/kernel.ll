target triple = "nvptx64-nvidia-cuda"

@text = constant [20 x i8] c"call @llvm.pow.f64()"

declare <2 x float> @llvm.pow.v2f32(<2 x float>, <2 x float>)
declare <2 x double> @llvm.powi.v2f64.i32(<2 x double>, i32)
declare half @llvm.exp2.f16(half)
declare double @llvm.log.f64(double)
declare i32 @llvm.lround.i32.f64(double)
declare double @llvm.minimum.f64(double, double)
declare float @llvm.maximum.f32(float, float)
declare i128 @llvm.fptosi.sat.i128.f64(double)
declare { i128, i1 } @llvm.smul.with.overflow.i128(i128, i128)
declare dso_local noundef double @log(double noundef) nounwind
declare fastcc float @cbrtf(float)
declare double @frexp(double, ptr nocapture)
declare double @__nv_log(double)
declare double @__powidf2(double, i32)
declare i128 @__umodti3(i128, i128)

; The module's own function of a library name stays its own.
define double @tan(double %x) noinline {
  %negated = fneg double %x
  ret double %negated
}

define internal void @put(ptr %out, i32 %index, double %value) {
  %at = getelementptr double, ptr %out, i32 %index
  store double %value, ptr %at
  ret void
}

define internal void @put.float(ptr %out, i32 %index, float %value) {
  %wide = fpext float %value to double
  call void @put(ptr %out, i32 %index, double %wide)
  ret void
}

define ptx_kernel void @compute(ptr %out, double %x, i32 %n) {
  %x.float = fptrunc double %x to float
  %bases = insertelement <2 x float> <float 0.0, float 4.0>, float %x.float, i32 0
  %exponents = insertelement <2 x float> <float 3.0, float 0.0>, float %x.float, i32 1
  %powers = call <2 x float> @llvm.pow.v2f32(<2 x float> %bases, <2 x float> %exponents)
  %power.0 = extractelement <2 x float> %powers, i32 0
  %power.1 = extractelement <2 x float> %powers, i32 1
  call void @put.float(ptr %out, i32 0, float %power.0)
  call void @put.float(ptr %out, i32 1, float %power.1)

  %pair = insertelement <2 x double> <double 2.0, double 0.0>, double %x, i32 1
  %raised = tail call <2 x double> @llvm.powi.v2f64.i32(<2 x double> %pair, i32 %n)
  %raised.1 = extractelement <2 x double> %raised, i32 1
  call void @put(ptr %out, i32 2, double %raised.1)
  %raised.by.call = call double @__powidf2(double %x, i32 %n)
  call void @put(ptr %out, i32 3, double %raised.by.call)

  %n.half = sitofp i32 %n to half
  %doubled = call half @llvm.exp2.f16(half %n.half)
  %doubled.float = fpext half %doubled to float
  call void @put.float(ptr %out, i32 4, float %doubled.float)

  %log.0 = call double @llvm.log.f64(double %x)
  %log.1 = call double @log(double %x)
  %log.2 = call double @__nv_log(double %x)
  %log.sum = fadd double %log.0, %log.1
  %logs = fadd double %log.sum, %log.2
  call void @put(ptr %out, i32 5, double %logs)

  %root = call fastcc float @cbrtf(float %power.0)
  call void @put.float(ptr %out, i32 6, float %root)
  %rounded = call i32 @llvm.lround.i32.f64(double %x)
  %rounded.real = sitofp i32 %rounded to double
  call void @put(ptr %out, i32 7, double %rounded.real)
  %exponent.at = alloca i32
  %fraction = call double @frexp(double %x, ptr %exponent.at)
  call void @put(ptr %out, i32 8, double %fraction)
  %own = call double @tan(double %x)
  call void @put(ptr %out, i32 9, double %own)

  %huge = fmul double %x, 0x4630000000000000 ; 2^100
  %"the rest" = frem nnan double %huge, 7.0
  call void @put(ptr %out, i32 10, double %"the rest")

  %zero = fsub double %x, %x
  %minus.zero = fneg double %zero
  %least = call double @llvm.minimum.f64(double %zero, double %minus.zero)
  call void @put(ptr %out, i32 11, double %least)
  %greatest = call float @llvm.maximum.f32(float %x.float, float %power.0)
  call void @put.float(ptr %out, i32 12, float %greatest)

  %wide = fptosi double %huge to i128
  %divisor = sext i32 %n to i128
  %quotient = sdiv i128 %wide, %divisor
  %quotient.real = sitofp i128 %quotient to double
  call void @put(ptr %out, i32 13, double %quotient.real)
  %rest = call i128 @__umodti3(i128 %wide, i128 %divisor)
  %rest.real = uitofp i128 %rest to double
  call void @put(ptr %out, i32 14, double %rest.real)
  %too.huge = fmul double %huge, %huge
  %saturated = call i128 @llvm.fptosi.sat.i128.f64(double %too.huge)
  %saturated.real = sitofp i128 %saturated to double
  call void @put(ptr %out, i32 15, double %saturated.real)
  %product = call { i128, i1 } @llvm.smul.with.overflow.i128(i128 %wide, i128 %quotient)
  %overflowed = extractvalue { i128, i1 } %product, 1
  %overflowed.real = uitofp i1 %overflowed to double
  call void @put(ptr %out, i32 16, double %overflowed.real)
  ret void
}
