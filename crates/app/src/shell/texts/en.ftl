## Commands and keys

keys-title = Keys
keys-leave = Go back. The game is saved as you play.
keys-help = Show the rules and the keys.
keys-menu = Point at an entry, or change a setting.
keys-mute = Turn the sound off or on.
keys-undo = Undo and redo. A score that undo helped with gets a *.
keys-walk = Walk.
keys-watch-ends = Go to the start, or to the end.
keys-watch-try = Play this game yourself, from its start.
keys-watch-pause = Pause, or play.
keys-watch-speed = Go faster or slower.
keys-watch-step = Step forwards, or back.

do-back = back
do-cancel = cancel
do-change = change
do-choose = choose
do-close = close
do-continue = continue
do-done = done
do-edit = edit
do-faster = faster
do-from-start = from the start
do-help = help
do-hint = hint
do-menu = menu
do-next-mistake = next mistake
do-next-page = next page
do-pause = pause
do-play = play
do-point = point
do-previous-page = previous page
do-quit = quit
do-redo = redo
do-replay = replay
do-restart = restart
do-slower = slower
do-speed = speed x{ $speed }
do-stay = stay
do-step = step
do-step-back = step back
do-try = try
do-try-again = try again
do-undo = undo
do-watch-another = watch another
sound-off = Sound off.
sound-on = Sound on.
undos = Undos { $count }
seen-before = Seen before
practice = Practice
practice-about = A shared game earns no best.
you = You
watch-paused = Paused
watch-thinking = Thinking
watch-speed = Speed x{ $speed }

## Scores and storage

best-new = A new best!
best-plain = { $words }.
best-with-undo = { $words }, with undo.
best-seen-before = { $words }, not at the first try.
storage-not-saved = Could not save: { $cause }.
storage-play-on = You can play on. Earlier saves are safe, but new ones may be gone when you quit.
storage-damaged = This file is damaged, at line { $line }: { $cause }.
storage-damaged-record = This file is damaged, at line { $line }: { $cause }.
storage-unreadable = This file cannot be read: { $cause }.
storage-set-aside = It has been set aside, unchanged, as { $name }.
storage-left-alone = It has been left as it is.
storage-newer = { $name } is from a newer masmorra. It has been left as it is.
storage-unknown = { $name } is changed, or from a newer masmorra. It has been left as it is.
storage-large-game = This game is too large to be saved. It ends when you leave it.
confirm-large-game = This game is too large to be saved. Leave it?
setting-unknown = settings.txt, line { $line }, is ignored: { $key } is no setting.
setting-invalid = settings.txt, line { $line }, is ignored: { $cause }.
cause-full = there is no space left
cause-denied = access is not allowed
cause-too-large = it is too large

## The menu

menu-title = masmorra
menu-tagline = three small dungeons
menu-choose = Choose a game
menu-start-here = First time? Start here
menu-help-saving = Every game is saved as you play. The first screen lists those under way, and each game its recent ones to finish or replay.
menu-continue = Continue
menu-continue-about = Go on with { $game }: { $which }
menu-replay-about = Watch again, step by step: { $game }, { $which }
menu-recent = Recent games
menu-recent-about = Your latest games, to finish or to replay step by step.
menu-under-way = All under way
menu-under-way-about = Every game that you have yet to finish, with your turns on top.
menu-notifications = Notify me
menu-notifications-about = A notification when it is your turn online, while this page is open and you are elsewhere.
gamepad-connected = Gamepad: A chooses, B goes back, X reaches the buttons, and Y undoes.
notifications-refused = The browser does not allow notifications from this site. Its settings can change that.
title-your-turn =
    { $count ->
        [one] Your turn
       *[other] Your turn in { $count } games
    }
menu-played-elsewhere = That game has gone on in another window. The list is up to date now.
menu-daily = Daily games
menu-daily-about = A level, a puzzle and a mine, the same for everyone today. Win one each day to keep a streak.
daily-days = { $count ->
        [1] 1 day
       *[other] { $count } days
    }
daily-streak = Streak { $count }
daily-longest = Longest { $count }
daily-streak-long = { $count } days running
daily-won = won, { $score }
daily-won-aided = won with help, { $score }
daily-lost = lost, { $score }
daily-too-late = Too late to count
daily-saved = Daily { $date }
daily-share = Share results
daily-share-about = Today's results in a few lines, which give nothing away.
menu-settings = Settings
menu-settings-about = Language, sound, music and animation.
menu-quit = Quit
menu-quit-about = Leave the dungeon for today.
menu-language = Language
menu-language-about = English or Portuguese, or whichever the system is set to.
menu-sound = Sound
menu-sound-about = With sound off, there are no effects and no music.
menu-music = Music
menu-music-about = A tune for the menu, and one for each game.
menu-animation = Animation
menu-animation-about = With animation off, everything is in its new place at once.
value-on = on
value-off = off
language-system = system
language-en = English
language-pt = Português
saved-open = under way
saved-over = over
saved-won = won
saved-lost = lost
saved-when = { $summary }, { $when }
age-now = just now
age-minutes =
    { $count ->
        [one] 1 minute ago
       *[other] { $count } minutes ago
    }
age-hours =
    { $count ->
        [one] 1 hour ago
       *[other] { $count } hours ago
    }
age-days =
    { $count ->
        [one] 1 day ago
       *[other] { $count } days ago
    }
age-months =
    { $count ->
        [one] 1 month ago
       *[other] { $count } months ago
    }
age-years =
    { $count ->
        [one] 1 year ago
       *[other] { $count } years ago
    }

## Gestures

gestures-title = Touch
gestures-zoom = Pinch a board to zoom, and move it with two fingers.
keys-menu-gesture = Tap an entry to choose it, or a value to set it. The gates in the picture open their games.
keys-walk-gesture = Swipe across the board to take a step.
keys-restart-gesture = The pad steps too, and walks on while you hold it.
keys-travel-gesture = Tap a cell that you have visited, or one beside those, to walk there.
keys-flag-gesture = Hold a cell that you suspect to flag it.
keys-choose-gesture = Tap a ghost, then its room.
keys-paint-gesture = Tap or drag to paint with the chosen brush.
keys-erase-gesture = Hold a cell to erase it.
keys-watch-pause-gesture = The buttons pause the game, and step through it.
keys-undo-gesture = A score that undo helped with gets a *.
keys-leave-gesture = The arrow at the top goes back, and so does your phone's Back. The game is saved as you play.

## A board in words

page-board = Board
page-board-words = The board in words
page-details = Details
page-actions = Actions
page-pad = Walk
page-line = Line
page-to = to
page-log = What has happened
sprite-hero = hero
sprite-selected = selected
sprite-target = marked
sprite-up = up
sprite-right = right
sprite-down = down
sprite-left = left

## Links and files

link-damaged = This link is damaged, most likely cut short. Copy all of it.
link-too-large = That is too large for a link. Send it as a file.
link-newer = This link needs a newer masmorra. Reload the page while online.
link-older = This link is older than your game.
link-older-remedy =
    Your game opens instead. It is { $count ->
        [one] 1 action
       *[other] { $count } actions
    } further on.
link-from-finished = This link is from a game that has already ended.
link-end-shown = This is how it ended.
link-diverged = This link differs from your game, from action { $number } on.
link-opens-apart = It opens as a game of its own. Yours is kept under Recent games.
link-already-begun = You have begun this already, so it goes on where you left it.
open-too-large = That file is too large: the most is 4 MiB.
open-bad-link = The game in this link cannot be opened, at line { $line }, column { $column }: { $cause }.
open-not-utf8 = This record is not UTF-8, at line { $line }, column { $column }. Save it as UTF-8, and open it again.
open-bad-record = This record cannot be opened, at line { $line }, column { $column }: { $cause }.
open-unknown = This is no map, record or world.
open-binary = This is no map, record or world: those are text, and this file is not.
record-heading = it should begin `masmorra record 1`
record-newer = version { $version } needs a newer masmorra
record-version = { $found } is no version that this masmorra reads
record-no-game = { $found } is no game
record-other-game = it is a record of another game, { $found }
record-missing-line = expected a line that begins with `{ $keyword }`
record-notes = a record holds at most { $most } notes
record-cut-short = the record is cut short: it has no `{ $keyword }` line
record-setup = the map, mine or position that the game starts from is not valid
record-no-action = { $found } is not an action of this game
record-refused = the rules do not allow { $found } at that point
record-after-end = nothing may follow the `end` line
and-more = And { $count } more.
share-replay = Whoever opens this link watches this game, and can then try it.
share-daily = Your results give nothing away, and the link leads to the daily games.
share-copied = Copied, and ready to paste
share-not-copied = No clipboard here: copy this by hand
page-copy-message = Copy
page-message = Results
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
page-nothing-to-share = Open a game, or draw a valid map, to share it.
page-up = Up
page-right = Right
page-down = Down
page-left = Left

## Medals

medal-gold-name = Gold
medal-silver-name = Silver
medal-bronze-name = Bronze
