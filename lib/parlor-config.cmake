# What find_package(parlor) reads. It defines the target parlor::parlor.
include(CMakeFindDependencyMacro)
find_dependency(fmt 9)
include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/parlor-targets.cmake)
