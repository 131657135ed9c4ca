# A host in one LANGUAGE, which takes golf in one WAY. It sets no C++ standard and no search path of its own.
cmake_minimum_required(VERSION 3.18)
project(host LANGUAGES ${LANGUAGE})

if(WAY STREQUAL subdirectory)
    add_subdirectory("${FROM}" golf)
elseif(WAY STREQUAL fetch)
    include(FetchContent)
    FetchContent_Declare(golf GIT_REPOSITORY "${FROM}" GIT_TAG main)
    FetchContent_MakeAvailable(golf)
else()
    find_package(golf ${VERSION} REQUIRED PATHS "${FROM}" NO_DEFAULT_PATH)
    # A second part of the host may ask again.
    find_package(golf REQUIRED PATHS "${FROM}" NO_DEFAULT_PATH)
endif()

set(source host.c)
if(LANGUAGE STREQUAL CXX)
    set(source host.cpp)
endif()

add_compile_options(-Wall -Wextra -Werror)
add_executable(shared_host ${source})
target_link_libraries(shared_host PRIVATE golf::golf)
add_executable(static_host ${source})
target_link_libraries(static_host PRIVATE golf::golf_static)
install(TARGETS shared_host static_host DESTINATION bin)
