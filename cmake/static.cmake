# Appends the commands that make the static library. On Linux it is one object in which only golf_* is global, so that
# Rust's runtime can neither leak from a plugin nor clash with another copy.

set(can_hide FALSE)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # Not CMAKE_LINKER, which may be an lld without --force-group-allocation.
    execute_process(COMMAND "${compiler}" ${driver_flags} -print-prog-name=ld.bfd
        OUTPUT_VARIABLE gnu_ld OUTPUT_STRIP_TRAILING_WHITESPACE)
    execute_process(COMMAND "${compiler}" ${driver_flags} -print-prog-name=objcopy
        OUTPUT_VARIABLE objcopy OUTPUT_STRIP_TRAILING_WHITESPACE)
    execute_process(COMMAND "${objcopy}" --version RESULT_VARIABLE no_objcopy OUTPUT_QUIET ERROR_QUIET)
    if(no_objcopy)
        set(objcopy "${CMAKE_OBJCOPY}")
    endif()

    # One ld may serve several processors, or only this machine's.
    set(emulation_of_x86_64 -melf_x86_64)
    set(emulation_of_i686 -melf_i386)
    set(emulation_of_aarch64 -maarch64linux)
    set(emulation_of_armv7 -marmelf_linux_eabi)
    set(emulation_of_riscv64gc -melf64lriscv)
    string(REGEX MATCH "^[^-]*" processor "${rust_targets}")
    set(emulation ${emulation_of_${processor}})
    execute_process(COMMAND "${gnu_ld}" ${emulation} -v RESULT_VARIABLE no_ld OUTPUT_QUIET ERROR_QUIET)
    if(no_ld OR NOT objcopy)
        message(WARNING "Without GNU ld and objcopy for ${rust_targets}, "
            "golf::golf_static may clash with another Rust static library.")
    else()
        set(can_hide TRUE)
    endif()
endif()

if(can_hide)
    file(READ "${PROJECT_SOURCE_DIR}/include/golf.h" header)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/include/golf.h")
    string(REGEX MATCHALL "golf_[a-z0-9_]+\\(" roots "${header}")
    list(TRANSFORM roots REPLACE "(.+)\\(" "--undefined=\\1")
    list(APPEND commands
        COMMAND "${gnu_ld}" ${emulation} -r --force-group-allocation --gc-sections ${roots} "${built}/${static_name}"
            -o golf.o
        COMMAND "${objcopy}" --wildcard --keep-global-symbol=golf_* --strip-debug
            --remove-section=.llvmbc --remove-section=.llvmcmd golf.o
        COMMAND "${CMAKE_COMMAND}" -E rm -f "${static_name}"
        COMMAND "${CMAKE_AR}" rcs "${static_name}" golf.o)
else()
    _golf_collect("${static_name}" "${static_name}")
endif()
