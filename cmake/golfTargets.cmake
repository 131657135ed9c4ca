# Defines golf::golf and golf::golf_static, for the build tree and for an installed one alike.

cmake_policy(PUSH)
cmake_policy(VERSION 3.18...3.25)

function(_golf_add_targets)
    cmake_parse_arguments(PARSE_ARGV 0 arg ""
        "SCOPE;ONLY_STATIC;INCLUDE_DIR;SHARED;IMPORT;STATIC;SONAME;BIN_TO_LIB;LIBGOLF_4_7" SYSTEM_LIBRARIES)

    set(type SHARED)
    if(arg_ONLY_STATIC)
        set(type STATIC)
    endif()
    add_library(golf::golf ${type} IMPORTED ${arg_SCOPE})
    add_library(golf::golf_static STATIC IMPORTED ${arg_SCOPE})
    set_target_properties(golf::golf_static PROPERTIES
        IMPORTED_LOCATION "${arg_STATIC}"
        INTERFACE_LINK_LIBRARIES "${arg_SYSTEM_LIBRARIES}")

    foreach(target golf::golf golf::golf_static)
        target_include_directories(${target} INTERFACE "${arg_INCLUDE_DIR}" "${arg_INCLUDE_DIR}/libgolf")
        # CMake rejects a C++ feature in a directory that has enabled only C.
        target_compile_features(${target} INTERFACE "$<$<BOOL:$<CXX_COMPILER_ID>>:cxx_std_20>")
        if(arg_LIBGOLF_4_7)
            target_compile_definitions(${target} INTERFACE GOLF_LIBGOLF_4_7)
        endif()
    endforeach()

    if(arg_ONLY_STATIC)
        set_target_properties(golf::golf PROPERTIES IMPORTED_LOCATION "${arg_STATIC}")
        return()
    endif()

    set_target_properties(golf::golf PROPERTIES IMPORTED_LOCATION "${arg_SHARED}")
    if(WIN32)
        set_target_properties(golf::golf PROPERTIES IMPORTED_IMPLIB "${arg_IMPORT}")
    elseif(arg_SONAME)
        set_target_properties(golf::golf PROPERTIES IMPORTED_SONAME "${arg_SONAME}")
    else()
        set_target_properties(golf::golf PROPERTIES IMPORTED_NO_SONAME ON)
    endif()

    if(UNIX AND NOT APPLE)
        # Otherwise two plugins, each with its own copy, could call into each other's.
        target_link_options(golf::golf_static INTERFACE "LINKER:--exclude-libs,libgolf.a")
    endif()

    # So that a host installed under the same prefix runs without setting a search path.
    if(UNIX AND NOT CMAKE_SKIP_RPATH AND NOT CMAKE_SKIP_INSTALL_RPATH)
        if(APPLE)
            target_link_options(golf::golf INTERFACE "LINKER:-rpath,@loader_path/${arg_BIN_TO_LIB}")
        else()
            # In a file, since generators disagree on how to escape the dollar sign. As a link option, it comes before
            # the build tree's path; after it, installing would leave an empty entry, which means the working directory.
            file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/golf_rpath.rsp" "'-Wl,-rpath,$ORIGIN/${arg_BIN_TO_LIB}'\n")
            target_link_options(golf::golf INTERFACE "@${CMAKE_CURRENT_BINARY_DIR}/golf_rpath.rsp")
        endif()
    endif()
endfunction()

cmake_policy(POP)
