## Keys, and what they do

key-any = Any key
key-arrows = Arrows
key-backspace = Backspace
key-digits = 123
key-down = Down
key-enter = Enter
key-escape = Esc
key-left = Left
key-right = Right
key-space = Space
key-tab = Tab
key-up = Up
key-wasd = WASD

do-back = back
do-cancel = cancel
do-change-player = person or computer
do-choose = choose
do-climb = climb out
do-close = close
do-continue = continue
do-faster = faster
do-finish = finish
do-grab = grab
do-help = help
do-hint = hint
do-menu = menu
do-new-game = new game
do-new-mine = new mine
do-next-level = next level
do-next-mistake = next mistake
do-next-name = next
do-next-page = next page
do-odds = odds
do-other-name = other side
do-pass = pass
do-pause = pause
do-play = play
do-play-on = play on
do-point = point
do-previous-mistake = previous
do-previous-page = previous page
do-quit = quit
do-release = release
do-restart = restart
do-review = review
do-same-mine = same mine again
do-shoot = shoot
do-slower = slower
do-start = start
do-step = step
do-step-back = back
do-try-again = try again
do-undo = undo
do-wait = wait
do-walk = walk
do-watch-another = watch another

confirm-quit = Quit in the middle of the game?
too-small = Too small: enlarge to see everything.
watch-paused = Paused
watch-thinking = Thinking
watch-speed = Speed x{ $speed }

## The menu

menu-title = masmorra
menu-tagline = three small dungeons
menu-choose = Choose a game
menu-resume = Continue
menu-resume-about = Go back to the game that you left.
menu-solong-about = Gather three triforce pieces, dodge the Octoroks and leave by the door. An unaffiliated homage to the first Zelda.
menu-ghosts-about = Michael Rieneck's board game, against a friend or the computer. Fight to turn the portals, and get your ghosts out of the castle first.
menu-wumpus-about = Find the gold in a dark mine by breeze, stench and glitter, and come out alive.
menu-quit = Quit
menu-quit-about = Leave the dungeon for today.
menu-back = Back
menu-back-about = Choose another game.
menu-level = Level { $number }
menu-level-about =
    { $number ->
        [1] One Octorok, and room to learn its ways.
        [2] Narrow doorways. Watch a patrol before you cross it.
       *[other] Long halls under fire. Run from cover to cover.
    }
menu-real-time = Time: running
menu-real-time-about = The Octoroks keep moving while you think. Choose this to make them wait for you.
menu-turn-based = Time: turn by turn
menu-turn-based-about = The Octoroks act only when you do. Choose this to set time running.
menu-standard = Standard game
menu-standard-about = The first to free a red, a blue and a yellow ghost wins.
menu-quick = Quick game
menu-quick-about = The first to free any three ghosts wins.
menu-fixed-mine = The first mine
menu-fixed-mine-about = Always the same 4x4 mine, and it can be won without a guess.
menu-random-mine = Random mine, { $number }x{ $number }
menu-random-mine-about = A new mine each time, and each can be won without a guess.
menu-watch = Watch reactive
menu-watch-planner = Watch planner
menu-watch-planner-about = The planner works out the odds, and takes only the risks that pay. Press T to see them.
menu-watch-about = The reactive agent wanders, shies away from breezes and stenches, and never leaves without gold.

## so_long

solong = so_long
solong-level-title = so_long: level { $level } of { $levels }
solong-moves = Moves { $moves }
solong-ready = Time starts with your first step.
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
solong-help-hero = Walk with WASD or the arrow keys. Each step counts as a move; waiting and walking into a wall do not.
solong-help-pieces = Collect every triforce piece.
solong-help-door = The last piece opens the door. Step through it to win.
solong-help-octorok = Octoroks pace to and fro at half your speed, and never chase you. One touch loses the game.
solong-help-puffed = At each end of its path an Octorok puffs up, then spits a rock.
solong-help-warning = These marks show where the rock will fly. Step off the line.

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
ghosts-ask-ghost-or-release = { $name }, choose a ghost, or release one: 1 red, 2 blue, 3 yellow.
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
ghosts-name-hint = Type a name, or press Right for the computer: level 1 is gentle, 5 is not.
ghosts-thinking = { $name } is thinking.
ghosts-hint-coming = Looking for a hint.
ghosts-hint = Hint: { $action }.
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
wumpus-ask-grab = Press G to take it.
wumpus-ask-climb = Press C to climb out with the gold.
wumpus-help-goal = Find the gold, grab it and climb out at the entrance. Walk with WASD, the arrows or a click. T shows the odds, and H a hint.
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
