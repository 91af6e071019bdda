count-battle = { $figure } { $count ->
        [1] battle
       *[other] battles
    }
count-campaign = { $figure } { $count ->
        [1] campaign
       *[other] campaigns
    }
count-fresh-battle = { $figure } { $count ->
        [1] fresh battle
       *[other] fresh battles
    }
count-fresh-campaign = { $figure } { $count ->
        [1] fresh campaign
       *[other] fresh campaigns
    }
count-change = { $figure } { $count ->
        [1] change
       *[other] changes
    }
count-combination = { $figure } { $count ->
        [1] combination
       *[other] combinations
    }
count-death = { $figure } { $count ->
        [1] death
       *[other] deaths
    }
count-error = { $figure } { $count ->
        [1] error
       *[other] errors
    }
count-warning = { $figure } { $count ->
        [1] warning
       *[other] warnings
    }
count-scenario = { $figure } { $count ->
        [1] scenario
       *[other] scenarios
    }
count-finding = { $figure } { $count ->
        [1] finding
       *[other] findings
    }
count-pair = { $figure } { $count ->
        [1] pair
       *[other] pairs
    }
count-playout = { $figure } { $count ->
        [1] playout
       *[other] playouts
    }
count-use = { $figure } { $count ->
        [1] use
       *[other] uses
    }
count-value = { $figure } { $count ->
        [1] value
       *[other] values
    }
range = { $low } to { $high }
points = pp
margin = { $amount } percentage points
list-and = { $first } and { $last }
list-or = { $first } or { $last }
list-others = { $others } others
