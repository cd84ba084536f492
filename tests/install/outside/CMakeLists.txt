cmake_minimum_required(VERSION 3.25)
project(outside CXX)
find_package(parlor 1.0 REQUIRED)
add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE parlor::parlor)

# The library may also go into a shared object, such as a module for Python.
add_library(module MODULE module.cpp)
target_link_libraries(module PRIVATE parlor::parlor)
