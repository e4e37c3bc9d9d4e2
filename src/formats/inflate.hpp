// Unpacks zlib and gzip data, and packs zlib data.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace pushdown {

/// Stops after `most` bytes. Nothing if the data is damaged or cut short before that.
std::optional<std::vector<std::uint8_t>> inflated(std::span<const std::uint8_t> packed,
                                                  std::size_t most);

/// The parts end to end, as one stream. Each gets a code of its own, so a part should hold one kind
/// of thing.
std::vector<std::uint8_t> deflated(const std::vector<std::vector<std::uint8_t>>& parts);

}  // namespace pushdown
