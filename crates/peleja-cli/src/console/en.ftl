## Commands. Each list is what can be typed; its first word is the one shown. All languages' words are accepted.

verb-use = use, cast
verb-preview = preview
verb-move = move, walk
verb-route = route
verb-hint = hint
verb-choose = choose
verb-next = next, start, end, pass
verb-tactics = tactics
verb-undo = undo
verb-redo = redo
verb-health = health, hp
verb-damage = damage
verb-heal = heal
verb-status = status
verb-clear = clear
verb-equip = equip
verb-unequip = unequip
verb-grant = grant
verb-revoke = revoke
verb-transform = transform
verb-set = set
verb-order = order, initiative
verb-add = add
verb-remove = remove
verb-place = place
verb-hand = hand
verb-auto = auto
verb-dice = dice
verb-halt = halt
verb-show = show
verb-map = map
verb-actions = actions
verb-why = why, explain
verb-log = log
verb-describe = describe
verb-help = help, ?
verb-quit = quit, exit

word-roll = roll, rolls
word-critical = crit, critical
word-not-critical = nocrit
word-advantage = advantage, adv
word-disadvantage = disadvantage, disadv, dis
word-reach = reach
word-real = real, on
word-auto = auto, off
word-all = all
word-cancel = cancel

level-tactics = tactics
level-random = random
level-novice = novice, easy
level-skilled = skilled, medium
level-expert = expert, hard, search
level-master = master

slot-ability = ability
slot-target = target
slot-cell = cell
slot-unit = unit
slot-status = status
slot-item = item
slot-damage-type = damage type
slot-kind = kind
slot-team = team
slot-quantity = stat
slot-name = name
slot-roller = dice mode
slot-player = level
slot-ruling = ruling
slot-level = value
slot-amount = amount
slot-duration = duration
slot-stacks = stacks
slot-count = count
slot-roll = roll

help-use = Use an ability. The word “use” may be left out.
help-preview = Tell what an ability would do.
help-move = Walk to a cell, such as c4, or to a named spot.
help-route = Show the way that “move” would take, and what it would risk.
help-hint = Tell what good play would do now, and its chance of winning.
help-choose = Answer a question, by the number of an option.
help-next = Start the battle, or end this turn.
help-tactics = Let the unit's tactics play the rest of this turn.
help-undo = Take back the last command, or the last few.
help-redo = Take back the last undo.
help-health = Set health (30) or change it (-5, +5). Above 0 it revives.
help-damage = Deal damage from a trap or a fall, through resistances and shields.
help-heal = Give back health.
help-status = Put a status on a unit, or set the duration and stacks of one it has.
help-clear = Take a status off a unit.
help-equip = Put an item on a unit, in place of what is in its slot.
help-unequip = Take an item off a unit.
help-grant = Give a unit an ability.
help-revoke = Take an ability from a unit.
help-transform = Turn a unit into another kind or, with no kind, back.
help-set = Set a resource or a base stat (12), or change it (-2, +2).
help-order = Say who goes first, in this and later rounds; “auto” goes by agility.
help-add = Add a combatant.
help-remove = Take a unit out of the battle.
help-place = Put a unit on a cell, with no walking and no reactions.
help-hand = Play these units or teams by hand, or “all”.
help-auto = Leave these units or teams, or “all”, to their tactics or to a level of play.
help-dice = Be asked for real dice in every action by hand, or let the console roll.
help-halt = Stop a unit's script, zones and delayed effects, and play it by hand.
help-show = Show the order of play, or one unit's sheet.
help-map = Show the map with its legend; a large one, around a cell.
help-actions = List what the acting unit can do, and why it cannot do the rest.
help-why = Break down the latest hits and heals.
help-log = Show the log, or its last lines.
help-describe = Tell what an ability, status, item or damage type does.
help-help = Show this list.
help-quit = Leave. The session is already saved.
help-more =
    A level is tactics, random, novice, skilled, expert, master, or a number of
    {"  "}playouts: how many battles are played out for each decision.
    Rulings go after the target, in any order:
    {"  "}roll 17 3+4    totals of real dice, in order; “roll” alone asks for each
    {"  "}crit, nocrit   call the hit critical, or not
    {"  "}advantage, disadvantage
    {"                 "}one more die in the first roll, or in the one asked for
    {"  "}reach UNIT…    who an area reaches
    Names may be cut short, in any case and without accents.

## Opening and leaving.

started = New session with seed { $seed }, saved after every command to { $path }.
resumed = Resumed { $path }, with seed { $seed }.
converted = It was of an earlier format, and has been played again under the present rules. The original is kept as { $path }.
unfinished-command = Its last command had not been written whole, and is dropped.
omitted = “{ $command }” could not be played whole under the present rules: { $cause }
omissions = { $count ->
        [one] One command is no longer legal: the log shows which.
       *[other] { $count } commands are no longer legal: the log shows which.
    }
content-name = this is the name of a content file, which an `include` would load; give it another ending, such as .replay
set-aside = The earlier session is now { $path }.
farewell = Saved. To go on: peleja play { $path }
farewell-over = Saved. To see it again: peleja replay { $path }
real-time = the console plays battles in turns, and this one is in real time; watch it with `{ $command }`
only-a-replay = this replay is not a session of the console; open it with `peleja replay { $path }`
session-is-fixed = a session keeps its seed and rules; to use --seed, --set or --new, give the scenario instead
in-the-way = this file is not a readable session of this battle, so it is left alone; choose another with --save
session-finished = this session's battle is over; start another with --new, or open it with `peleja play { $path }` or `peleja replay { $path }`
session-differs = this session began with another seed, other --set values or other files; go on with it with `peleja play { $path }`, or start another with --new
unsaved = Nothing was done, because the session cannot be saved: { $cause }
changed-elsewhere = Nothing was done: another program or console has changed { $path }. Quit and open it again.

## Lines that cannot be read.

line-number = line { $number }
not-utf8 = That line is not in UTF-8. Save the script with that encoding.
too-long = That line has too many words.
not-in-hand = “{ $typed }” is not in the hand.
unknown-command = “{ $typed }” is neither a command nor an ability of the acting unit. Type “help”.
unknown-command-near = “{ $typed }” is neither a command nor an ability of the acting unit. Did you mean “{ $nearest }”?
unknown = No { $what } matches “{ $typed }”. Choose from: { $names }.
unknown-near = No { $what } matches “{ $typed }”. Did you mean “{ $nearest }”?
unknown-none = No { $what } matches “{ $typed }”: there is none to choose from.
ambiguous = “{ $typed }” could be: { $names }.
missing = The { $what } is missing.
with-usage = { $message } Type: { $usage }
surplus = “{ $typed }” is more than this command takes.
not-a-number = “{ $typed }” is not a number.
not-whole = “{ $typed }” is not a whole number above 0.
not-positive = “{ $typed }” is not above 0.
not-playouts = “{ $typed }” is not a number of playouts from 1 to { $most }.
not-a-roll = “{ $typed }” is not a roll, such as 17 or 3+4.
not-a-cell = “{ $typed }” is neither a cell from a1 to { $last } nor a spot.
thousands = “{ $typed }” could be thousands or a fraction. Type it with no thousands separator.
too-large = That number is too large.

## Commands that cannot be done.

refused = Not allowed: { $reason }.
failed = Nothing was done: { $cause }.
campaign-move-on = The party has won. “next” moves on, and “undo” goes back into the battle.
campaign-ready = “next” sets up the battle that follows, and closes this one to “undo”. { $battle }.
campaign-battle-kept = The last battle is kept as { $path }.
campaign-hint = Best for the rest of the campaign: { $option } (“{ $command }”).
is-over = The battle is over. “undo” goes back into it.
not-begun = The battle has not begun. Type “start”.
nobody-acts = It is nobody's turn by hand. “next” plays on, and “hand” takes over a unit.
trouble = The next step fails: { $cause }. Use “clear”, “halt” or “remove” on its cause, or “undo”.
is-dead = { $name } is dead. Health above 0 revives it.
is-away = { $name } has not arrived yet.
which-target = On whom? Add one of: { $names }.
which-cell = Where? Add a cell, such as c4, or a unit.
nobody-there = Nobody stands on { $cell }.
no-map = This battle has no map.
which-team = On which team? Add one of: { $names }.
name-taken = The name “{ $name }” is taken, is empty or has a #.
no-area = This ability has no area, so “reach” does not apply.
no-dice = This ability rolls no dice, so it can have no advantage or disadvantage.
critical-both = A hit cannot be called both “crit” and “nocrit”.
roll-impossible = { $dice } cannot show { $total }: it gives { $least } to { $most }.
roll-explodes = { $dice } cannot show { $total }: a die on its highest face is rolled again, and the two are added.
rolls-surplus = No dice are left for { $rolls }. Give one total for each roll, as 7 or 3+4.
dice-first = Waiting for { $dice }. Type its total, “auto” to have the rest rolled, or “cancel”.
undo-too-far = { $count ->
        [0] There is nothing to undo.
        [one] There is only one command to undo.
       *[other] There are only { $count } commands to undo.
    }
nothing-to-redo = There is nothing to redo.

## What was done.

how-to-choose = Type “{ $command }” for the first, and so on.
choose-first = There is a question to answer first.
nothing-to-choose = There is no question to answer.
no-such-option = Choose from 1 to { $most }.
ask-dice = Roll { $dice } for { $name } ({ $least }–{ $most }), { $purpose }:
for-success = to see if { $source } works
for-named = as “{ $what }” in { $source }
for-damage = as damage of { $source } ({ $what })
for-healing = as healing of { $source }
for-status = for { $what } from { $source }
for-repeats = as repeats of { $source }
for-other = in { $source }
cancelled = The action was not played.
rolls-unused = Not needed: { $rolls }.
unreached = Not affected: { $names }.
undone = Undid { $commands }.
redone = Redid up to “{ $command }”.
now-hand = By hand: { $names }.
now-auto = By tactics: { $names }.
now-random = At random: { $names }.
now-search = By search, with { $count ->
        [one] one playout
       *[other] { $count } playouts
    } for each decision: { $names }.
now-real-dice = Real dice will be asked for.
now-auto-dice = The console rolls the dice.
now-order = First in every round: { $names }.
now-agility = New rounds go by agility.
now-unchanged = Nothing changes for { $name }.
now-value = { $name }: { $what } { $value }.
now-placed = { $name } is on { $cell }.
now-added = { $name } acts from the next round, or in this one if named in “order”.

## The state of the battle.

standing-setup = Before the battle
standing-cards = Round { $round } · { $name } · { $piles }
standing-turn = Round { $round } · { $name } · actions: { $main } main, { $utility } utility
standing-movement = { $turn } · move: { $left }
standing-question = Round { $round } · { $name } has a choice to make
standing-paused = Round { $round } · paused
standing-won = Round { $round } · won by { $team }
standing-draw = Round { $round } · a draw
standing-timeout = Round { $round } · out of time
advice-setup = Get ready with “auto”, “dice”, “order” and “add”, then “start”. “help” lists the commands.
mark-auto = auto
mark-search = auto { $playouts }
mark-intent = next: { $action }
mark-dead = dead
mark-away = on the way
mark-rounds = { $left }r
mark-seconds = { $left }s
mark-suppressed = { $status } suppressed
forecast-damage = { $amount } damage
forecast-healing = { $amount } healing
forecast-mean = { $range } (mean { $mean })
forecast-death = { $chance } to die
only-as-a-reaction = only as a reaction
and-more = { $count } more
hint = Hint for { $name }: { $advice }.
hint-chance = Chance of a win for { $team }: about { $chance }, from { $count ->
        [one] one playout
       *[other] { $count } playouts
    }.
hint-command = To do it: { $command }
hint-others = Also weighed:
hint-runner-up = { $chance }  { $advice } ({ $count ->
        [one] one playout
       *[other] { $count } playouts
    })
hint-more = and { $count } more
nothing-to-tell = Nothing to tell.
sheet-form = Form: { $list }
sheet-resources = Resources: { $list }
sheet-statuses = Statuses: { $list }
sheet-abilities = Abilities: { $list }
sheet-items = Items: { $list }
sheet-stats = Stats: { $list }
map-part = This is { $first } to { $last }. “map” with a cell shows another part.
map-floor = Floor
map-wall = Wall
map-marks = Marks: + within a walk, * on a route or in an area, ! a hazard on a route.
map-scale = A cell counts for { $scale }.
map-spots = Spots: { $list }
map-regions = Regions: { $list }
route-cost = To { $cell } takes { $cost } of { $left }: { $path }
route-hazards = Hazards: { $list }
route-provokes = Leaves the reach of: { $names }

## The screen.

title-actions = Actions
title-commands = Commands
title-details = Details
title-log = Log
title-dice = Real dice
title-reach = Who is reached
title-cell = Which cell
menu-start = Start the battle
menu-end = End the turn
menu-next = Play on
menu-more = Game master…
menu-done = Done
menu-on-map = A cell of the map…
menu-skip = (the usual)
menu-everyone = Everyone it affects
menu-roll-rest = Roll the rest for me
menu-advantage = With advantage
menu-disadvantage = With disadvantage
menu-cancel = Cancel the action
menu-critical = Critical: { $call ->
        [yes] yes
        [no] no
       *[luck] by luck
    }
prompt-value = { $command } · { $what }:
prompt-optional = { $command } · { $what } (optional):
keys = ↑↓ Enter choose · Esc back · Tab crit · ^Z undo · F1 help · or type a command
keys-page = ↑↓ PgUp PgDn scroll · Esc closes
keys-map = ←↑↓→ Enter choose · Esc back · or type a cell, such as c4
units-hidden = +{ $count } in “show”
too-small = Make the window at least { $size }.
