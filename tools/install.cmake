# Where everything is installed, and the Debian package of it. All paths are relative to the prefix.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(data ${CMAKE_INSTALL_DATADIR})
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/parlor)

install(TARGETS wordmask treeprint treeplay tileset)
install(DIRECTORY share/samples share/words DESTINATION ${data}/parlor)
install(FILES README.md TYPE DOC)
foreach(section 1 5 7)
  file(GLOB pages CONFIGURE_DEPENDS man/*.${section})
  install(FILES ${pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man${section})
endforeach()

install(DIRECTORY completions/bash/ DESTINATION ${data}/bash-completion/completions)
install(DIRECTORY completions/fish/ DESTINATION ${data}/fish/vendor_completions.d)
# Under /usr, Debian's zsh looks in a folder of its own. The prefix is known only when installing.
install(CODE [[
  set(zsh_folder site-functions)
  if(CMAKE_INSTALL_PREFIX STREQUAL "/usr" AND EXISTS /etc/debian_version)
    set(zsh_folder vendor-completions)
  endif()]])
install(DIRECTORY completions/zsh/ DESTINATION ${data}/zsh/\${zsh_folder})

install(TARGETS parlor EXPORT parlor-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
set(private_headers
    /io/memory /random/memo /random/mix /tree/formats /tree/syntax
    "/tree/table/(column|csv|mark|planner|sheet|splitter)"
    "/tile/(vector_|shuffle_plan|hand/distances|tenhou/xml)")
list(JOIN private_headers | private_headers)
install(DIRECTORY lib/parlor TYPE INCLUDE
        FILES_MATCHING PATTERN *.hpp REGEX "/lib/parlor(${private_headers})" EXCLUDE)
install(EXPORT parlor-targets NAMESPACE parlor:: DESTINATION ${package})
write_basic_package_version_file(parlor-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES lib/parlor-config.cmake lib/dependencies.cmake
        ${PROJECT_BINARY_DIR}/parlor-config-version.cmake DESTINATION ${package})

set(CPACK_GENERATOR DEB)
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The parlor project")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "The tools wordmask, treeprint, treeplay and tileset, and their library.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The tools need none of these: the first is a dictionary for hints, and the rest are for libparlor.a.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "wamerican | wordlist, libfmt-dev, libsodium-dev, libutf8proc-dev, zlib1g-dev, libexpat1-dev")
include(CPack)
