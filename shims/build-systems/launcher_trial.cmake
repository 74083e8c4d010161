# Stores launcher.cmake if the project turns out to use CUDA. Any other project keeps no trace of this file: the build
# files do not depend on one that is gone, and the cache is put back at once.

file(REMOVE "${CMAKE_CURRENT_LIST_FILE}")
if(DEFINED NVCC_COMPAT_TRIAL_OWN)
  set_property(CACHE ${NVCC_COMPAT_TRIAL_VARIABLE} PROPERTY VALUE "${NVCC_COMPAT_TRIAL_OWN}")
else()
  unset(${NVCC_COMPAT_TRIAL_VARIABLE} CACHE)
endif()
foreach(nvcc_compat_name VARIABLE LAUNCHER HOOK OWN)
  set_property(GLOBAL PROPERTY NVCC_COMPAT_TRIAL_${nvcc_compat_name} "${NVCC_COMPAT_TRIAL_${nvcc_compat_name}}")
  unset(NVCC_COMPAT_TRIAL_${nvcc_compat_name} CACHE)
endforeach()

function(nvcc_compat_store_launcher)
  get_property(launcher GLOBAL PROPERTY NVCC_COMPAT_TRIAL_LAUNCHER)
  get_property(hook GLOBAL PROPERTY NVCC_COMPAT_TRIAL_HOOK)
  if(NOT hook OR NOT (DEFINED CACHE{CMAKE_CUDA_FLAGS} OR DEFINED CACHE{CUDA_NVCC_EXECUTABLE} OR
                      DEFINED CACHE{CUDA_cudart_LIBRARY}))
    return()
  endif()
  set_property(GLOBAL PROPERTY NVCC_COMPAT_TRIAL_HOOK "")
  set(NVCC_COMPAT_OWN_INCLUDE "$CACHE{CMAKE_PROJECT_INCLUDE_BEFORE}" CACHE STRING "" FORCE)
  set(CMAKE_PROJECT_INCLUDE_BEFORE "${hook}" CACHE STRING "" FORCE)
  set(NVCC_COMPAT_LAUNCHER "${launcher}" CACHE STRING "" FORCE)
  set(NVCC_COMPAT_OWN_INCLUDE "") # this configure has read it
  include("${hook}")
endfunction()

if(CMAKE_VERSION VERSION_LESS 3.19)
  variable_watch(CMAKE_CURRENT_LIST_DIR nvcc_compat_store_launcher) # as each file starts and ends
else()
  cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL nvcc_compat_store_launcher)
endif()

get_property(nvcc_compat_own GLOBAL PROPERTY NVCC_COMPAT_TRIAL_OWN)
foreach(nvcc_compat_file IN LISTS nvcc_compat_own)
  include("${nvcc_compat_file}")
endforeach()
