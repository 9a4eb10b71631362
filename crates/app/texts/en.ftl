## Keys, and what they do

key-any = Any key
key-arrows = Arrows
key-backspace = Bksp
key-brushes = 1-6
key-click = Click
key-deeds = F G C
key-digits = 123
key-down = Down
key-ends = R E
key-enter = Enter
key-escape = Esc
key-flag = X
key-go = G
key-help = ?
key-hint = H
key-left = Left
key-mute = M
key-new = N G
key-pause = P
key-restart = R
key-right = Right
key-route = B
key-save = S
key-space = Space
key-speed = + -
key-tab = Tab
key-thoughts = T H
key-try = T
key-undo = U Y
key-up = Up
key-wasd = WASD

keys-title = Keys
keys-brush = Choose what to paint.
keys-choose = Choose a ghost, then its room. A click does the same.
keys-deeds = Shoot an arrow; grab gold; climb out at the entrance.
keys-editor-escape = Leave. Unsaved changes wait for you.
keys-editor-undo = Undo and redo.
keys-erase = Erase. So does a right click.
keys-escape = Go back. The game is saved as you play.
keys-flag = Flag the cells that you suspect. So does a right click.
keys-help = Show the rules and the keys.
keys-hint = Ask the engine for a hint.
keys-menu = Point at an entry, or change a setting.
keys-mute = Turn the sound off or on.
keys-new = Clear the map, or make a random one of this size.
keys-paint = Paint. So does a click or a drag.
keys-pause = Pause. Your next step starts time again.
keys-pen = Put the pen down, so that the arrows draw.
keys-point = Point at a room. WASD do too.
keys-release = Release a red, a blue or a yellow ghost.
keys-resize = Change the size with the arrows.
keys-restart = Start the level again at once.
keys-route = Show the best route.
keys-save = Save the map as a .ber file.
keys-thoughts = Show the odds; ask for a hint.
keys-travel = Walk to any visited cell, or to one beside them.
keys-try = Try the level.
keys-undo = Undo and redo. A score that undo helped with gets a *.
keys-wait = Let one beat pass. Waiting costs no moves.
keys-walk = Walk. The arrows do too.
keys-watch-ends = Go to the start, or to the end.
keys-watch-go = Play this game yourself, from its start.
keys-watch-pause = Pause, or play.
keys-watch-speed = Go faster or slower.
keys-watch-step = Step forwards with Right, and back with Left.

do-back = back
do-best-route = best route
do-cancel = cancel
do-change = change
do-change-player = person or computer
do-choose = choose
do-clear = clear
do-climb = climb
do-close = close
do-continue = continue
do-done = done
do-edit = edit
do-faster = faster
do-finish = finish
do-flag = flag
do-from-start = from the start
do-generate = random
do-go-on = next
do-grab = grab
do-help = help
do-hint = hint
do-menu = menu
do-narrower = narrower
do-new-game = new game
do-new-mine = new mine
do-new-run = new run
do-next-mistake = next mistake
do-next-name = next
do-next-page = next page
do-odds = odds
do-other-name = other side
do-paint = paint
do-pass = pass
do-pause = pause
do-pen = pen
do-play = play
do-point = point
do-previous-mistake = previous
do-previous-page = previous page
do-quit = quit
do-redo = redo
do-release = release
do-replay = replay
do-resize = size
do-restart = restart
do-review = review
do-same-mine = same mine
do-save = save
do-shoot = shoot
do-shorter = shorter
do-slower = slower
do-start = start
do-stay = stay
do-step = step
do-step-back = back
do-taller = taller
do-try = try
do-try-again = try again
do-undo = undo
do-wait = wait
do-walk = walk
do-watch-another = watch another
do-wider = wider

confirm-quit = Leave in the middle of the game?
confirm-unsaved = Leave without saving the map?
sound-off = Sound off. M turns it on.
sound-on = Sound on.
undos = Undos { $count }
too-small = Too small: enlarge to see everything.
watch-paused = Paused
watch-thinking = Thinking
watch-speed = Speed x{ $speed }

## Scores and storage

best-new = A new best!
best-moves = Best { $best }
best-points = Your best: { $best } points
best-run =
    { $best ->
        [1] Your best: 1 level
       *[other] Your best: { $best } levels
    }
best-plain = { $words }.
best-with-undo = { $words }, with undo.
trouble-not-saved = Could not save: { $cause }.
trouble-play-on = You can play on. Earlier saves are safe, but new ones may be gone when you quit.
trouble-damaged = This file is damaged, at line { $line }: { $cause }.
trouble-unreadable = This file cannot be read: { $cause }.
trouble-set-aside = It has been set aside, unchanged, as { $name }.
trouble-left-alone = It has been left as it is.
cause-full = there is no space left
cause-denied = access is not allowed
cause-too-large = it is too large

## The menu

menu-title = masmorra
menu-tagline = three small dungeons
menu-choose = Choose a game
menu-help-saving = Every game is saved as you play. Continue goes back to the latest, and each game lists its last ten to finish or replay.
menu-resume = Continue
menu-resume-about = Go on with { $game }: { $which }
menu-replay-about = Watch again, step by step: { $game }, { $which }
menu-recent = Recent games
menu-recent-about = Your last ten games, to finish or to replay step by step.
menu-solong-about = Gather three triforce pieces, dodge the Octoroks and leave by the door. An unaffiliated homage to the first Zelda.
menu-ghosts-about = Michael Rieneck's board game, against a friend or the computer. Fight to turn the portals, and get your ghosts out of the castle first.
menu-wumpus-about = Find the gold in a dark mine by breeze, stench and glitter, and come out alive.
menu-settings = Settings
menu-settings-about = Language, sound and animation.
menu-quit = Quit
menu-quit-about = Leave the dungeon for today.
menu-back = Back
menu-back-about = Go back to the list before.
menu-campaign = Campaign
menu-campaign-about = Twelve levels, from a stroll to a trial. Match the solver's par for gold.
menu-level-par = Par{ "\u00A0" }{ $par }.
menu-endless = Endless
menu-endless-about = New levels, ever harder, until you are hit.
menu-editor = Map editor
menu-editor-about = Draw a level, see its par, try it, and save it as a .ber file.
menu-maps = My maps
menu-maps-about = The maps that you have saved in the editor.
menu-map = Map
menu-map-about = Enter plays this map, and E opens it in the editor.
menu-time = Time
menu-time-about = Whether so_long's Octoroks keep moving while you think, or act only when you do.
menu-tutorial = Learn to play
menu-tutorial-about = Seven lessons of one action each: mirrors, fights, portals and releases.
menu-standard = Standard game
menu-standard-about = The first to free a red, a blue and a yellow ghost wins.
menu-quick = Quick game
menu-quick-about = The first to free any three ghosts wins.
menu-new-mine = New mine
menu-mine-holds =
    A random mine with { $pits } pits, { $wumpuses ->
        [1] 1 Wumpus
       *[other] { $wumpuses } Wumpuses
    } and { $gold ->
        [1] 1 heap
       *[other] { $gold } heaps
    } of gold.
menu-size = Size
menu-difficulty = Difficulty
menu-guessing = Guessing
menu-guessing-about = Never: reasoning alone wins every mine. Maybe: there is a way to the gold, but finding it can take luck.
menu-fixed-mine = The first mine
menu-fixed-mine-about = Always the same 4x4 mine, and it can be won without a guess.
menu-agents = Watch an agent
menu-agents-about = See how programs explore, from the simplest to the strongest.
menu-watch-reactive-about = The reactive agent wanders, shies away from breezes and stenches, and never leaves without gold.
menu-watch-logic-about = The logic agent enters only cells that it has proved safe.
menu-watch-planner-about = The planner works out the odds, and takes only the risks that pay. Press T to see them.
menu-language = Language
menu-language-about = English or Portuguese, or whichever the system is set to.
menu-sound = Sound
menu-sound-about = M turns the sound off and on in any game.
menu-animation = Animation
menu-animation-about = With animation off, everything is in its new place at once.
value-on = on
value-off = off
value-system = system
value-english = English
value-portuguese = Português
value-running = running
value-turn-based = turn by turn
value-easy = easy
value-normal = normal
value-hard = hard
value-never = never
value-maybe = maybe
saved-open = under way
saved-over = over
saved-won = won
saved-lost = lost

## so_long

solong = so_long
solong-endless-title = Endless: level { $level }
solong-map-name = Map of { $size }
solong-par = Par { $par }
solong-best-route = so_long: the best route
solong-moves = Moves { $moves }
solong-ready = Time starts with your first step.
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
solong-won = You left the dungeon in { $moves } moves.
solong-hit = You were hit.
solong-hit-by-rock = A rock hit you.
solong-hit-by-octorok = An Octorok caught you.
solong-ending-won = The triforce is yours!
solong-ending-all-won = You won the last level!
solong-ending-dead = So long, hero
solong-ending-any-key = Press any key.
solong-ending-next = Press Enter for the next level.
solong-ending-finish = Press Enter to finish.
solong-ending-again = Press Enter to try again.
solong-ending-new-run = Press Enter for a new run.
solong-ending-undone = * with undo
solong-ending-best = Your best: { $best }
solong-ending-route = B shows the best route.
solong-ending-run = Levels won: { $levels }. Your best: { $best }
medal-gold = Gold: the par is { $par }.
medal-silver = Silver. Gold takes { $next } moves.
medal-bronze = Bronze. Silver takes { $next } moves.
solong-help-hero = Walk with WASD or the arrow keys. Each step counts as a move; waiting and walking into a wall do not.
solong-help-pieces = Collect every triforce piece.
solong-help-door = The last piece opens the door. Step through it to win.
solong-help-octorok = Octoroks pace to and fro at half your speed, and never chase you. One touch loses the game.
solong-help-puffed = At each end of its path an Octorok puffs up, then spits a rock.
solong-help-warning = These marks show where the rock will fly. Step off the line.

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
editor-place = { $size }   line { $line }, column { $column }
editor-brush-1 = Wall
editor-brush-2 = Floor
editor-brush-3 = Piece
editor-brush-4 = Octorok
editor-brush-5 = Start
editor-brush-6 = Door
editor-how = Click or drag to paint, or use the arrows and Space. A right click erases.
editor-pen-down = The pen is down: the arrows draw.
editor-resizing = The arrows move the right and bottom walls.
editor-border = The border must be wall.
editor-invalid = Mend the problems first.
editor-too-small = There is no room for a random map.
editor-unsaved-changes = You left unsaved changes last time. Y brings them back.
editor-valid = A valid map.
editor-solving = Finding the par...
editor-par-at-most = Par { $par } or less
editor-unwinnable = Octoroks bar every way
editor-no-route = No route found
editor-ask-name = Save the map as
editor-name-hint = Letters, digits, spaces, - and _.
editor-name-taken = That map exists. Enter replaces it.
editor-saved = Saved: { $place }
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
problem-unreachable-collectible = A piece is out of reach
problem-unreachable-exit = The door is out of reach

## 18 Ghosts

ghosts = 18 Ghosts
ghosts-quick = 18 Ghosts: quick game
ghosts-credit = 18 Ghosts is a board game by Michael Rieneck (nestorgames, 2009).
colour-red = red
colour-blue = blue
colour-yellow = yellow
ghosts-who-plays = Who is playing?
ghosts-name-a = First player
ghosts-name-b = Second player
ghosts-player-a = Player A
ghosts-player-b = Player B
ghosts-to-act = { $name } to act
ghosts-escaped = Escaped
ghosts-dungeon = Dungeon
ghosts-in-hand = In hand
ghosts-out-of-three = { " " }{ $count } of 3
ghosts-beats = beats
ghosts-portal-open = portal opens on { $room }
ghosts-portal-shut = portal faces the wall
ghosts-stall-warning = No escape in { $left }: a draw
ghosts-ask-place = { $name }, place a ghost on a carpet of its colour.
ghosts-ask-place-released = { $name }, choose a { $colour } carpet for it, then take your turn.
ghosts-ask-ghost = { $name }, choose a ghost.
ghosts-ask-target = { $name }, choose a marked room.
ghosts-ask-pass = { $name } has no action, and must pass.
ghosts-would-win = Your ghost would win. The { $colour } one goes to the dungeon, and the { $colour } portal turns.
ghosts-would-lose = Your ghost would lose. It goes to the dungeon, and the { $colour } portal turns.
ghosts-lost-fight = { $name }'s { $colour } ghost loses the fight, and the { $colour } portal turns.
ghosts-escapes = { $name }'s { $colour } ghost escapes!
ghosts-released = { $name } releases a { $colour } ghost.
ghosts-passed = { $name } passes.
ghosts-wins = { $name } wins!
ghosts-won-standard = A ghost of each colour is out.
ghosts-won-quick = Three ghosts are out.
ghosts-draw = A draw.
ghosts-draw-both = Both players finished at once.
ghosts-draw-repetition = The same position came up three times.
ghosts-draw-stalled = 200 actions went by without an escape.

ghosts-computer = Computer, level { $level }
ghosts-computer-name = Computer { $level }
ghosts-versus = { $a } v { $b }
ghosts-name-hint = Type a name, or press Right for the computer: level 1 is gentle, 5 is not.
ghosts-thinking = { $name } is thinking.
ghosts-hint-coming = Looking for a hint.
ghosts-hint = Hint: { $action }.
ghosts-hint-release = Hint: press { $key } to release a { $colour } ghost.
action-place = place on { $room }
action-move = { $from } to { $to }
action-release = release { $colour }
action-pass = pass
review-title = Review: action { $number } of { $actions }; mistakes: { $mistakes }
review-thinking = Going over the game.
review-played = { $name } chose { $action }, for a { $chance }% chance.
review-mistake = A mistake: { $action } gives { $chance }%.
review-blunder = A blunder: { $action } gives { $chance }%.

refused-game-over = The game is over.
refused-must-place = A ghost must be placed first.
refused-nothing-to-place = No ghost is waiting to be placed.
refused-no-carpet = { $room } is a mirror room, with no carpet.
refused-occupied = { $room } is taken.
refused-wrong-carpet = That is not a { $colour } carpet.
refused-none-in-hand = You have placed all your { $colour } ghosts.
refused-no-ghost = There is no ghost in { $room }.
refused-not-yours = The ghost in { $room } is not yours.
refused-into-portal = No ghost enters a portal.
refused-out-of-reach = A ghost goes one step, or from a mirror to another mirror.
refused-jump-into-fight = A ghost jumps only to an empty mirror room.
refused-same-colour = Two { $colour } ghosts don't fight.
refused-not-in-dungeon = You have no { $colour } ghost in the dungeon.
refused-no-empty-carpet = No { $colour } carpet is empty.
refused-must-act = You may pass only when you have no action.

ghosts-help-title-1 = The rules, 1 of 2: getting out
ghosts-help-goal = You each have nine ghosts: three red, three blue and three yellow. The first to get a ghost of each colour out of the castle wins.
ghosts-help-goal-quick = You each have nine ghosts: three red, three blue and three yellow. The first to get any three ghosts out of the castle wins.
ghosts-help-opening = Begin by placing the ghosts on carpets of their own colour. The first player places one, the second two, and then you alternate.
ghosts-help-turn = After that, a turn is one move, one fight or one release.
ghosts-help-escape = Each colour has a portal, which at first faces the wall. A ghost in the room that its own colour's portal faces escapes at once, whoever brought that about.
ghosts-help-title-2 = The rules, 2 of 2: your turn
ghosts-help-move = Move: take one step to an empty room, or jump from a mirror room to any other empty mirror room.
ghosts-help-fight = Fight: step onto a ghost of another colour, even your own. The winner holds the room. The loser goes to the dungeon, and the portal of the loser's colour turns a quarter clockwise.
ghosts-help-release = Release: take a ghost of yours out of the dungeon. Your opponent puts it on an empty carpet of its colour, and then takes a turn.
ghosts-help-draws = It is a draw if you both finish at once, if a position comes up three times, or after 200 actions without an escape.

lesson-title = Lesson { $number } of { $lessons }: { $name }
lesson-ask-next = Press Enter for the next lesson.
lesson-ask-again = That is allowed, but not what this lesson asks. Enter tries again.
lesson-ask-play = Press Enter to play the computer at its gentlest.
lesson-step-name = a step
lesson-step-text = The ghost in c3 is yours. Its triangle says that it is red; blue has a circle, and yellow a square. On your turn, a ghost of yours may take one step to an empty room.
lesson-step-task = Choose your ghost, then a marked room.
lesson-step-done = Good. Carpets matter only when a ghost enters the castle. After that it walks on any of them.
lesson-mirror-name = mirrors
lesson-mirror-text = The four silver rooms are mirrors. A ghost that stands in one may jump to any other that is empty.
lesson-mirror-task = Jump to another mirror.
lesson-mirror-done = Across the castle in one turn! A jump never starts a fight.
lesson-fight-name = a fight
lesson-fight-text = Step onto a ghost of another colour to fight it. Red beats blue, blue beats yellow and yellow beats red, whoever attacks.
lesson-fight-task = Attack the ghost that your red one beats.
lesson-fight-done = The loser goes to the dungeon, and the portal of the loser's colour turns a quarter clockwise. The blue one now opens on b5.
lesson-escape-name = portals
lesson-escape-text = A ghost escapes when it stands in the room that the portal of its own colour faces. The blue portal faces b5.
lesson-escape-task = Walk your blue ghost out.
lesson-escape-done = Free! Get a red, a blue and a yellow ghost out, and you win.
lesson-portal-name = turning a portal
lesson-portal-text = Your yellow ghost waits in e4, but the yellow portal faces the wall. It turns whenever a yellow ghost loses a fight.
lesson-portal-task = Turn the yellow portal.
lesson-portal-done = The portal came to the ghost. It would have freed your opponent's just the same, so look before you fight.
lesson-release-name = a release
lesson-release-text = Instead of moving, you may release one of your ghosts from the dungeon. Click on it here, or press 1 for red, 2 for blue or 3 for yellow.
lesson-release-task = Release a ghost.
lesson-release-done = There is a catch: your opponent chooses its carpet, and then takes a turn too.
lesson-win-name = losing to win
lesson-win-text = You need only a red ghost to win. One waits in c2, where the red portal turns next. You may start a fight that you will lose.
lesson-win-task = Win the game in one action.
lesson-win-done = You won, and you know the game. A real one begins with placing all 18 ghosts on carpets of their colour.

## Wumpus World

wumpus = Wumpus World
wumpus-agent-title = Wumpus World: agent { $agent }
wumpus-status = Actions { $actions }   Score { $score }
wumpus-in-cell = Here, in { $cell }
wumpus-breeze = Breeze: a pit is near
wumpus-no-breeze = No breeze
wumpus-stench = Stench: a Wumpus is near
wumpus-no-stench = No stench
wumpus-glitter =
    { $rules ->
        [mine] Glitter: gold is near
       *[other] Glitter: gold is here
    }
wumpus-no-glitter = No glitter
wumpus-carried = Carried
wumpus-in-the-mine = In the mine
wumpus-arrows =
    { $count ->
        [0] No arrows
        [one] 1 arrow
       *[other] { $count } arrows
    }
wumpus-gold =
    { $count ->
        [0] No gold
        [one] 1 heap of gold
       *[other] { $count } heaps of gold
    }
wumpus-pits =
    { $count ->
        [0] No pits
        [one] 1 pit
       *[other] { $count } pits
    }
wumpus-pits-unknown = A pit in 1 cell of 5
wumpus-wumpuses =
    { $count ->
        [0] No living Wumpus
        [one] 1 Wumpus
       *[other] { $count } Wumpuses
    }
wumpus-seed = Seed { $seed }
wumpus-bumped = Bump! That is a wall.
wumpus-missed = The arrow is lost in the dark.
wumpus-screamed = A scream echoes through the mine: a Wumpus is dead!
wumpus-no-arrow = There is no arrow left.
wumpus-took-gold = Gold taken!
wumpus-no-gold = There is no gold here.
wumpus-no-way-out = The only way out is at the entrance, a1.
wumpus-fell = A pit!
wumpus-eaten = A Wumpus!
wumpus-won = Out of the mine with the gold! Final score: { $score }.
wumpus-left = Out of the mine, alive but empty-handed. Final score: { $score }.
wumpus-dead = The mine keeps another explorer. Final score: { $score }.
wumpus-timeout = The lamp has burnt out. Final score: { $score }.
wumpus-on-gold = There is gold here!
wumpus-goal-find = Find the gold. Pits and the Wumpus kill.
wumpus-goal-leave = Now back to the ladder in a1.
wumpus-ask-aim = Shoot which way?
wumpus-ask-walk = Find the gold. Walk with the arrows or a click. Pits and the Wumpus kill.
wumpus-ask-flag = Choose a cell to flag it: once for a pit, twice for a Wumpus.
wumpus-flagged = You flagged that cell. Ask again to go in all the same.
wumpus-empty-handed = You have no gold. Ask again to climb out all the same.
wumpus-ask-grab = Press G to take it.
wumpus-ask-climb = Press C to climb out with the gold.
wumpus-help-goal = Find the gold, grab it and climb out at the entrance. Each cell tells you what lies next to it.
wumpus-help-breeze = A breeze: a pit is one step away, never diagonally. Pits kill.
wumpus-help-stench = A stench: a living Wumpus is one step away. It kills too.
wumpus-help-stench-classic = A stench: the Wumpus, dead or alive, is here or one step away.
wumpus-help-glitter = A glitter: gold is one step away.
wumpus-help-glitter-classic = A glitter: the gold is in this cell.
wumpus-help-arrow = You have an arrow for each Wumpus. Press F, then a direction, to shoot into the next cell. A scream tells of a hit.
wumpus-help-arrow-classic = You have one arrow. F shoots it the way that you face, as far as the wall. A scream tells of a hit.
wumpus-help-score = Each action costs 1 point and death 1000. Each heap of gold earns 1000, and leaving with any earns 1000 more.
wumpus-help-score-classic = Each action, even a turn, costs 1 point, the arrow 10 more and death 1000. Leaving with the gold earns 1000.

odds-legend = P pit, W Wumpus, G gold
odds-safe = safe
odds-pit = P { $percent }%
odds-wumpus = W { $percent }%
odds-gold = G { $percent }%
deduced-nothing = Nothing next to the explored cells is certain.
deduced-calm = { $cell } is safe: { $witness } has neither breeze nor stench.
deduced-safe = { $cell } is safe: { $pit }, and { $wumpus }.
deduced-holds =
    { $thing ->
        [pit] { $cell } is a pit: { $because }.
        [wumpus] { $cell } holds a Wumpus: { $because }.
       *[gold] { $cell } holds gold: { $because }.
    }
because-no-sign =
    { $thing ->
        [pit] { $witness } has no breeze
       *[wumpus] { $witness } has no stench
    }
because-stench-elsewhere = the Wumpus is next to { $witness }
because-arrow = an arrow has been through it
because-all-dead = no Wumpus lives
because-counted-out =
    { $thing ->
        [pit] the pits are all needed for other breezes
       *[wumpus] the Wumpuses are all needed for other stenches
    }
because-only-place =
    { $thing ->
        [pit] { $witness } has a breeze, and its other neighbours have no pit
        [wumpus] { $witness } has a stench, and its other neighbours have none
       *[gold] { $witness } glitters, and its other neighbours have none
    }
because-counted-in =
    { $thing ->
        [pit] nothing else fits the breezes and the number of pits
        [wumpus] nothing else fits the stenches and the number of Wumpuses
       *[gold] nothing else fits the glitter and the number of heaps
    }
advice-revisit = Go back to { $cell }, to smell whether another Wumpus is near.
advice-gamble = Nothing is safe. The best risk is { $cell }, which kills { $percent }% of the time.
advice-shoot = Nothing is safe. An arrow into { $cell } is the best way on.
advice-go-home = Take the gold back to a1, and climb out.
advice-give-up = Nothing is safe, and no risk is worth it. Climb out at a1.

inquest-title = What could be known
inquest-risk = { $cell } had a { $percent }% chance of killing you.
inquest-smaller-risk = Nothing was safe, but { $cell } had only { $percent }%.
inquest-bad-luck = Nothing was safe, and no risk paid better. That was bad luck.
inquest-shoot = Nothing was safe, but an arrow into { $cell } would have told more.
inquest-revisit = A second visit to { $cell } would have told more.
inquest-grab = There was gold under your feet.
inquest-leave = It was time to go back and climb out.

## Links and files

link-damaged = This link is damaged, most likely cut short. Copy all of it.
link-too-large = That is too large for a link. Send it as a file.
link-newer = This link needs a newer masmorra. Reload the page while online.
open-too-large = That file is too large: the most is 4 MiB.
open-bad-link = The game in this link cannot be opened, at line { $line }, column { $column }: { $cause }.
open-bad-record = This record cannot be opened, at line { $line }, column { $column }: { $cause }.
open-bad-world = This world cannot be opened, at line { $line }, column { $column }: { $cause }.
open-unknown = This is no map, record or world.
open-bad-map = This map is not valid.
open-loose-map = This map can be played, but graders refuse it.
open-problem = Line { $line }, column { $column }: { $what }
open-more = And { $count } more.
share-level = Whoever opens this link plays this level.
share-mine = Whoever opens this link explores this mine, from its entrance.
share-game = Whoever opens this link plays on from here. Send one back after each turn.
share-replay = Whoever opens this link watches this game, and can then try it.
page-share = Share
page-open = Open
page-choose = Choose a file
page-paste = Paste a link, a map, a world or a record.
page-copy = Copy link
page-copied = Copied
page-send = Send
page-download = Save file
page-close = Close
page-link = Link
page-name = Name
page-nothing-to-share = Open a game, or draw a valid map, to share it.
page-up = Up
page-right = Right
page-down = Down
page-left = Left

## For screen readers

narrate-hero = Line { $line }, column { $column }.
narrate-cell = Line { $line }, column { $column }: { $what }.
narrate-action = Last action: { $action }.
narrate-ghost = { $room }: { $name }'s { $colour } ghost.
narrate-carpet = { $room }: { $colour } carpet.
narrate-portal = { $room }: { $colour } portal.
narrate-mirror = { $room }: mirror.
narrate-flag =
    { $flag ->
        [pit] { $cell }: flagged as a pit.
        [wumpus] { $cell }: flagged as a Wumpus.
       *[none] { $cell }: no flag.
    }

## Where there is no keyboard

editor-how-touch = Tap or drag to paint. Hold a cell to erase it.
editor-unsaved-changes-touch = You left unsaved changes last time. Redo brings them back.
ghosts-hint-release-touch = Hint: release a { $colour } ghost.
ghosts-name-hint-touch = Type a name, or choose the computer: level 1 is gentle, 5 is not.
lesson-ask-again-touch = That is allowed, but not what this lesson asks.
lesson-ask-next-touch = On to the next lesson.
lesson-ask-play-touch = Now play the computer at its gentlest.
lesson-release-text-touch = Instead of moving, you may release one of your ghosts from the dungeon.
menu-map-about-touch = A map that you have saved.
menu-sound-about-touch = Short effects for what happens in the games.
solong-ending-again-touch = Tap here to try again.
solong-ending-finish-touch = Tap here to finish.
solong-ending-new-run-touch = Tap here for a new run.
solong-ending-next-touch = Tap here for the next level.
solong-ending-route-touch = Tap here to see the best route.
solong-help-hero-touch = Walk with the pad or by swiping. Each step counts as a move; waiting and walking into a wall do not.
wumpus-ask-climb-touch = Climb out with the gold.
wumpus-ask-grab-touch = Grab it.
wumpus-ask-walk-touch = Find the gold. Tap a cell to walk, and hold one to flag it. Pits and the Wumpus kill.
wumpus-help-arrow-touch = You have an arrow for each Wumpus, which reaches the next cell. A scream tells of a hit.
