# A program for each file in examples-c. Where there is one in each language, the C one's name ends in _c.

file(GLOB examples CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/examples-c/*.c" "${PROJECT_SOURCE_DIR}/examples-c/*.cpp")
foreach(source IN LISTS examples)
    get_filename_component(name "${source}" NAME_WE)
    if(EXISTS "${source}pp")
        string(APPEND name _c)
    endif()
    add_executable(${name} "${source}")
    target_link_libraries(${name} PRIVATE golf::golf $<$<BOOL:${UNIX}>:m>)
    if(NOT MSVC)
        target_compile_options(${name} PRIVATE -Wall -Wextra -Werror)
    endif()
endforeach()
