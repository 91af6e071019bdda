cards-best = No teste de { $tried }, a melhor é uma cópia { $way ->
        [more] a mais
       *[fewer] a menos
    } de { $card }: { $gain } (intervalo de 95%: { $span }).
cards-no-gain = No teste de { $tried }, nada aumenta essa taxa além do ruído.
cards-rate = Com o baralho de { $unit }, a equipe { $team } vence { $rate } de { $battles } (intervalo de 95%: { $interval }).
coach-no-better = Não foram encontradas táticas melhores para a equipe { $team } do que as dela, que vencem { $rate }.
coach-better = A equipe { $team } vence { $rate } com as táticas treinadas, contra { $own } com as próprias.
coach-taught = O bom jogo venceu { $rate } de { $battles }.
none-played = Nenhum combate foi jogado.
of-battles-before = dos combates de antes
of-battles-after = dos combates de depois
compare-names = { $what ->
        [added] Acréscimos
       *[removed] Remoções
    }: { $names }
compare-win-rate = A equipe { $team } vence { $way ->
        [more] mais
       *[less] menos
    }: passou de { $before } para { $after }, em { $pairs } de combates com as mesmas sementes.
compare-other-figures = Nenhuma taxa de vitórias mudou além do ruído, mas outros números mudaram, em { $pairs } de combates com as mesmas sementes.
compare-nothing = Nada mudou{ $likeness ->
        [near] {" "}além do ruído
       *[identical] {""}
    }{ $detail ->
        [brief] {" "}nos resultados nem na duração
       *[full] {""}
    }, em { $pairs } de combates com as mesmas sementes.
compare-unused-one = A habilidade alterada { $id } não foi usada em nenhuma das versões.
compare-unused-many = Estas habilidades alteradas não foram usadas em nenhuma das versões: { $ids }.
compare-hidden = Uma mudança não apareceria se afetasse só o que não foi usado em nenhuma das versões: { $ids }.
trial-tactics = A equipe { $team } vence { $rate } com as táticas padrão
trial-tactics-at = Com { $value }, a equipe { $team } vence { $rate } com as táticas padrão
trial-advice = { $purpose ->
        [measure] Para medi-lo
       *[tune] Para ajustar o valor a ele
    }, acrescente --player { $player }.
trial-may-win = { $on_tactics }, e pode vencer mais com bom jogo.
trial-skipped = Estes combates são grandes ou longos demais para um teste rápido do bom jogo. { $advice }
trial-rate = { $on_tactics }; cerca de { $about } com bom jogo (intervalo de 95%: { $low } a { $high }).
trial-size = O bom jogo passou por um teste rápido: { $battles } com { $player }. { $advice }
of-battles = dos combates
matrix-interrupted = Interrompido após { $finished } de { $pairs }; por isso não há classificação.
matrix-uneven = Os competidores não enfrentaram todos os mesmos adversários, e os totais deles não são comparáveis.
matrix-nobody = Ninguém vence, em { $battles }.
matrix-all-tied = Todos empatam{ $tie ->
        [near] {" "}dentro do ruído
       *[exact] {""}
    }: cada um vence { $rates } dos seus combates.
matrix-last = { $names }, quem menos vence, { $rates }
matrix-last-after-tie = { $names } é quem menos vence, { $rates }
matrix-last-tied = { $names } empatam{ $tie ->
        [near] {" "}dentro do ruído
       *[exact] {""}
    } em último, com { $rates }
matrix-first = { $names } é quem mais vence, { $rates } dos seus combates, e { $bottom }.
matrix-first-tied = { $names } empatam{ $tie ->
        [near] {" "}dentro do ruído
       *[exact] {""}
    } em primeiro, vencendo { $rates } dos seus combates, e { $bottom }.
by-search = por busca ({ $playouts } por decisão)
by-chance = ao acaso
by-tactics = pelas táticas
played-alike = Todos os lados jogaram { $manner }.
played-apart = Jogaram: { $teams }.
interrupted = Interrompido
interrupted-meaning = isto é o que tinha sido medido até então.
joint-intervals = Os intervalos das unidades valem todos juntos em 95% das vezes.
weights-steps = Cada atributo foi aumentado em um passo, e o resultado foi dividido pelos pontos desse passo.
picks-caveat = Grupos diferentes escolhem de modo diferente; por isso só o jogador aleatório mostra o efeito da opção em si.
battles-failed = { $battles } { $count ->
        [1] falhou
       *[other] falharam
    }.
average-length = Um combate dura em média { $mean } { $unit }
sim-nobody = Nenhuma equipe vence, em { $battles }.
sim-allies = As equipes aliadas { $teams } vencem { $rate } de { $battles }.
sim-winner = A equipe { $team } vence { $rate } de { $battles }.
sim-tied = As equipes { $teams } estão empatadas: cada uma vence { $rate } de { $battles }.
sim-within-noise = empatadas dentro do ruído
sim-nearly-tied = As equipes { $teams } estão { $tied }, em { $battles }.
sim-campaign = A equipe { $team } conclui { $rate } de { $campaigns }.
sim-deadliest = Ela cai com mais frequência em { $battle }, em { $share } delas.
of-campaigns = das campanhas
skill-unfinished = Nem todos os níveis de jogo foram medidos.
skill-no-better = O bom jogo não supera as táticas além do ruído
skill-matters = Jogar bem faz diferença
skill-tactics-win = As táticas superam a busca
skill-sound-so-far = Nenhum problema tinha sido encontrado.
skill-sound = Nenhum problema foi encontrado.
skill-findings = { $findings } { $count ->
        [1] confirmado
       *[other] confirmados
    } com sementes novas.
skill-rates = { $verdict }: a equipe { $team } vence { $good } com bom jogo, { $tactics } com as táticas e { $random } ao acaso.
skill-gain = Com as mesmas sementes, o bom jogo faz uma diferença de { $gain } (intervalo de 95%: { $span }).
flaw-never-used = O bom jogo nunca usa { $abilities }.
flaw-no-use = Não houve nenhum uso em { $battles }.
flaw-never-legal = Não houve nenhum uso em { $battles }, nem no jogo ao acaso; talvez ela nunca seja permitida.
flaw-rarely-used = O bom jogo quase nunca usa { $abilities }.
flaw-few-uses = Houve { $uses } em { $battles }.
flaw-spam = Usar só { $abilities } rende tanto quanto o bom jogo.
flaw-spam-rates = Quando quem a tem não usa mais nada, a equipe vence { $spammed } de { $battles }; o bom jogo vence { $good }.
flaw-idle-stall = Não fazer nada trava o combate.
flaw-stall = Usar só { $abilities } trava o combate.
flaw-timeouts = O tempo se esgotou em { $timeouts } de { $battles }, mesmo com um limite dez vezes maior.
flaw-loop = Uma unidade pode repetir { $abilities } sem limite.
flaw-streaks = Ela fez 100 ações seguidas em { $loops } de { $battles }.
flaw-other = Há algo errado com { $abilities }.
flaw-showed = Isso apareceu em { $battles }.
skill-forbidding = Só a equipe { $team } perde cada habilidade, uma por vez, e { $player } joga por ela com as mesmas sementes.
skill-combinations = Testadas em busca de travamentos e repetições sem fim: { $tried } de até três habilidades, { $which ->
        [all] e não há outras
       *[some] mas há outras
    }.
sweep-none = Nenhum combate da equipe { $team } foi jogado.
sweep-rate-at = { $rate } (com { $value })
sweep-corner = Ela vence { $which ->
        [least] menos
       *[most] mais
    } com { $values }.
sweep-flat = A equipe { $team } vence { $rate } com todos os valores{ $played ->
        [some] {" "}jogados até agora
       *[all] {""}
    }.
sweep-rates = de { $worst } a { $best }
sweep-range = A equipe { $team } vence { $rates }{ $played ->
        [some] , entre os valores jogados até agora
       *[all] {""}
    }{ $gap ->
        [noise] , o que pode ser ruído
       *[real] {""}
    }.
of-all-runs = de { $run ->
        [campaign] todas as campanhas
       *[battle] todos os combates
    }
tune-none = Nenhum valor foi testado.
of-runs-at = { $run ->
        [campaign] das campanhas
       *[battle] dos combates
    } com { $value }
tune-result = { $rate } de { $battles } (intervalo de 95%: { $interval })
tune-unreached = Nenhum dos valores testados de { $path } dá à equipe { $team } uma taxa de vitórias de { $target }.
tune-set = Defina { $path } como { $value }{ $crossings ->
        [several] , embora a meta também seja cruzada em outros pontos
       *[one] {""}
    }.
tune-reached = A equipe { $team } passa a vencer { $result }; a meta é { $target }.
tune-out-of-reach = Ela vence { $side ->
        [less] menos
       *[more] mais
    } do que isso com tudo o que foi testado ({ $values }).
tune-closest = O mais próximo é { $value }, com { $result }.
tune-widen = Amplie a faixa, ou varie outra coisa.
tune-jump = A taxa de vitórias salta por cima dela, de { $from } para { $to }.
tune-finer = Fique com um desses, e ajuste algo mais fino a partir dele.
tune-unconfirmed = Não se confirmou nenhum valor de { $path } que dê à equipe { $team } uma taxa de vitórias de { $target }.
tune-seemed = { $value } parecia dar, mas depois venceu { $result }. Tente aumentar --runs.
tune-so-far = O mais próximo até agora é { $value }, com { $rate }. Ele não foi confirmado.
tune-rate-at = { $rate } com { $value }
tune-crossing = A taxa de vitórias também cruza a meta ao ir de { $from } para { $to }.
undecided-cause = { $share } por { $cause }
undecided = { $share } { $whose } terminam sem vencedor ({ $causes }).
weights-baseline = Como está, a equipe { $team } vence { $rate } de { $battles }.
of-them = deles
weights-summoned = { $name } (invocação de { $team })
weights-none = Para { $name }, nenhum atributo aumenta a taxa de vitórias além do ruído, com os passos testados.
worth-past-a-threshold = { $gain } na taxa de vitórias, na média de um passo de { $step }, sendo que um passo de { $lost } não muda nada
worth = { $gain } na taxa de vitórias
worth-over-a-step = { $gain } na taxa de vitórias, na média de um passo de { $step }
weights-only = Para { $name }, um ponto de { $stats } vale { $worth }.
weights-best = Para { $name }, um ponto de { $stats } é o que mais vale: { $worth }.
weights-tied = Para { $name }, um ponto de { $stats } é o que mais vale, com empate dentro do ruído: para { $best }, { $worth }.
weights-percent = Um ponto é 1% para { $stats }.
weights-raised = { $stat } em { $step }
weights-enlarged = Aumentados mais, pois um arredondamento ou um limiar anulou o passo usual: { $stats }.
weights-hidden-step = Um arredondamento ou um limiar pode esconder um passo: --stat NOME=PASSO testa um maior.
