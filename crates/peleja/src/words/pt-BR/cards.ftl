## Events.

cards-drawn = { $target } compra { $cards }.
cards-discarded = { $target } descarta { $cards }.
cards-exhausted = { $target } exaure { $cards }.
cards-shuffled = { $target } embaralha o descarte e refaz a pilha de compra.
cards-created = { $target } ganha { $cards } ({ $to }).
cards-moved = { $target } move { $cards } ({ $from } → { $to }).
card-upgraded = A carta { $was } de { $target } vira { $card }.
card-repriced = A carta { $card } de { $target } passa a custar { $cost }.
reason-not-in-hand = não está na mão

## Questions. $notes is empty, or a space and a parenthesis.

question-card = { $unit } escolhe uma carta para { $topic ->
        [discard] descartar
        [exhaust] exaurir
        [copy] copiar
        [modify] alterar
        [create] ganhar
       *[move] mover
    }{ $notes }.
question-react = { $unit } pode reagir com { $cause }{ $notes }.
decline = Recusar

## Piles: as headings, and in a sentence.

pile-name-draw = Pilha de compra
pile-name-hand = Mão
pile-name-discard = Descarte
pile-name-exhaust = Exauridas
pile-name-play = Em jogo
pile = { $which ->
        [draw] { -a } pilha de compra
        [hand] { -a } mão
        [discard] { -o } descarte
        [exhaust] { -a } pilha de exauridas
        [play] { -a } área de jogo
       *[other] { -a } pilha { $name }
    }
pile-top = { -o } topo de { $pile }
pile-bottom = { -o } fundo de { $pile }

## Effects and formulas. $only is empty or starts with a space.

cards = { $amount } { $count ->
        [1] carta
       *[other] cartas
    }
all-cards = todas as cartas
card-in-play = { -a } carta em jogo
cards-named = de nome { $card }
cards-at-random = ao acaso
cards-picked = { $cards } { $which ->
        [chosen] à escolha de
        [first] do começo de
        [last] do fim de
        [random] ao acaso de
       *[all] de
    } { $pile }
up-to-cards = até { $cards }
any-cards = quantas cartas quiser
first-of-pile = { -as } { $amount } primeiras de { $pile }
chosen-among = à escolha entre { $amount }
if-chosen = se o portador quiser, { $does }
cards-of = vale para { $whom }
draws-cards = compra { $cards }
discards-cards = descarta { $cards }
exhausts-cards = exaure { $cards }
moves-cards = move { $cards } para { $to }
creates-cards = acrescenta { $cards } a { $to }
copies-cards = copia { $cards } para { $to }
upgrades-cards = aprimora { $cards }
sets-cost = muda para { $amount } o custo de { $cards }, até o fim do { $turn ->
        [yes] turno
       *[no] combate
    }
adds-cost = { $less ->
        [yes] reduz
       *[no] aumenta
    } em { $amount } o custo de { $cards }, até o fim do { $turn ->
        [yes] turno
       *[no] combate
    }
cards-in = { -o } número de cartas{ $only } que { $unit } tem em { $pile }
cards-played = { -o } número de cartas{ $only } que { $unit } jogou neste { $turn ->
        [yes] turno
       *[no] combate
    }

## Definitions.

on-card-drawn = quando o portador compra cartas
on-card-played = quando o portador joga cartas
on-card-discarded = quando o portador descarta cartas
on-card-exhausted = quando o portador exaure cartas
on-card-created = quando o portador ganha cartas novas
on-deck-shuffled = quando o portador embaralha o descarte
card-usage = carta jogada { $target ->
        [ally] em um aliado
        [self] em si
        [point] em um ponto
        [dead-ally] em um aliado caído
        [dead-enemy] em um inimigo caído
       *[enemy] contra um inimigo
    }
card-innate = começa no topo da pilha de compra
card-retain = fica na mão ao fim do turno
card-ethereal = é exaurida se estiver na mão ao fim do turno
card-played-to = depois de jogada, vai para { $pile }
card-upgrade = aprimorada, vira { $card }
unit-deck = baralho: { $names }
deck-draws = compra { $cards } por turno{ $keeps ->
        [yes] , e não descarta a mão
       *[no] { "" }
    }
deck-cycles = em tempo real, tem { $cards } na mão

