# Run by CPack on the staged files: adds what Debian's policy asks for, and compresses the manual.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/parlor)

file(WRITE ${doc}/copyright "parlor's owner has not chosen a licence for it.

It contains code from the headers of other libraries, whose notices follow.
")
foreach(package IN LISTS CPACK_PARLOR_HEADER_PACKAGES)
  file(READ /usr/share/doc/${package}/copyright notice)
  file(APPEND ${doc}/copyright "\n==== ${package} ====\n\n${notice}")
endforeach()

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${doc}/changelog "parlor (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from source. The repository's log lists the changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")

file(GLOB pages ${share}/man/*/*)
execute_process(COMMAND gzip -9n ${doc}/changelog ${pages} COMMAND_ERROR_IS_FATAL ANY)

# The builder's umask must not reach the package.
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY}/usr
                COMMAND_ERROR_IS_FATAL ANY)
