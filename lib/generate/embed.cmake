# Writes OUTPUT, a C++ file that holds the files under SHARE and defines parlor::resource().

file(GLOB_RECURSE names RELATIVE ${SHARE} ${SHARE}/*/*)
set(code "#include \"parlor/io/resource.hpp\"\n\n#include \"parlor/io/error.hpp\"\n\n")
string(APPEND code "std::string_view parlor::resource(std::string_view name) {\n")
foreach(name IN LISTS names)
  file(READ ${SHARE}/${name} hex HEX)
  file(SIZE ${SHARE}/${name} size)
  string(REGEX REPLACE ".." "\\\\x\\0" escaped "${hex}")
  string(APPEND code "  if (name == \"${name}\") return {\"${escaped}\", ${size}};\n")
endforeach()
string(APPEND code "  throw Error(\"no file named {} is built in\", name);\n}\n")
file(WRITE ${OUTPUT} "${code}")
