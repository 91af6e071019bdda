## Commands. Each list is what can be typed; its first word is the one shown. All languages' words are accepted.

verb-use = usar, lançar
verb-preview = prever, prévia
verb-move = mover, andar
verb-route = rota
verb-hint = dica
verb-choose = escolher
verb-next = próximo, iniciar, começar, fim, passar
verb-tactics = tática
verb-undo = desfazer
verb-redo = refazer
verb-health = vida, pv
verb-damage = dano
verb-heal = curar
verb-status = condição
verb-clear = limpar
verb-equip = equipar
verb-unequip = desequipar
verb-grant = conceder
verb-revoke = revogar
verb-transform = transformar
verb-set = definir
verb-order = ordem, iniciativa
verb-add = adicionar
verb-remove = remover
verb-place = colocar
verb-hand = manual
verb-auto = auto, automático
verb-dice = dados
verb-halt = deter
verb-show = ver, mostrar, ficha
verb-map = mapa
verb-actions = ações
verb-why = explicar
verb-log = registro
verb-describe = descrever
verb-help = ajuda, ?
verb-quit = sair

word-roll = rolar, dados, dado
word-critical = crítico, crit
word-not-critical = normal
word-advantage = vantagem, vant
word-disadvantage = desvantagem, desv
word-reach = atinge, atingir
word-real = reais, sim
word-auto = auto, não
word-all = todos
word-cancel = cancelar

level-tactics = tática
level-random = acaso, aleatório
level-novice = novato, fácil
level-skilled = hábil, médio
level-expert = perito, difícil, busca
level-master = mestre

slot-ability = habilidade
slot-target = alvo
slot-cell = casa
slot-unit = unidade
slot-status = condição
slot-item = item
slot-damage-type = tipo de dano
slot-kind = modelo
slot-team = equipe
slot-quantity = atributo
slot-name = nome
slot-roller = modo dos dados
slot-player = nível
slot-ruling = decisão
slot-level = valor
slot-amount = quantidade
slot-duration = duração
slot-stacks = acúmulos
slot-count = quantos
slot-roll = rolagem

help-use = Usa uma habilidade. A palavra “usar” é opcional.
help-preview = Diz o que uma habilidade faria.
help-move = Anda até uma casa, como c4, ou até um ponto com nome.
help-route = Mostra o caminho que “mover” faria, e os seus riscos.
help-hint = Diz o que um bom jogador faria agora, e a chance de vencer.
help-choose = Responde a uma pergunta, pelo número da opção.
help-next = Inicia o combate ou encerra o turno.
help-tactics = Deixa a tática da unidade jogar o resto do turno.
help-undo = Desfaz o último comando, ou os últimos.
help-redo = Refaz o que acabou de ser desfeito.
help-health = Define a vida (30) ou a altera (-5, +5). Acima de 0, ressuscita.
help-damage = Causa dano de armadilha ou queda, com resistências e escudos.
help-heal = Restaura vida.
help-status = Aplica uma condição, ou define a duração e os acúmulos dela.
help-clear = Tira uma condição de uma unidade.
help-equip = Equipa um item em uma unidade, no lugar do que ocupa o mesmo espaço.
help-unequip = Tira um item de uma unidade.
help-grant = Dá uma habilidade a uma unidade.
help-revoke = Tira uma habilidade de uma unidade.
help-transform = Transforma uma unidade em outro tipo ou, sem tipo, desfaz a mudança.
help-set = Define um recurso ou atributo base (12), ou o altera (-2, +2).
help-order = Diz quem age primeiro, desta rodada em diante; “auto” usa a agilidade.
help-add = Adiciona um combatente.
help-remove = Tira uma unidade do combate.
help-place = Põe uma unidade numa casa, sem andar e sem reações.
help-hand = Você joga com estas unidades ou equipes, ou “todos”.
help-auto = A tática, ou um nível de jogo, joga com estas unidades ou equipes, ou “todos”.
help-dice = Pede dados reais em cada ação manual, ou deixa o console rolar.
help-halt = Interrompe o roteiro, as zonas e os efeitos adiados de uma unidade.
help-show = Mostra a ordem de jogo ou a ficha de uma unidade.
help-map = Mostra o mapa com a legenda; se for grande, em volta de uma casa.
help-actions = Lista o que a unidade da vez pode fazer, e por que não pode o resto.
help-why = Detalha a conta dos últimos danos e curas.
help-log = Mostra o registro, ou suas últimas linhas.
help-describe = Diz o que faz uma habilidade, condição, item ou tipo de dano.
help-help = Mostra esta lista.
help-quit = Sai. A sessão já está salva.
help-more =
    Um nível é tática, acaso, novato, hábil, perito, mestre, ou um número de
    {"  "}simulações: quantos combates são jogados para cada decisão.
    As decisões vêm depois do alvo, em qualquer ordem:
    {"  "}rolar 17 3+4     totais dos dados reais, em ordem; só “rolar” pede um a um
    {"  "}crítico, normal  declara o acerto crítico, ou não
    {"  "}vantagem, desvantagem
    {"                   "}um dado a mais na primeira rolagem, ou na que é pedida
    {"  "}atinge UNIDADE…  quem uma área atinge
    Os nomes podem ser abreviados, sem acentos e sem maiúsculas.

## Opening and leaving.

started = Nova sessão com a semente { $seed }, salva a cada comando em { $path }.
resumed = Sessão retomada de { $path }, com a semente { $seed }.
converted = Ela tinha um formato anterior, e foi jogada de novo com as regras atuais. O original fica em { $path }.
unfinished-command = Seu último comando não chegou a ser gravado por inteiro, e foi descartado.
omitted = “{ $command }” não pôde ser jogado por inteiro com as regras atuais: { $cause }
omissions = { $count ->
        [one] Um comando deixou de ser válido: o registro mostra qual.
       *[other] { $count } comandos deixaram de ser válidos: o registro mostra quais.
    }
content-name = este é o nome de um arquivo de conteúdo, que um `include` carregaria; use outra terminação, como .replay
set-aside = A sessão anterior agora é { $path }.
farewell = Tudo salvo. Para continuar: peleja play { $path } --lang pt-BR
farewell-over = Tudo salvo. Para rever: peleja replay { $path } --lang pt-BR
real-time = o console joga combates em turnos, e este é em tempo real; assista a ele com `{ $command } --lang pt-BR`
only-a-replay = este replay não é uma sessão do console; abra-o com `peleja replay { $path } --lang pt-BR`
session-is-fixed = uma sessão mantém sua semente e suas regras; para usar --seed, --set ou --new, indique o cenário
in-the-way = este arquivo não é uma sessão legível deste combate, e fica como está; escolha outro com --save
session-finished = o combate desta sessão terminou; comece outro com --new, ou abra-a com `peleja play { $path } --lang pt-BR` ou `peleja replay { $path } --lang pt-BR`
session-differs = esta sessão começou com outra semente, outros valores de --set ou outros arquivos; continue-a com `peleja play { $path } --lang pt-BR`, ou comece outra com --new
unsaved = Nada foi feito, porque não é possível salvar a sessão: { $cause }
changed-elsewhere = Nada foi feito: outro programa ou console alterou { $path }. Saia e abra de novo.

## Lines that cannot be read.

line-number = linha { $number }
not-utf8 = A linha não está em UTF-8. Salve o roteiro com essa codificação.
too-long = A linha tem palavras demais.
not-in-hand = “{ $typed }” não está na mão.
unknown-command = “{ $typed }” não é um comando nem uma habilidade da unidade da vez. Digite “ajuda”.
unknown-command-near = “{ $typed }” não é um comando nem uma habilidade da unidade da vez. Você quis dizer “{ $nearest }”?
unknown = Não há { $what } “{ $typed }”. Opções: { $names }.
unknown-near = Não há { $what } “{ $typed }”. Você quis dizer “{ $nearest }”?
unknown-none = Não há { $what } “{ $typed }”, nem outra opção.
ambiguous = “{ $typed }” pode ser: { $names }.
missing = Falta informar: { $what }.
with-usage = { $message } Digite: { $usage }
surplus = “{ $typed }” está sobrando neste comando.
not-a-number = “{ $typed }” não é um número.
not-whole = “{ $typed }” não é um número inteiro maior que 0.
not-positive = “{ $typed }” não é maior que 0.
not-playouts = “{ $typed }” não é um número de simulações de 1 a { $most }.
not-a-roll = “{ $typed }” não é uma rolagem, como 17 ou 3+4.
not-a-cell = “{ $typed }” não é uma casa de a1 a { $last } nem um ponto com nome.
thousands = “{ $typed }” pode ser milhar ou fração. Digite sem separador de milhar.
too-large = O número é grande demais.

## Commands that cannot be done.

refused = Não é possível: { $reason }.
failed = Nada foi feito: { $cause }.
campaign-move-on = O grupo venceu. “próximo” segue adiante, e “desfazer” volta ao combate.
campaign-ready = “próximo” prepara o combate seguinte, e este não poderá mais ser desfeito. { $battle }.
campaign-battle-kept = O último combate ficou guardado em { $path }.
campaign-hint = O melhor para o resto da campanha: { $option } (“{ $command }”).
is-over = O combate terminou. “desfazer” volta a ele.
not-begun = O combate ainda não começou. Digite “iniciar”.
nobody-acts = Não é a vez de uma unidade manual. “próximo” segue o jogo, e “manual” assume uma unidade.
trouble = O próximo passo falha: { $cause }. Use “limpar”, “deter” ou “remover” na causa, ou “desfazer”.
is-dead = { $name } morreu. Vida acima de 0 ressuscita.
is-away = { $name } ainda não chegou.
which-target = Em quem? Acrescente um destes: { $names }.
which-cell = Onde? Acrescente uma casa, como c4, ou uma unidade.
nobody-there = Não há ninguém em { $cell }.
no-map = Este combate não tem mapa.
which-team = Em qual equipe? Acrescente uma destas: { $names }.
name-taken = O nome “{ $name }” já está em uso, está vazio ou tem um #.
no-area = Esta habilidade não tem área, então “atinge” não se aplica.
no-dice = Esta habilidade não rola dados, então não pode ter vantagem nem desvantagem.
critical-both = Um acerto não pode ser “crítico” e “normal” ao mesmo tempo.
roll-impossible = { $dice } não dá { $total }: vai de { $least } a { $most }.
roll-explodes = { $dice } não dá { $total }: um dado na face mais alta é rolado de novo, e os dois se somam.
rolls-surplus = Não há mais dados para { $rolls }. Informe um total por rolagem, como 7 ou 3+4.
dice-first = Aguardando { $dice }. Digite o total, “auto” para o console rolar o resto, ou “cancelar”.
undo-too-far = { $count ->
        [0] Não há nada para desfazer.
        [one] Só há um comando para desfazer.
       *[other] Só há { $count } comandos para desfazer.
    }
nothing-to-redo = Não há nada para refazer.

## What was done.

how-to-choose = Digite “{ $command }” para a primeira, e assim por diante.
choose-first = Antes, há uma pergunta a responder.
nothing-to-choose = Não há pergunta a responder.
no-such-option = Escolha de 1 a { $most }.
ask-dice = Role { $dice } para { $name } ({ $least }–{ $most }), { $purpose }:
for-success = para ver se { $source } funciona
for-named = como “{ $what }” em { $source }
for-damage = como dano de { $source } ({ $what })
for-healing = como cura de { $source }
for-status = para { $what } de { $source }
for-repeats = como repetições de { $source }
for-other = em { $source }
cancelled = A ação não foi jogada.
rolls-unused = Não foi preciso usar: { $rolls }.
unreached = Sem efeito em: { $names }.
undone = Desfeito: { $commands }.
redone = Refeito até “{ $command }”.
now-hand = Controle manual: { $names }.
now-auto = Controle pela tática: { $names }.
now-random = Controle ao acaso: { $names }.
now-search = Controle pela busca, com { $count ->
        [one] uma simulação
       *[other] { $count } simulações
    } por decisão: { $names }.
now-real-dice = Os dados reais serão pedidos.
now-auto-dice = O console rola os dados.
now-order = Primeiro em cada rodada: { $names }.
now-agility = As novas rodadas seguem a agilidade.
now-unchanged = Nada muda para { $name }.
now-value = { $name }: { $what } { $value }.
now-placed = { $name } está em { $cell }.
now-added = { $name } age a partir da próxima rodada, ou nesta se entrar na “ordem”.

## The state of the battle.

standing-setup = Antes do combate
standing-cards = Rodada { $round } · { $name } · { $piles }
standing-turn = Rodada { $round } · { $name } · ações: principal { $main }, utilitária { $utility }
standing-movement = { $turn } · mover: { $left }
standing-question = Rodada { $round } · { $name } tem uma escolha a fazer
standing-paused = Rodada { $round } · em pausa
standing-won = Rodada { $round } · vitória da equipe { $team }
standing-draw = Rodada { $round } · empate
standing-timeout = Rodada { $round } · o tempo acabou
advice-setup = Prepare a mesa com “auto”, “dados”, “ordem” e “adicionar”, e então “iniciar”. “ajuda” lista os comandos.
mark-auto = auto
mark-search = auto { $playouts }
mark-intent = a seguir: { $action }
mark-dead = morreu
mark-away = a caminho
mark-rounds = { $left }r
mark-seconds = { $left }s
mark-suppressed = { $status } sem efeito
forecast-damage = { $amount } de dano
forecast-healing = { $amount } de cura
forecast-mean = { $range } (média { $mean })
forecast-death = { $chance } de morrer
only-as-a-reaction = só como reação
and-more = mais { $count }
hint = Dica para { $name }: { $advice }.
hint-chance = Chance de vitória de { $team }: cerca de { $chance }, em { $count ->
        [one] uma simulação
       *[other] { $count } simulações
    }.
hint-command = Para fazer isso: { $command }
hint-others = Outras opções:
hint-runner-up = { $chance }  { $advice } ({ $count ->
        [one] uma simulação
       *[other] { $count } simulações
    })
hint-more = e mais { $count }
nothing-to-tell = Nada a mostrar.
sheet-form = Forma: { $list }
sheet-resources = Recursos: { $list }
sheet-statuses = Condições: { $list }
sheet-abilities = Habilidades: { $list }
sheet-items = Itens: { $list }
sheet-stats = Atributos: { $list }
map-part = Este trecho vai de { $first } a { $last }. “mapa” com uma casa mostra outro.
map-floor = Chão
map-wall = Parede
map-marks = Marcas: + ao alcance a pé, * na rota ou na área, ! perigo na rota.
map-scale = Uma casa vale { $scale }.
map-spots = Pontos: { $list }
map-regions = Regiões: { $list }
route-cost = Ir a { $cell } gasta { $cost } de { $left }: { $path }
route-hazards = Perigos: { $list }
route-provokes = Sai do alcance de: { $names }

## The screen.

title-actions = Ações
title-commands = Comandos
title-details = Detalhes
title-log = Registro
title-dice = Dados reais
title-reach = Quem é atingido
title-cell = Qual casa
menu-start = Iniciar o combate
menu-end = Encerrar o turno
menu-next = Seguir o jogo
menu-more = Mestre…
menu-done = Pronto
menu-on-map = Uma casa do mapa…
menu-skip = (o padrão)
menu-everyone = Todos os afetados
menu-roll-rest = Rolar o resto por mim
menu-advantage = Com vantagem
menu-disadvantage = Com desvantagem
menu-cancel = Cancelar a ação
menu-critical = Crítico: { $call ->
        [yes] sim
        [no] não
       *[luck] pela sorte
    }
prompt-value = { $command } · { $what }:
prompt-optional = { $command } · { $what } (opcional):
keys = ↑↓ Enter escolhe · Esc volta · Tab crítico · ^Z desfaz · F1 ajuda · ou digite
keys-page = ↑↓ PgUp PgDn rolam · Esc fecha
keys-map = ←↑↓→ Enter escolhe · Esc volta · ou digite uma casa, como c4
units-hidden = +{ $count } em “ver”
too-small = Aumente a janela para pelo menos { $size }.
