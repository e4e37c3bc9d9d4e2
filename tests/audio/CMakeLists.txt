add_tests(audio pushdown_formats SDL2::SDL2 SDL2_mixer::SDL2_mixer)
target_sources(audio_tests PRIVATE ${PROJECT_SOURCE_DIR}/src/view/audio.cpp)

add_test(NAME shipped_audio COMMAND audio_tests --test-suite=verify --no-skip)
set_tests_properties(shipped_audio PROPERTIES LABELS verify)
