# Builds files into a target, for embedded() to find by their paths. They stay real files so that
# linters see them, and the installed program still stands alone.
function(embed target)
    set(entries "")
    foreach(path IN LISTS ARGN)
        file(READ ${path} text)
        string(APPEND entries "    if (path == \"${path}\") return R\"embedded(${text})embedded\";\n")
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    endforeach()
    file(CONFIGURE OUTPUT embedded.cpp @ONLY CONTENT [[
#include "core/embedded.hpp"

#include <stdexcept>

std::string_view puzzlelab::embedded(std::string_view path) {
@entries@    throw std::out_of_range("no such embedded file");
}
]])
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
endfunction()
