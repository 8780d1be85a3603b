# A project of its own, because it needs clang, and only the few sources of the two parsers.
cmake_minimum_required(VERSION 3.25)
project(TandemFuzz LANGUAGES CXX)

cmake_path(SET root NORMALIZE "${CMAKE_CURRENT_SOURCE_DIR}/../../..")
include("${root}/cmake/Conventions.cmake")
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
find_package(nlohmann_json 3.11 REQUIRED)

file(GLOB parsers CONFIGURE_DEPENDS "${root}/core/doctor/logs/*.cpp" "${root}/core/gpu/listing/*.cpp")
foreach(name base/file_pieces base/line base/line_reader base/word_finder)
    list(APPEND parsers "${root}/core/${name}.cpp")
endforeach()
set(others base/advice base/finding base/json base/text gpu/catalogue gpu/gpu)
list(TRANSFORM others REPLACE ".+" "${root}/core/\\0.cpp")

add_executable(parser_fuzz parser_fuzz.cpp ${parsers} ${others})
qt_add_resources(parser_fuzz data PREFIX / BASE "${root}/resources" FILES "${root}/resources/catalogue.json")
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(parser_fuzz PRIVATE ${sanitizers} -gline-tables-only -Wno-deprecated-declarations)
target_compile_definitions(parser_fuzz PRIVATE _GLIBCXX_ASSERTIONS)
target_precompile_headers(parser_fuzz PRIVATE <QHash> <QMap> <QRegularExpression> <QSet> <stop_token>)
target_link_options(parser_fuzz PRIVATE ${sanitizers})
target_link_libraries(parser_fuzz PRIVATE Qt6::Core nlohmann_json::nlohmann_json)
