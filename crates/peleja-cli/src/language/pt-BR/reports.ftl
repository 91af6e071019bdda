to-see-one = Para ver um deles:
not-a-fraction = escreva como 60% ou 0,6
fraction-or-percent = é uma fração de 0 a 1; você quis dizer { $text }%?
fraction-out-of-range = deve ser de 0% a 100%
progress = { $played } de { $all } execuções; falta cerca de { $left }
watch-a-fall = Para ver um grupo cair em { $battle }: { $watch }
too-few-runs = São poucas execuções para uma precisão de { $precision }.
all-that-long = e todos têm essa duração.
watch-one = Para assistir a um: { $watch }
most-last = e 90% duram de { $low } a { $high }.
watch-the-median = Para assistir ao mediano: { $watch }
summoned = { $name } (invocação ×{ $copies })
summoned-by = { $name } (invocação ×{ $copies }, de { $summoners })
all-abilities-used = Todas as unidades usam todas as suas habilidades.
of-team = de { $team }
coach-folder = é uma pasta; informe um arquivo
coach-included = ele faria parte do cenário que está sendo treinado; informe um arquivo em outro lugar
coach-edited = ele não está como `peleja coach` o gravou, e por isso fica como está; informe outro arquivo
watch-them = Para vê-las em ação: { $watch }
failed-before-and-after = Combates que falharam: { $before } antes e { $after } depois.
team-wins = vitórias de { $team }
summons-of = invocações de { $team }
matrix-cells = 
    Cada célula é a porcentagem de { $battles } que a linha venceu contra a coluna, metade de
    cada lado. A margem é de { $margin }, para mais ou para menos.
against = { $one } contra { $other }
lost-for-want = Perdido por falta de { $ability }: { $watch }
sweep-down = Linhas: { $path }
sweep-across = Colunas: { $path }
sweep-margin = Cada taxa vem de { $runs ->
        [uneven] pelo menos{" "}
       *[even] {""}
    }{ $battles }, com margem de { $margin }, para mais ou para menos.
weights-whose = A taxa de vitórias é a da equipe, em pontos percentuais; o resto é da unidade, em um combate.
no-effect = Aumentados sem efeito
