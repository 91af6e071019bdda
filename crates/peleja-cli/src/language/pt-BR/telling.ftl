seed = Semente { $seed }
played-by = Jogador de { $team }: { $player }
lasted-rounds = O combate durou { $rounds } { $rounds ->
        [one] rodada
       *[other] rodadas
    }.
lasted-seconds = O combate durou { $seconds } s.
unfinished = O combate ainda não terminou.
survivors = { $team }: { $living ->
        [0] nenhum sobrevivente
        [one] { $living } sobrevivente
       *[other] { $living } sobreviventes
    }
more-units = e mais { $count }
verified = Verificado
verified-steps = { $count ->
        [1] o único passo confere com a gravação.
       *[other] todos os { $count } passos conferem com a gravação.
    }
later-rules = Ele foi gravado com a revisão { $recorded } das regras. Esta versão usa a revisão { $present }, que não muda nenhum passo dele.
unverifiable = Este replay tem o formato da versão 1, cujos checksums não são conferidos. Ele é jogado com as regras atuais.

heading-units = Combatentes
heading-abilities = Habilidades
heading-formulas = Fórmulas
heading-rests = Descansos e recompensas
heading-items = Itens
heading-statuses = Condições
heading-damage-types = Tipos de dano

campaign-battle = Combate { $number } de { $count }: { $name }
campaign-won = O grupo venceu { $count ->
        [1] seu único combate.
       *[other] todos os { $count } combates.
    }
campaign-lost = A campanha termina no combate { $number } de { $count }: { $name }.
campaign-seed = A semente da campanha é { $seed }.
campaign-dead = sem vida
campaign-choice = O grupo escolhe
campaign-question = { $member } escolhe { $topic ->
        [create] uma carta para ganhar
        [modify] uma carta para alterar
        [exhaust] uma carta para remover
        [copy] uma carta para copiar
        [react] se reage
       *[other] uma carta
    }
campaign-decline = nada
campaign-chose = { $question }: { $chosen } (outras opções: { $others }).
