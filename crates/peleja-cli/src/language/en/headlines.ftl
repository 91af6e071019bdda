cards-best = Of { $tried } tried, the best is one { $way ->
        [more] more
       *[fewer] fewer
    } { $card }: { $gain } (95% interval { $span }).
cards-no-gain = Of { $tried } tried, none raises that beyond noise.
cards-rate = With the deck of { $unit }, team { $team } wins { $rate } of { $battles } (95% interval { $interval }).
coach-no-better = No tactics were found that do better for team { $team } than its own, which win { $rate }.
coach-better = Team { $team } wins { $rate } on coached tactics, against { $own } on its own.
coach-taught = Good play won { $rate } of { $battles }.
none-played = No battle was played.
of-battles-before = of the battles before
of-battles-after = of the battles after
compare-names = { $what ->
        [added] Added
       *[removed] Removed
    }: { $names }
compare-win-rate = Team { $team } wins { $way ->
        [more] more
       *[less] less
    } often: from { $before } to { $after }, in { $pairs } of battles on the same seeds.
compare-other-figures = No win rate changed beyond noise, but other figures did, in { $pairs } of battles on the same seeds.
compare-nothing = Nothing changed{ $likeness ->
        [near] {" "}beyond noise
       *[identical] {""}
    }{ $detail ->
        [brief] {" "}in outcomes or length
       *[full] {""}
    }, in { $pairs } of battles on the same seeds.
compare-unused-one = The changed ability { $id } was never used in either version.
compare-unused-many = These changed abilities were never used in either version: { $ids }.
compare-hidden = A change would not show if it bears only on what was never used in either version: { $ids }.
trial-tactics = Team { $team } wins { $rate } on default tactics
trial-tactics-at = At { $value }, team { $team } wins { $rate } on default tactics
trial-advice = { $purpose ->
        [measure] To measure it
       *[tune] To tune for it
    }, add --player { $player }.
trial-may-win = { $on_tactics }, and may win more with good play.
trial-skipped = These battles are too large or too long for a quick trial of good play. { $advice }
trial-rate = { $on_tactics }; about { $about } with good play (95% interval { $low } to { $high }).
trial-size = Good play had a quick trial: { $battles } with { $player }. { $advice }
of-battles = of the battles
matrix-interrupted = Interrupted after { $finished } of { $pairs }, so there is no ranking.
matrix-uneven = The contenders have not all met the same opponents, and their totals cannot be compared.
matrix-nobody = Nobody wins any of { $battles }.
matrix-all-tied = All are tied{ $tie ->
        [near] {" "}within noise
       *[exact] {""}
    }: each wins { $rates } of its battles.
matrix-last = { $names } the least, { $rates }
matrix-last-after-tie = { $names } wins the least, { $rates }
matrix-last-tied = { $names } are tied{ $tie ->
        [near] {" "}within noise
       *[exact] {""}
    } for the fewest, { $rates }
matrix-first = { $names } wins the most, { $rates } of its battles, and { $bottom }.
matrix-first-tied = { $names } are tied{ $tie ->
        [near] {" "}within noise
       *[exact] {""}
    } for the most wins, { $rates } of their battles, and { $bottom }.
by-search = by search ({ $playouts } a decision)
by-chance = at random
by-tactics = by tactics
played-alike = All sides played { $manner }.
played-apart = Played: { $teams }.
interrupted = Interrupted
interrupted-meaning = this is what had been measured so far.
joint-intervals = The units' intervals hold all together 95% of the time.
weights-steps = Each stat was raised by its step, and the result divided by the points in that step.
picks-caveat = Parties that differ choose differently, so only the random player shows what an option itself does.
battles-failed = { $battles } failed.
average-length = A battle lasts { $mean } { $unit } on average
sim-nobody = No team wins any of { $battles }.
sim-allies = The allied teams { $teams } win { $rate } of { $battles }.
sim-winner = Team { $team } wins { $rate } of { $battles }.
sim-tied = Teams { $teams } are tied: each wins { $rate } of { $battles }.
sim-within-noise = tied within noise
sim-nearly-tied = Teams { $teams } are { $tied }, in { $battles }.
sim-campaign = Team { $team } finishes { $rate } of { $campaigns }.
sim-deadliest = It falls most often at { $battle }, in { $share } of them.
of-campaigns = of the campaigns
skill-unfinished = Not every level of play was measured.
skill-no-better = Good play does no better than tactics, beyond noise
skill-matters = Playing well matters
skill-tactics-win = The tactics beat the search
skill-sound-so-far = Nothing broken had been found.
skill-sound = Nothing broken was found.
skill-findings = { $findings } confirmed on fresh seeds.
skill-rates = { $verdict }: team { $team } wins { $good } with good play, { $tactics } on tactics and { $random } at random.
skill-gain = On the same seeds, good play makes a difference of { $gain } (95% interval { $span }).
flaw-never-used = Good play never uses { $abilities }.
flaw-no-use = It had no use in { $battles }.
flaw-never-legal = It had no use in { $battles }, nor in random play, so it may never be legal.
flaw-rarely-used = Good play almost never uses { $abilities }.
flaw-few-uses = It had { $uses } in { $battles }.
flaw-spam = Spamming { $abilities } does as well as good play.
flaw-spam-rates = When those who have it use nothing else, the team wins { $spammed } of { $battles }; good play wins { $good }.
flaw-idle-stall = Doing nothing stalls the battle.
flaw-stall = Using only { $abilities } stalls the battle.
flaw-timeouts = { $timeouts } of { $battles } timed out, even with ten times the limit.
flaw-loop = A unit can repeat { $abilities } without bound.
flaw-streaks = It took 100 actions in a row in { $loops } of { $battles }.
flaw-other = Something is wrong with { $abilities }.
flaw-showed = It showed in { $battles }.
skill-forbidding = Team { $team } alone loses each ability in turn, and { $player } plays it on the same seeds.
skill-combinations = Tried for stalls and loops: { $tried } of up to three abilities, which is { $which ->
        [all] all there are
       *[some] not all there are
    }.
sweep-none = No battle of team { $team } was played.
sweep-rate-at = { $rate } (at { $value })
sweep-corner = It wins the { $which ->
        [least] least
       *[most] most
    } at { $values }.
sweep-flat = Team { $team } wins { $rate } with every value{ $played ->
        [some] {" "}played so far
       *[all] {""}
    }.
sweep-rates = from { $worst } to { $best }
sweep-range = Team { $team } wins { $rates }{ $played ->
        [some] , among the values played so far
       *[all] {""}
    }{ $gap ->
        [noise] , which may be noise
       *[real] {""}
    }.
of-all-runs = of all the { $run ->
        [campaign] campaigns
       *[battle] battles
    }
tune-none = No value was tried.
of-runs-at = of the { $run ->
        [campaign] campaigns
       *[battle] battles
    } at { $value }
tune-result = { $rate } of { $battles } (95% interval { $interval })
tune-unreached = No value of { $path } that was tried gives team { $team } a win rate of { $target }.
tune-set = Set { $path } to { $value }{ $crossings ->
        [several] , though the target is also crossed elsewhere
       *[one] {""}
    }.
tune-reached = Team { $team } then wins { $result }; the target is { $target }.
tune-out-of-reach = It wins { $side ->
        [less] less
       *[more] more
    } often than that with all { $values } tried.
tune-closest = The closest is { $value }, with { $result }.
tune-widen = Widen the range, or vary something else.
tune-jump = The win rate jumps over it, from { $from } to { $to }.
tune-finer = Take one of those, and tune something finer from there.
tune-unconfirmed = No value of { $path } was confirmed to give team { $team } a win rate of { $target }.
tune-seemed = { $value } seemed to, but then won { $result }. Try more --runs.
tune-so-far = The closest so far is { $value }, with { $rate }. It is not confirmed.
tune-rate-at = { $rate } at { $value }
tune-crossing = The win rate also crosses the target from { $from } to { $to }.
undecided-cause = { $share } { $cause }
undecided = { $share } { $whose } are undecided ({ $causes }).
weights-baseline = As it is, team { $team } wins { $rate } of { $battles }.
of-them = of them
weights-summoned = { $name } (summoned by { $team })
weights-none = For { $name }, no stat raises the win rate beyond noise at the steps tried.
worth-past-a-threshold = { $gain } on the win rate, averaged over a step of { $step }, where a step of { $lost } changes nothing
worth = { $gain } on the win rate
worth-over-a-step = { $gain } on the win rate, averaged over a step of { $step }
weights-only = For { $name }, a point of { $stats } is worth { $worth }.
weights-best = For { $name }, a point of { $stats } is worth the most: { $worth }.
weights-tied = For { $name }, a point of { $stats } is worth the most, tied within noise: for { $best }, { $worth }.
weights-percent = A point is 1% for { $stats }.
weights-raised = { $stat } by { $step }
weights-enlarged = Raised further, since rounding or a threshold lost the usual step: { $stats }.
weights-hidden-step = Rounding or a threshold can hide a step: --stat NAME=STEP tries a larger one.
