# The ways in which an engine holds a library: inside a plugin, beside other Rust code, and loaded at run time.
cmake_minimum_required(VERSION 3.18)
project(embedding LANGUAGES C)

find_package(golf REQUIRED)
find_package(Threads REQUIRED)
add_compile_options(-Wall -Wextra -Werror)

add_library(plugin MODULE plugin.c)
target_link_libraries(plugin PRIVATE golf::golf_static)
add_executable(plugin_loader plugin_loader.c)
target_link_libraries(plugin_loader PRIVATE ${CMAKE_DL_LIBS})

add_executable(golf_first beside_rust.c)
target_link_libraries(golf_first PRIVATE golf::golf_static "${OTHER_RUST_LIBRARY}")
add_executable(golf_last beside_rust.c)
target_link_libraries(golf_last PRIVATE "${OTHER_RUST_LIBRARY}" golf::golf_static)

add_executable(unload unload.c)
target_include_directories(unload PRIVATE $<TARGET_PROPERTY:golf::golf,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(unload PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
