# Makes a man page from pages of docs/, so that no text is kept twice.
# Run with -P, and with LOWDOWN, NAME, SECTION, SUMMARY, VERSION and PAGES defined.
cmake_minimum_required(VERSION 3.18)

set(text "# NAME\n\n${NAME} - ${SUMMARY}\n")
foreach(page ${PAGES})
  file(READ ${page} markdown)
  string(REGEX REPLACE "\\[([^]\n]+)\\]\\([^):\n]+\\)" "\\1" markdown "${markdown}") # links between pages
  string(APPEND text "\n${markdown}")
endforeach()
string(APPEND text "\n# SEE ALSO\n\nnvcc-compat(1), nvcc-compat-rules(5), nvcc(1)\n")
string(REPLACE "\\|" "ESCAPEDBAR" text "${text}") # lowdown would print the backslash
file(WRITE ${NAME}.md "${text}")
execute_process(
  COMMAND ${LOWDOWN} -s -Tman --out-no-smarty --parse-no-super -M title=${NAME} -M section=${SECTION}
          -M "source=nvcc-compat ${VERSION}" ${NAME}.md
  OUTPUT_VARIABLE roff
  RESULT_VARIABLE status)
if(NOT status EQUAL 0)
  message(FATAL_ERROR "lowdown could not make ${NAME}.${SECTION}")
endif()
string(REGEX REPLACE "(\\.TH [^\n]*\n)" "\\1.nh\n.ad l\n" roff "${roff}") # options and keys are never hyphenated
string(REPLACE "ESCAPEDBAR" "|" roff "${roff}")
file(WRITE ${NAME}.${SECTION} "${roff}")
