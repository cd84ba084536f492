find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(EXPAT REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(parlor_sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(parlor_utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS parlor/*.cpp)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/share/*/*)

add_custom_command(
  OUTPUT resources.cpp
  COMMAND ${CMAKE_COMMAND} -DSHARE=${PROJECT_SOURCE_DIR}/share -DOUTPUT=resources.cpp
          -P ${CMAKE_CURRENT_SOURCE_DIR}/generate/embed.cmake
  DEPENDS generate/embed.cmake ${resources}
  VERBATIM)

add_executable(make_distances generate/make_distances.cpp)
target_include_directories(make_distances PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
add_custom_command(OUTPUT distances.cpp COMMAND make_distances distances.cpp DEPENDS make_distances)

add_library(parlor STATIC ${sources} resources.cpp distances.cpp)
add_library(parlor::parlor ALIAS parlor)
target_compile_features(parlor PUBLIC cxx_std_20)
target_include_directories(parlor PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(parlor
  PUBLIC fmt::fmt-header-only
  PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
          EXPAT::EXPAT ZLIB::ZLIB PkgConfig::parlor_sodium PkgConfig::parlor_utf8proc)
