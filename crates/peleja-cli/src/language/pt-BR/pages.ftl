page-dots = O ponto é a taxa medida, e a linha é o intervalo de 95% dela.
page-hollow-dots = Um ponto vazado é ruído: o intervalo dele contém o 0.
page-in-points = Em pontos percentuais (p.p.), com intervalos de 95%.
page-failed = Ninguém vence um combate que falhou.
page-again = Para medir de novo:
page-licences = Gráficos feitos com Observable Plot e D3: licenças
page-a-fall = Um grupo que cai em { $battle }
page-cards = Quanto vale cada carta para o baralho de { $unit }?
page-card-change = A mudança na taxa de vitórias, com as mesmas sementes.
page-coach = Que táticas a equipe { $team } deve seguir?
page-compare = O que esta alteração fez?
page-same-left-out = Um número que foi igual em todas as sementes fica de fora.
page-matrix = Quem vence quem?
page-matches = A porcentagem de combates que a linha vence contra a coluna.
page-standings = { $played ->
        [some] Nos confrontos que cada um jogou até agora
       *[all] Em todos os confrontos de cada um
    }, com o intervalo de 95%.
page-campaign = Onde os grupos caem?
page-sim = Quem vence, e por quê?
page-interval = O intervalo de 95% da equipe { $team } é de { $interval }.
page-with-good-play = { $team }, com bom jogo
page-lengths = 90% dos combates duram de { $low } a { $high } { $unit }.
page-sample = O { $which } ({ $unit }: { $length })
page-a-win = Uma vitória de { $team }
page-deaths = { $deaths } em todos os combates, { $share } delas em { $cell }.
page-where-units-die = Onde morrem as unidades de { $team }
page-skill = Jogar bem faz diferença para a equipe { $team }, e há algo desequilibrado?
page-watch-one = Para assistir a um:
page-levels = O número é o de simulações da busca por decisão. O maior é chamado de bom jogo.
page-lost-for-want = Um combate perdido por falta de { $ability }:
page-sweep = O que acontece se eu mudar { $paths }?
page-win-rate-of = Taxa de vitórias da equipe { $team }
page-grid = Em porcentagem. Todas as células jogam as mesmas sementes.
page-curve = Com o intervalo de 95%. Todos os valores jogam as mesmas sementes.
page-of-all-campaigns = Em porcentagem de todas as campanhas.
page-average-length = Duração média { $run ->
        [campaign] da campanha
       *[battle] do combate
    }, em { $unit }
page-tune = Qual deve ser o valor de { $path } para a equipe { $team } vencer { $target }?
page-probes = A taxa de vitórias de cada valor testado, com o intervalo de 95%. Os valores distantes da meta recebem { $run ->
        [campaign] poucas campanhas
       *[battle] poucos combates
    }.
page-check = A busca nunca viu { $run ->
        [campaign] estas campanhas
       *[battle] estes combates
    }. Serve um intervalo que chegue a até { $tolerance } da meta.
page-weights = Quanto vale um ponto de cada atributo?
page-nothing-weighed = Nenhum atributo foi avaliado.
page-worth = { $name }: taxa de vitórias por ponto
page-work-of = Dano e cura de
page-for-a-point = por ponto
page-no-effect = Aumentados sem efeito para { $name }
