cmake_minimum_required(VERSION 3.16)
project(consumer CXX)

find_package(blas1 0.1 REQUIRED)
add_executable(consumer consumer.cpp)
target_link_libraries(consumer blas1::blas1 blas1::cblas)
