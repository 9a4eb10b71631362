## Commands and keys

keys-brush = Choose what to paint.
keys-cursor = Move the cursor.
keys-editor-leave = Leave. Unsaved changes wait in My maps.
keys-editor-undo = Undo and redo.
keys-erase = Erase. So does a right click.
keys-finish = Leave the summit.
keys-mend = Mend the formatting. Go to the next problem.
keys-new = Clear the map, or make a random one of this size.
keys-paint = Paint. So does a click or a drag.
keys-pause = Pause. Your next step starts time again.
keys-pen = Put the pen down, so that the cursor draws.
keys-resize = Change the size.
keys-restart = Start the level again at once.
keys-save = Save the map. Copy, rename or delete it.
keys-try = Try the level. Show the best route.
keys-wait = Let one beat pass. Waiting costs no moves.

do-best-route = best route
do-all-problems = all problems
do-clear = clear
do-delete = delete
do-download = download
do-download-anyway = download anyway
do-epilogue = to the summit
do-file = file
do-finish = finish
do-generate = random
do-mend = mend
do-next = next level
do-next-problem = next problem
do-narrower = narrower
do-new-run = new run
do-paint = paint
do-rename = rename
do-replace = replace
do-resize = size
do-revert = revert
do-save = save
do-save-anyway = save anyway
do-save-as = save as
do-shorter = shorter
do-taller = taller
do-tools = tools
do-wait = wait
do-walk = walk
do-wider = wider
confirm-unsaved = Leave without saving the map?

## Scores and storage

best-moves = Best { $best }
best-run =
    { $best ->
        [1] Your best: 1 level
       *[other] Your best: { $best } levels
    }

## The menu

solong-about = Gather three triforce pieces, dodge the Octoroks and leave by the door. An unaffiliated homage to the first Zelda.
solong-brief = Gather three pieces, dodge monsters
menu-campaign = Campaign
menu-campaign-about = Twelve levels, through wood, shore, cave and temple. Match the solver's par for gold.
menu-campaign-brief = Twelve levels, with medals
menu-level-about = { $region }. { $lesson }
menu-level-par = Par{ "\u00A0" }{ $par }.
menu-endless = Endless
menu-endless-about = New levels, ever harder, until you are hit.
menu-endless-brief = Until you are hit
menu-editor = Map editor
menu-editor-about = Draw a level, see its par, try it, and save it as a .ber file.
menu-maps = My maps
menu-maps-about = The maps that you have saved or changed: play, edit, rename or delete them.
menu-map-about = A map that you have saved.
menu-unsaved-map-about = A map with unsaved changes, as you left it.
menu-map-has-problems = It has problems.
menu-time = Time
menu-time-about = Whether so_long's Octoroks keep moving while you think, or act only when you do.
time-running = running
time-turn-based = turn by turn

## The game

solong = so_long
solong-endless-title = Endless: level { $level }
solong-map-name = Map of { $size }
solong-par = Par { $par }
solong-par-at-most = Par { $par } or less
solong-best-route = so_long: the best route
solong-moves = Moves { $moves }
solong-ready = Time starts with your first step.
solong-watch = Watch the Octoroks, and set out when you are ready.
solong-no-way = There is no way there.
solong-way-barred = The rest of the way is not safe just now. Pick your moment.
solong-unwinnable = This map cannot be won: the Octoroks bar every way.
solong-paused = Paused. Time goes on with your next step.
solong-goal =
    { $left ->
        [one] One more piece opens the door.
       *[other] Collect { $left } pieces to open the door.
    }
solong-door-sealed =
    { $left ->
        [one] The door is sealed. One piece is missing.
       *[other] The door is sealed. { $left } pieces are missing.
    }
solong-door-open = The door is open!
solong-summary =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
solong-won = You reached the door in { $moves } moves.
solong-hit = You were hit.
solong-hit-by-rock = A rock hit you.
solong-hit-by-octorok = An Octorok caught you.
solong-ending-won = The triforce is yours!
solong-ending-all-won = You won the last level!
solong-ending-dead = So long, hero
solong-ending-unproved = The par is not proved shortest.
solong-ending-undone = * with undo
solong-ending-seen-before = * not at the first try
solong-ending-best = Your best: { $best }
solong-ending-run = Levels won: { $levels }. Your best: { $best }

medal-gold = Gold: the par is { $par }.
medal-silver = Silver. Gold takes { $next } moves.
medal-bronze = Bronze. Silver takes { $next } moves.

solong-help-hero = Each step counts as a move; waiting and walking into a wall do not. Click a cell to walk there.
solong-help-pieces = Collect every triforce piece.
solong-help-door = The last piece opens the door. Step through it to win.
solong-help-octorok = Octoroks pace to and fro at half your speed, and never chase you. One touch loses the game.
solong-help-puffed = At each end of its path an Octorok puffs up, then spits a rock.
solong-help-warning = These marks show where the rock will fly. Step off the line.

region-wood = The wood
region-shore = The shore
region-cave = The cave
region-temple = The temple

epilogue-title = The End
epilogue-night = You climb the last steps, and the pieces stir in your hands.
epilogue-dawn = The triforce is whole, and day breaks over the island.
epilogue-heading = So long, and thank you!
epilogue-story = Light returns to the wood, the shore and the cave. The Octoroks have nothing left to guard, and you can go home.
epilogue-unwon =
    { $count ->
        [1] One level still waits for you.
       *[other] { $count } levels still wait for you.
    }
epilogue-short-of-gold =
    { $count ->
        [1] One gold medal is still to be won.
       *[other] { $count } gold medals are still to be won.
    }
epilogue-all-gold = Gold on every level: nobody can do it in fewer moves.

level-1-name = First Steps
level-1-lesson = Gather the three pieces to open the door, then walk out.
level-2-name = Last Things Last
level-2-lesson = The nearest piece is not always the one to take first.
level-3-name = So Near, So Far
level-3-lesson = The closed door is a wall, so plan which side you will finish on.
level-4-name = Look Both Ways
level-4-lesson = One touch of an Octorok is the end: let it pass, then cross.
level-5-name = Fair Warning
level-5-lesson = An Octorok puffs up before it spits, so step out of its line.
level-6-name = Patience
level-6-lesson = Waiting costs no moves, but the long way round does.
level-7-name = The Battlements
level-7-lesson = Walls stop rocks: shelter behind one, and run between volleys.
level-8-name = After You
level-8-lesson = Follow the patrol, duck into an alcove, and let it walk back past.
level-9-name = Crossfire
level-9-lesson = Patrols never change their beat, so watch a round before you go in.
level-10-name = Two Abreast
level-10-lesson = Every sidestep is a move, so change lanes only when you must.
level-11-name = The Gauntlet
level-11-lesson = Take one guard at a time, and know your next shelter before you run.
level-12-name = The Triforce
level-12-lesson = Choose your order, learn the rhythm, and make every step count.

## The map editor

editor-title = Editor: { $name }
editor-untitled = new map
editor-place = line { $line }, column { $column }
tile-wall = Wall
tile-floor = Floor
tile-piece = Piece
tile-octorok = Octorok
tile-start = Start
tile-door = Door
tile-none = Nothing
editor-how = Click or drag to paint. A right click erases.
editor-pen-down = The pen is down: the cursor draws as it moves.
editor-resizing = Move the right and bottom walls.
editor-border = The border must be wall.
editor-border-again = The border must be wall. Paint there again to leave a gap all the same.
editor-invalid = Mend the problems first.
editor-no-letter = This map has no letter for that. Give it one with --letters.
editor-too-small = There is no room for a random map.
editor-too-large = A random map can be up to 128x128.
editor-unsaved-changes = The map is as you left it, with unsaved changes.
editor-file-changed = The file has changed since you left these unsaved changes.
editor-reverted = The unsaved changes are dropped.
editor-valid = A valid map.
editor-solving = Finding the par...
editor-unwinnable = Octoroks bar every way
editor-no-route = No route found
editor-no-par = Too large for a par
editor-tools = Tools
editor-file = File
editor-hide-route = hide the route
editor-unknown-letter = { $letter } is no map letter
editor-paint-every = paint every { $letter } as { $tile }
editor-ask-invalid = Save a map that has problems?
editor-invalid-about = Graders will refuse it as it is.
editor-ask-invalid-download = Download a map that has problems?
editor-problems = Problems: { $count }
editor-more-alike = { $what }: { $count } more
editor-ask-name = Save in My maps as
editor-ask-new-name = Rename the map to
editor-ask-replace = Replace that map?
editor-replace-about = You already have { $name }. It will be gone for good.
editor-ask-delete = Delete this map?
editor-delete-about = { $name } will be gone for good.
editor-deleted = The map is deleted.
editor-not-deleted = The map could not be deleted.
editor-renamed = Renamed: { $place }
editor-downloaded = Downloaded: { $place }
editor-saved = Saved: { $place }
editor-saved-in-my-maps = Saved in My maps: { $place }
editor-saved-over = Saved. It had changed elsewhere: that version is { $name } in My maps.
editor-help-paint = Choose a brush, then click or drag on the map. A right click erases.
editor-help-valid = A valid map has walls all round, one start, one door and at least one piece, all within reach. Its par is the fewest moves that win it.
editor-help-problems = Problems are marked. Mend removes blank lines and spaces around rows, makes capitals, pads short rows with walls, and ends the name in .ber.
editor-help-file = Save keeps the map, even one with problems. File copies, reverts, renames or deletes it. Tools changes its size, or starts afresh.
overview-help-problems = Problems are marked. Edit the map to mend them.
overview-unsaved = It has unsaved changes. Edit it to save them.
mended-name = Ended the name in .ber.
mended-blank-line =
    { $count ->
        [1] Removed 1 blank line.
       *[other] Removed { $count } blank lines.
    }
mended-whitespace =
    { $count ->
        [1] Trimmed 1 row.
       *[other] Trimmed { $count } rows.
    }
mended-letter-case =
    { $count ->
        [1] Made 1 capital.
       *[other] Made { $count } capitals.
    }
mended-not-rectangular =
    { $count ->
        [1] Padded 1 short row with walls.
       *[other] Padded { $count } short rows with walls.
    }
problem-name = A name that doesn't end in .ber
problem-unreadable = The file cannot be read
problem-too-large = The map is too large
problem-empty = The map is empty
problem-blank-line = A blank line
problem-whitespace = Space around a row
problem-letter-case = A small letter
problem-character = A character that is none of 0, 1, C, P, E and X
problem-not-rectangular = A row of another length
problem-open-wall = A gap in the border
problem-no-player = No start
problem-many-players = More than one start
problem-no-exit = No door
problem-many-exits = More than one door
problem-no-collectible = No piece
problem-no-floor = No floor
problem-unreachable-collectible = A piece is out of reach
problem-unreachable-exit = The door is out of reach

## Links and files

open-bad-map = This map is not valid.
open-loose-map = This map can be played, but graders refuse it.
open-problem = Line { $line }, column { $column }: { $what }
solong-share = Whoever opens this link plays this level.

## For screen readers
sprite-octorok = Octorok facing { $way }
sprite-puffed-octorok = Octorok about to spit { $way }
sprite-wall = wall
sprite-door-closed = closed door
sprite-door-open = open door
sprite-piece = piece
sprite-rock = rock
sprite-warning = a rock is coming
sprite-problem = problem
sprite-route = best route

narrate-hero = Line { $line }, column { $column }.
narrate-cell = Line { $line }, column { $column }: { $what }.

## For a touch screen

editor-how-touch = Tap or drag to paint. Hold a cell to erase it.
editor-help-paint-touch = Choose a brush, then tap or drag on the map. Hold a cell to erase it. Two fingers move and zoom the map.
editor-help-file-touch = Save keeps the map, even one with problems. File copies, reverts, renames, downloads or deletes it. Tools changes its size, or starts afresh.
solong-help-hero-touch = Walk with the pad, or tap where to go. A tap on the hero waits. Only steps count as moves.

solong-daily = Daily level
solong-daily-about = Win it in as few moves as you can. The levels grow from Monday to Sunday.
