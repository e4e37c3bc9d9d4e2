#include "formats/zip.hpp"

#include <SDL_stdinc.h>
#include <fmt/format.h>
#include <minizip/unzip.h>
#include <zlib.h>

#include <algorithm>
#include <fstream>

#include "formats/limits.hpp"
#include "formats/text.hpp"

namespace pushdown {
namespace {

/// minizip reads from here, since on Windows it cannot open a path that is not ASCII.
struct ZipBytes {
    std::string bytes;
    std::size_t at = 0;

    zlib_filefunc_def functions() {
        zlib_filefunc_def all{};
        all.opaque = this;
        all.zopen_file = [](void* self, auto, auto) { return self; };
        all.zclose_file = all.zerror_file = [](void*, void*) { return 0; };
        all.ztell_file = [](void* self, void*) { return static_cast<long>(of(self).at); };
        all.zread_file = [](void* self, void*, void* to, auto count) {
            ZipBytes& zip = of(self);
            const std::size_t read = zip.bytes.copy(static_cast<char*>(to), count, zip.at);
            zip.at += read;
            return static_cast<decltype(count)>(read);
        };
        all.zseek_file = [](void* self, void*, auto offset, int origin) -> long {
            ZipBytes& zip = of(self);
            std::size_t to = offset;
            if (origin == ZLIB_FILEFUNC_SEEK_CUR) to += zip.at;
            if (origin == ZLIB_FILEFUNC_SEEK_END) to += zip.bytes.size();
            if (to > zip.bytes.size()) return -1;
            zip.at = to;
            return 0;
        };
        return all;
    }

    static ZipBytes& of(void* self) { return *static_cast<ZipBytes*>(self); }
};

class ZipReader {
public:
    struct Entry {
        std::string name;
        Path place;  ///< Within the folder. Empty for litter, and for an entry that is a folder.
        unz_file_info64 info{};
    };

    explicit ZipReader(const Path& file)
        : file_(file), source_{read_file(file, limits::brought_bytes)} {
        zlib_filefunc_def functions = source_.functions();
        zip_.reset(unzOpen2("", &functions));
        require(zip_ != nullptr);
    }

    void each_entry(const auto& visit) {
        int status = unzGoToFirstFile(zip_.get());
        for (; status == UNZ_OK; status = unzGoToNextFile(zip_.get())) visit(entry());
        require(status == UNZ_END_OF_LIST_OF_FILE);
    }

    void require_readable(const Entry& entry) const {
        constexpr unsigned encrypted = 1;
        constexpr unsigned stored = 0;
        if ((entry.info.flag & encrypted) != 0)
            throw FileError{file_, "it has a password; zip the folder again without one"};
        if (entry.info.compression_method != stored && entry.info.compression_method != Z_DEFLATED)
            refuse(entry, "is packed in a way that the game cannot read; zip it with Deflate");
        // Debian 12's minizip leaves the mark that stands for a size in Zip64.
        if (entry.info.uncompressed_size == UINT32_MAX)
            throw FileError{file_, "it is in Zip64 form; unpack it, and drop the folder"};
    }

    /// Of the entry being visited.
    void unpack(const Entry& entry, const Path& file) {
        // This also keeps out of a device, which on Windows is in every folder.
        if (exists(file)) refuse(entry, "is in it twice");
        std::string content(static_cast<std::size_t>(entry.info.uncompressed_size), '\0');
        const auto size = static_cast<unsigned>(content.size());
        require(unzOpenCurrentFile(zip_.get()) == UNZ_OK);
        require(size == 0 ||
                unzReadCurrentFile(zip_.get(), content.data(), size) == static_cast<int>(size));
        require(unzCloseCurrentFile(zip_.get()) == UNZ_OK);
        // minizip-ng lets it pass where the stated size falls short of the data.
        require(crc32(0, reinterpret_cast<const Bytef*>(content.data()), size) == entry.info.crc);

        // Not write_file, which waits for the disk each time.
        std::error_code failed;
        create_directories(file.parent_path(), failed);
        if (!(std::ofstream{file, std::ios::binary} << content << std::flush))
            refuse(entry, "cannot be unpacked: the disk is full, or cannot hold such a name");
    }

private:
    struct Close {
        void operator()(unzFile zip) const { unzClose(zip); }
    };

    void require(bool worked) const {
        if (!worked) throw FileError{file_, "this is not a zip, or is damaged or cut short"};
    }

    [[noreturn]] void refuse(const Entry& entry, std::string_view cause) const {
        throw FileError{file_, fmt::format("{} {}", quote(entry.name), cause)};
    }

    Entry entry() const {
        Entry entry;
        std::string name(limits::zip_name_bytes + 1, '\0');
        require(unzGetCurrentFileInfo64(zip_.get(), &entry.info, name.data(),
                                        limits::zip_name_bytes, nullptr, 0, nullptr, 0) == UNZ_OK);
        // Windows writes names in a code page that it does not give. They lose all but their ASCII.
        const std::unique_ptr<char, decltype(&SDL_free)> text{
            SDL_iconv_string("UTF-8", "UTF-8", name.c_str(), name.size()), SDL_free};
        require(text != nullptr);
        entry.name = text.get();
        if (entry.info.size_filename > limits::zip_name_bytes) refuse(entry, "is too long a name");
        entry.place = place_of(entry);
        return entry;
    }

    Path place_of(const Entry& entry) const {
        Path place;
        bool is_kept = !entry.name.ends_with('/') && !entry.name.ends_with('\\');
        int depth = 0;
        for (std::string_view rest = entry.name; !rest.empty();) {
            const std::string_view part = take_until(rest, "/\\");
            if (part == ".." || part.find(':') != std::string_view::npos)
                refuse(entry, "would be unpacked outside its folder");
            if (part.empty() || part == ".") continue;
            if (++depth > limits::zip_depth) refuse(entry, "is in too many folders");
            is_kept = is_kept && !is_litter(to_path(part));
            place /= to_path(part);
        }
        return is_kept ? place : Path{};
    }

    Path file_;
    ZipBytes source_;
    std::unique_ptr<std::remove_pointer_t<unzFile>, Close> zip_;
};

}  // namespace

bool is_zip(const Path& file) {
    constexpr std::string_view signature = "PK\3\4";
    return extension_of(file) == ".zip" || read_start(file, signature.size()) == signature;
}

bool is_litter(const Path& name) {
    const std::string text = lower_case(to_text(name));
    return text.starts_with('.') || text == "__macosx" || text == "thumbs.db" ||
           text == "desktop.ini";
}

void Tally::add(std::uintmax_t bytes) {
    if (++files_ > limits::brought_files)
        throw std::runtime_error{too_many("files and folders at once", limits::brought_files)};
    if (bytes > limits::brought_bytes - bytes_)
        throw std::runtime_error{fmt::format("too much at once: the limit is {} MiB, unpacked",
                                             limits::brought_bytes / limits::mebibyte)};
    bytes_ += bytes;
}

void unzip(const Path& file, const Path& folder, Tally& tally) {
    ZipReader zip{file};
    zip.each_entry([&](const ZipReader::Entry& entry) {
        if (!entry.place.empty()) zip.require_readable(entry);
        tally.add(entry.place.empty() ? 0 : entry.info.uncompressed_size);
    });
    create_directories(folder);
    zip.each_entry([&](const ZipReader::Entry& entry) {
        if (!entry.place.empty()) zip.unpack(entry, folder / entry.place);
    });
}

}  // namespace pushdown
