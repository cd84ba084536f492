find_package(CLI11 2.1 REQUIRED)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_library(parlor_cli OBJECT ${cli_sources})
target_include_directories(parlor_cli PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(parlor_cli PRIVATE PARLOR_VERSION="${PROJECT_VERSION}")
target_link_libraries(parlor_cli PUBLIC parlor PRIVATE CLI11::CLI11)

foreach(tool wordmask treeprint treeplay tileset)
  file(GLOB sources CONFIGURE_DEPENDS ${tool}/*.cpp)
  add_executable(${tool} ${sources})
  target_link_libraries(${tool} PRIVATE parlor_cli)
  set_target_properties(${tool} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT PARLOR_SANITIZE)
    target_link_options(${tool} PRIVATE LINKER:--as-needed LINKER:--gc-sections
      "$<$<BOOL:${PARLOR_STATIC}>:-static-libstdc++;-static-libgcc>")
  endif()
endforeach()
