// Another program's window on the desktop, larger than any game's. It prints all that is done to it.
#include <X11/Xlib.h>
#include <stdio.h>

int main(void) {
    Display *display = XOpenDisplay(NULL);
    Window window = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 900, 600, 0, 0, 0x808080);
    XSelectInput(display, window, KeyPressMask | KeyReleaseMask | ButtonPressMask | StructureNotifyMask);
    XMapWindow(display, window);
    for (XEvent event;; fflush(stdout)) {
        XNextEvent(display, &event);
        if (event.type == MapNotify) puts("shown");
        if (event.type == UnmapNotify) puts("hidden");
        if (event.type == KeyPress || event.type == KeyRelease) puts("key");
        if (event.type == ButtonPress) puts("click");
    }
}
