# A folder may include only from itself and from those before it. The small judge ends with grade.
set(folders
    base
    system
    problem/config problem/tests problem
    compile/toolchain compile/source compile/diagnose compile/emulate compile
    grade/checkers grade
    packages
    inputs/language inputs/values inputs/generate inputs
    statement statement/draft statement/pasted
    search/instrument search
    commands/plan commands/test commands/check commands/stress commands/compare commands/add
    commands/format commands/remote commands/new commands/submit
    report
    cli cli/helper)

# These run for each token or value. Optimising the rest would only slow the build.
set(hot_sources "^base/|/(builtin_checker|tokens|expression|language/format)\\.cpp$|^inputs/(values|generate)/")

# These need the network's libraries, which only judge-online loads.
set(online_sources "^commands/(remote|new|submit)")

find_package(fmt REQUIRED)
find_package(LibArchive REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
find_library(pcre2 libpcre2-8.a REQUIRED)  # static, so that the judge starts no slower
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-cpp)
pkg_check_modules(network REQUIRED IMPORTED_TARGET libcurl libmicrohttpd)
pkg_check_modules(small REQUIRED IMPORTED_TARGET libutf8proc libxxhash nettle)

# The linker meets these before the code that calls them, and must not drop them.
add_library(online INTERFACE)
target_link_libraries(online INTERFACE PkgConfig::network LibXml2::LibXml2)
target_link_options(online INTERFACE LINKER:--no-as-needed)

add_library(common INTERFACE)
target_include_directories(common INTERFACE .)
target_include_directories(common SYSTEM INTERFACE ${LIBXML2_INCLUDE_DIRS})
target_compile_definitions(common INTERFACE JUDGE_VERSION="${PROJECT_VERSION}")
target_link_libraries(common INTERFACE nlohmann_json::nlohmann_json PkgConfig::small ${pcre2}
                                       Threads::Threads sanitizers)

if(CMAKE_BUILD_TYPE STREQUAL Debug)
  # For the everyday loop: one file is compiled again, and little of it is libraries.
  target_link_libraries(common INTERFACE fmt::fmt tomlplusplus::tomlplusplus)
else()
  # Loading the C++ runtime as a shared library would double the time of a start.
  target_link_libraries(common INTERFACE fmt::fmt-header-only)
  target_link_options(common INTERFACE -static-libstdc++ -static-libgcc)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
if(CMAKE_BUILD_TYPE STREQUAL Release AND NOT JUDGE_SANITIZE)
  set(cold_options -Og)
endif()
set(standard_headers <algorithm> <chrono> <filesystem> <functional> <map> <mutex> <set> <span>
                     <thread> <variant> <fmt/core.h>)
file(CONFIGURE OUTPUT standard.cpp CONTENT "")
add_library(standard OBJECT "${CMAKE_CURRENT_BINARY_DIR}/standard.cpp")
target_link_libraries(standard PRIVATE common)
target_compile_options(standard PRIVATE ${cold_options})
target_precompile_headers(standard PRIVATE ${standard_headers})

# A group's sources are compiled as up to three units: hot, online, and cold for the rest.
function(add_source group source)
  set(unit ${group}_cold)
  if(source MATCHES "${hot_sources}")
    set(unit ${group}_hot)
  elseif(source MATCHES "${online_sources}")
    set(unit ${group}_online)
  endif()
  if(NOT TARGET ${unit})
    add_library(${unit} OBJECT)
    target_link_libraries(${unit} PRIVATE common)
    target_sources(${group} PRIVATE $<TARGET_OBJECTS:${unit}>)
    if(NOT group STREQUAL system)
      set(portable_objects ${portable_objects} $<TARGET_OBJECTS:${unit}> PARENT_SCOPE)
    endif()
    # A precompiled header fits only its own level of optimisation.
    if(NOT unit MATCHES hot OR NOT cold_options)
      target_compile_options(${unit} PRIVATE ${cold_options})
      target_precompile_headers(${unit} REUSE_FROM standard)
    endif()
  endif()
  target_sources(${unit} PRIVATE ${source})
endfunction()

# Each top folder is a group: a namespace, and a library that links only those before it. No
# translation unit holds two groups, so their names cannot clash.
set(below common)
foreach(folder IN LISTS folders)
  string(REGEX REPLACE "/.*" "" group ${folder})
  if(NOT TARGET ${group})
    add_library(${group} STATIC)
    target_link_libraries(${group} PUBLIC ${below})
    list(APPEND groups ${group})
    set(below ${group})
  endif()
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "^cli/helper/|(_test|_benchmark|_fuzz|main)\\.cpp$")
  foreach(source IN LISTS sources)
    add_source(${group} ${source})
  endforeach()
endforeach()

# embed(UNIT NAME FILES...) compiles their text in, as the std::string_view of that full name.
function(embed unit name)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  foreach(file IN LISTS ARGN)
    file(READ ${file} part)
    string(APPEND text "${part}\n")
  endforeach()
  string(REGEX MATCH "^(.*)::(.*)$" name "${name}")
  string(REPLACE "::" "::inline " namespace "${CMAKE_MATCH_1}")
  set(variable ${CMAKE_MATCH_2})
  configure_file(base/embedded.cpp.in ${variable}.cpp @ONLY)
  target_sources(${unit} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${variable}.cpp")
endfunction()
embed(base_hot judge::kChinese base/zh.po)
embed(problem_cold judge::problem::kBuiltinConfig problem/config/languages.toml problem/config/sites.toml)
embed(problem_cold judge::problem::kBuiltinImitations problem/config/imitations.toml problem/config/mingw.toml)
embed(compile_cold judge::compile::kBuiltinSymptoms compile/diagnose/symptoms.toml)
embed(compile_cold judge::compile::kWindowsRuntime compile/emulate/runtime/windows.cpp)
embed(statement_cold judge::statement::kPhraseTables statement/phrases.txt)
embed(statement_cold judge::statement::kTracingRuntime statement/draft/runtime/reads.cpp)
embed(search_cold judge::search::kRuntimeHeader search/instrument/runtime/shared.h)
embed(search_cold judge::search::kRuntimeSource search/instrument/runtime/runtime.cpp)
embed(cli_cold judge::cli::kBuiltinCommands cli/commands.toml)
embed(report_cold judge::report::kPageStyle report/page.css)
embed(commands_cold judge::commands::kBuiltinQuestions commands/format/questions.toml)
embed(packages_cold judge::packages::kPackageFacts packages/packages.toml)

# program(NAME FOLDER SOURCES... LINK LIBRARIES...) is built into that folder of the build, which is
# laid out like an installation, so that one relative path serves both.
function(program name folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" LINK)
  add_executable(${name} ${arg_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE ${arg_LINK})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}")
endfunction()

# Static and never sanitized: its memory is the floor of every measurement.
file(GLOB sources CONFIGURE_DEPENDS system/supervisor/*.cpp)
program(judge-supervisor libexec ${sources} system/fd.cpp system/tree.cpp LINK -static)
target_include_directories(judge-supervisor PRIVATE .)

# Libraries that are slow to load and seldom needed get programs of their own.
file(GLOB sources CONFIGURE_DEPENDS cli/helper/*.cpp)
program(judge-helper libexec ${sources} LINK compile LibArchive::LibArchive LibXml2::LibXml2 PkgConfig::yaml)
program(judge-online libexec cli/online_main.cpp LINK cli online)
program(judge bin cli/main.cpp LINK cli)
foreach(target judge-helper judge-online judge)
  target_compile_options(${target} PRIVATE ${cold_options})
  target_precompile_headers(${target} REUSE_FROM standard)
  list(APPEND portable_objects $<TARGET_OBJECTS:${target}>)
endforeach()
set(helpers judge-supervisor judge-helper)
add_dependencies(judge ${helpers} judge-online)
install(TARGETS judge DESTINATION bin)
install(TARGETS ${helpers} judge-online DESTINATION libexec)

add_custom_command(TARGET judge PRE_LINK
  COMMAND ${CMAKE_COMMAND} "-DFOLDERS=${folders}" "-DOBJECTS=${portable_objects}" -DNM=${CMAKE_NM}
          -DCXX=${CMAKE_CXX_COMPILER} -P "${PROJECT_SOURCE_DIR}/scripts/check-layers.cmake"
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" VERBATIM)

# The judge writes its own man page and completions, so they cannot drift from its flags.
function(install_output_of file)
  get_filename_component(folder ${file} DIRECTORY)
  set(output "${PROJECT_BINARY_DIR}/${file}")
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}")
  add_custom_command(TARGET judge POST_BUILD COMMAND judge ${ARGN} --lang en > "${output}" VERBATIM)
  install(FILES "${output}" DESTINATION ${folder})
endfunction()
install_output_of(share/man/man1/judge.1 help --man)
install_output_of(share/bash-completion/completions/judge completions bash)
install_output_of(share/zsh/vendor-completions/_judge completions zsh)
install_output_of(share/fish/vendor_completions.d/judge.fish completions fish)

if(JUDGE_TESTS)
  include(testing/tests.cmake)
endif()
