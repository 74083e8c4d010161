# about: A PTX module has a texture reference that only cuModuleGetTexRef could bind. Rebuilt on objects, it would load and have no such reference.
# expect: explains
# stock: texture is not a template
# says: cuModuleGetTexRef
$NVCC -arch=sm_90 -ptx kernel.cu
