# Any compiler builds the object, so that it is linted and cannot rot. Only the preset links it.
add_library(fuzz_target OBJECT readers.cpp)
target_link_libraries(fuzz_target PUBLIC puzzlelab_puzzles)

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(fuzz_readers)
    target_link_libraries(fuzz_readers PRIVATE fuzz_target -fsanitize=fuzzer)
endif()
