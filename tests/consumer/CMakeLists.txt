# A user's project, which gets the library either way.
cmake_minimum_required(VERSION 3.22)
project(consumer CXX)

if(PUZZLELAB_URL)
    include(FetchContent)
    FetchContent_Declare(puzzlelab GIT_REPOSITORY ${PUZZLELAB_URL} GIT_TAG main)
    FetchContent_MakeAvailable(puzzlelab)
else()
    find_package(puzzlelab REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE puzzlelab::puzzlelab)
