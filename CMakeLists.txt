cmake_minimum_required(VERSION 3.25)
project(parlor VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Hangman, question trees, twenty questions and mahjong walls for the shell")

find_package(Boost 1.74 CONFIG QUIET COMPONENTS unit_test_framework)
option(PARLOR_TESTS "Build the tests; the default where Boost.Test is installed" ${Boost_FOUND})
option(PARLOR_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wconversion)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)  # It misfires inside std::string: GCC bug 105329.
endif()
if(PARLOR_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

add_subdirectory(lib)
add_subdirectory(tools)
add_subdirectory(completions)
if(PARLOR_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
