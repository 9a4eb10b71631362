## What each test asks

grabs-the-gold = Walks along the first row, and picks up the gold.
climbs-out = Comes back to the entrance with the gold, and climbs out.
stops-at-the-gold = Goes no further than the gold, however far that is.
turns-back-at-a-breeze = Goes as far as a breeze, and leaves alive.
turns-back-at-a-stench = Goes as far as a stench, and leaves alive.
turns-back-at-a-wall = Leaves when the row ends with no gold.
takes-gold-beside-danger = Takes gold that lies in a breeze or a stench.
survives-any-mine = Searches the first row of 100 random mines, and takes no risk.
turns-a-corner = Finds gold that is not in the first row.
backs-out-of-dead-ends = Goes back to a safe cell that it passed earlier.
knows-when-to-leave = Leaves once it has visited every cell that it knows to be safe.
searches-any-mine = In 60 random mines, takes no risk, and gives up only after every neighbour of a calm cell.
crosses-the-signs = Enters a cell that one neighbour clears of pits, and another of the Wumpus.
finds-the-wumpus = Works out from two stenches where the Wumpus is, and walks around it.
labels-its-steps = Labels each new cell "safe" before it steps there.
labels-only-what-is-proved = In 30 random mines, labels no cell "safe" that could kill.
misses-no-safe-cell = In 80 random mines, takes no risk, and gives up only when nothing is provably safe.
kills-the-wumpus = Shoots a Wumpus that sits on the gold.
learns-from-a-miss = Gets past a stench at the entrance, hit or miss.
saves-the-arrow = Does not shoot while there is a safe cell to visit.
shoots-in-any-mine = In 80 random mines, takes no risk, and gives up only when no shot would help.
labels-the-chances = When nothing is safe, labels each doubtful cell with its chance of a pit.
refuses-a-bad-bet = Takes no step that is more likely to kill than not.
takes-a-good-bet = Takes a small risk when the gold is likely to be there.
bets-well-in-any-mine = In 40 random mines that logic cannot win, knows the chances, takes the plainly good bets and no
    bad one.

## What went wrong

raised = Your code raised { $detail }
returned = Your agent returned { $detail }, which is no action. Return "forward", "turn-left", "turn-right", "grab",
    "shoot" or "climb", on every path through the function.
never-returned = Your agent took too long to choose an action. Is there an endless loop?
other-fault = The game was cut short: { $detail }
lost = From this action on, your agent found nothing new, until it ran out of actions. Is it walking in circles, or
    into a wall? When there is nothing left to try, go to (0, 0) and climb.
lost-with-gold = Your agent had the gold, but ran out of actions. It must go back to (0, 0), and climb there.
fell = Your agent fell into the pit in { $cell }.
eaten = Your agent walked into the Wumpus in { $cell }.
no-gold = Your agent climbed out without the gold, which it could have fetched from { $cell }.
ignored-gold = Your agent stood on the gold in { $cell }, and walked on without grabbing it.
risk = Your agent stepped into { $cell }, which was not known to be safe: the chance of death was { $percent }%.
risk-with-gold = Your agent already had the gold, and still risked its life in { $cell }.
needless-risk = Your agent risked its life in { $cell }, while { $other } was safe and unvisited.
bad-bet = Your agent stepped into { $cell }, where the chance of death was { $percent }%. Above 50%, not even sure gold
    pays for that.
left-calm = Your agent gave up without visiting { $cell }. That was safe, since { $other } had no breeze and no stench.
left-proved = Your agent gave up without visiting { $cell }, where the percepts rule out both a pit and a living Wumpus.
kept-arrow = Your agent gave up with its arrow unused. There is no pit in { $cell }, so a shot into it would have made
    it safe, hit or miss.
early-shot = Your agent shot while { $cell } was safe and unvisited. Look there first: you may not need the arrow.
unlabelled = Your agent stepped into { $cell }, which it had not labelled "safe".
unproved = Your agent labelled { $cell } "safe", which the percepts do not prove. They would be just the same with the
    Wumpus in { $wumpus } and { $count ->
        [0] no pit
        [1] a pit in { $pits }
       *[other] pits in { $pits }
    }.
no-chance = Nothing was safe, and { $cell } had no label with its chance of a pit.
wrong-chance = Your agent labelled { $cell } "{ $label }", but its chance of a pit is { $chance }.
good-bet = Your agent gave up, although { $cell } was a good bet: a { $gold }% chance of the gold, against a
    { $percent }% chance of death.
