unknown = there is no { $what ->
        [team] team
        [unit] unit
        [unit_in_teams] unit in the teams named
        [unit_with_deck] unit with a deck
       *[ability] ability
    } { $name }{ $hint ->
        [nearest] ; did you mean { $names }?
        [known] ; choose from { $names }
       *[none] {""}
    }
no-teams = this content has no teams
campaign = this is a campaign, and the question is about one battle; set `battle` to pick one
same-axis = both axes vary { $path }
axes = a sweep has one or two axes, not { $axes }
no-cell = there is no cell { $cell }: there are { $cells }
too-many-values = { $cells } values to try are past the limit of 10,000 in a sweep: take larger steps
not-a-number = { $text } is not a number: write a range as FROM..TO:STEP
range-in-percent = this range is in percent: did you mean { $text }% for { $text }?
step-of-zero = the step of a range cannot be 0
step-below-zero = a range that rises needs a step above 0
ambiguous-comma = { $text } can be read in two ways: write { $whole }{ $part } or { $whole }.{ $part }
listed-twice = { $text } is in the list twice; with decimal commas, put semicolons between values, as in 0,5;1,5
no-values = there are no values to try
not-an-axis = write it as PATH=FROM..TO:STEP, or as a list, PATH=A,B,C
three-dots = a range has two dots, as in 1..5 or 0..0.5
teacher = a coach learns from search, and { $team } was given to { $teacher }
goal = the win rate and the tolerance must be fractions from 0 to 1
absent-unit = the unit to weigh is not in the battle
never-summoned = no team entry has the id { $name }, and nobody summons it in these battles
unusable-step = { $stat } cannot be weighed with a step of { $step }
empty-seat = on a map contenders stand where { $team } does, and it has no units
count-of-squads = a count is for units; squads fight as they are written
count-of-zero = the count must be at least 1
fixed-distance = on a map, and for commanders, the scenario sets the distance
two-sides = a matrix on a map needs a scenario with two sides
negative-distance = the distance cannot be negative
mixed-players = { $unit } is in teams with different players; give the unit a player of its own
too-few-contenders = a matrix needs at least two { $what ->
        [team] teams
       *[unit] units
    }, and has { $contenders }
too-many-contenders = { $contenders } { $what ->
        [team] teams
       *[unit] units
    } are past the limit of { $limit } in a matrix: name those that are to take part
no-common-team = the two scenarios have no team name in common, so nothing can be compared
no-runs = the number of runs must be at least 1
precision = the precision must be above 0 and under 50%, such as 0.5%
endless = a battle with "ends": "never" has no result to count; set ends=last_team
unlike-tallies = these tallies are not of the same content, players, seed and level of detail
overlapping-tallies = run { $run } is in both tallies
too-many-threads = { $threads } threads are past the limit of { $limit }
no-threads = cannot start the threads: { $error }
no-deck = no unit of team { $team } has a deck
studied-player = the team that is studied can be given only a searching player
too-costly = these battles are too large or too long to search in a minute; give a number of runs to play them anyway
