add_tests(audio pushdown_view SDL2::SDL2 vorbisfile::vorbisfile)

add_test(NAME shipped_audio COMMAND audio_tests --test-suite=verify --no-skip)
set_tests_properties(shipped_audio PROPERTIES LABELS verify)
