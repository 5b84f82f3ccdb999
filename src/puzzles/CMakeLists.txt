# A puzzle is a folder here and a name in this list.
set(puzzles gears rooms lock)

# The library: each puzzle's solver/ folder, which needs only the standard library.
list(TRANSFORM puzzles APPEND "/solver/*.cpp" OUTPUT_VARIABLE patterns)
file(GLOB sources CONFIGURE_DEPENDS ${patterns})
add_library(puzzlelab STATIC ${sources})
add_library(puzzlelab::puzzlelab ALIAS puzzlelab)
target_compile_features(puzzlelab PUBLIC cxx_std_20)
set_target_properties(puzzlelab PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(puzzlelab
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
    PRIVATE ${PROJECT_SOURCE_DIR}/src)

if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

# The rest of each folder, which the command reaches through the puzzle's problems().
list(TRANSFORM puzzles REPLACE ".+" "namespace \\0 { std::vector<Problem> problems()<end> }"
    OUTPUT_VARIABLE declarations)
list(JOIN declarations "\n" declarations)
string(REPLACE "<end>" ";" declarations "${declarations}")
list(TRANSFORM puzzles APPEND "::problems" OUTPUT_VARIABLE functions)
list(JOIN functions ", " functions)
configure_file(catalog.cpp.in catalog.cpp)

list(TRANSFORM puzzles APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
file(GLOB sources CONFIGURE_DEPENDS ${patterns})
add_library(puzzlelab_puzzles STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/catalog.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/catalog.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(puzzlelab_puzzles PUBLIC puzzlelab puzzlelab_reading)
