// Unpacks zlib and gzip data.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace pushdown {

/// Stops after `most` bytes. Nothing if the data is damaged or cut short before that.
std::optional<std::vector<std::uint8_t>> inflated(std::span<const std::uint8_t> packed,
                                                  std::size_t most);

}  // namespace pushdown
