#include "platform/system.hpp"

#include "base/strings.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>

namespace hitbox {

std::filesystem::path installation_folder() {
#ifdef __APPLE__
    std::array<char, 4096> path{};
    std::uint32_t size = path.size();
    _NSGetExecutablePath(path.data(), &size);
    return std::filesystem::canonical(path.data()).parent_path().parent_path();
#else
    return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path();
#endif
}

std::filesystem::path home_folder() {
    std::error_code ignored;
    const char* home = std::getenv("HOME");
    return home != nullptr && std::filesystem::path(home).is_absolute()
               ? home
               : std::filesystem::current_path(ignored);
}

std::filesystem::path config_folder() {
    const char* chosen = std::getenv("XDG_CONFIG_HOME");
    return (chosen != nullptr && std::filesystem::path(chosen).is_absolute() ? std::filesystem::path(chosen)
                                                                             : home_folder() / ".config") /
           "hitbox";
}

std::vector<std::filesystem::path> drives() { return {}; }

bool may_write_in(const std::filesystem::path& folder) { return access(folder.c_str(), W_OK) == 0; }

bool names_open_stream(const std::filesystem::path& path) {
    return path == "/dev/stdout" || path == "/dev/stderr" || path.parent_path() == "/dev/fd" ||
           path.parent_path() == "/proc/self/fd";
}

bool sync_to_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0 || errno == EINVAL; // EINVAL means that the file system has no sync.
}

FileLock try_lock_file(const std::filesystem::path& path) {
    const int descriptor = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (descriptor < 0) {
        return nullptr;
    }
    FileLock lock(new int(descriptor), [](const int* held) {
        close(*held);
        delete held;
    });
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 ? lock : nullptr;
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

bool has_standard_error() { return true; }

void prepare_standard_streams() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

std::string shell_word(const std::string& word) {
    const auto is_plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 ||
               std::string_view("_-+.,/:@").find(letter) != std::string_view::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, is_plain)) {
        return word;
    }
    std::string quoted = "'";
    for (const char letter : word) {
        quoted += letter == '\'' ? R"('\'')" : std::string(1, letter);
    }
    return quoted + "'";
}

// Fontconfig is asked through its command. A bundled copy of its library might not read the system's setup.
std::optional<FontFile> system_font_for(char32_t character) {
    const std::string command =
        fmt::format("fc-match --format='%{{index}} %{{file}}' sans-serif:charset={:x} 2>/dev/null",
                    std::uint32_t{character});
    // NOLINTNEXTLINE(bugprone-command-processor): the command has no text of the user's.
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> answer(popen(command.c_str(), "r"), pclose);
    std::array<char, 4096> line{};
    if (!answer || std::fgets(line.data(), line.size(), answer.get()) == nullptr) {
        return std::nullopt;
    }
    char* path = nullptr;
    const long index = std::strtol(line.data(), &path, 10);
    return FontFile{trimmed(path), index};
}

} // namespace hitbox
