cmake_minimum_required(VERSION 3.18...3.25)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
# A host in C++ alone has told only that compiler what to build for, so C is left as it is.
set(host_languages "")
if(CMAKE_C_COMPILER_LOADED OR NOT CMAKE_CXX_COMPILER_LOADED)
    list(APPEND host_languages C)
endif()
if(CMAKE_CXX_COMPILER_LOADED)
    list(APPEND host_languages CXX)
endif()
project(golf VERSION ${version} DESCRIPTION "A golf ball's flight, bounce and roll" LANGUAGES ${host_languages})

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_project)
option(GOLF_BUILD_EXAMPLES "Build the C and C++ examples" ${is_top_project})
option(GOLF_LIBGOLF_4_7 "Give the C++ interface the behaviour of libgolf 4.7.0, not 4.6.1" OFF)

include(GNUInstallDirs)
include(cmake/target.cmake)
include(cmake/platform.cmake)
include(cmake/cargo.cmake)
include(cmake/golfTargets.cmake)

_golf_add_targets(
    SCOPE GLOBAL
    INCLUDE_DIR "${PROJECT_SOURCE_DIR}/include"
    ONLY_STATIC ${only_static}
    SHARED "${PROJECT_BINARY_DIR}/${shared_name}"
    IMPORT "${PROJECT_BINARY_DIR}/${import_name}"
    STATIC "${PROJECT_BINARY_DIR}/${static_name}"
    SONAME "${soname}"
    BIN_TO_LIB "${bin_to_lib}"
    LIBGOLF_4_7 "${GOLF_LIBGOLF_4_7}"
    SYSTEM_LIBRARIES ${system_libraries})
add_dependencies(golf::golf golf_cargo)
add_dependencies(golf::golf_static golf_cargo)
add_library(golf ALIAS golf::golf)

include(cmake/install.cmake)
if(GOLF_BUILD_EXAMPLES)
    enable_language(C)
    enable_language(CXX)
    include(cmake/examples.cmake)
endif()
