count-battle = { $figure } { $count ->
        [1] combate
       *[other] combates
    }
count-campaign = { $figure } { $count ->
        [1] campanha
       *[other] campanhas
    }
count-fresh-battle = { $figure } { $count ->
        [1] combate novo
       *[other] combates novos
    }
count-fresh-campaign = { $figure } { $count ->
        [1] campanha nova
       *[other] campanhas novas
    }
count-change = { $figure } { $count ->
        [1] mudança
       *[other] mudanças
    }
count-combination = { $figure } { $count ->
        [1] combinação
       *[other] combinações
    }
count-death = { $figure } { $count ->
        [1] morte
       *[other] mortes
    }
count-error = { $figure } { $count ->
        [1] erro
       *[other] erros
    }
count-warning = { $figure } { $count ->
        [1] aviso
       *[other] avisos
    }
count-scenario = { $figure } { $count ->
        [1] cenário
       *[other] cenários
    }
count-finding = { $figure } { $count ->
        [1] problema
       *[other] problemas
    }
count-pair = { $figure } { $count ->
        [1] par
       *[other] pares
    }
count-playout = { $figure } { $count ->
        [1] simulação
       *[other] simulações
    }
count-use = { $figure } { $count ->
        [1] uso
       *[other] usos
    }
count-value = { $figure } { $count ->
        [1] valor
       *[other] valores
    }
range = { $low } a { $high }
points = p.p.
margin = { $amount } pontos percentuais
list-and = { $first } e { $last }
list-or = { $first } ou { $last }
list-others = mais { $others }
