## Influences

percent_multiplier = esta etapa multiplica, então { DECIMAL($percent) } é × { DECIMAL($share) }
help_add_to_whole = para somar ao total, escreva { NAME($formula) }
help_less = para { DECIMAL($change) } a menos, escreva { $factor }
help_more = para { DECIMAL($change) } a mais, escreva { $factor }; se a intenção é × { DECIMAL($share) }, escreva { $share }
flat_percent_speed = esta etapa soma, então { DECIMAL($percent) } soma { DECIMAL($share) } a `{ $channel }`, e não uma fração do valor
help_speed_bucket = para uma fração da velocidade, escreva `"bucket": "{ $bucket }"`; para somar { DECIMAL($share) }, escreva { $share }
help_speed_factor = para uma fração da velocidade, multiplique por { $factor }; para somar { DECIMAL($share) }, escreva { $share }
effect_amount_heals = `effect_amount` muda também a cura { $side ->
        [taken] recebida
       *[dealt] realizada
    }, além do dano
help_effect_amount = escreva `damage_{ $side }`; para os dois, acrescente uma influência em `healing_{ $side }`
clamped_resistance = { $is_alone ->
       *[true] isto
        [false] com `damage_reduction`, isto
    } é uma redução de { DECIMAL($percent) }, mas { NAME($rule) } a limita a { DECIMAL($limit) }
help_percent_sign = para { DECIMAL($total) } por cento, escreva "{ $total }%"
help_move_the_clamp = escreva `"{ $rule }": "{ $percent }"` em `rules`, ou use { $rule ->
        [min_damage_reduction] uma influência em `damage_taken`
       *[max_damage_reduction] uma condição com `immunities`
    }

## Times and amounts

seconds_with_boundary = isto é { DECIMAL($seconds) } s, mas { NAME($status) } dispara em `{ $boundary }`, uma vez a cada rodada de { DECIMAL($round) } s
help_count_boundary = escreva "{ $duration }", ou dê à condição `"duration_tick_boundary": "{ $boundary }"`
skipped_boundary = as regras pulam `{ $name }`, então { $field ->
        [duration_tick_boundary] esta duração nunca acaba
       *[boundary] este gatilho nunca dispara
    }
help_add_boundary = acrescente "{ $name }" a `boundaries` em `rules`, ou use um momento que esteja lá
short_cooldown = uma recarga de { DECIMAL($seconds) } s é menor que uma rodada de { DECIMAL($round) } s, então por turnos é como se não existisse
help_cooldown_in_rounds = escreva "{ $cooldown }", ou tire o campo
short_interval = um intervalo de { DECIMAL($seconds) } s é menor que um tick de { DECIMAL($tick) } s, então vários cabem num mesmo tick
help_longer_interval = escreva { $tick } ou mais e ajuste os valores, ou aumente `tick_rate`, que é { $rate }
rounded_periodic = este valor se repete, e a cada vez { DECIMAL($amount) } é arredondado para { DECIMAL($rounded) }
help_whole_amount = use um valor inteiro com menos frequência, ou escreva `"rounding": "none"` em `rules`
endless_stun = { NAME($ability) } fica pronta de novo antes de { NAME($status) } acabar, então o alvo pode nunca mais agir
help_stun_permanent = a condição é permanente: dê a ela uma `default_duration`
help_stun_rounds = dê a ela um `cooldown` de "{ $rounds } rounds", ou `cost`, `charges` ou `chance`
help_stun_seconds = dê a ela um `cooldown` maior que { $seconds }, ou `cost`, `charges` ou `chance`

## Units

missing_catalyst = { $user } nunca pode usar { NAME($ability) }: não carrega { NAME($catalyst) }
named_unit = { NAME($name) }
this_unit = esta unidade
help_add_item = acrescente { NAME($item) } aos `items` dela
help_define_item = defina um item com `"catalyst": "{ $kind }"` e acrescente-o aos `items` da unidade
when_on_self = { NAME($ability) } mira em quem a usa, então aqui `target` é quem a usa, e não um inimigo
help_when_on_self = escreva `self` se a intenção é quem a usa; para testar um inimigo, faça a habilidade mirar em `enemy` e dê aos efeitos `"target": "self"`
position_in_turns = por turnos e sem `map` não há espaço, então `{ $key }` não deixa ninguém fora de alcance ou de área
help_position_in_turns = dê um `map` ao cenário; ou tire o campo, e use tags com `where` para linhas de frente e de trás

## Names

tag_never_given = não há { $nouns } com a tag { NAME($tag) }, então isto nunca vale
help_tag_of_units = só unidades a têm: pergunte num `condition`, como em `has_tag(target, '{ $tag }')`
help_nearest_tag = você quis dizer { NAME($tag) }?
help_add_tag = acrescente-a às `tags` de cada { $nouns } para que isto deva valer
unused = nada usa { noun } { NAME($name) }
help_unused = { $kind ->
        [damage_type] ponha-o no `damage_type` de algum dano
        [status] aplique-a, ou ponha-a nos `statuses` de uma unidade
        [item] ponha-o nos `items` de uma unidade
        [ability] ponha-a nas `abilities` de uma unidade
        [unit] ponha-a numa equipe
       *[other] use o nome numa fórmula
    }, ou apague a definição; se o próprio jogo a usa, permita `unused`
