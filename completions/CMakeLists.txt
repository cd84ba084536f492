# The completions are committed, and `cmake --build build --target completions` rewrites them.
file(GLOB commands CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tools/*/command.cpp)
list(FILTER commands EXCLUDE REGEX /cli/command.cpp$)
add_executable(write_completions write_completions.cpp ${commands})
target_link_libraries(write_completions PRIVATE parlor_cli)
if(NOT PARLOR_TESTS)
  set_target_properties(write_completions PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
add_custom_target(completions COMMAND write_completions ${CMAKE_CURRENT_SOURCE_DIR} VERBATIM)
