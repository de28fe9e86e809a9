#include "platform/system.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <array>
#include <cerrno>
#include <csignal>

namespace hitbox {

std::filesystem::path executable_path() {
#ifdef __APPLE__
    std::array<char, 4096> path{};
    std::uint32_t size = path.size();
    _NSGetExecutablePath(path.data(), &size);
    return std::filesystem::canonical(path.data());
#else
    return std::filesystem::read_symlink("/proc/self/exe");
#endif
}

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

void survive_failed_writes() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace hitbox
