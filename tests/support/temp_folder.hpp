// A folder of a test's own, removed with all that is in it when the test ends.
#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <string>
#include <string_view>

namespace pushdown {

class TempFolder {
public:
    TempFolder() { std::filesystem::create_directory(path_); }
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    ~TempFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const {
        return path_ / name;
    }

    /// Makes a file, and any folders on the way to it.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view content) const {
        std::filesystem::path file = path_ / name;
        std::filesystem::create_directories(file.parent_path());
        std::ofstream(file, std::ios::binary) << content;
        return file;
    }

private:
    // With a space and a non-ASCII letter, so that every test on files tries both.
    std::filesystem::path path_ = (std::filesystem::temp_directory_path() / u8"pushdown é ") +=
        std::to_string(std::random_device{}());
};

}  // namespace pushdown
