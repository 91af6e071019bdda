## Events and refusals

moved = { $how ->
        [dashed] { $target } dispara até { $to }.
        [teleported] { $target } surge em { $to }.
       *[walked] { $target } se move para { $to }.
    }
terrain-changed = { $one ->
        [yes] { $actor } transforma { $first } em { $terrain }.
       *[no] { $actor } transforma { $count } casas em { $terrain }.
    }
terrain-restored = { $one ->
        [yes] O terreno em { $first } volta ao que era.
       *[no] { $count } casas voltam ao que eram.
    }
advice-walk = mover-se para { $point }
advice-use-at = { $ability } em { $point }
advice-at = { $manner }, mirando em { $point }
terrain-floor = chão
terrain-wall = parede
reason-outside-region = fora da região permitida
reason-out-of-sight = fora da linha de visão
reason-no-way = não há caminho até lá

## Places and shapes

cell = { $name }
coordinates = ({ $x }; { $y })
anywhere-in = uma casa sorteada de { $region }
point-toward = { -o } ponto a { $distance } de { $from }, na direção de { $toward }
point-offset = { -o } ponto a { $offset } de { $from }
point-scattered = um ponto sorteado a até { $radius } de { $from }
in-cone = num cone de { $breadth }° e comprimento { $size }, a partir de { $center }{ $aimed ->
        [yes] , na direção de { $whom }
       *[no] {" "}em diante
    }
in-line = numa linha de comprimento { $size } e largura { $breadth }, a partir de { $center }{ $aimed ->
        [yes] , na direção de { $whom }
       *[no] {" "}em diante
    }
in-rectangle = num retângulo de comprimento { $size } e largura { $breadth } ao redor de { $center }

## Effects and abilities

teleports = teleporta { $who } para { $place }
dashes = move { $who } em linha reta na direção de { $place }{ $most }
by-up-to = por até { $distance }
sets-terrain = transforma { $cells } em { $terrain }{ $lasting }
the-cell = a casa de { $whom }
the-cells = as casas
of-region = de { $region }
only-in-region = só pode mirar dentro de { $region }
ignores-sight = não exige linha de visão
on-entered-cell = quando o portador entra numa casa
on-enemy-leaves = quando um inimigo sai andando do alcance do portador
of-reach = (alcance de { $reach })

## Terrains

terrain-blocks = bloqueia { $blocked }
blocked-walking = a passagem a pé
blocked-flying = o voo
blocked-sight = a visão
terrain-cost = cada casa conta como { $cost } para quem vai a pé
terrain-cover = dá { $cover } de cobertura
terrain-held = vale para quem estiver ali
unless-flying = sem voar

## Formulas

x-of = { -o } x de { $who }
y-of = { -o } y de { $who }
walked-by = { -a } distância que { $who } andou neste turno
cover-of = { -a } cobertura de { $other } contra { $who }
stands-in = { $holds ->
        [yes] { $who } estiver em { $region }
       *[no] { $who } não estiver em { $region }
    }
sees = { $holds ->
        [yes] { $who } enxergar { $other }
       *[no] { $who } não enxergar { $other }
    }
flanks = { $holds ->
        [yes] { $who } flanquear { $other }
       *[no] { $who } não flanquear { $other }
    }
