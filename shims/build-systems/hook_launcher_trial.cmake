# For `cmake -C`, as its last option: has the first project() read a copy of launcher_trial.cmake.
# A second configure cannot do the job, as some projects come out of it with other settings.

set(launcher "$ENV{NVCC_COMPAT_IN_CMAKE}")
set(hook "${CMAKE_CURRENT_LIST_DIR}/launcher.cmake")
set(trial "${CMAKE_BINARY_DIR}/CMakeFiles/nvcc-compat.cmake")

if(CMAKE_PROJECT_INCLUDE_BEFORE MATCHES "/shims/build-systems/launcher\\.cmake$") # stored before, maybe by another copy
  set(CMAKE_PROJECT_INCLUDE_BEFORE "${hook}" CACHE STRING "" FORCE)
  set(NVCC_COMPAT_LAUNCHER "${launcher}" CACHE STRING "" FORCE)
  return()
endif()
if(CMAKE_VERSION VERSION_LESS 3.16 OR NOT EXISTS "${CMAKE_SOURCE_DIR}/CMakeLists.txt")
  return()
endif()

# The project may set one of the two variables ahead of project(), and must not find it taken.
file(READ "${CMAKE_SOURCE_DIR}/CMakeLists.txt" text)
if(NOT text MATCHES "CMAKE_PROJECT_INCLUDE_BEFORE")
  set(variable CMAKE_PROJECT_INCLUDE_BEFORE)
elseif(NOT text MATCHES "CMAKE_PROJECT_INCLUDE[^_]")
  set(variable CMAKE_PROJECT_INCLUDE)
else()
  return()
endif()

file(READ "${CMAKE_CURRENT_LIST_DIR}/launcher_trial.cmake" text)
file(WRITE "${trial}" "${text}")
set(NVCC_COMPAT_TRIAL_VARIABLE ${variable} CACHE INTERNAL "")
set(NVCC_COMPAT_TRIAL_LAUNCHER "${launcher}" CACHE INTERNAL "")
set(NVCC_COMPAT_TRIAL_HOOK "${hook}" CACHE INTERNAL "")
if(NOT DEFINED ${variable})
  set(${variable} "${trial}" CACHE STRING "")
elseif(NOT ${variable} MATCHES "/CMakeFiles/nvcc-compat\\.cmake$") # or else a configure failed ahead of project()
  set(NVCC_COMPAT_TRIAL_OWN "${${variable}}" CACHE INTERNAL "")
  set_property(CACHE ${variable} PROPERTY VALUE "${trial}")
endif()
