unknown = não existe { $what ->
        [team] equipe
        [unit] unidade
        [unit_in_teams] nas equipes uma unidade chamada
        [unit_with_deck] uma unidade com baralho chamada
       *[ability] habilidade
    } { $name }{ $hint ->
        [nearest] ; você quis dizer { $names }?
        [known] ; escolha entre { $names }
       *[none] {""}
    }
no-teams = este conteúdo não tem equipes
campaign = isto é uma campanha, e a pergunta é sobre um só combate; defina `battle` para escolher um
same-axis = os dois eixos variam { $path }
axes = uma varredura tem um ou dois eixos, e não { $axes }
no-cell = não existe a célula { $cell }: há { $cells }
too-many-values = { $cells } valores a testar passam do limite de 10.000 de uma varredura: use passos maiores
not-a-number = { $text } não é um número: escreva a faixa como DE..ATÉ:PASSO
range-in-percent = esta faixa é em porcentagem: você quis dizer { $text }% em vez de { $text }?
step-of-zero = o passo de uma faixa não pode ser 0
step-below-zero = uma faixa crescente precisa de um passo maior que 0
ambiguous-comma = { $text } pode ser lido de duas maneiras: escreva { $whole }{ $part } ou { $whole }.{ $part }
listed-twice = { $text } aparece duas vezes na lista; com vírgula decimal, separe os valores com ponto e vírgula, como em 0,5;1,5
no-values = não há valores a testar
not-an-axis = escreva como CAMINHO=DE..ATÉ:PASSO, ou como uma lista, CAMINHO=A,B,C
three-dots = uma faixa leva dois pontos seguidos, como em 1..5 ou 0..0.5
teacher = o treinador aprende com a busca, e { $team } foi entregue a { $teacher }
goal = a taxa de vitórias e a tolerância devem ser frações de 0 a 1
absent-unit = a unidade a avaliar não está no combate
never-summoned = nenhuma entrada de equipe tem o id { $name }, e ninguém a invoca nestes combates
unusable-step = não é possível avaliar { $stat } com um passo de { $step }
empty-seat = em um mapa, os competidores ficam onde { $team } fica, e essa equipe não tem unidades
count-of-squads = a quantidade vale para unidades; as equipes lutam como estão escritas
count-of-zero = a quantidade deve ser de pelo menos 1
fixed-distance = em um mapa, e para comandantes, é o cenário que define a distância
two-sides = uma matriz em um mapa precisa de um cenário com dois lados
negative-distance = a distância não pode ser negativa
mixed-players = { $unit } está em equipes com jogadores diferentes; dê à unidade um jogador próprio
too-few-contenders = uma matriz precisa de pelo menos duas { $what ->
        [team] equipes
       *[unit] unidades
    }, e tem { $contenders }
too-many-contenders = { $contenders } { $what ->
        [team] equipes
       *[unit] unidades
    } passam do limite de { $limit } de uma matriz: diga quais vão participar
no-common-team = os dois cenários não têm nenhum nome de equipe em comum, e por isso não há o que comparar
no-runs = o número de execuções deve ser de pelo menos 1
precision = a precisão deve ser maior que 0 e menor que 50%, como 0,5%
endless = um combate com "ends": "never" não tem resultado a contar; defina ends=last_team
unlike-tallies = estas contagens não são do mesmo conteúdo, dos mesmos jogadores, da mesma semente e do mesmo nível de detalhe
overlapping-tallies = a execução { $run } está nas duas contagens
too-many-threads = { $threads } threads passam do limite de { $limit }
no-threads = não foi possível iniciar as threads: { $error }
no-deck = nenhuma unidade da equipe { $team } tem baralho
studied-player = a equipe estudada só pode receber um jogador de busca
too-costly = estes combates são grandes ou longos demais para uma busca de um minuto; informe um número de execuções para jogá-los mesmo assim
