include(GNUInstallDirs)

install(TARGETS puzzlelab_command puzzlelab)
install(DIRECTORY include/puzzlelab TYPE INCLUDE)
