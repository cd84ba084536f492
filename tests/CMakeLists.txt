find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS unit_test_framework)
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
find_package(Threads REQUIRED)

# unit/NAME_test.cpp holds the Boost.Test suite NAME.
file(GLOB unit_sources CONFIGURE_DEPENDS unit/*_test.cpp)
add_executable(unit_tests unit/main.cpp ${unit_sources})
target_link_libraries(unit_tests PRIVATE parlor Boost::unit_test_framework Threads::Threads)
target_compile_options(unit_tests PRIVATE -O1)  # Boost.Test compiles much faster so.
foreach(source IN LISTS unit_sources)
  cmake_path(GET source STEM suite)
  add_test(NAME unit/${suite} COMMAND unit_tests --run_test=${suite})
endforeach()

# A Python file of tests that run the built tools.
function(add_script_test script)
  cmake_path(REMOVE_EXTENSION script OUTPUT_VARIABLE name)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${script})
  set(environment PARLOR_BUILD=${PROJECT_BINARY_DIR} PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/cli)
  if(PARLOR_SANITIZE)
    list(APPEND environment PARLOR_SANITIZED=1)
  endif()
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" SKIP_RETURN_CODE 77)
endfunction()

file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.py)
foreach(script IN LISTS scripts)
  add_script_test(${script})
endforeach()

# The programs of bench/ are built with the tests, but only bench/run runs them.
file(GLOB programs CONFIGURE_DEPENDS bench/*.cpp)
foreach(program IN LISTS programs)
  cmake_path(GET program STEM name)
  add_executable(${name} ${program})
  target_link_libraries(${name} PRIVATE parlor)
endforeach()
target_compile_options(plain_walls PRIVATE -O2)
