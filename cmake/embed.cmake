# Writes OUTPUT, a C file that holds FILES as the EmbeddedFile list SYMBOL. Each is named by its
# path below ROOT, or with BY_STEM by its file name without the ending.
set(arrays "")
set(entries "")
set(index 0)
foreach(path IN LISTS FILES)
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  if(BY_STEM)
    get_filename_component(name "${path}" NAME_WE)
  else()
    file(RELATIVE_PATH name "${ROOT}" "${path}")
  endif()
  string(APPEND arrays "static const char file${index}[] = \"${bytes}\";\n")
  string(APPEND entries "    {\"${name}\", file${index}, sizeof file${index} - 1},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"base/embedded.h\"\n${arrays}"
  "const EmbeddedFile ${SYMBOL}[] = {\n${entries}    {0}};\n")
