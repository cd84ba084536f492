// Preloaded into a tool, this runs the script ./pause, with the tool's process id, after each look
// at a file, as it reads a mapped one, and around each step of a save. A test can so act at the
// moments that chance would miss.
#include <dlfcn.h>
#include <sys/syscall.h>
#include <sys/types.h>

#include <cerrno>
#include <cstdlib>

namespace {

void run_script() {
  const int error = errno;
  ::unsetenv("LD_PRELOAD");
  if (std::system("sh pause $PPID") != 0) std::abort();
  errno = error;
}

template <class Result, class... Args>
Result call_and_pause(const char* name, Args... args) {
  const Result result = reinterpret_cast<Result (*)(Args...)>(::dlsym(RTLD_NEXT, name))(args...);
  run_script();
  return result;
}

}  // namespace

extern "C" {

long syscall(long number, ...);

int stat(const char* path, void* status) { return call_and_pause<int>("stat", path, status); }

off_t lseek(int descriptor, off_t offset, int whence) {
  run_script();
  return call_and_pause<off_t>("lseek", descriptor, offset, whence);
}

void* mmap(void* start, size_t size, int access, int flags, int descriptor, off_t offset) {
  // A sanitizer maps memory before dlsym works.
  const long mapped = ::syscall(SYS_mmap, start, size, access, flags, descriptor, offset);
  if (descriptor >= 0) run_script();
  return reinterpret_cast<void*>(mapped);  // NOLINT(performance-no-int-to-ptr)
}

int rename(const char* from, const char* to) {
  run_script();
  return call_and_pause<int>("rename", from, to);
}

ssize_t write(int descriptor, const void* bytes, size_t size) {
  run_script();
  return call_and_pause<ssize_t>("write", descriptor, bytes, size);
}
}
