# The target golf_cargo, which puts the libraries in the build directory.

set(GOLF_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds; build trees may share one")

# What the host's compiler needs in order to link for the host's target.
set(compiler "${CMAKE_${host_language}_COMPILER}")
separate_arguments(driver_flags NATIVE_COMMAND "${CMAKE_${host_language}_COMPILER_ARG1}")
foreach(setting TARGET EXTERNAL_TOOLCHAIN)
    set(option "${CMAKE_${host_language}_COMPILE_OPTIONS_${setting}}")
    if(option AND CMAKE_${host_language}_COMPILER_${setting})
        string(REPLACE " " ";" option "${option}")
        list(APPEND driver_flags "${option}${CMAKE_${host_language}_COMPILER_${setting}}")
    endif()
endforeach()
if(CMAKE_SYSROOT_LINK)
    list(APPEND driver_flags "--sysroot=${CMAKE_SYSROOT_LINK}")
elseif(CMAKE_SYSROOT)
    list(APPEND driver_flags "--sysroot=${CMAKE_SYSROOT}")
endif()
string(REGEX REPLACE "(^| )-?-(target|sysroot) +" "\\1--\\2=" flags "${CMAKE_${host_language}_FLAGS}")
separate_arguments(flags NATIVE_COMMAND "${flags}")
get_directory_property(link_options LINK_OPTIONS)
list(APPEND flags ${link_options})
list(FILTER flags INCLUDE REGEX "${machine_flags}")
list(APPEND driver_flags ${flags})

separate_arguments(linker_flags NATIVE_COMMAND "${CMAKE_SHARED_LINKER_FLAGS}")
# Rust writes the list of exports itself, and linkers take only one.
list(FILTER linker_flags EXCLUDE REGEX "version-script|exported_symbols_list|^-static$")

# Sets `commands` to build for one Rust target, and `built` to the directory that then holds its libraries.
function(_golf_cargo_commands target)
    # A parent make's job server is closed to cargo, which would warn about it.
    set(environment --unset=MAKEFLAGS --unset=CARGO_BUILD_TARGET)
    # Always optimised: a debug build gives the same bits, far too slowly for a game.
    set(arguments --lib --release --locked --target-dir "${GOLF_CARGO_TARGET_DIR}"
        --manifest-path "${PROJECT_SOURCE_DIR}/Cargo.toml")
    set(built "${GOLF_CARGO_TARGET_DIR}/release")
    if(GOLF_CARGO_TARGET OR NOT target STREQUAL native_target)
        list(APPEND arguments --target "${target}")
        set(built "${GOLF_CARGO_TARGET_DIR}/${target}/release")
    endif()

    string(MAKE_C_IDENTIFIER "CARGO_TARGET_${target}_LINKER" own_linker)
    string(TOUPPER "${own_linker}" own_linker)
    set(link "")
    if(shared_name AND NOT target MATCHES "-msvc$" AND NOT DEFINED ENV{${own_linker}})
        set(link ${driver_flags} ${linker_flags})
        list(TRANSFORM link PREPEND -Clink-arg=)
        if(link OR CMAKE_CROSSCOMPILING OR NOT target STREQUAL native_target)
            list(APPEND link "-Clinker=${compiler}")
        endif()
    endif()
    if(soname AND NOT APPLE AND NOT link_name)
        list(APPEND link "-Clink-arg=-Wl,-soname,${soname}")
    endif()

    if(APPLE AND IS_DIRECTORY "${CMAKE_OSX_SYSROOT}")
        list(APPEND environment "SDKROOT=${CMAKE_OSX_SYSROOT}")
    endif()
    if(APPLE AND CMAKE_OSX_DEPLOYMENT_TARGET AND target MATCHES "-darwin$")
        list(APPEND environment "MACOSX_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET}")
    elseif(APPLE AND CMAKE_OSX_DEPLOYMENT_TARGET)
        list(APPEND environment "IPHONEOS_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET}")
    endif()
    if(target MATCHES "-musl" AND NOT target STREQUAL native_target AND NOT DEFINED ENV{RUSTFLAGS})
        # Otherwise cargo makes no shared library.
        list(APPEND environment RUSTFLAGS=-Ctarget-feature=-crt-static)
    endif()

    if(only_static)
        # Unwinding would tie the host to one of Emscripten's three ways with exceptions.
        set(arguments rustc ${arguments} --crate-type staticlib -- -Cpanic=abort)
    elseif(link)
        set(arguments rustc ${arguments} -- ${link})
    else()
        set(arguments build ${arguments})
    endif()
    set(commands ${commands} COMMAND "${CMAKE_COMMAND}" -E env ${environment} "${GOLF_CARGO}" ${arguments} PARENT_SCOPE)
    set(built "${built}" PARENT_SCOPE)
endfunction()

set(commands "")
set(directories "")
foreach(target IN LISTS rust_targets)
    _golf_cargo_commands("${target}")
    list(APPEND directories "${built}")
endforeach()

# Appends the command that brings one of cargo's files here. Several architectures' copies become a universal one.
macro(_golf_collect cargo_name name)
    list(TRANSFORM directories APPEND "/${cargo_name}" OUTPUT_VARIABLE parts)
    if(directories STREQUAL built)
        list(APPEND commands COMMAND "${CMAKE_COMMAND}" -E copy ${parts} "${name}")
    else()
        find_program(GOLF_LIPO NAMES lipo llvm-lipo REQUIRED NO_CMAKE_FIND_ROOT_PATH)
        list(APPEND commands COMMAND "${GOLF_LIPO}" -create ${parts} -output "${name}")
    endif()
endmacro()

if(shared_name)
    _golf_collect("${cargo_shared_name}" "${shared_name}")
endif()
if(import_name)
    _golf_collect("${import_name}" "${import_name}")
endif()
if(link_name)
    list(APPEND commands COMMAND "${CMAKE_COMMAND}" -E create_symlink "${shared_name}" "${link_name}")
endif()
include(cmake/static.cmake)

set(outputs ${shared_name} "${static_name}" ${import_name} ${link_name})
list(TRANSFORM outputs PREPEND "${PROJECT_BINARY_DIR}/")
# Listed so that cargo runs only after a change: under `sudo make install` it may have no toolchain.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*.rs")
add_custom_command(
    OUTPUT ${outputs}
    ${commands}
    DEPENDS ${sources} build.rs Cargo.toml Cargo.lock
    WORKING_DIRECTORY "${PROJECT_BINARY_DIR}"
    COMMENT "Building golf with cargo"
    USES_TERMINAL VERBATIM)
add_custom_target(golf_cargo ALL DEPENDS ${outputs})
