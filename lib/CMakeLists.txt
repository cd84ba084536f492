find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
include(dependencies.cmake)
foreach(header sodium utf8proc zlib expat)
  find_path(PARLOR_${header}_INCLUDE ${header}.h REQUIRED)
  include_directories(SYSTEM ${PARLOR_${header}_INCLUDE})
endforeach()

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
          parlor::expat parlor::z parlor::sodium parlor::utf8proc)
