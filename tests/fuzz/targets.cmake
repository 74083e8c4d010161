target_compile_options(core PRIVATE -fsanitize=fuzzer-no-link -gline-tables-only)

file(GLOB fuzzers CONFIGURE_DEPENDS tests/fuzz/*_fuzz.c)
foreach(fuzzer ${fuzzers})
  get_filename_component(name ${fuzzer} NAME_WE)
  add_executable(${name} ${fuzzer} tests/fuzz/fuzz.c)
  target_link_libraries(${name} PRIVATE core)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer LINKER:--wrap=os_exit,--wrap=yaml_parser_load)
endforeach()
