/* A so_long to try the grader on: `flawed_game TRAITS MAP`. TRAITS lists the faults and habits that it has,
   separated by commas; with none that it knows, it is sound. Of the map's rules it checks only a few. */

#include <X11/Xlib.h>
#include <X11/keysym.h>
#include <limits.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define TILE_SIZE 16
#define BAR_HEIGHT 21
#define MAX_MAP_SIZE 200000

typedef struct {
    char *cells; /* The file's text, so a row is `stride` long with its newline. */
    int length, stride, start, hero, moves, taken;
    int glide, glide_offset; /* How many pixels the hero has glided, and towards which neighbour. */
    int frame, facing, open_frames; /* The last counts the frames since the last piece. */
    bool is_won, was_hidden, shows_title;
    Time last_key_time;
    Display *display;
    Window window;
    Pixmap buffer;
} Game;

static const char *traits;

static bool has(const char *trait) { return strstr(traits, trait) != NULL; }

static _Noreturn void quit(Game *game, int status) {
    if (game->display) XCloseDisplay(game->display);
    free(game->cells);
    exit(status);
}

static _Noreturn void refuse(Game *game, const char *cause) {
    fprintf(stderr, "Error\n%s\n", has("no-message") ? "" : cause);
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
    if (has("slow-to-refuse") && !strchr(game->cells, 'M')) usleep(1500000);
    if (has("needs-enemy") && !strchr(game->cells, 'M')) refuse(game, "The map has no monster.");
    if (has("needs-width") && strcspn(game->cells, "\n") != 9) refuse(game, "The map is not nine wide.");
    if (has("overflows") && game->length > 100000) raise(SIGSEGV);
    if (game->length > 1000) refuse(game, "The map is too large.");
    game->start = game->hero = start - game->cells;
    game->stride = strcspn(game->cells, "\n") + 1;
    *start = '0';
}

static void load_textures(Game *game) {
    if (!has("textured")) return;
    if (access("art/wall.xpm", R_OK)) refuse(game, "The wall has no texture.");
    if (!access("art/hero.xpm", R_OK)) return;
    if (has("trusts-hero")) raise(SIGSEGV);
    refuse(game, "The hero has no texture.");
}

static void open_window(Game *game) {
    game->display = XOpenDisplay(NULL);
    if (!game->display && has("trusts-display")) raise(SIGSEGV);
    if (!game->display) refuse(game, "There is no display.");

    if (has("rare-font")) XLoadFont(game->display, "no-such-font"), XSync(game->display, False);

    int width = (game->stride - 1) * TILE_SIZE;
    int height = (game->length + 1) / game->stride * TILE_SIZE + (has("status-bar") ? BAR_HEIGHT : 0);
    game->window = XCreateSimpleWindow(game->display, DefaultRootWindow(game->display), 0, 0, width, height, 0, 0, 0);
    game->buffer = XCreatePixmap(game->display, game->window, width, height, DefaultDepth(game->display, 0));
    Atom delete_window = XInternAtom(game->display, "WM_DELETE_WINDOW", False);
    XSetWMProtocols(game->display, game->window, &delete_window, 1);
    XSelectInput(game->display, game->window, ExposureMask | KeyPressMask | StructureNotifyMask);
    XMapWindow(game->display, game->window);
}

static void fill(const Game *game, int colour, int left, int top, int width, int height) {
    GC context = DefaultGC(game->display, DefaultScreen(game->display));
    XSetForeground(game->display, context, colour * 0x376f1d & 0xffffff);
    XFillRectangle(game->display, game->buffer, context, left, top, width, height);
}

static void draw_cell(const Game *game, int cell, int colour, int inset, int shift_x, int shift_y) {
    int camera = has("camera") ? game->hero : game->start;
    int left = (cell % game->stride - camera % game->stride + game->start % game->stride) * TILE_SIZE;
    int top = (cell / game->stride - camera / game->stride + game->start / game->stride) * TILE_SIZE;
    top += has("status-bar") ? BAR_HEIGHT : 0;
    fill(game, colour, left + inset + shift_x, top + inset + shift_y, TILE_SIZE - 2 * inset, TILE_SIZE - 2 * inset);
}

static void show(const Game *game) {
    XCopyArea(game->display, game->buffer, game->window, DefaultGC(game->display, 0), 0, 0, SHRT_MAX, SHRT_MAX, 0, 0);
    XFlush(game->display);
}

/* The buffer keeps a half-drawn picture from being seen, unless the game flickers or its hero blinks. */
static void draw(const Game *game) {
    if (has("blank")) return;
    fill(game, 0, 0, 0, SHRT_MAX, SHRT_MAX);
    for (int cell = 0; cell < game->length; cell++) {
        char letter = game->cells[cell];
        if (game->shows_title) letter = cell % 2 ? 't' : 'u';
        if (letter == 'C' && has("no-pieces")) letter = '0';
        if (letter == 'E' && (has("no-door") || (has("late-door") && strchr(game->cells, 'C')))) letter = '0';
        if (letter == 'E' && has("fades-in") && game->open_frames < 8) letter = '0';
        draw_cell(game, cell, letter + (letter == 'C') * game->frame, 0, 0, 0);
    }
    if (has("blinks")) show(game), usleep(60000);
    int glide_x = abs(game->glide_offset) == 1 ? game->glide * game->glide_offset : 0;
    int glide_y = glide_x ? 0 : game->glide * game->glide_offset / game->stride;
    int hero = has("still-hero") ? game->start : game->hero;
    if (!game->shows_title) draw_cell(game, hero, 'P' + game->frame % 2 + game->facing, 2, glide_x, glide_y);
    if (has("on-screen")) fill(game, 'n' + game->moves, 2, 2, 5, 8);
    if (has("flickers")) XClearWindow(game->display, game->window), XSync(game->display, False), usleep(60000);
    show(game);
}

static void count_move(Game *game) {
    game->moves += has("counts-twice") ? 2 : 1;
    if (!has("silent")) printf("\033[1;33mLevel 1: you have walked %d tiles\033[0m\n", game->moves);
    draw(game);
}

static void win(Game *game) {
    if (has("crash-at-door")) raise(SIGSEGV);
    if (!has("stays")) quit(game, 0);
    game->is_won = true;
}

static void walk(Game *game, int offset) {
    int target = game->hero + offset;
    if (game->is_won || target < 0 || target >= game->length) return;
    if (has("turns") && game->facing != offset) {
        game->facing = offset;
        draw(game);
        return;
    }
    if (game->cells[target] == '1' && !has("ghost")) {
        if (has("counts-bumps")) count_move(game);
        return;
    }
    if (game->cells[target] == 'E' && has("solid-door") && strchr(game->cells, 'C')) return;
    if (has("glides") && (game->glide += 2) < TILE_SIZE) {
        game->glide_offset = offset;
        draw(game);
        return;
    }
    game->glide = 0;
    game->hero = target;
    if (game->cells[target] == 'C') game->cells[target] = '0', game->taken++;
    count_move(game);

    bool is_door_open = !strchr(game->cells, 'C') || (has("open-door") && game->taken);
    if (game->cells[target] == 'E' && is_door_open && !has("endless")) win(game);
}

static void handle_key(Game *game, KeySym key) {
    if (has("deaf")) return;
    if (has("prints-keys")) printf("key %lu\n", key);
    if (game->shows_title) {
        game->shows_title = !has("any-key") && key != (has("space") ? XK_space : XK_Return);
        draw(game);
        return;
    }
    if (key == (has("quits-by-q") ? XK_q : XK_Escape) && !has("ignores-escape")) {
        if (has("reads-past-end")) game->moves += ((volatile char *)game->cells)[MAX_MAP_SIZE + 1];
        if (has("keeps-map")) exit(0);
        if (has("leak-on-escape")) game->cells = NULL;
        quit(game, 0);
    }
    bool uses_arrows = has("arrows");
    int down = has("upside-down") ? -game->stride : game->stride;
    if (key == (uses_arrows ? XK_Up : has("zqsd") ? XK_z : XK_w)) walk(game, -down);
    if (key == (uses_arrows ? XK_Down : XK_s)) walk(game, down);
    if (key == (uses_arrows ? XK_Left : has("zqsd") ? XK_q : XK_a)) walk(game, -1);
    if (key == (uses_arrows ? XK_Right : XK_d)) walk(game, 1);
}

static void run_frame(Game *game) {
    usleep(has("glides") ? 15000 : 100000);
    game->open_frames += !strchr(game->cells, 'C');
    if (has("animated")) game->frame = (game->frame + 1) % 4, draw(game);
    if (!has("polls")) return;
    static const KeySym keys[] = {XK_w, XK_a, XK_s, XK_d, XK_Escape};
    char state[32];
    XQueryKeymap(game->display, state);
    for (size_t index = 0; index < sizeof keys / sizeof *keys; index++) {
        KeyCode code = XKeysymToKeycode(game->display, keys[index]);
        if (state[code / 8] >> code % 8 & 1) handle_key(game, keys[index]);
    }
}

static void handle_event(Game *game, XEvent *event) {
    switch (event->type) {
    case KeyPress:
        if (has("polls")) break;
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
    load_textures(&game);
    open_window(&game);
    game.shows_title = has("title");
    while (true) {
        while ((has("polls") || has("animated")) && !XPending(game.display)) run_frame(&game);
        XEvent event;
        XNextEvent(game.display, &event);
        handle_event(&game, &event);
    }
}
