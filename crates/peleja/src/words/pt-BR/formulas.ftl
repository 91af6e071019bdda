## Articles. Their mark lets them join the preposition before them.

-o = { "\uFDD0" }o
-a = { "\uFDD0" }a
-os = { "\uFDD0" }os
-as = { "\uFDD0" }as
-esta = { "\uFDD0" }esta

## Triples of a preposition, an article and the word that they make together.

contractions = de o do de a da de os dos de as das a o ao a a à a os aos a as às em o no em a na em os nos por o pelo por a pela de esta desta em esta nesta

## Units. $one is whether there is just one.

party-user = { -o } usuário
party-target = { -o } alvo
party-holder = { -o } portador
party-source = quem aplicou
party-attacker = { -o } atacante
party-victim = { -a } vítima
party-healer = quem curou
party-killer = quem matou
party-acting = quem age
party-anchor = { -o } primeiro alvo
party-owner = { -o } invocador
party-other = { -a } outra parte
party-point = { -o } ponto escolhido
party-impact = { -o } ponto de impacto
party-each = { -o } combatente
party-outer-each = { -o } combatente anterior
an-enemy = um inimigo
the-effect = { -o } efeito
the-center = { -o } ponto de origem
owned = { $what } de { $owner }
to = a { $whom }
on = em { $whom }
at = contra { $whom }
of = de { $whom }
from = de { $whom }
beside = junto a { $whom }
side-enemies = { $one ->
        [yes] inimigo
       *[no] inimigos
    }
side-allies = { $one ->
        [yes] aliado
       *[no] aliados
    }
side-all = { $one ->
        [yes] combatente
       *[no] combatentes
    }
side-dead = { $units } { $one ->
        [yes] caído
       *[no] caídos
    }
side-any = { $units } { $one ->
        [yes] vivo ou caído
       *[no] vivos ou caídos
    }
side-of-source = { $units } de quem aplicou
pick-all = todos os { $units }
pick-each = cada { $units }
pick-first = { $one ->
        [yes] { -o } primeiro { $units }
       *[no] { -os } { $amount } primeiros { $units }
    }
pick-random = { $one ->
        [yes] um { $units } aleatório
       *[no] { $amount } { $units } aleatórios
    }
pick-best = { $one ->
        [yes] { -o } { $units }
       *[no] { -os } { $amount } { $units }
    } com { $lowest ->
        [yes] menor
       *[no] maior
    } { $score }
nearest = { -o } { $side ->
        [enemies] inimigo
        [allies] aliado
       *[all] combatente
    } mais próximo
within = num raio de { $radius } ao redor de { $center }
only-if = só se { $condition }

## Tags. What follows `tag-` is one that the rules or the built-in content use.

list-or = { $first } ou { $last }
tagged = do tipo { $required }
not-tagged = que não sejam do tipo { $excluded }
tagged-but-not = do tipo { $required } (mas não { $excluded })
tag-action = ação
tag-move = movimento
tag-attack = ataque
tag-spell = magia
tag-damage = dano
tag-heal = cura
tag-offensive = ofensiva
tag-defensive = defensiva
tag-utility = utilitária
tag-control = controle
tag-stun = atordoamento
tag-freeze = congelamento
tag-slow = lentidão
tag-rage = fúria

## Amounts. $bare asks for no article.

times = { $count ->
        [1] uma vez
       *[other] { $amount } vezes
    }
uses = { $amount } { $count ->
        [1] uso
       *[other] usos
    }
every = a cada { $once ->
        [yes] segundo
       *[no] { $amount } s
    }
share-of = { $share } de { $whole }
bonus = com bônus de { $share }
truth = 1 se { $condition }, senão 0
choice = { $then } se { $condition }, senão { $otherwise }
extreme = o { $least ->
        [yes] menor
       *[no] maior
    } entre { $first } e { $second }
rounded = { $value }, arredondando{ $way ->
        [down] { " " }para baixo
        [up] { " " }para cima
       *[nearest] { "" }
    }
square-root = { -a } raiz quadrada de { $value }
power = { $first } elevado a { $second }
remainder = { -o } resto de { $first } ÷ { $second }
dice-exploding = somando outra rolagem a cada { $face }
dice-keeping = ficando com { $one ->
        [yes] o
       *[no] os { $kept }
    } { $highest ->
        [yes] maior
       *[no] menor
    }{ $one ->
        [yes] { "" }
       *[no] es
    }
every-so-often = a intervalos de { $time }
health = { $bare ->
        [yes] Vida
       *[no] { -a } Vida
    }
max-health = { $bare ->
        [yes] Vida Máxima
       *[no] { -a } Vida Máxima
    }
stacks-of = { -os } acúmulos de { $status } em { $unit }
stacks-from = { $stacks } dados por { $source }
duration-of = { -a } duração restante de { $status } em { $unit }
distance = { -a } distância de { $from } a { $to }
shield-of = { -o } escudo de { $unit }
cooldown-of = { -a } recarga restante de { $ability } de { $unit }
charges-of = { -os } usos restantes de { $ability } de { $unit }
lookup = { -o } valor da tabela { $table } para { $key }
chart = { -o } valor da tabela { $table } para { $row } contra { $column }
count-of = { -o } número de { $units }
sum-of = { -a } soma de { $value } de todos os { $units }
extreme-of = { -o } { $least ->
        [yes] menor
       *[no] maior
    } valor de { $value } entre os { $units }
counting-if = contando só se { $condition }
variable-stacks = { -o } número de acúmulos
variable-duration = { -a } duração restante
variable-round = { -a } rodada
variable-time = { -os } segundos decorridos
variable-opponents = { -o } número inicial de inimigos
variable-enemies-alive = { -o } número de inimigos vivos
variable-allies-alive = { -o } número de aliados vivos
variable-jump = { -o } número de saltos já dados
variable-repetition = { -o } número de repetições já feitas
variable-pulse = { -o } número de pulsos anteriores
variable-absorbed = { -o } dano absorvido
variable-damage = { -o } dano
variable-healing = { -a } cura
variable-health-left = { -a } vida restante
variable-incoming-stacks = { -os } acúmulos recebidos
variable-incoming-duration = { -a } duração recebida
variable-its-stacks = { -os } acúmulos atuais
variable-its-duration = { -a } duração atual
variable-its-shield = { -o } escudo atual

## Conditions, which follow "if" or "while". $holds is no for the opposite.

is-realtime = o combate for { $holds ->
        [yes] em tempo real
       *[no] por turnos
    }
is-critical = o golpe { $holds ->
        [yes] for
       *[no] não for
    } crítico
is-direct = o golpe { $holds ->
        [yes] for
       *[no] não for
    } direto
is-same = { $who } { $holds ->
        [yes] for
       *[no] não for
    } { $other }
is-allied = { $who } { $holds ->
        [yes] estiver
       *[no] não estiver
    } do lado de { $other }
is-alive = { $who } { $holds ->
        [yes] estiver
       *[no] não estiver
    } com vida
is-true = { $name } for { $holds ->
        [yes] verdadeiro
       *[no] falso
    }
has-tag = { $who } { $holds ->
        [yes] for
       *[no] não for
    } do tipo { $tag }
has-status = { $who } { $holds ->
        [yes] tiver
       *[no] não tiver
    } { $status }

