# The target golf_cargo, which puts both libraries in the build directory.

find_program(GOLF_CARGO cargo DOC "Rust's cargo" NO_CMAKE_FIND_ROOT_PATH)
set(GOLF_CARGO_TARGET "" CACHE STRING "The Rust target to build for; empty for this machine")
set(GOLF_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds; build trees may share one")

execute_process(COMMAND "${GOLF_CARGO}" --version RESULT_VARIABLE failure OUTPUT_QUIET)
if(failure)
    message(FATAL_ERROR "golf is written in Rust, and cargo was not found or does not run. "
        "Install Rust from https://rustup.rs and put cargo on the PATH, or pass -DGOLF_CARGO=/path/to/cargo.")
endif()

# A parent make's job server is closed to cargo, which would warn about it.
set(environment --unset=MAKEFLAGS --unset=CARGO_BUILD_TARGET)
# Always optimised: a debug build gives the same bits, far too slowly for a game.
set(arguments build --lib --release --locked --target-dir "${GOLF_CARGO_TARGET_DIR}")
if(GOLF_CARGO_TARGET)
    list(APPEND arguments --target "${GOLF_CARGO_TARGET}")
    if(CMAKE_CROSSCOMPILING AND NOT MSVC)
        string(MAKE_C_IDENTIFIER "CARGO_TARGET_${GOLF_CARGO_TARGET}_LINKER" variable)
        string(TOUPPER "${variable}" variable)
        if(NOT DEFINED ENV{${variable}})
            list(APPEND environment "${variable}=${CMAKE_C_COMPILER}")
        endif()
    endif()
elseif(CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "To cross-compile golf, name the Rust target, as in "
        "-DGOLF_CARGO_TARGET=aarch64-unknown-linux-gnu, and install it with `rustup target add`.")
endif()
set(built "${GOLF_CARGO_TARGET_DIR}/${GOLF_CARGO_TARGET}/release")

set(outputs "${shared_name}" "${static_name}" ${import_name} ${link_name})
list(TRANSFORM outputs PREPEND "${PROJECT_BINARY_DIR}/")
set(commands COMMAND "${CMAKE_COMMAND}" -E copy "${built}/${cargo_shared_name}" "${shared_name}")
if(import_name)
    list(APPEND commands COMMAND "${CMAKE_COMMAND}" -E copy "${built}/${import_name}" "${import_name}")
endif()
if(link_name)
    list(APPEND commands COMMAND "${CMAKE_COMMAND}" -E create_symlink "${shared_name}" "${link_name}")
endif()

set(gnu_ld "")
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # Not CMAKE_LINKER, which may be an lld without --force-group-allocation.
    execute_process(COMMAND "${CMAKE_C_COMPILER}" -print-prog-name=ld.bfd
        OUTPUT_VARIABLE gnu_ld OUTPUT_STRIP_TRAILING_WHITESPACE)
    execute_process(COMMAND "${gnu_ld}" --version RESULT_VARIABLE failure OUTPUT_QUIET)
    if(failure OR NOT CMAKE_OBJCOPY)
        message(WARNING "Without GNU ld and objcopy, golf::golf_static may clash with another Rust static library.")
        set(gnu_ld "")
    endif()
endif()
if(gnu_ld)
    # One object in which only golf_* is global: Rust's runtime can then neither leak from a plugin nor clash with
    # another copy.
    file(READ "${PROJECT_SOURCE_DIR}/include/golf.h" header)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/include/golf.h")
    string(REGEX MATCHALL "golf_[a-z0-9_]+\\(" roots "${header}")
    list(TRANSFORM roots REPLACE "(.+)\\(" "--undefined=\\1")
    list(APPEND commands
        COMMAND "${gnu_ld}" -r --force-group-allocation --gc-sections ${roots} "${built}/${static_name}" -o golf.o
        COMMAND "${CMAKE_OBJCOPY}" --wildcard --keep-global-symbol=golf_* --strip-debug
            --remove-section=.llvmbc --remove-section=.llvmcmd golf.o
        COMMAND "${CMAKE_COMMAND}" -E rm -f "${static_name}"
        COMMAND "${CMAKE_AR}" rcs "${static_name}" golf.o)
else()
    list(APPEND commands COMMAND "${CMAKE_COMMAND}" -E copy "${built}/${static_name}" "${static_name}")
endif()

# Listed so that cargo runs only after a change: under `sudo make install` it may have no toolchain.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*.rs")
add_custom_command(
    OUTPUT ${outputs}
    COMMAND "${CMAKE_COMMAND}" -E env ${environment}
        "${GOLF_CARGO}" ${arguments} --manifest-path "${PROJECT_SOURCE_DIR}/Cargo.toml"
    ${commands}
    DEPENDS ${sources} build.rs Cargo.toml Cargo.lock
    WORKING_DIRECTORY "${PROJECT_BINARY_DIR}"
    COMMENT "Building golf with cargo"
    USES_TERMINAL VERBATIM)
add_custom_target(golf_cargo ALL DEPENDS ${outputs})
