## Syntax

formula_too_long = esta fórmula passa do limite de 4.096 caracteres
decimal_comma = `,` inesperada: em fórmulas os decimais levam ponto, como em 1.5
foreign_operator = em fórmulas se escreve `{ $right }`, e não `{ $found }`
formula_ends_early = esperava-se { wanted_token }, mas a fórmula termina aqui
quote_not_closed = estas aspas nunca são fechadas
unexpected_token = esperava-se { wanted_token }, mas há `{ $found }`
wanted_token = { $wanted ->
        [operator] um operador ou o fim da fórmula
        [closing] `)`
        [comma_or_closing] `,` ou `)`
        [operand] um número ou um nome
       *[name] um nome
    }
formula_too_deep = esta fórmula passa do limite de { $limit } níveis
chained_comparison = comparações não se encadeiam: escreva `a < b and b < c`
bad_number_in_formula = `{ $text }` { $cause }
too_many_dice = isto passa do limite de 1.000 dados numa rolagem
die_always_explodes = um dado de 1 face explodiria sem parar
bad_keep = destes dados é possível manter de 1 a { $most }
bad_die = um dado tem de 1 face até o limite de 1.000.000

## Names and functions

wrong_arguments = número errado de argumentos: escreva `{ $function }({ $function ->
        [min] a, b, …
        [max] a, b, …
        [clamp] valor, mínimo, máximo
        [abs] valor
        [floor] valor
        [ceil] valor
        [round] valor
        [mod] valor, divisor
        [pow] base, expoente
        [sqrt] valor
        [if] teste, então, senão
        [stacks_of] unidade, condição
        [duration_of] unidade, condição
        [has_tag] unidade, tag
        [has_item] unidade, item
        [distance] unidade, unidade
        [shield_of] unidade
        [cooldown_of] unidade, habilidade
        [charges_of] unidade, habilidade
        [cards_in] unidade, pilha, tag
        [cards_played] unidade, tag
        [cards_played_in_battle] unidade, tag
        [same] unidade, unidade
        [allied] unidade, unidade
        [is_a] unidade, definição
        [is_alive] unidade
        [living] equipe
        [lookup] tabela, chave
        [interpolate] tabela, chave
        [count] lado, filtro
        [sum] lado, valor, filtro
        [lowest] lado, valor, filtro
        [highest] lado, valor, filtro
       *[chart] tabela, linha, coluna
    })`
name_expected = esperava-se um nome; um que não seja uma palavra simples vai entre aspas simples
name_without_owner = diga de quem é `{ $name }`, como em `{ $owner }.{ $name }`
unknown_side = não existe o lado { NAME($name) }: escreva `allies`, `enemies` ou `everyone`. Uma equipe só pode ser citada em `expect`
dice_in_aggregate = não se rolam dados dentro de `count`, `sum`, `lowest` ou `highest`: role-os no `let` de um grupo
wrong_arguments_for_formula = número errado de argumentos: escreva `{ $signature }`
parameter_twice = o parâmetro { NAME($name) } aparece duas vezes
formula_loop = `{ $name }` é definida por meio de si mesma, num ciclo
written_out_too_deep = com as fórmulas com nome escritas por extenso, esta fórmula passa do limite de 64 níveis
written_out_too_long = com as fórmulas com nome escritas por extenso, esta fórmula passa do limite de 4.096 caracteres

## What is used where it cannot be

not_fixed = isto tem de ser um número fixo, então não pode usar { $what }
misplaced = só se pode usar { $what } { $place }
rounds_not_allowed = este campo não pode ser dado em rodadas
use_of_word = `{ $word }`
use_of_dice = dados
use_of_table = uma tabela
only_with_actor = onde uma unidade age
only_with_target = onde uma unidade é atingida ou escolhida
only_with_status = numa condição ou num item
only_with_reaction = numa reação ou interceptação que tenha outra parte, como `damage_taken`
only_with_incoming_status = num gatilho com `"before": "status"`
only_with_anchor = no `where` e no `prefer` de um efeito ou de uma aura, e no `condition` e no `chance` de um efeito
only_with_jump = dentro de um `chain`
only_with_repetition = dentro de um efeito com `repeat`
only_with_pulse = dentro de uma `zone`, ou de uma habilidade com `channel`
only_with_subject = em `stacks`, `duration` e `shield` de `modify_status`
only_with_dice = em efeitos, e não no `where` ou no `prefer` deles
only_with_effect = em efeitos e influências
only_with_expectation = em `expect` e no `when` de um desfecho
only_with_each = dentro de `count`, `sum`, `lowest` e `highest`
only_with_battle = durante um combate

## Numbers

number_is_null = esperava-se um número, mas há `null`
bad_number = este número { $cause }
constant_fails = isto estoura, divide por zero ou tira a raiz de um número negativo
name_for_a_number = esperava-se { $is_fixed ->
        [true] um número
       *[false] um número ou uma fórmula
    }, mas há o nome desconhecido { NAME($name) }
help_number = aqui vai um número, como `12`, `1.5` ou `35%`
