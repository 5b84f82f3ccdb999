# Builds files into a layer, for LAYER::embedded() to find by their names. They stay real files so
# that linters see them, and the installed program still stands alone.
function(embed layer)
    set(entries "")
    foreach(path IN LISTS ARGN)
        file(READ ${path} text)
        cmake_path(GET path FILENAME name)
        string(APPEND entries "    if (name == \"${name}\") return R\"embedded(${text})embedded\";\n")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    endforeach()
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${layer}.cpp)
    file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "@layer@/embedded.hpp"

#include <stdexcept>

std::string_view puzzlelab::@layer@::embedded(std::string_view name) {
@entries@    throw std::out_of_range("no such embedded file");
}
]])
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
    target_sources(puzzlelab_${layer} PRIVATE ${source})
endfunction()
