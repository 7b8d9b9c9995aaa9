cmake_minimum_required(VERSION 4.4)
project(consumer CXX)

find_package(blas1 0.1 REQUIRED)
add_executable(consumer consumer.cpp)
target_link_libraries(consumer PRIVATE blas1::blas1 blas1::cblas)
target_compile_features(consumer PRIVATE cxx_std_23)
set_target_properties(consumer PROPERTIES COMPILE_WARNING_AS_ERROR ON CXX_SCAN_FOR_MODULES OFF)
