cmake_minimum_required(VERSION 3.22)
project(judge VERSION 2.0.0 LANGUAGES CXX
        DESCRIPTION "A local judge for programming contests")

option(JUDGE_TESTS "Build the tests and benchmarks (needs GoogleTest and Google Benchmark)" OFF)
option(JUDGE_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
option(JUDGE_WERROR "Treat warnings as errors" OFF)
set(JUDGE_SANITIZE "" CACHE STRING "Sanitizers for the judge itself: address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE -O2)
set(CMAKE_CXX_FLAGS_DEBUG "-g1")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wno-missing-field-initializers
                    $<$<BOOL:${JUDGE_WERROR}>:-Werror>)

if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  add_compile_options(-Wno-deprecated-declarations)  # it finds them inside libstdc++ 12
else()
  add_compile_options(-Wno-restrict)  # g++ 12 sees an overlap in "text" + std::string (bug 105651)
endif()

add_library(sanitizers INTERFACE)
if(JUDGE_SANITIZE)
  set(sanitizer_options -fsanitize=${JUDGE_SANITIZE} -g1 -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  target_compile_options(sanitizers INTERFACE ${sanitizer_options} -O0)  # builds in half the time
  target_link_options(sanitizers INTERFACE ${sanitizer_options})
endif()

if(JUDGE_TESTS)
  enable_testing()
  include(GoogleTest)
  find_package(GTest REQUIRED)
  find_package(benchmark REQUIRED)
  add_subdirectory(problems)
endif()
add_subdirectory(judge)

install(DIRECTORY problems testdata DESTINATION share/judge
        PATTERN CMakeLists.txt EXCLUDE PATTERN ".*" EXCLUDE)
install(DIRECTORY docs DESTINATION share/doc/judge)
install(FILES README.md DESTINATION share/doc/judge)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The judge maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS g++)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++-multilib, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, xclip | wl-clipboard, xdg-utils")
include(CPack)
