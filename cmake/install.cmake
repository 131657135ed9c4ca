# Installs a tree that names no absolute path, so that it can be moved.

include(CMakePackageConfigHelpers)

set(package_destination "${CMAKE_INSTALL_LIBDIR}/cmake/golf")
configure_package_config_file(cmake/golfConfig.cmake.in package/golfConfig.cmake
    INSTALL_DESTINATION "${package_destination}"
    PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR shared_destination
    NO_SET_AND_CHECK_MACRO)
configure_file(cmake/golfConfigVersion.cmake.in package/golfConfigVersion.cmake @ONLY)

file(RELATIVE_PATH pc_to_prefix "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
string(REGEX REPLACE "/$" "" pc_to_prefix "${pc_to_prefix}")
file(RELATIVE_PATH pc_libdir "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_LIBDIR}")
file(RELATIVE_PATH pc_includedir "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(JOIN system_libraries " -l" pc_system_libraries)
set(pc_definitions "")
if(GOLF_LIBGOLF_4_7)
    set(pc_definitions " -DGOLF_LIBGOLF_4_7")
endif()
configure_file(cmake/golf.pc.in package/golf.pc @ONLY)

install(DIRECTORY include/ DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
if(shared_name)
    install(PROGRAMS "${PROJECT_BINARY_DIR}/${shared_name}" DESTINATION "${shared_destination}")
endif()
foreach(name ${static_name} ${import_name} ${link_name})
    install(FILES "${PROJECT_BINARY_DIR}/${name}" DESTINATION "${CMAKE_INSTALL_LIBDIR}")
endforeach()
install(FILES
    cmake/golfTargets.cmake
    "${PROJECT_BINARY_DIR}/package/golfConfig.cmake"
    "${PROJECT_BINARY_DIR}/package/golfConfigVersion.cmake"
    DESTINATION "${package_destination}")
install(FILES "${PROJECT_BINARY_DIR}/package/golf.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
