/* For LD_PRELOAD. While the file named by FAILING_SYNCS is not empty, each sync takes a byte off
   it and fails. What was written stays in the page cache, as it does when a disk fails. */
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

int fsync(int descriptor) {
    const char *path = getenv("FAILING_SYNCS");
    struct stat left;
    if (stat(path, &left) == 0 && left.st_size > 0 && truncate(path, left.st_size - 1) == 0) {
        errno = EIO;
        return -1;
    }
    return syscall(SYS_fsync, descriptor);
}

int fdatasync(int descriptor) { return fsync(descriptor); }
