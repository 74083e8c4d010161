# Options for nvcc-compat.exe: one file that needs no DLL but the system's, with as much stack as on Linux.
add_compile_definitions(YAML_DECLARE_STATIC PCRE2_STATIC)
if(MSVC)
  set(CMAKE_MSVC_RUNTIME_LIBRARY MultiThreaded$<$<CONFIG:Debug>:Debug>)
  add_compile_options(/W3 /utf-8 /Zc:preprocessor)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
  add_link_options(/STACK:8388608)
else()
  # The warnings keep out what MSVC would refuse.
  add_compile_options(-Wpedantic -Wvla)
  add_compile_definitions(__USE_MINGW_ANSI_STDIO=1)
  add_link_options(-static LINKER:--stack,8388608)
endif()
