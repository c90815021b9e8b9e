cmake_minimum_required(VERSION 3.22)
project(released CXX)

find_package(linepick 0.1 CONFIG REQUIRED COMPONENTS io)
add_executable(program program.cpp)
target_link_libraries(program PRIVATE linepick::core linepick::io)
