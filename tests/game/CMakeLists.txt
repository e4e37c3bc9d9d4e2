add_library(scene STATIC ../support/scene.cpp ../support/soak.cpp ../support/yard.cpp)
target_link_libraries(scene PUBLIC test_main pushdown_attempt)
add_tests(game scene test_allocations)
optimise(forbidden_test.cpp)
