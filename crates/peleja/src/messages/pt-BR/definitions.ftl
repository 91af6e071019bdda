## Any field

negative = `{ $field }` não pode ser negativo
not_positive = `{ $field }` passa do limite: tem de ser maior que 0
count_too_high = `{ $field }` passa do limite de 1.000
interval_too_short = `{ $field }` passa do limite: tem de ser de pelo menos 1 ms
negative_duration = `{ $field }` não pode ser negativo, a não ser -1, que é permanente
not_whole = `{ $field }` tem de ser um número inteiro
too_low = `{ $field }` passa do limite: tem de ser pelo menos { DECIMAL($limit) }
too_high = `{ $field }` passa do limite de { DECIMAL($limit) }
off_the_field = isto passa do limite de ±1.000.000 das coordenadas
needs_one_of = { object } precisa de um destes: { $fields }
takes_only_one_of = { object } aceita só um destes: { $fields }
needs_any_of = { object } precisa de { $fields }

## Inheritance

extends_loop = estender { NAME($name) } leva de volta a esta definição, num ciclo
extends_too_deep = isto passa do limite de 64 níveis de `extends`
too_many_copies = isto passa do limite de cópias: por extenso, `extends`, as entradas de equipe e as fórmulas com nome somam mais de 3.000.000 de valores além de 16 vezes o que há nos arquivos

## Rules, stats and tables

reduction_limits_crossed = `min_damage_reduction` não pode ser maior que `max_damage_reduction`
boss_actions_row_twice = uma linha anterior tem o mesmo `min_opponents`
bucket_defined_twice = a etapa { NAME($bucket) } está definida duas vezes
too_many_buckets = isto passa do limite de 64 etapas
resource_as_stat = { NAME($name) } é um recurso, e por isso não pode ser também um atributo
id_starts_with_nul = um id não pode começar com o caractere NUL
stats_too_deep = isto passa do limite de 64 níveis de atributos que leem atributos
help_stat_cycle = para um atributo depender de si mesmo, guarde-o em `params` quando a condição for aplicada
stat_cycle = esta influência cria um ciclo de atributos: { $chain }
cycle_link = { NAME($stat) } lê { $rest }
cycle_gap = … lê { $rest }
cycle_end = { NAME($stat) }
table_empty = uma tabela precisa de pelo menos uma linha
table_key_twice = chave repetida: uma linha anterior também está em { $key }
table_key_not_a_number = a chave { NAME($key) } { $cause }
chart_row_not_an_object = cada linha de uma tabela de tags é um objeto de tags e números

## Statuses and triggers

stacks_read_without_maximum = isto lê `stacks`, então { NAME($status) } tem de informar o seu `max_stacks`
stacks_without_maximum = isto é mais de 1 acúmulo, então { NAME($status) } tem de informar o seu `max_stacks`
duration_owner_without_activation = `{ $field }` precisa de `start_activation` ou `end_activation` em `duration_tick_boundary`
scope_not_taken = `{ $field }` só pode ser `target` para um valor que é recebido
aura_with_auras = uma aura não pode conceder { NAME($status) }, que tem auras próprias
tags_without_occasion = `{ $field }` só filtra um gatilho com `on` ou `before`

## Abilities and effects

spell_without_catalyst = a magia { NAME($ability) } tem de informar o seu `catalyst`, ou `null` se não usa nenhum
target_not_named = um efeito posto diretamente neste gatilho tem de informar o seu `target`, como `self` ou `other`
nothing_to_intercept = `{ $effect }` só pode ser usado num gatilho com `before`, e nele não pode ficar dentro de projétil, zona ou espera
death_redirected = a morte não pode ser redirecionada
duration_not_changeable = `{ $field }` só pode ser alterado { $place }
only_for_linear = `{ $field }` é só para um projétil com `"motion": "linear"`
spread_without_count = `{ $field }` abre em leque um `count` de projéteis; para um só que se desvia, role dados em `angle`
push_without_center = `{ $field }` só pode ser `center` dentro de uma área, uma zona ou um projétil
unknown_param = { NAME($status) } não tem o parâmetro { NAME($name) }
modify_status_without_filter = fora do gatilho de uma condição, `modify_status` precisa de `status_id`, de `source` ou de um filtro de tags

## Units

unit_only_a_base = { NAME($unit) } não tem `health`, e por isso só serve de base para outras unidades
health_misnamed = uma unidade precisa de `health` entre os seus `resources`, e esta tem { NAME($name) }
health_outside_resources = a vida é um recurso: escreva `"resources": {"{"}"health": …{"}"}`
unit_without_health = a unidade { NAME($unit) } precisa de `health` entre os seus `resources`
not_a_share = `{ $field }` é uma fração, de 0 a 100%: escreva 30% ou 0.3
reason_without_condition = `{ $field }` é o texto para quando `condition` não vale, e esta habilidade não tem `condition`
health_hidden = a vida não pode ser `{ $field }`
too_many_action_kinds = as regras podem ter no máximo { $limit } tipos de ação
action_kind_reserved = `{ $name }` já tem um significado, e por isso não pode ser o nome de um tipo de ação
alliance_of_everyone = esta aliança tem todas as equipes, então não tem contra quem lutar
team_allied_twice = a equipe `{ $name }` já está numa aliança
ally_listed_too_late = só as primeiras { $limit } equipes podem estar em alianças
too_many_endings = um cenário pode ter no máximo { $limit } desfechos
status_not_downed = `when_downed` precisa de uma condição com `"downed": true`, que `{ $status }` não tem
transfer_to_itself = `from` e `to` indicam a mesma unidade; cada um é `target` se não for informado
health_not_positive = { NAME($resource) } tem de ser maior que 0
resource_negative = { NAME($resource) } não pode ser negativo
not_for_this_move = `{ $field }` não significa nada com `"move": "{ $word }"`
move_needs = `"move": "{ $word }"` precisa de `{ $field }`
tactic_without_ability = { NAME($ability) } não está entre as `abilities` desta unidade

## Cards

too_many_cards = isto passa do limite de 1.000 cartas por unidade
cards_to_play = a pilha `play` guarda só a carta que está sendo jogada
placing_outside_draw_pile = `{ $field }` só vale com `"to": "draw"`
only_if_optional = `{ $field }` só vale com `"optional": true`
no_cards_listed = `one_of` precisa de pelo menos uma carta

## Scenarios

scenario_needs = `{ $field }` faz disto um cenário, que precisa de `{ $missing }`
scenario_needs_mode_and_teams = `{ $field }` faz disto um cenário, que precisa de `mode` e `teams`
campaign_needs_battles = `{ $field }` faz disto uma campanha, que precisa de `battles`
campaign_needs_mode = uma campanha precisa de um `mode`, nela mesma ou no primeiro combate
campaign_never_ends = um combate de uma campanha tem de terminar
campaign_has_no_rounds = as expectativas de uma campanha são julgadas no fim dela; ponha uma com `{ $field }` no `expect` de um combate
campaign_too_crowded = os combates de uma campanha têm, somados, no máximo 1.000.000 de unidades
bad_battle_count = uma campanha tem de 1 a { $limit } combates
battle_named_twice = dois combates se chamam { NAME($name) }: dê a cada um o seu `id`
battle_file_not_a_scenario = o arquivo de um combate tem de ser um só cenário, com `teams` e sem `battles`
party_is_empty = o grupo não tem membros
party_too_large = um grupo tem no máximo { $limit } membros
party_arrives_late = o grupo começa todos os combates, então os seus membros não aceitam `{ $field }`
nothing_to_choose = `one_of` precisa de pelo menos um descanso ou uma recompensa
too_many_stops = `{ $field }` aceita no máximo { $limit } linhas
bad_seed = `seed` tem de ser um número inteiro de 0 a { $limit }
too_many_teams = isto passa do limite de 1.000 equipes
too_many_units = as equipes passam do limite de 1.000.000 de unidades
too_many_stat_values = { $total } unidades com { $columns } atributos e recursos passam do limite de 50.000.000 de valores
unit_named_twice = duas unidades se chamam { NAME($name) }: dê a cada entrada o seu `id`, ou use `count`
does_not_go_with = `{ $field }` não combina com `{ $other }`
above_maximum = `{ $field }` não pode ser maior que `max`
