# Finds cargo, and what the host builds for. It sets:
#
#   rust_targets     one Rust target, or several for a universal Apple library
#   native_target    the one that cargo builds for when it is given none
#   host_language    C or CXX: whose compiler and flags chose the target

find_program(GOLF_CARGO cargo DOC "Rust's cargo" NO_CMAKE_FIND_ROOT_PATH)
set(GOLF_CARGO_TARGET "" CACHE STRING "The Rust target to build for; empty to follow the host's compiler")

execute_process(COMMAND "${GOLF_CARGO}" --version --verbose RESULT_VARIABLE failure OUTPUT_VARIABLE about_cargo)
if(failure)
    message(FATAL_ERROR "golf is written in Rust, and cargo was not found or does not run. "
        "Install Rust from https://rustup.rs and put cargo on the PATH, or pass -DGOLF_CARGO=/path/to/cargo.")
endif()
string(REGEX MATCH "host: ([^\r\n]+)" native_target "${about_cargo}")
set(native_target "${CMAKE_MATCH_1}")

# The flags that choose a processor, a system or the tools that link for them.
set(machine_flags "^(-m(32|64|x32)$|-m(abi|float-abi|fpu)=|--target=|--sysroot=|--gcc-toolchain=|-B.|-fuse-ld=)")

# Asks a language's compiler, with all of the host's flags. Gives "" if Rust has no name that we know for the answer.
function(_golf_probe out language)
    get_directory_property(options COMPILE_OPTIONS)
    list(FILTER options INCLUDE REGEX "${machine_flags}")
    set(source "${PROJECT_BINARY_DIR}/probe/probe.c")
    if(language STREQUAL "CXX")
        string(APPEND source pp)
    endif()
    configure_file("${PROJECT_SOURCE_DIR}/cmake/probe.h" "${source}" COPYONLY)
    set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
    try_compile(_golf_probe_compiled "${PROJECT_BINARY_DIR}/probe" "${source}"
        COMPILE_DEFINITIONS ${options} OUTPUT_VARIABLE printed)
    unset(_golf_probe_compiled CACHE)

    set(target "")
    if(printed MATCHES "golf_target/([a-z0-9_]+)/([a-z0-9_]+)")
        string(REPLACE _ - system "${CMAKE_MATCH_2}")
        set(target "${CMAKE_MATCH_1}-${system}")
    endif()
    string(REGEX REPLACE "^(armv7-.*android)$" "\\1eabi" target "${target}")
    string(REGEX REPLACE "^(armv7-unknown-linux-.*)$" "\\1eabihf" target "${target}")
    string(REPLACE x86_64-apple-ios-sim x86_64-apple-ios target "${target}")
    # A distribution's own Rust may name the same target for another vendor, as in x86_64-alpine-linux-musl.
    string(REGEX REPLACE "-[a-z]+-linux-" "-unknown-linux-" plain_native "${native_target}")
    if(target STREQUAL plain_native)
        set(target "${native_target}")
    elseif(target MATCHES "other")
        set(target "")
    endif()
    set(${out} "${target}" PARENT_SCOPE)
endfunction()

# The targets of one language: one for each of Apple's architectures, else one.
function(_golf_follow out language)
    set(architectures default)
    if(APPLE AND CMAKE_OSX_ARCHITECTURES)
        set(architectures ${CMAKE_OSX_ARCHITECTURES})
    endif()
    set(targets "")
    foreach(architecture IN LISTS architectures)
        if(NOT architecture STREQUAL "default")
            set(CMAKE_OSX_ARCHITECTURES "${architecture}")
        endif()
        _golf_probe(target ${language})
        if(target)
            list(APPEND targets "${target}")
        elseif(CMAKE_CROSSCOMPILING OR NOT architecture STREQUAL "default"
                OR native_target MATCHES "^(x86_64|aarch64)-.*(linux|windows|apple)")
            message(FATAL_ERROR "golf cannot tell which Rust target suits ${CMAKE_${language}_COMPILER} and its flags. "
                "Pick one from `rustup target list`, and pass it as -DGOLF_CARGO_TARGET=<target>.")
        else()
            # An uncommon machine that builds for itself.
            list(APPEND targets "${native_target}")
        endif()
    endforeach()
    list(REMOVE_DUPLICATES targets)
    set(${out} "${targets}" PARENT_SCOPE)
endfunction()

# A host often gives its flags to one language only, so the language that departs from this machine decides.
list(GET host_languages 0 host_language)
set(rust_targets "${GOLF_CARGO_TARGET}")
if(NOT GOLF_CARGO_TARGET)
    set(rust_targets "${native_target}")
    foreach(language IN LISTS host_languages)
        _golf_follow(followed ${language})
        if(rust_targets STREQUAL native_target AND NOT followed STREQUAL native_target)
            set(rust_targets "${followed}")
            set(host_language ${language})
        elseif(NOT followed STREQUAL native_target AND NOT followed STREQUAL rust_targets)
            message(FATAL_ERROR "The C compiler builds for ${rust_targets}, but the C++ one for ${followed}. "
                "Give them the same flags, or choose golf's with -DGOLF_CARGO_TARGET=<target>.")
        endif()
    endforeach()
endif()
message(STATUS "golf: building for ${rust_targets}")

get_filename_component(cargo_directory "${GOLF_CARGO}" DIRECTORY)
find_program(GOLF_RUSTC rustc HINTS "${cargo_directory}" DOC "Rust's compiler" NO_CMAKE_FIND_ROOT_PATH)
mark_as_advanced(GOLF_RUSTC)
foreach(target IN LISTS rust_targets)
    # One that the host names may have its standard library built from source.
    if(GOLF_RUSTC AND NOT GOLF_CARGO_TARGET AND NOT target STREQUAL native_target)
        execute_process(COMMAND "${GOLF_RUSTC}" --print target-libdir --target "${target}"
            WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" OUTPUT_VARIABLE library OUTPUT_STRIP_TRAILING_WHITESPACE)
        if(NOT IS_DIRECTORY "${library}")
            message(FATAL_ERROR "The host builds for ${target}, which this Rust lacks. Run: rustup target add ${target}")
        endif()
    endif()
endforeach()
