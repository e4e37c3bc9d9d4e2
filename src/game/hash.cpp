// Hashes values by their named fields, so padding and byte order never count.
#include "game/digest.hpp"
#include "game/reader.hpp"
#include "game/world.hpp"

namespace pushdown {
namespace {

struct Hasher : Reader {
    Digest digest;

    void state(std::string_view name, Ticks age) override {
        read(name);
        read(age);
    }
    void field(std::string_view) override {}
    void real(double value) override { digest.add(value); }
    void whole(std::int64_t value, std::string_view) override { digest.add(value); }
};

}  // namespace

WorldHash hash(const World& world) {
    Hasher hasher;
    hasher.read(world);
    return WorldHash{hasher.digest.result()};
}

}  // namespace pushdown
