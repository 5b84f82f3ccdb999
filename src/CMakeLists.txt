find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)

# A layer is a folder, and links only the layers below it.
function(add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/(cli/main|check/wrappers/[^/]*)\\.cpp$")
    add_library(puzzlelab_${name} STATIC ${sources})
    target_include_directories(puzzlelab_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(puzzlelab_${name} PUBLIC ${ARGN})
endfunction()

add_layer(core fmt::fmt nlohmann_json::nlohmann_json)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} check/wrappers/*.* render/player/*.*)
embed(puzzlelab_core ${files})
add_subdirectory(puzzles)
add_layer(check puzzlelab_core Threads::Threads)
add_layer(render puzzlelab_core pugixml::pugixml)
add_layer(cli puzzlelab_check puzzlelab_render puzzlelab_puzzles CLI11::CLI11)
target_compile_definitions(puzzlelab_cli PRIVATE PUZZLELAB_VERSION="${PROJECT_VERSION}")

add_executable(puzzlelab_command cli/main.cpp)
target_link_libraries(puzzlelab_command PRIVATE puzzlelab_cli)
set_target_properties(puzzlelab_command PROPERTIES
    OUTPUT_NAME puzzlelab RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
