find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

# A layer is a folder, and links only the layers below it.
function(add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/(cli/main|check/wrappers/[^/]*)\\.cpp$")
    add_library(puzzlelab_${name} STATIC ${sources})
    target_include_directories(puzzlelab_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(puzzlelab_${name} PUBLIC ${ARGN})
endfunction()

add_layer(core fmt::fmt nlohmann_json::nlohmann_json)
add_subdirectory(puzzles)
add_layer(cli puzzlelab_puzzles CLI11::CLI11 Threads::Threads)
target_compile_definitions(puzzlelab_cli PRIVATE PUZZLELAB_VERSION="${PROJECT_VERSION}")

add_executable(puzzlelab_command cli/main.cpp)
target_link_libraries(puzzlelab_command PRIVATE puzzlelab_cli)
set_target_properties(puzzlelab_command PROPERTIES
    OUTPUT_NAME puzzlelab RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
