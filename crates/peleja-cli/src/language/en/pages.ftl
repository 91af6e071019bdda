page-dots = The dot is the rate measured, and the line its 95% interval.
page-hollow-dots = A hollow dot is noise: its interval holds 0.
page-in-points = In percentage points (pp), with 95% intervals.
page-failed = Nobody wins a failed battle.
page-again = To measure this again:
page-licences = Charts by Observable Plot and D3: licences
page-a-fall = A party that falls at { $battle }
page-cards = What is each card worth to the deck of { $unit }?
page-card-change = The change in the win rate, on the same seeds.
page-coach = What tactics should team { $team } follow?
page-compare = What did this patch do?
page-same-left-out = A figure that was the same on every seed is left out.
page-matrix = Who beats whom?
page-matches = The percentage of battles that the row wins against the column.
page-standings = Over { $played ->
        [some] the matches that it has played so far
       *[all] all of its matches
    }, with the 95% interval.
page-campaign = Where do parties fall?
page-sim = Who wins, and why?
page-interval = The 95% interval of team { $team } is { $interval }.
page-with-good-play = { $team }, with good play
page-lengths = 90% of the battles last from { $low } to { $high } { $unit }.
page-sample = The { $which } ({ $unit }: { $length })
page-a-win = A win for { $team }
page-deaths = { $deaths } in all the battles, { $share } of them in { $cell }.
page-where-units-die = Where units of { $team } die
page-skill = Does playing well matter for team { $team }, and is anything broken?
page-watch-one = To watch one:
page-levels = The number is the search's playouts for a decision. The largest is called good play.
page-lost-for-want = A battle that is lost for want of { $ability }:
page-sweep = What happens if I change { $paths }?
page-win-rate-of = Win rate of team { $team }
page-grid = In percent. Every cell plays the same seeds.
page-curve = With its 95% interval. Every value plays the same seeds.
page-of-all-campaigns = In percent of all campaigns.
page-average-length = Average { $run ->
        [campaign] campaign
       *[battle] battle
    } length, in { $unit }
page-tune = What should { $path } be, for team { $team } to win { $target }?
page-probes = The win rate of each value tried, with its 95% interval. Values far from the target get few { $run ->
        [campaign] campaigns
       *[battle] battles
    }.
page-check = The search never saw these { $run ->
        [campaign] campaigns
       *[battle] battles
    }. Near enough is an interval that comes within { $tolerance } of the target.
page-weights = What is a point of each stat worth?
page-nothing-weighed = No stat was weighed.
page-worth = { $name }: win rate for a point
page-work-of = Damage and healing of
page-for-a-point = for a point
page-no-effect = Raised to no effect for { $name }
