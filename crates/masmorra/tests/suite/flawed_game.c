/* A so_long to try the grader on: `flawed_game TRAITS MAP`. TRAITS lists the faults and habits that it has,
   separated by commas; with none that it knows, it is sound. Of the map's rules it checks only a few. */

#include <X11/Xlib.h>
#include <X11/keysym.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TILE_SIZE 16
#define MAX_MAP_SIZE 1024

typedef struct {
    char *cells; /* The file's text, so a row is `stride` long with its newline. */
    int length, stride, hero, moves;
    bool is_won, was_hidden;
    Time last_key_time;
    Display *display;
    Window window;
} Game;

static const char *traits;

static bool has(const char *trait) { return strstr(traits, trait) != NULL; }

static _Noreturn void quit(Game *game, int status) {
    if (game->display) XCloseDisplay(game->display);
    free(game->cells);
    exit(status);
}

static _Noreturn void refuse(Game *game, const char *cause) {
    fprintf(stderr, "Error\n%s\n", cause);
    quit(game, 1);
}

static void load_map(Game *game, const char *path) {
    game->cells = calloc(MAX_MAP_SIZE + 1, 1);
    FILE *file = fopen(path, "r");
    if (!file) refuse(game, "The map cannot be read.");
    game->length = fread(game->cells, 1, MAX_MAP_SIZE, file);
    fclose(file);

    char *start = strchr(game->cells, 'P');
    if (!start) {
        if (has("leak-on-error")) game->cells = NULL;
        refuse(game, "The map has no start.");
    }
    game->hero = start - game->cells;
    game->stride = strcspn(game->cells, "\n") + 1;
    *start = '0';
}

static void open_window(Game *game) {
    game->display = XOpenDisplay(NULL);
    if (!game->display && has("trusts-display")) raise(SIGSEGV);
    if (!game->display) refuse(game, "There is no display.");

    int width = (game->stride - 1) * TILE_SIZE;
    int height = (game->length + 1) / game->stride * TILE_SIZE;
    game->window = XCreateSimpleWindow(game->display, DefaultRootWindow(game->display), 0, 0, width, height, 0, 0, 0);
    Atom delete_window = XInternAtom(game->display, "WM_DELETE_WINDOW", False);
    XSetWMProtocols(game->display, game->window, &delete_window, 1);
    XSelectInput(game->display, game->window, ExposureMask | FocusChangeMask | KeyPressMask | StructureNotifyMask);
    XMapWindow(game->display, game->window);
}

static void draw(const Game *game) {
    if (has("blank")) return;
    GC context = DefaultGC(game->display, DefaultScreen(game->display));
    for (int cell = 0; cell < game->length; cell++) {
        char letter = cell == game->hero ? 'P' : game->cells[cell];
        int left = cell % game->stride * TILE_SIZE;
        int top = cell / game->stride * TILE_SIZE;
        XSetForeground(game->display, context, letter * 0x376f1d & 0xffffff);
        XFillRectangle(game->display, game->window, context, left, top, TILE_SIZE, TILE_SIZE);
    }
}

static void count_move(Game *game) {
    game->moves += has("counts-twice") ? 2 : 1;
    if (!has("silent")) printf("\033[1;33mLevel 1: you have walked %d tiles\033[0m\n", game->moves);
}

static void win(Game *game) {
    if (has("crash-at-door")) raise(SIGSEGV);
    if (!has("stays")) quit(game, 0);
    game->is_won = true;
}

static void walk(Game *game, int offset) {
    int target = game->hero + offset;
    if (game->is_won || target < 0 || target >= game->length) return;
    if (game->cells[target] == '1' && !has("ghost")) {
        if (has("counts-bumps")) count_move(game);
        return;
    }
    game->hero = target;
    if (game->cells[target] == 'C') game->cells[target] = '0';
    count_move(game);
    draw(game);

    bool is_door_open = !strchr(game->cells, 'C') || has("open-door");
    if (game->cells[target] == 'E' && is_door_open && !has("endless")) win(game);
}

static void handle_key(Game *game, KeySym key) {
    if (has("deaf")) return;
    if (key == XK_Escape && !has("ignores-escape")) {
        if (has("leak-on-escape")) game->cells = NULL;
        quit(game, 0);
    }
    bool uses_arrows = has("arrows");
    if (key == (uses_arrows ? XK_Up : XK_w)) walk(game, -game->stride);
    if (key == (uses_arrows ? XK_Down : XK_s)) walk(game, game->stride);
    if (key == (uses_arrows ? XK_Left : XK_a)) walk(game, -1);
    if (key == (uses_arrows ? XK_Right : XK_d)) walk(game, 1);
}

static void handle_event(Game *game, XEvent *event) {
    switch (event->type) {
    case KeyPress:
        if (has("drops-keys") && event->xkey.time - game->last_key_time < 300) break;
        game->last_key_time = event->xkey.time;
        handle_key(game, XLookupKeysym(&event->xkey, 0));
        break;
    case UnmapNotify:
        game->was_hidden = true;
        break;
    case Expose:
        if (!game->was_hidden || !has("draws-once")) draw(game);
        break;
    case FocusIn:
        if (has("draws-on-focus")) draw(game);
        break;
    case ClientMessage:
        if (has("crash-on-close")) raise(SIGABRT);
        quit(game, 0);
    }
}

int main(int argc, char **argv) {
    Game game = {0};
    traits = argv[1];
    if (argc < 3 || (argc > 3 && !has("takes-two-maps"))) refuse(&game, "Name one map.");
    load_map(&game, argv[2]);
    open_window(&game);
    while (true) {
        XEvent event;
        XNextEvent(game.display, &event);
        handle_event(&game, &event);
    }
}
