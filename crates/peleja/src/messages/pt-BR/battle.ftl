## Calls

no_scenario = este conteúdo não é um cenário: não tem "mode" e "teams"
campaign_as_battle = este conteúdo é uma campanha, e aqui cabe um só combate: defina `battle` para escolher um
no_campaign = este conteúdo não é uma campanha: não tem "battles"
not_in_the_party = o grupo não tem o membro { NAME($name) }
no_battle_is_due = a campanha não está num combate
not_the_battle_due = este não é o combate em que a campanha está
battle_not_over = o combate não terminou
no_decision = a campanha não está esperando uma decisão
campaign_does_not_fit = isto não é um estado salvo desta campanha
stale_handle = essa unidade ou esse projétil não está mais no combate
foreign_handle = esse identificador pertence a outro combate ou a outro conteúdo
replay_diverged = o replay difere da gravação no passo { $step }
rules_differ = as regras diferem: isto foi gravado na revisão { $recorded } delas, e esta versão joga pela revisão { $present }; o primeiro passo que difere é o passo { $step }
no_such_name = não existe { noun } { STRING($name) }
no_such_name_but_near = { no_such_name }; você quis dizer { STRING($nearest) }?
rulings_in_real_time = rolagens, críticos declarados e áreas escolhidas são do modo por turnos
queued_in_turns = comandos só entram na fila em tempo real: por turnos, use `submit`
unknown_player = { STRING($text) } não é um jogador: escreva `tactics`, `random`, `search` ou `search:SIMULAÇÕES`
bad_playouts = uma busca leva um número inteiro de simulações, de 1 a { $limit }, como em `search:2000`
nothing_to_decide = essa unidade não tem nada a decidir agora
stances_in_turns = posturas são do tempo real
question_open = o combate está esperando a resposta a uma pergunta
interrupted = a chamada foi interrompida
no_question = o combate não tem pergunta para essa unidade
no_such_option = não existe a opção { $option }: a pergunta tem { $count }, a partir de 0
nobodys_turn = não é a vez de ninguém
not_its_turn = não é a vez dessa unidade
battle_over = o combate terminou
point_off_the_field = [{ $x }, { $y }] passa do limite das coordenadas (±{ $limit })
host_moves_everyone = o jogo move todas as unidades deste combate; tire `"movement": "host"` e entregue a ele só as que ele move
waypoints_in_turns = só um combate em tempo real tem pontos de rota
placing_all_on_cells = num mapa por turnos, posicione uma unidade de cada vez, pois cada uma precisa de uma casa livre
no_round = não há rodada em andamento
twice_in_initiative = uma unidade aparece duas vezes na ordem de iniciativa
effect_at_a_point = só os efeitos de uma habilidade podem mirar num ponto
endless_run = um combate com "ends": "never" não pode ser jogado até o fim
waiting_for_host = o combate está esperando uma unidade que o jogo controla
bad_team_count = um combate tem de 1 a { $limit } equipes, e não { $count }
team_named_twice = duas equipes se chamam { STRING($name) }
snapshot_not_in_recording = um combate que está sendo gravado só pode voltar ao próprio passado
name_taken = o nome { STRING($name) } já está em uso, ou tem o `#`, reservado às unidades sem nome
params_without_status = só um efeito que aplica uma condição aceita parâmetros
item_not_held = a unidade não tem { NAME($item) } para tirar
gear_not_arrived = a unidade ainda não chegou
transform_of_the_dead = uma unidade morta não pode se transformar
no_such_instance = a unidade não tem condição nem item com o número de instância { $instance }
loadout_lacks_resource = a ficha dá { NAME($resource) }, que a unidade não tem
loadout_resource_too_low = a ficha dá { NAME($resource) } de menos: a vida tem de ser maior que 0, e nenhum recurso fica abaixo de 0
loadout_without_charges = a ficha dá cargas de { NAME($ability) }, que não tem cargas a contar
loadout_granted_and_revoked = a ficha concede e revoga { NAME($ability) } ao mesmo tempo
loadout_status_is_over = na ficha, { NAME($status) } precisa de pelo menos um acúmulo, e de duração maior que 0 ou igual a -1
loadout_bad_shield = a ficha dá um escudo a { NAME($status) }, que tem de ser um escudo e ter mais de 0 pontos
refused = recusado: { $reason }
refused_by = { refused } ({ STRING($why) })

## Reloading

rule_cannot_change = a regra `{ $rule }` não pode mudar durante um combate
resource_still_needed = este conteúdo retira o recurso { STRING($name) }, e { $user } ainda precisa dele: mantenha o recurso, ou { $remedy }
needed_by_status = a condição { STRING($id) } em { STRING($unit) }
remedy_upgrade = atualize as condições ativas para uma definição que o dispense
the_script = roteiro
definition_id = { STRING($id) }
needed_by_effect = um `{ $effect }` de { $of }
remedy_wait = espere isso acabar
remedy_restart = recomece o combate

## Saves, replays and sessions

damage_past_the_end = ele continua depois do fim
other_stored_file = isto é um arquivo { $found ->
        [save] de jogo salvo
        [session] de sessão
       *[replay] de replay
    } do Peleja, e não um { stored_file }
not_a_stored_file = isto não é um { stored_file } do Peleja
header_cut_short = o { stored_file } está incompleto
newer_format = o { stored_file } tem a versão de formato { $version }, de uma versão mais nova: esta lê até a { $newest }
body_cut_short = o { stored_file } está incompleto: tem { $present } dos seus { $length } bytes
damage_to_hash = os bytes não conferem com o hash
damaged = o { stored_file } está danificado: { $cause }
damage_found_by_decoder = { $cause }
damage_or_newer = { $cause }; ou ele vem de uma versão mais nova
damage_to_content = o conteúdo está ausente ou fora de ordem
damage_to_scenario = falta o cenário no conteúdo
damage_to_state = o estado não combina com o conteúdo
damage_to_calls = as chamadas não se encaixam
damage_to_command = o comando { $number } não pode ser lido
damage_to_command_state = um comando não tem estado
stored_file = { $format ->
        [save] arquivo de jogo salvo
        [replay] arquivo de replay
        [session] arquivo de sessão
       *[file] arquivo
    }

## A call that a replay leaves out

call_left_out = na rodada { $round }, fica de fora { $call }: { $cause }
unit_by_name = { STRING($name) }
unit_by_number = a unidade de número { $number }
call = { $kind ->
        [step] um passo
        [use] o uso de { STRING($name) } por { $unit }
        [end_turn] o fim do turno de { $unit }
        [walk] o movimento de { $unit }
        [answer] a resposta de { $unit }
        [apply] um efeito aplicado por { $unit }
        [spawn] a chegada de { STRING($name) }
        [despawn] a remoção de { $unit }
        [place] o posicionamento de { $unit }
        [mover] a troca de quem move { $unit }
        [control] a troca de quem joga com { $unit }
        [team_control] a troca de quem joga com { STRING($name) }
        [stances] a escolha de posturas de { STRING($name) }
        [stat] a mudança em { STRING($name) } de { $unit }
        [equip] a entrega de { STRING($name) } a { $unit }
        [unequip] a retirada de { STRING($name) } de { $unit }
        [grant] a concessão de { STRING($name) } a { $unit }
        [transform] a transformação de { $unit }
        [param] a mudança no parâmetro { STRING($name) } em { $unit }
        [halt] a parada de { $unit }
        [hit] o acerto de um projétil em { $unit }
        [initiative] a mudança na ordem dos turnos
        [reload] uma recarga do conteúdo
       *[bookmark] um marcador
    }

## Expectations

truth = { $holds ->
        [true] verdadeiro
       *[false] falso
    }
truth_of_comparison = { truth } ({ DECIMAL($left) } contra { DECIMAL($right) })
between = de { DECIMAL($min) } a { DECIMAL($max) }
at_least = pelo menos { DECIMAL($min) }
at_most = no máximo { DECIMAL($max) }
ended_early = o combate terminou na rodada { $round }, aos { DECIMAL($time) } s
a_draw = um empate
a_timeout = tempo esgotado
nobody = ninguém
the_winner = quem vence
the_win_rate = a taxa de vitórias de { $team } em { $runs } combates
with_player = { $subject }, com { $team } em { $player }
the_number_of_events = o número de eventos com { $fields }
the_total_of_events = o total de { $field } dos eventos com { $fields }
at_a_time = { $subject }, aos { DECIMAL($time) } s
after_a_round = { $subject }, depois da rodada { $round }
campaign_ended = a campanha terminou em { $battle }
winner_of_lost_campaign = { $winner }: { $ended }

## A step that failed

step_failed = { $cause }{ $formula }{ $effect }{ $owner }{ $unit }{ $actor }
in_formula = {" "}numa fórmula de { $owner }
in_named_effect = {" "}no efeito { STRING($id) }
in_effect = {" "}no efeito `{ $effect }`
in_owner = {" "}{ $has_effect ->
        [true] de
       *[false] em
    } { $owner }
on_unit = , na unidade { STRING($name) }
by_unit = , pela unidade { STRING($name) }
named_definition = { noun } { STRING($id) }
overflow = estouro numérico
division_by_zero = divisão por zero
negative_root = raiz de um número negativo
no_summon = uma fórmula cita uma invocação que não chegou, ou que já saiu
resource_lacking = a unidade não tem o recurso { STRING($resource) }
no_unit = uma fórmula lê uma unidade onde não há nenhuma, como o alvo num ponto,
impossible_roll = a rolagem informada não é um resultado possível dos dados
dice_outside_an_effect = dados foram rolados fora de um efeito
past_limit = passou do limite de { $limit }
limit_on_work = trabalho num passo ({ $limit }, e { $for_each_unit } por unidade viva)
limit_on_total_work = trabalho num combate ({ $limit }), com unidades: { $units }, projéteis: { $projectiles }, zonas e esperas: { $zones }; se nada está se acumulando por engano, aumente `rules.max_work`
limit_on_reactions = reações dentro de reações ({ $limit } níveis)
limit_on_depth = níveis de efeitos, gatilhos, atributos e fórmulas uns dentro dos outros ({ $limit })
limit_on_stat_work = influências lidas para um atributo ({ $limit })
limit_on_jumps = saltos ({ $limit })
limit_on_repeats = repetições ({ $limit })
limit_on_summons = unidades numa invocação ({ $limit })
limit_on_turns = turnos numa rodada ({ $limit }, e mais { $each } por unidade viva)
limit_on_actions = ações num turno ({ $limit })
limit_on_gained_abilities = habilidades que uma unidade ganhou ({ $limit })
limit_on_cards = cartas de uma unidade ({ $limit })
limit_on_instances = instâncias num portador ({ $limit })
limit_on_units = unidades ({ $limit })
limit_on_stat_cells = unidades vezes atributos e recursos ({ $limit })
limit_on_projectiles = projéteis em voo ({ $limit })
limit_on_zones_and_delays = zonas e esperas ({ $limit })
limit_on_coordinates = coordenadas (±{ $limit })
limit_on_dice = dados numa rolagem ({ $limit })
limit_on_interval = intervalos (1 ms ou mais)
limit_on_speed = velocidade de projétil (maior que 0)
unfit_for_realtime = { $place }: em tempo real, `{ $effect }` precisa de `{ $key }`
