// A mock gamepad for Linux. Preloaded into the game, it answers gilrs's calls as an evdev device would.
//
// The folder $MOCK_GAMEPAD stands in for /dev/input. Each reader gets a pipe in it, to which events can be written.

#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/stat.h>

#define REAL(function) ((typeof(&function))dlsym(RTLD_NEXT, #function))
#define MOST_FILES 1024

// The game never closes a gamepad that stays plugged in.
static char is_gamepad[MOST_FILES];

static const char *redirected(const char *path) {
    return strcmp(path, "/dev/input") == 0 ? getenv("MOCK_GAMEPAD") : path;
}

DIR *opendir(const char *path) { return REAL(opendir)(redirected(path)); }

int inotify_add_watch(int watcher, const char *path, uint32_t mask) {
    return REAL(inotify_add_watch)(watcher, redirected(path), mask);
}

int open(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    mode_t mode = va_arg(rest, mode_t);
    va_end(rest);
    if (strcmp(path, "/dev/input/event0") != 0) return REAL(open)(path, flags, mode);

    static _Atomic int readers;
    char pipe[4096];
    snprintf(pipe, sizeof pipe, "%s/reader-%d", getenv("MOCK_GAMEPAD"), readers++);
    mkfifo(pipe, 0600);
    int file = REAL(open)(pipe, flags);
    if (file >= 0 && file < MOST_FILES) is_gamepad[file] = 1;
    return file;
}

static void set_bits(unsigned char *bits, int first, int last) {
    for (int bit = first; bit <= last; bit++) bits[bit / 8] |= 1 << bit % 8;
}

int ioctl(int file, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *answer = va_arg(rest, void *);
    va_end(rest);
    if (file < 0 || file >= MOST_FILES || !is_gamepad[file]) return REAL(ioctl)(file, request, answer);

    int size = _IOC_SIZE(request);
    memset(answer, 0, size);
    if (request == EVIOCGNAME(size)) {
        strcpy(answer, "Mock gamepad");
    } else if (request == EVIOCGBIT(EV_KEY, size)) {
        set_bits(answer, BTN_SOUTH, BTN_THUMBR);
        set_bits(answer, BTN_DPAD_UP, BTN_DPAD_RIGHT);
    } else if (request == EVIOCGBIT(EV_ABS, size)) {
        set_bits(answer, ABS_X, ABS_Y);
    } else if (request == EVIOCGABS(ABS_X) || request == EVIOCGABS(ABS_Y)) {
        *(struct input_absinfo *)answer = (struct input_absinfo){.minimum = -32768, .maximum = 32767};
    }
    return 0;
}
