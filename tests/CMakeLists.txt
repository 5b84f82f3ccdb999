find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
if(NOT DEFINED ENV{CONDA_PREFIX})
    set(Python3_ROOT_DIR /usr)  # The tests start it thousands of times, and pyenv's is slow to start.
endif()
find_package(Python3 REQUIRED COMPONENTS Interpreter)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(unit_tests ${sources})
target_link_libraries(unit_tests PRIVATE puzzlelab_shelf puzzlelab_own puzzlelab_puzzles puzzlelab_render GTest::gtest_main rapidcheck)
target_compile_options(unit_tests PRIVATE -O0)  # They take far longer to build than to run.
target_compile_definitions(unit_tests PRIVATE PUZZLELAB_ROOT="${PROJECT_SOURCE_DIR}")

# ctest picks labels by a part of their name. CI runs "our-code" under the sanitizers, "quick"
# takes under a minute, and "manual" can rewrite the docs.
gtest_discover_tests(unit_tests DISCOVERY_MODE PRE_TEST TEST_FILTER *ShelfAtItsLimits*
    PROPERTIES LABELS our-code TIMEOUT 600 COST 100)
gtest_discover_tests(unit_tests DISCOVERY_MODE PRE_TEST TEST_FILTER Manual.*
    PROPERTIES LABELS manual)
gtest_discover_tests(unit_tests DISCOVERY_MODE PRE_TEST TEST_FILTER -*ShelfAtItsLimits*:Manual.*:Shelf/Explaining.*
    PROPERTIES LABELS our-code-quick TIMEOUT 300 ENVIRONMENT "RC_PARAMS=seed=1 max_success=300")
# There are hundreds of these, so they share a process.
add_test(NAME ShelfExplaining COMMAND unit_tests --gtest_filter=Shelf/Explaining.* --gtest_brief=1)
set_tests_properties(ShelfExplaining PROPERTIES LABELS our-code TIMEOUT 900 COST 100)

add_executable(shelf_cases shelf/cases.cpp)
target_link_libraries(shelf_cases PRIVATE puzzlelab_shelf)
add_dependencies(unit_tests shelf_cases)

# Each of these files runs the real command.
file(GLOB scripts CONFIGURE_DEPENDS command/test_*.py)
foreach(script IN LISTS scripts)
    cmake_path(GET script STEM name)
    add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${name}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/command)
    set_tests_properties(${name} PROPERTIES TIMEOUT 900
        ENVIRONMENT "PUZZLELAB=$<TARGET_FILE:puzzlelab_command>")
endforeach()
set_tests_properties(test_solve test_explain test_export test_notes test_own_comparing
    PROPERTIES LABELS our-code-quick)
set_tests_properties(test_paths test_own_problems test_own_references test_hard_times
    PROPERTIES LABELS our-code)
set_tests_properties(test_docs PROPERTIES LABELS manual)

# These need Chromium and the packages of package.json, and the site's need `scripts/web --build-only`.
function(add_browser_test name file)
    add_test(NAME ${name} COMMAND node --test ${CMAKE_CURRENT_SOURCE_DIR}/browser/${file}.test.js)
    set_tests_properties(${name} PROPERTIES TIMEOUT 900
        ENVIRONMENT "PUZZLELAB=$<TARGET_FILE:puzzlelab_command>")
endfunction()

foreach(file player report)
    add_browser_test(test_browser_${file} ${file})
endforeach()
foreach(file blame check cost crowded drafts explore faithful java native release same shelf)
    add_browser_test(test_browser_site_${file} ${file})
endforeach()
set_tests_properties(test_browser_site_same PROPERTIES FIXTURES_REQUIRED results)
set_tests_properties(test_check_right test_check_wrong PROPERTIES FIXTURES_SETUP results)

# The longest start first, so that no core stands idle at the end.
set_tests_properties(test_check_wrong test_check_right test_browser_site_same
    test_browser_site_check PROPERTIES COST 1000)
set_tests_properties(test_check_report test_check_runaway test_docs test_fix test_kotlin test_own_sizes
    test_browser_site_java test_browser_site_faithful test_browser_site_cost test_browser_site_native PROPERTIES COST 100)
set_tests_properties(test_own_problems test_own_references test_paths test_cost test_shelf
    test_browser_site_blame PROPERTIES COST 10)
