find_package(benchmark REQUIRED)

add_executable(inner_loops inner_loops.cpp)
target_link_libraries(inner_loops PRIVATE puzzlelab_puzzles benchmark::benchmark_main)

foreach(name gears rooms lock)
    add_executable(textbook_${name} textbook/${name}.cpp)
    target_compile_options(textbook_${name} PRIVATE -O2)
endforeach()
